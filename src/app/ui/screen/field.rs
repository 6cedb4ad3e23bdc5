//! Draws a field's name, text, caret and selection, and finds the caret position under the mouse.

use crate::app::ui::editor::Editor;
use crate::app::ui::layout::Placed;
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::Rect;

fn name_size(field: Rect) -> f64 {
    (text_size(field) - 2.0).min(15.0)
}

fn text_size(field: Rect) -> f64 {
    (field.height() - 22.0).clamp(14.0, 22.0)
}

/// Returns the name's area, the text's area, and a style that makes the text fit. In a narrow field the name
/// goes above the text. If the field is also short, the name is omitted.
fn parts(Placed { rect, widget }: &Placed, text: &str) -> (Option<Rect>, Rect, TextStyle) {
    let inside = Rect::new(rect.min.x + 7.0, rect.max.x - 7.0, rect.min.y, rect.max.y);
    let (left, right) =
        inside.split_x(TextStyle::new(name_size(*rect), theme::MUTED).width(&widget.label), 5.0);
    let (upper, lower) = inside.split_y(2.0, 0.0).1.split_y(12.0, 0.0);
    let (name, area) = if right.width() >= 2.0 * left.width().min(30.0) {
        (Some(left), right)
    } else if rect.height() >= 32.0 {
        (Some(upper), lower)
    } else {
        (None, inside)
    };
    (
        name,
        area,
        TextStyle::new(text_size(*rect), widget.tint.unwrap_or(theme::TEXT))
            .right()
            .fitted(text, area.width()),
    )
}

/// The x of a position in the text. Text that is too long scrolls to keep the caret visible.
fn x_of(placed: &Placed, editor: &Editor, position: usize) -> f64 {
    let (_, area, style) = parts(placed, &editor.text());
    let after = |position: usize| style.width(&editor.part(position..editor.end()));
    area.max.x - after(position) + (after(editor.caret) - area.width()).max(0.0)
}

pub fn caret_position_at(placed: &Placed, editor: &Editor, x: f64) -> usize {
    let distance = |position: usize| (x_of(placed, editor, position) - x).abs();
    (0..=editor.end()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

pub fn draw(pen: &mut Pen, placed: &Placed, value: &str, editor: Option<&Editor>) {
    let text = editor.map_or(value.to_owned(), Editor::text);
    let (name, area, style) = parts(placed, &text);
    if let Some(editor) = editor {
        let (middle, half) = (area.center().y, 0.65 * text_size(placed.rect));
        let between = |left: f64, right: f64| Rect::new(left, right, middle - half, middle + half);
        let selection = editor.selection();
        let [start, end, caret] =
            [selection.start, selection.end, editor.caret].map(|position| x_of(placed, editor, position));
        pen.rounded_rect(between(start, end), 2.0, theme::ACCENT.faded(0.35));
        // The caret does not blink, so that an idle app needs no redraws.
        pen.rounded_rect(between(caret - 0.75, caret + 0.75), 0.0, theme::ACCENT);
    }
    if let Some(name) = name {
        pen.label(
            name,
            &placed.widget.label,
            TextStyle::new(
                (0.88 * name.height()).min(name_size(placed.rect)),
                placed.widget.tint.unwrap_or(theme::MUTED),
            ),
        );
    }
    match editor {
        Some(editor) => {
            pen.clipped_to(area).text(area.center().with_x(x_of(placed, editor, editor.end())), &text, style)
        }
        None => pen.label(area, &text, style),
    }
}
