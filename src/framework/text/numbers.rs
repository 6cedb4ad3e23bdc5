//! Formats numbers.

use std::fmt;

use crate::framework::rational::{Exact, nearest};

/// Prints the fewest digits that read back as the same number, and never `-0`.
#[derive(Clone, Copy)]
pub struct Shortest(pub f64);

impl fmt::Display for Shortest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.abs() {
            0.0 => write!(out, "0"),
            1e-6..1e16 => write!(out, "{}", self.0),
            _ => write!(out, "{:e}", self.0),
        }
    }
}

/// Formats for the screen, with a Unicode minus. Rounds to `decimals` places, but keeps two significant digits.
pub fn rounded(value: f64, decimals: usize) -> String {
    let is_tiny = value.abs() < 10f64.powi(1 - decimals as i32) && value.abs() > 1e-12;
    let digits = if is_tiny { format!("{value:.1e}") } else { format!("{value:.decimals$}") };
    Shortest(digits.parse().unwrap_or(value)).to_string().replace('-', "\u{2212}")
}

/// Rounds an upper limit down to three decimals, so that the value shown in a message is still allowed.
pub fn rounded_down(limit: f64) -> Shortest {
    Shortest((limit * 1000.0).floor() / 1000.0)
}

/// The shortest decimal for an `f64`: exactly 0.1, not the nearest binary fraction. Returns 0 if it is not finite.
pub fn as_typed(value: f64) -> Exact {
    Exact::from_str_decimal(&Shortest(value).to_string()).unwrap_or_default()
}

/// Whether the value is a terminating decimal that fits in the precision of an `f64`.
pub fn is_decimal(value: &Exact) -> bool {
    as_typed(nearest(value)) == *value
}

/// Formats the value as a decimal if that is exact, and otherwise as a fraction.
pub fn written(value: &Exact) -> String {
    if is_decimal(value) { Shortest(nearest(value)).to_string() } else { value.to_string() }
}
