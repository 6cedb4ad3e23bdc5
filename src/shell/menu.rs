//! Draws the menu. Each card is a scene, drawn small through a viewport of its own.

use std::cell::OnceCell;

use glam::{DVec2, dvec2};

use super::layout::Layout;
use super::layout::cards::{PADDING, parts};
use super::{Shell, signs};
use crate::draw::{Pen, TextStyle, page_mapping, theme};
use crate::games::WORLD;
use crate::geometry::Rect;
use crate::mapping::{Mapping, Ortho};
use crate::scenes::{Kind, LISTINGS, Listing, Scene, Tone, View};

/// Made when they are first drawn.
pub type Showcases = [OnceCell<Box<dyn Scene>>; LISTINGS.len()];

pub fn draw(pen: &mut Pen, shell: &Shell, layout: &Layout) {
    let messages = &shell.messages;
    match messages.notice.clone().or_else(|| messages.warning().map(|warning| Tone::Bad.says(warning))) {
        Some(notice) => pen.paragraph(
            layout.places.title.shrunk(4.0),
            &notice.text,
            TextStyle::new(15.0, notice.tone.color()).centered(),
        ),
        None => draw_title(pen, layout.places.title),
    }
    let help = "Click a card or press its number. Resize the window as you like.";
    pen.label(layout.places.status, help, TextStyle::new(13.0, theme::MUTED).centered());

    let lit = [shell.pointer.hovered(layout), shell.focus.focused];
    for (listing, showcase) in LISTINGS.iter().zip(&shell.showcases) {
        let Some(card) = layout.find(listing.name.into()) else { continue };
        let [picture, name, line] = parts(card.rect);
        draw_face(pen, card.rect, picture, lit.contains(&Some(card.widget.id)));

        let unfinished = shell.arcade.shelf().newest(listing);
        let scene = match unfinished {
            Some(game) if listing.kind != Kind::Page => &game.scene,
            _ => showcase.get_or_init(listing.showcase),
        };
        draw_picture(pen, picture, listing, scene.as_ref());

        let (name, number) = name.shrunk(2.0).split_x(name.width() - 20.0, 0.0);
        let key = card.widget.key.map(|key| key.cap()).unwrap_or_default();
        pen.label(name, listing.title, TextStyle::new(17.0, theme::TEXT).bold());
        pen.label(number, &key, TextStyle::new(12.0, theme::MUTED).right());
        if unfinished.is_none() {
            pen.label(line.shrunk(2.0), listing.tagline, TextStyle::new(13.0, theme::MUTED));
        }
    }
}

/// Only what shows round the picture is filled.
fn draw_face(pen: &mut Pen, card: Rect, picture: Rect, is_lit: bool) {
    let color = if is_lit { theme::BUTTON } else { theme::CARD };
    pen.rect(card.split_y(3.0 * PADDING, 0.0).0, 10.0, color);
    pen.rect(card.split_y(picture.height() - PADDING, 0.0).1, 10.0, color);
    pen.fill(Rect::new(card.min.x, card.max.x, picture.min.y + PADDING, picture.max.y), color);
    if is_lit {
        pen.outline(card, 10.0, 2.0, theme::ACCENT);
    }
}

fn draw_picture(pen: &mut Pen, picture: Rect, listing: &Listing, scene: &dyn Scene) {
    let viewport = pen.viewport_of(picture).whole_pixels();
    let mapping = match listing.kind {
        Kind::Page => page_mapping(DVec2::splat(400.0), viewport),
        Kind::Game | Kind::Show => Mapping::new(Ortho::showing(WORLD), viewport),
    };
    let view = View { world: mapping.ortho().to_rect(), pointer: None, pressed_at: None, blend: 0.0 };
    signs::draw_scene(pen, scene, mapping, view);
}

fn draw_title(pen: &mut Pen, room: Rect) {
    let style = TextStyle::new(0.42 * room.height(), theme::TEXT).bold();
    let start = room.at(0.5, 0.3) - dvec2(style.width("Ortho Arcade") / 2.0, 0.0);
    pen.text(start, "Ortho", TextStyle::new(0.42 * room.height(), theme::ACCENT).bold());
    pen.text(start + dvec2(style.width("Ortho "), 0.0), "Arcade", style);
    let line = Rect::between(room.at(0.0, 0.7), room.at(1.0, 0.7));
    pen.label(
        line,
        "Every game is drawn and clicked through one mapping, from world to window.",
        TextStyle::new(14.0, theme::MUTED).centered(),
    );
}
