use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, IVec2, ivec2};

use super::terrain::Terrain;
use crate::games::WORLD_SIDE;

const SPACING: f64 = 8.0;
/// The grid is centred on the hole, and reaches across the world in every direction.
const REACH: i32 = (WORLD_SIDE / SPACING) as i32 + 2;
const SIDE: i32 = 2 * REACH + 1;

/// How far it is to the hole from anywhere on the green, going round what is in the way.
pub struct Distances {
    hole: DVec2,
    grid: Vec<f64>,
}

impl Distances {
    /// Dijkstra's algorithm, outward from the hole, over the moves that a ball can make.
    pub fn new(terrain: &Terrain, hole: DVec2) -> Self {
        let mut field = Self { hole, grid: vec![f64::INFINITY; (SIDE * SIDE) as usize] };
        field.grid[index(IVec2::ZERO)] = 0.0;
        // Positive floats sort as their bits do.
        let mut open = BinaryHeap::from([Reverse((0, [0, 0]))]);
        while let Some(Reverse((bits, node))) = open.pop() {
            let (distance, node) = (f64::from_bits(bits), IVec2::from(node));
            if distance > field.grid[index(node)] {
                continue;
            }
            for step in
                [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]].map(IVec2::from)
            {
                let (next, length) = (node + step, step.as_dvec2().length() * SPACING);
                let is_clear =
                    || terrain.leg(field.place(node), step.as_dvec2().normalize(), length).length == length;
                if distance + length < field.grid[index(next)] && is_clear() {
                    field.grid[index(next)] = distance + length;
                    open.push(Reverse(((distance + length).to_bits(), next.into())));
                }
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
            .map(|node| self.grid[index(node)] + point.distance(self.place(node)))
            .into_iter()
            .fold(cut_off, f64::min)
    }

    fn place(&self, node: IVec2) -> DVec2 {
        self.hole + node.as_dvec2() * SPACING
    }
}

fn index(node: IVec2) -> usize {
    ((node.y + REACH) * SIDE + node.x + REACH) as usize
}
