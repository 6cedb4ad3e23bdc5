//! A step is a change to a game, in world coordinates. A save is a list of steps, one on each line.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use glam::DVec2;

use super::history::Direction;
use super::settings::Setting;
use super::text::{Problem, problem};
use super::{SceneDescriptor, script};

pub const MAX_WAIT_TICKS: u32 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Seed(u32),
    Set(Setting),
    Menu,
    Open(&'static SceneDescriptor),
    Restart,
    /// A restart with the next seed.
    New,
    Wait(u32),
    /// A click outside the scene's world does nothing.
    Click(DVec2),
    /// Undo or redo.
    Undo(Direction),
    Own(OwnStep),
}

/// Marks the enum of a scene's own steps. `Display` must print a step as its script line.
pub trait SceneStep: fmt::Display + Any + Send + Sync {}

/// A value of some scene's [`SceneStep`], and its line in a script.
#[derive(Clone, Debug)]
pub struct OwnStep {
    value: Arc<dyn Any + Send + Sync>,
    pub line: Arc<str>,
}

impl PartialEq for OwnStep {
    fn eq(&self, other: &Self) -> bool {
        self.line == other.line
    }
}

impl<S: SceneStep> From<S> for Step {
    fn from(step: S) -> Self {
        Self::Own(OwnStep { line: step.to_string().into(), value: Arc::new(step) })
    }
}

/// A step as seen by a scene whose own step type is `S`.
pub enum Action<'a, S> {
    Click(DVec2),
    /// A setting that takes effect in the middle of a game.
    Set(&'a Setting),
    Undo(Direction),
    Own(&'a S),
}

impl Step {
    /// Returns `None` for a step that the session handles itself, or that belongs to another scene.
    pub fn action<S: SceneStep>(&self) -> Option<Action<'_, S>> {
        match self {
            Self::Click(point) => Some(Action::Click(*point)),
            Self::Set(setting) => Some(Action::Set(setting)),
            Self::Undo(direction) => Some(Action::Undo(*direction)),
            Self::Own(step) => step.value.downcast_ref().map(Action::Own),
            Self::Seed(_) | Self::Menu | Self::Open(_) | Self::Restart | Self::New | Self::Wait(_) => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Seed(seed) => write!(out, "seed {seed}"),
            Self::Set(setting) => write!(out, "set {setting}"),
            Self::Menu => write!(out, "scene menu"),
            Self::Open(descriptor) => write!(out, "scene {}", descriptor.name),
            Self::Restart => write!(out, "do restart"),
            Self::New => write!(out, "do new"),
            Self::Wait(ticks) => write!(out, "wait {ticks}"),
            Self::Click(point) => write!(out, "click {}", script::spaced(&point.to_array())),
            Self::Undo(Direction::Back) => write!(out, "do undo"),
            Self::Undo(Direction::Forward) => write!(out, "do redo"),
            Self::Own(step) => out.write_str(&step.line),
        }
    }
}

/// How a scene's own steps are written in a script.
pub struct Syntax {
    /// The names that can follow `do`.
    pub actions: &'static [&'static str],
    /// The keywords that begin the scene's other script lines.
    pub verbs: &'static [&'static str],
    /// Parses `do` and an action, or a verb and the rest of its line.
    pub parse: fn(&str, &str) -> Result<Step, Problem>,
    /// Parses pasted text or a dropped file. It may run on another thread, so it can take very long text.
    pub read_text: Option<ReadText>,
}

type ReadText = fn(&str) -> Result<Vec<Step>, Problem>;

impl Syntax {
    pub const NONE: Self =
        Self { actions: &[], verbs: &[], parse: |word, _| Err(unknown(word)), read_text: None };
}

/// The error for a word that a scene's `parse` does not recognise.
pub fn unknown(word: &str) -> Problem {
    problem!("this scene has no step called {word}")
}

/// Formats steps as the lines of a script.
pub fn to_text(steps: &[Step]) -> String {
    steps.iter().map(|step| format!("{step}\n")).collect()
}
