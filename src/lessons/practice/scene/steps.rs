//! Practice's own steps, and their lines in a script.

use std::fmt;

use crate::framework::step::unknown;
use crate::framework::text::Problem;
use crate::framework::{SceneStep, Step, Syntax};
use crate::lessons::practice::QuestionId;

pub enum PracticeStep {
    Ask(QuestionId),
    /// The answer as it was typed, since its meaning depends on the question.
    Answer(String),
    Next,
    /// Shows one more line of the worked solution.
    Hint,
    /// Opening the question in the lab, which shows the answer, counts as help.
    LookUp,
}

pub const SYNTAX: Syntax =
    Syntax { actions: &["next", "hint", "look-up"], verbs: &["question", "answer"], parse, read_text: None };

fn parse(word: &str, text: &str) -> Result<Step, Problem> {
    Ok(Step::from(match (word, text) {
        ("question", _) => PracticeStep::Ask(QuestionId::parse(text)?),
        ("answer", _) => PracticeStep::Answer(text.to_owned()),
        ("do", "next") => PracticeStep::Next,
        ("do", "hint") => PracticeStep::Hint,
        ("do", "look-up") => PracticeStep::LookUp,
        _ => return Err(unknown(word)),
    }))
}

impl SceneStep for PracticeStep {}

impl fmt::Display for PracticeStep {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ask(id) => write!(out, "question {id}"),
            Self::Answer(text) => write!(out, "answer {}", text.trim()),
            Self::Next => write!(out, "do next"),
            Self::Hint => write!(out, "do hint"),
            Self::LookUp => write!(out, "do look-up"),
        }
    }
}
