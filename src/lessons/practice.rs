//! Questions for practice and homework. An id gives the same question for good, and the mapping
//! gives its answer.

pub mod cases;
mod generator;
pub mod marking;
pub mod slips;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;

use serde::Serialize;

pub use self::generator::different_questions;
use super::exercise::{Exercise, Method};
use super::fitting::{fit_working, zoom_working};
use super::working::{Notation, Working};
use crate::mapping::exact::{Exact, ExactMapping, Pair};
use crate::mapping::{Fit, WindowSize};
use crate::text::{Named, Problem, problem, quoted, tidy};

/// From easy to hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum QuestionKind {
    Forward,
    Inverse,
    Mouse,
    Matrix,
    Letterbox,
    Expand,
    Zoom,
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
    ];
}

impl QuestionKind {
    /// The numbers of an answer, in their order.
    pub fn unknowns(self) -> &'static [&'static str] {
        match self {
            Self::Forward => &["xs", "ys"],
            Self::Inverse | Self::Mouse => &["x", "y"],
            Self::Matrix => &["a", "b", "c", "d"],
            Self::Letterbox => &["u", "v", "w", "h"],
            Self::Expand | Self::Zoom => &["x_min", "x_max", "y_min", "y_max"],
        }
    }
}

/// Such as `forward-48213`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuestionId {
    pub kind: QuestionKind,
    pub number: u32,
}

impl QuestionId {
    /// It may stand as on a sheet, after its number there and in brackets.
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

    /// Each different id in a text, which may be one alone or have them among its words.
    pub fn all_in(text: &str) -> Vec<Self> {
        let text = tidy(text).to_ascii_lowercase();
        let mut ids = Vec::new();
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
                ids.extend(id.filter(|id| is_id && !ids.contains(id)));
            }
        }
        ids
    }

    /// The one that a cell of a table names.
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

/// Each kind gives only some of these numbers. The others serve to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub kind: QuestionKind,
    pub ortho: [i32; 4],
    /// All of the window, where it is not given.
    pub viewport: [i32; 4],
    pub window: [u32; 2],
    /// In the world, in the window or from the mouse, as the kind has it.
    pub point: [i32; 2],
    pub factor: i32,
}

impl Question {
    pub fn mapping(&self) -> ExactMapping {
        ExactMapping { ortho: self.ortho.map(Exact::from), viewport: self.viewport.map(Exact::from) }
    }

    pub fn window_size(&self) -> WindowSize {
        WindowSize::new(self.window[0], self.window[1])
    }

    pub fn exact_point(&self) -> Pair {
        self.point.map(Exact::from)
    }

    fn exercise(&self, mapping: ExactMapping) -> Exercise {
        Exercise {
            mapping,
            window: Some(self.window_size()),
            is_inverse: matches!(self.kind, QuestionKind::Inverse | QuestionKind::Mouse),
            is_from_top: self.kind == QuestionKind::Mouse,
            is_in_pixels: false,
        }
    }

    pub fn answer(&self) -> Vec<Exact> {
        self.answer_with(self.mapping())
    }

    /// Most slips are the right method with a wrong rectangle.
    fn answer_with(&self, mapping: ExactMapping) -> Vec<Exact> {
        let point = self.exact_point();
        match self.kind {
            QuestionKind::Forward | QuestionKind::Inverse | QuestionKind::Mouse => {
                self.exercise(mapping).answer(point).expect(HAS_AREA).into()
            }
            QuestionKind::Matrix => self.exercise(mapping).matrix().expect(HAS_AREA).into(),
            QuestionKind::Letterbox => mapping.fitted_exactly(Fit::Letterbox).viewport.into(),
            QuestionKind::Expand => mapping.fitted_exactly(Fit::Expand).ortho.into(),
            QuestionKind::Zoom => mapping.zoomed(self.factor.into(), point).ortho.into(),
        }
    }

    pub fn working(&self, notation: Notation) -> Working {
        let (mapping, point) = (self.mapping(), self.exact_point());
        match self.kind {
            QuestionKind::Forward | QuestionKind::Inverse | QuestionKind::Mouse => {
                self.exercise(mapping).working(point, Method::Direct, notation).expect(HAS_AREA)
            }
            QuestionKind::Matrix => self.exercise(mapping).matrix_working(notation).expect(HAS_AREA),
            QuestionKind::Letterbox => fit_working(&mapping, Fit::Letterbox, notation),
            QuestionKind::Expand => fit_working(&mapping, Fit::Expand, notation),
            QuestionKind::Zoom => zoom_working(&mapping, self.factor.into(), Some(point), notation),
        }
    }
}

const HAS_AREA: &str = "a question's viewport has some area";

/// A question's JSON, with just the numbers that it gives. Its fields are a contract.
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
        }
    }
}
