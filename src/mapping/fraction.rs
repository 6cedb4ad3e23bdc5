//! Lets the equations work on exact fractions.
//!
//! An equation uses `x_min` twice, so its numbers must be `Copy`, and a fraction of any length is
//! not. So the fractions stand on a scratch pad, and a [`Fraction`] is only a line's number there.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};

use super::number::{Arithmetic, Number};

pub type Exact = dashu_ratio::RBig;
pub type Pair = [Exact; 2];

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "it is const, which clippy misses for MinGW")]
    static PAD: RefCell<Vec<Exact>> = const { RefCell::new(Vec::new()) };
}

/// It is good until the [`calculate`] that it was made in returns.
#[derive(Clone, Copy)]
pub(super) struct Fraction {
    line: usize,
}

/// The results of a calculation, whose lines are then rubbed out.
pub(super) fn calculate<const N: usize>(calculation: impl FnOnce() -> [Fraction; N]) -> [Exact; N] {
    on_pad(|| exacts(calculation()))
}

/// The same for a result of any shape, which must hold no [`Fraction`].
pub(super) fn on_pad<T>(calculation: impl FnOnce() -> T) -> T {
    let lines_before = PAD.with_borrow(Vec::len);
    let result = calculation();
    PAD.with_borrow_mut(|pad| pad.truncate(lines_before));
    result
}

pub(super) fn exacts<const N: usize>(fractions: [Fraction; N]) -> [Exact; N] {
    PAD.with_borrow(|pad| fractions.map(|fraction| pad[fraction.line].clone()))
}

pub(super) fn fractions<const N: usize>(values: &[Exact; N]) -> [Fraction; N] {
    values.clone().map(Fraction::new)
}

impl Fraction {
    pub(super) fn new(value: Exact) -> Self {
        PAD.with_borrow_mut(|pad| {
            pad.push(value);
            Self { line: pad.len() - 1 }
        })
    }

    fn with<T>(self, other: Self, operation: impl FnOnce(&Exact, &Exact) -> T) -> T {
        PAD.with_borrow(|pad| operation(&pad[self.line], &pad[other.line]))
    }
}

impl From<f64> for Fraction {
    fn from(constant: f64) -> Self {
        Self::new(Exact::try_from(constant).expect("a constant is finite"))
    }
}

impl<T: Into<Fraction>> Add<T> for Fraction {
    type Output = Self;

    fn add(self, other: T) -> Self {
        Self::new(self.with(other.into(), |a, b| a + b))
    }
}

impl<T: Into<Fraction>> Sub<T> for Fraction {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self::new(self.with(other.into(), |a, b| a - b))
    }
}

impl<T: Into<Fraction>> Mul<T> for Fraction {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        Self::new(self.with(other.into(), |a, b| a * b))
    }
}

impl<T: Into<Fraction>> Div<T> for Fraction {
    type Output = Self;

    fn div(self, other: T) -> Self {
        Self::new(self.with(other.into(), |a, b| a / b))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.with(*other, Exact::eq)
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.with(*other, Exact::partial_cmp)
    }
}

impl<T: Into<Fraction>> Arithmetic<T> for Fraction {}

impl Number for Fraction {
    fn floor(self) -> Self {
        Self::new(PAD.with_borrow(|pad| pad[self.line].floor().into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_calculation_is_exact_and_leaves_the_pad_empty() {
        let [tenth] = calculate(|| [Fraction::from(1.0) / 10.0 * 3.0 - Fraction::from(1.0) / 5.0]);
        assert_eq!(tenth, Exact::from(1) / Exact::from(10));
        assert_eq!(PAD.with_borrow(Vec::len), 0);
    }
}
