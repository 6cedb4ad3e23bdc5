//! Mistakes that occur only in programs.

use super::{Slip, lengths};
use crate::framework::rational::Exact;
use crate::lessons::exact::ExactMapping;
use crate::lessons::practice::{QuestionKind, Task};

const INTEGER_DIVISION: &str =
    "Integer division drops the fraction. Convert one operand to floating point first.";
const TRUNCATED: &str = "Each result is truncated to an integer. Store and print it as floating point.";

/// Each mistake has several forms, because C rounds towards zero and Python rounds down.
pub const PROGRAM_SLIPS: &[Slip] = &[
    Slip {
        name: "integer-division",
        advice: INTEGER_DIVISION,
        wrong_answer: |task| with_fraction_rounded(task, towards_zero),
    },
    Slip {
        name: "integer-division",
        advice: INTEGER_DIVISION,
        wrong_answer: |task| with_fraction_rounded(task, downwards),
    },
    Slip {
        name: "truncated",
        advice: TRUNCATED,
        wrong_answer: |task| task.answer().iter().map(towards_zero).collect(),
    },
    Slip {
        name: "truncated",
        advice: TRUNCATED,
        wrong_answer: |task| task.answer().iter().map(downwards).collect(),
    },
    Slip {
        name: "truncated",
        advice: TRUNCATED,
        // This is what `u + w * (x - x_min) / (x_max - x_min)` gives in C's integer arithmetic.
        wrong_answer: |task| axes(task).map(|(start, _, offset)| start + towards_zero(&offset)).collect(),
    },
];

fn towards_zero(number: &Exact) -> Exact {
    number.trunc().into()
}

fn downwards(number: &Exact) -> Exact {
    number.floor().into()
}

fn with_fraction_rounded(task: &Task, round: fn(&Exact) -> Exact) -> Vec<Exact> {
    axes(task).map(|(start, length, offset)| start + round(&(offset / &length)) * length).collect()
}

/// For each axis of the destination rectangle, this gives its start, its length, and the answer's offset from
/// the start.
fn axes(task: &Task) -> impl Iterator<Item = (Exact, Exact, Exact)> {
    let ExactMapping { ortho: [x_min, _, y_min, _], viewport: [u, v, w, h] } = task.mapping.clone();
    let (starts, sizes) =
        if task.kind == QuestionKind::Forward { ([u, v], [w, h]) } else { ([x_min, y_min], lengths(task)) };
    let axes = starts.into_iter().zip(sizes).cycle();
    axes.zip(task.answer()).map(|((start, size), number)| (start.clone(), size, number - start))
}
