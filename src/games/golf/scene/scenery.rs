//! Scatters plants and rocks around a hole. Each kind has an infinite jittered grid with at most one
//! object in each cell, so any part of the land can be drawn independently.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::land::{Land, LandSample, RAIL};
use super::noise::{hash, noise};
use crate::framework::draw::{Body, Color, Form, Pattern, Pen, theme};
use crate::framework::random::Random;

/// A kind is not drawn if its cells are smaller than this many pixels.
const MIN_CELL_PIXELS: f64 = 3.0;

/// A candidate position for a plant or a rock.
struct Site {
    center: DVec2,
    sample: LandSample,
    /// Noise from −1 to 1. Neighbouring sites have similar values, so objects form clusters.
    density: f64,
    random: Random,
}

impl Site {
    /// The distance to the nearest rail, shore or sand.
    fn clearance(&self) -> f64 {
        (self.sample.to_green - 2.0 * RAIL).min(self.sample.to_water - 3.0).min(self.sample.to_sand)
    }

    fn is_occupied(&mut self, chance: f64) -> bool {
        self.random.between(0.0, 1.0) < chance * (1.0 + 1.6 * self.density)
    }

    /// `height_ratio` is the height as a fraction of the radius.
    fn body(&mut self, radius: f64, height_ratio: f64, colors: [Color; 2]) -> Body {
        let along = DVec2::from_angle(self.random.between(0.0, TAU));
        Body { along, ..Body::round(self.center, radius, height_ratio * radius, colors) }
    }
}

type Kind = fn(&mut Site) -> Option<(Body, Form)>;

/// The kinds in drawing order, from the lowest to the tallest, each with its cell size.
const PARK: [(f64, Kind); 6] =
    [(11.0, flower), (15.0, lily_pad), (75.0, granite), (11.0, reeds), (33.0, bush), (44.0, tree)];
const DESERT: [(f64, Kind); 4] = [(19.0, pebble), (43.0, sage), (58.0, boulder), (83.0, agave)];

pub fn draw(pen: &mut Pen, land: &Land) {
    for &(side, kind) in if land.is_desert { &DESERT[..] } else { &PARK } {
        if side < MIN_CELL_PIXELS * pen.pixel() {
            continue;
        }
        // No object or shadow extends further than this from its cell.
        let area = pen.visible().shrunk(-1.3 * side);
        let (land, seed) = (land.near(area.shrunk(-side)), land.seed.wrapping_add(side as u32));
        let [first, last] = [area.min, area.max].map(|corner| (corner / side).floor());
        // Objects are drawn towards the sun, so that each casts its shadow on those already drawn.
        for row in first.y as i64..=last.y as i64 {
            for column in (first.x as i64..=last.x as i64).rev() {
                let mut random = Random::new(hash(column, row, seed));
                let center = side
                    * dvec2(column as f64 + random.between(0.1, 0.9), row as f64 + random.between(0.1, 0.9));
                let density = noise(center / (4.0 * side), seed);
                if let Some((body, form)) =
                    kind(&mut Site { center, sample: land.at(center), density, random })
                {
                    pen.lit(body, form);
                }
            }
        }
    }
}

fn tree(site: &mut Site) -> Option<(Body, Form)> {
    let radius = site.random.between(17.0, 30.0);
    let colors = if site.random.below(16) == 0 { theme::BLOSSOM } else { site.random.pick(&theme::TREES) };
    let form = Form::Plant {
        lobes: site.random.whole(7, 10) as u8,
        cut_depth: 0.12,
        cut_width: 1.0,
        roughness: 0.6,
    };
    (site.clearance() > 1.45 * radius && site.is_occupied(0.95))
        .then(|| (site.body(radius, 0.8, colors), form))
}

fn bush(site: &mut Site) -> Option<(Body, Form)> {
    let (radius, colors) = (site.random.between(6.0, 11.0), site.random.pick(&theme::TREES));
    let form = Form::Plant { lobes: 6, cut_depth: 0.2, cut_width: 1.0, roughness: 0.9 };
    (site.clearance() > 1.4 * radius && site.is_occupied(0.4)).then(|| (site.body(radius, 0.8, colors), form))
}

fn flower(site: &mut Site) -> Option<(Body, Form)> {
    let (radius, color) = (site.random.between(0.9, 1.6), site.random.pick(&theme::FLOWERS));
    let form = Form::Dome { pattern: Pattern::None, gloss: 0.0 };
    (site.clearance() > 3.0 && site.density > 0.2 && site.is_occupied(0.25))
        .then(|| (site.body(radius, 0.7, [color; 2]), form))
}

/// Plants grow only in the water that the ball cannot reach, so that a hazard always looks like water.
fn lily_pad(site: &mut Site) -> Option<(Body, Form)> {
    let radius = site.random.between(3.0, 5.0);
    let is_by_shore = (-26.0..-1.0 - 0.7 * radius).contains(&site.sample.to_water) && site.density > 0.4;
    let form = Form::Plant { lobes: 1, cut_depth: 0.85, cut_width: 0.2, roughness: 0.1 };
    (is_by_shore && site.sample.to_green > 2.0 * RAIL + radius && site.is_occupied(0.3))
        .then(|| (site.body(radius, 0.2, theme::LILY_PAD), form))
}

fn reeds(site: &mut Site) -> Option<(Body, Form)> {
    let radius = site.random.between(6.0, 9.5);
    let is_on_shore = site.sample.to_water.abs() < 6.0 && site.density > 0.0;
    let form = Form::Plant { lobes: 11, cut_depth: 0.55, cut_width: 1.0, roughness: 0.5 };
    (is_on_shore && site.sample.to_green > 2.0 * RAIL + radius)
        .then(|| (site.body(radius, 0.35, theme::REEDS), form))
}

fn rock(
    site: &mut Site,
    [min_radius, max_radius]: [f64; 2],
    chance: f64,
    color: Color,
) -> Option<(Body, Form)> {
    let (radius, form) =
        (site.random.between(min_radius, max_radius), Form::Rock { variety: site.random.below(256) as u8 });
    (site.clearance() > 1.2 * radius && site.is_occupied(chance))
        .then(|| (site.body(radius, 0.8, [color; 2]), form))
}

fn granite(site: &mut Site) -> Option<(Body, Form)> {
    rock(site, [5.0, 11.0], 0.4, theme::GRANITE)
}

fn boulder(site: &mut Site) -> Option<(Body, Form)> {
    let color = theme::SANDSTONE[0].mixed(theme::SANDSTONE[1], site.random.between(0.0, 1.0));
    rock(site, [10.0, 23.0], 0.6, color)
}

fn pebble(site: &mut Site) -> Option<(Body, Form)> {
    let color = site.random.pick(&theme::SANDSTONE);
    rock(site, [1.8, 4.0], 0.17, color)
}

fn sage(site: &mut Site) -> Option<(Body, Form)> {
    let radius = site.random.between(4.5, 9.0);
    let form = Form::Plant { lobes: 7, cut_depth: 0.25, cut_width: 1.0, roughness: 1.1 };
    (site.clearance() > radius + 1.0 && site.is_occupied(0.33))
        .then(|| (site.body(radius, 0.8, theme::SAGE), form))
}

fn agave(site: &mut Site) -> Option<(Body, Form)> {
    let radius = site.random.between(9.0, 13.0);
    let form = Form::Plant { lobes: 9, cut_depth: 0.68, cut_width: 1.0, roughness: 0.2 };
    (site.clearance() > radius + 1.0 && site.is_occupied(0.4))
        .then(|| (site.body(radius, 0.7, theme::TREES[2]), form))
}
