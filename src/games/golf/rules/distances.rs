//! How far each place on a hole is from the cup, by the way that a ball can go.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, IVec2, ivec2};

use super::terrain::Terrain;
use crate::framework::geometry::{Disc, WORLD_SIDE};

const SPACING: f64 = 8.0;
/// What it counts to hit a tunnel, and to come out facing as it may.
const TUNNELS_LENGTH: f64 = 300.0;
const STEPS: [[i32; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/// How far it is to the hole from anywhere on the green, going round what is in the way.
#[derive(Debug)]
pub struct Distances {
    hole: DVec2,
    /// The grid is centred on the hole, and reaches so many nodes in every direction.
    reach: i32,
    grid: Vec<f64>,
}

/// What a ball must cross.
pub struct Going<'a> {
    pub side: f64,
    pub terrain: &'a Terrain,
    /// How many times its length it counts to roll from a point in a direction: 1 at least.
    pub heaviness: &'a dyn Fn(DVec2, DVec2) -> f64,
    /// Each has the point where a ball goes in, and the place where it comes out.
    pub tunnels: &'a [(DVec2, Disc)],
}

impl Distances {
    /// On a plain green.
    pub fn new(terrain: &Terrain, hole: DVec2) -> Self {
        Self::over(&Going { side: WORLD_SIDE, terrain, heaviness: &|_, _| 1.0, tunnels: &[] }, hole)
    }

    /// Dijkstra's algorithm, outward from the hole, over the moves that a ball can make.
    pub fn over(going: &Going, hole: DVec2) -> Self {
        let reach = (going.side / SPACING) as i32 + 2;
        let side = 2 * reach as usize + 1;
        let mut field = Self { hole, reach, grid: vec![f64::INFINITY; side * side] };
        // Positive floats sort as their bits do.
        let mut open = BinaryHeap::from([Reverse((0, [0, 0]))]);
        while let Some(Reverse((bits, node))) = open.pop() {
            let (distance, node) = (f64::from_bits(bits), IVec2::from(node));
            let (index, place) = (field.index(node), field.place(node));
            if distance >= field.grid[index] {
                continue;
            }
            field.grid[index] = distance;
            for step in STEPS.map(IVec2::from) {
                let (next, way, length) =
                    (node + step, step.as_dvec2().normalize(), step.as_dvec2().length() * SPACING);
                if field.grid[field.index(next)].is_infinite()
                    && going.terrain.leg(place, way, length).length == length
                {
                    let further = distance + length * (going.heaviness)(field.place(next), -way);
                    open.push(Reverse((further.to_bits(), next.into())));
                }
            }
            for (entrance, _) in going.tunnels.iter().filter(|(_, exit)| exit.contains(place)) {
                open.push(Reverse((
                    (distance + TUNNELS_LENGTH).to_bits(),
                    ((entrance - hole) / SPACING).round().as_ivec2().into(),
                )));
            }
        }
        field
    }

    pub fn from(&self, point: DVec2) -> f64 {
        let corner = ((point - self.hole) / SPACING).floor().as_ivec2();
        let nodes = [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)].map(|offset| corner + offset);
        // Behind a gap too narrow for the grid, nearer as the crow flies is still better.
        let cut_off = 10.0 * WORLD_SIDE + point.distance(self.hole);
        nodes
            .map(|node| self.grid[self.index(node)] + point.distance(self.place(node)))
            .into_iter()
            .fold(cut_off, f64::min)
    }

    fn place(&self, node: IVec2) -> DVec2 {
        self.hole + node.as_dvec2() * SPACING
    }

    fn index(&self, node: IVec2) -> usize {
        ((node.y + self.reach) * (2 * self.reach + 1) + node.x + self.reach) as usize
    }
}
