//! An exercise on one mapping: a point is taken to the window or back, or the matrix is wanted.

use super::working::{Notation, Working, named};
use crate::mapping::WindowSize;
use crate::mapping::exact::{Exact, ExactMapping, Pair};
use crate::text::{Named, Problem, problem};

pub const CLIPPED: &str = "The point is outside the clipping rectangle, so it is not drawn.";
pub const OUTSIDE_WINDOW: &str = "That is outside the window.";
pub const BETWEEN_PIXELS: &str = "It lies between two pixels: the right or upper one counts.";

pub struct Exercise {
    pub mapping: ExactMapping,
    pub window: Option<WindowSize>,
    /// From the window to the world.
    pub is_inverse: bool,
    /// Whether the window's side counts from the top left, as the mouse does. It needs the window.
    pub is_from_top: bool,
    /// Whether the window's side is a whole pixel.
    pub is_in_pixels: bool,
}

/// Three ways to the same answer.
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
    pub fn answer(&self, given: Pair) -> Result<Pair, Problem> {
        if self.is_inverse {
            let position = self.flipped_if_asked(self.center_if_pixel(given)?);
            Ok(self.mapping.to_world(position)?)
        } else {
            Ok(self.as_asked(self.mapping.to_window(given)))
        }
    }

    /// a, b, c and d, where the answer for (x, y) is (a x + c, b y + d). Pixels have no matrix.
    pub fn matrix(&self) -> Result<[Exact; 4], Problem> {
        let [c, d] = self.answer([Exact::ZERO; 2])?;
        let [a_and_c, b_and_d] = self.answer([Exact::ONE; 2])?;
        Ok([a_and_c - &c, b_and_d - &d, c, d])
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

    /// The same exercise, from and to plain window positions.
    fn plain(&self) -> Self {
        Self { mapping: self.mapping.clone(), is_from_top: false, is_in_pixels: false, ..*self }
    }

    /// The names of the two numbers that are given.
    fn given_names(&self) -> (&'static str, [&'static str; 2]) {
        match (self.is_inverse, self.is_in_pixels, self.is_from_top) {
            (false, ..) => ("World point", ["x", "y"]),
            (true, true, true) => ("Pixel, from the top left", ["column", "row"]),
            (true, true, false) => ("Pixel, from the lower left", ["column", "row"]),
            (true, false, true) => ("Mouse position", ["mx", "my"]),
            (true, false, false) => ("Window position", ["xs", "ys"]),
        }
    }

    pub fn describe_given(&self, given: &Pair) -> String {
        let (title, names) = self.given_names();
        format!("{title}: {}", named(names, given))
    }

    /// The lines that stand above any working.
    pub fn describe(&self) -> Vec<String> {
        let mut lines = vec![
            format!(
                "Clipping rectangle: {}",
                named(["x_min", "x_max", "y_min", "y_max"], &self.mapping.ortho)
            ),
            format!("Viewport: {}", named(["u", "v", "w", "h"], &self.mapping.viewport)),
        ];
        lines
            .extend(self.window.map(|window| format!("Window: W = {}, H = {}", window.width, window.height)));
        lines
    }

    fn begin(&self, notation: Notation) -> Working {
        let mut working = Working::new(&self.mapping, notation);
        if let Some(window) = self.window {
            working.take(["H"], [window.height.into()]);
        }
        working
    }

    pub fn working(&self, given: Pair, method: Method, notation: Notation) -> Result<Working, Problem> {
        let mut working = self.begin(notation);
        working.take(self.given_names().1, given.clone());
        let (point, position) = if self.is_inverse {
            let position = self.work_to_position(&mut working, given)?;
            let point = self.mapping.to_world(position.clone())?;
            self.work_to_world(&mut working, method, &point)?;
            (point, position)
        } else {
            let position = self.mapping.to_window(given.clone());
            self.work_to_window(&mut working, method, &given, position.clone())?;
            self.work_from_position(&mut working, position.clone());
            (given, position)
        };
        self.add_remarks(&mut working, point, &position);
        Ok(working)
    }

    fn add_remarks(&self, working: &mut Working, point: Pair, [xs, ys]: &Pair) {
        let is_within = |position: &Exact, side: u32| (Exact::ZERO..side.into()).contains(position);
        let is_in_window = |window: WindowSize| is_within(xs, window.width) && is_within(ys, window.height);
        let ends_in_pixel = self.is_in_pixels && !self.is_inverse;
        if !self.mapping.shows(point) {
            working.remarks.push(CLIPPED);
            return;
        }
        if ends_in_pixel && (xs.is_int() || ys.is_int()) {
            working.remarks.push(BETWEEN_PIXELS);
        }
        if ends_in_pixel && !self.window.is_none_or(is_in_window) {
            working.remarks.push(OUTSIDE_WINDOW);
        }
    }

    fn work_to_window(
        &self,
        working: &mut Working,
        method: Method,
        point: &Pair,
        position: Pair,
    ) -> Result<(), Problem> {
        let formulas = match method {
            Method::Direct => {
                ["xs = u + w * (x - x_min) / (x_max - x_min)", "ys = v + h * (y - y_min) / (y_max - y_min)"]
            }
            Method::Normalised => {
                working.derive(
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
                self.plain().work_to_matrix(working)?;
                ["xs = a * x + c", "ys = b * y + d"]
            }
        };
        working.derive("Window position", formulas, position);
        Ok(())
    }

    fn work_to_world(&self, working: &mut Working, method: Method, point: &Pair) -> Result<(), Problem> {
        let formulas = match method {
            Method::Direct => {
                ["x = x_min + (x_max - x_min) * (xs - u) / w", "y = y_min + (y_max - y_min) * (ys - v) / h"]
            }
            Method::Normalised => {
                working.derive(
                    "Normalised device coordinates",
                    ["nx = 2 * (xs - u) / w - 1", "ny = 2 * (ys - v) / h - 1"],
                    self.mapping.to_ndc(point.clone()),
                );
                ["x = x_min + (x_max - x_min) * (nx + 1) / 2", "y = y_min + (y_max - y_min) * (ny + 1) / 2"]
            }
            Method::Matrix => {
                self.plain().work_to_matrix(working)?;
                ["x = a * xs + c", "y = b * ys + d"]
            }
        };
        working.derive("World point", formulas, point.clone());
        Ok(())
    }

    /// From a pixel or the mouse to a window position.
    fn work_to_position(&self, working: &mut Working, given: Pair) -> Result<Pair, Problem> {
        let position = self.flipped_if_asked(self.center_if_pixel(given)?);
        let (title, formulas) = match (self.is_in_pixels, self.is_from_top) {
            (true, true) => ("Its centre, with y flipped", ["xs = column + 0.5", "ys = H - (row + 0.5)"]),
            (true, false) => ("Its centre", ["xs = column + 0.5", "ys = row + 0.5"]),
            (false, true) => ("Window position, with y flipped", ["xs = mx", "ys = H - my"]),
            (false, false) => return Ok(position),
        };
        working.derive(title, formulas, position.clone());
        Ok(position)
    }

    /// From a window position to its pixel or to the mouse's.
    fn work_from_position(&self, working: &mut Working, position: Pair) {
        let (title, formulas) = match (self.is_in_pixels, self.is_from_top) {
            (true, true) => ("Pixel, from the top left", ["column = floor(xs)", "row = H - 1 - floor(ys)"]),
            (true, false) => ("Pixel, from the lower left", ["column = floor(xs)", "row = floor(ys)"]),
            (false, true) => ("From the top left", ["mx = xs", "my = H - ys"]),
            (false, false) => return,
        };
        working.derive(title, formulas, self.as_asked(position));
    }

    pub fn matrix_working(&self, notation: Notation) -> Result<Working, Problem> {
        let mut working = self.begin(notation);
        self.work_to_matrix(&mut working)?;
        Ok(working)
    }

    fn work_to_matrix(&self, working: &mut Working) -> Result<(), Problem> {
        let [a, b, c, d] = self.matrix()?;
        let [of_a, of_c] = if self.is_inverse {
            ["a = (x_max - x_min) / w", "c = x_min - a * u"]
        } else {
            ["a = w / (x_max - x_min)", "c = u - a * x_min"]
        };
        let [of_b, of_d] = match (self.is_inverse, self.is_from_top) {
            (false, false) => ["b = h / (y_max - y_min)", "d = v - b * y_min"],
            (false, true) => ["b = h / (y_min - y_max)", "d = H - v - b * y_min"],
            (true, false) => ["b = (y_max - y_min) / h", "d = y_min - b * v"],
            (true, true) => ["b = (y_min - y_max) / h", "d = y_min - b * (H - v)"],
        };
        working.derive("Scales", [of_a, of_b], [a, b]);
        working.derive("Shifts", [of_c, of_d], [c, d]);
        Ok(())
    }

    /// The matrix as it multiplies a column, in three lines.
    pub fn matrix_lines(&self) -> Result<Vec<String>, Problem> {
        let [a, b, c, d] = self.matrix()?.map(|entry| Notation::Paper.number(&entry));
        let rows = [[a.as_str(), "0", c.as_str()], ["0", b.as_str(), d.as_str()], ["0", "0", "1"]];
        let widths = [a.len(), b.len(), c.len().max(d.len())];
        let (world, window) =
            (["x", "y", "1"], if self.is_from_top { ["mx", "my", "1"] } else { ["xs", "ys", "1"] });
        let (from, to) = if self.is_inverse { (window, world) } else { (world, window) };
        let line = |row: usize| {
            let cells = [0, 1, 2].map(|column| format!("{:>1$}", rows[row][column], widths[column]));
            let equals = if row == 1 { '=' } else { ' ' };
            format!("  | {:2} | {equals} | {} | | {:2} |", to[row], cells.join("  "), from[row])
        };
        Ok((0..3).map(line).collect())
    }
}
