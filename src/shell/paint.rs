//! Draws a whole frame: the menu, or the stage in its wooden frame and the panel. Then any sheet.

use glam::dvec2;

use super::layout::Layout;
use super::overlay::stage::Example;
use super::{Shell, menu, overlay, panel, sheet, signs, widgets};
use crate::arcade::OpenGame;
use crate::draw::theme;
use crate::renderer::{Canvas, Pen};
use crate::scenes::{Kind, scenery};

impl Shell {
    /// `blend` is how far time is on its way to the next tick, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, blend: f64) {
        canvas.resize(self.size);
        canvas.clear(theme::BACKGROUND);
        let mut layout = Layout::under_sheet(self);
        let pen = &mut canvas.pen(layout.screen);
        match self.arcade.game() {
            Some(game) => self.draw_game(pen, game, &layout, blend),
            None => menu::draw(pen, self, &layout),
        }
        if self.sheet.is_some() {
            if self.arcade.game().is_none() {
                widgets::draw(pen, self, &layout);
            }
            layout = Layout::of(self);
            sheet::draw(pen, self, &layout);
        }
        widgets::draw(pen, self, &layout);
        if self.messages.shows_frame_figures {
            scenery::tag(pen, dvec2(0.0, 0.0), &self.messages.frame_figures, 13.0, theme::TEXT);
        }
    }

    /// From the bottom up. The overlay and the effects go between the ground and the ball.
    fn draw_game(&self, pen: &mut Pen, game: &OpenGame, layout: &Layout, blend: f64) {
        let (scene, view, split) = (game.scene.as_ref(), self.view(blend), self.split());
        let example = Example::of(self, layout);
        if game.listing.kind != Kind::Page {
            scenery::rail(
                pen,
                &layout.screen.rect_of(layout.intended_stage.viewport()).corners(),
                split.frame,
            );
        }
        overlay::stage::draw_ghost(pen, layout, scene, view);
        signs::draw_back(pen, scene, layout.stage, view);
        overlay::stage::draw(pen, self, layout, example.as_ref());
        self.effects.draw_low(&mut pen.within(layout.stage).clipped_to(view.world));
        signs::draw_front(pen, scene, layout.stage, view, self.view_settings().text_size);
        self.effects.draw_high(pen, layout);

        // The sheet would cut through the words of the panel and of a card.
        if self.sheet.is_some() {
            return;
        }
        if self.overlay().is_some() {
            if layout.stage != layout.intended_stage {
                // A mistake may have put the picture under the panel.
                pen.fill(split.panels_side(), theme::BACKGROUND.faded(0.88));
            }
            overlay::panel::draw(
                pen,
                self,
                layout,
                example.as_ref().map_or(&[], |example| &example.trip.legs),
            );
            panel::draw_status(pen, self, layout);
        } else {
            panel::draw(pen, self, game, layout);
        }
        signs::draw_result(pen, layout);
    }
}
