//! What the screen keeps from frame to frame: the grounds' tiles, and the scenes on the menu's cards.
//! Each of those is drawn small, through a viewport of its own.

use std::cell::OnceCell;
use std::collections::HashMap;

use glam::DVec2;

use super::menu::{LESSON, parts};
use crate::arcade::Arcade;
use crate::draw::{Ground, Pen, Tiler, theme};
use crate::geometry::Rect;
use crate::mapping::{Fit, Mapping};
use crate::scenes::{Framing, Id, LESSON_GAME, LISTINGS, Listing, Scene, SceneKind, View};
use crate::shell::layout::Layout;

/// What a card shows round a game's world, for its rail.
const RAIL: f64 = 16.0;

#[derive(Default)]
pub struct Pictures {
    /// Made when they are first drawn.
    showcases: [OnceCell<Box<dyn Scene>>; LISTINGS.len()],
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

    fn draw_card(
        &mut self,
        pen: &mut Pen,
        layout: &Layout,
        card: Id,
        listing: &Listing,
        scene: &dyn Scene,
    ) -> Rect {
        let is_page = listing.kind == SceneKind::Page;
        let room =
            parts(layout.find(card).map_or(Rect::default(), |card| card.rect), is_page || card == LESSON)
                .picture;
        let viewport = pen.viewport_of(room).whole_pixels();
        let (place, ortho) = (
            layout.screen.rect_of(viewport),
            Framing { sight: scene.framing().sight.shrunk(-RAIL), ..scene.framing() }.ortho(),
        );
        let mapping = if is_page {
            Mapping::page(DVec2::splat(400.0), viewport)
        } else {
            Fit::Expand.mapping(ortho, viewport)
        };
        let (pen, world) = (&mut pen.within(mapping), mapping.ortho().to_rect());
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
        match scene.ground() {
            Some(ground) => self.draw(pen, card.0, &ground, false),
            None => pen.fill(world, theme::CARD),
        }
        #[cfg(test)]
        let written = pen.canvas.written.len();
        scene.draw(pen, view);
        scene.draw_front(pen, view);
        // The words in so small a picture are not there to be read.
        #[cfg(test)]
        pen.canvas.written.truncate(written);
        place
    }
}

impl Pictures {
    pub fn draw_cards(&mut self, pen: &mut Pen, arcade: &Arcade, layout: &Layout) {
        for (&listing, showcase) in LISTINGS.iter().zip(&self.showcases) {
            let scene = match arcade.shelf().last_left(listing) {
                Some(game) if listing.kind != SceneKind::Page => &game.scene,
                _ => showcase.get_or_init(listing.showcase),
            };
            self.grounds.draw_card(pen, layout, listing.name.into(), listing, scene.as_ref());
            if listing == LESSON_GAME {
                let scene = showcase.get_or_init(listing.showcase);
                let place = self.grounds.draw_card(pen, layout, LESSON, listing, scene.as_ref());
                draw_lessons_marks(pen, place);
            }
        }
    }
}

/// As the overlay has them.
fn draw_lessons_marks(pen: &mut Pen, place: Rect) {
    for share in [0.2, 0.4, 0.6, 0.8] {
        pen.line(place.at(share, 0.0), place.at(share, 1.0), 1.0, theme::ORTHO.faded(0.6));
        pen.line(place.at(0.0, share), place.at(1.0, share), 1.0, theme::ORTHO.faded(0.6));
    }
    pen.frame(place, 2.0, theme::VIEWPORT);
    for corner in place.shrunk(0.08 * place.width()).corners() {
        pen.ring(corner, 5.0, 2.0, theme::GOOD);
    }
}
