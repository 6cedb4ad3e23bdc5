//! Whether an answer is right, and if not, what can be said of it.

use super::slips::Slip;
use super::{Question, QuestionKind};
use crate::mapping::exact::Exact;
use crate::text::{as_typed, listed};

pub enum Marking {
    /// With what there is to say of it.
    Right(&'static str),
    Slipped(&'static Slip),
    /// With the names of the numbers that are right, and of those that are not.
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
            Self::Wrong { right, .. } if right.is_empty() => "None of your numbers is right.".to_owned(),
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

/// People round, and a slip's numbers are not made to be round: 0.01, or 0.5% if that is more.
pub fn slip_tolerance(number: &Exact) -> Exact {
    (distance(number, &Exact::ZERO) / Exact::from(200)).max(tolerance())
}

pub fn distance(a: &Exact, b: &Exact) -> Exact {
    if a > b { a - b } else { b - a }
}

/// Whether no answer could be taken for both.
pub(super) fn are_far_apart(first: &[Exact], second: &[Exact]) -> bool {
    first
        .iter()
        .zip(second)
        .any(|(a, b)| distance(a, b) > Exact::from(2) * slip_tolerance(a).max(slip_tolerance(b)))
}

impl Question {
    /// Each answer that is right, with its feedback. Courses differ on where in its pixel the mouse is.
    pub fn right_answers(&self) -> Vec<(Vec<Exact>, &'static str)> {
        if self.kind != QuestionKind::Mouse {
            return vec![(self.answer(), "Right.")];
        }
        let from = |within_pixel: [f64; 2]| {
            let mouse = [0, 1].map(|axis| as_typed(f64::from(self.point[axis]) + within_pixel[axis]));
            self.mapping().to_world(self.window_size().flip_exactly(mouse)).expect(super::HAS_AREA).into()
        };
        vec![
            (self.answer(), "Right, with ys = H - my."),
            (from([0.0, 1.0]), "Right, with ys = H - 1 - my, which counts whole rows."),
            (from([0.5, 0.5]), "Right, from the centre of the mouse's pixel."),
        ]
    }

    /// `given` has a number for each unknown.
    pub fn mark(&self, given: &[Exact]) -> Marking {
        let errors = |answer: &[Exact]| -> Vec<Exact> {
            given.iter().zip(answer).map(|(a, b)| distance(a, b)).collect()
        };
        let nearest_right = self.right_answers().into_iter().min_by_key(|(answer, _)| {
            let errors = errors(answer);
            (
                errors.iter().filter(|&error| *error > tolerance()).count(),
                errors.into_iter().fold(Exact::ZERO, |sum, error| sum + error),
            )
        });
        let (answer, feedback) = nearest_right.expect("every question has an answer");
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for (&name, error) in self.kind.unknowns().iter().zip(errors(&answer)) {
            if error <= tolerance() { right.push(name) } else { wrong.push(name) }
        }
        if wrong.is_empty() {
            return Marking::Right(feedback);
        }
        let explains_it = |slip: &&Slip| {
            let its = (slip.commit)(self);
            errors(&its).iter().zip(&its).all(|(error, its)| *error <= slip_tolerance(its))
                && are_far_apart(&its, &self.answer())
        };
        self.kind.slips().find(explains_it).map_or(Marking::Wrong { right, wrong }, Marking::Slipped)
    }
}
