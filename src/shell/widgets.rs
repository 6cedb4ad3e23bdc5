//! Draws buttons and fields.

use glam::dvec2;

use super::Shell;
use super::editor::Editor;
use super::input::Held;
use super::layout::{Layout, Placed};
use crate::draw::{Color, Pen, TextStyle, theme};
use crate::geometry::Rect;
use crate::scenes::{Id, Look, Role};

pub const CORNER: f64 = 7.0;

/// All the faces and then all the labels, which keeps the draw calls few. The menu draws its cards.
pub fn draw(pen: &mut Pen, shell: &Shell, layout: &Layout) {
    let widgets = || layout.placed.iter().filter(|placed| !matches!(placed.widget.role, Role::Card(_)));
    let editor = |id: Id| shell.focus.editor.as_ref().filter(|editor| editor.id == id);
    let hovered = shell.pointer.hovered(layout);
    for placed in widgets() {
        let id = placed.widget.id;
        draw_face(pen, placed, hovered == Some(id), shell.pointer.held == Some(Held::Widget(id)));
        if shell.focus.focused == Some(id) || editor(id).is_some() {
            let color =
                if editor(id).is_some_and(|editor| editor.is_refused) { theme::BAD } else { theme::ACCENT };
            pen.outline(placed.rect.shrunk(-2.5), CORNER + 2.5, 1.5, color);
        }
    }
    for placed in widgets() {
        match &placed.widget.role {
            Role::Field(field) => draw_field(pen, placed, &field.value, editor(placed.widget.id)),
            Role::Button(_) | Role::Card(_) => draw_label(pen, placed),
        }
    }
    if let (Some(editor), Some(notice)) = (&shell.focus.editor, &shell.messages.notice)
        && editor.is_refused
    {
        draw_objection(pen, layout, editor.id, &notice.text);
    }
}

/// Why a typed value was refused, just under its field.
fn draw_objection(pen: &mut Pen, layout: &Layout, field: Id, text: &str) {
    let Some(field) = layout.find(field).map(|placed| placed.rect) else { return };
    let size = dvec2(layout.places.status.width(), 48.0);
    let lower_right = dvec2(
        field.max.x.max(field.min.x + size.x).min(pen.visible().max.x - 10.0),
        field.max.y + 6.0 + size.y,
    );
    let plate = Rect::between(lower_right - size, lower_right);
    pen.rect(plate, CORNER, theme::WELL);
    pen.outline(plate, CORNER, 1.5, theme::BAD);
    pen.paragraph(plate.shrunk(7.0), text, TextStyle::new(13.5, theme::BAD));
}

fn draw_face(pen: &mut Pen, Placed { rect, widget }: &Placed, is_hovered: bool, is_pressed: bool) {
    let is_field = matches!(widget.role, Role::Field(_));
    let color = if is_field {
        theme::WELL
    } else if !widget.is_enabled {
        theme::CARD
    } else {
        match widget.look {
            Look::Main => theme::ACCENT,
            Look::Lit => theme::BUTTON.mixed(theme::ACCENT, 0.22),
            Look::Quiet if !is_hovered => return,
            Look::Quiet | Look::Plain => theme::BUTTON,
        }
    };
    let color = match (widget.is_enabled && is_hovered, is_pressed) {
        (true, true) => color.mixed(Color::BLACK, 0.25),
        (true, false) => color.mixed(theme::TEXT, 0.14),
        (false, _) => color,
    };
    pen.rect(*rect, CORNER, color);
    if is_field || widget.look == Look::Lit {
        pen.outline(*rect, CORNER, 1.0, if is_field { theme::EDGE } else { theme::ACCENT });
    }
}

/// The label, with its key at the right if both fit.
fn draw_label(pen: &mut Pen, Placed { rect, widget }: &Placed) {
    let (color, key_color) = match (widget.is_enabled, widget.look) {
        (false, _) => (theme::DISABLED, theme::DISABLED),
        (true, Look::Main) => (theme::ON_ACCENT, theme::ON_ACCENT.faded(0.7)),
        (true, _) => (theme::TEXT, theme::MUTED),
    };
    let (style, key_style) = (TextStyle::new(14.0, color), TextStyle::new(11.0, key_color).right());
    let inside = rect.split_x(rect.width() - 8.0, 0.0).0.split_x(0.0, 9.0).1;
    let key = widget.key.map(|key| key.cap()).unwrap_or_default();
    let (words, _) = inside.split_x(inside.width() - key_style.width(&key) - 4.0, 0.0);
    if !key.is_empty() && 0.82 * style.width(&widget.label) <= words.width() {
        pen.label(words, &widget.label, style);
        pen.label(inside, &key, key_style);
    } else {
        pen.label(rect.shrunk(5.0), &widget.label, style.centered());
    }
}

fn draw_field(pen: &mut Pen, Placed { rect, widget }: &Placed, value: &str, editor: Option<&Editor>) {
    let (name_style, text) =
        (TextStyle::new(12.0, theme::MUTED), editor.map_or(value, |editor| &editor.text));
    let inside = rect.split_x(rect.width() - 8.0, 0.0).0.split_x(0.0, 8.0).1;
    let (name, room) = inside.split_x(name_style.width(&widget.label), 5.0);
    let style = TextStyle::new(14.0, theme::TEXT).right().fitted(text, room.width());
    if let Some(editor) = editor {
        let (end, width) =
            (room.at(1.0, 0.5), if editor.is_selected { style.width(text) + 4.0 } else { 0.0 });
        let mark = Rect::between(end + dvec2(1.0 - width, -9.0), end + dvec2(2.5, 9.0));
        pen.rect(mark, 2.0, theme::ACCENT.faded(if editor.is_selected { 0.35 } else { 1.0 }));
    }
    pen.label(name, &widget.label, name_style);
    pen.label(room, text, style);
}
