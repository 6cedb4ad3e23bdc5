//! Keys, as scripts name them.

use std::fmt;

use glam::DVec2;

use crate::framework::text::{Named, Problem, capitalized};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Arrow {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The unit vector for this arrow, with y pointing up.
    pub fn direction(self) -> DVec2 {
        [DVec2::NEG_X, DVec2::X, DVec2::Y, DVec2::NEG_Y][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter, in lower case, or any other character that a key types.
    Char(char),
    /// A character pressed with Ctrl or Cmd.
    Ctrl(char),
    Arrow(Arrow),
    ShiftArrow(Arrow),
    CtrlArrow(Arrow),
    Enter,
    Escape,
    Tab,
    ShiftTab,
    Backspace,
    CtrlBackspace,
    Delete,
    Home,
    End,
    ShiftHome,
    ShiftEnd,
    PageUp,
    PageDown,
    F1,
    F3,
    F5,
    F11,
    F12,
}

impl Named for Key {
    const KIND: &str = "key";
    const NAMES: &[(&str, Self)] = &[
        ("space", Self::Char(' ')),
        ("enter", Self::Enter),
        ("esc", Self::Escape),
        ("tab", Self::Tab),
        ("shift+tab", Self::ShiftTab),
        ("backspace", Self::Backspace),
        ("ctrl+backspace", Self::CtrlBackspace),
        ("delete", Self::Delete),
        ("home", Self::Home),
        ("end", Self::End),
        ("shift+home", Self::ShiftHome),
        ("shift+end", Self::ShiftEnd),
        ("left", Self::Arrow(Arrow::Left)),
        ("right", Self::Arrow(Arrow::Right)),
        ("up", Self::Arrow(Arrow::Up)),
        ("down", Self::Arrow(Arrow::Down)),
        ("shift+left", Self::ShiftArrow(Arrow::Left)),
        ("shift+right", Self::ShiftArrow(Arrow::Right)),
        ("shift+up", Self::ShiftArrow(Arrow::Up)),
        ("shift+down", Self::ShiftArrow(Arrow::Down)),
        ("ctrl+left", Self::CtrlArrow(Arrow::Left)),
        ("ctrl+right", Self::CtrlArrow(Arrow::Right)),
        ("ctrl+up", Self::CtrlArrow(Arrow::Up)),
        ("ctrl+down", Self::CtrlArrow(Arrow::Down)),
        ("pageup", Self::PageUp),
        ("pagedown", Self::PageDown),
        ("f1", Self::F1),
        ("f3", Self::F3),
        ("f5", Self::F5),
        ("f11", Self::F11),
        ("f12", Self::F12),
    ];
    const ALIASES: &[(&str, Self)] = &[
        ("escape", Self::Escape),
        ("return", Self::Enter),
        ("shift+insert", Self::Ctrl('v')),
        ("plus", Self::Char('+')),
        ("minus", Self::Char('-')),
    ];
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        Self::Char(character)
    }
}

impl Key {
    /// Parses a single character, `ctrl+` and a character, or a key's name.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        if let Some(rest) = text.to_lowercase().strip_prefix("ctrl+")
            && let Ok(Self::Char(character)) = rest.parse().map(Self::Char).or_else(|_| Self::from_name(rest))
        {
            return Ok(Self::Ctrl(character));
        }
        text.parse().map(Self::typing).or_else(|_| Self::from_name(text))
    }

    pub fn typing(character: char) -> Self {
        Self::Char(character.to_ascii_lowercase())
    }

    /// The label that is printed on the key.
    pub fn cap(self) -> String {
        match self {
            Self::Ctrl(character) => format!("Ctrl+{}", character.to_ascii_uppercase()),
            Self::CtrlArrow(_) => "Ctrl+arrows".to_owned(),
            Self::PageUp => "PgUp".to_owned(),
            Self::PageDown => "PgDn".to_owned(),
            other => capitalized(&other.to_string()),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(character) if *character != ' ' => write!(out, "{character}"),
            Self::Ctrl(character) => write!(out, "ctrl+{character}"),
            named => out.write_str(named.name()),
        }
    }
}
