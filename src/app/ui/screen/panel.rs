//! The panel beside or under a game: the score, one status line, and the current buttons.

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
/// The minimum height for the longest set-up. Using the current one would move buttons under the mouse.
const SETUP: f64 = 220.0;
const LIST_ROW: f64 = 26.0;
const CHECKLIST_ROW: f64 = 40.0;
const CHECKLIST_MARKS: f64 = 68.0;
const COLUMN_GAP: f64 = 18.0;
/// The width that the status line reserves for its coloured stripe.
const STRIPE: f64 = 16.0;
const SHORT_ROW: f64 = 32.0;
/// The minimum panel heights for the `LARGE` sizes, under the game and beside it.
const FULL_HEIGHT_UNDER: f64 = 320.0;
const FULL_HEIGHT_BESIDE: f64 = 620.0;
/// The relative width of a text button. An icon button has a width of 1.
const TEXT_BUTTON_SPAN: f64 = 2.1;
/// In a game that plays itself, the detail area gets this height before the help gets any.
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

const LARGE: Sizes = Sizes {
    title: 52.0,
    scoreboard: 78.0,
    tall_scoreboard: 112.0,
    status: 54.0,
    help: 76.0,
    row: 48.0,
    gap: 12.0,
};
const COMPACT: Sizes = Sizes {
    title: 40.0,
    scoreboard: 72.0,
    tall_scoreboard: 84.0,
    status: 46.0,
    help: 62.0,
    row: 38.0,
    gap: 6.0,
};
const NARROW: Sizes = Sizes { scoreboard: 62.0, status: 56.0, help: 100.0, ..COMPACT };

pub fn place(layout: &mut Layout, snapshot: &Snapshot, game: &OpenGame, panel: &Panel) {
    let split = &snapshot.stage.split;
    let full_height = if split.is_tall { FULL_HEIGHT_UNDER } else { FULL_HEIGHT_BESIDE };
    let is_large = !split.is_narrow && split.panel.height() >= full_height;
    let sizes = if split.is_narrow {
        NARROW
    } else if is_large {
        LARGE
    } else {
        COMPACT
    };
    // A panel under the game has a column of text and a column of buttons. Otherwise one column has both.
    let mut columns: Vec<Stack> =
        split.panel.columns(if split.is_tall { 2 } else { 1 }, COLUMN_GAP).map(Stack).collect();
    let last = columns.len() - 1;

    let has_card = layout.card.is_some();
    let mut buttons = Vec::new();
    // A narrow panel wraps the tools into two short rows.
    let (in_a_row, height) = if split.is_narrow { (2, SHORT_ROW) } else { (4, sizes.row) };
    for row in
        parts!(&panel.parts, Part::Tools(tools) => tools).flat_map(|tools| tools.chunks(in_a_row)).rev()
    {
        buttons.splice(..0, lay_out_row(columns[last].take_bottom(height, GAP), row, has_card));
    }
    for (index, row) in parts!(&panel.parts, Part::Row(row) => row).rev().enumerate() {
        // In a game, the rows above the main row are shorter.
        let height = if index > 0 && game.descriptor.kind != SceneKind::Page { SHORT_ROW } else { sizes.row };
        buttons.splice(..0, lay_out_row(columns[last].take_bottom(height, GAP), row, has_card));
    }

    let text_area = &mut columns[0];
    let mut setup: Vec<_> = parts!(&panel.parts, Part::Setup(choice) => choice.clone())
        .filter(|_| panel.is_beginning())
        .collect();
    // A narrow panel omits long rows. They are still on the Options sheet.
    setup.retain(|choice| choice.widgets.len() <= 5 || !split.is_narrow);
    place_title(layout, snapshot, game, text_area.take_top(sizes.title, sizes.gap));
    for Scoreboard { draw, is_tall, .. } in
        parts!(&panel.parts, Part::Scoreboard(scoreboard) => scoreboard.clone())
    {
        let height = if is_tall { sizes.tall_scoreboard } else { sizes.scoreboard };
        // In a short panel, the scoreboard is omitted to leave space for the choices.
        if setup.is_empty() || split.is_tall || text_area.0.height() - height - sizes.status >= SETUP {
            let place = text_area.take_top(height, sizes.gap);
            layout.draw(move |pen, _| draw(pen, place));
        }
    }
    // The result card replaces the status line, unless there is a notice.
    if layout.card.is_none() || snapshot.messages.notice.is_some() {
        let status = status(snapshot, panel);
        let height = sizes.status.max(min_paragraph_height(&status.text, text_area.0.width() - STRIPE));
        place_status(layout, text_area.take_top(height, sizes.gap), status);
    }
    if let Some(warning) = snapshot.messages.warning() {
        let height = min_paragraph_height(&warning, text_area.0.width()).max(0.7 * sizes.help);
        layout.paragraph(text_area.take_top(height, sizes.gap), warning, TextStyle::new(12.5, theme::BAD));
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

    place_on_page(layout, snapshot, panel);
    layout.placed.extend(buttons);
    parts!(&panel.parts, Part::Checklist(items) => items)
        .for_each(|items| place_checklist(layout, items, detail));
}

pub fn place_on_page(layout: &mut Layout, snapshot: &Snapshot, panel: &Panel) {
    for (place, row) in parts!(&panel.parts, Part::OnPage(place, row) => (place, row)) {
        layout.place_row(layout.screen.rect_of(snapshot.stage.drawn.viewport_of(*place)), row.clone());
    }
}

fn place_title(layout: &mut Layout, snapshot: &Snapshot, game: &OpenGame, place: Rect) {
    let (upper, lower) = place.split_y(0.62 * place.height(), 0.0);
    layout.label(upper, game.descriptor.title, TextStyle::new(0.84 * upper.height(), theme::TEXT).bold());
    let assisted = (game.scene.progress().is_assisted && layout.card.is_none())
        .then(|| "Assisted game: no record".to_owned());
    let line = assisted.or_else(|| (game.descriptor.records)(&snapshot.session.book.records));
    layout.label(
        lower,
        line.unwrap_or(game.descriptor.tagline.to_owned()),
        TextStyle::new(13.0, theme::MUTED),
    );
}

/// The notice, unless it is shown under a field, or else the scene's status.
pub fn status(snapshot: &Snapshot, panel: &Panel) -> Status {
    let notice = snapshot.messages.notice.clone().filter(|_| snapshot.focus.refused_field().is_none());
    let mut status = notice.unwrap_or(panel.status.clone());
    // While the answer's field is open, letters are typed into it and do not act as shortcuts.
    if panel.main_field().is_some() && panel.main_field() == snapshot.focus.open_field() {
        status.text += " Press Esc to use the shortcut keys.";
    }
    status
}

pub fn place_status(layout: &mut Layout, place: Rect, Status { text, tone }: Status) {
    let (stripe, text_area) = place.shrunk(2.0).split_x(3.0, 9.0);
    layout.draw(move |pen, _| pen.rounded_rect(stripe, 1.5, tone.color()));
    layout.paragraph(
        text_area,
        text,
        TextStyle::new(16.0, if tone == Tone::Bad { theme::BAD } else { theme::TEXT }),
    );
}

/// Places the scores if they fit at a readable size, and then the scene's own panel layer.
fn place_detail(layout: &mut Layout, panel: &Panel, mut area: Rect) {
    if area.height() < 44.0 || panel.result().is_some_and(|card| card.scores.is_some()) {
        return;
    }
    if let Some(scores) = parts!(&panel.parts, Part::Scores(scores) => scores.clone())
        .next()
        .filter(|scores| area.height() >= 0.6 * scores.height() && area.width() >= 200.0)
    {
        let (card, rest) = area.split_y(scores.height(), 8.0);
        layout.draw(move |pen, _| scores.draw(pen, card));
        area = rest;
    }
    layout.draw(move |pen, snapshot| {
        snapshot
            .session
            .scene()
            .into_iter()
            .for_each(|scene| scene.draw_layer(pen, snapshot.view(), Layer::Panel(area)))
    });
}

/// Lays out a row's visible widgets. An icon button has a fixed cell, so that it never moves under the mouse. A
/// text button is about twice as wide, and also takes the cell of a hidden neighbour.
fn lay_out_row(area: Rect, row: &[Widget], has_card: bool) -> Vec<Placed> {
    let shows = |widget: &Widget| widget.is_enabled || (widget.is_shown_when_disabled && !has_card);
    let spans: Vec<f64> =
        row.iter().map(|widget| if widget.icon.is_some() { 1.0 } else { TEXT_BUTTON_SPAN }).collect();
    let cells = area.weighted_columns(&spans, GAP);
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

fn place_checklist(layout: &mut Layout, checklist: &[ChecklistItem], area: Rect) {
    let (area, _) = area.split_y(area.height().min(CHECKLIST_ROW * checklist.len() as f64), 0.0);
    for (row, &ChecklistItem { ref button, progress }) in
        area.rows(checklist.len(), (area.height() / 100.0).min(4.0)).zip(checklist)
    {
        let (left, right) = row.split_right(CHECKLIST_MARKS, 8.0);
        layout.place(left, button.clone().described(format!("{} of {}", progress.0, progress.1)));
        layout.draw(move |pen, _| draw_progress(pen, right, progress));
    }
}

/// Places two columns of moves, scrolled to keep the current move visible.
fn place_moves(layout: &mut Layout, list: &MoveList, area: Rect) {
    let inside = area.shrunk(4.0);
    let rows = (inside.height() / LIST_ROW) as usize;
    if rows == 0 {
        return;
    }
    layout.list = Some(area);
    layout.draw(move |pen, _| pen.card(area, CORNER, theme::WELL));
    let last_row = (list.played.div_ceil(2) + (rows - 1) / 2).min(list.moves.len().div_ceil(2));
    let cells = inside.top(rows as f64 * LIST_ROW).rows(rows, 1.0).flat_map(|row| row.columns(2, 2.0));
    for (rect, widget) in cells.zip(list.moves.iter().skip(2 * last_row.saturating_sub(rows)).cloned()) {
        layout.place(rect, widget);
    }
}
