//! A hole as distances: to the green's edge, to water and to sand. `shaders/lit/course.wgsl` makes
//! heights and colours of them.
//!
//! On the green they are the rules' own edges, but for corners that are smoothed by under a unit.
//! Off the green, shores wander and the land rises.

use glam::{DVec2, dvec2};

use super::edges::{Edges, smoothed};
use super::noise::noise;
use crate::framework::draw::DistanceField;
use crate::framework::geometry::{Rect, sides};
use crate::games::golf::rules::Slope;

/// Half of a rail's width, as in the shader. It lies just outside the green.
pub const RAIL: f64 = 4.5;
/// Between the points of a survey, in units and at least in pixels.
const SPACING: f64 = 2.0;
/// The points of a survey are measured in square patches of so many across, each against few edges.
const PATCH: usize = 8;

#[derive(Clone, Default)]
pub struct Land<'a> {
    pub green: Edges,
    /// Convex and anticlockwise.
    pub blocks: Vec<[DVec2; 4]>,
    pub water: Edges,
    pub shallows: Edges,
    pub sand: Edges,
    pub slopes: Vec<(&'a Slope, Edges)>,
    pub is_desert: bool,
    /// Gives each hole scenery of its own.
    pub seed: u32,
}

/// Each distance is negative inside.
#[derive(Clone, Copy)]
pub struct Spot {
    pub to_green: f64,
    pub to_water: f64,
    pub to_sand: f64,
    /// Off the green, the terrace that it is on. On the green, how much lighter a slope makes it,
    /// or how thick the weeds are in its water.
    pub level: f64,
    pub to_shallows: f64,
}

impl<'a> Land<'a> {
    /// A dry and level green. Each outline has it on its left.
    pub fn plain(outlines: &[Vec<DVec2>], blocks: &[[DVec2; 4]], cup: DVec2) -> Self {
        let outlines: Vec<_> = outlines.iter().map(|outline| smoothed(outline, true)).collect();
        let seed = (cup.x + 1000.0 * cup.y) as u32;
        Self { green: Edges::round(&outlines), blocks: blocks.to_vec(), seed, ..Self::default() }
    }

    /// The same land within an area, but quicker to measure.
    pub fn near(&self, area: Rect) -> Self {
        let (center, reach) = (area.center(), area.size().length() / 2.0);
        let is_near = |distance: f64| distance < reach + 2.0 * RAIL;
        Self {
            green: self.green.near(center, reach),
            blocks: self
                .blocks
                .iter()
                .copied()
                .filter(|block| is_near(distance_to_block(block, center)))
                .collect(),
            water: self.water.near(center, reach),
            shallows: self.shallows.near(center, reach),
            sand: self.sand.near(center, reach),
            slopes: self
                .slopes
                .iter()
                .filter(|(_, edges)| is_near(edges.signed_distance(center)))
                .cloned()
                .collect(),
            ..*self
        }
    }

    pub fn at(&self, point: DVec2) -> Spot {
        // A block is a piece of rail with a flat top.
        let in_blocks = self.blocks.iter().map(|block| (-distance_to_block(block, point)).min(RAIL));
        let to_green = in_blocks.fold(self.green.signed_distance(point), f64::max);
        let (mut to_water, to_shallows) = (self.water.distance(point), self.shallows.distance(point));
        let wildness = ((to_green - 2.0 * RAIL) / 50.0).clamp(0.0, 1.0);
        if wildness > 0.0 && to_water < 200.0 {
            to_water +=
                wildness * (16.0 * noise(point / 90.0, self.seed) + 5.0 * noise(point / 27.0, self.seed));
        }
        // The shader takes the depth from the distance, so shallows are water that is never far from a shore.
        if to_water < 0.0 && to_shallows < 60.0 {
            to_water =
                to_water.max(-5.0 - 0.6 * (to_shallows + 14.0 * noise(point / 30.0, self.seed)).max(0.0));
        }
        let level = if to_green > RAIL {
            self.terrace(point, to_green.min(to_water + RAIL))
        } else if to_water < SPACING {
            (0.5 * noise(point / 22.0, self.seed) - to_shallows / 22.0).clamp(0.0, 1.0)
                * f64::from(to_shallows < 20.0)
        } else {
            self.shade_of_slopes(point)
        };
        Spot { to_green, to_water, to_sand: self.sand.distance(point), level, to_shallows }
    }

    /// The land climbs away from the green and from water, up to a height that wanders.
    fn terrace(&self, point: DVec2, to_low_ground: f64) -> f64 {
        let roughness = 1.1 * noise(point / 83.0, self.seed) + 0.33 * noise(point / 26.0, self.seed);
        let climb = ((to_low_ground - 2.0 * RAIL) / 20.0).max(0.0);
        let top = 4.8 + 1.9 * noise(point / 210.0, self.seed);
        (climb.min(top) + roughness * (0.6 * climb).min(1.0)).max(0.0)
    }

    /// Light at the top, and dark at the foot.
    fn shade_of_slopes(&self, point: DVec2) -> f64 {
        let shade = |(Slope { area, down, steep }, edges): &(&Slope, Edges)| {
            let depths = area.iter().map(|corner| corner.dot(*down));
            let (top, foot) = (depths.clone().fold(f64::MAX, f64::min), depths.fold(f64::MIN, f64::max));
            let contrast = if *steep { 0.95 } else { 0.55 };
            let covered = (0.5 - edges.signed_distance(point) / 3.0).clamp(0.0, 1.0);
            covered * contrast * (0.42 - (point.dot(*down) - top) / (foot - top))
        };
        self.slopes.iter().map(shade).sum()
    }

    /// Its points lie on one grid whatever the area, so that neighbouring surveys agree.
    pub fn distance_field(&self, area: Rect, pixel: f64) -> DistanceField {
        let spacing = SPACING * pixel.max(1.0);
        let needed = area.shrunk(-spacing);
        let first = (needed.min / spacing).floor();
        // Odd, since llvmpipe compiles a shader anew for a texture whose side is a power of two.
        let [columns, rows] =
            ((needed.max / spacing).ceil() - first + 1.0).to_array().map(|count| count as usize | 1);
        let place = |column: usize, row: usize| (first + dvec2(column as f64, row as f64)) * spacing;

        let (land, mut points) = (self.near(needed.shrunk(-spacing)), vec![[0.0; 4]; columns * rows]);
        for (left, low) in
            (0..columns).step_by(PATCH).flat_map(|left| (0..rows).step_by(PATCH).map(move |low| (left, low)))
        {
            let patch = land.near(Rect::between(place(left, low), place(left + PATCH - 1, low + PATCH - 1)));
            for row in low..rows.min(low + PATCH) {
                for column in left..columns.min(left + PATCH) {
                    let Spot { to_green, to_water, to_sand, level, .. } = patch.at(place(column, row));
                    points[row * columns + column] =
                        [to_green, to_water, to_sand, level].map(|value| value as f32);
                }
            }
        }
        let area = Rect::between(place(0, 0), place(columns - 1, rows - 1));
        DistanceField { area, columns: columns as u32, points, is_desert: self.is_desert }
    }
}

/// To the line of the side that it is furthest beyond.
fn distance_to_block(corners: &[DVec2; 4], point: DVec2) -> f64 {
    let beyond =
        |(start, end): (DVec2, DVec2)| Some((point - start).perp_dot((end - start).try_normalize()?));
    sides(corners).filter_map(beyond).fold(f64::MIN, f64::max)
}
