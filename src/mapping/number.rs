//! The numbers that the equations work on. They are written once, for any [`Number`]: a [`Float`] for
//! all that is drawn, and an exact fraction for homework.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};

/// `+`, `-`, `*` and `/` with a `T` on the right.
pub(super) trait Arithmetic<T>:
    Sized + Add<T, Output = Self> + Sub<T, Output = Self> + Mul<T, Output = Self> + Div<T, Output = Self>
{
}

pub(super) trait Number: Copy + PartialOrd + From<f64> + Arithmetic<Self> + Arithmetic<f64> {
    fn floor(self) -> Self;

    fn abs(self) -> Self {
        if self < Self::from(0.0) { self * -1.0 } else { self }
    }
}

/// An `f64` that puts off a multiplication until it knows whether a division follows.
///
/// No one order of `w * part / whole` suits every `f64`. Multiplying first keeps whole numbers
/// exact: 49 * (1 / 49) is 0.9999999999999999. Dividing first keeps the far edge exact, since
/// 0.1 * 3 / 3 is 0.10000000000000002, and serves where the product is too large or too small.
#[derive(Clone, Copy)]
pub(super) struct Float {
    factor: f64,
    part: f64,
}

impl Float {
    pub(super) fn value(self) -> f64 {
        self.factor * self.part
    }
}

impl From<f64> for Float {
    fn from(value: f64) -> Self {
        Self { factor: 1.0, part: value }
    }
}

impl<T: Into<Float>> Add<T> for Float {
    type Output = Self;

    fn add(self, other: T) -> Self {
        Self::from(self.value() + other.into().value())
    }
}

impl<T: Into<Float>> Sub<T> for Float {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self::from(self.value() - other.into().value())
    }
}

impl<T: Into<Float>> Mul<T> for Float {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        Self { factor: self.value(), part: other.into().value() }
    }
}

impl<T: Into<Float>> Div<T> for Float {
    type Output = Self;

    fn div(self, other: T) -> Self {
        let (product, whole) = (self.value(), other.into().value());
        if product.is_normal() && self.part != whole {
            Self::from(product / whole)
        } else {
            Self::from(self.factor * (self.part / whole))
        }
    }
}

impl PartialEq for Float {
    fn eq(&self, other: &Self) -> bool {
        self.value() == other.value()
    }
}

impl PartialOrd for Float {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.value().partial_cmp(&other.value())
    }
}

impl<T: Into<Float>> Arithmetic<T> for Float {}

impl Number for Float {
    fn floor(self) -> Self {
        Self::from(self.value().floor())
    }
}

pub(super) fn floats<const N: usize>(values: [f64; N]) -> [Float; N] {
    values.map(Float::from)
}

pub(super) fn values<const N: usize>(floats: [Float; N]) -> [f64; N] {
    floats.map(Float::value)
}
