//! A hole as signed distance fields: to the green's edge, to water and to sand.
//! `shaders/lit/course.wgsl` turns them into heights and colours.
//!
//! On the green, the edges match those of the rules, except that corners are smoothed by less than a unit.
//! Off the green, noise distorts the shores and the land rises.

use glam::{DVec2, dvec2};

use super::edges::{Edges, smoothed};
use super::noise::noise;
use crate::framework::draw::DistanceField;
use crate::framework::geometry::{Rect, sides};
use crate::games::golf::rules::Slope;

/// Half of the rail's width, as in the shader. The rail lies just outside the green.
pub const RAIL: f64 = 4.5;
/// The spacing of the distance field's samples, in world units or in pixels, whichever is larger.
const SAMPLE_SPACING: f64 = 2.0;
/// Samples are computed in square patches of this many across. Each patch tests only the nearby edges.
const PATCH_SIZE: usize = 8;

#[derive(Clone, Default)]
pub struct Land<'a> {
    pub green: Edges,
    /// Each block is convex, with its vertices in anticlockwise order.
    pub blocks: Vec<[DVec2; 4]>,
    pub water: Edges,
    pub sand: Edges,
    pub slopes: Vec<(&'a Slope, Edges)>,
    pub is_desert: bool,
    /// Gives each hole scenery of its own.
    pub seed: u32,
}

/// A sample of the land at one point. Each distance is negative inside its region.
#[derive(Clone, Copy)]
pub struct LandSample {
    pub to_green: f64,
    pub to_water: f64,
    pub to_sand: f64,
    /// Off the green, this is the terrace height. On the green, it is the brightness that a slope adds.
    pub level: f64,
}

impl<'a> Land<'a> {
    /// A flat green with no water or sand. Each outline must have the green on its left.
    pub fn plain(outlines: &[Vec<DVec2>], blocks: &[[DVec2; 4]], cup: DVec2) -> Self {
        let outlines: Vec<_> = outlines.iter().map(|outline| smoothed(outline, true)).collect();
        let seed = (cup.x + 1000.0 * cup.y) as u32;
        Self { green: Edges::from_outlines(&outlines), blocks: blocks.to_vec(), seed, ..Self::default() }
    }

    /// Returns a copy without the edges that cannot affect `area`, so that sampling there is faster.
    pub fn near(&self, area: Rect) -> Self {
        let (center, reach) = (area.center(), area.size().length() / 2.0);
        let is_near = |distance: f64| distance < reach + 2.0 * RAIL;
        Self {
            green: self.green.near(center, reach),
            // Every block stays. Leaving one out would put a step in the distance field, which the light would show.
            blocks: self.blocks.clone(),
            water: self.water.near(center, reach),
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

    pub fn at(&self, point: DVec2) -> LandSample {
        // A block is a piece of rail with a flat top.
        let in_blocks = self.blocks.iter().map(|block| (-distance_to_block(block, point)).min(RAIL));
        let to_green = in_blocks.fold(self.green.signed_distance(point), f64::max);
        let mut to_water = self.water.distance(point);
        let noise_weight = ((to_green - 2.0 * RAIL) / 50.0).clamp(0.0, 1.0);
        if noise_weight > 0.0 && to_water < 200.0 {
            to_water +=
                noise_weight * (16.0 * noise(point / 90.0, self.seed) + 5.0 * noise(point / 27.0, self.seed));
        }
        let level = if to_green > RAIL {
            self.terrace(point, to_green.min(to_water + RAIL))
        } else {
            self.shade_of_slopes(point)
        };
        LandSample { to_green, to_water, to_sand: self.sand.distance(point), level }
    }

    /// The land rises with the distance from the green and from water, up to a height that varies with noise.
    fn terrace(&self, point: DVec2, to_low_ground: f64) -> f64 {
        let roughness = 1.1 * noise(point / 83.0, self.seed) + 0.33 * noise(point / 26.0, self.seed);
        let climb = ((to_low_ground - 2.0 * RAIL) / 20.0).max(0.0);
        let top = 4.8 + 1.9 * noise(point / 210.0, self.seed);
        (climb.min(top) + roughness * (0.6 * climb).min(1.0)).max(0.0)
    }

    /// Shades each slope from light at the top to dark at the bottom.
    fn shade_of_slopes(&self, point: DVec2) -> f64 {
        let shade = |(Slope { area, down, steep }, edges): &(&Slope, Edges)| {
            let depths = area.iter().map(|vertex| vertex.dot(*down));
            let (top, foot) = (depths.clone().fold(f64::MAX, f64::min), depths.fold(f64::MIN, f64::max));
            let contrast = if *steep { 0.95 } else { 0.55 };
            let covered = (0.5 - edges.signed_distance(point) / 3.0).clamp(0.0, 1.0);
            covered * contrast * (0.42 - (point.dot(*down) - top) / (foot - top))
        };
        self.slopes.iter().map(shade).sum()
    }

    /// Samples `area`. All areas use the same grid, so that neighbouring distance fields agree.
    pub fn distance_field(&self, area: Rect, pixel: f64) -> DistanceField {
        let spacing = SAMPLE_SPACING * pixel.max(1.0);
        let needed = area.shrunk(-spacing);
        let first = (needed.min / spacing).floor();
        // The sizes are odd, because llvmpipe recompiles the shader for a texture with a power-of-two side.
        let [columns, rows] =
            ((needed.max / spacing).ceil() - first + 1.0).to_array().map(|count| count as usize | 1);
        let position = |column: usize, row: usize| (first + dvec2(column as f64, row as f64)) * spacing;

        let (land, mut points) = (self.near(needed.shrunk(-spacing)), vec![[0.0; 4]; columns * rows]);
        for (left, bottom) in (0..columns)
            .step_by(PATCH_SIZE)
            .flat_map(|left| (0..rows).step_by(PATCH_SIZE).map(move |bottom| (left, bottom)))
        {
            let patch = land.near(Rect::between(
                position(left, bottom),
                position(left + PATCH_SIZE - 1, bottom + PATCH_SIZE - 1),
            ));
            for row in bottom..rows.min(bottom + PATCH_SIZE) {
                for column in left..columns.min(left + PATCH_SIZE) {
                    let LandSample { to_green, to_water, to_sand, level } = patch.at(position(column, row));
                    points[row * columns + column] =
                        [to_green, to_water, to_sand, level].map(|value| value as f32);
                }
            }
        }
        let area = Rect::between(position(0, 0), position(columns - 1, rows - 1));
        DistanceField { area, columns: columns as u32, points, is_desert: self.is_desert }
    }
}

/// The largest signed distance to the line through any side. It is negative inside the block.
fn distance_to_block(vertices: &[DVec2; 4], point: DVec2) -> f64 {
    let beyond =
        |(start, end): (DVec2, DVec2)| Some((point - start).perp_dot((end - start).try_normalize()?));
    sides(vertices).filter_map(beyond).fold(f64::MIN, f64::max)
}
