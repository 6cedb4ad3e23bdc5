//! Draws a whole frame: the stage in its wooden frame, the panel and the buttons.

use glam::dvec2;

use super::editor::Editor;
use super::layout::{FRAME, Layout, Placed};
use super::{Arcade, OpenGame, menu, overlay};
use crate::draw::{Canvas, Color, Pen, TextStyle, theme};
use crate::geometry::Rect;
use crate::scenes::{Command, Look, scenery};

const CORNER: f64 = 7.0;

impl Arcade {
    /// `blend` is how far time is on its way to the next tick, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, blend: f64) {
        canvas.clear(self.size, theme::BACKGROUND);
        let layout = self.layout();
        let hovered = self.mouse.and_then(|mouse| layout.button_at(mouse));
        let pen = &mut canvas.pen(layout.screen);
        match &self.game {
            Some(game) => {
                game.scene.draw(&mut pen.within(layout.stage), self.view(blend));
                if !self.is_page() {
                    let stage = layout.screen.rect_of(layout.stage.viewport());
                    scenery::rail(pen, &stage.corners(), FRAME);
                    if self.shows_overlay {
                        overlay::draw(pen, &layout, self.pointer);
                    }
                }
                self.draw_panel(game, &layout, pen);
            }
            None => menu::draw(self, &layout, pen, hovered),
        }

        // All the faces and then all the labels, which keeps the draw calls few.
        let buttons =
            || layout.buttons.iter().enumerate().filter(|(_, placed)| placed.button.look != Look::Card);
        let editor = |index| self.editor.as_ref().filter(|editor| editor.button == index);
        for (index, placed) in buttons() {
            let is_hovered = hovered == Some(index);
            draw_face(pen, placed, is_hovered, is_hovered && self.pressed == Some(index));
            if self.focused == Some(index) || editor(index).is_some() {
                let color = if editor(index).is_some_and(|editor| editor.is_refused) {
                    theme::BAD
                } else {
                    theme::ACCENT
                };
                pen.outline(placed.rect.shrunk(-2.5), CORNER + 2.5, 1.5, color);
            }
        }
        for (index, placed) in buttons() {
            match &placed.button.command {
                Command::Edit(field) => draw_field(pen, placed, &field.value, editor(index)),
                _ => draw_label(pen, placed),
            }
        }
        if let Some((editor, notice)) =
            self.editor.as_ref().filter(|editor| editor.is_refused).zip(self.notice.as_ref())
        {
            draw_objection(pen, &layout, editor.button, &notice.text);
        }
        if self.shows_figures {
            scenery::tag(pen, dvec2(0.0, 0.0), &self.frame_figures, 13.0, theme::TEXT);
        }
    }

    fn draw_panel(&self, game: &OpenGame, layout: &Layout, pen: &mut Pen) {
        let (panel, places) = (&layout.panel, &layout.places);
        let is_at_field = self.editor.as_ref().is_some_and(|editor| editor.is_refused);
        let status = self.notice.as_ref().filter(|_| !is_at_field).unwrap_or(&panel.status);
        pen.rect(places.status, CORNER, theme::CARD);
        let (stripe, words) = places.status.shrunk(7.0).split_x(3.0, 9.0);
        pen.rect(stripe, 1.5, status.tone.color());
        if let Some(list) = places.list {
            pen.rect(list, CORNER, theme::WELL);
        }
        pen.label(places.title, game.listing.title, TextStyle::new(23.0, theme::TEXT).bold());
        pen.paragraph(words, &status.text, TextStyle::new(15.0, theme::TEXT));
        if let Some(place) = places.help {
            let help = (panel.help.unwrap_or(game.listing.how_to_play).to_owned(), theme::MUTED);
            let (text, color) = self.warning().map_or(help, |warning| (warning, theme::BAD));
            pen.paragraph(place, &text, TextStyle::new(12.5, color));
        }

        for (cell, (name, value)) in places.figures.columns(panel.figures.len(), 10.0).zip(&panel.figures) {
            let (upper, lower) = cell.split_y(17.0, 0.0);
            pen.label(upper, name, TextStyle::new(12.0, theme::MUTED));
            pen.label(lower, value, TextStyle::new(21.0, theme::TEXT).bold());
        }
        if places.detail.height() >= 44.0 {
            game.scene.draw_detail(pen, places.detail);
        }
    }
}

/// Why a typed value was refused, just under its field.
fn draw_objection(pen: &mut Pen, layout: &Layout, field: usize, text: &str) {
    let Some(field) = layout.buttons.get(field).map(|placed| placed.rect) else { return };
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

fn draw_face(pen: &mut Pen, Placed { rect, button }: &Placed, is_hovered: bool, is_pressed: bool) {
    let is_field = matches!(button.command, Command::Edit(_));
    let color = match button.look {
        _ if is_field => theme::WELL,
        _ if !button.is_enabled => theme::CARD,
        Look::Main => theme::ACCENT,
        Look::Lit => theme::BUTTON.mixed(theme::ACCENT, 0.22),
        Look::Quiet if !is_hovered => return,
        _ => theme::BUTTON,
    };
    let color = match (button.is_enabled && is_hovered, is_pressed) {
        (true, true) => color.mixed(Color::BLACK, 0.25),
        (true, false) => color.mixed(theme::TEXT, 0.14),
        (false, _) => color,
    };
    pen.rect(*rect, CORNER, color);
    if is_field || button.look == Look::Lit {
        pen.outline(*rect, CORNER, 1.0, if is_field { theme::EDGE } else { theme::ACCENT });
    }
}

/// The label, with its key at the right if both fit.
fn draw_label(pen: &mut Pen, Placed { rect, button }: &Placed) {
    let (color, key_color) = match button.look {
        _ if !button.is_enabled => (theme::DISABLED, theme::DISABLED),
        Look::Main => (theme::ON_ACCENT, theme::ON_ACCENT.faded(0.7)),
        _ => (theme::TEXT, theme::MUTED),
    };
    let (style, key_style) = (TextStyle::new(14.0, color), TextStyle::new(11.0, key_color).right());
    let inside = rect.split_x(rect.width() - 8.0, 0.0).0.split_x(0.0, 9.0).1;
    let key = button.key.map(|key| key.cap()).unwrap_or_default();
    let (words, _) = inside.split_x(inside.width() - key_style.width(&key) - 4.0, 0.0);
    if !key.is_empty() && 0.82 * style.width(&button.label) <= words.width() {
        pen.label(words, &button.label, style);
        pen.label(inside, &key, key_style);
    } else {
        pen.label(rect.shrunk(5.0), &button.label, style.centered());
    }
}

fn draw_field(pen: &mut Pen, Placed { rect, button }: &Placed, value: &str, editor: Option<&Editor>) {
    let (name_style, text) =
        (TextStyle::new(12.0, theme::MUTED), editor.map_or(value, |editor| &editor.text));
    let inside = rect.split_x(rect.width() - 8.0, 0.0).0.split_x(0.0, 8.0).1;
    let (name, room) = inside.split_x(name_style.width(&button.label), 5.0);
    let style = TextStyle::new(14.0, theme::TEXT).right().fitted(text, room.width());
    if let Some(editor) = editor {
        let (end, width) =
            (room.at(1.0, 0.5), if editor.is_selected { style.width(text) + 4.0 } else { 0.0 });
        let mark = Rect::between(end + dvec2(1.0 - width, -9.0), end + dvec2(2.5, 9.0));
        pen.rect(mark, 2.0, theme::ACCENT.faded(if editor.is_selected { 0.35 } else { 1.0 }));
    }
    pen.label(name, &button.label, name_style);
    pen.label(room, text, style);
}
