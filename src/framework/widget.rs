//! Buttons and fields, as data.

use std::rc::Rc;

use super::draw::{Color, Pen};
use super::history::Direction;
use super::script::Key;
use super::settings::Setting;
use super::text::Problem;
use super::{Command, Gesture, Step};

#[derive(Clone)]
pub struct Widget {
    pub id: Id,
    pub role: Role,
    pub label: String,
    /// For a screen reader: what the eye takes from round it, such as its caption.
    pub description: String,
    pub key: Option<Key>,
    pub key_help: &'static str,
    pub look: Look,
    pub icon: Option<Icon>,
    /// Of a field whose number has a colour in the picture.
    pub tint: Option<Color>,
    /// Draws what lies behind its label, in a game's world.
    pub picture: Option<fn(&mut Pen)>,
    pub is_enabled: bool,
    /// Whether it shows while it is disabled, as that is only for a moment.
    pub stays_in_sight: bool,
    /// Whether the status line shows its label once it is pressed, as it has no button to change.
    pub is_announced: bool,
    /// Whether it is one of several, of which one is lit.
    pub is_option: bool,
}

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Redo,
    Restart,
    Overlay,
    Options,
    Menu,
    Back,
}

/// Tells a widget from all others for as long as it exists, whatever its label and its place.
/// The number is for those that come in rows, such as the moves of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub &'static str, pub usize);

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self(name, 0)
    }
}

#[derive(Clone)]
pub enum Role {
    Button(Command),
    /// A button that shows a scene, in the menu.
    Card(Command),
    Field(Field),
}

/// A value that the player can type.
#[derive(Clone)]
pub struct Field {
    pub value: String,
    pub read: Rc<ReadField>,
}

type ReadField = dyn Fn(&str) -> Result<Command, Problem>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The one that the player most likely wants.
    Main,
    /// Switched on, or the present one of a list.
    Lit,
    /// It looks lit, but can be pressed again.
    Current,
    /// No more than its label, until the pointer is on it.
    Quiet,
    /// The same, as a line of coloured text.
    Link,
}

impl Widget {
    pub fn new(id: impl Into<Id>, label: impl ToString, role: Role) -> Self {
        Self {
            id: id.into(),
            role,
            label: label.to_string(),
            description: String::new(),
            key: None,
            key_help: "",
            look: Look::Plain,
            icon: None,
            tint: None,
            picture: None,
            is_enabled: true,
            stays_in_sight: false,
            is_announced: false,
            is_option: false,
        }
    }

    pub fn button(id: impl Into<Id>, label: impl ToString, command: impl Into<Command>) -> Self {
        Self::new(id, label, Role::Button(command.into()))
    }

    /// A button that copies something to the clipboard. The scene gives the text for this name.
    pub fn copy(id: &'static str, label: &str, what: &'static str) -> Self {
        Self::button(id, label, Command::Gesture(Gesture::Copy(what)))
    }

    /// For a key that chooses a setting's next value. The label says what it then is.
    pub fn shortcut(label: impl ToString, next: Setting) -> Self {
        Self::button(next.key(), label, Command::Choose(next)).announced()
    }

    /// On a result card, for a goal that Space does not lead to.
    pub fn goal(label: impl ToString, command: Command) -> Self {
        Self::button("goal", label, command).key('g', "Go to the next goal")
    }

    /// Asks for a hint, and then plays it.
    pub fn hint(is_asked_for: bool, [ask, play]: [Step; 2]) -> Self {
        let (label, step) = if is_asked_for { ("Play hint", play) } else { ("Hint", ask) };
        let button = Self::button("hint", label, step);
        Self { stays_in_sight: true, ..button.key('h', "Show a hint, and then play it") }
    }

    /// A game's row of buttons.
    pub fn with_undo_and_redo(self) -> Vec<Self> {
        let undo = Self::button("undo", "Undo", Step::Undo(Direction::Back))
            .key('u', "Undo and redo")
            .icon(Icon::Undo);
        let redo = Self::button("redo", "Redo", Step::Undo(Direction::Forward))
            .key('y', undo.key_help)
            .icon(Icon::Redo);
        vec![undo, self, redo]
    }

    pub fn field(
        label: &'static str,
        value: impl ToString,
        read: impl Fn(&str) -> Result<Command, Problem> + 'static,
    ) -> Self {
        Self::new(label, label, Role::Field(Field { value: value.to_string(), read: Rc::new(read) }))
    }

    /// `help` is its line in the list of keys. Keys with the same help share a line, and one with none
    /// is left out.
    pub fn key(self, key: impl Into<Key>, help: &'static str) -> Self {
        Self { key: Some(key.into()), key_help: help, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn described(self, description: impl ToString) -> Self {
        Self { description: description.to_string(), ..self }
    }

    pub fn announced(self) -> Self {
        Self { is_announced: true, ..self }
    }

    pub fn enabled_if(self, condition: bool) -> Self {
        Self { is_enabled: self.is_enabled && condition, ..self }
    }

    pub fn look_if(self, look: Look, condition: bool) -> Self {
        if condition { Self { look, ..self } } else { self }
    }

    /// As one of several. Unless it is the chosen one, it keeps its look.
    pub fn chosen_if(self, is_chosen: bool) -> Self {
        Self { is_option: true, ..self.look_if(Look::Lit, is_chosen) }
    }
}
