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
        advice: "You left out u and v. The viewport does not start at the window's corner, so add them.",
        wrong_answer: without_offset,
    },
    Slip {
        name: "no-min",
        advice: "You did not subtract x_min and y_min. The clipping window does not start at 0, so subtract them before you scale.",
        wrong_answer: without_min,
    },
    Slip {
        name: "max-for-range",
        advice: "You divided by x_max and y_max. Divide by the lengths x_max - x_min and y_max - y_min.",
        wrong_answer: |task| {
            // xs = u + w (x − x_min) / x_max, as if the range were x_max long.
            let [x_min, x_max, y_min, y_max] = &task.mapping.ortho;
            task.with_ortho([x_min.clone(), x_min + x_max, y_min.clone(), y_min + y_max]).answer()
        },
    },
    Slip {
        name: "size-as-edge",
        advice: "You treated w and h as the right and top edges. They are the viewport's size, so do not subtract u and v from them.",
        wrong_answer: with_size_as_edge,
    },
    Slip {
        name: "inverted-scale",
        advice: "Your scale factor is inverted. Multiply by the viewport's size, and divide by the clipping window's size.",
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
        advice: "You counted y down from the top. Window positions count up from the bottom, so do not flip y.",
        wrong_answer: |task| {
            // The same viewport, upside down.
            let [u, v, w, h] = task.mapping.viewport.clone();
            task.with_viewport([u, v + &h, w, -h]).answer()
        },
    },
    Slip {
        name: "ndc-only",
        advice: "You stopped at normalised device coordinates. Now map -1 to 1 onto the viewport.",
        wrong_answer: |task| task.mapping.to_ndc(task.point.clone()).into(),
    },
];

const NO_OFFSET_BACK: Slip = Slip {
    name: "no-offset",
    advice: "You left out u and v. The viewport does not start at the window's corner, so subtract them before you scale.",
    wrong_answer: without_offset,
};

const NO_MIN_BACK: Slip = Slip {
    name: "no-min",
    advice: "You left out x_min and y_min. The clipping window does not start at 0, so add them at the end.",
    wrong_answer: without_min,
};

const MOUSE: &[Slip] = &[
    NO_OFFSET_BACK,
    NO_MIN_BACK,
    Slip {
        name: "no-flip",
        advice: "You did not flip the mouse's y. The mouse counts down from the top, so start with ys = H - my.",
        wrong_answer: |task| Task { kind: QuestionKind::Inverse, ..task.clone() }.answer(),
    },
    Slip {
        name: "flip-in-viewport",
        advice: "You flipped y with the viewport's height. The mouse counts from the top of the window, so use the window's height.",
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
        advice: "c or d has the wrong sign. x_min must map to u, so c = u - a * x_min and d = v - b * y_min.",
        wrong_answer: |task| {
            // c = u + a x_min, as if a range of the same length began at −x_min.
            let [x_min, _, y_min, _] = &task.mapping.ortho;
            beginning_at(task, [-x_min, -y_min])
        },
    },
    Slip {
        name: "no-offset",
        advice: "You left u and v out of c and d. The viewport does not start at the window's corner, so add them.",
        wrong_answer: without_offset,
    },
];

const LETTERBOX: &[Slip] = &[
    Slip {
        name: "not-centred",
        advice: "Your size is right, but the viewport is not centred. Move it by half of the unused space.",
        wrong_answer: |task| [&[Exact::ZERO, Exact::ZERO], &task.answer()[2..]].concat(),
    },
    Slip {
        name: "stretched",
        advice: "You used the whole window, which distorts the picture. Shorten one side to match the clipping window's aspect ratio.",
        wrong_answer: |task| task.mapping.viewport.to_vec(),
    },
];

const EXPAND: &[Slip] = &[
    Slip {
        name: "not-centred",
        advice: "Your size is right, but you extended only one side. Add half of the extra length to each side.",
        wrong_answer: |task| {
            let [x_min, _, y_min, _] = task.mapping.ortho.clone();
            let [left, right, bottom, top] = task.mapping.fitted_exactly(Fit::Expand).ortho;
            vec![x_min.clone(), x_min + right - left, y_min.clone(), y_min + top - bottom]
        },
    },
    Slip {
        name: "cropped",
        advice: "You shrank one axis, which cuts off part of the picture. Keep that axis, and extend the other.",
        wrong_answer: |task| task.mapping.fitted_exactly(Fit::Crop).ortho.into(),
    },
];

const ZOOM: &[Slip] = &[
    Slip {
        name: "about-origin",
        advice: "You divided each bound by the factor, which zooms about the origin. Divide its distance from the fixed point.",
        wrong_answer: |task| Task { point: Pair::default(), ..task.clone() }.answer(),
    },
    Slip {
        name: "about-centre",
        advice: "You zoomed about the centre. Move each edge towards the fixed point instead.",
        wrong_answer: |task| Task { point: task.mapping.center(), ..task.clone() }.answer(),
    },
    Slip {
        name: "inverted",
        advice: "You zoomed out. Zooming in shows less of the world, so divide each distance by the factor.",
        wrong_answer: |task| Task { factor: Exact::ONE / &task.factor, ..task.clone() }.answer(),
    },
];

const MIN_SIGN: Slip = Slip {
    name: "min-sign",
    advice: "You dropped the minus sign of x_min or y_min. Subtracting a negative number is the same as adding.",
    wrong_answer: |task| {
        let [x_min, _, y_min, _] = &task.mapping.ortho;
        beginning_at(task, [x_min, y_min].map(|min| min.signum() * min))
    },
};

const SIZE_AS_EDGE_BACK: Slip = Slip {
    name: "size-as-edge",
    advice: "You treated w and h as the right and top edges. They are the viewport's size, so divide by them directly.",
    wrong_answer: with_size_as_edge,
};

const EDGES_FOR_SIZE: Slip = Slip {
    name: "size-as-edge",
    advice: "You gave the right and top edges. glViewport takes a corner and a size, so w and h are the width and the height.",
    wrong_answer: |task| {
        let [u, v, w, h] = task.mapping.fitted_exactly(Fit::Letterbox).viewport;
        vec![u.clone(), v.clone(), u + w, v + h]
    },
};

const SHIFT_IS_CORNER: Slip = Slip {
    name: "shift-is-corner",
    advice: "You used u and v for c and d. The point that maps to u is x_min, not 0, so c = u - a * x_min and d = v - b * y_min.",
    wrong_answer: without_min,
};

const CENTRED_ON_POINT: Slip = Slip {
    name: "centred-on-point",
    advice: "Your size is right, but you centred the view on the point. The point must stay at the same place in the view.",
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
