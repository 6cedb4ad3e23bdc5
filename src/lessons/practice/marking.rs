//! Whether an answer is right, and if not, what can be said of it.

use super::Question;
use super::slips::Slip;
use crate::mapping::exact::Exact;
use crate::text::listed;

pub enum Marking {
    Right,
    Slipped(&'static Slip),
    /// With the names of the numbers that are right, and of those that are not.
    Wrong {
        right: Vec<&'static str>,
        wrong: Vec<&'static str>,
    },
}

impl Marking {
    pub fn result(&self) -> &'static str {
        if matches!(self, Self::Right) { "right" } else { "wrong" }
    }

    pub fn slip(&self) -> Option<&'static str> {
        if let Self::Slipped(slip) = self { Some(slip.name) } else { None }
    }

    pub fn feedback(&self) -> String {
        let verb = |names: &[&str]| if names.len() == 1 { "is" } else { "are" };
        match self {
            Self::Right => "Right.".to_owned(),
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
    /// `given` has a number for each unknown.
    pub fn mark(&self, given: &[Exact]) -> Marking {
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for ((&name, given), expected) in self.kind.unknowns().iter().zip(given).zip(self.answer()) {
            if distance(given, &expected) <= tolerance() { right.push(name) } else { wrong.push(name) }
        }
        if wrong.is_empty() {
            return Marking::Right;
        }
        let explains_it = |slip: &&Slip| {
            given
                .iter()
                .zip((slip.commit)(self))
                .all(|(given, its)| distance(given, &its) <= slip_tolerance(&its))
        };
        match self.kind.slips().iter().find(explains_it) {
            Some(slip) => Marking::Slipped(slip),
            None => Marking::Wrong { right, wrong },
        }
    }
}
