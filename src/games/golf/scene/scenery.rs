//! What grows and lies round a hole. Each kind has a grid without end, and each cell of that may
//! hold one, so any part of the land can be drawn by itself.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::land::{Land, RAIL, Spot};
use super::noise::{hash, noise};
use crate::framework::draw::{Body, Color, Form, Pattern, Pen, theme};
use crate::framework::random::Random;

/// A kind whose cells are smaller than so many pixels is left out.
const MIN_CELL: f64 = 3.0;

/// A place where something might stand.
struct Site {
    center: DVec2,
    spot: Spot,
    /// From −1 to 1, and alike in neighbours, so that things stand in groves and beds.
    luck: f64,
    random: Random,
}

impl Site {
    /// How far it is to the rail or the shore.
    fn room(&self) -> f64 {
        (self.spot.to_green - 2.0 * RAIL).min(self.spot.to_water - 3.0).min(self.spot.to_sand)
    }

    fn has_luck(&mut self, chance: f64) -> bool {
        self.random.between(0.0, 1.0) < chance * (1.0 + 1.6 * self.luck)
    }

    /// `tallness` is its height as a share of its radius.
    fn body(&mut self, radius: f64, tallness: f64, colors: [Color; 2]) -> Body {
        let along = DVec2::from_angle(self.random.between(0.0, TAU));
        Body { along, ..Body::round(self.center, radius, tallness * radius, colors) }
    }
}

type Kind = fn(&mut Site) -> Option<(Body, Form)>;

/// From the lowest to the tallest, each with the side of its cells.
const PARK: [(f64, Kind); 6] =
    [(11.0, flower), (15.0, lily_pad), (75.0, granite), (11.0, reeds), (33.0, bush), (44.0, tree)];
const DESERT: [(f64, Kind); 4] = [(19.0, pebble), (43.0, sage), (58.0, boulder), (83.0, agave)];

pub fn draw(pen: &mut Pen, land: &Land) {
    for &(side, kind) in if land.is_desert { &DESERT[..] } else { &PARK } {
        if side < MIN_CELL * pen.pixel() {
            continue;
        }
        // Nothing reaches further than this from its cell, with its shadow.
        let area = pen.visible().shrunk(-1.3 * side);
        let (land, seed) = (land.near(area.shrunk(-side)), land.seed.wrapping_add(side as u32));
        let [first, last] = [area.min, area.max].map(|corner| (corner / side).floor());
        // Towards the sun, so that each casts its shadow on those that are there.
        for row in first.y as i64..=last.y as i64 {
            for column in (first.x as i64..=last.x as i64).rev() {
                let mut random = Random::new(hash(column, row, seed));
                let center = side
                    * dvec2(column as f64 + random.between(0.1, 0.9), row as f64 + random.between(0.1, 0.9));
                let luck = noise(center / (4.0 * side), seed);
                if let Some((body, form)) = kind(&mut Site { center, spot: land.at(center), luck, random }) {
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
    (site.room() > 1.45 * radius && site.has_luck(0.95)).then(|| (site.body(radius, 0.8, colors), form))
}

fn bush(site: &mut Site) -> Option<(Body, Form)> {
    let (radius, colors) = (site.random.between(6.0, 11.0), site.random.pick(&theme::TREES));
    let form = Form::Plant { lobes: 6, cut_depth: 0.2, cut_width: 1.0, roughness: 0.9 };
    (site.room() > 1.4 * radius && site.has_luck(0.4)).then(|| (site.body(radius, 0.8, colors), form))
}

fn flower(site: &mut Site) -> Option<(Body, Form)> {
    let (radius, color) = (site.random.between(0.9, 1.6), site.random.pick(&theme::FLOWERS));
    let form = Form::Dome { pattern: Pattern::None, gloss: 0.0 };
    (site.room() > 3.0 && site.luck > 0.2 && site.has_luck(0.25))
        .then(|| (site.body(radius, 0.7, [color; 2]), form))
}

/// Within the water, and clear of a rail.
fn is_afloat(spot: Spot, radius: f64) -> bool {
    spot.to_water < -1.0 - 0.7 * radius && (spot.to_green - RAIL).abs() > RAIL + radius
}

fn lily_pad(site: &mut Site) -> Option<(Body, Form)> {
    let radius = site.random.between(3.0, 5.0);
    let is_by_shore = site.spot.to_water > -26.0 && site.luck > 0.4;
    let chance = if site.spot.to_shallows < 18.0 + 25.0 * site.luck {
        0.7
    } else if is_by_shore {
        0.3
    } else {
        0.0
    };
    let form = Form::Plant { lobes: 1, cut_depth: 0.85, cut_width: 0.2, roughness: 0.1 };
    (is_afloat(site.spot, radius) && site.has_luck(chance))
        .then(|| (site.body(radius, 0.2, theme::LILY_PAD), form))
}

fn reeds(site: &mut Site) -> Option<(Body, Form)> {
    let radius = site.random.between(6.0, 9.5);
    let is_in_bed =
        is_afloat(site.spot, 0.0) && site.spot.to_shallows < 14.0 * site.luck - 6.0 && site.has_luck(0.5);
    let is_on_wild_shore =
        site.spot.to_water.abs() < 6.0 && site.spot.to_green > 2.0 * RAIL + radius && site.luck > 0.0;
    let form = Form::Plant { lobes: 11, cut_depth: 0.55, cut_width: 1.0, roughness: 0.5 };
    (is_in_bed || is_on_wild_shore).then(|| (site.body(radius, 0.35, theme::REEDS), form))
}

fn rock(site: &mut Site, [least, most]: [f64; 2], chance: f64, color: Color) -> Option<(Body, Form)> {
    let (radius, form) =
        (site.random.between(least, most), Form::Rock { variety: site.random.below(256) as u8 });
    (site.room() > 1.2 * radius && site.has_luck(chance)).then(|| (site.body(radius, 0.8, [color; 2]), form))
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
    (site.room() > radius + 1.0 && site.has_luck(0.33)).then(|| (site.body(radius, 0.8, theme::SAGE), form))
}

fn agave(site: &mut Site) -> Option<(Body, Form)> {
    let radius = site.random.between(9.0, 13.0);
    let form = Form::Plant { lobes: 9, cut_depth: 0.68, cut_width: 1.0, roughness: 0.2 };
    (site.room() > radius + 1.0 && site.has_luck(0.4))
        .then(|| (site.body(radius, 0.7, theme::TREES[2]), form))
}
