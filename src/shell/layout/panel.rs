//! The panel beside or under a game: the score, one status line, and the buttons of the moment.

use super::{Layout, ListPlace, Stack};
use crate::arcade::OpenGame;
use crate::geometry::Rect;
use crate::scenes::{Kind, MoveList, Panel, Tone, Widget};
use crate::shell::Shell;
use crate::shell::commands::Command;
use crate::shell::controls::Controls;
use crate::shell::split::Split;

const GAP: f64 = 6.0;
const CHOICE: f64 = 62.0;
const LIST_ROW: f64 = 26.0;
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
    Sizes { title: 40.0, figures: 56.0, plates: 84.0, status: 46.0, help: 62.0, row: 38.0, gap: 6.0 };
const NARROW: Sizes = Sizes { status: 56.0, help: 100.0, row: 32.0, ..TIGHT };

pub fn place(layout: &mut Layout, shell: &Shell, game: &OpenGame, split: &Split) {
    let mut panel = game.scene.panel(shell.view(0.0));
    let controls = Controls::gather(shell, game, &mut panel);
    layout.keyed.extend(controls.with_keys());
    if shell.pace.is_paused && !panel.is_beginning {
        panel.status = Tone::Plain.says("Paused.");
    }
    super::result::place(layout, shell, game);
    match shell.overlay() {
        Some(overlay) => super::overlay::place(layout, shell, overlay, split),
        None => place_parts(layout, shell, &panel, controls, split),
    }
    layout.panel = panel;
}

fn place_parts(layout: &mut Layout, shell: &Shell, panel: &Panel, controls: Controls, split: &Split) {
    let is_roomy = !split.is_narrow && split.panel.height() >= if split.is_tall { 320.0 } else { 620.0 };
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

    let is_page = shell.kind() == Some(Kind::Page);
    let mut buttons = Vec::new();
    cut_row(&mut buttons, &mut columns[last], controls.tools, sizes.row, split.is_narrow);
    for row in controls.rows.into_iter().rev() {
        let height = if is_page { 0.7 * sizes.row } else { sizes.row };
        cut_row(&mut buttons, &mut columns[last], row, height, split.is_narrow);
    }

    let (places, words) = (&mut layout.places, &mut columns[0]);
    let setup = if panel.is_beginning { controls.setup } else { Vec::new() };
    places.title = words.take_top(sizes.title, sizes.gap);
    if !panel.plates.is_empty() {
        // In a low panel the choices need their room.
        if is_roomy || split.is_tall || setup.is_empty() {
            places.standing = Some(words.take_top(sizes.plates, sizes.gap));
        }
    } else if !panel.figures.is_empty() {
        places.standing = Some(words.take_top(sizes.figures, sizes.gap));
    }
    // The result card says it all.
    if layout.card.is_none() || shell.messages.notice.is_some() {
        places.status = Some(words.take_top(sizes.status, sizes.gap));
    }
    if shell.messages.warning().is_some() {
        places.warning = Some(words.take_top(0.7 * sizes.help, sizes.gap));
    }
    let pitch = (columns[last].0.height() / setup.len().max(1) as f64).min(CHOICE);
    layout.place_choices(&mut columns[last], setup, pitch);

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

    for (rect, widget) in buttons.into_iter().rev() {
        // Each keeps its place whether or not it shows, so that none moves under the mouse.
        if widget.is_enabled || (widget.stays_in_sight && layout.card.is_none()) {
            layout.place(rect, widget);
        }
    }
}

/// Takes a row from the bottom of a column, and lists its widgets from the last to the first.
/// A widget with no icon is twice as wide as one with, and a narrow panel folds a long row in two.
fn cut_row(
    cut: &mut Vec<(Rect, Widget<Command>)>,
    column: &mut Stack,
    mut row: Vec<Widget<Command>>,
    height: f64,
    is_narrow: bool,
) {
    let span = |widget: &Widget<Command>| if widget.icon.is_some() { 1 } else { 2 };
    let spans: usize = row.iter().map(span).sum();
    if is_narrow && spans > 2 && row.len() > 1 {
        let second = row.split_off(row.len() / 2);
        cut_row(cut, column, second, height, false);
        cut_row(cut, column, row, height, false);
        return;
    }
    let mut cells: Vec<Rect> = column.take_bottom(height, GAP).columns(spans, GAP).collect();
    for widget in row.into_iter().rev() {
        let covered = cells.split_off(cells.len() - span(&widget));
        cut.push((covered[0].union(covered[covered.len() - 1]), widget));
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
