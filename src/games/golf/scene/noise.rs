//! Noise that depends only on the position, so that any part of the land can be generated independently.

use glam::DVec2;

/// Smooth value noise from −1 to 1, with peaks and dips about one unit apart.
pub fn noise(at: DVec2, seed: u32) -> f64 {
    let corner = |x: i64, y: i64| {
        f64::from(hash(at.x.floor() as i64 + x, at.y.floor() as i64 + y, seed) as i32) / f64::from(i32::MAX)
    };
    let fraction = at - at.floor();
    let eased = fraction * fraction * (3.0 - 2.0 * fraction);
    let row = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * eased.x;
    row(0) + (row(1) - row(0)) * eased.y
}

/// Hashes a grid point to pseudo-random bits.
pub fn hash(column: i64, row: i64, seed: u32) -> u32 {
    let bits = (column as u32).wrapping_mul(0x9e37_79b1) ^ (row as u32).wrapping_mul(0x7feb_352d) ^ seed;
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    (bits ^ (bits >> 13)).wrapping_mul(0x2c1b_3c6d)
}
