//! The designed courses, whose holes are read from `assets/courses`.

mod file;
mod hints;
mod rolling;

use std::sync::{LazyLock, OnceLock};

use glam::DVec2;
use serde::Deserialize;

pub use self::rolling::Rolling;
use crate::framework::geometry::{Disc, Rect, is_inside, nearest_on_segment};
use crate::games::golf::rules::distances::Distances;
use crate::games::golf::rules::terrain::Terrain;
use crate::games::golf::rules::{Physics, Slope};

pub static LAKESIDE: LazyLock<Vec<Hole>> =
    LazyLock::new(|| file::read(include_str!("../../../../assets/courses/lakeside.toml")));
pub static CANYON: LazyLock<Vec<Hole>> =
    LazyLock::new(|| file::read(include_str!("../../../../assets/courses/canyon.toml")));

pub const PHYSICS: Physics = Physics { max_speed: 10.0, speed_step: 0.04 };
/// The speed that is lost in sand, and gained down a slope, in each tick.
const SAND: f64 = 0.24;
const GENTLE: f64 = 0.028;
const STEEP: f64 = 0.075;
pub const MOUTH_RADIUS: f64 = 17.0;

#[derive(Debug)]
pub struct Hole {
    pub name: String,
    /// One sentence for the player.
    pub idea: String,
    pub par: u32,
    pub world: Rect,
    pub tee: Disc,
    pub cup: Disc,
    /// The outlines of the greens and of the islands in them, each with the green on its left.
    pub outlines: Vec<Vec<DVec2>>,
    /// Anticlockwise.
    pub walls: Vec<[DVec2; 4]>,
    pub bumpers: Vec<Disc>,
    pub sand: Vec<Strip>,
    pub water: Vec<Strip>,
    /// Parts of the water where reeds grow. They are scenery, and drown a ball like the rest.
    pub shallows: Vec<Strip>,
    pub bridges: Vec<Bridge>,
    pub slopes: Vec<Slope>,
    pub tunnels: Vec<Tunnel>,
    terrain: Terrain,
    /// Worked out for the first hint.
    distances: OnceLock<Distances>,
}

/// All that is within half its width of a line.
#[derive(Debug)]
pub struct Strip {
    pub width: f64,
    pub along: Vec<DVec2>,
    /// Of that line.
    bounds: Rect,
}

impl Strip {
    /// Whether it holds a point, or would if it reached further by a margin.
    pub fn reaches(&self, point: DVec2, margin: f64) -> bool {
        let radius = self.width / 2.0 + margin;
        let is_near = |ends: &[DVec2]| {
            Disc { center: nearest_on_segment(ends[0], ends[1], point), radius }.contains(point)
        };
        self.bounds.shrunk(-radius).contains(point) && self.along.windows(2).any(is_near)
    }
}

/// Dry ground over water, as its corners: along one side, and back along the other.
#[derive(Debug)]
pub struct Bridge(pub [DVec2; 4]);

/// A ball that enters either end leaves by the other, the way that end faces.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tunnel {
    pub ends: [DVec2; 2],
    pub facing: [DVec2; 2],
}

impl Hole {
    pub fn is_green(&self, point: DVec2) -> bool {
        self.outlines.iter().filter(|outline| is_inside(outline, point)).count() % 2 == 1
    }

    pub fn is_sand(&self, point: DVec2) -> bool {
        self.sand.iter().any(|strip| strip.reaches(point, 0.0))
    }

    pub fn is_water(&self, point: DVec2) -> bool {
        self.water.iter().any(|strip| strip.reaches(point, 0.0)) && !self.is_bridge(point)
    }

    fn is_bridge(&self, point: DVec2) -> bool {
        self.bridges.iter().any(|bridge| is_inside(&bridge.0, point))
    }

    /// A bridge is level.
    fn slope_at(&self, point: DVec2) -> Option<&Slope> {
        let slope = self.slopes.iter().find(|slope| is_inside(&slope.area, point))?;
        if self.is_bridge(point) { None } else { Some(slope) }
    }

    /// Each way through each tunnel: the mouth to go in by, and the place and direction of coming out.
    fn accessible_labels(&self) -> impl Iterator<Item = (Disc, DVec2, DVec2)> {
        self.tunnels.iter().flat_map(|Tunnel { ends, facing }| {
            [(0, 1), (1, 0)].map(|(from, to)| {
                let mouth = Disc { center: ends[from], radius: MOUTH_RADIUS };
                (mouth, ends[to] + facing[to] * (MOUTH_RADIUS + 1.0), facing[to])
            })
        })
    }
}
