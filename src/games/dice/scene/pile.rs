//! Old dice stay on the table for good. They are part of the ground, so each is drawn once and not in
//! every frame. When a resize needs the ground anew, only the dice that still show are drawn: the
//! picture is the same, but for slivers under a unit wide and the shadows of buried dice.

use std::f64::consts::PI;
use std::ops::Range;
use std::sync::Arc;

use glam::DVec2;

use super::{DieLook, die};
use crate::framework::draw::{Ground, TableTop, theme};
use crate::framework::geometry::WORLD_SIDE;
use crate::games::dice::rules::{Roll, TABLE};

/// So few dice are quicker to draw than to sort out.
const FEW: usize = 60;
/// Under this many layers only slivers at the rim still show, so older dice are not even looked at.
const MAX_DEPTH: f64 = 200.0;
const MAX_LOOKED_AT: usize = 100_000;
const CELL: f64 = 1.0;
const SIDE: usize = (WORLD_SIDE / CELL) as usize;

#[derive(Default)]
pub struct Pile {
    /// Those that showed when they were last sorted out, and all since. The last few are all there.
    laid: Arc<Vec<Roll>>,
    /// How many rolls that stands for, and how many it stood for when it was sorted out.
    counted: usize,
    sorted: usize,
}

impl Pile {
    /// The table with these dice on it. From call to call, `rolls` must only grow.
    pub fn ground(&mut self, seed: u32, rolls: &[Roll], radius: f64, look: DieLook) -> Ground {
        if rolls.len() > self.counted {
            let laid = Arc::make_mut(&mut self.laid);
            laid.extend(&rolls[self.counted.max(rolls.len().saturating_sub(MAX_LOOKED_AT))..]);
            self.counted = rolls.len();
            if self.counted > self.sorted + 2 * FEW {
                let (older, latest) = laid.split_at(laid.len() - FEW);
                (*laid, self.sorted) = ([&showing(older, radius), latest].concat(), self.counted);
            }
        }
        // The table is the first coat, and each die another.
        let (laid, coats) = (Arc::clone(&self.laid), 1 + rolls.len());
        let name = (seed, radius.to_bits(), look.pip_radius.to_bits(), look.die_color, look.pip_color);
        Ground::growing(name, coats, move |pen, there| {
            let is_afresh = there == 0 || coats - there > FEW;
            if is_afresh {
                pen.table(WORLD_SIDE, TableTop::Cloth { color: theme::DICE_CLOTH, rail: theme::WOOD });
            }
            let seen = pen.visible().shrunk(-2.0 * radius);
            let new = if is_afresh { &laid[..] } else { &laid[laid.len() - (coats - there)..] };
            for roll in new.iter().filter(|roll| seen.contains(roll.center)) {
                die::draw(pen, roll, radius, look, 0.0);
            }
        })
    }
}

/// The dice that are not buried, oldest first.
fn showing(rolls: &[Roll], radius: f64) -> Vec<Roll> {
    if rolls.len() <= FEW {
        return rolls.to_vec();
    }
    // A smaller die could fall between the cells' centres.
    let radius = radius.max(0.75 * CELL);
    let in_a_layer = TABLE.size().element_product() / (PI * radius * radius);
    let looked_at = MAX_LOOKED_AT.min((MAX_DEPTH * in_a_layer) as usize);
    let mut cover = Cover(vec![[false; SIDE]; SIDE]);
    let mut showing = Vec::new();
    for roll in rolls.iter().rev().take(looked_at) {
        if cover.slide_under(roll.center, radius) {
            showing.push(*roll);
        }
    }
    showing.reverse();
    showing
}

/// For each cell of the world, whether its centre lies under some die.
struct Cover(Vec<[bool; SIDE]>);

impl Cover {
    /// Slides a die under those that are there, and returns whether any of it shows.
    fn slide_under(&mut self, center: DVec2, radius: f64) -> bool {
        let mut shows = false;
        for row in cells_within(center.y, radius) {
            let height = (row as f64 + 0.5) * CELL - center.y;
            let half_width = (radius * radius - height * height).max(0.0).sqrt();
            let cells = &mut self.0[row][cells_within(center.x, half_width)];
            shows |= cells.contains(&false);
            cells.fill(true);
        }
        shows
    }
}

/// Along one axis, those whose centres are within reach of a middle.
fn cells_within(middle: f64, reach: f64) -> Range<usize> {
    let [first, end] = [middle - reach, middle + reach].map(|edge| ((edge / CELL + 0.5) as usize).min(SIDE));
    first..end
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::framework::random::Random;

    #[test]
    fn buried_dice_are_left_out_and_the_top_one_everywhere_stays() {
        let mut random = Random::new(1u32);
        let rolls: Vec<Roll> = (0..17_000)
            .map(|_| Roll { center: random.point_in(TABLE.shrunk(28.0)), face: 1, money: 1.0 })
            .collect();
        for count in [150, 3_000, 17_000] {
            let visible = showing(&rolls[..count], 28.0);
            assert!(visible.len() < 900, "{}", visible.len());
            for point in (0..3_000).map(|_| ((random.point_in(TABLE) / CELL).floor() + 0.5) * CELL) {
                let covers = |roll: &&Roll| roll.center.distance(point) <= 28.0;
                assert_eq!(visible.iter().rfind(covers), rolls[..count].iter().rfind(covers));
            }
        }
    }
}
