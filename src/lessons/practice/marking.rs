//! Marks an answer and chooses the feedback for it.

use super::slips::Slip;
use super::{QuestionKind, Task};
use crate::framework::rational::Exact;
use crate::framework::text::{as_typed, listed};

pub enum Marking {
    /// A right answer, with its feedback.
    Right(&'static str),
    Slipped(&'static Slip),
    /// No known mistake matches. The fields name the numbers that are right and those that are wrong.
    Wrong {
        right: Vec<&'static str>,
        wrong: Vec<&'static str>,
    },
}

impl Marking {
    pub fn result(&self) -> &'static str {
        if matches!(self, Self::Right(_)) { "right" } else { "wrong" }
    }

    pub fn slip(&self) -> Option<&'static str> {
        if let Self::Slipped(slip) = self { Some(slip.name) } else { None }
    }

    pub fn feedback(&self) -> String {
        let verb = |names: &[&str]| if names.len() == 1 { "is" } else { "are" };
        match self {
            Self::Right(feedback) => (*feedback).to_owned(),
            Self::Slipped(slip) => slip.advice.to_owned(),
            Self::Wrong { wrong, .. } if wrong.is_empty() => "That is not correct.".to_owned(),
            Self::Wrong { right, .. } if right.is_empty() => "All of your numbers are wrong.".to_owned(),
            Self::Wrong { right, wrong } => format!(
                "Your {} {} right, but {} {} not.",
                listed(right),
                verb(right),
                listed(wrong),
                verb(wrong)
            ),
        }
    }
}

pub fn tolerance() -> Exact {
    Exact::ONE / Exact::from(100)
}

/// A mistake's results are not round numbers and students round them, so this allows 0.01, or 0.5% if that is more.
pub fn slip_tolerance(number: &Exact) -> Exact {
    (distance(number, &Exact::ZERO) / Exact::from(200)).max(tolerance())
}

pub fn distance(a: &Exact, b: &Exact) -> Exact {
    if a > b { a - b } else { b - a }
}

/// Whether no student's answer could be within tolerance of both.
pub(super) fn are_far_apart(first: &[Exact], second: &[Exact]) -> bool {
    first
        .iter()
        .zip(second)
        .any(|(a, b)| distance(a, b) > Exact::from(2) * slip_tolerance(a).max(slip_tolerance(b)))
}

impl Task {
    /// Every accepted answer, with its feedback. Courses differ on where the mouse is within its pixel.
    pub fn right_answers(&self) -> Vec<(Vec<Exact>, &'static str)> {
        if self.kind != QuestionKind::Mouse {
            return vec![(self.answer(), "Right.")];
        }
        let from = |within_pixel: [f64; 2]| {
            Self {
                point: [0, 1].map(|axis| &self.point[axis] + as_typed(within_pixel[axis])),
                ..self.clone()
            }
            .answer()
        };
        vec![
            (self.answer(), "Right, with ys = H - my."),
            (from([0.0, 1.0]), "Right, with ys = H - 1 - my (whole pixel rows)."),
            (from([0.5, 0.5]), "Right, from the centre of the mouse's pixel."),
        ]
    }

    /// Reorders `answer` to match `given`, because a segment's endpoints may be given in either order.
    pub(super) fn reordered_to_match(&self, given: &[Exact], answer: Vec<Exact>) -> Vec<Exact> {
        if self.kind != QuestionKind::Clip || answer.is_empty() {
            return answer;
        }
        let swapped = [&answer[2..], &answer[..2]].concat();
        std::cmp::min_by_key(answer, swapped, |answer| total_error(given, answer))
    }

    /// `given` has a number for each unknown.
    pub fn mark(&self, given: &[Exact]) -> Marking {
        let right_answers = self
            .right_answers()
            .into_iter()
            .map(|(answer, feedback)| (self.reordered_to_match(given, answer), feedback));
        let (answer, feedback) = right_answers
            .min_by_key(|(answer, _)| total_error(given, answer))
            .expect("there is a right answer");
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for ((&name, given), expected) in self.kind.unknowns().iter().zip(given).zip(&answer) {
            if distance(given, expected) <= tolerance() { right.push(name) } else { wrong.push(name) }
        }
        if wrong.is_empty() {
            return Marking::Right(feedback);
        }
        let explains_it = |slip: &&Slip| {
            let wrong_answer = (slip.wrong_answer)(self);
            let is_near = |(given, wrong_answer): (&Exact, Exact)| {
                distance(given, &wrong_answer) <= slip_tolerance(&wrong_answer)
            };
            are_far_apart(&wrong_answer, &self.answer())
                && given.iter().zip(self.reordered_to_match(given, wrong_answer)).all(is_near)
        };
        self.kind.slips().find(explains_it).map_or(Marking::Wrong { right, wrong }, Marking::Slipped)
    }
}

/// The count of wrong numbers, and the sum of all the absolute errors.
fn total_error(given: &[Exact], answer: &[Exact]) -> (usize, Exact) {
    let errors = given.iter().zip(answer).map(|(given, expected)| distance(given, expected));
    errors
        .fold((0, Exact::ZERO), |(count, sum), error| (count + usize::from(error > tolerance()), sum + error))
}
