//! Common mistakes of students, and the wrong answers that they produce.

mod of_clipping;
mod of_programs;

use self::of_clipping::{CLIP, SLOPE_INVERTED_FROM_ITS_END};
pub use self::of_programs::PROGRAM_SLIPS;
use super::{QuestionKind, Task};
use crate::framework::rational::{Exact, Pair};
use crate::mapping::Fit;

pub struct Slip {
    pub name: &'static str,
    /// What went wrong, and what to do.
    pub advice: &'static str,
    /// Computes the answer of a student who makes this mistake.
    pub wrong_answer: fn(&Task) -> Vec<Exact>,
}

impl QuestionKind {
    /// Every mistake that can be diagnosed for this kind, the most likely first.
    pub fn slips(self) -> impl Iterator<Item = &'static Slip> {
        let further: &[Slip] = match self {
            Self::Forward => &[MIN_SIGN],
            Self::Inverse | Self::Mouse => &[SIZE_AS_EDGE_BACK],
            Self::Matrix => &[SHIFT_IS_CORNER],
            Self::Letterbox => &[EDGES_FOR_SIZE],
            Self::Expand => &[],
            Self::Zoom => &[CENTRED_ON_POINT],
            Self::Clip => &[SLOPE_INVERTED_FROM_ITS_END],
        };
        self.distinguished_slips().iter().chain(further)
    }

    /// The mistakes that every question must distinguish. Do not add any: they affect which question an id gives.
    pub(super) fn distinguished_slips(self) -> &'static [Slip] {
        match self {
            Self::Forward => FORWARD,
            Self::Inverse => &[NO_OFFSET_BACK, NO_MIN_BACK],
            Self::Mouse => MOUSE,
            Self::Matrix => MATRIX,
            Self::Letterbox => LETTERBOX,
            Self::Expand => EXPAND,
            Self::Zoom => ZOOM,
            Self::Clip => CLIP,
        }
    }
}

const FORWARD: &[Slip] = &[
    Slip {
        name: "no-offset",
        advice: "You left out u and v: the viewport does not start at the window's corner, so add them.",
        wrong_answer: without_offset,
    },
    Slip {
        name: "no-min",
        advice: "You scaled x and y as they are: the range does not start at 0, so first subtract x_min and y_min.",
        wrong_answer: without_min,
    },
    Slip {
        name: "max-for-range",
        advice: "You divided by x_max and y_max: divide by the lengths x_max - x_min and y_max - y_min.",
        wrong_answer: |task| {
            // xs = u + w (x − x_min) / x_max, as if the range were x_max long.
            let [x_min, x_max, y_min, y_max] = &task.mapping.ortho;
            task.with_ortho([x_min.clone(), x_min + x_max, y_min.clone(), y_min + y_max]).answer()
        },
    },
    Slip {
        name: "size-as-edge",
        advice: "You took w and h for the far edges: they are the viewport's size already, so subtract nothing from them.",
        wrong_answer: with_size_as_edge,
    },
    Slip {
        name: "inverted-scale",
        advice: "Your scale is upside down: multiply by the viewport's size, and divide by the range's length.",
        wrong_answer: |task| {
            // A viewport of this size has the scale r / w in place of w / r.
            let [u, v, w, h] = task.mapping.viewport.clone();
            let [width, height] = lengths(task);
            if w.is_zero() || h.is_zero() {
                Vec::new()
            } else {
                task.with_viewport([u, v, width.sqr() / w, height.sqr() / h]).answer()
            }
        },
    },
    Slip {
        name: "flipped",
        advice: "You counted y down from the top: window positions count up from the bottom, so flip nothing.",
        wrong_answer: |task| {
            // The same viewport, upside down.
            let [u, v, w, h] = task.mapping.viewport.clone();
            task.with_viewport([u, v + &h, w, -h]).answer()
        },
    },
    Slip {
        name: "ndc-only",
        advice: "You stopped at normalised device coordinates: go on from -1 to 1 into the viewport.",
        wrong_answer: |task| task.mapping.to_ndc(task.point.clone()).into(),
    },
];

const NO_OFFSET_BACK: Slip = Slip {
    name: "no-offset",
    advice: "You left out u and v: the viewport does not start at the window's corner, so subtract them before you scale.",
    wrong_answer: without_offset,
};

const NO_MIN_BACK: Slip = Slip {
    name: "no-min",
    advice: "You left out x_min and y_min: the range does not start at 0, so add them at the end.",
    wrong_answer: without_min,
};

const MOUSE: &[Slip] = &[
    NO_OFFSET_BACK,
    NO_MIN_BACK,
    Slip {
        name: "no-flip",
        advice: "You took the mouse's y as it is: the mouse counts down from the top, so begin with ys = H - my.",
        wrong_answer: |task| Task { kind: QuestionKind::Inverse, ..task.clone() }.answer(),
    },
    Slip {
        name: "flip-in-viewport",
        advice: "You flipped y with the viewport's height: the mouse counts from the window's top, so use the window's height.",
        wrong_answer: |task| {
            // This equals moving the mouse down by the window's height minus the viewport's height.
            let ([mx, my], [.., h]) = (task.point.clone(), &task.mapping.viewport);
            Task { point: [mx, my + Exact::from(task.window.height) - h], ..task.clone() }.answer()
        },
    },
];

const MATRIX: &[Slip] = &[
    Slip {
        name: "shift-sign",
        advice: "Your shifts have a wrong sign: x_min must land on u, so subtract a times x_min, and b times y_min.",
        wrong_answer: |task| {
            // c = u + a x_min, as if a range of the same length began at −x_min.
            let [x_min, _, y_min, _] = &task.mapping.ortho;
            beginning_at(task, [-x_min, -y_min])
        },
    },
    Slip {
        name: "no-offset",
        advice: "You left u and v out of the shifts: the viewport does not start at the window's corner, so add them.",
        wrong_answer: without_offset,
    },
];

const LETTERBOX: &[Slip] = &[
    Slip {
        name: "not-centred",
        advice: "Your size is right, but it sits in the corner: move it by half of the room that is left over.",
        wrong_answer: |task| [&[Exact::ZERO, Exact::ZERO], &task.answer()[2..]].concat(),
    },
    Slip {
        name: "stretched",
        advice: "You took the whole window, which distorts the picture: shorten one side to the range's aspect ratio.",
        wrong_answer: |task| task.mapping.viewport.to_vec(),
    },
];

const EXPAND: &[Slip] = &[
    Slip {
        name: "not-centred",
        advice: "Your size is right, but it grew at one end only: add half of the growth at each end.",
        wrong_answer: |task| {
            let [x_min, _, y_min, _] = task.mapping.ortho.clone();
            let [left, right, bottom, top] = task.mapping.fitted_exactly(Fit::Expand).ortho;
            vec![x_min.clone(), x_min + right - left, y_min.clone(), y_min + top - bottom]
        },
    },
    Slip {
        name: "cropped",
        advice: "You narrowed one axis, which cuts part of the picture off: keep that one, and widen the other.",
        wrong_answer: |task| task.mapping.fitted_exactly(Fit::Crop).ortho.into(),
    },
];

const ZOOM: &[Slip] = &[
    Slip {
        name: "about-origin",
        advice: "You divided each bound, which zooms about the origin: divide its distance from the point.",
        wrong_answer: |task| Task { point: Pair::default(), ..task.clone() }.answer(),
    },
    Slip {
        name: "about-centre",
        advice: "You zoomed about the centre: bring each edge nearer to the point that must stay in place.",
        wrong_answer: |task| Task { point: task.mapping.center(), ..task.clone() }.answer(),
    },
    Slip {
        name: "inverted",
        advice: "You zoomed out: zooming in shows less of the world, so divide each distance by the factor.",
        wrong_answer: |task| Task { factor: Exact::ONE / &task.factor, ..task.clone() }.answer(),
    },
];

const MIN_SIGN: Slip = Slip {
    name: "min-sign",
    advice: "You dropped the sign of x_min or y_min: to subtract a negative number, add its size.",
    wrong_answer: |task| {
        let [x_min, _, y_min, _] = &task.mapping.ortho;
        beginning_at(task, [x_min, y_min].map(|min| min.signum() * min))
    },
};

const SIZE_AS_EDGE_BACK: Slip = Slip {
    name: "size-as-edge",
    advice: "You took w and h for the far edges: they are the viewport's size already, so divide by them as they are.",
    wrong_answer: with_size_as_edge,
};

const EDGES_FOR_SIZE: Slip = Slip {
    name: "size-as-edge",
    advice: "You gave the far edges: glViewport takes a corner and then a size, so w and h are the width and the height.",
    wrong_answer: |task| {
        let [u, v, w, h] = task.mapping.fitted_exactly(Fit::Letterbox).viewport;
        vec![u.clone(), v.clone(), u + w, v + h]
    },
};

const SHIFT_IS_CORNER: Slip = Slip {
    name: "shift-is-corner",
    advice: "You took u and v for the shifts: it is x_min that lands on u, and not 0, so subtract a times x_min, and b times y_min.",
    wrong_answer: without_min,
};

const CENTRED_ON_POINT: Slip = Slip {
    name: "centred-on-point",
    advice: "Your size is right, but you put the point in the middle: it must keep its share of each range.",
    wrong_answer: |task| {
        let [x, y] = task.point.clone();
        let [across, up] = lengths(task).map(|length| length / (Exact::from(2) * &task.factor));
        vec![&x - &across, x + across, &y - &up, y + up]
    },
};

fn lengths(task: &Task) -> Pair {
    let [x_min, x_max, y_min, y_max] = &task.mapping.ortho;
    [x_max - x_min, y_max - y_min]
}

fn without_offset(task: &Task) -> Vec<Exact> {
    let [_, _, w, h] = task.mapping.viewport.clone();
    task.with_viewport([Exact::ZERO, Exact::ZERO, w, h]).answer()
}

fn with_size_as_edge(task: &Task) -> Vec<Exact> {
    let [u, v, w, h] = task.mapping.viewport.clone();
    task.with_viewport([u.clone(), v.clone(), w - u, h - v]).answer()
}

/// The answer for a clipping window of the same size with a different lower left corner.
fn beginning_at(task: &Task, [x_min, y_min]: Pair) -> Vec<Exact> {
    let [width, height] = lengths(task);
    task.with_ortho([x_min.clone(), x_min + width, y_min.clone(), y_min + height]).answer()
}

fn without_min(task: &Task) -> Vec<Exact> {
    beginning_at(task, Pair::default())
}
