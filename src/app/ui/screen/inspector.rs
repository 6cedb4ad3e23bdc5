//! The inspector's screen: the game as it stands, a panel in place of the game's, and a card over half of the game.

mod draw_calls;
pub mod frame;
mod pixel;
mod shape;

use glam::DVec2;

use super::widgets::CORNER;
use crate::app::ui::controls;
use crate::app::ui::inspector::Inspector;
use crate::app::ui::inspector::measurement::{Measurement, Selected};
use crate::app::ui::layout::{Layout, Stack};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::script::{Arrow, Key};
use crate::framework::{Command, Id, InspectorChange, InspectorView, Role, Status, Widget, marks};

const VIEWS: [(InspectorView, &str, char); 3] = [
    (InspectorView::DrawCalls, "Draw calls", '1'),
    (InspectorView::Shape, "Shape", '2'),
    (InspectorView::Pixel, "Pixel", '3'),
];
const BUTTON_HEIGHT: f64 = 30.0;
const GAP: f64 = 5.0;

/// Where a view may put its parts.
struct Areas {
    /// For a few sentences that explain the view.
    intro: Rect,
    /// The rest of the panel. In a tall window, `lower` is to the right of `upper`.
    upper: Rect,
    lower: Rect,
    buttons: Rect,
    /// The half of the game that the selected pixel is not in.
    card: Rect,
}

fn button(id: impl Into<Id>, label: &str, change: InspectorChange) -> Widget {
    Widget::button(id, label, Command::Inspect(change))
}

pub fn place(layout: &mut Layout, snapshot: &Snapshot, inspector: &Inspector) {
    let (stage, split) = (&snapshot.stage, &snapshot.stage.split);
    let tabs = VIEWS.map(|(view, label, key)| {
        let tab = button(Id("inspector-view", view as usize), label, InspectorChange::View(view));
        tab.key(key, "Switch the inspector's view").chosen_if(view == inspector.view)
    });
    let close = button("close-inspector", "Close", InspectorChange::Close);
    let zoom = controls::overlay::keys(snapshot);
    let last_row = [&zoom[..2], &[close.clone().key('i', "Close the inspector")]].concat();
    layout.keyed.extend(
        zoom.into_iter().chain(tabs.clone()).chain([last_row[2].clone(), controls::options_button()]),
    );
    layout.keyed.push(Widget { id: "escape-inspector".into(), ..close }.key(Key::Escape, ""));

    if inspector.view != InspectorView::DrawCalls {
        layout.keyed.extend(arrow_keys(snapshot, inspector));
    }

    let scale = (split.panel.height() / if split.is_tall { 300.0 } else { 640.0 }).clamp(0.75, 1.0);
    let mut columns: Vec<Stack> =
        split.panel.columns(if split.is_tall { 2 } else { 1 }, 16.0).map(Stack).collect();
    layout.place_row(columns[0].take_top(BUTTON_HEIGHT * scale, GAP), tabs.into());
    let last_place = columns[0].take_bottom(BUTTON_HEIGHT * scale, GAP);
    let buttons = columns[0].take_bottom(BUTTON_HEIGHT * scale, GAP);
    let intro = columns[0].take_top(96.0 * scale * scale, GAP);
    let (upper, lower) = match &columns[..] {
        [left, right] => (left.0, right.0),
        _ => columns[0].0.split_y(
            if inspector.view == InspectorView::Shape { 0.29 } else { 0.16 } * columns[0].0.height(),
            GAP,
        ),
    };

    let measurement = snapshot.measurement().and_then(|measurement| measurement.as_ref().ok());
    let marked = measurement.and_then(|found| split.screen.under(found.pixel.as_dvec2() + 0.5, stage.window));
    // The gap keeps the card off a shape in the middle.
    let gap = 0.09 * split.stage.height();
    let (top, bottom) = split.stage.split_y((split.stage.height() - gap) / 2.0, gap);
    let card = if marked.is_some_and(|marked| marked.y > split.stage.center().y) { top } else { bottom };
    let areas = Areas { intro, upper, lower, buttons, card: card.shrunk(10.0) };

    match (inspector.view, measurement.and_then(|found| Some((found, found.selected.as_ref()?)))) {
        (InspectorView::DrawCalls, _) => draw_calls::place(layout, snapshot, inspector, &areas),
        (view, Some((measurement, selected))) => {
            layout.card = Some(card);
            layout.draw(move |pen, _| {
                marked.into_iter().for_each(|marked| draw_marker(pen, marked));
                pen.card(card, CORNER, theme::WELL);
                pen.rounded_border(card, CORNER, 1.0, theme::EDGE);
            });
            if view == InspectorView::Shape {
                shape::place(layout, snapshot, inspector, selected, &areas);
            } else {
                pixel::place(layout, measurement, selected, &areas);
            }
        }
        (_, None) => explain(
            layout,
            intro,
            match snapshot.measurement() {
                Some(Err(cause)) => format!("The pixel cannot be measured: {cause}."),
                _ => "Click a shape in the game, or move there with the arrow keys.".to_owned(),
            },
        ),
    }
    layout.place_row(last_place, last_row);
    if let Some(Status { text, tone }) = snapshot.messages.notice.clone() {
        let place = split.stage.at(0.5, 0.5);
        layout.draw(move |pen, _| marks::tag(pen, place, &text, 14.0, tone.color()));
    }
}

/// The arrows move the selected pixel, ten at a time with Shift. In the pixel view, a move by one keeps the shape.
fn arrow_keys(snapshot: &Snapshot, inspector: &Inspector) -> Vec<Widget> {
    let stage = &snapshot.stage;
    let from = snapshot.query().map_or(stage.drawn.viewport().to_rect().center(), |query| {
        stage.window.from_top_left((query.pixel.as_dvec2() + 0.5).into()).into()
    });
    let kept = snapshot.selected().filter(|_| inspector.view == InspectorView::Pixel);
    let inside = stage.window.viewport().to_rect().shrunk(0.5);
    let mut keys = Vec::new();
    for arrow in Arrow::ALL {
        for (key, pixels, help) in
            [(Key::Arrow(arrow), 1.0, "Move one pixel"), (Key::ShiftArrow(arrow), 10.0, "Move ten pixels")]
        {
            let pixel = DVec2::from(
                stage.window.to_top_left(inside.nearest(from + pixels * arrow.direction()).into()),
            );
            let change = match kept.filter(|_| pixels == 1.0) {
                Some(selected) => InspectorChange::Shape(selected.shape, Some(pixel)),
                None => InspectorChange::Pixel(pixel),
            };
            keys.push(button(Id("move-pixel", keys.len()), "Move", change).key(key, help));
        }
    }
    keys
}

/// Four short lines that point at the selected pixel, and leave it uncovered.
fn draw_marker(pen: &mut Pen, center: DVec2) {
    for (width, color) in [(4.0, theme::SCRIM), (2.0, theme::TEXT)] {
        for direction in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
            pen.line(center + 20.0 * direction, center + 32.0 * direction, width, color);
        }
    }
}

fn explain(layout: &mut Layout, area: Rect, text: String) {
    layout.spoken.push(text.clone());
    layout.paragraph(area, text, TextStyle::new(15.0, theme::TEXT));
}

fn place_buttons(layout: &mut Layout, area: Rect, buttons: Vec<Widget>) {
    layout.keyed.extend(buttons.clone());
    layout.place_row(area, buttons);
}

/// A row of a table that can be pressed. Its cells stand at the left, in the middle and at the right.
fn place_table_row(
    layout: &mut Layout,
    row: Rect,
    (id, change): (Id, InspectorChange),
    cells: [String; 3],
    is_current: bool,
    is_faint: bool,
) {
    layout.place(row, Widget::new(id, cells.join(", "), Role::Card(Command::Inspect(change))));
    let is_hovered = layout.hovered() == Some(id);
    layout.draw(move |pen, snapshot| {
        if is_current || is_hovered {
            pen.rounded_rect(
                row,
                4.0,
                theme::BUTTON.mixed(theme::ACCENT, if is_current { 0.22 } else { 0.0 }),
            );
        }
        if snapshot.focus.focused == Some(id) {
            pen.rounded_border(row, 4.0, 1.5, theme::ACCENT);
        }
        draw_cells(
            pen,
            row,
            &cells,
            TextStyle::new(15.0, if is_faint { theme::DISABLED } else { theme::TEXT }),
        );
    });
}

fn draw_cells(pen: &mut Pen, row: Rect, cells: &[impl AsRef<str>; 3], style: TextStyle) {
    let inside = row.indented(6.0).split_right(6.0, 0.0).0;
    let styles = [style, style, style.right()];
    for ((area, cell), style) in
        inside.weighted_columns(&[0.8, 2.2, 1.3], 4.0).into_iter().zip(cells).zip(styles)
    {
        pen.label(area, cell.as_ref(), style);
    }
}

/// The height of a table's rows, and which of its `count` rows fit under its header. `current` is among them.
fn table_rows(area: Rect, count: usize, current: usize) -> (f64, std::ops::Range<usize>) {
    let height = (area.height() / (count + 1) as f64).clamp(21.0, 28.0);
    let fitting = ((area.height() / height + 0.001) as usize).saturating_sub(1).min(count);
    let first = current.saturating_sub(fitting / 2).min(count - fitting);
    (height, first..first + fitting)
}

fn measured<'a>(snapshot: &'a Snapshot) -> Option<(&'a Measurement, &'a Selected)> {
    let measurement = snapshot.measurement()?.as_ref().ok()?;
    Some((measurement, measurement.selected.as_ref()?))
}
