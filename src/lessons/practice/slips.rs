//! The mistakes that students really make, and the answers that they lead to.

use super::{Question, QuestionKind};
use crate::mapping::Fit;
use crate::mapping::exact::{Exact, ExactMapping};

pub struct Slip {
    pub name: &'static str,
    /// What went wrong, and what to do.
    pub advice: &'static str,
    /// Answers a question with this slip.
    pub commit: fn(&Question) -> Vec<Exact>,
}

impl QuestionKind {
    /// All that can be named, the likeliest first.
    pub fn slips(self) -> impl Iterator<Item = &'static Slip> {
        let further: &[Slip] = match self {
            Self::Forward => &[MIN_SIGN],
            Self::Inverse | Self::Mouse => &[SIZE_AS_EDGE_BACK],
            Self::Matrix => &[SHIFT_IS_CORNER],
            Self::Letterbox => &[EDGES_FOR_SIZE],
            Self::Expand => &[],
            Self::Zoom => &[CENTRED_ON_POINT],
        };
        self.slips_told_apart().iter().chain(further)
    }

    /// Those that every question tells apart. They decide which question an id gives, so none may be added.
    pub(super) fn slips_told_apart(self) -> &'static [Slip] {
        match self {
            Self::Forward => FORWARD,
            Self::Inverse => &[NO_OFFSET_BACK, NO_MIN_BACK],
            Self::Mouse => MOUSE,
            Self::Matrix => MATRIX,
            Self::Letterbox => LETTERBOX,
            Self::Expand => EXPAND,
            Self::Zoom => ZOOM,
        }
    }
}

const FORWARD: &[Slip] = &[
    Slip {
        name: "no-offset",
        advice: "You left out u and v: the viewport does not start at the window's corner, so add them.",
        commit: without_offset,
    },
    Slip {
        name: "no-min",
        advice: "You scaled x and y as they are: the range does not start at 0, so first subtract x_min and y_min.",
        commit: without_min,
    },
    Slip {
        name: "max-for-range",
        advice: "You divided by x_max and y_max: divide by the lengths x_max - x_min and y_max - y_min.",
        commit: |question| {
            // xs = u + w (x − x_min) / x_max, as if the range were x_max long.
            let [x_min, x_max, y_min, y_max] = question.ortho;
            Question { ortho: [x_min, x_min + x_max, y_min, y_min + y_max], ..*question }.answer()
        },
    },
    Slip {
        name: "size-as-edge",
        advice: "You took w and h for the far edges: they are the viewport's size already, so subtract nothing from them.",
        commit: |question| {
            let [u, v, w, h] = question.viewport;
            Question { viewport: [u, v, w - u, h - v], ..*question }.answer()
        },
    },
    Slip {
        name: "inverted-scale",
        advice: "Your scale is upside down: multiply by the viewport's size, and divide by the range's length.",
        commit: |question| {
            // A viewport of this size has the scale r / w in place of w / r.
            let ExactMapping { ortho, viewport: [u, v, w, h] } = question.mapping();
            let [width, height] = lengths(question).map(Exact::from);
            question.answer_with(ExactMapping { ortho, viewport: [u, v, width.sqr() / w, height.sqr() / h] })
        },
    },
    Slip {
        name: "flipped",
        advice: "You counted y down from the top: window positions count up from the bottom, so flip nothing.",
        commit: |question| {
            // The same viewport, upside down.
            let [u, v, w, h] = question.viewport;
            Question { viewport: [u, v + h, w, -h], ..*question }.answer()
        },
    },
    Slip {
        name: "ndc-only",
        advice: "You stopped at normalised device coordinates: go on from -1 to 1 into the viewport.",
        commit: |question| question.mapping().to_ndc(question.exact_point()).into(),
    },
];

const NO_OFFSET_BACK: Slip = Slip {
    name: "no-offset",
    advice: "You left out u and v: the viewport does not start at the window's corner, so subtract them before you scale.",
    commit: without_offset,
};

const NO_MIN_BACK: Slip = Slip {
    name: "no-min",
    advice: "You left out x_min and y_min: the range does not start at 0, so add them at the end.",
    commit: without_min,
};

const MOUSE: &[Slip] = &[
    NO_OFFSET_BACK,
    NO_MIN_BACK,
    Slip {
        name: "no-flip",
        advice: "You took the mouse's y as it is: the mouse counts down from the top, so begin with ys = H - my.",
        commit: |question| Question { kind: QuestionKind::Inverse, ..*question }.answer(),
    },
    Slip {
        name: "flip-in-viewport",
        advice: "You flipped y with the viewport's height: the mouse counts from the window's top, so use the window's height.",
        commit: |question| {
            Question { window: [question.window[0], question.viewport[3] as u32], ..*question }.answer()
        },
    },
];

const MATRIX: &[Slip] = &[
    Slip {
        name: "shift-sign",
        advice: "Your shifts have a wrong sign: x_min must land on u, so subtract a times x_min, and b times y_min.",
        commit: |question| {
            // c = u + a x_min, as if a range of the same length began at −x_min.
            let [x_min, x_max, y_min, y_max] = question.ortho;
            Question { ortho: [-x_min, x_max - 2 * x_min, -y_min, y_max - 2 * y_min], ..*question }.answer()
        },
    },
    Slip {
        name: "no-offset",
        advice: "You left u and v out of the shifts: the viewport does not start at the window's corner, so add them.",
        commit: without_offset,
    },
];

const LETTERBOX: &[Slip] = &[
    Slip {
        name: "not-centred",
        advice: "Your size is right, but it sits in the corner: move it by half of the room that is left over.",
        commit: |question| [&[Exact::ZERO, Exact::ZERO], &question.answer()[2..]].concat(),
    },
    Slip {
        name: "stretched",
        advice: "You took the whole window, which distorts the picture: shorten one side to the range's aspect ratio.",
        commit: |question| question.mapping().viewport.into(),
    },
];

const EXPAND: &[Slip] = &[
    Slip {
        name: "not-centred",
        advice: "Your size is right, but it grew at one end only: add half of the growth at each end.",
        commit: |question| {
            let [x_min, _, y_min, _] = question.mapping().ortho;
            let [left, right, bottom, top] = question.mapping().fitted_exactly(Fit::Expand).ortho;
            vec![x_min.clone(), x_min + right - left, y_min.clone(), y_min + top - bottom]
        },
    },
    Slip {
        name: "cropped",
        advice: "You narrowed one axis, which cuts part of the picture off: keep that one, and widen the other.",
        commit: |question| question.mapping().fitted_exactly(Fit::Crop).ortho.into(),
    },
];

const ZOOM: &[Slip] = &[
    Slip {
        name: "about-origin",
        advice: "You divided each bound, which zooms about the origin: divide its distance from the point.",
        commit: |question| Question { point: [0, 0], ..*question }.answer(),
    },
    Slip {
        name: "about-centre",
        advice: "You zoomed about the centre: bring each edge nearer to the point that must stay in place.",
        commit: |question| {
            let mapping = question.mapping();
            mapping.zoomed(question.factor.into(), mapping.center()).ortho.into()
        },
    },
    Slip {
        name: "inverted",
        advice: "You zoomed out: zooming in shows less of the world, so divide each distance by the factor.",
        commit: |question| {
            let factor = Exact::ONE / Exact::from(question.factor);
            question.mapping().zoomed(factor, question.exact_point()).ortho.into()
        },
    },
];

const MIN_SIGN: Slip = Slip {
    name: "min-sign",
    advice: "You dropped the sign of x_min or y_min: to subtract a negative number, add its size.",
    commit: |question| {
        let ([x_min, _, y_min, _], [width, height]) = (question.ortho.map(i32::abs), lengths(question));
        Question { ortho: [x_min, x_min + width, y_min, y_min + height], ..*question }.answer()
    },
};

const SIZE_AS_EDGE_BACK: Slip = Slip {
    name: "size-as-edge",
    advice: "You took w and h for the far edges: they are the viewport's size already, so divide by them as they are.",
    commit: |question| match question.viewport {
        // The slip would divide by zero, and give no answer of its own.
        [u, v, w, h] if w == u || h == v => question.answer(),
        [u, v, w, h] => Question { viewport: [u, v, w - u, h - v], ..*question }.answer(),
    },
};

const EDGES_FOR_SIZE: Slip = Slip {
    name: "size-as-edge",
    advice: "You gave the far edges: glViewport takes a corner and then a size, so w and h are the width and the height.",
    commit: |question| {
        let [u, v, w, h] = question.mapping().fitted_exactly(Fit::Letterbox).viewport;
        vec![u.clone(), v.clone(), u + w, v + h]
    },
};

const SHIFT_IS_CORNER: Slip = Slip {
    name: "shift-is-corner",
    advice: "You took u and v for the shifts: it is x_min that lands on u, and not 0, so subtract a times x_min, and b times y_min.",
    commit: without_min,
};

const CENTRED_ON_POINT: Slip = Slip {
    name: "centred-on-point",
    advice: "Your size is right, but you put the point in the middle: it must keep its share of each range.",
    commit: |question| {
        let [x, y] = question.exact_point();
        let [across, up] =
            lengths(question).map(|length| Exact::from(length) / Exact::from(2 * question.factor));
        vec![&x - &across, x + across, &y - &up, y + up]
    },
};

fn lengths(question: &Question) -> [i32; 2] {
    let [x_min, x_max, y_min, y_max] = question.ortho;
    [x_max - x_min, y_max - y_min]
}

fn without_offset(question: &Question) -> Vec<Exact> {
    let [_, _, w, h] = question.viewport;
    Question { viewport: [0, 0, w, h], ..*question }.answer()
}

fn without_min(question: &Question) -> Vec<Exact> {
    let [width, height] = lengths(question);
    Question { ortho: [0, width, 0, height], ..*question }.answer()
}

const INTEGER_DIVISION: &str =
    "A division of whole numbers drops its fraction: make one side a floating-point number first.";
const TRUNCATED: &str = "Each result is cut to a whole number: keep it, and print it, in floating point.";

/// Those that only a program makes. C cuts towards zero, and Python downwards.
pub const OF_PROGRAMS: &[Slip] = &[
    Slip {
        name: "integer-division",
        advice: INTEGER_DIVISION,
        commit: |question| with_share_cut(question, towards_zero),
    },
    Slip {
        name: "integer-division",
        advice: INTEGER_DIVISION,
        commit: |question| with_share_cut(question, downwards),
    },
    Slip {
        name: "truncated",
        advice: TRUNCATED,
        commit: |question| question.answer().iter().map(towards_zero).collect(),
    },
    Slip {
        name: "truncated",
        advice: TRUNCATED,
        commit: |question| question.answer().iter().map(downwards).collect(),
    },
    Slip {
        name: "truncated",
        advice: TRUNCATED,
        // As `u + w * (x - x_min) / (x_max - x_min)` comes out in C's integers.
        commit: |question| axes(question).map(|(start, _, way)| start + towards_zero(&way)).collect(),
    },
];

fn towards_zero(number: &Exact) -> Exact {
    number.trunc().into()
}

fn downwards(number: &Exact) -> Exact {
    number.floor().into()
}

fn with_share_cut(question: &Question, cut: fn(&Exact) -> Exact) -> Vec<Exact> {
    axes(question).map(|(start, length, way)| start + cut(&(way / &length)) * length).collect()
}

/// For each axis of the rectangle that the answer lies in: its start, its length, and the answer's
/// way from the start.
fn axes(question: &Question) -> impl Iterator<Item = (Exact, Exact, Exact)> {
    let ([x_min, _, y_min, _], [u, v, w, h]) = (question.ortho, question.viewport);
    let (starts, sizes) = if question.kind == QuestionKind::Forward {
        ([u, v], [w, h])
    } else {
        ([x_min, y_min], lengths(question))
    };
    question.answer().into_iter().enumerate().map(move |(axis, number)| {
        (starts[axis].into(), sizes[axis].into(), number - Exact::from(starts[axis]))
    })
}
