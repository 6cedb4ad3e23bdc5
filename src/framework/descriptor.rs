//! A scene's entry in the menu, in scripts and in the settings.

use std::fmt;

use super::settings::{AnyTable, Settings};
use super::{Command, Records, Scene, Syntax, Widget};

/// All that the rest of the program knows of a scene before it is opened.
pub struct SceneDescriptor {
    /// For scripts, commands and the names of saves.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    pub how_to_play: &'static str,
    pub kind: SceneKind,
    pub settings: Option<&'static dyn AnyTable>,
    pub syntax: Syntax,
    /// For the list of keys: those that belong to no widget, such as the arrows.
    pub gestures: &'static [KeyLine],
    /// One line of its records, if there are any.
    pub records: fn(&Records) -> Option<String>,
    /// One near thing to play for, as a button that goes to it.
    pub goal: fn(&Records) -> Option<Widget>,
    /// A setting and its value, for a player in the window who has never chosen that.
    pub first_choice: Option<&'static str>,
    /// A new game from the settings and a seed.
    pub open: fn(&Settings, u32) -> Box<dyn Scene>,
    /// A typical moment, for the menu's card.
    pub showcase: fn() -> Box<dyn Scene>,
}

impl SceneDescriptor {
    /// For a goal that any new game may reach.
    pub fn new_game_for(&'static self, goal: String) -> Widget {
        Widget::goal(goal, Command::Start(self, Vec::new()))
    }
}

/// A key or two, and what that does.
pub type KeyLine = (&'static str, &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SceneKind {
    /// The player acts, and can undo.
    Game,
    /// It plays itself, and the player sets the pace.
    Show,
    /// No game: it is laid out with y down, to fill whatever room there is.
    Page,
}

impl PartialEq for SceneDescriptor {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for SceneDescriptor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}
