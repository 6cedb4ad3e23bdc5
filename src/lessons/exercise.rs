//! An exercise on one mapping: map a point to the window or back, or find the matrix.

mod matrix;

use super::exact::{ExactMapping, RotatedOrtho};
use super::solution::{ORTHO_SYMBOLS, Solution, VIEWPORT_SYMBOLS, named};
use crate::framework::rational::{Exact, Pair};
use crate::framework::text::{Named, Problem, problem};
use crate::mapping::WindowSize;

pub const CLIPPED: &str = "The point is outside the clipping window, so it is not drawn.";
pub const OUTSIDE_WINDOW: &str = "That pixel is outside the window.";
pub const BETWEEN_PIXELS: &str = "The position is on a pixel boundary, so the right or upper pixel is used.";

pub const TO_WINDOW: [&str; 2] =
    ["xs = u + w * (x - x_min) / (x_max - x_min)", "ys = v + h * (y - y_min) / (y_max - y_min)"];
pub const TO_WORLD: [&str; 2] =
    ["x = x_min + (x_max - x_min) * (xs - u) / w", "y = y_min + (y_max - y_min) * (ys - v) / h"];
pub const CENTRE_FLIPPED: [&str; 2] = ["xs = column + 0.5", "ys = H - (row + 0.5)"];
pub const CENTRE: [&str; 2] = ["xs = column + 0.5", "ys = row + 0.5"];
pub const PIXEL_FROM_TOP: [&str; 2] = ["column = floor(xs)", "row = H - 1 - floor(ys)"];

const ON_PAGE: [&str; 4] = ["left", "top", "width", "height"];
const TO_UNIT_SQUARE: [&str; 2] = [
    "s = ((x - x_0) * y_t - (y - y_0) * x_t) / (x_s * y_t - y_s * x_t)",
    "t = ((y - y_0) * x_s - (x - x_0) * y_s) / (x_s * y_t - y_s * x_t)",
];

#[derive(Clone)]
pub struct Exercise {
    pub mapping: ExactMapping,
    pub window: Option<WindowSize>,
    /// Whether the exercise maps from the window to the world.
    pub is_inverse: bool,
    /// Whether window positions count from the top left, as the mouse does. This requires `window`.
    pub is_from_top: bool,
    /// Whether window positions are whole pixels.
    pub is_in_pixels: bool,
    /// If set, this replaces the mapping's clipping window, which must then be the unit square.
    pub rotated: Option<RotatedOrtho>,
    /// The left, top, width and height of the window as a canvas on a web page. Positions then refer to the page.
    pub canvas: Option<[Exact; 4]>,
}

/// Three methods that give the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Direct,
    Normalised,
    Matrix,
}

impl Named for Method {
    const KIND: &str = "working";
    const NAMES: &[(&str, Self)] =
        &[("direct", Self::Direct), ("normalised", Self::Normalised), ("matrix", Self::Matrix)];
    const ALIASES: &[(&str, Self)] = &[("normalized", Self::Normalised)];
}

impl Exercise {
    /// An exercise that maps a world point to its window position.
    pub fn forward(mapping: ExactMapping, window: Option<WindowSize>) -> Self {
        Self {
            mapping,
            window,
            is_inverse: false,
            is_from_top: false,
            is_in_pixels: false,
            rotated: None,
            canvas: None,
        }
    }

    pub fn answer(&self, given: Pair) -> Result<Pair, Problem> {
        if self.is_inverse {
            let position = self.flipped_if_asked(self.center_if_pixel(self.page_to_mouse(given)?)?);
            let point = self.mapping.to_world(position)?;
            Ok(if let Some(rotated) = &self.rotated { rotated.to_world(point) } else { point })
        } else {
            let position = self.as_asked(self.mapping.to_window(self.unrotated(given)));
            Ok(if let Some(page) = self.page() { page.to_window(position) } else { position })
        }
    }

    /// Converts a world point to the mapping's input. It changes only if the clipping window is rotated.
    fn unrotated(&self, point: Pair) -> Pair {
        if let Some(rotated) = &self.rotated { rotated.to_unit_square(point) } else { point }
    }

    /// A web page scales and translates its canvas, which is one more mapping. Both have y down.
    fn page(&self) -> Option<ExactMapping> {
        let [zero, _, width, height] = self.window?.exact_viewport();
        Some(ExactMapping { viewport: self.canvas.clone()?, ortho: [zero.clone(), width, zero, height] })
    }

    /// Converts a position on the web page to a mouse position in the window.
    pub fn page_to_mouse(&self, given: Pair) -> Result<Pair, Problem> {
        Ok(if let Some(page) = self.page() { page.to_world(given)? } else { given })
    }

    fn flip(&self) -> Option<WindowSize> {
        if self.is_from_top { self.window } else { None }
    }

    fn flipped_if_asked(&self, position: Pair) -> Pair {
        match self.flip() {
            Some(window) => window.flip_exactly(position),
            None => position,
        }
    }

    fn center_if_pixel(&self, given: Pair) -> Result<Pair, Problem> {
        if !self.is_in_pixels {
            return Ok(given);
        }
        if !given.iter().all(Exact::is_int) {
            return Err(problem!("a pixel is two whole numbers: leave out --pixels to map a position"));
        }
        Ok(given.map(|whole| whole + Exact::ONE / Exact::from(2)))
    }

    fn as_asked(&self, position: Pair) -> Pair {
        match (self.is_in_pixels, self.flip()) {
            (true, Some(window)) => window.exact_pixel(position),
            (true, None) => position.map(|number| number.floor().into()),
            (false, _) => self.flipped_if_asked(position),
        }
    }

    /// The same exercise with plain window positions: y up, and not rounded to pixels.
    fn plain(&self) -> Self {
        Self { is_from_top: false, is_in_pixels: false, ..self.clone() }
    }

    /// The names of the two numbers that are given.
    fn given_names(&self) -> (&'static str, [&'static str; 2]) {
        match (self.is_inverse, self.is_in_pixels, self.is_from_top) {
            (false, ..) => ("World point", ["x", "y"]),
            (true, true, true) => ("Pixel, from the top left", ["column", "row"]),
            (true, true, false) => ("Pixel, from the lower left", ["column", "row"]),
            (true, false, true) if self.canvas.is_some() => ("Position on the page", ["px", "py"]),
            (true, false, true) => ("Mouse position", ["mx", "my"]),
            (true, false, false) => ("Window position", ["xs", "ys"]),
        }
    }

    pub fn describe_given(&self, given: &Pair) -> String {
        let (title, names) = self.given_names();
        format!("{title}: {}", named(names, given))
    }

    /// The lines that state the given values, above a worked solution.
    pub fn describe(&self) -> Vec<String> {
        let range = match &self.rotated {
            Some(RotatedOrtho { corner: [x, y], along, up }) => format!(
                "Rotated clipping window: its first corner is {}, and its two sides are {} and {}",
                named(["x_0", "y_0"], &[x.clone(), y.clone()]),
                named(["x_s", "y_s"], along),
                named(["x_t", "y_t"], up)
            ),
            None => format!("Clipping window: {}", named(ORTHO_SYMBOLS, &self.mapping.ortho)),
        };
        let mut lines = vec![range, format!("Viewport: {}", named(VIEWPORT_SYMBOLS, &self.mapping.viewport))];
        lines
            .extend(self.window.map(|window| format!("Window: W = {}, H = {}", window.width, window.height)));
        lines.extend(self.canvas.as_ref().map(|canvas| format!("On the page: {}", named(ON_PAGE, canvas))));
        lines
    }

    fn begin(&self) -> Solution {
        let mut solution = Solution::new(&self.mapping);
        if let Some(window) = self.window {
            solution.assign(["W", "H"], [window.width.into(), window.height.into()]);
        }
        if let Some(canvas) = &self.canvas {
            solution.assign(ON_PAGE, canvas.clone());
        }
        if let Some(RotatedOrtho { corner, along, up }) = self.rotated.clone() {
            solution.assign(["x_0", "y_0"], corner);
            solution.assign(["x_s", "y_s"], along);
            solution.assign(["x_t", "y_t"], up);
        }
        solution
    }

    pub fn solution(&self, given: Pair, method: Method) -> Result<Solution, Problem> {
        let (mut solution, answer) = (self.begin(), self.answer(given.clone())?);
        solution.assign(self.given_names().1, given.clone());
        let point = if self.is_inverse { answer.clone() } else { given.clone() };
        let position = self.mapping.to_window(self.unrotated(point.clone()));
        if self.is_inverse {
            if self.canvas.is_some() {
                let formulas = ["mx = W * (px - left) / width", "my = H * (py - top) / height"];
                solution.derive("Position in the canvas", formulas, self.page_to_mouse(given)?);
            }
            self.work_to_position(&mut solution, position.clone());
            self.work_to_world(&mut solution, method, &point)?;
        } else {
            if self.rotated.is_some() {
                solution.derive("Fraction along each side", TO_UNIT_SQUARE, self.unrotated(point.clone()));
            }
            self.work_to_window(&mut solution, method, &point, position.clone())?;
            self.work_from_position(&mut solution, position.clone());
            if self.canvas.is_some() {
                solution.derive(
                    "On the page",
                    ["px = left + width * mx / W", "py = top + height * my / H"],
                    answer,
                );
            }
        }
        self.add_remarks(&mut solution, self.unrotated(point), &position);
        Ok(solution)
    }

    fn add_remarks(&self, solution: &mut Solution, point: Pair, [xs, ys]: &Pair) {
        let is_within = |position: &Exact, side: u32| (Exact::ZERO..side.into()).contains(position);
        let is_in_window = |window: WindowSize| is_within(xs, window.width) && is_within(ys, window.height);
        let ends_in_pixel = self.is_in_pixels && !self.is_inverse;
        if !self.mapping.shows(point) {
            solution.remarks.push(CLIPPED);
            return;
        }
        if ends_in_pixel && (xs.is_int() || ys.is_int()) {
            solution.remarks.push(BETWEEN_PIXELS);
        }
        if ends_in_pixel && !self.window.is_none_or(is_in_window) {
            solution.remarks.push(OUTSIDE_WINDOW);
        }
    }

    fn work_to_window(
        &self,
        solution: &mut Solution,
        method: Method,
        point: &Pair,
        position: Pair,
    ) -> Result<(), Problem> {
        let formulas = match method {
            _ if self.rotated.is_some() => ["xs = u + w * s", "ys = v + h * t"],
            Method::Direct => TO_WINDOW,
            Method::Normalised => {
                solution.derive(
                    "Normalised device coordinates",
                    [
                        "nx = 2 * (x - x_min) / (x_max - x_min) - 1",
                        "ny = 2 * (y - y_min) / (y_max - y_min) - 1",
                    ],
                    self.mapping.to_ndc(point.clone()),
                );
                ["xs = u + w * (nx + 1) / 2", "ys = v + h * (ny + 1) / 2"]
            }
            Method::Matrix => {
                self.plain().work_to_matrix(solution)?;
                ["xs = a * x + c", "ys = b * y + d"]
            }
        };
        solution.derive("Window position", formulas, position);
        Ok(())
    }

    fn work_to_world(&self, solution: &mut Solution, method: Method, point: &Pair) -> Result<(), Problem> {
        let formulas = match method {
            _ if self.rotated.is_some() => {
                solution.derive(
                    "Fraction along each side",
                    ["s = (xs - u) / w", "t = (ys - v) / h"],
                    self.unrotated(point.clone()),
                );
                ["x = x_0 + s * x_s + t * x_t", "y = y_0 + s * y_s + t * y_t"]
            }
            Method::Direct => TO_WORLD,
            Method::Normalised => {
                solution.derive(
                    "Normalised device coordinates",
                    ["nx = 2 * (xs - u) / w - 1", "ny = 2 * (ys - v) / h - 1"],
                    self.mapping.to_ndc(point.clone()),
                );
                ["x = x_min + (x_max - x_min) * (nx + 1) / 2", "y = y_min + (y_max - y_min) * (ny + 1) / 2"]
            }
            Method::Matrix => {
                self.plain().work_to_matrix(solution)?;
                ["x = a * xs + c", "y = b * ys + d"]
            }
        };
        solution.derive("World point", formulas, point.clone());
        Ok(())
    }

    /// Adds the step from a pixel or a mouse position to a window position.
    fn work_to_position(&self, solution: &mut Solution, position: Pair) {
        let (title, formulas) = match (self.is_in_pixels, self.is_from_top) {
            (true, true) => ("Pixel centre, with y flipped", CENTRE_FLIPPED),
            (true, false) => ("Pixel centre", CENTRE),
            (false, true) => ("Window position, with y flipped", ["xs = mx", "ys = H - my"]),
            (false, false) => return,
        };
        solution.derive(title, formulas, position);
    }

    /// Adds the step from a window position to a pixel or a mouse position.
    fn work_from_position(&self, solution: &mut Solution, position: Pair) {
        let (title, formulas) = match (self.is_in_pixels, self.is_from_top) {
            (true, true) => ("Pixel, from the top left", PIXEL_FROM_TOP),
            (true, false) => ("Pixel, from the lower left", ["column = floor(xs)", "row = floor(ys)"]),
            (false, true) => ("From the top left", ["mx = xs", "my = H - ys"]),
            (false, false) => return,
        };
        solution.derive(title, formulas, self.as_asked(position)).is_optional = true;
    }
}
