//! The overlay's worked solution: from the world point under the mouse to its pixel, and back. If clicks are wrong,
//! it starts from the mouse's pixel, to show where they go wrong.
//! The results come from the mapping.

use glam::DVec2;

use super::exact::ExactMapping;
use super::exercise::{CENTRE, CENTRE_FLIPPED, PIXEL_FROM_TOP, TO_WINDOW, TO_WORLD};
use super::solution::{Math, Notation, Solution};
use crate::framework::mistake::Mistake;
use crate::framework::text::{as_typed, rounded};
use crate::mapping::{Mapping, Ortho, WindowSize};

const WITHOUT_OFFSET: [&str; 2] =
    ["x = x_min + (x_max - x_min) * xs / w", "y = y_min + (y_max - y_min) * ys / h"];

pub struct RoundTrip {
    pub solution: Solution,
    /// The world point, at full precision.
    pub point: DVec2,
    /// The final column and row. After a mistake they may lie outside the window.
    pub pixel: [i64; 2],
}

impl RoundTrip {
    /// Starts from the centre of the mouse's pixel. Returns `None` if the mapping has no inverse.
    pub fn from_mouse(mapping: Mapping, window: WindowSize, mouse: DVec2, mistake: Mistake) -> Option<Self> {
        let (start, center) = (mouse.floor().to_array(), mouse.floor() + 0.5);
        // Each line uses the rounded numbers shown on the line before, so a calculator gives the same results.
        let shown = short_mapping(mapping);
        let point = short_point(mistake.mouse_to_world(shown, center, window)?, mapping);
        let again = shown.to_window(point).map(|pixels| (pixels * 10.0).round() / 10.0);
        let pixel = window.unclipped_pixel(again);

        let is_back = pixel == start.map(|whole| whole as i64);
        let mut solution;
        if mistake.affects_picking() {
            solution = begin(shown, window, "The mouse's pixel", ["column", "row"], start);
        } else {
            solution = begin(shown, window, "The point under the mouse", ["x", "y"], point);
            go_forward(&mut solution, again, pixel, "Pixel", !is_back);
        }
        let (reason, formulas) = match mistake {
            Mistake::NoFlip => ("Pixel centre, not flipped", CENTRE),
            _ => ("Pixel centre, y flipped", CENTRE_FLIPPED),
        };
        let position = mistake.window_position(center, window).map(as_typed);
        // The way back is left out of a short panel, unless the bug is in it.
        let is_optional = is_back && !mistake.affects_picking();
        let center_step = solution.derive(reason, formulas, position);
        (center_step.is_wrong, center_step.is_optional) = (mistake == Mistake::NoFlip, is_optional);

        let is_wrong = mistake == Mistake::NoOffset;
        let (reason, formulas) = if is_wrong {
            ("Inverse, without u and v", WITHOUT_OFFSET)
        } else {
            ("Back to the world", TO_WORLD)
        };
        let inverse = solution.derive(reason, formulas, point.map(as_typed));
        (inverse.is_wrong, inverse.is_rounded, inverse.is_optional) = (is_wrong, true, is_optional);

        if mistake.affects_picking() {
            go_forward(
                &mut solution,
                again,
                pixel,
                if is_back { "The same pixel" } else { "A different pixel" },
                !is_back,
            );
        }
        Some(Self { solution, point: mistake.mouse_to_world(mapping, center, window)?, pixel })
    }

    /// Starts from a keyboard-controlled pointer, which is already in world coordinates.
    pub fn from_world(mapping: Mapping, window: WindowSize, point: DVec2) -> Self {
        // The position is rounded down. Otherwise 39.996 would show as 40 but lie in column 39.
        let position = mapping.to_window(point.into()).map(|pixels| (pixels * 100.0 + 1e-7).floor() / 100.0);
        let pixel = window.unclipped_pixel(position);
        let mut solution =
            begin(short_mapping(mapping), window, "The pointer", ["x", "y"], short_point(point, mapping));
        go_forward(&mut solution, position, pixel, "Pixel", false);
        Self { solution, point, pixel }
    }
}

fn begin(
    mapping: Mapping,
    window: WindowSize,
    reason: &str,
    names: [&'static str; 2],
    given: [f64; 2],
) -> Solution {
    let mut solution = Solution::new(&exactly(mapping));
    solution.assign(["H"], [window.height.into()]);
    solution.assign(names, given.map(as_typed));
    solution.begin(reason);
    solution
        .state([Math::Call("", names.map(Math::Symbol).into()), Math::point(&given.map(as_typed), names)]);
    solution
}

fn go_forward(solution: &mut Solution, position: [f64; 2], pixel: [i64; 2], reason: &str, is_wrong: bool) {
    solution.derive("Window position", TO_WINDOW, position.map(as_typed)).is_rounded = true;
    solution.derive(reason, PIXEL_FROM_TOP, pixel.map(Into::into)).is_wrong = is_wrong;
}

/// The mapping's two equations, in symbols. With `is_flat` they have a division sign, which needs less height.
pub fn equations(is_flat: bool) -> Solution {
    let mut solution = Solution::default();
    solution.begin("From the world to the window");
    for equation in TO_WINDOW {
        solution.state(equation.split(" = ").map(|side| match side.split_once(" / ").filter(|_| is_flat) {
            Some((left, right)) => Math::Operation(Math::parse(left).into(), '÷', Math::parse(right).into()),
            None => Math::parse(side),
        }));
    }
    solution
}

/// Explains why a point's NDC in the lab differs from what this renderer gives the GPU.
pub fn remark_on_ndc(mapping: Mapping, point: DVec2) -> String {
    let [x, y] = mapping.ortho().to_ndc(point.into()).map(|value| rounded(value, 3));
    format!(
        "OpenGL uses only the amber matrix, and gets ({x}, {y}), because its NDC spans the viewport. \
         Here NDC spans the window."
    )
}

/// The two OpenGL calls that set up a mapping.
pub fn calls(mapping: Mapping) -> [String; 2] {
    let ExactMapping { ortho, viewport } = exactly(short_mapping(mapping));
    [("gluOrtho2D", ortho), ("glViewport", viewport)]
        .map(|(name, arguments)| format!("{name}{}", Notation::Screen.list(&arguments)))
}

fn exactly(mapping: Mapping) -> ExactMapping {
    ExactMapping {
        ortho: mapping.ortho().to_array().map(as_typed),
        viewport: mapping.viewport().to_array().map(as_typed),
    }
}

/// Rounds world values to the fewest decimals that still resolve `1 / parts` of a pixel.
fn shortened<const N: usize>(values: [f64; N], mapping: Mapping, parts: f64) -> [f64; N] {
    let decimals = (parts / mapping.pixel_size().min_element()).log10().ceil().clamp(0.0, 7.0);
    let steps = 10f64.powf(decimals);
    values.map(|value| (value * steps).round() / steps)
}

/// Window positions are shown to a tenth of a pixel, so a world point needs that precision.
fn short_point(point: DVec2, mapping: Mapping) -> [f64; 2] {
    shortened(point.into(), mapping, 10.5)
}

fn short_mapping(mapping: Mapping) -> Mapping {
    let ortho = Ortho::from_array(shortened(mapping.ortho().to_array(), mapping, 3.0));
    Mapping::new(ortho.unwrap_or(mapping.ortho()), mapping.viewport())
}
