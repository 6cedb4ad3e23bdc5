//! A rotated clipping window. Textbook exercises use it, although OpenGL has no call for it.

use crate::framework::rational::{Exact, Pair};

/// A parallelogram: its first corner, and its two sides from there.
#[derive(Clone)]
pub struct RotatedOrtho {
    pub corner: Pair,
    pub along: Pair,
    pub up: Pair,
}

impl RotatedOrtho {
    /// Returns `None` unless the corners, in this order, form a parallelogram with a non-zero area.
    pub fn new([first, second, third, fourth]: &[Pair; 4]) -> Option<Self> {
        let rotated =
            Self { corner: first.clone(), along: between(first, second), up: between(first, fourth) };
        (rotated.along == between(fourth, third) && !cross(&rotated.along, &rotated.up).is_zero())
            .then_some(rotated)
    }

    /// Gives a point as a fraction of each side, from 0 to 1. The usual mapping equations then apply.
    pub fn to_unit_square(&self, point: Pair) -> Pair {
        let (offset, area) = (between(&self.corner, &point), cross(&self.along, &self.up));
        [cross(&offset, &self.up) / &area, cross(&self.along, &offset) / area]
    }

    pub fn to_world(&self, [s, t]: Pair) -> Pair {
        [0, 1].map(|axis| &self.corner[axis] + &s * &self.along[axis] + &t * &self.up[axis])
    }
}

fn between(from: &Pair, to: &Pair) -> Pair {
    [&to[0] - &from[0], &to[1] - &from[1]]
}

fn cross([x_a, y_a]: &Pair, [x_b, y_b]: &Pair) -> Exact {
    x_a * y_b - y_a * x_b
}
