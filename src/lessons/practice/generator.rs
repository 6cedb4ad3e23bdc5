//! Generates a question from its id. Printed sheets depend on these ids, so the output must never change. For
//! the same reason, the mistakes that a question must distinguish must not change.

use std::collections::HashSet;

use super::marking::are_far_apart;
use super::{Question, QuestionId, QuestionKind};
use crate::framework::random::Random;
use crate::framework::rational::Exact;

/// Sizes of clipping windows, chosen to be easy to divide by.
const SIZES: [[i32; 2]; 14] = [
    [5, 4],
    [8, 4],
    [8, 5],
    [10, 4],
    [10, 5],
    [10, 8],
    [10, 10],
    [20, 8],
    [20, 10],
    [25, 10],
    [25, 20],
    [40, 20],
    [40, 25],
    [50, 40],
];
/// Aspect ratios, as a width and a height.
const ASPECT_RATIOS: [[i32; 2]; 11] =
    [[1, 1], [2, 1], [1, 2], [3, 2], [2, 3], [4, 3], [3, 4], [5, 2], [5, 3], [5, 4], [4, 5]];

/// The ids on sheets have six digits and are multiples of this number. That works as a checksum, which
/// detects one wrong digit or two swapped digits.
const SHEET_ID_MULTIPLE: u32 = 13;

impl QuestionId {
    pub fn could_be_on_a_sheet(self) -> bool {
        (100_000..1_000_000).contains(&self.number) && self.number.is_multiple_of(SHEET_ID_MULTIPLE)
    }

    /// The valid sheet ids that are one typo away from this one: a digit is wrong, missing, added or swapped.
    pub fn one_typo_away(self) -> impl Iterator<Item = Self> {
        let digits = self.number.to_string();
        let mut numbers = Vec::new();
        for place in 0..=digits.len() {
            let (before, rest) = digits.split_at(place);
            let after = rest.get(1..).unwrap_or_default();
            numbers.push(format!("{before}{after}"));
            numbers
                .extend((0..10).flat_map(|digit| [rest, after].map(|end| format!("{before}{digit}{end}"))));
            numbers.extend(
                after.split_at_checked(1).map(|(next, end)| format!("{before}{next}{}{end}", &rest[..1])),
            );
        }
        let ids =
            numbers.into_iter().filter_map(move |number| Some(Self { number: number.parse().ok()?, ..self }));
        ids.filter(|id| id.could_be_on_a_sheet())
    }

    pub fn question(self) -> Question {
        let mut random = Random::new(stream(self.kind, self.number));
        loop {
            let question = draft(self.kind, &mut random);
            if is_suitable(&question) {
                return question;
            }
        }
    }
}

fn stream(kind: QuestionKind, number: u32) -> u64 {
    (kind as u64) << 32 | u64::from(number)
}

/// Generates distinct questions of one kind. There are at least 20,000.
pub fn distinct_questions(kind: QuestionKind, seed: u32) -> impl Iterator<Item = (QuestionId, Question)> {
    let (mut random, mut seen) = (Random::new(!stream(kind, seed)), HashSet::new());
    let ids = (0..100_000)
        .map(move |_| QuestionId { kind, number: SHEET_ID_MULTIPLE * random.whole(7_700, 76_900) as u32 });
    ids.map(|id| (id, id.question())).filter(move |(_, question)| seen.insert(*question))
}

fn draft(kind: QuestionKind, random: &mut Random) -> Question {
    match kind {
        QuestionKind::Forward | QuestionKind::Inverse | QuestionKind::Mouse | QuestionKind::Matrix => {
            draft_mapping(kind, random)
        }
        QuestionKind::Letterbox | QuestionKind::Expand => draft_fit(kind, random),
        QuestionKind::Zoom => draft_zoom(random),
        QuestionKind::Clip => draft_clip(random),
    }
}

fn draft_mapping(kind: QuestionKind, random: &mut Random) -> Question {
    let ortho = range(random.pick(&SIZES), random);
    let [u, v] = [10 * random.whole(2, 15), 10 * random.whole(2, 15)];
    let h = 100 * random.whole(2, 6);
    let w = h + 100 * random.whole(0, 4);
    let window = [u + w, v + h].map(|edge| (edge as u32 + 20).next_multiple_of(100));
    let [xs, ys] = [u + w * random.whole(1, 19) / 20, v + h * random.whole(1, 19) / 20];
    let question = Question::new(kind, ortho, [u, v, w, h], window);
    match kind {
        QuestionKind::Forward => Question { point: point_in(ortho, random), ..question },
        QuestionKind::Inverse => Question { point: [xs, ys], ..question },
        QuestionKind::Mouse => {
            let mouse = question.window_size().to_top_left([xs, ys].map(f64::from));
            Question { point: mouse.map(|whole| whole as i32), ..question }
        }
        _ => question,
    }
}

fn draft_fit(kind: QuestionKind, random: &mut Random) -> Question {
    let (shape, size) = (random.pick(&ASPECT_RATIOS), random.whole(2, 10));
    let ortho = range(shape.map(|side| side * size), random);
    let ([across, up], shorter_side) = (random.pick(&ASPECT_RATIOS), random.pick(&[360, 480, 600, 720]));
    in_whole_window(kind, ortho, [across, up].map(|side| shorter_side * side / across.min(up)))
}

fn draft_zoom(random: &mut Random) -> Question {
    let (shape, size) = (random.pick(&ASPECT_RATIOS), random.whole(2, 10));
    let ortho = range(shape.map(|side| side * size), random);
    let question = in_whole_window(QuestionKind::Zoom, ortho, shape.map(|side| side * 200));
    Question { point: point_in(ortho, random), factor: random.pick(&[2, 4, 5]), ..question }
}

/// The segment passes through a point inside the window, with a slope that is easy to divide by.
fn draft_clip(random: &mut Random) -> Question {
    let size = random.pick(&SIZES[4..]);
    let ortho = range(size, random);
    let inside = point_in(ortho, random);
    let step: [i32; 2] = random
        .pick(&[[1, 2], [2, 1], [1, 4], [4, 1], [2, 5], [5, 2], [4, 5], [5, 4]])
        .map(|side| side * random.pick(&[1, -1]));
    let reach = 2 + size[0] / step[0].abs().max(step[1].abs());
    let [point, end] = [-1, 1].map(|sign| {
        let steps = sign * random.whole(0, reach);
        [0, 1].map(|axis| inside[axis] + steps * step[axis])
    });
    Question {
        point,
        end,
        ..in_whole_window(QuestionKind::Clip, ortho, size.map(|side| 600 * side / size[0]))
    }
}

fn in_whole_window(kind: QuestionKind, ortho: [i32; 4], [w, h]: [i32; 2]) -> Question {
    Question::new(kind, ortho, [0, 0, w, h], [w as u32, h as u32])
}

/// A clipping window of this size near the origin, with min < max on both axes.
fn range([width, height]: [i32; 2], random: &mut Random) -> [i32; 4] {
    let [x_min, y_min] = [width, height].map(|length| random.whole(-length - 3, 12));
    [x_min, x_min + width, y_min, y_min + height]
}

fn point_in([x_min, x_max, y_min, y_max]: [i32; 4], random: &mut Random) -> [i32; 2] {
    [random.whole(x_min + 1, x_max - 1), random.whole(y_min + 1, y_max - 1)]
}

/// Whether the question can be solved by hand, and each mistake gives a clearly different wrong answer.
fn is_suitable(question: &Question) -> bool {
    if question.ortho.contains(&0) {
        return false;
    }
    let answer = question.answer();
    // `glViewport` takes whole pixels. Other answers have two decimals.
    let parts_of_one = Exact::from(if question.kind == QuestionKind::Letterbox { 1 } else { 100 });
    if !answer.iter().all(|number| (number * &parts_of_one).is_int()) {
        return false;
    }
    let mut results = vec![answer];
    results
        .extend(question.kind.distinguished_slips().iter().map(|slip| (slip.wrong_answer)(&question.task())));
    (1..results.len()).all(|last| results[..last].iter().all(|other| are_far_apart(other, &results[last])))
}
