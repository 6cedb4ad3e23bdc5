//! A grid of shortest-path distances to the cup, which the hint search uses to score a shot.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{DVec2, IVec2, ivec2};

use super::terrain::Terrain;
use crate::framework::geometry::{Disc, WORLD_SIDE};

const SPACING: f64 = 8.0;
/// The path cost of a tunnel, which allows for having to hit it and for its fixed exit direction.
const TUNNEL_COST: f64 = 300.0;
const NEIGHBOURS: [[i32; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/// The path distance to the hole from any point of the green, going around obstacles.
#[derive(Debug)]
pub struct PathDistances {
    hole: DVec2,
    /// The grid is centred on the hole, and extends this many nodes in each direction.
    half_size: i32,
    grid: Vec<f64>,
}

/// The obstacles and movement costs that the path search uses.
pub struct CostMap<'a> {
    pub world_side: f64,
    pub terrain: &'a Terrain,
    /// The cost per unit of length of rolling from a point in a direction. It is at least 1.
    pub unit_cost: &'a dyn Fn(DVec2, DVec2) -> f64,
    /// Each tunnel's entrance point and exit area.
    pub tunnels: &'a [(DVec2, Disc)],
}

impl PathDistances {
    /// Distances on a green with a uniform cost and no tunnels.
    pub fn new(terrain: &Terrain, hole: DVec2) -> Self {
        Self::with_costs(
            &CostMap { world_side: WORLD_SIDE, terrain, unit_cost: &|_, _| 1.0, tunnels: &[] },
            hole,
        )
    }

    /// Dijkstra's algorithm, outward from the hole, over the moves that a ball can make.
    pub fn with_costs(cost_map: &CostMap, hole: DVec2) -> Self {
        let half_size = (cost_map.world_side / SPACING) as i32 + 2;
        let side = 2 * half_size as usize + 1;
        let mut field = Self { hole, half_size, grid: vec![f64::INFINITY; side * side] };
        // Positive floats sort in the same order as their bits, so the heap stores the bits.
        let mut open = BinaryHeap::from([Reverse((0, [0, 0]))]);
        while let Some(Reverse((bits, node))) = open.pop() {
            let (distance, node) = (f64::from_bits(bits), IVec2::from(node));
            let (index, position) = (field.index(node), field.position(node));
            if distance >= field.grid[index] {
                continue;
            }
            field.grid[index] = distance;
            for step in NEIGHBOURS.map(IVec2::from) {
                let (next, direction, length) =
                    (node + step, step.as_dvec2().normalize(), step.as_dvec2().length() * SPACING);
                if field.grid[field.index(next)].is_infinite()
                    && cost_map.terrain.sweep(position, direction, length).length == length
                {
                    let further = distance + length * (cost_map.unit_cost)(field.position(next), -direction);
                    open.push(Reverse((further.to_bits(), next.into())));
                }
            }
            for (entrance, _) in cost_map.tunnels.iter().filter(|(_, exit)| exit.contains(position)) {
                open.push(Reverse((
                    (distance + TUNNEL_COST).to_bits(),
                    ((entrance - hole) / SPACING).round().as_ivec2().into(),
                )));
            }
        }
        field
    }

    pub fn at(&self, point: DVec2) -> f64 {
        let corner = ((point - self.hole) / SPACING).floor().as_ivec2();
        let nodes = [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)].map(|offset| corner + offset);
        // If a gap is too narrow for the grid to find a path, points are ranked by straight-line distance.
        let unreachable_cost = 10.0 * WORLD_SIDE + point.distance(self.hole);
        nodes
            .map(|node| self.grid[self.index(node)] + point.distance(self.position(node)))
            .into_iter()
            .fold(unreachable_cost, f64::min)
    }

    fn position(&self, node: IVec2) -> DVec2 {
        self.hole + node.as_dvec2() * SPACING
    }

    fn index(&self, node: IVec2) -> usize {
        ((node.y + self.half_size) * (2 * self.half_size + 1) + node.x + self.half_size) as usize
    }
}
