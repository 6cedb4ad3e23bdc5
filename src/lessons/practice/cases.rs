//! The test cases for a student's own function, and the diagnosis of its results.

use super::slips::{PROGRAM_SLIPS, Slip};
use super::{Question, QuestionKind};
use crate::framework::random::Random;
use crate::framework::rational::{Exact, nearest};
use crate::framework::text::as_typed;

pub const KINDS: [QuestionKind; 4] =
    [QuestionKind::Forward, QuestionKind::Inverse, QuestionKind::Mouse, QuestionKind::Clip];
const COUNT: usize = 200;

/// After the first, each case adds one difficulty: unequal scales, a viewport offset, a clipping window away
/// from the origin, negative numbers, a fractional result, and mirroring.
const SIMPLE_CASES: [([i32; 4], [i32; 4], [i32; 2]); 8] = [
    ([0, 10, 0, 10], [0, 0, 100, 100], [2, 3]),
    ([0, 10, 0, 20], [0, 0, 400, 300], [2, 4]),
    ([0, 10, 0, 10], [20, 40, 100, 100], [2, 3]),
    ([10, 20, 30, 40], [0, 0, 100, 100], [12, 33]),
    ([-10, 10, -5, 5], [0, 0, 200, 100], [-4, -2]),
    ([0, 8, 0, 4], [0, 0, 100, 50], [1, 3]),
    ([0, 10, 20, 10], [0, 0, 100, 100], [2, 13]),
    ([20, 10, 0, 10], [0, 0, 100, 100], [12, 3]),
];

/// The cases are always the same, and the simplest come first.
pub fn all(kind: QuestionKind) -> Vec<Question> {
    if kind == QuestionKind::Clip {
        return segments();
    }
    let mut cases: Vec<Question> = SIMPLE_CASES
        .into_iter()
        .map(|(ortho, viewport, point)| case(kind, ortho, viewport, point, viewport[1] / 2))
        .collect();
    let mut random = Random::new(0u32);
    while cases.len() < COUNT {
        let reach = 10 + (cases.len() * cases.len()) as i32 / 40;
        let ortho @ [x_min, x_max, y_min, y_max] = [(); 4].map(|()| random.whole(-reach, reach));
        let [u, v] = [(); 2].map(|()| random.whole(-100, 400));
        let [w, h] = [(); 2].map(|()| random.whole(120, 1200));
        // Some points are outside the clipping window, where the equations still apply.
        let point = [[x_min, x_max], [y_min, y_max]].map(|[a, b]| {
            let margin = (a - b).abs() / 4;
            random.whole(a.min(b) - margin, a.max(b) + margin)
        });
        // The maxima are not 0, so a program that wrongly divides by x_max gets a diagnosis instead of crashing.
        if x_min != x_max && y_min != y_max && x_max != 0 && y_max != 0 {
            cases.push(case(kind, ortho, [u, v, w, h], point, random.whole(0, 300)));
        }
    }
    cases
}

/// In order: inside, one cut, two cuts, horizontal, vertical, outside an edge, outside a corner, and an
/// endpoint that needs two cuts.
const SIMPLE_SEGMENTS: [[i32; 4]; 8] = [
    [2, 3, 7, 5],
    [5, 5, 15, 7],
    [-5, 2, 15, 7],
    [-3, 4, 12, 4],
    [6, 13, 6, -2],
    [12, 1, 14, 9],
    [-3, 8, 2, 14],
    [-8, -1, 8, 7],
];

fn segments() -> Vec<Question> {
    let case = |ortho: [i32; 4], [x1, y1, x2, y2]: [i32; 4]| Question {
        point: [x1, y1],
        end: [x2, y2],
        ..Question::new(QuestionKind::Clip, ortho, [0, 0, 1, 1], [1, 1])
    };
    let mut cases: Vec<Question> = SIMPLE_SEGMENTS.map(|segment| case([0, 10, 0, 10], segment)).into();
    let mut random = Random::new(0u32);
    while cases.len() < COUNT {
        let [x_min, y_min] = [(); 2].map(|()| random.whole(-40, -5));
        let ortho = [x_min, x_min + random.whole(20, 60), y_min, y_min + random.whole(20, 60)];
        let [x1, y1, x2, y2] = [(); 4].map(|()| random.whole(-55, 55));
        // Some segments are vertical and some are horizontal.
        let (x2, y2) = match cases.len() % 10 {
            3 => (x1, y2),
            7 => (x2, y1),
            _ => (x2, y2),
        };
        let next = case(ortho, [x1, y1, x2, y2]);
        // A segment that only touches the window is skipped, because its visibility depends on rounding.
        let answer = next.answer();
        if answer.is_empty() || answer[..2] != answer[2..] {
            cases.push(next);
        }
    }
    cases
}

/// The case's input is the world point or, for the inverse kinds, its position rounded to whole pixels.
fn case(kind: QuestionKind, ortho: [i32; 4], viewport: [i32; 4], point: [i32; 2], above: i32) -> Question {
    let [u, v, w, h] = viewport;
    let window = [u + w, v + h + above].map(|side| side as u32);
    let question = Question { point, ..Question::new(kind, ortho, viewport, window) };
    let position = question.mapping().to_window(question.exact_point());
    let whole = |position: [Exact; 2]| position.map(|number| nearest(&number).round() as i32);
    match kind {
        QuestionKind::Inverse => Question { point: whole(position), ..question },
        QuestionKind::Mouse => {
            Question { point: whole(question.window_size().flip_exactly(position)), ..question }
        }
        _ => question,
    }
}

/// The tolerance is 0.01 or one part in 100,000, which allows for `float` precision.
pub fn agrees(result: &[f64], expected: &[Exact]) -> bool {
    let is_near = |result: f64, expected: f64| (result - expected).abs() <= (1e-5 * expected.abs()).max(0.01);
    result.len() == expected.len()
        && result.iter().zip(expected).all(|(&result, expected)| is_near(result, nearest(expected)))
}

fn gives(case: &Question, result: &[f64], answer: Vec<Exact>) -> bool {
    let given: Vec<Exact> = result.iter().copied().map(as_typed).collect();
    agrees(result, &case.task().reordered_to_match(&given, answer))
}

/// A program's results, judged by the accepted convention that matches them best.
pub struct Outcome {
    /// The index of each failed case, and the expected answer.
    pub failed: Vec<(usize, Vec<Exact>)>,
    /// The feedback says which convention was used.
    pub feedback: &'static str,
}

pub fn judge(cases: &[Question], results: &[Vec<f64>]) -> Outcome {
    let answers: Vec<_> = cases.iter().map(|case| case.task().right_answers()).collect();
    let outcomes = answers[0].iter().enumerate().map(|(convention, &(_, feedback))| {
        let expected = answers.iter().map(|answers| answers[convention].0.clone()).enumerate();
        Outcome {
            failed: expected
                .filter(|(case, answer)| !gives(&cases[*case], &results[*case], answer.clone()))
                .collect(),
            feedback,
        }
    });
    outcomes.min_by_key(|outcome| outcome.failed.len()).expect("there is a right way")
}

/// Finds a mistake that explains all of these results.
pub fn diagnose(cases: &[Question], results: &[Vec<f64>]) -> Option<&'static Slip> {
    let mut slips = cases.first()?.kind.slips().chain(PROGRAM_SLIPS);
    slips.find(|slip| {
        cases.iter().zip(results).all(|(case, result)| gives(case, result, (slip.wrong_answer)(&case.task())))
    })
}
