#![warn(clippy::disallowed_methods)]

use glam::{DVec2, dvec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::geometry::Rect;

/// A seeded random number generator. A seed gives the same numbers in every release.
///
/// Only raw bits come from `rand`, since its default generator and its distributions may change.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: impl Into<u64>) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.into()))
    }

    /// A number from 0 up to, but not including, 1.
    fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.fraction()
    }

    /// An integer from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }

    /// An integer from `low` to `high`, both included.
    pub fn whole(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn point_in(&mut self, rect: Rect) -> DVec2 {
        dvec2(self.between(rect.min.x, rect.max.x), self.between(rect.min.y, rect.max.y))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Compares with SplitMix64 and xoshiro256++, written out from their published definitions.
    #[test]
    fn the_generator_is_the_published_one() {
        let mut counter = 7u64;
        let mut state = [0u64; 4].map(|_| {
            counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (counter ^ (counter >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        });
        let mut random = Random::new(7u32);
        for _ in 0..100 {
            let [a, b, c, d] = state;
            assert_eq!(random.0.next_u64(), a.wrapping_add(d).rotate_left(23).wrapping_add(a));
            state = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), (b ^ d).rotate_left(45)];
        }
    }
}
