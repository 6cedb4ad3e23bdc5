//! What the screen keeps from frame to frame: the grounds' tiles, and the scenes on the menu's cards.
//! Each of those is drawn small, through a viewport of its own.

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

/// What a card shows round a game's world, for its rail.
const RAIL: f64 = 16.0;

#[derive(Default)]
pub struct Pictures {
    /// Made when they are first drawn.
    showcases: [OnceCell<Box<dyn Scene>>; SCENES.len()],
    pub grounds: Grounds,
}

#[derive(Default)]
pub struct Grounds {
    /// Whether the last frame wants another.
    pub are_settling: bool,
    /// By the name of their place on the screen.
    tilers: HashMap<&'static str, Tiler>,
}

impl Grounds {
    pub fn draw(&mut self, pen: &mut Pen, place: &'static str, ground: &Ground, may_glide: bool) {
        self.are_settling |= self.tilers.entry(place).or_default().draw(pen, ground, may_glide);
    }

    /// The next frame then has exact tiles.
    pub fn forget(&mut self) {
        self.tilers.clear();
    }

    fn draw_game(&mut self, pen: &mut Pen, card: Id, place: Viewport, scene: &dyn Scene) {
        let framing =
            Framing { clipping_window: scene.framing().clipping_window.shrunk(-RAIL), ..scene.framing() };
        let pen = &mut pen.within(Fit::Expand.mapping(framing.ortho(), place));
        if let Some(ground) = scene.ground() {
            self.draw(pen, card.0, &ground, false);
        }
        // The words in so small a picture are not there to be read.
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
        usual_page: world,
        pointed_widget: None,
        pointer: None,
        drag: None,
        blend: 0.0,
        is_still: true,
        is_copy: true,
    };
    scene.draw(pen, view);
    scene.draw_layer(pen, view, Layer::Front);
}

/// It never changes, so all of it is kept.
fn draw_page(pen: &mut Pen, place: Viewport, descriptor: &'static SceneDescriptor) {
    let page = Rect::between(DVec2::ZERO, DVec2::splat(400.0));
    pen.within(Mapping::page(page.size(), place)).ground(&Ground::new(descriptor.name, move |pen| {
        pen.fill(page, theme::CARD);
        draw_still(pen, (descriptor.showcase)().as_ref(), page);
    }));
}

impl Pictures {
    pub fn draw_cards(&mut self, pen: &mut Pen, session: &Session, layout: &Layout) {
        let place_on = |card: Id, is_to_learn: bool| {
            let room =
                parts(layout.find(card).map_or(Rect::default(), |card| card.rect), is_to_learn).picture;
            layout.screen.viewport_of(room).whole_pixels()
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
                self.grounds.draw_game(pen, card, place_on(card, false), scene);
            }
            if descriptor == LESSON_GAME {
                self.grounds.draw_game(pen, LESSON, place_on(LESSON, true), showcase());
                draw_lessons_marks(pen, layout.screen.rect_of(place_on(LESSON, true)));
            }
        }
    }
}

/// As the overlay has them.
fn draw_lessons_marks(pen: &mut Pen, place: Rect) {
    for fraction in [0.2, 0.4, 0.6, 0.8] {
        pen.line(place.at(fraction, 0.0), place.at(fraction, 1.0), 1.0, theme::ORTHO.faded(0.6));
        pen.line(place.at(0.0, fraction), place.at(1.0, fraction), 1.0, theme::ORTHO.faded(0.6));
    }
    pen.frame(place, 2.0, theme::VIEWPORT);
    for corner in place.shrunk(0.08 * place.width()).corners() {
        pen.ring(corner, 5.0, 2.0, theme::GOOD);
    }
}
