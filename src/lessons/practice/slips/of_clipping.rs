//! Common mistakes in `clip` questions.

use super::Slip;
use crate::framework::rational::{Exact, Pair};
use crate::lessons::exact::ExactOrtho;
use crate::lessons::practice::Task;

pub const CLIP: &[Slip] = &[
    Slip {
        name: "clamped",
        advice: "You moved each endpoint to the nearest point of the clipping window, which changes the slope. Move it along the line instead.",
        wrong_answer: |task| {
            let [x_min, x_max, y_min, y_max] = ExactOrtho(&task.mapping.ortho).sorted_bounds();
            task.segment()
                .map(|[x, y]| [x.clamp(x_min.clone(), x_max.clone()), y.clamp(y_min.clone(), y_max.clone())])
                .concat()
        },
    },
    Slip {
        name: "one-edge",
        advice: "An endpoint is still outside after the first cut. Find its region code again, and clip it at the other edge too.",
        wrong_answer: |task| {
            with_endpoints_clipped(task, |task, _, edges, correct| {
                let mut cuts =
                    edges.iter().filter_map(|(axis, bound)| cut(&task.point, task, *axis, bound, false));
                cuts.find(|cut| cut != correct)
            })
        },
    },
    Slip {
        name: "slope-inverted",
        advice: SLOPE_INVERTED,
        wrong_answer: |task| with_slope_inverted(task, false),
    },
];

const SLOPE_INVERTED: &str = "Your slope is inverted. Use dy / dx to find y at the left or right edge, and dx / dy to find x at the top or bottom edge.";
/// Some students compute each intersection from the endpoint being clipped, not from the first endpoint.
pub const SLOPE_INVERTED_FROM_ITS_END: Slip = Slip {
    name: "slope-inverted",
    advice: SLOPE_INVERTED,
    wrong_answer: |task| with_slope_inverted(task, true),
};

/// A window edge, as an axis index and the coordinate on that axis.
type Line = (usize, Exact);

/// Clips the segment, but lets `slip` choose each new endpoint. `slip` receives the original endpoint, the
/// edges that it is outside, and the correctly clipped endpoint.
fn with_endpoints_clipped(
    task: &Task,
    slip: impl Fn(&Task, &Pair, &[Line], &Pair) -> Option<Pair>,
) -> Vec<Exact> {
    let ortho = ExactOrtho(&task.mapping.ortho);
    let bounds = ortho.sorted_bounds();
    let ends = task.segment().into_iter().zip(ortho.visible(&task.segment()));
    let moved = ends.flat_map(|(end, correct)| {
        let nearest =
            |axis: usize| end[axis].clone().clamp(bounds[2 * axis].clone(), bounds[2 * axis + 1].clone());
        let edges: Vec<Line> =
            (0..2).map(|axis| (axis, nearest(axis))).filter(|(axis, bound)| *bound != end[*axis]).collect();
        slip(task, &end, &edges, &correct).unwrap_or(correct)
    });
    moved.collect()
}

/// Intersects an edge with the line through `from` that has the segment's slope, or the reciprocal of that slope.
fn cut(from: &Pair, task: &Task, axis: usize, bound: &Exact, is_inverted: bool) -> Option<Pair> {
    let [mut run, mut rise] = [axis, 1 - axis].map(|axis| &task.end[axis] - &task.point[axis]);
    if is_inverted {
        (run, rise) = (rise, run);
    }
    (!run.is_zero()).then(|| {
        let mut point = [bound.clone(), bound.clone()];
        point[1 - axis] = &from[1 - axis] + (bound - &from[axis]) * rise / run;
        point
    })
}

fn with_slope_inverted(task: &Task, is_from_its_end: bool) -> Vec<Exact> {
    with_endpoints_clipped(task, |task, end, edges, correct| {
        let (axis, bound) = edges.iter().find(|(axis, bound)| correct[*axis] == *bound)?;
        cut(if is_from_its_end { end } else { &task.point }, task, *axis, bound, true)
    })
}
