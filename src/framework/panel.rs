//! Describes what a scene shows in its panel and over its picture. The UI adds the parts that all scenes share,
//! then does the layout and the drawing.

use std::rc::Rc;

use super::draw::Pen;
use super::geometry::Rect;
use super::settings::Setting;
use super::{Command, Id, Records, ResultCard, ScoreTable, Scoreboard, Status, Widget};

/// A scene's controls. The widgets also define its key bindings, which work even when their buttons are hidden.
#[derive(Default)]
pub struct Panel {
    /// Tells the player what to do now.
    pub status: Status,
    pub parts: Vec<Part>,
}

pub enum Part {
    /// A row of at most three buttons. Rows stack at the bottom of the panel.
    Row(Vec<Widget>),
    /// A key with no button.
    Shortcut(Widget),
    Scoreboard(Scoreboard),
    Scores(ScoreTable),
    Moves(MoveList),
    Checklist(Vec<ChecklistItem>),
    /// The last row, which the UI adds.
    Tools(Vec<Widget>),

    /// Marks that no move has been made yet, so the panel shows how to play and the set-up choices.
    Beginning,
    /// Instructions for the current state, which replace the descriptor's `how_to_play`.
    Help(&'static str),
    /// The label of the button that starts a game which plays itself.
    StartLabel(&'static str),
    /// What one game is called, such as "round", so that the Restart button can say what it restarts.
    Noun(&'static str),
    /// A choice in the set-up. It is also on the Options sheet, at any time.
    Setup(Choice),
    /// A choice that is only on the Options sheet.
    Option(Choice),
    /// Builds the galleries that the player can choose from. It is called only while their sheet is open.
    Galleries(fn(&Records) -> Vec<Gallery>),

    /// One line along the top of the picture.
    Heading(Status),
    Result(ResultCard),
    /// The button that shows the map of a large world.
    Map(Widget),
    /// A row of widgets placed on a page, in page coordinates.
    OnPage(Rect, Vec<Widget>),
    /// The field that opens when the player types an unbound letter or digit. Only Enter submits it.
    MainField(Id),
}

/// Iterates over the parts of one kind: `parts!(&panel.parts, Part::Row(row) => row)`.
macro_rules! parts {
    ($parts:expr, $kind:pat => $value:expr) => {
        IntoIterator::into_iter($parts).filter_map(|part| if let $kind = part { Some($value) } else { None })
    };
}
pub(crate) use parts;

impl Panel {
    pub fn new(status: Status) -> Self {
        Self { status, parts: Vec::new() }
    }

    /// Adds parts. They may be an array, an iterator or an `Option`.
    pub fn with(mut self, parts: impl IntoIterator<Item = Part>) -> Self {
        self.parts.extend(parts);
        self
    }

    pub fn is_beginning(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Beginning))
    }

    pub fn help(&self) -> Option<&'static str> {
        parts!(&self.parts, Part::Help(help) => *help).next()
    }

    pub fn result(&self) -> Option<&ResultCard> {
        parts!(&self.parts, Part::Result(card) => card).next()
    }

    pub fn main_field(&self) -> Option<Id> {
        parts!(&self.parts, Part::MainField(id) => *id).next()
    }

    /// All widgets, in priority order. If two have the same key, the first enabled one gets it.
    pub fn widgets(&mut self) -> impl Iterator<Item = &mut Widget> {
        let mut groups: Vec<(u8, Vec<&mut Widget>)> = Vec::new();
        for part in &mut self.parts {
            groups.push(match part {
                Part::Shortcut(widget) => (0, vec![widget]),
                Part::Row(row) => (1, Vec::from_iter(row)),
                Part::OnPage(_, row) => (2, Vec::from_iter(row)),
                Part::Tools(row) => (3, Vec::from_iter(row)),
                Part::Setup(choice) | Part::Option(choice) => (4, Vec::from_iter(&mut choice.widgets)),
                Part::Moves(list) => {
                    (5, list.moves.iter_mut().chain([&mut list.back, &mut list.forward]).collect())
                }
                Part::Checklist(items) => (5, items.iter_mut().map(|item| &mut item.button).collect()),
                Part::Result(card) => (6, card.goal.iter_mut().chain([&mut card.action]).collect()),
                Part::Map(button) => (7, vec![button]),
                _ => continue,
            });
        }
        groups.sort_by_key(|(priority, _)| *priority);
        groups.into_iter().flat_map(|(_, widgets)| widgets)
    }
}

/// A task to complete, with the button that opens it.
pub struct ChecklistItem {
    pub button: Widget,
    /// How many of its steps are done, and how many it has.
    pub progress: (u32, u32),
}

/// A collection of things to play, such as the holes of a course.
pub struct Gallery {
    pub title: String,
    pub note: String,
    /// The button that plays all the items.
    pub main: Widget,
    pub items: Vec<GalleryItem>,
}

pub struct GalleryItem {
    pub card: Widget,
    /// The world rectangle that the thumbnail shows.
    pub world: Rect,
    pub draw: Rc<dyn Fn(&mut Pen)>,
    pub stars: u32,
    pub note: String,
}

/// A row of values, like radio buttons: one click selects one.
#[derive(Clone)]
pub struct Choice {
    pub title: &'static str,
    /// A short description of the selected value.
    pub note: String,
    pub widgets: Vec<Widget>,
}

impl Choice {
    /// Each value is a label, a command, and whether it is selected.
    pub fn new(
        title: &'static str,
        note: &str,
        values: impl IntoIterator<Item = (String, Command, bool)>,
    ) -> Self {
        let buttons = values.into_iter().enumerate().map(|(index, (label, command, is_chosen))| {
            Widget::button(Id(title, index), label, command).chosen_if(is_chosen)
        });
        Self::of(title, note, buttons.collect())
    }

    /// Creates a choice from any widgets, such as text fields.
    pub fn of(title: &'static str, note: &str, widgets: Vec<Widget>) -> Self {
        Self { title, note: note.to_owned(), widgets }
    }

    pub fn on_or_off(title: &'static str, note: &str, is_on: bool, set: impl Fn(bool) -> Setting) -> Self {
        let value = |(label, on): (&str, bool)| (label.to_owned(), Command::Choose(set(on)), on == is_on);
        Self::new(title, note, [("On", true), ("Off", false)].map(value))
    }
}

/// The moves around the current one. Each is a button that jumps to that move.
pub struct MoveList {
    pub moves: Vec<Widget>,
    /// How many of them have been played.
    pub played: usize,
    pub back: Widget,
    pub forward: Widget,
}
