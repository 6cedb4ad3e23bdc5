//! Steps: every change to a game, in the world's terms. A save is a list of them.

use std::fmt;

use glam::DVec2;

use super::settings::Setting;
use super::text::{Problem, find_named, problem, quoted, whole_number};
use super::{SceneDescriptor, script};
use crate::app::scenes::{CATALOG, SCENES};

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
    Click(DVec2),
    Do(Action),
    /// A line that only its scene can read: a verb, and the text after it.
    Phrase(Verb, String),
}

/// What a button does, and `do NAME` in a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub &'static str);

pub const UNDO: Action = Action("undo");
pub const REDO: Action = Action("redo");
pub const CANCEL: Action = Action("cancel");
pub const HINT: Action = Action("hint");
/// No listing has this one, so it is for buttons alone.
pub const PLAY_HINT: Action = Action("play-hint");

/// The first word of a [`Step::Phrase`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verb(pub &'static str);

impl Verb {
    pub fn with(self, text: impl ToString) -> Step {
        Step::Phrase(self, text.to_string().trim().to_owned())
    }
}

/// The words that a step can begin with, beside the scenes' own verbs.
pub const WORDS: [&str; 6] = ["seed", "set", "scene", "wait", "click", "do"];

pub fn verb_words() -> Vec<&'static str> {
    verbs().map(|verb| verb.0).collect()
}

fn verbs() -> impl Iterator<Item = Verb> {
    SCENES.iter().flat_map(|descriptor| descriptor.verbs).copied()
}

/// What can follow `scene`, and the step that each stands for.
pub fn scenes() -> impl Iterator<Item = (&'static str, Step)> {
    let games = SCENES.iter().map(|&descriptor| (descriptor.name, Step::Open(descriptor)));
    [("menu", Step::Menu)].into_iter().chain(games)
}

/// What can follow `do`, and the step that each stands for.
pub fn actions() -> impl Iterator<Item = (&'static str, Step)> {
    let mut actions = vec![UNDO, REDO];
    for &action in SCENES.iter().flat_map(|descriptor| descriptor.actions) {
        if !actions.contains(&action) {
            actions.push(action);
        }
    }
    let of_games = actions.into_iter().map(|action| (action.0, Step::Do(action)));
    [("restart", Step::Restart), ("new", Step::New)].into_iter().chain(of_games)
}

impl Step {
    /// Reads one of [`WORDS`] or a verb, and the rest of its line.
    pub fn parse(word: &str, rest: &str) -> Result<Self, Problem> {
        Ok(match word {
            "seed" => Self::Seed(script::seed(rest)?),
            "set" => Self::Set(CATALOG.parse_pair(rest)?),
            "scene" => find_named("scene", rest, scenes())?,
            "wait" => Self::Wait(whole_number(rest, "the ticks to wait", 0..=MAX_WAIT_TICKS)?),
            "click" => Self::Click(script::point(rest)?),
            "do" => find_named("action", rest, actions())?,
            _ => find_named("step", word, verbs().map(|verb| (verb.0, verb)))?.with(rest),
        })
    }

    /// The step that is written as just this line, if there is one.
    pub fn from_own_line(line: &str) -> Option<Self> {
        let (word, rest) = script::without_comment(line).split_once(' ')?;
        let is_one_line = line.len() <= script::MAX_SCENE_LINE_BYTES && !line.contains(['\n', '\r', '\0']);
        Self::parse(word, rest).ok().filter(|step| is_one_line && step.to_string() == line)
    }

    /// Whatever is written to a save must read back as it was. Only a phrase holds free text.
    pub fn check_can_be_saved(&self) -> Result<(), Problem> {
        if matches!(self, Self::Phrase(..)) && Self::from_own_line(&self.to_string()).is_none() {
            return Err(problem!(
                "{} could not be saved: keep it short, on one line and with no #",
                self.quoted()
            ));
        }
        Ok(())
    }

    /// For a message.
    pub fn quoted(&self) -> String {
        quoted(&self.to_string())
    }

    /// Whether it is only for scenes other than this one.
    pub fn is_foreign_to(&self, descriptor: &SceneDescriptor) -> bool {
        let is_listed_in = |descriptor: &SceneDescriptor| match self {
            Self::Do(action) => descriptor.actions.contains(action),
            Self::Phrase(verb, _) => descriptor.verbs.contains(verb),
            _ => false,
        };
        !is_listed_in(descriptor) && SCENES.iter().any(|other| is_listed_in(other))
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
            Self::Do(action) => write!(out, "do {}", action.0),
            Self::Phrase(verb, text) => write!(out, "{} {text}", verb.0),
        }
    }
}

/// Steps as the lines of a script.
pub fn to_text(steps: &[Step]) -> String {
    steps.iter().map(|step| format!("{step}\n")).collect()
}
