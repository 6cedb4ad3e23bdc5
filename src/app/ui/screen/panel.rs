//! The panel beside or under a game: the score, one status line, and the buttons of the moment.

use super::progress::draw_progress;
use super::widgets::CORNER;
use crate::app::session::OpenGame;
use crate::app::ui::layout::{Layout, Placed, Stack, pitch_for};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{TextStyle, min_paragraph_height, theme};
use crate::framework::geometry::Rect;
use crate::framework::{
    ChecklistItem, Layer, MoveList, Panel, Part, SceneKind, Scoreboard, Status, Tone, Widget, parts,
};

const GAP: f64 = 6.0;
const CHOICE: f64 = 62.0;
/// The least for the longest set-up. Going by the present one would move buttons under the mouse.
const SETUP: f64 = 220.0;
const LIST_ROW: f64 = 26.0;
const CHECKLIST_ROW: f64 = 40.0;
const CHECKLIST_MARKS: f64 = 68.0;
const COLUMN_GAP: f64 = 18.0;
/// What the status line gives to its stripe of colour.
const STRIPE: f64 = 16.0;
const LOW_ROW: f64 = 32.0;
/// The heights from which a panel is roomy.
const ROOMY_UNDER: f64 = 320.0;
const ROOMY_BESIDE: f64 = 620.0;
/// An icon's button counts 1.
const WORDS_SPAN: f64 = 2.1;
/// What the detail of a game that plays itself is left before the help gets any room.
const MIN_DETAIL: f64 = 96.0;

/// The heights of the parts.
struct Sizes {
    title: f64,
    scoreboard: f64,
    tall_scoreboard: f64,
    status: f64,
    help: f64,
    row: f64,
    gap: f64,
}

const ROOMY: Sizes = Sizes {
    title: 52.0,
    scoreboard: 78.0,
    tall_scoreboard: 112.0,
    status: 54.0,
    help: 76.0,
    row: 48.0,
    gap: 12.0,
};
const TIGHT: Sizes = Sizes {
    title: 40.0,
    scoreboard: 72.0,
    tall_scoreboard: 84.0,
    status: 46.0,
    help: 62.0,
    row: 38.0,
    gap: 6.0,
};
const NARROW: Sizes = Sizes { scoreboard: 62.0, status: 56.0, help: 100.0, ..TIGHT };

pub fn place(layout: &mut Layout, now: &Snapshot, game: &OpenGame, panel: &Panel) {
    let split = &now.stage.split;
    let roomy_height = if split.is_tall { ROOMY_UNDER } else { ROOMY_BESIDE };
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
        split.panel.columns(if split.is_tall { 2 } else { 1 }, COLUMN_GAP).map(Stack).collect();
    let last = columns.len() - 1;

    let has_card = layout.card.is_some();
    let mut buttons = Vec::new();
    // A narrow panel folds the tools into two low rows.
    let (in_a_row, height) = if split.is_narrow { (2, LOW_ROW) } else { (4, sizes.row) };
    for row in
        parts!(&panel.parts, Part::Tools(tools) => tools).flat_map(|tools| tools.chunks(in_a_row)).rev()
    {
        buttons.splice(..0, cut_row(columns[last].take_bottom(height, GAP), row, has_card));
    }
    for (index, row) in parts!(&panel.parts, Part::Row(row) => row).rev().enumerate() {
        // Over a game's main row, any other is low.
        let height = if index > 0 && game.descriptor.kind != SceneKind::Page { LOW_ROW } else { sizes.row };
        buttons.splice(..0, cut_row(columns[last].take_bottom(height, GAP), row, has_card));
    }

    let words = &mut columns[0];
    let mut setup: Vec<_> = parts!(&panel.parts, Part::Setup(choice) => choice.clone())
        .filter(|_| panel.is_beginning())
        .collect();
    // A long row is left to the Options sheet, where the panel is narrow.
    setup.retain(|choice| choice.widgets.len() <= 5 || !split.is_narrow);
    place_title(layout, now, game, words.take_top(sizes.title, sizes.gap));
    for Scoreboard { draw, is_tall, .. } in
        parts!(&panel.parts, Part::Scoreboard(scoreboard) => scoreboard.clone())
    {
        let height = if is_tall { sizes.tall_scoreboard } else { sizes.scoreboard };
        // In a low panel the choices need the space.
        if setup.is_empty() || split.is_tall || words.0.height() - height - sizes.status >= SETUP {
            let place = words.take_top(height, sizes.gap);
            layout.draw(move |pen, _| draw(pen, place));
        }
    }
    // The result card says it all.
    if layout.card.is_none() || now.messages.notice.is_some() {
        let status = status(now, panel);
        let height = sizes.status.max(min_paragraph_height(&status.text, words.0.width() - STRIPE));
        place_status(layout, words.take_top(height, sizes.gap), status);
    }
    if let Some(warning) = now.messages.warning() {
        let height = min_paragraph_height(&warning, words.0.width()).max(0.7 * sizes.help);
        layout.paragraph(words.take_top(height, sizes.gap), warning, TextStyle::new(12.5, theme::BAD));
    }
    let in_first_column = if split.is_tall && setup.len() > 4 { setup.len() / 2 } else { 0 };
    let rest = setup.split_off(in_first_column);
    for (column, choices) in [(0, setup), (last, rest)] {
        let pitch = pitch_for(&choices, columns[column].0).min(CHOICE);
        layout.place_choices(&mut columns[column], &choices, pitch);
    }

    let kept_for_detail =
        if game.descriptor.kind == SceneKind::Show && !split.is_tall { MIN_DETAIL } else { 0.0 };
    if panel.is_beginning() && columns[0].0.height() >= 0.7 * sizes.help + kept_for_detail {
        let height = sizes.help.min(columns[0].0.height() - kept_for_detail);
        let help = panel.help().unwrap_or(game.descriptor.how_to_play);
        layout.paragraph(columns[0].take_top(height, sizes.gap), help, TextStyle::new(14.0, theme::MUTED));
    }
    let largest = columns.iter().map(|column| column.0).max_by(|a, b| a.height().total_cmp(&b.height()));
    let detail = largest.unwrap_or_default();
    place_detail(layout, panel, detail);
    if !panel.is_beginning()
        && let Some(list) = parts!(&panel.parts, Part::Moves(list) => list).next()
    {
        place_moves(layout, list, detail);
    }

    place_on_page(layout, now, panel);
    layout.placed.extend(buttons);
    parts!(&panel.parts, Part::Checklist(items) => items)
        .for_each(|items| place_checklist(layout, items, detail));
}

pub fn place_on_page(layout: &mut Layout, now: &Snapshot, panel: &Panel) {
    for (place, row) in parts!(&panel.parts, Part::OnPage(place, row) => (place, row)) {
        layout.place_row(layout.screen.rect_of(now.stage.drawn.viewport_of(*place)), row.clone());
    }
}

fn place_title(layout: &mut Layout, now: &Snapshot, game: &OpenGame, place: Rect) {
    let (upper, lower) = place.split_y(0.62 * place.height(), 0.0);
    layout.label(upper, game.descriptor.title, TextStyle::new(0.84 * upper.height(), theme::TEXT).bold());
    let assisted = (game.scene.progress().is_assisted && layout.card.is_none())
        .then(|| "Assisted: it sets no record".to_owned());
    let line = assisted.or_else(|| (game.descriptor.records)(&now.session.book.records));
    layout.label(
        lower,
        line.unwrap_or(game.descriptor.tagline.to_owned()),
        TextStyle::new(13.0, theme::MUTED),
    );
}

/// Any notice, unless that stands under a field.
pub fn status(now: &Snapshot, panel: &Panel) -> Status {
    let notice = now.messages.notice.clone().filter(|_| now.focus.refused_field().is_none());
    let mut status = notice.unwrap_or(panel.status.clone());
    // The keys are letters of the answer for as long as its field is open.
    if panel.main_field().is_some() && panel.main_field() == now.focus.open_field() {
        status.text += " Esc leaves the field, for the buttons' keys.";
    }
    status
}

pub fn place_status(layout: &mut Layout, place: Rect, Status { text, tone }: Status) {
    let (stripe, words) = place.shrunk(2.0).split_x(3.0, 9.0);
    layout.draw(move |pen, _| pen.rect(stripe, 1.5, tone.color()));
    layout.paragraph(
        words,
        text,
        TextStyle::new(16.0, if tone == Tone::Bad { theme::BAD } else { theme::TEXT }),
    );
}

/// The scores if they can be read there, and then whatever the scene draws.
fn place_detail(layout: &mut Layout, panel: &Panel, mut room: Rect) {
    if room.height() < 44.0 || panel.result().is_some_and(|card| card.scores.is_some()) {
        return;
    }
    if let Some(scores) = parts!(&panel.parts, Part::Scores(scores) => scores.clone())
        .next()
        .filter(|scores| room.height() >= 0.6 * scores.height() && room.width() >= 200.0)
    {
        let (card, rest) = room.split_y(scores.height(), 8.0);
        layout.draw(move |pen, _| scores.draw(pen, card));
        room = rest;
    }
    layout.draw(move |pen, now| {
        now.session
            .scene()
            .into_iter()
            .for_each(|scene| scene.draw_layer(pen, now.view(), Layer::Panel(room)))
    });
}

/// The widgets of a row that show. One with an icon has a place of its own, so that it never moves
/// under the mouse. One without is twice as wide, and takes the place of a hidden neighbour too.
fn cut_row(room: Rect, row: &[Widget], has_card: bool) -> Vec<Placed> {
    let shows = |widget: &Widget| widget.is_enabled || (widget.stays_in_sight && !has_card);
    let spans: Vec<f64> =
        row.iter().map(|widget| if widget.icon.is_some() { 1.0 } else { WORDS_SPAN }).collect();
    let cells = room.weighted_columns(&spans, GAP);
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

fn place_checklist(layout: &mut Layout, checklist: &[ChecklistItem], room: Rect) {
    let (room, _) = room.split_y(room.height().min(CHECKLIST_ROW * checklist.len() as f64), 0.0);
    for (row, &ChecklistItem { ref button, progress }) in
        room.rows(checklist.len(), (room.height() / 100.0).min(4.0)).zip(checklist)
    {
        let (left, right) = row.split_right(CHECKLIST_MARKS, 8.0);
        layout.place(left, button.clone().described(format!("{} of {}", progress.0, progress.1)));
        layout.draw(move |pen, _| draw_progress(pen, right, progress));
    }
}

/// Two columns of moves, scrolled to keep the present one in sight.
fn place_moves(layout: &mut Layout, list: &MoveList, room: Rect) {
    let inside = room.shrunk(4.0);
    let rows = (inside.height() / LIST_ROW) as usize;
    if rows == 0 {
        return;
    }
    layout.list = Some(room);
    layout.draw(move |pen, _| pen.card(room, CORNER, theme::WELL));
    let last_row = (list.played.div_ceil(2) + (rows - 1) / 2).min(list.moves.len().div_ceil(2));
    let cells = inside.top(rows as f64 * LIST_ROW).rows(rows, 1.0).flat_map(|row| row.columns(2, 2.0));
    for (rect, widget) in cells.zip(list.moves.iter().skip(2 * last_row.saturating_sub(rows)).cloned()) {
        layout.place(rect, widget);
    }
}
