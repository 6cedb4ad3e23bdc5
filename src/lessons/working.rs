//! The mapping worked by hand, as a student would hand it in: each formula, the numbers put in, and
//! the result. `map --explain`, the overlay and the lab all show this. The results themselves come
//! from the mapping.

use crate::mapping::{Mapping, MappingError, WindowSize};
use crate::text::{Shortest, rounded};

/// One line of working: `name = formula = filled = result`.
pub struct Equation {
    pub name: String,
    pub formula: String,
    pub filled: String,
    pub result: String,
    /// `=`, or `≈` where a number is rounded.
    pub relation: char,
}

impl Equation {
    pub fn in_symbols(&self) -> String {
        format!("{} = {}", self.name, self.formula)
    }

    pub fn in_numbers(&self) -> String {
        format!("{} = {} {} {}", self.name, self.filled, self.relation, self.result)
    }
}

/// One stage of the way, for x and for y.
pub struct Stage {
    pub title: &'static str,
    pub equations: [Equation; 2],
}

#[derive(Clone, Copy)]
pub enum Notation {
    /// Twelve digits, which leaves out the noise of binary arithmetic, in plain ASCII.
    Paper,
    /// A few decimals, with a true minus and ×.
    Screen,
}

/// With the last few of an `f64`'s digits rounded away: 39.99999999999999 is 40.
fn without_noise(value: f64) -> f64 {
    format!("{value:.11e}").parse().unwrap_or(value)
}

impl Notation {
    /// A number that someone may have typed stays as it is, if it is not too long.
    pub fn number(self, value: f64) -> String {
        let full = Shortest(without_noise(value)).to_string();
        match self {
            Self::Paper => full,
            Self::Screen if full.len() <= 11 => full.replace('-', "−"),
            Self::Screen => rounded(value, if value.abs() < 10.0 { 3 } else { 2 }),
        }
    }

    fn signs(self, formula: &str) -> String {
        match self {
            Self::Paper => formula.to_owned(),
            Self::Screen => formula.replace('-', "−").replace('*', "×"),
        }
    }
}

/// The value of every symbol, for one point.
pub struct Working {
    notation: Notation,
    symbols: Vec<(&'static str, f64)>,
}

impl Working {
    pub fn from_world(mapping: &Mapping, point: [f64; 2], notation: Notation) -> Self {
        Self::new(mapping, point, mapping.to_window(point), notation)
    }

    pub fn from_window(
        mapping: &Mapping,
        position: [f64; 2],
        notation: Notation,
    ) -> Result<Self, MappingError> {
        Ok(Self::new(mapping, mapping.to_world(position)?, position, notation))
    }

    fn new(mapping: &Mapping, point: [f64; 2], position: [f64; 2], notation: Notation) -> Self {
        let ortho = mapping.ortho();
        let mut symbols: Vec<_> =
            ["x_min", "x_max", "y_min", "y_max"].into_iter().zip(ortho.to_array()).collect();
        symbols.extend(["u", "v", "w", "h"].into_iter().zip(mapping.viewport().to_array()));
        for (names, values) in [
            (["x", "y"], point),
            (["tx", "ty"], ortho.share(point)),
            (["nx", "ny"], ortho.to_ndc(point)),
            (["xs", "ys"], position),
        ] {
            symbols.extend(names.into_iter().zip(values));
        }
        Self { notation, symbols }
    }

    pub fn share(&self) -> Stage {
        self.stage(
            "Share of the range",
            ["tx = (x - x_min) / (x_max - x_min)", "ty = (y - y_min) / (y_max - y_min)"],
        )
    }

    pub fn ndc(&self) -> Stage {
        self.stage("Normalised device coordinates", ["nx = 2 * tx - 1", "ny = 2 * ty - 1"])
    }

    pub fn window_from_ndc(&self) -> Stage {
        self.stage("Window position", ["xs = u + w * (nx + 1) / 2", "ys = v + h * (ny + 1) / 2"])
    }

    pub fn world_from_ndc(&self) -> Stage {
        self.stage(
            "World point",
            ["x = x_min + (x_max - x_min) * (nx + 1) / 2", "y = y_min + (y_max - y_min) * (ny + 1) / 2"],
        )
    }

    pub fn window(&self) -> Stage {
        let formulas =
            ["xs = u + w * (x - x_min) / (x_max - x_min)", "ys = v + h * (y - y_min) / (y_max - y_min)"];
        self.stage("Or in one step", formulas)
    }

    pub fn viewport_share(&self) -> Stage {
        self.stage("Share of the viewport", ["tx = (xs - u) / w", "ty = (ys - v) / h"])
    }

    pub fn world(&self) -> Stage {
        let formulas =
            ["x = x_min + (x_max - x_min) * (xs - u) / w", "y = y_min + (y_max - y_min) * (ys - v) / h"];
        self.stage("Or in one step", formulas)
    }

    /// `None` if the position is outside the window.
    pub fn pixel(mut self, window: WindowSize) -> Option<Stage> {
        let position = [self.value("xs")?, self.value("ys")?].map(|value| (value * 1e9).round() / 1e9);
        let [column, row] = window.pixel(position)?;
        // Cut off and not rounded, or 39.996 would show as floor(40) = 39.
        self.symbols = ["xs", "ys"]
            .into_iter()
            .zip(position.map(|value| (value * 100.0 + 1e-8).floor() / 100.0))
            .collect();
        self.symbols.extend(
            [("H", window.height), ("column", column), ("row", row)]
                .map(|(name, whole)| (name, whole.into())),
        );
        Some(self.stage("Pixel, from the top left", ["column = floor(xs)", "row = H - 1 - floor(ys)"]))
    }

    fn value(&self, name: &str) -> Option<f64> {
        self.symbols.iter().find(|(symbol, _)| *symbol == name).map(|&(_, value)| value)
    }

    fn stage(&self, title: &'static str, definitions: [&str; 2]) -> Stage {
        let equations = definitions.map(|definition| {
            let (name, formula) = definition.split_once(" = ").expect("a definition has two sides");
            let [filled, result] = [formula, name].map(|text| self.filled(text, self.notation));
            let is_rounded = |text| {
                self.notation.signs(&self.filled(text, Notation::Paper))
                    != self.notation.signs(&self.filled(text, self.notation))
            };
            let relation = if is_rounded(formula) || is_rounded(name) { '≈' } else { '=' };
            let [formula, filled] = [formula, &filled].map(|text| self.notation.signs(text));
            Equation { name: name.to_owned(), formula, filled, result, relation }
        });
        Stage { title, equations }
    }

    /// The formula with a number in place of each symbol.
    fn filled(&self, formula: &str, notation: Notation) -> String {
        let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
        let mut filled = String::new();
        for piece in formula.split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            let follows_a_sign = filled.ends_with(' ');
            filled += &match self.value(word) {
                Some(value) if value < 0.0 && follows_a_sign => format!("({})", notation.number(value)),
                Some(value) => notation.number(value),
                None => word.to_owned(),
            };
            filled += &piece[word.len()..];
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mapping::{Ortho, Viewport};

    #[test]
    fn numbers_take_the_place_of_symbols() {
        let mapping = Mapping::new(
            Ortho::new(-1.0, 3.0, 0.0, 3.0).unwrap(),
            Viewport::new(-10.0, 0.0, 80.0, 100.0).unwrap(),
        );
        let working = |notation| Working::from_world(&mapping, [0.0, 1.0], notation);
        assert_eq!(
            working(Notation::Paper).window().equations[0].in_numbers(),
            "xs = -10 + 80 * (0 - (-1)) / (3 - (-1)) = 10"
        );
        assert_eq!(working(Notation::Screen).ndc().equations[1].in_numbers(), "ny = 2 × 0.333 − 1 ≈ −0.333");
        let pixel = working(Notation::Screen).pixel(WindowSize::new(100, 100)).unwrap();
        assert_eq!(pixel.equations[1].in_numbers(), "row = 100 − 1 − floor(33.33) = 66");
    }

    #[test]
    fn what_is_shown_is_true_as_it_stands() {
        let mapping = Mapping::new(
            Ortho::new(-1.0, 1.0, 10000.0, 10000.004).unwrap(),
            Viewport::new(0.0, 0.0, 800.0, 600.0).unwrap(),
        );
        let working = |x| Working::from_world(&mapping, [x, 10000.001], Notation::Screen);
        let column = |x| working(x).pixel(WindowSize::new(800, 600)).unwrap().equations[0].in_numbers();
        assert_eq!(
            [-0.9, -0.900_000_1].map(column),
            ["column = floor(40) = 40", "column = floor(39.99) = 39"]
        );
        assert!(working(0.0).share().equations[1].filled.starts_with("(10000.001 − 10000) / (10000.004 −"));
    }
}
