//! The designed courses, whose holes are read from `assets/courses`.

mod file;
mod hints;
mod putting;

use std::sync::{LazyLock, OnceLock};

use glam::DVec2;
use serde::Deserialize;

pub use self::putting::DesignedPutting;
use crate::framework::geometry::{Disc, Rect, is_inside, nearest_on_segment};
use crate::games::golf::rules::distances::PathDistances;
use crate::games::golf::rules::terrain::Terrain;
use crate::games::golf::rules::{Physics, Slope};

pub static LAKESIDE: LazyLock<Vec<Hole>> =
    LazyLock::new(|| file::read(include_str!("../../../../assets/courses/lakeside.toml")));
pub static CANYON: LazyLock<Vec<Hole>> =
    LazyLock::new(|| file::read(include_str!("../../../../assets/courses/canyon.toml")));

pub const PHYSICS: Physics = Physics { max_speed: 10.0, speed_step: 0.04 };
/// The speed lost per tick in sand, and gained per tick down each kind of slope.
const SAND_FRICTION: f64 = 0.24;
const GENTLE_ACCELERATION: f64 = 0.028;
const STEEP_ACCELERATION: f64 = 0.075;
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
    /// Each wall's vertices, in anticlockwise order.
    pub walls: Vec<[DVec2; 4]>,
    pub bumpers: Vec<Disc>,
    pub sand: Vec<Strip>,
    pub water: Vec<Strip>,
    pub bridges: Vec<Bridge>,
    pub slopes: Vec<Slope>,
    pub tunnels: Vec<Tunnel>,
    terrain: Terrain,
    /// Path distances to the cup, computed when the first hint needs them.
    distances: OnceLock<PathDistances>,
}

/// A thick polyline: all points within `width / 2` of the line `along`.
#[derive(Debug)]
pub struct Strip {
    pub width: f64,
    pub along: Vec<DVec2>,
    /// The bounding box of `along`, without the width.
    bounds: Rect,
}

impl Strip {
    /// Whether the strip, grown by `margin`, contains the point.
    pub fn reaches(&self, point: DVec2, margin: f64) -> bool {
        let radius = self.width / 2.0 + margin;
        let is_near = |ends: &[DVec2]| {
            Disc { center: nearest_on_segment(ends[0], ends[1], point), radius }.contains(point)
        };
        self.bounds.shrunk(-radius).contains(point) && self.along.windows(2).any(is_near)
    }
}

/// Dry ground over water. Its vertices run along one side and back along the other.
#[derive(Debug)]
pub struct Bridge(pub [DVec2; 4]);

/// A ball that enters one end leaves by the other, in the direction that the exit faces.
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

    /// The slope at a point. A bridge is always level.
    fn slope_at(&self, point: DVec2) -> Option<&Slope> {
        let slope = self.slopes.iter().find(|slope| is_inside(&slope.area, point))?;
        if self.is_bridge(point) { None } else { Some(slope) }
    }

    /// The entrance, exit point and exit direction of each tunnel, once for each direction of travel.
    fn tunnel_routes(&self) -> impl Iterator<Item = (Disc, DVec2, DVec2)> {
        self.tunnels.iter().flat_map(|Tunnel { ends, facing }| {
            [(0, 1), (1, 0)].map(|(from, to)| {
                let mouth = Disc { center: ends[from], radius: MOUTH_RADIUS };
                (mouth, ends[to] + facing[to] * (MOUTH_RADIUS + 1.0), facing[to])
            })
        })
    }
}
