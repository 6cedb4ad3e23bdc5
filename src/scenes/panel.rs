//! What a scene wants in its panel, as data. The arcade lays it out and draws it.

use std::rc::Rc;

use crate::draw::{Color, theme};
use crate::script::{Action, Key, SceneId, Step};
use crate::settings::Setting;
use crate::text::Problem;

#[derive(Default)]
pub struct Panel {
    /// What to do now.
    pub status: Status,
    /// Each figure's name and value.
    pub figures: Vec<(&'static str, String)>,
    /// How to play now, where that is not what the listing says.
    pub help: Option<&'static str>,
    /// A button that stands in place of the help.
    pub offer: Option<Button>,
    /// Buttons whose keys work even where they are not shown.
    pub shortcuts: Vec<Button>,
    /// Whether its detail or its moves matter more than the help, once the game is under way.
    pub wants_room: bool,
    pub moves: Option<MoveList>,
    pub rows: Vec<Vec<Button>>,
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
        [theme::ACCENT, theme::GOOD, theme::BAD][self as usize]
    }
}

/// The moves near the present one, each a button that goes to it.
pub struct MoveList {
    pub moves: Vec<Button>,
    /// How many of them have been played.
    pub played: usize,
    pub back: Button,
    pub forward: Button,
}

#[derive(Clone)]
pub struct Button {
    pub label: String,
    pub key: Option<Key>,
    pub command: Command,
    pub look: Look,
    pub is_enabled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The one that the player most likely wants.
    Main,
    /// Switched on, or the present one of a list.
    Lit,
    /// No more than its label, until the pointer is on it.
    Quiet,
    /// Drawn by the menu.
    Card,
}

#[derive(Clone)]
pub enum Command {
    Steps(Vec<Step>),
    /// A setting chosen in the panel. It is remembered, and restarts the game unless it acts at once.
    Choose(Setting),
    Edit(Field),
    Start(SceneId),
    Continue(SceneId),
    Pause,
    Speed,
    FullScreen,
}

/// A value that the player can type.
#[derive(Clone)]
pub struct Field {
    pub value: String,
    pub read: Rc<ReadField>,
}

type ReadField = dyn Fn(&str) -> Result<Command, Problem>;

impl Button {
    pub fn new(label: impl ToString, command: Command) -> Self {
        Self { label: label.to_string(), key: None, command, look: Look::Plain, is_enabled: true }
    }

    pub fn step(label: impl ToString, step: Step) -> Self {
        Self::new(label, Command::Steps(vec![step]))
    }

    pub fn action(label: &str, key: char, action: Action) -> Self {
        Self::step(label, Step::Do(action)).key(key)
    }

    /// Shows a setting as it is, and changes it to `next`.
    pub fn choice(label: String, key: char, setting: &str, next: impl ToString) -> Self {
        Self::new(label, Command::Choose(Setting::offered(setting, next))).key(key)
    }

    pub fn field(
        label: &str,
        value: impl ToString,
        read: impl Fn(&str) -> Result<Command, Problem> + 'static,
    ) -> Self {
        Self::new(label, Command::Edit(Field { value: value.to_string(), read: Rc::new(read) }))
    }

    pub fn undo_and_redo(can_undo: bool, can_redo: bool) -> Vec<Self> {
        vec![
            Self::action("Undo", 'u', Action::Undo).enabled(can_undo),
            Self::action("Redo", 'y', Action::Redo).enabled(can_redo),
        ]
    }

    pub fn key(self, character: char) -> Self {
        self.named_key(Key::Char(character))
    }

    pub fn named_key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// With this look if the condition holds.
    pub fn look(self, look: Look, condition: bool) -> Self {
        if condition { Self { look, ..self } } else { self }
    }
}
