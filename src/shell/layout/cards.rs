//! The menu: a row of cards to play, and a row to learn from.

use glam::{DVec2, dvec2};

use super::{Caption, Layout, Stack};
use crate::arcade::Arcade;
use crate::geometry::Rect;
use crate::scenes::{Id, Kind, LESSON_GAME, LISTINGS, Listing, Look, Role, Widget};
use crate::shell::commands::Command;
use crate::shell::controls::options_button;

const GAP: f64 = 12.0;
const PADDING: f64 = 7.0;
/// The heights of a card's words, and of a row's name.
const WORDS: f64 = 72.0;
const ROW_NAME: f64 = 28.0;
const BUTTONS_WIDTH: f64 = 230.0;
const LEAST_WORDS_WIDTH: f64 = 120.0;
const LEAST_LEARN_HEIGHT: f64 = 120.0;

/// The card that opens a game with the overlay.
pub const LESSON: Id = Id("lesson", 0);

pub struct CardParts {
    pub picture: Rect,
    pub name: Rect,
    /// For the tagline, or the buttons of an unfinished game.
    pub line: Rect,
    /// For the records, or on a card to learn from, for what it teaches.
    pub rest: Rect,
}

/// A game's words are under its picture. Those of a card to learn from are beside it.
pub fn parts(card: Rect, is_to_learn: bool) -> CardParts {
    let inside = card.shrunk(PADDING);
    let (room, words) = if is_to_learn {
        let (room, words) = inside.split_x(
            inside.height().min(0.42 * inside.width()).min(inside.width() - LEAST_WORDS_WIDTH),
            2.0 * PADDING,
        );
        (room, Rect::around(words.center(), words.size().min(dvec2(words.width(), 150.0))))
    } else {
        inside.split_y(inside.height() - WORDS, 3.0)
    };
    let mut words = Stack(words);
    let name = words.take_top(if is_to_learn { 32.0 } else { 25.0 }, 0.0);
    let line = words.take_top(24.0, 2.0);
    // A low card is a wide one.
    let rest =
        if is_to_learn && words.0.height() < 18.0 { line.split_x(BUTTONS_WIDTH, GAP).1 } else { words.0 };
    CardParts {
        picture: Rect::around(room.center(), DVec2::splat(room.size().min_element())),
        name,
        line,
        rest,
    }
}

pub fn place(layout: &mut Layout, arcade: &Arcade) {
    let (to_learn, to_play): (Vec<&Listing>, Vec<_>) =
        LISTINGS.iter().partition(|listing| listing.kind == Kind::Page);
    let screen = layout.screen.ortho().to_rect();
    let page = screen.shrunk((0.025 * screen.size().min_element()).min(22.0));
    let heading = (0.1 * page.height()).clamp(52.0, 84.0);
    let height = page.height() - heading - 2.0 * (ROW_NAME + GAP);

    // The games take as many rows as makes them largest.
    let rows = |columns: usize| to_play.len().div_ceil(columns) as f64;
    let side = |columns: usize| {
        let widest = (page.width() + GAP) / columns as f64 - GAP;
        widest
            .min((height - LEAST_LEARN_HEIGHT.max(0.24 * height) + GAP) / rows(columns) - GAP - WORDS)
            .max(0.0)
    };
    let columns = (2..=to_play.len()).max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(1);
    let width = page.width().min(1.25 * (side(columns) + GAP) * columns as f64).max(page.width().min(560.0));
    let play_height = (side(columns) + WORDS + GAP) * rows(columns) - GAP;
    let is_stacked = width < 700.0 && height - play_height > 2.0 * LEAST_LEARN_HEIGHT;
    let learn_height = (height - play_height).min(if is_stacked { 380.0 } else { 0.21 * width }.max(150.0));
    let used = page.height() - (height - play_height - learn_height);
    let mut stack = Stack(Rect::around(page.center(), dvec2(width, used)));

    let (title, corner) = stack.take_top(heading, GAP).split_x(width - 118.0, 10.0);
    layout.places.title = title;
    let mut on_cards = Vec::new();
    name_row(layout, &mut stack, "Play");
    let cells = stack
        .take_top(play_height, GAP)
        .rows(rows(columns) as usize, GAP)
        .flat_map(|row| row.columns(columns, GAP));
    for (rect, listing) in cells.zip(to_play) {
        on_cards.extend(place_card(layout, arcade, rect, listing));
    }

    name_row(layout, &mut stack, "Learn");
    let count = to_learn.len() + 1;
    let cells: Vec<Rect> =
        if is_stacked { stack.0.rows(count, GAP).collect() } else { stack.0.columns(count, GAP).collect() };
    for (&rect, listing) in cells.iter().zip(to_learn) {
        on_cards.extend(place_card(layout, arcade, rect, listing));
    }
    let lesson =
        Widget::new(LESSON, "See it hold", Role::Card(Command::StartWithOverlay(LESSON_GAME))).key('o');
    layout.keyed.extend([lesson.clone(), options_button()]);
    layout.place(cells[count - 1], lesson);

    for (rect, button) in on_cards {
        layout.place(rect, button);
    }
    layout.place(Rect::around(corner.center(), corner.size().with_y(34.0)), options_button());
}

fn name_row(layout: &mut Layout, stack: &mut Stack, title: &'static str) {
    let rect = stack.take_top(ROW_NAME - 4.0, 4.0);
    layout.captions.push(Caption { rect, title, note: String::new() });
}

/// Returns the buttons that lie on it.
fn place_card(
    layout: &mut Layout,
    arcade: &Arcade,
    rect: Rect,
    listing: &'static Listing,
) -> Vec<(Rect, Widget<Command>)> {
    let index = LISTINGS.iter().position(|&other| other == listing).unwrap_or_default();
    let start = Command::Start(listing);
    let resume = arcade.shelf().newest(listing).map(|game| Command::Continue(game.serial));
    let mut card =
        Widget::new(listing.name, listing.title, Role::Card(resume.clone().unwrap_or(start.clone())));
    if let Some(digit) = char::from_digit(index as u32 + 1, 10) {
        card = card.key(digit);
        layout.keyed.push(card.clone());
    }
    layout.place(rect, card);

    let Some(resume) = resume else { return Vec::new() };
    let line = parts(rect, listing.kind == Kind::Page).line.split_x(BUTTONS_WIDTH, 0.0).0;
    let (left, right) = line.split_x(0.6 * line.width(), 4.0);
    vec![
        (left, Widget::button(Id("continue", index), "Continue", resume).look_if(Look::Main, true)),
        (right, Widget::button(Id("start", index), "New", start)),
    ]
}
