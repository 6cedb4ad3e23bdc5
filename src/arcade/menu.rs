//! The menu. Each card is a scene, drawn small through a viewport of its own.

use std::cell::OnceCell;

use glam::{DVec2, dvec2};

use super::Arcade;
use super::layout::{Layout, Placed};
use crate::draw::{Pen, TextStyle, page_mapping, theme};
use crate::games::WORLD;
use crate::geometry::Rect;
use crate::mapping::{Mapping, Ortho};
use crate::scenes::{Button, Command, Kind, LISTINGS, Look, Scene, Tone, View};

const GAP: f64 = 14.0;
const PADDING: f64 = 7.0;
const CAPTION: f64 = 52.0;

/// Made when they are first drawn.
pub type Showcases = [OnceCell<Box<dyn Scene>>; LISTINGS.len()];

/// A card's picture, its name, and the line under that.
fn parts(card: Rect) -> [Rect; 3] {
    let inside = card.shrunk(PADDING);
    let (top, caption) = inside.split_y(inside.height() - CAPTION, 3.0);
    let picture = Rect::around(top.center(), DVec2::splat(top.height()));
    let (name, line) = caption.split_y(25.0, 0.0);
    [picture, name, line]
}

pub fn place_cards(arcade: &Arcade, layout: &mut Layout) {
    let page = layout.screen.ortho().to_rect().shrunk(12.0);
    let heading = (0.14 * page.height()).clamp(62.0, 110.0);
    let room = page.size() - dvec2(0.0, heading + 22.0);
    let grid = |columns: usize| dvec2(columns as f64, LISTINGS.len().div_ceil(columns) as f64);
    let card_width =
        |columns| ((room + GAP) / grid(columns) - GAP - dvec2(0.0, CAPTION)).min_element().max(0.0);
    let columns = [2, 3, 6].into_iter().max_by(|&a, &b| card_width(a).total_cmp(&card_width(b))).unwrap_or(3);

    // A small card is wider than its picture, to keep its words readable.
    let widest = (room.x + GAP) / columns as f64 - GAP;
    let card = dvec2(card_width(columns).max(widest.min(185.0)), card_width(columns) + CAPTION);
    let size = (card + GAP) * grid(columns) - GAP;
    let all = Rect::around(page.center(), dvec2(page.width(), heading + size.y + 22.0));
    let (title, rest) = all.split_y(heading, 0.0);
    let (cards, status) = rest.split_y(size.y, 4.0);
    (layout.places.title, layout.places.status) = (title, status);

    let cards = Rect::around(cards.center(), size)
        .rows(grid(columns).y as usize, GAP)
        .flat_map(|row| row.columns(columns, GAP));
    let mut on_cards = Vec::new();
    for ((rect, listing), key) in cards.zip(LISTINGS).zip('1'..) {
        let (start, resume) = (Command::Start(listing.id), Command::Continue(listing.id));
        let can_continue = arcade.unfinished(listing.id).is_some();
        let card = Button::new(listing.title, if can_continue { resume.clone() } else { start.clone() });
        layout.buttons.push(Placed { rect, button: card.key(key).look(Look::Card, true) });
        if can_continue {
            let line = parts(rect)[2];
            let (left, right) = line.split_x(0.6 * line.width(), 4.0);
            on_cards
                .push(Placed { rect: left, button: Button::new("Continue", resume).look(Look::Main, true) });
            on_cards.push(Placed { rect: right, button: Button::new("New", start) });
        }
    }
    layout.buttons.extend(on_cards);
}

pub fn draw(arcade: &Arcade, layout: &Layout, pen: &mut Pen, hovered: Option<usize>) {
    match arcade.notice.clone().or_else(|| arcade.warning().map(|warning| Tone::Bad.says(warning))) {
        Some(notice) => pen.paragraph(
            layout.places.title.shrunk(4.0),
            &notice.text,
            TextStyle::new(15.0, notice.tone.color()).centered(),
        ),
        None => draw_title(pen, layout.places.title),
    }
    let help = "Click a card or press its number. Resize the window as you like.";
    pen.label(layout.places.status, help, TextStyle::new(13.0, theme::MUTED).centered());

    for (index, (placed, listing)) in layout.buttons.iter().zip(LISTINGS).enumerate() {
        let is_lit = [hovered, arcade.focused].contains(&Some(index));
        let [picture, name, line] = parts(placed.rect);
        // Only what shows round the picture is filled.
        let color = if is_lit { theme::BUTTON } else { theme::CARD };
        pen.rect(placed.rect.split_y(3.0 * PADDING, 0.0).0, 10.0, color);
        pen.rect(placed.rect.split_y(picture.height() - PADDING, 0.0).1, 10.0, color);
        pen.fill(
            Rect::new(placed.rect.min.x, placed.rect.max.x, picture.min.y + PADDING, picture.max.y),
            color,
        );
        if is_lit {
            pen.outline(placed.rect, 10.0, 2.0, theme::ACCENT);
        }

        let saved = arcade.unfinished(listing.id).filter(|_| listing.kind != Kind::Page);
        let scene =
            saved.map_or_else(|| arcade.showcases[index].get_or_init(listing.showcase), |game| &game.scene);
        let viewport = pen.viewport_of(picture).whole_pixels();
        let mapping = match listing.kind {
            Kind::Page => page_mapping(DVec2::splat(400.0), viewport),
            _ => Mapping::new(Ortho::showing(WORLD), viewport),
        };
        scene.draw(
            &mut pen.within(mapping),
            View { world: mapping.ortho().to_rect(), pointer: None, blend: 0.0 },
        );

        let (name, number) = name.shrunk(2.0).split_x(name.width() - 20.0, 0.0);
        pen.label(name, listing.title, TextStyle::new(17.0, theme::TEXT).bold());
        pen.label(number, &(index + 1).to_string(), TextStyle::new(12.0, theme::MUTED).right());
        if arcade.unfinished(listing.id).is_none() {
            pen.label(line.shrunk(2.0), listing.tagline, TextStyle::new(13.0, theme::MUTED));
        }
    }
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
