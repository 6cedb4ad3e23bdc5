//! What the screen caches between frames: the ground tiles, and the scenes on the menu's cards. Each of those
//! scenes is drawn as a thumbnail in its own viewport.

use std::cell::OnceCell;
use std::collections::HashMap;

use glam::DVec2;

use super::card::{LESSON, parts};
use crate::app::scenes::{LESSON_GAME, SCENES};
use crate::app::session::Session;
use crate::app::ui::layout::Layout;
use crate::framework::draw::{Ground, Pen, Tiler, theme};
use crate::framework::geometry::Rect;
use crate::framework::{Framing, Id, Layer, Scene, SceneDescriptor, SceneKind, View};
use crate::mapping::{Fit, Mapping, Viewport};

/// The margin around a game's world on a card, where its rail is drawn.
const RAIL: f64 = 16.0;

#[derive(Default)]
pub struct Pictures {
    /// Each scene is created when it is first drawn.
    showcases: [OnceCell<Box<dyn Scene>>; SCENES.len()],
    pub ground_cache: GroundCache,
}

#[derive(Default)]
pub struct GroundCache {
    /// Whether another frame is needed to refine the tiles.
    pub needs_refinement: bool,
    /// The key names the place on the screen: the stage or a card.
    tilers: HashMap<&'static str, Tiler>,
}

impl GroundCache {
    pub fn draw(&mut self, pen: &mut Pen, place: &'static str, ground: &Ground, may_scroll: bool) {
        self.needs_refinement |= self.tilers.entry(place).or_default().draw(pen, ground, may_scroll);
    }

    /// Discards all tiles, so that the next frame draws exact ones.
    pub fn clear(&mut self) {
        self.tilers.clear();
    }

    fn draw_game(&mut self, pen: &mut Pen, card: Id, place: Viewport, scene: &dyn Scene) {
        let framing =
            Framing { clipping_window: scene.framing().clipping_window.shrunk(-RAIL), ..scene.framing() };
        let pen = &mut pen.within(Fit::Expand.mapping(framing.ortho(), place));
        if let Some(ground) = scene.ground() {
            self.draw(pen, card.0, &ground, false);
        }
        // Text in a thumbnail is not meant to be read, so the tests ignore it.
        #[cfg(test)]
        let written = pen.canvas.written.len();
        draw_still(pen, scene, pen.visible());
        #[cfg(test)]
        pen.canvas.written.truncate(written);
    }
}

fn draw_still(pen: &mut Pen, scene: &dyn Scene, world: Rect) {
    let view = View {
        world,
        window: world,
        map: None,
        default_page: world,
        hovered_widget: None,
        pointer: None,
        drag: None,
        blend: 0.0,
        is_still: true,
        is_thumbnail: true,
    };
    scene.draw(pen, view);
    scene.draw_layer(pen, view, Layer::Front);
}

/// A page's thumbnail never changes, so all of it is cached as a ground.
fn draw_page(pen: &mut Pen, place: Viewport, descriptor: &'static SceneDescriptor) {
    let page = Rect::between(DVec2::ZERO, DVec2::splat(400.0));
    pen.within(Mapping::page(page.size(), place)).ground(&Ground::new(descriptor.name, move |pen| {
        pen.fill(page, theme::CARD);
        draw_still(pen, (descriptor.showcase)().as_ref(), page);
    }));
}

impl Pictures {
    pub fn draw_cards(&mut self, pen: &mut Pen, session: &Session, layout: &Layout) {
        let place_on = |card: Id, is_lesson: bool| {
            let area = parts(layout.find(card).map_or(Rect::default(), |card| card.rect), is_lesson).picture;
            layout.screen.viewport_of(area).whole_pixels()
        };
        for (&descriptor, showcase) in SCENES.iter().zip(&self.showcases) {
            let (card, showcase) =
                (descriptor.name.into(), || showcase.get_or_init(descriptor.showcase).as_ref());
            if descriptor.kind == SceneKind::Page {
                draw_page(pen, place_on(card, true), descriptor);
            } else {
                let scene = session
                    .suspended()
                    .last_left(descriptor)
                    .map_or_else(showcase, |game| game.scene.as_ref());
                self.ground_cache.draw_game(pen, card, place_on(card, false), scene);
            }
            if descriptor == LESSON_GAME {
                self.ground_cache.draw_game(pen, LESSON, place_on(LESSON, true), showcase());
                draw_overlay_preview(pen, layout.screen.rect_of(place_on(LESSON, true)));
            }
        }
    }
}

/// Draws a grid, a border and marks that imitate the overlay.
fn draw_overlay_preview(pen: &mut Pen, place: Rect) {
    for fraction in [0.2, 0.4, 0.6, 0.8] {
        pen.line(place.at(fraction, 0.0), place.at(fraction, 1.0), 1.0, theme::ORTHO.faded(0.6));
        pen.line(place.at(0.0, fraction), place.at(1.0, fraction), 1.0, theme::ORTHO.faded(0.6));
    }
    pen.border(place, 2.0, theme::VIEWPORT);
    for corner in place.shrunk(0.08 * place.width()).corners() {
        pen.ring(corner, 5.0, 2.0, theme::GOOD);
    }
}
