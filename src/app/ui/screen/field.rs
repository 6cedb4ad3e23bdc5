//! Draws a field's name and text, with its caret and selection, and finds places in that text.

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

/// The room for the name, the room for a text, and the style that makes the text fit. In a narrow
/// field the name stands over the text, and in one that is low too it is left out.
fn parts(Placed { rect, widget }: &Placed, text: &str) -> (Option<Rect>, Rect, TextStyle) {
    let inside = Rect::new(rect.min.x + 7.0, rect.max.x - 7.0, rect.min.y, rect.max.y);
    let (left, right) =
        inside.split_x(TextStyle::new(name_size(*rect), theme::MUTED).width(&widget.label), 5.0);
    let (upper, lower) = inside.split_y(2.0, 0.0).1.split_y(12.0, 0.0);
    let (name, room) = if right.width() >= 2.0 * left.width().min(30.0) {
        (Some(left), right)
    } else if rect.height() >= 32.0 {
        (Some(upper), lower)
    } else {
        (None, inside)
    };
    (
        name,
        room,
        TextStyle::new(text_size(*rect), widget.tint.unwrap_or(theme::TEXT))
            .right()
            .fitted(text, room.width()),
    )
}

/// A text that is too long for its field moves, to keep the caret in sight.
fn x_of(placed: &Placed, editor: &Editor, place: usize) -> f64 {
    let (_, room, style) = parts(placed, &editor.text());
    let after = |place: usize| style.width(&editor.part(place..editor.end()));
    room.max.x - after(place) + (after(editor.caret) - room.width()).max(0.0)
}

pub fn place_in_field(placed: &Placed, editor: &Editor, x: f64) -> usize {
    let distance = |place: usize| (x_of(placed, editor, place) - x).abs();
    (0..=editor.end()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

pub fn draw(pen: &mut Pen, placed: &Placed, value: &str, editor: Option<&Editor>) {
    let text = editor.map_or(value.to_owned(), Editor::text);
    let (name, room, style) = parts(placed, &text);
    if let Some(editor) = editor {
        let (middle, half) = (room.center().y, 0.65 * text_size(placed.rect));
        let between = |left: f64, right: f64| Rect::new(left, right, middle - half, middle + half);
        let selection = editor.selection();
        let [start, end, caret] =
            [selection.start, selection.end, editor.caret].map(|place| x_of(placed, editor, place));
        pen.rect(between(start, end), 2.0, theme::ACCENT.faded(0.35));
        // It does not blink, so that the app can rest.
        pen.rect(between(caret - 0.75, caret + 0.75), 0.0, theme::ACCENT);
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
            pen.clipped_to(room).text(room.center().with_x(x_of(placed, editor, editor.end())), &text, style)
        }
        None => pen.label(room, &text, style),
    }
}
