//! Exact fractions of any size, which hold a typed number such as 0.1 with no rounding.

pub type Exact = dashu_ratio::RBig;
pub type Pair = [Exact; 2];

pub fn nearest(number: &Exact) -> f64 {
    number.to_f64().value()
}

pub fn all_nearest<const N: usize>(numbers: &[Exact; N]) -> [f64; N] {
    numbers.each_ref().map(nearest)
}
