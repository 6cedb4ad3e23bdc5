//! The cards' pictures. Each is a scene, drawn small through a viewport of its own. They stand
//! still, so they lie on a backdrop.

use std::cell::OnceCell;

use glam::DVec2;

use super::menu::{LESSON, parts};
use crate::arcade::Arcade;
use crate::draw::{Backdrop, Pen, theme};
use crate::geometry::Rect;
use crate::mapping::Mapping;
use crate::scenes::{LESSON_GAME, LISTINGS, Listing, Scene, SceneKind, View};
use crate::shell::layout::Layout;

#[derive(Default)]
pub struct CardPictures {
    /// Made when they are first drawn.
    showcases: [OnceCell<Box<dyn Scene>>; LISTINGS.len()],
    backdrop: Backdrop,
    /// The serial numbers of the games that were on the shelf when the backdrop was drawn.
    shelved: Vec<u64>,
}

impl CardPictures {
    /// For when a game may have moved on.
    pub fn forget(&mut self) {
        self.backdrop = Backdrop::default();
    }

    pub fn draw(&mut self, pen: &mut Pen, arcade: &Arcade, layout: &Layout) {
        let place_on = |card, is_to_learn| {
            let picture =
                parts(layout.find(card).map_or(Rect::default(), |card| card.rect), is_to_learn).picture;
            layout.screen.rect_of(layout.screen.viewport_of(picture).whole_pixels())
        };
        let places: Vec<Rect> = LISTINGS
            .iter()
            .map(|listing| place_on(listing.name.into(), listing.kind == SceneKind::Page))
            .collect();
        let lessons_place = place_on(LESSON, true);

        let shelved: Vec<u64> = arcade.shelf().games().iter().map(|game| game.serial).collect();
        if !self.backdrop.suits(pen) || shelved != self.shelved {
            (self.backdrop, self.shelved) = (Backdrop::default(), shelved);
            self.backdrop.add_sheet(pen, |sheet| {
                for ((&listing, showcase), &place) in LISTINGS.iter().zip(&self.showcases).zip(&places) {
                    let scene = match arcade.shelf().newest(listing) {
                        Some(game) if listing.kind != SceneKind::Page => &game.scene,
                        _ => showcase.get_or_init(listing.showcase),
                    };
                    draw_scene(sheet, place, listing, scene.as_ref());
                    if listing == LESSON_GAME {
                        draw_lesson(sheet, lessons_place, showcase.get_or_init(listing.showcase).as_ref());
                    }
                }
            });
        }
        for place in places.into_iter().chain([lessons_place]) {
            pen.backdrop(place, &self.backdrop);
        }
    }
}

fn draw_scene(pen: &mut Pen, place: Rect, listing: &Listing, scene: &dyn Scene) {
    let mapping = match listing.kind {
        SceneKind::Page => Mapping::page(DVec2::splat(400.0), pen.viewport_of(place)),
        SceneKind::Game | SceneKind::Show => Mapping::new(scene.framing().ortho(), pen.viewport_of(place)),
    };
    pen.fill(place, theme::CARD);
    let (pen, world) = (&mut pen.within(mapping), mapping.ortho().to_rect());
    let view = View {
        world,
        seen: world,
        window: world,
        usual_page: world,
        pointed_widget: None,
        pointer: None,
        drag: None,
        blend: 0.0,
        is_still: true,
        is_copy: true,
    };
    scene.draw(pen, view);
    scene.draw_front(pen, view);
}

/// A game with the overlay's grid and marks on it.
fn draw_lesson(pen: &mut Pen, place: Rect, scene: &dyn Scene) {
    draw_scene(pen, place, LESSON_GAME, scene);
    for share in [0.2, 0.4, 0.6, 0.8] {
        pen.line(place.at(share, 0.0), place.at(share, 1.0), 1.0, theme::ORTHO.faded(0.6));
        pen.line(place.at(0.0, share), place.at(1.0, share), 1.0, theme::ORTHO.faded(0.6));
    }
    pen.frame(place, 2.0, theme::VIEWPORT);
    for corner in place.shrunk(0.08 * place.width()).corners() {
        pen.ring(corner, 5.0, 2.0, theme::GOOD);
    }
}
