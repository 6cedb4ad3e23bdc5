//! Old dice stay on the table for good, but in a long game nearly all are buried. Leaving those out
//! gives the same picture, and keeps the cost of a frame from growing with the game.

use std::ops::Range;

use glam::DVec2;

use crate::games::WORLD_SIDE;
use crate::games::dice::Roll;

/// How many new dice may land before the pile is gone through again.
const BATCH: usize = 100;
const CELL: f64 = 0.5;
const SIDE: usize = (WORLD_SIDE / CELL) as usize;
/// A cell's half diagonal, and a little for the dice's soft edges.
const SLACK: f64 = CELL;

#[derive(Default)]
pub struct Pile {
    /// Those of the first `sifted` rolls that may still show, oldest first.
    uncovered: Vec<u32>,
    sifted: usize,
}

impl Pile {
    /// The dice that may show, oldest first. `rolls` must only ever grow.
    pub fn visible<'a>(&'a mut self, rolls: &'a [Roll], radius: f64) -> impl Iterator<Item = &'a Roll> {
        if rolls.len() >= self.sifted + BATCH.max(self.uncovered.len() / 8) {
            let mut covered = Cover(vec![[0; SIDE.div_ceil(64)]; SIDE]);
            let newest_first =
                self.uncovered.iter().copied().chain(self.sifted as u32..rolls.len() as u32).rev();
            self.uncovered =
                newest_first.filter(|&index| covered.add(rolls[index as usize].center, radius)).collect();
            self.uncovered.reverse();
            self.sifted = rolls.len();
        }
        self.uncovered.iter().map(|&index| &rolls[index as usize]).chain(&rolls[self.sifted..])
    }
}

/// A bit for each cell of the world that lies wholly under some die.
struct Cover(Vec<[u64; SIDE.div_ceil(64)]>);

impl Cover {
    /// Slides a die under those that are there, and returns whether any of it may show.
    fn add(&mut self, center: DVec2, radius: f64) -> bool {
        let shows = words(center, radius + SLACK).any(|(row, word, bits)| self.0[row][word] & bits != bits);
        if shows {
            words(center, radius - SLACK).for_each(|(row, word, bits)| self.0[row][word] |= bits);
        }
        shows
    }
}

/// The cells whose centres are in a disc, as rows, words and the bits of those words.
fn words(center: DVec2, radius: f64) -> impl Iterator<Item = (usize, usize, u64)> {
    let cells = |middle: f64, reach: f64| -> Range<usize> {
        ((middle - reach) / CELL + 0.5) as usize..(((middle + reach) / CELL + 0.5) as usize).min(SIDE)
    };
    cells(center.y, radius).flat_map(move |row| {
        let height = (row as f64 + 0.5) * CELL - center.y;
        let span = cells(center.x, (radius * radius - height * height).max(0.0).sqrt());
        (span.start / 64..span.end.div_ceil(64)).map(move |word| {
            let below =
                |cell: usize| 1u64.unbounded_shl(cell.saturating_sub(64 * word) as u32).wrapping_sub(1);
            (row, word, below(span.end) & !below(span.start))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::TABLE;
    use crate::games::{Random, WORLD};

    #[test]
    fn buried_dice_are_left_out_and_the_top_one_everywhere_stays() {
        let mut random = Random::new(1u32);
        let rolls: Vec<Roll> = (0..20_000)
            .map(|_| Roll { center: random.point_in(TABLE.shrunk(28.0)), face: 1, money: 1.0 })
            .collect();
        let mut pile = Pile::default();
        for count in [150, 3_000, 3_050, 20_000] {
            let visible: Vec<Roll> = pile.visible(&rolls[..count], 28.0).copied().collect();
            assert!(visible.len() < 1_500, "{}", visible.len());
            for point in (0..3_000).map(|_| random.point_in(WORLD)) {
                let top =
                    |rolls: &[Roll]| rolls.iter().rfind(|roll| roll.center.distance(point) <= 28.0).copied();
                assert_eq!(top(&visible), top(&rolls[..count]));
            }
        }
    }
}
