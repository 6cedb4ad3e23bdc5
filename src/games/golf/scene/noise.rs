//! Chance that depends only on the place, so that any part of the land can be made by itself.

use glam::DVec2;

/// From −1 to 1, and smooth: hills and dips about one unit apart.
pub fn noise(at: DVec2, seed: u32) -> f64 {
    let corner = |x: i64, y: i64| {
        f64::from(hash(at.x.floor() as i64 + x, at.y.floor() as i64 + y, seed) as i32) / f64::from(i32::MAX)
    };
    let share = at - at.floor();
    let eased = share * share * (3.0 - 2.0 * share);
    let row = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * eased.x;
    row(0) + (row(1) - row(0)) * eased.y
}

/// Bits that look random, for a point of a grid.
pub fn hash(column: i64, row: i64, seed: u32) -> u32 {
    let bits = (column as u32).wrapping_mul(0x9e37_79b1) ^ (row as u32).wrapping_mul(0x7feb_352d) ^ seed;
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    (bits ^ (bits >> 13)).wrapping_mul(0x2c1b_3c6d)
}
