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
    /// Context for a screen reader that a sighted user gets from nearby, such as a caption.
    pub description: String,
    pub key: Option<Key>,
    pub key_help: &'static str,
    pub look: Look,
    pub icon: Option<Icon>,
    /// The colour that this field's number has in the picture.
    pub tint: Option<Color>,
    /// Draws the background behind the label, in a game's world coordinates.
    pub picture: Option<fn(&mut Pen)>,
    pub is_enabled: bool,
    /// Whether the widget stays visible while disabled, because it is only disabled briefly.
    pub is_shown_when_disabled: bool,
    /// Whether the status line shows the label after a press. A shortcut has no button to show the change.
    pub is_announced: bool,
    /// Whether the widget is one of a group in which one is selected, like a radio button.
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

/// Identifies a widget for as long as it exists, even if its label or position changes. The number is an index
/// for widgets in a list, such as the moves of a game.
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
    /// The button that the player most likely wants.
    Main,
    /// Highlighted, because it is switched on or is the selected item of a list.
    Lit,
    /// Highlighted like `Lit`, but it can be pressed again.
    Current,
    /// Only the label is drawn, until the pointer is over it.
    Quiet,
    /// Like `Quiet`, but drawn as a line of coloured text.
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
            is_shown_when_disabled: false,
            is_announced: false,
            is_option: false,
        }
    }

    pub fn button(id: impl Into<Id>, label: impl ToString, command: impl Into<Command>) -> Self {
        Self::new(id, label, Role::Button(command.into()))
    }

    /// A button that copies text to the clipboard. The scene supplies the text that `what` names.
    pub fn copy(id: &'static str, label: &str, what: &'static str) -> Self {
        Self::button(id, label, Command::Gesture(Gesture::Copy(what)))
    }

    /// A shortcut that selects a setting's next value. The label describes the new value.
    pub fn shortcut(label: impl ToString, next: Setting) -> Self {
        Self::button(next.key(), label, Command::Choose(next)).announced()
    }

    /// A button that leads to the player's next goal.
    pub fn goal(label: impl ToString, command: Command) -> Self {
        Self::button("goal", label, command)
    }

    /// A button that first requests a hint, and then plays it.
    pub fn hint(is_asked_for: bool, [ask, play]: [Step; 2]) -> Self {
        let (label, step) = if is_asked_for { ("Play hint", play) } else { ("Hint", ask) };
        let button = Self::button("hint", label, step);
        Self { is_shown_when_disabled: true, ..button.key('h', "Show a hint, then play it") }
    }

    /// Makes a row with this button between Undo and Redo.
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

    /// Binds a key. `help` is its entry in the key list. Keys with the same help share an entry, and a key with
    /// empty help is not listed.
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

    /// Marks the widget as one option of a group, and highlights it if it is selected.
    pub fn chosen_if(self, is_chosen: bool) -> Self {
        Self { is_option: true, ..self.look_if(Look::Lit, is_chosen) }
    }
}
