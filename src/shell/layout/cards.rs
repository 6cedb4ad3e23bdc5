//! The menu's cards, one for each scene.

use glam::{DVec2, dvec2};

use super::Layout;
use crate::arcade::Arcade;
use crate::geometry::Rect;
use crate::scenes::{Id, LISTINGS, Look, Role, Widget};
use crate::shell::commands::Command;

const GAP: f64 = 14.0;
pub const PADDING: f64 = 7.0;
const CAPTION: f64 = 52.0;

/// A card's picture, its name, and the line under that.
pub fn parts(card: Rect) -> [Rect; 3] {
    let inside = card.shrunk(PADDING);
    let (top, caption) = inside.split_y(inside.height() - CAPTION, 3.0);
    let picture = Rect::around(top.center(), DVec2::splat(top.height()));
    let (name, line) = caption.split_y(25.0, 0.0);
    [picture, name, line]
}

pub fn place(layout: &mut Layout, arcade: &Arcade) {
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
    for (index, (rect, &listing)) in cards.zip(LISTINGS).enumerate() {
        let start = Command::Start(listing);
        let resume = arcade.shelf().newest(listing).map(|game| Command::Continue(game.serial));
        let mut card =
            Widget::new(listing.name, listing.title, Role::Card(resume.clone().unwrap_or(start.clone())));
        if let Some(digit) = char::from_digit(index as u32 + 1, 10) {
            card = card.key(digit);
            layout.keyed.push(card.clone());
        }
        layout.place(rect, card);
        if let Some(resume) = resume {
            let [_, _, line] = parts(rect);
            let (left, right) = line.split_x(0.6 * line.width(), 4.0);
            on_cards.push((
                left,
                Widget::button(Id("continue", index), "Continue", resume).look_if(Look::Main, true),
            ));
            on_cards.push((right, Widget::button(Id("start", index), "New", start)));
        }
    }
    for (rect, button) in on_cards {
        layout.place(rect, button);
    }
}
