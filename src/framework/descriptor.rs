//! A scene's entry in the menu, in scripts and in the settings.

use std::fmt;

use super::settings::{AnyTable, Settings};
use super::{Command, Records, Scene, Syntax, Widget};

/// Everything that the rest of the program knows about a scene before opening it.
pub struct SceneDescriptor {
    /// The name used in scripts, on the command line and in the names of saves.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    pub how_to_play: &'static str,
    pub kind: SceneKind,
    pub settings: Option<&'static dyn AnyTable>,
    pub syntax: Syntax,
    /// Entries in the key list for keys that have no widget, such as the arrows.
    pub gestures: &'static [KeyLine],
    /// Summarises the scene's records in one line, if there are any.
    pub records: fn(&Records) -> Option<String>,
    /// Suggests the player's next goal, as a button that leads to it.
    pub goal: fn(&Records) -> Option<Widget>,
    /// Creates a new game from the settings and a seed.
    pub open: fn(&Settings, u32) -> Box<dyn Scene>,
    /// Creates a typical game state, to draw on the scene's menu card.
    pub showcase: fn() -> Box<dyn Scene>,
}

impl SceneDescriptor {
    /// Makes a goal button that starts a new game. Use it for a goal that any game can reach.
    pub fn new_game_for(&'static self, goal: String) -> Widget {
        Widget::goal(goal, Command::Start(self, Vec::new()))
    }
}

/// An entry in the key list: one or two keys, and what they do.
pub type KeyLine = (&'static str, &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SceneKind {
    /// The player acts, and can undo.
    Game,
    /// The game plays itself, and the player sets the speed.
    Show,
    /// A page, not a game. It is laid out with y down and fills the available area.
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
