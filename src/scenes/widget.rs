//! Buttons and fields, as data. `C` is the kind of command that they give: a scene's widgets make
//! requests of its game, and the shell's can do more.

use std::rc::Rc;

use super::Request;
use crate::renderer::Pen;
use crate::script::Key;
use crate::text::Problem;

#[derive(Clone)]
pub struct Widget<C> {
    pub id: Id,
    pub role: Role<C>,
    pub label: String,
    pub key: Option<Key>,
    pub look: Look,
    pub icon: Option<Icon>,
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
pub enum Role<C> {
    Button(C),
    /// A button that shows a scene, in the menu.
    Card(C),
    Field(Field),
}

/// A value that the player can type.
#[derive(Clone)]
pub struct Field {
    pub value: String,
    pub read: Rc<ReadField>,
}

type ReadField = dyn Fn(&str) -> Result<Request, Problem>;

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
}

impl<C> Widget<C> {
    pub fn new(id: impl Into<Id>, label: impl ToString, role: Role<C>) -> Self {
        Self {
            id: id.into(),
            role,
            label: label.to_string(),
            key: None,
            look: Look::Plain,
            icon: None,
            picture: None,
            is_enabled: true,
            stays_in_sight: false,
            is_announced: false,
            is_option: false,
        }
    }

    pub fn button(id: impl Into<Id>, label: impl ToString, command: C) -> Self {
        Self::new(id, label, Role::Button(command))
    }

    pub fn field(
        label: &'static str,
        value: impl ToString,
        read: impl Fn(&str) -> Result<Request, Problem> + 'static,
    ) -> Self {
        Self::new(label, label, Role::Field(Field { value: value.to_string(), read: Rc::new(read) }))
    }

    pub fn key(self, character: char) -> Self {
        self.named_key(Key::Char(character))
    }

    pub fn named_key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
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

    /// The same widget, with its command converted.
    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Widget<D> {
        let role = match self.role {
            Role::Button(command) => Role::Button(convert(command)),
            Role::Card(command) => Role::Card(convert(command)),
            Role::Field(field) => Role::Field(field),
        };
        Widget {
            id: self.id,
            role,
            label: self.label,
            key: self.key,
            look: self.look,
            icon: self.icon,
            picture: self.picture,
            is_enabled: self.is_enabled,
            stays_in_sight: self.stays_in_sight,
            is_announced: self.is_announced,
            is_option: self.is_option,
        }
    }
}
