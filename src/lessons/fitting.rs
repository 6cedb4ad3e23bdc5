//! Worked solutions for fitting and zooming.

use super::exact::ExactMapping;
use super::solution::Solution;
use crate::framework::rational::{Exact, Pair};
use crate::mapping::Fit;

/// The aspect ratios (width / height) of the clipping window and the viewport. A height of 0 gives `None`.
pub fn aspect_ratios(mapping: &ExactMapping) -> [Option<Exact>; 2] {
    let ([x_min, x_max, y_min, y_max], [_, _, w, h]) = (&mapping.ortho, &mapping.viewport);
    let ratio = |width: Exact, height: Exact| {
        let signed = (!height.is_zero()).then(|| width / height)?;
        Some(signed.signum() * signed)
    };
    [ratio(x_max - x_min, y_max - y_min), ratio(w.clone(), h.clone())]
}

/// The viewport of `given` is the available area, and must not be empty.
pub fn fit_solution(given: &ExactMapping, fit: Fit) -> Solution {
    let mut solution = Solution::new(given);
    let [world, available] = aspect_ratios(given).map(Option::unwrap_or_default);
    let [x_min, x_max, y_min, y_max] = &given.ortho;
    let is_mirrored = x_min > x_max || y_min > y_max;
    let of_world = if is_mirrored {
        "world = abs(x_max - x_min) / abs(y_max - y_min)"
    } else {
        "world = (x_max - x_min) / (y_max - y_min)"
    };
    solution.derive(
        "Aspect ratios of the world and the target area (w by h)",
        [of_world, "target = w / h"],
        [world.clone(), available.clone()],
    );
    if world == available {
        solution.remarks.push("They are equal, so there is no distortion and nothing changes.");
        return solution;
    }

    let fitted = given.fitted_exactly(fit);
    let ([new_x_min, new_x_max, new_y_min, new_y_max], [u, v, w, h]) =
        (fitted.ortho.clone(), fitted.viewport.clone());
    let [center_x, center_y] = given.center();
    let across = [center_x, &new_x_max - &new_x_min, new_x_min, new_x_max];
    let up = [center_y, &new_y_max - &new_y_min, new_y_min, new_y_max];
    let of_across = [
        "middle = (x_min + x_max) / 2",
        "width = (x_max - x_min) * target / world",
        "left = middle - width / 2",
        "right = middle + width / 2",
    ];
    let of_up = [
        "middle = (y_min + y_max) / 2",
        "height = (y_max - y_min) * world / target",
        "bottom = middle - height / 2",
        "top = middle + height / 2",
    ];
    match (fit, available > world) {
        (Fit::Stretch, _) => {
            solution.remarks.push("They differ. Stretch does not correct this, so circles become ellipses.");
            return solution;
        }
        (Fit::Letterbox, true) => solution.derive(
            "The target area is wider, so the viewport uses its full height",
            ["new_w = h * world", "new_u = u + (w - new_w) / 2"],
            [w, u],
        ),
        (Fit::Letterbox, false) => solution.derive(
            "The target area is taller, so the viewport uses its full width",
            ["new_h = w / world", "new_v = v + (h - new_h) / 2"],
            [h, v],
        ),
        (Fit::Expand, true) => {
            solution.derive("The target area is wider, so the clipping window gets wider", of_across, across)
        }
        (Fit::Expand, false) => {
            solution.derive("The target area is taller, so the clipping window gets taller", of_up, up)
        }
        (Fit::Crop, true) => {
            solution.derive("The target area is wider, so the clipping window gets shorter", of_up, up)
        }
        (Fit::Crop, false) => solution.derive(
            "The target area is taller, so the clipping window gets narrower",
            of_across,
            across,
        ),
    };
    if fitted != given.fitted(fit) {
        solution
            .remarks
            .push("glViewport takes whole pixels, so the size is rounded and then centred again.");
    }
    solution
}

/// If there is no fixed point, the zoom is about the centre.
pub fn zoom_solution(given: &ExactMapping, factor: Exact, fixed: Option<Pair>) -> Solution {
    let mut solution = Solution::new(given);
    solution.assign(["k"], [factor.clone()]);
    match &fixed {
        Some(point) => solution.assign(["x", "y"], point.clone()),
        None => {
            solution.derive(
                "The centre",
                ["x = (x_min + x_max) / 2", "y = (y_min + y_max) / 2"],
                given.center(),
            );
        }
    }
    solution.derive(
        "Divide each edge's distance from the fixed point by the zoom factor k",
        [
            "left = x + (x_min - x) / k",
            "right = x + (x_max - x) / k",
            "bottom = y + (y_min - y) / k",
            "top = y + (y_max - y) / k",
        ],
        given.zoomed(factor, fixed.unwrap_or_else(|| given.center())).ortho,
    );
    solution
}
