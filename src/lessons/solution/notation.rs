//! Formats numbers without rounding them. A number with a non-terminating decimal is written as a fraction.

use crate::framework::rational::{Exact, nearest};
use crate::framework::text::{Shortest, is_decimal, written};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// Plain ASCII, with every digit.
    Paper,
    /// Unicode minus and × signs. A long number is truncated and ends in "…".
    Screen,
}

impl Notation {
    pub fn number(self, value: &Exact) -> String {
        let full = written(value);
        let is_short = if is_decimal(value) { full.len() <= 12 } else { is_simple_fraction(value) };
        match self {
            Self::Paper => full,
            Self::Screen if is_short => self.signs(&full),
            Self::Screen => self.signs(&truncated(value, 2)),
        }
    }

    /// The first decimals of a number that is written as a fraction.
    pub fn decimals(self, value: &Exact) -> Option<String> {
        self.number(value).contains('/').then(|| match self {
            Self::Paper => truncated(value, 4).replace('…', "..."),
            Self::Screen => self.signs(&truncated(value, 2)),
        })
    }

    /// Formats `(1, 2)`, for a point or the arguments of a call.
    pub fn list(self, values: &[Exact]) -> String {
        format!("({})", values.iter().map(|value| self.number(value)).collect::<Vec<_>>().join(", "))
    }

    pub fn signs(self, formula: &str) -> String {
        match self {
            Self::Paper => formula.replace('·', " * ").replace('≤', "<=").replace('–', "-"),
            Self::Screen => formula.replace('-', "−").replace('*', "×"),
        }
    }
}

fn is_simple_fraction(value: &Exact) -> bool {
    *value.denominator() < 100u32.into() && value.to_string().len() <= 10
}

/// Keeps `min_decimals` decimals, or more to show four significant digits. It truncates, because rounding
/// would show 39.996 as 40 although it lies in pixel 39.
fn truncated(value: &Exact, min_decimals: i32) -> String {
    let size = nearest(value).abs();
    if !(1e-6..1e12).contains(&size) {
        return format!("about {:.3e}", nearest(value));
    }
    let decimals = (3 - size.log10().floor() as i32).max(min_decimals) as usize;
    let unit = Exact::from(10u64.pow(decimals as u32));
    let cut = Exact::from((value * &unit).trunc()) / unit;
    if cut == *value {
        Shortest(nearest(value)).to_string()
    } else {
        format!("{:.decimals$}…", nearest(&cut))
    }
}

/// Formats names and values as `x = 1, y = 2`.
pub fn named<'a>(names: impl IntoIterator<Item = &'a str>, values: &[Exact]) -> String {
    let pairs = names.into_iter().zip(values).map(|(name, value)| format!("{name} = {}", written(value)));
    pairs.collect::<Vec<_>>().join(", ")
}
