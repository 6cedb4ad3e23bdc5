//! The panel beside or under a game: the score, one status line, and the buttons of the moment.

use super::{Layout, ListPlace, Placed, Stack, pitch_for};
use crate::arcade::OpenGame;
use crate::geometry::Rect;
use crate::scenes::{Goal, MoveList, Panel, Tone, Widget};
use crate::shell::Shell;
use crate::shell::commands::Command;
use crate::shell::controls::Controls;
use crate::shell::split::Split;

const GAP: f64 = 6.0;
const CHOICE: f64 = 62.0;
/// The least for the longest set-up. Going by the present one would move buttons under the mouse.
const SETUP: f64 = 220.0;
const LIST_ROW: f64 = 26.0;
const GOAL_ROW: f64 = 40.0;
/// What a scene's detail is left before the help gets any room.
const LEAST_DETAIL: f64 = 96.0;

/// The heights of the parts.
struct Sizes {
    title: f64,
    figures: f64,
    plates: f64,
    status: f64,
    help: f64,
    row: f64,
    gap: f64,
}

const ROOMY: Sizes =
    Sizes { title: 52.0, figures: 78.0, plates: 112.0, status: 54.0, help: 76.0, row: 48.0, gap: 12.0 };
const TIGHT: Sizes =
    Sizes { title: 40.0, figures: 72.0, plates: 84.0, status: 46.0, help: 62.0, row: 38.0, gap: 6.0 };
const NARROW: Sizes = Sizes { figures: 62.0, status: 56.0, help: 100.0, ..TIGHT };

pub fn place(layout: &mut Layout, shell: &Shell, game: &OpenGame, split: &Split) {
    let mut panel = game.scene.panel(shell.view(0.0));
    let controls = Controls::gather(shell, game, &mut panel);
    layout.keyed.extend(controls.with_keys());
    if shell.pace.is_paused && !panel.is_beginning {
        panel.status = Tone::Plain.says("Paused.");
    }
    super::result::place(layout, shell, game, split);
    match shell.overlay() {
        Some(overlay) => super::overlay::place(layout, shell, overlay, split),
        None => place_parts(layout, shell, &panel, controls, split),
    }
    layout.panel = panel;
}

fn place_parts(layout: &mut Layout, shell: &Shell, panel: &Panel, controls: Controls, split: &Split) {
    let roomy_height = if split.is_tall { 320.0 } else { 620.0 };
    let is_roomy = !split.is_narrow && split.panel.height() >= roomy_height;
    let sizes = if split.is_narrow {
        NARROW
    } else if is_roomy {
        ROOMY
    } else {
        TIGHT
    };
    // Under a tall game there are two columns, one of words and one of buttons. Else one holds both.
    let mut columns: Vec<Stack> =
        split.panel.columns(if split.is_tall { 2 } else { 1 }, 18.0).map(Stack).collect();
    let last = columns.len() - 1;

    let has_card = layout.card.is_some();
    let mut buttons = Vec::new();
    // A narrow panel folds the tools into two low rows.
    let (in_a_row, height) = if split.is_narrow { (2, 32.0) } else { (4, sizes.row) };
    for row in controls.tools.chunks(in_a_row).rev() {
        buttons.splice(..0, cut_row(columns[last].take_bottom(height, GAP), row, has_card));
    }
    for row in controls.rows.iter().rev() {
        buttons.splice(..0, cut_row(columns[last].take_bottom(sizes.row, GAP), row, has_card));
    }

    let (places, words) = (&mut layout.places, &mut columns[0]);
    let mut setup = if panel.is_beginning { controls.setup } else { Vec::new() };
    // A long row is left to the Options sheet, where the panel is narrow.
    setup.retain(|choice| choice.widgets.len() <= 5 || !split.is_narrow);
    places.title = words.take_top(sizes.title, sizes.gap);
    let standing = if panel.plates.is_empty() { sizes.figures } else { sizes.plates };
    // In a low panel the choices need their room.
    let has_room = setup.is_empty() || split.is_tall || words.0.height() - standing - sizes.status >= SETUP;
    if has_room && !(panel.plates.is_empty() && panel.figures.is_empty()) {
        places.standing = Some(words.take_top(standing, sizes.gap));
    }
    // The result card says it all.
    if layout.card.is_none() || shell.messages.notice.is_some() {
        places.status = Some(words.take_top(sizes.status, sizes.gap));
    }
    if shell.messages.warning().is_some() {
        places.warning = Some(words.take_top(0.7 * sizes.help, sizes.gap));
    }
    let in_first_column = if split.is_tall && setup.len() > 4 { setup.len() / 2 } else { 0 };
    let rest = setup.split_off(in_first_column);
    for (column, choices) in [(0, setup), (last, rest)] {
        let pitch = pitch_for(&choices, columns[column].0).min(CHOICE);
        layout.place_choices(&mut columns[column], choices, pitch);
    }

    let kept_for_detail = if panel.wants_room && !split.is_tall { LEAST_DETAIL } else { 0.0 };
    if panel.is_beginning && columns[0].0.height() >= 0.7 * sizes.help + kept_for_detail {
        let height = sizes.help.min(columns[0].0.height() - kept_for_detail);
        layout.places.help = Some(columns[0].take_top(height, sizes.gap));
    }
    let largest = columns.iter().map(|column| column.0).max_by(|a, b| a.height().total_cmp(&b.height()));
    layout.places.detail = largest.unwrap_or_default();
    if !panel.is_beginning
        && let Some(list) = controls.moves
    {
        place_moves(layout, list, layout.places.detail);
    }

    for (place, row) in controls.on_page {
        layout.place_row(layout.screen.rect_of(layout.stage.viewport_of(place)), row);
    }
    layout.placed.extend(buttons);
    place_goals(layout, controls.goals, layout.places.detail);
}

/// The widgets of a row that show. One with an icon has a place of its own, so that it never moves
/// under the mouse. One without is twice as wide, and takes the place of a hidden neighbour too.
fn cut_row(room: Rect, row: &[Widget<Command>], has_card: bool) -> Vec<Placed> {
    let shows = |widget: &Widget<Command>| widget.is_enabled || (widget.stays_in_sight && !has_card);
    let spans: Vec<f64> = row.iter().map(|widget| if widget.icon.is_some() { 1.0 } else { 2.1 }).collect();
    let cells = room.shares(&spans, GAP);
    let mut placed = Vec::new();
    for (index, widget) in row.iter().enumerate().filter(|(_, widget)| shows(widget)) {
        let mut rect = cells[index];
        for other in 0..row.len() {
            if widget.icon.is_none() && other.abs_diff(index) == 1 && !shows(&row[other]) {
                rect = rect.union(cells[other]);
            }
        }
        placed.push(Placed { rect, widget: widget.clone() });
    }
    placed
}

fn place_goals(layout: &mut Layout, goals: Vec<Goal<Command>>, room: Rect) {
    let (room, _) = room.split_y(room.height().min(GOAL_ROW * goals.len() as f64), 0.0);
    for (row, Goal { button, progress }) in room.rows(goals.len(), 4.0).zip(goals) {
        let (left, right) = row.split_x(row.width() - 76.0, 8.0);
        layout.place(left, button);
        layout.places.goals.push((right, progress));
    }
}

/// Two columns of moves, scrolled to keep the present one in sight.
fn place_moves(layout: &mut Layout, list: MoveList<Command>, room: Rect) {
    let inside = room.shrunk(4.0);
    let rows = (inside.height() / LIST_ROW) as usize;
    if rows == 0 {
        return;
    }
    layout.places.list = Some(ListPlace { rect: room, back: list.back.id, forward: list.forward.id });
    let last_row = (list.played.div_ceil(2) + (rows - 1) / 2).min(list.moves.len().div_ceil(2));
    let cells =
        inside.split_y(rows as f64 * LIST_ROW, 0.0).0.rows(rows, 1.0).flat_map(|row| row.columns(2, 2.0));
    for (rect, widget) in cells.zip(list.moves.into_iter().skip(2 * last_row.saturating_sub(rows))) {
        layout.place(rect, widget);
    }
}
