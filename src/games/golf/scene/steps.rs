//! The steps that are specific to golf, and their script syntax.

use std::fmt;

use glam::DVec2;

use crate::framework::script::spaced;
use crate::framework::step::unknown;
use crate::framework::text::{Problem, numbers};
use crate::framework::{SceneStep, Step, Syntax};

#[derive(Clone, Copy)]
pub enum GolfStep {
    /// A shot with this velocity, as a pull on the course gives it. The other games shoot with `Step::Click`.
    Shoot(DVec2),
    Hint,
    /// Only a button produces this step. The save stores the resulting shot instead.
    PlayHint,
    CancelHint,
    /// Shows all of a large hole.
    Overview,
    /// Starts the next hole or turn.
    Next,
}

/// The syntax of a game that is played only by clicking.
pub const CLICK_SYNTAX: Syntax = Syntax { actions: &["hint"], verbs: &[], parse, read_text: None };
pub const COURSE_SYNTAX: Syntax =
    Syntax { actions: &["hint", "next", "cancel", "survey"], verbs: &["shoot"], ..CLICK_SYNTAX };

fn parse(word: &str, text: &str) -> Result<Step, Problem> {
    Ok(Step::from(match (word, text) {
        ("shoot", _) => GolfStep::Shoot(numbers(text, "a velocity VX VY")?.into()),
        ("do", "hint") => GolfStep::Hint,
        ("do", "cancel") => GolfStep::CancelHint,
        ("do", "survey") => GolfStep::Overview,
        ("do", "next") => GolfStep::Next,
        _ => return Err(unknown(word)),
    }))
}

impl SceneStep for GolfStep {}

impl fmt::Display for GolfStep {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shoot(velocity) => write!(out, "shoot {}", spaced(&velocity.to_array())),
            Self::Hint => write!(out, "do hint"),
            Self::PlayHint => write!(out, "do play-hint"),
            Self::CancelHint => write!(out, "do cancel"),
            Self::Overview => write!(out, "do survey"),
            Self::Next => write!(out, "do next"),
        }
    }
}
