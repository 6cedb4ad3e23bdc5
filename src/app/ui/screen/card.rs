//! A card in the menu: its picture area, its text and its buttons.

use glam::{DVec2, dvec2};

use crate::app::scenes::SCENES;
use crate::app::ui::layout::{Layout, Stack};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::{Command, Id, Look, PART_SEPARATOR, Role, SceneDescriptor, SceneKind, Widget};

pub const GAP: f64 = 12.0;
/// The height of a game card's text, and the maximum height of a lesson card's text.
pub const TEXT_HEIGHT: f64 = 88.0;
pub const MAX_TEXT_HEIGHT: f64 = 150.0;
const PADDING: f64 = 7.0;
const BUTTONS_WIDTH: f64 = 230.0;
const MIN_TEXT_WIDTH: f64 = 120.0;
/// Below this width, a card's text wraps.
const NARROW: f64 = 150.0;
/// The card that opens a game with the overlay.
pub const LESSON: Id = Id("lesson", 0);

pub struct CardParts {
    pub picture: Rect,
    pub name: Rect,
    /// Holds the tagline, or the buttons of an unfinished game.
    pub line: Rect,
    /// Holds the records and the goal. On a lesson card, it holds the description.
    pub rest: Rect,
}

/// A game card has its text under the picture. A lesson card has its text beside the picture.
pub fn parts(card: Rect, is_lesson: bool) -> CardParts {
    let inside = card.shrunk(PADDING);
    let (area, text_area) = if is_lesson {
        let (area, text_area) = inside.split_x(
            inside.height().min(0.42 * inside.width()).min(inside.width() - MIN_TEXT_WIDTH),
            2.0 * PADDING,
        );
        (
            area,
            Rect::around(text_area.center(), text_area.size().min(dvec2(text_area.width(), MAX_TEXT_HEIGHT))),
        )
    } else {
        inside.split_y(inside.height() - TEXT_HEIGHT, 3.0)
    };
    let mut text_area = Stack(text_area);
    let name = text_area.take_top(if is_lesson { 32.0 } else { 25.0 }, 0.0);
    let line = text_area.take_top(24.0, 2.0);
    // A short card is also wide, so the remaining text goes beside the buttons.
    let rest = if is_lesson && text_area.0.height() < 18.0 {
        line.split_x(BUTTONS_WIDTH, GAP).1
    } else {
        text_area.0
    };
    CardParts {
        picture: if is_lesson {
            Rect::around(area.center(), DVec2::splat(area.size().min_element()))
        } else {
            area
        },
        name,
        line,
        rest,
    }
}

/// Places a scene's card, and returns the buttons that go on top of it.
pub fn place(
    layout: &mut Layout,
    snapshot: &Snapshot,
    rect: Rect,
    descriptor: &'static SceneDescriptor,
) -> Vec<(Rect, Widget)> {
    let index = SCENES.iter().position(|&other| other == descriptor).unwrap_or_default();
    let start = Command::Start(descriptor, Vec::new());
    let resume =
        snapshot.session.suspended().last_left(descriptor).map(|game| Command::Continue(game.serial));
    let mut card =
        Widget::new(descriptor.name, descriptor.title, Role::Card(resume.clone().unwrap_or(start.clone())));
    if let Some(digit) = char::from_digit(index as u32 + 1, 10) {
        card = card.key(digit, "Open a scene");
        layout.keyed.push(card.clone());
    }
    let records = (descriptor.records)(&snapshot.session.book.records);
    let card = card.described(format!("{}. {}", descriptor.tagline, records.as_deref().unwrap_or_default()));
    let goal = (descriptor.goal)(&snapshot.session.book.records).map(|goal| Widget {
        id: Id("goal", index),
        label: format!("Next: {}", goal.label),
        look: Look::Link,
        ..goal.described(descriptor.title)
    });
    // An unfinished game has its buttons in place of the tagline.
    let tagline = resume.is_none().then_some(descriptor.tagline);
    let teaches = (descriptor.kind == SceneKind::Page).then_some(descriptor.how_to_play);
    let goal_rect = place_body(
        layout,
        snapshot,
        rect,
        card,
        CardText { tagline, records, teaches, has_goal: goal.is_some() },
    );
    let mut buttons = Vec::from_iter(goal.map(|goal| (goal_rect, goal)));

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

pub fn place_lesson(layout: &mut Layout, snapshot: &Snapshot, rect: Rect) {
    let lesson = Widget::new(LESSON, "Equations", Role::Card(Command::StartLesson))
        .key('o', "Open a game with its equations");
    layout.keyed.push(lesson.clone());
    let teaches =
        "See a game's equations change as you resize the window. Then zoom, pan, and try four common bugs.";
    let text = CardText {
        tagline: Some("See the mapping in a game"),
        records: None,
        teaches: Some(teaches),
        has_goal: false,
    };
    place_body(layout, snapshot, rect, lesson, text);
}

struct CardText {
    tagline: Option<&'static str>,
    records: Option<String>,
    /// Only a lesson card has this description.
    teaches: Option<&'static str>,
    has_goal: bool,
}

/// Places a card with its name, its shortcut and its text. Returns the rectangle for its goal.
fn place_body(
    layout: &mut Layout,
    snapshot: &Snapshot,
    rect: Rect,
    card: Widget,
    CardText { tagline, records, teaches, has_goal }: CardText,
) -> Rect {
    let (has_focus, is_hovered) =
        (snapshot.focus.focused == Some(card.id), layout.mouse.is_some_and(|mouse| rect.contains(mouse)));
    let color =
        if snapshot.sheet.is_none() && (has_focus || is_hovered) { theme::BUTTON } else { theme::CARD };
    layout.draw(move |pen, _| {
        pen.card(rect, 10.0, color);
        if has_focus {
            pen.rounded_border(rect, 10.0, 2.0, theme::ACCENT);
        }
    });
    let parts = parts(rect, teaches.is_some());
    let (name, number) = parts.name.shrunk(2.0).split_x(parts.name.width() - 18.0, 0.0);
    // All cards use the font size at which the longest name fits.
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
        // There is space for two short texts, of up to two lines each.
        let area = if tagline.is_some() { line.union(rest).top(62.0) } else { rest };
        let first = records
            .and_then(|records| records.split(PART_SEPARATOR).next().map(str::to_owned))
            .or(tagline.map(str::to_owned));
        let fraction = match (has_goal, tagline) {
            (false, _) => 1.0,
            (true, Some(_)) => 0.5,
            (true, None) => return area,
        };
        let (upper, lower) = area.split_y(fraction * area.height(), 0.0);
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
