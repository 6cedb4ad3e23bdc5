//! Old dice stay on the table. They are part of the cached ground, so each is drawn once and not in every
//! frame. When a resize redraws the ground, hidden dice are culled. The picture is the same, except for
//! slivers less than a unit wide and the shadows of hidden dice.

use std::f64::consts::PI;
use std::ops::Range;
use std::sync::Arc;

use glam::DVec2;

use super::{DieLook, die};
use crate::framework::draw::{Ground, TableTop, theme};
use crate::framework::geometry::WORLD_SIDE;
use crate::games::dice::rules::{Roll, TABLE};

/// Up to this many dice are quicker to draw than to cull.
const FEW: usize = 60;
/// Below this many layers, only slivers at the table's edge are visible, so older dice are not tested.
const MAX_DEPTH: f64 = 200.0;
const MAX_TESTED: usize = 100_000;
const CELL_SIZE: f64 = 1.0;
const GRID_SIDE: usize = (WORLD_SIDE / CELL_SIZE) as usize;

#[derive(Default)]
pub struct Pile {
    /// The dice that were visible at the last cull, and all later ones. The newest `FEW` are never culled.
    dice: Arc<Vec<Roll>>,
    /// The number of rolls added so far, and that number at the last cull.
    roll_count: usize,
    count_at_last_cull: usize,
}

impl Pile {
    /// Returns the table with these dice on it. `rolls` must only grow from one call to the next.
    pub fn ground(&mut self, seed: u32, rolls: &[Roll], radius: f64, look: DieLook) -> Ground {
        if rolls.len() > self.roll_count {
            let dice = Arc::make_mut(&mut self.dice);
            dice.extend(&rolls[self.roll_count.max(rolls.len().saturating_sub(MAX_TESTED))..]);
            self.roll_count = rolls.len();
            if self.roll_count > self.count_at_last_cull + 2 * FEW {
                let (older, latest) = dice.split_at(dice.len() - FEW);
                (*dice, self.count_at_last_cull) =
                    ([&visible_dice(older, radius), latest].concat(), self.roll_count);
            }
        }
        // The table is the first layer, and each die is another.
        let (dice, layers) = (Arc::clone(&self.dice), 1 + rolls.len());
        let name = (seed, radius.to_bits(), look.pip_radius.to_bits(), look.die_color, look.pip_color);
        Ground::layered(name, layers, move |pen, cached_layers| {
            let is_full_redraw = cached_layers == 0 || layers - cached_layers > FEW;
            if is_full_redraw {
                pen.table(WORLD_SIDE, TableTop::Cloth { color: theme::DICE_CLOTH, rail: theme::WOOD });
            }
            let visible_area = pen.visible().shrunk(-2.0 * radius);
            let new = if is_full_redraw { &dice[..] } else { &dice[dice.len() - (layers - cached_layers)..] };
            for roll in new.iter().filter(|roll| visible_area.contains(roll.center)) {
                die::draw(pen, roll, radius, look, 0.0);
            }
        })
    }
}

/// Returns the dice that are not completely covered, oldest first.
fn visible_dice(rolls: &[Roll], radius: f64) -> Vec<Roll> {
    if rolls.len() <= FEW {
        return rolls.to_vec();
    }
    // A smaller die could fall between the cells' centres.
    let radius = radius.max(0.75 * CELL_SIZE);
    let dice_per_layer = TABLE.size().element_product() / (PI * radius * radius);
    let tested = MAX_TESTED.min((MAX_DEPTH * dice_per_layer) as usize);
    let mut mask = CoverageMask(vec![[false; GRID_SIDE]; GRID_SIDE]);
    let mut visible = Vec::new();
    for roll in rolls.iter().rev().take(tested) {
        if mask.add_below(roll.center, radius) {
            visible.push(*roll);
        }
    }
    visible.reverse();
    visible
}

/// Records, for each cell of the world, whether a die covers its centre.
struct CoverageMask(Vec<[bool; GRID_SIDE]>);

impl CoverageMask {
    /// Adds a die below those already added, and returns whether any of it is visible.
    fn add_below(&mut self, center: DVec2, radius: f64) -> bool {
        let mut is_visible = false;
        for row in cells_within(center.y, radius) {
            let height = (row as f64 + 0.5) * CELL_SIZE - center.y;
            let half_width = (radius * radius - height * height).max(0.0).sqrt();
            let cells = &mut self.0[row][cells_within(center.x, half_width)];
            is_visible |= cells.contains(&false);
            cells.fill(true);
        }
        is_visible
    }
}

/// The cells along one axis whose centres are within `reach` of `middle`.
fn cells_within(middle: f64, reach: f64) -> Range<usize> {
    let [first, end] =
        [middle - reach, middle + reach].map(|edge| ((edge / CELL_SIZE + 0.5) as usize).min(GRID_SIDE));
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
            let visible = visible_dice(&rolls[..count], 28.0);
            assert!(visible.len() < 900, "{}", visible.len());
            for point in (0..3_000).map(|_| ((random.point_in(TABLE) / CELL_SIZE).floor() + 0.5) * CELL_SIZE)
            {
                let covers = |roll: &&Roll| roll.center.distance(point) <= 28.0;
                assert_eq!(visible.iter().rfind(covers), rolls[..count].iter().rfind(covers));
            }
        }
    }
}
