use std::ops::{Add, Div, Sub};

/// What the equations need of a number. An exact fraction cannot be copied freely, which is why
/// they lend it with `&`.
pub(super) trait Number:
    Clone
    + PartialOrd
    + From<u32>
    + Add<Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> Div<&'a Self, Output = Self>
{
    /// `self * part / whole`.
    fn times_share(self, part: Self, whole: Self) -> Self;

    fn rounded_down(self) -> Self;

    fn half(self) -> Self {
        self / &Self::from(2)
    }

    fn without_sign(self) -> Self {
        if self < Self::from(0) { Self::from(0) - &self } else { self }
    }
}

impl Number for f64 {
    /// Multiplying first keeps whole-number exercises exact. Dividing first keeps the far edge exact,
    /// and serves where the product is too large or too small for an `f64`.
    fn times_share(self, part: f64, whole: f64) -> f64 {
        let product = self * part;
        if product.is_normal() && part != whole { product / whole } else { self * (part / whole) }
    }

    fn rounded_down(self) -> f64 {
        self.floor()
    }
}
