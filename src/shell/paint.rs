//! Draws a whole frame: the menu, or the stage in its wooden frame and the panel.

use glam::dvec2;

use super::layout::Layout;
use super::overlay::stage::Example;
use super::split::FRAME;
use super::widgets::CORNER;
use super::{Shell, menu, overlay, signs, widgets};
use crate::arcade::OpenGame;
use crate::draw::{Canvas, Pen, TextStyle, theme};
use crate::scenes::{Kind, Scene, View, scenery};

impl Shell {
    /// `blend` is how far time is on its way to the next tick, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, blend: f64) {
        canvas.clear(self.size, theme::BACKGROUND);
        let layout = Layout::of(self);
        let pen = &mut canvas.pen(layout.screen);
        match self.arcade.game() {
            Some(game) => {
                let (scene, view) = (game.scene.as_ref(), self.view(blend));
                if game.listing.kind != Kind::Page {
                    let viewport = layout.screen.rect_of(layout.intended_stage.viewport());
                    scenery::rail(pen, &viewport.corners(), FRAME);
                }
                if self.overlay().is_some() {
                    draw_with_overlay(pen, self, scene, &layout, view);
                } else {
                    signs::draw_scene(pen, scene, layout.stage, view);
                    draw_panel(pen, self, game, &layout);
                }
            }
            None => menu::draw(pen, self, &layout),
        }
        widgets::draw(pen, self, &layout);
        if self.messages.shows_frame_figures {
            scenery::tag(pen, dvec2(0.0, 0.0), &self.messages.frame_figures, 13.0, theme::TEXT);
        }
    }
}

/// The overlay goes between the ground and the ball.
fn draw_with_overlay(pen: &mut Pen, shell: &Shell, scene: &dyn Scene, layout: &Layout, view: View) {
    let example = Example::of(shell, layout);
    overlay::stage::draw_ghost(pen, layout, scene, view);
    signs::draw_back(pen, scene, layout.stage, view);
    overlay::stage::draw(pen, shell, layout, example.as_ref());
    signs::draw_front(pen, scene, layout.stage, view);

    // A mistake may have put the picture under the panel.
    pen.rect(shell.split().panels_side(), 0.0, theme::BACKGROUND.faded(0.88));
    overlay::panel::draw(pen, shell, layout, example.as_ref().map_or(&[], |example| &example.trip.legs));
    draw_status(pen, shell, layout, 4.0);
}

fn draw_status(pen: &mut Pen, shell: &Shell, layout: &Layout, padding: f64) {
    let is_told_at_field = shell.focus.editor.as_ref().is_some_and(|editor| editor.is_refused);
    let status = match &shell.messages.notice {
        Some(notice) if !is_told_at_field => notice,
        _ => &layout.panel.status,
    };
    pen.rect(layout.places.status, CORNER, theme::CARD);
    let (stripe, words) = layout.places.status.shrunk(padding).split_x(3.0, 9.0);
    pen.rect(stripe, 1.5, status.tone.color());
    pen.paragraph(words, &status.text, TextStyle::new(15.0, theme::TEXT));
}

fn draw_panel(pen: &mut Pen, shell: &Shell, game: &OpenGame, layout: &Layout) {
    let (panel, places) = (&layout.panel, &layout.places);
    draw_status(pen, shell, layout, 7.0);
    if let Some(list) = &places.list {
        pen.rect(list.rect, CORNER, theme::WELL);
    }
    pen.label(places.title, game.listing.title, TextStyle::new(23.0, theme::TEXT).bold());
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
