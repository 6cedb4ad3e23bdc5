//! What a scene wants in its panel, as data. The shell lays it out and draws it.

use super::step::{HINT, PLAY_HINT, REDO, UNDO};
use super::{Action, Id, Step, Widget};
use crate::draw::{Color, theme};
use crate::settings::Setting;

/// Its controls are also the scene's table of keys: each key works whether or not its button shows.
#[derive(Default)]
pub struct Panel {
    /// What to do now.
    pub status: Status,
    /// Each figure's name and value.
    pub figures: Vec<(&'static str, String)>,
    /// How to play now, where that is not what the listing says.
    pub help: Option<&'static str>,
    /// Whether its detail or its moves matter more than the help, once the game is under way.
    pub wants_room: bool,
    pub moves: Option<MoveList<Request>>,
    pub rows: Vec<Vec<Control>>,
    /// Controls that have a key and no button.
    pub unseen: Vec<Control>,
}

#[derive(Clone, Default)]
pub struct Status {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn says(self, text: impl ToString) -> Status {
        Status { text: text.to_string(), tone: self }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Plain => theme::ACCENT,
            Self::Good => theme::GOOD,
            Self::Bad => theme::BAD,
        }
    }
}

/// The moves near the present one, each a button that goes to it.
pub struct MoveList<C> {
    pub moves: Vec<Widget<C>>,
    /// How many of them have been played.
    pub played: usize,
    pub back: Widget<C>,
    pub forward: Widget<C>,
}

#[derive(Clone)]
pub enum Request {
    /// Its button is disabled unless the game allows the first of them.
    Steps(Vec<Step>),
    /// A setting chosen in the panel. It is remembered, and restarts the game unless it acts at once.
    Choose(Setting),
}

pub type Control = Widget<Request>;

impl Control {
    pub fn step(id: impl Into<Id>, label: impl ToString, step: Step) -> Self {
        Self::button(id, label, Request::Steps(vec![step]))
    }

    pub fn action(label: &str, action: Action) -> Self {
        Self::step(action.name, label, Step::Do(action))
    }

    /// Its label shows a setting as it is, and pressing it chooses the next value.
    pub fn choice(label: String, next: Setting) -> Self {
        Self::button(next.key(), label, Request::Choose(next))
    }

    /// Asks for a hint, and then plays it.
    pub fn hint(is_asked_for: bool) -> Self {
        let (label, action) = if is_asked_for { ("Play hint", PLAY_HINT) } else { ("Hint", HINT) };
        Self::step(HINT.name, label, Step::Do(action)).key('h')
    }

    pub fn undo_and_redo() -> Vec<Self> {
        vec![Self::action("Undo", UNDO).key('u'), Self::action("Redo", REDO).key('y')]
    }
}
