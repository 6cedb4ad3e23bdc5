//! Questions for practice and homework. An id always gives the same question, and the answer is computed with
//! the mapping.

pub mod cases;
mod generator;
pub mod marking;
pub mod scene;
pub mod slips;
mod task;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashSet;
use std::fmt;

use serde::Serialize;

pub use self::generator::distinct_questions;
use self::marking::Marking;
pub use self::task::Task;
use super::exact::ExactMapping;
use super::solution::{Notation, Solution};
use crate::framework::rational::{Exact, Pair};
use crate::framework::text::{Named, Problem, problem, quoted, tidy};
use crate::mapping::WindowSize;

/// The kinds are ordered from easy to hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum QuestionKind {
    Forward,
    Inverse,
    Mouse,
    Matrix,
    Letterbox,
    Expand,
    Zoom,
    Clip,
}

impl Named for QuestionKind {
    const KIND: &str = "kind";
    const NAMES: &[(&str, Self)] = &[
        ("forward", Self::Forward),
        ("inverse", Self::Inverse),
        ("mouse", Self::Mouse),
        ("matrix", Self::Matrix),
        ("letterbox", Self::Letterbox),
        ("expand", Self::Expand),
        ("zoom", Self::Zoom),
        ("clip", Self::Clip),
    ];
}

impl QuestionKind {
    /// The default kinds for homework sheets and for Practice.
    pub fn usual() -> impl Iterator<Item = Self> {
        Self::all().filter(|&kind| kind != Self::Clip)
    }

    /// The names of the numbers in an answer, in order.
    pub fn unknowns(self) -> &'static [&'static str] {
        match self {
            Self::Forward => &["xs", "ys"],
            Self::Inverse | Self::Mouse => &["x", "y"],
            Self::Matrix => &["a", "b", "c", "d"],
            Self::Letterbox => &["u", "v", "w", "h"],
            Self::Expand | Self::Zoom => &["x_min", "x_max", "y_min", "y_max"],
            Self::Clip => &["x1", "y1", "x2", "y2"],
        }
    }
}

/// An id such as `forward-48213`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuestionId {
    pub kind: QuestionKind,
    pub number: u32,
}

impl QuestionId {
    /// Also accepts the form printed on a sheet, with the question's number in front and brackets around the id.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        let is_punctuation = |character: char| !character.is_alphanumeric();
        let id = text.trim_start_matches(|c: char| !c.is_alphabetic()).trim_end_matches(is_punctuation);
        let (name, digits) = id.split_at(id.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let name = name.trim_end_matches(is_punctuation);
        match digits.parse() {
            Ok(number) if !name.is_empty() => Ok(Self { kind: QuestionKind::from_name(name)?, number }),
            _ => Err(problem!("expected a question's id such as forward-48213, but found {}", quoted(text))),
        }
    }

    /// Finds every distinct id in a text, whether it is alone or among other words.
    pub fn all_in(text: &str) -> Vec<Self> {
        let text = tidy(text).to_ascii_lowercase();
        let (mut ids, mut seen) = (Vec::new(), HashSet::new());
        for kind in QuestionKind::all() {
            for (place, name) in text.match_indices(kind.name()) {
                let rest = &text[place + name.len()..];
                let from_digits = rest.trim_start_matches(['-', '_', ' ']);
                let digits = from_digits
                    .split(|character: char| !character.is_alphanumeric())
                    .next()
                    .unwrap_or_default();
                // "Zoom 2 times" has no id in it.
                let is_joined = rest.len() == from_digits.len() + 1 && !rest.starts_with(' ');
                let is_id = (is_joined || digits.len() >= 5) && !text[..place].ends_with(char::is_alphabetic);
                let id = digits.parse().ok().map(|number| Self { kind, number });
                ids.extend(id.filter(|id| is_id && seen.insert(*id)));
            }
        }
        ids
    }

    /// Reads the single id in a table cell.
    pub fn in_cell(text: &str) -> Result<Self, Problem> {
        Self::parse(text).or_else(|problem| match Self::all_in(text)[..] {
            [] => Err(problem),
            [id] => Ok(id),
            [first, second, ..] => {
                Err(problem!("the question could be {first} or {second}: give just one id"))
            }
        })
    }
}

impl fmt::Display for QuestionId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.kind.name(), self.number)
    }
}

/// Each kind shows the student only some of these numbers. The others are used to draw the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub kind: QuestionKind,
    pub ortho: [i32; 4],
    /// This is the whole window if the question gives no viewport.
    pub viewport: [i32; 4],
    pub window: [u32; 2],
    /// A world point, a window position or a mouse position, depending on the kind.
    pub point: [i32; 2],
    pub factor: i32,
    /// The second endpoint of a segment that starts at `point`.
    pub end: [i32; 2],
}

impl Question {
    /// The point, the factor and the endpoint start with default values.
    fn new(kind: QuestionKind, ortho: [i32; 4], viewport: [i32; 4], window: [u32; 2]) -> Self {
        Self { kind, ortho, viewport, window, point: [0, 0], factor: 1, end: [0, 0] }
    }

    pub fn mapping(&self) -> ExactMapping {
        ExactMapping { ortho: self.ortho.map(Exact::from), viewport: self.viewport.map(Exact::from) }
    }

    pub fn window_size(&self) -> WindowSize {
        WindowSize::new(self.window[0], self.window[1])
    }

    pub fn exact_point(&self) -> Pair {
        self.point.map(Exact::from)
    }

    pub fn task(&self) -> Task {
        Task {
            kind: self.kind,
            mapping: self.mapping(),
            window: self.window_size(),
            point: self.exact_point(),
            end: self.end.map(Exact::from),
            factor: self.factor.into(),
        }
    }

    pub fn answer(&self) -> Vec<Exact> {
        self.task().answer()
    }

    pub fn mark(&self, given: &[Exact]) -> Marking {
        self.task().mark(given)
    }

    pub fn solution(&self) -> Solution {
        self.task().solution()
    }
}

/// A question's JSON, with only the numbers that the student is given. The fields are a public interface.
#[derive(Serialize)]
pub struct Fields {
    id: String,
    kind: &'static str,
    text: String,
    ortho: [i32; 4],
    #[serde(skip_serializing_if = "Option::is_none")]
    viewport: Option<[i32; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    factor: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    segment: Option<[i32; 4]>,
}

impl Fields {
    pub fn new(id: QuestionId, question: &Question) -> Self {
        use QuestionKind::*;
        let kind = question.kind;
        Self {
            id: id.to_string(),
            kind: kind.name(),
            text: question.text(Notation::Paper),
            ortho: question.ortho,
            viewport: matches!(kind, Forward | Inverse | Mouse | Matrix).then_some(question.viewport),
            window: matches!(kind, Mouse | Letterbox | Expand).then_some(question.window),
            point: matches!(kind, Forward | Inverse | Mouse | Zoom).then_some(question.point),
            factor: (kind == Zoom).then_some(question.factor),
            segment: (kind == Clip).then_some([
                question.point[0],
                question.point[1],
                question.end[0],
                question.end[1],
            ]),
        }
    }
}
