//! Draws buttons and fields.

use glam::dvec2;

use super::{field, icons};
use crate::app::ui::layout::{Layout, Placed};
use crate::app::ui::pointer::Held;
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{Color, Pen, TextStyle, min_paragraph_height, theme};
use crate::framework::geometry::{Rect, WORLD};
use crate::framework::{Icon, Id, Look, Role};
use crate::mapping::{Fit, Ortho};

pub const CORNER: f64 = 7.0;

/// Draws the layout's drawings, then all widget backgrounds, then all labels. This order saves draw calls.
pub fn draw(pen: &mut Pen, snapshot: &Snapshot, layout: &Layout) {
    layout.drawings.iter().for_each(|drawing| drawing(pen, snapshot));
    let widgets = || layout.placed.iter().filter(|placed| !matches!(placed.widget.role, Role::Card(_)));
    let is_covered = snapshot.sheet.is_some() && layout.sheet.is_none();
    let hovered = if is_covered { None } else { layout.hovered() };
    for placed in widgets() {
        let id = placed.widget.id;
        draw_background(pen, placed, hovered == Some(id), snapshot.pointer.held == Some(Held::Widget(id)));
        if snapshot.focus.focused == Some(id) || snapshot.focus.open_field() == Some(id) {
            let color = if snapshot.focus.refused_field() == Some(id) { theme::BAD } else { theme::ACCENT };
            pen.rounded_border(placed.rect.shrunk(-2.5), CORNER + 2.5, 1.5, color);
        }
    }
    for placed in widgets() {
        match (&placed.widget.role, placed.widget.icon) {
            (Role::Field(field), _) => {
                field::draw(pen, placed, &field.value, snapshot.focus.editor_of(placed.widget.id))
            }
            (_, Some(icon)) => draw_tile(pen, placed, icon),
            (_, None) => match placed.widget.picture {
                Some(picture) => draw_picture(pen, placed, picture),
                None if placed.widget.look == Look::Link => pen.paragraph(
                    placed.rect.indented(2.0),
                    &placed.widget.label,
                    TextStyle::new(13.0, theme::ACCENT),
                ),
                None => draw_label(pen, placed),
            },
        }
    }
    if let (Some(field), Some(notice)) = (snapshot.focus.refused_field(), &snapshot.messages.notice) {
        draw_field_error(pen, layout, field, &notice.text);
    }
}

/// Shows a fault in a live shader, across the top of the game.
pub fn draw_shader_error(pen: &mut Pen, stage: Rect, error: &str) {
    let (text, style) =
        (format!("{error}. The last good shaders are still in use."), TextStyle::new(16.0, theme::BAD));
    let banner =
        stage.top((style.paragraph_height(&text, stage.width() - 20.0) + 21.0).min(stage.height() / 2.0));
    pen.rounded_rect(banner, CORNER, theme::WELL);
    pen.rounded_border(banner, CORNER, 1.5, theme::BAD);
    pen.paragraph(banner.shrunk(10.0), &text, style);
}

/// Shows why a typed value was rejected, just under its field.
fn draw_field_error(pen: &mut Pen, layout: &Layout, field: Id, text: &str) {
    let Some(field) = layout.find(field).map(|placed| placed.rect) else { return };
    let size = dvec2(260.0, 14.0 + min_paragraph_height(text, 246.0).max(34.0));
    let lower_right = dvec2(
        field.max.x.max(field.min.x + size.x).min(pen.visible().max.x - 10.0),
        field.max.y + 6.0 + size.y,
    );
    let popup = Rect::between(lower_right - size, lower_right);
    pen.rounded_rect(popup, CORNER, theme::WELL);
    pen.rounded_border(popup, CORNER, 1.5, theme::BAD);
    pen.paragraph(popup.shrunk(7.0), text, TextStyle::new(13.5, theme::BAD));
}

fn draw_background(pen: &mut Pen, Placed { rect, widget }: &Placed, is_hovered: bool, is_pressed: bool) {
    let is_field = matches!(widget.role, Role::Field(_));
    let tint = widget.tint.filter(|_| is_hovered || widget.look == Look::Current);
    let color = if is_field {
        tint.map_or(theme::WELL, |tint| theme::WELL.mixed(tint, 0.25))
    } else if !widget.is_enabled {
        theme::CARD
    } else {
        match widget.look {
            Look::Main => theme::ACCENT,
            Look::Lit | Look::Current => theme::BUTTON.mixed(theme::ACCENT, 0.22),
            Look::Quiet | Look::Link if !is_hovered => return,
            Look::Plain if widget.icon.is_some() => theme::CARD,
            Look::Quiet | Look::Link | Look::Plain => theme::BUTTON,
        }
    };
    let color = match (widget.is_enabled && is_hovered, is_pressed) {
        (true, true) => color.mixed(Color::BLACK, 0.25),
        (true, false) => color.mixed(theme::TEXT, 0.14),
        (false, _) => color,
    };
    pen.rounded_rect(*rect, CORNER, color);
    if is_field || matches!(widget.look, Look::Lit | Look::Current) {
        pen.rounded_border(
            *rect,
            CORNER,
            1.0,
            if is_field { tint.unwrap_or(theme::EDGE) } else { theme::ACCENT },
        );
    }
}

/// Draws the label, with the shortcut at the right if both fit.
fn draw_label(pen: &mut Pen, Placed { rect, widget }: &Placed) {
    let (color, key_color) = match (widget.is_enabled, widget.look) {
        (false, _) => (theme::DISABLED, theme::DISABLED),
        (true, Look::Main) => (theme::ON_ACCENT, theme::ON_ACCENT.faded(0.7)),
        (true, _) => (theme::TEXT, theme::MUTED),
    };
    let style = TextStyle::new((0.38 * rect.height()).clamp(14.0, 18.0), color);
    let style = if widget.look == Look::Main { style.bold() } else { style };
    let key_style = TextStyle::new(11.0, key_color).right();
    let inside = rect.split_right(8.0, 0.0).0.indented(9.0);
    let key = widget.key.map(|key| key.cap()).unwrap_or_default();
    let (text_area, _) = inside.split_right(key_style.width(&key) + 4.0, 0.0);
    if style.width(&widget.label) + 2.0 * key_style.width(&key) + 28.0 <= rect.width() {
        pen.label(inside, &widget.label, style.centered());
        pen.label(inside, &key, key_style);
    } else if !key.is_empty() && 0.82 * style.width(&widget.label) <= text_area.width() {
        pen.label(text_area, &widget.label, style);
        pen.label(inside, &key, key_style);
    } else {
        pen.label(rect.shrunk(4.0), &widget.label, style.centered());
    }
}

/// Draws the picture, cropped to fit, above the label.
fn draw_picture(pen: &mut Pen, Placed { rect, widget }: &Placed, picture: fn(&mut Pen)) {
    let inside = rect.shrunk(3.0);
    let (area, text_area) = inside.split_bottom((0.4 * inside.height()).min(18.0), 0.0);
    picture(&mut pen.within(Fit::Crop.mapping(Ortho::showing(WORLD), pen.viewport_of(area))));
    pen.label(
        text_area,
        &widget.label,
        TextStyle::new((0.95 * text_area.height()).min(13.0), theme::TEXT).centered(),
    );
}

/// Draws the icon above the label, or beside it if the button is short.
fn draw_tile(pen: &mut Pen, Placed { rect, widget }: &Placed, icon: Icon) {
    let (picture, text_area, style) = if rect.height() >= 36.0 {
        let (upper, lower) = rect.shrunk(4.0).split_y(0.58 * (rect.height() - 8.0), 0.0);
        (
            upper,
            Rect::around(lower.center(), lower.size().with_x(rect.width() - 2.0)),
            TextStyle::new(12.5, theme::TEXT).centered(),
        )
    } else {
        let (left, right) = rect.shrunk(4.0).split_x(16.0, 3.0);
        (left, right, TextStyle::new(12.5, theme::TEXT))
    };
    // A long label takes the icon's place.
    if !style.fits(&widget.label, text_area.width()) {
        return pen.paragraph(rect.shrunk(1.0), &widget.label, style.centered());
    }
    icons::draw(pen, icon, picture.center(), 0.37 * picture.size().min_element().max(17.0), theme::MUTED);
    pen.label(text_area, &widget.label, style);
    if rect.height() >= 44.0
        && let Some(key) = widget.key
    {
        pen.text(
            rect.at(1.0, 0.0) + dvec2(-6.0, 10.0),
            &key.cap(),
            TextStyle::new(9.5, theme::DISABLED).right(),
        );
    }
}
