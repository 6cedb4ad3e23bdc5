//! A card in the menu: the room for its picture, its words, and the buttons that lie on it.

use glam::{DVec2, dvec2};

use crate::app::scenes::SCENES;
use crate::app::ui::layout::{Layout, Stack};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::{BETWEEN_PARTS, Command, Id, Look, Role, SceneDescriptor, SceneKind, Widget};

pub const GAP: f64 = 12.0;
/// The height of a game's words, and the most for those of a card to learn from.
pub const WORDS: f64 = 88.0;
pub const TALLEST_WORDS: f64 = 150.0;
const PADDING: f64 = 7.0;
const BUTTONS_WIDTH: f64 = 230.0;
const MIN_WORDS_WIDTH: f64 = 120.0;
/// The least width for a card's words to stand on one line.
const NARROW: f64 = 150.0;
/// The card that opens a game with the overlay.
pub const LESSON: Id = Id("lesson", 0);

pub struct CardParts {
    pub picture: Rect,
    pub name: Rect,
    /// For the tagline, or the buttons of an unfinished game.
    pub line: Rect,
    /// For the records and the goal, or on a card to learn from, for what it teaches.
    pub rest: Rect,
}

/// A game's words are under its picture. Those of a card to learn from are beside it.
pub fn parts(card: Rect, is_to_learn: bool) -> CardParts {
    let inside = card.shrunk(PADDING);
    let (room, words) = if is_to_learn {
        let (room, words) = inside.split_x(
            inside.height().min(0.42 * inside.width()).min(inside.width() - MIN_WORDS_WIDTH),
            2.0 * PADDING,
        );
        (room, Rect::around(words.center(), words.size().min(dvec2(words.width(), TALLEST_WORDS))))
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
        picture: if is_to_learn {
            Rect::around(room.center(), DVec2::splat(room.size().min_element()))
        } else {
            room
        },
        name,
        line,
        rest,
    }
}

/// Returns the buttons that lie on it.
pub fn place(
    layout: &mut Layout,
    now: &Snapshot,
    rect: Rect,
    descriptor: &'static SceneDescriptor,
) -> Vec<(Rect, Widget)> {
    let index = SCENES.iter().position(|&other| other == descriptor).unwrap_or_default();
    let start = Command::Start(descriptor, Vec::new());
    let resume = now.session.suspended().last_left(descriptor).map(|game| Command::Continue(game.serial));
    let mut card =
        Widget::new(descriptor.name, descriptor.title, Role::Card(resume.clone().unwrap_or(start.clone())));
    if let Some(digit) = char::from_digit(index as u32 + 1, 10) {
        card = card.key(digit, "Open a scene");
        layout.keyed.push(card.clone());
    }
    let records = (descriptor.records)(&now.session.book.records);
    let card = card.described(format!("{}. {}", descriptor.tagline, records.as_deref().unwrap_or_default()));
    let goal = (descriptor.goal)(&now.session.book.records).map(|goal| Widget {
        id: Id("goal", index),
        label: format!("Next: {}", goal.label),
        key: None,
        look: Look::Link,
        ..goal.described(descriptor.title)
    });
    // An unfinished game has its buttons in place of the tagline.
    let tagline = resume.is_none().then_some(descriptor.tagline);
    let teaches = (descriptor.kind == SceneKind::Page).then_some(descriptor.how_to_play);
    let goals_place = place_face(
        layout,
        now,
        rect,
        card,
        CardWords { tagline, records, teaches, has_goal: goal.is_some() },
    );
    let mut buttons = Vec::from_iter(goal.map(|goal| (goals_place, goal)));

    let Some(resume) = resume else { return buttons };
    let line = parts(rect, descriptor.kind == SceneKind::Page).line.left(BUTTONS_WIDTH);
    let (left, right) = line.split_x(0.6 * line.width(), 4.0);
    buttons.splice(
        ..0,
        [
            (
                left,
                Widget::button(Id("continue", index), "Continue", resume)
                    .look_if(Look::Main, true)
                    .described(descriptor.title),
            ),
            (right, Widget::button(Id("start", index), "New", start).described(descriptor.title)),
        ],
    );
    buttons
}

pub fn place_lesson(layout: &mut Layout, now: &Snapshot, rect: Rect) {
    let lesson =
        Widget::new(LESSON, "See it hold", Role::Card(Command::StartLesson)).key('o', "See the mapping hold");
    layout.keyed.push(lesson.clone());
    let teaches = "Resize the window over a real game. Then zoom, pan, and break it in four classic ways.";
    let words = CardWords {
        tagline: Some("The mapping, measured live"),
        records: None,
        teaches: Some(teaches),
        has_goal: false,
    };
    place_face(layout, now, rect, lesson, words);
}

struct CardWords {
    tagline: Option<&'static str>,
    records: Option<String>,
    /// For a card to learn from.
    teaches: Option<&'static str>,
    has_goal: bool,
}

/// A card with its name, its key and its words. Returns the place for its goal.
fn place_face(
    layout: &mut Layout,
    now: &Snapshot,
    rect: Rect,
    card: Widget,
    CardWords { tagline, records, teaches, has_goal }: CardWords,
) -> Rect {
    let (has_focus, is_hovered) =
        (now.focus.focused == Some(card.id), layout.mouse.is_some_and(|mouse| rect.contains(mouse)));
    let color = if now.sheet.is_none() && (has_focus || is_hovered) { theme::BUTTON } else { theme::CARD };
    layout.draw(move |pen, _| {
        pen.card(rect, 10.0, color);
        if has_focus {
            pen.outline(rect, 10.0, 2.0, theme::ACCENT);
        }
    });
    let parts = parts(rect, teaches.is_some());
    let (name, number) = parts.name.shrunk(2.0).split_x(parts.name.width() - 18.0, 0.0);
    // As small as the longest name must be, so that all are alike.
    let style = TextStyle::new(0.72 * parts.name.height(), theme::TEXT).bold();
    let style = SCENES.iter().fold(style, |style, descriptor| style.fitted(descriptor.title, name.width()));
    layout.label(name, card.label.clone(), style);
    layout.label(
        number,
        card.key.map(|key| key.cap()).unwrap_or_default(),
        TextStyle::new(12.0, theme::MUTED).right(),
    );
    layout.place(rect, card);

    let (line, rest) = (parts.line.shrunk(2.0), parts.rest.shrunk(2.0));
    let (tagline_style, quiet) =
        (TextStyle::new(13.5, theme::TEXT.faded(0.85)), TextStyle::new(12.5, theme::MUTED));
    if line.width() < NARROW {
        // There is room for two short things, each in up to two lines.
        let room = if tagline.is_some() { line.union(rest).top(62.0) } else { rest };
        let first = records
            .and_then(|records| records.split(BETWEEN_PARTS).next().map(str::to_owned))
            .or(tagline.map(str::to_owned));
        let fraction = match (has_goal, tagline) {
            (false, _) => 1.0,
            (true, Some(_)) => 0.5,
            (true, None) => return room,
        };
        let (upper, lower) = room.split_y(fraction * room.height(), 0.0);
        layout.paragraph(upper, first.unwrap_or_default(), quiet);
        return lower;
    }
    layout.label(line, tagline.unwrap_or_default(), tagline_style);
    let lesson_style = TextStyle::new(13.5, theme::MUTED);
    let mut lines = Stack(parts.rest);
    match (records, teaches) {
        (Some(records), _) if !has_goal || lines.0.height() >= 30.0 => {
            layout.label(lines.take_top(17.0, 0.0).indented(2.0), records, quiet)
        }
        (None, Some(text)) if lesson_style.paragraph_height(text, rest.width()) <= 1.1 * rest.height() => {
            layout.paragraph(rest, text, lesson_style)
        }
        _ => {}
    }
    lines.take_top(20.0, 0.0)
}
