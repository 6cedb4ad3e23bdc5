//! Draws a whole frame: the menu, or the stage in its wooden frame and the panel.

use glam::dvec2;

use super::layout::Layout;
use super::split::FRAME;
use super::widgets::CORNER;
use super::{Shell, menu, overlay, signs, widgets};
use crate::arcade::OpenGame;
use crate::draw::{Canvas, Pen, TextStyle, theme};
use crate::scenes::{Kind, scenery};

impl Shell {
    /// `blend` is how far time is on its way to the next tick, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, blend: f64) {
        canvas.clear(self.size, theme::BACKGROUND);
        let layout = Layout::of(self);
        let pen = &mut canvas.pen(layout.screen);
        match self.arcade.game() {
            Some(game) => {
                signs::draw_scene(pen, game.scene.as_ref(), layout.stage, self.view(blend));
                if game.listing.kind != Kind::Page {
                    scenery::rail(pen, &layout.screen.rect_of(layout.stage.viewport()).corners(), FRAME);
                    if self.shows_overlay {
                        overlay::draw(pen, &layout, self.pointer.in_world);
                    }
                }
                draw_panel(pen, self, game, &layout);
            }
            None => menu::draw(pen, self, &layout),
        }
        widgets::draw(pen, self, &layout);
        if self.messages.shows_frame_figures {
            scenery::tag(pen, dvec2(0.0, 0.0), &self.messages.frame_figures, 13.0, theme::TEXT);
        }
    }
}

fn draw_panel(pen: &mut Pen, shell: &Shell, game: &OpenGame, layout: &Layout) {
    let (panel, places) = (&layout.panel, &layout.places);
    let is_told_at_field = shell.focus.editor.as_ref().is_some_and(|editor| editor.is_refused);
    let status = match &shell.messages.notice {
        Some(notice) if !is_told_at_field => notice,
        _ => &panel.status,
    };
    pen.rect(places.status, CORNER, theme::CARD);
    let (stripe, words) = places.status.shrunk(7.0).split_x(3.0, 9.0);
    pen.rect(stripe, 1.5, status.tone.color());
    if let Some(list) = &places.list {
        pen.rect(list.rect, CORNER, theme::WELL);
    }
    pen.label(places.title, game.listing.title, TextStyle::new(23.0, theme::TEXT).bold());
    pen.paragraph(words, &status.text, TextStyle::new(15.0, theme::TEXT));
    if let Some(place) = places.help {
        let help = (panel.help.unwrap_or(game.listing.how_to_play).to_owned(), theme::MUTED);
        let (text, color) = shell.messages.warning().map_or(help, |warning| (warning, theme::BAD));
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
