//! Old dice stay on the table for good, but in a long game nearly all are buried, and most of the
//! rest show only an edge. Drawing just what shows keeps the cost of a frame from growing with the
//! game. The picture is the same, but for slivers under a unit wide.

use std::ops::Range;

use glam::DVec2;

use crate::games::dice::Roll;
use crate::games::{WORLD, WORLD_SIDE};
use crate::geometry::Rect;

/// How many new dice may land before the pile is gone through again.
const BATCH: usize = 60;
const CELL: f64 = 1.0;
const SIDE: usize = (WORLD_SIDE / CELL) as usize;

#[derive(Default)]
pub struct Pile {
    /// Those of the first `sifted` rolls that may still show, oldest first, and where they may.
    uncovered: Vec<(u32, Rect)>,
    sifted: usize,
}

impl Pile {
    /// The dice that may show, oldest first, each with the area that holds what shows of it.
    /// `rolls` must only ever grow.
    pub fn visible<'a>(
        &'a mut self,
        rolls: &'a [Roll],
        radius: f64,
    ) -> impl Iterator<Item = (&'a Roll, Rect)> {
        // A tiny die could fall between the cells, and costs little anyway.
        if rolls.len() >= self.sifted + BATCH.max(self.uncovered.len() / 16) && radius >= 3.0 * CELL {
            let mut cover = Cover(vec![[0; SIDE.div_ceil(64)]; SIDE]);
            let candidates =
                self.uncovered.iter().map(|&(index, _)| index).chain(self.sifted as u32..rolls.len() as u32);
            let showing = candidates
                .rev()
                .filter_map(|index| Some((index, cover.add(rolls[index as usize].center, radius)?)));
            self.uncovered = showing.collect();
            self.uncovered.reverse();
            self.sifted = rolls.len();
        }
        let older = self.uncovered.iter().map(|&(index, area)| (&rolls[index as usize], area));
        older.chain(rolls[self.sifted..].iter().map(|roll| (roll, WORLD)))
    }
}

/// A bit for each cell of the world whose centre lies under some die.
struct Cover(Vec<[u64; SIDE.div_ceil(64)]>);

impl Cover {
    /// Slides a die under those that are there, and returns the area in which it shows.
    fn add(&mut self, center: DVec2, radius: f64) -> Option<Rect> {
        let mut area: Option<Rect> = None;
        for (row, word, bits) in words(center, radius) {
            let showing = bits & !self.0[row][word];
            if showing != 0 {
                self.0[row][word] |= bits;
                let [left, right] = [showing.trailing_zeros(), 64 - showing.leading_zeros()]
                    .map(|bit| (64 * word) as f64 + f64::from(bit));
                let cells = Rect::new(left * CELL, right * CELL, row as f64 * CELL, (row + 1) as f64 * CELL);
                area = Some(area.map_or(cells, |area| area.union(cells)));
            }
        }
        area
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
    use crate::games::Random;
    use crate::games::dice::TABLE;

    #[test]
    fn buried_dice_are_left_out_and_the_top_one_everywhere_stays() {
        let mut random = Random::new(1u32);
        let rolls: Vec<Roll> = (0..20_000)
            .map(|_| Roll { center: random.point_in(TABLE.shrunk(28.0)), face: 1, money: 1.0 })
            .collect();
        let mut pile = Pile::default();
        for count in [150, 3_000, 3_050, 20_000] {
            let visible: Vec<(&Roll, Rect)> = pile.visible(&rolls[..count], 28.0).collect();
            assert!(visible.len() < 900, "{}", visible.len());
            for point in (0..3_000).map(|_| ((random.point_in(WORLD) / CELL).floor() + 0.5) * CELL) {
                let covers = |roll: &Roll| roll.center.distance(point) <= 28.0;
                let drawn = visible.iter().rfind(|(roll, area)| covers(roll) && area.contains(point));
                assert_eq!(drawn.map(|&(roll, _)| roll), rolls[..count].iter().rfind(|roll| covers(roll)));
            }
        }
    }
}
