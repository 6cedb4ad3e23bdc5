//! The hint search for Mini Golf and the random course.
//!
//! A bounce loses no speed, so a shot's path depends only on its direction, and its power decides where on that
//! path it stops. One trace through the terrain therefore covers every power.
//!
//! The random course accepts a hole only if these shots sink it within par. So a change here that alters a shot
//! may alter a seed's holes, which needs a new script version.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::distances::PathDistances;
use super::terrain::{Segment, ray_disc_distance};
use super::{Golf, Putting};
use crate::framework::geometry::WORLD;

/// A shot is reliable if it still sinks the ball when the click is off by this distance.
const MIN_TOLERANCE: f64 = 2.5;
/// Tolerance beyond this does not make a shot better.
const MAX_TOLERANCE: f64 = 12.0;
/// A hint stays this far inside the world, so that it is visible and a slightly wrong click still shoots.
const EDGE_MARGIN: f64 = 14.0;
const MAX_ROLL: f64 = 1200.0;
const MAX_SEGMENTS: usize = 5;
const DIRECTIONS: usize = 720;
/// The cosine and sine of half a degree.
const ANGLE_STEP: DVec2 = dvec2(0.999_961_923_064_171_3, 0.008_726_535_498_373_935);
/// How many powers are tried per direction for a lay-up, and how many lay-ups are searched one shot further.
const POWERS: usize = 40;
const MAX_LAY_UPS: usize = 24;

/// The point to click next. In order of preference: a reliable shot into the hole, a lay-up that leaves such a
/// shot, or the shot that ends nearest to the hole.
pub fn next_shot(game: &Putting) -> DVec2 {
    let sinking = best_sinking_shot(game, game.lie.ball.center, 1);
    if let Some(shot) =
        sinking.filter(|shot| shot.tolerance >= MIN_TOLERANCE && game.after(shot.target).lie.sunk)
    {
        return shot.target;
    }
    let lay_ups = lay_ups(game);
    let mut best: Option<Shot> = None;
    for lay_up in &lay_ups {
        let next =
            best_sinking_shot(game, lay_up.rest, 3).map_or(0.0, |shot| shot.tolerance.min(MAX_TOLERANCE));
        if next >= MIN_TOLERANCE && best.is_none_or(|best| next > best.tolerance) {
            best = Some(Shot { target: lay_up.target, tolerance: next });
        }
        if next == MAX_TOLERANCE {
            break;
        }
    }
    let nearest = lay_ups.first().map_or(game.lie.hole.center, |lay_up| lay_up.target);
    best.map_or(nearest, |shot| shot.target)
}

#[derive(Clone, Copy)]
struct Shot {
    target: DVec2,
    /// How far the click may be off, in world units, and still sink the ball.
    tolerance: f64,
}

/// The path in one direction, as far as a click inside the world can send the ball.
struct Trace {
    from: DVec2,
    direction: DVec2,
    segments: Vec<Segment>,
}

impl Trace {
    /// Traces every `stride`-th direction around the full circle.
    fn all(game: &Putting, from: DVec2, stride: usize) -> Vec<Self> {
        let directions =
            std::iter::successors(Some(DVec2::X), |direction| Some(direction.rotate(ANGLE_STEP)));
        let trace = |direction| {
            let roll = game
                .physics
                .roll((WORLD.distance_to_edge(from, direction) - EDGE_MARGIN).max(0.0))
                .min(MAX_ROLL);
            Self {
                from,
                direction,
                segments: game.terrain.path(from, direction, roll, MAX_SEGMENTS).collect(),
            }
        };
        directions.take(DIRECTIONS).step_by(stride).map(trace).collect()
    }

    fn length(&self) -> f64 {
        self.segments.iter().map(|segment| segment.length).sum()
    }

    fn target(&self, game: &Putting, roll: f64) -> DVec2 {
        WORLD.nearest(self.from + self.direction * game.physics.click_distance(roll))
    }

    /// The shortest roll that ends in the hole.
    fn roll_to_hole(&self, game: &Putting) -> Option<f64> {
        let mut before = 0.0;
        self.segments.iter().find_map(|segment| {
            let distance = ray_disc_distance(segment.start, segment.direction, game.lie.hole)
                .filter(|&distance| distance < segment.length);
            before += distance.unwrap_or(segment.length);
            distance.map(|_| before)
        })
    }

    /// Where the ball is after rolling this far, or at the end of the trace.
    fn point(&self, mut roll: f64) -> DVec2 {
        for segment in &self.segments {
            if roll <= segment.length {
                return segment.start + segment.direction * roll;
            }
            roll -= segment.length;
        }
        self.segments.last().map_or(self.from, Segment::end)
    }
}

/// The best shot into the hole: the middle of a wide fan of directions that all sink the ball.
fn best_sinking_shot(game: &Putting, from: DVec2, stride: usize) -> Option<Shot> {
    let traces = Trace::all(game, from, stride);
    let mut rolls: Vec<_> = traces.iter().map(|trace| (trace, trace.roll_to_hole(game))).collect();
    // Begin at a miss, so that no fan is cut in two.
    let first_miss = rolls.iter().position(|(_, roll)| roll.is_none()).unwrap_or(0);
    rolls.rotate_left(first_miss);

    let same_route = |a: Option<f64>, b: Option<f64>| a.zip(b).is_some_and(|(a, b)| (a - b).abs() < 30.0);
    let shots = rolls.chunk_by(|a, b| same_route(a.1, b.1)).filter_map(|fan| {
        let (trace, needed) = fan[fan.len() / 2];
        let target = trace.target(game, (needed? * 1.15 + 25.0).min(trace.length()));
        let distance = target.distance(from);
        let sideways = distance * TAU * ((fan.len() - 1) / 2) as f64 / traces.len() as f64;
        let lengthways = distance - game.physics.click_distance(needed?);
        // If two shots are both easy enough, the shorter is preferred, since a player would find it.
        let shortness = 1.0 - needed? / (2.0 * MAX_ROLL);
        Some((Shot { target, tolerance: sideways.min(lengthways) }, shortness))
    });
    let score = |(shot, shortness): &(Shot, f64)| {
        (shot.tolerance >= MIN_TOLERANCE, shot.tolerance.min(MAX_TOLERANCE / 2.0) * shortness)
    };
    shots.reduce(|best, other| if score(&other) > score(&best) { other } else { best }).map(|(shot, _)| shot)
}

/// A shot that does not sink the ball, but prepares the next shot.
struct LayUp {
    target: DVec2,
    rest: DVec2,
    /// The remaining distance to the hole after a small aiming error, plus a penalty for a long roll.
    cost: f64,
}

/// The lay-ups that safely end nearest to the hole, best first, at most one per grid cell.
fn lay_ups(game: &Putting) -> Vec<LayUp> {
    let distances = PathDistances::new(&game.terrain, game.lie.hole.center);
    let traces = Trace::all(game, game.lie.ball.center, 2);
    let mut lay_ups = Vec::new();
    for (index, trace) in traces.iter().enumerate() {
        let neighbours = [index + 1, index + traces.len() - 1].map(|index| &traces[index % traces.len()]);
        for power in 1..=POWERS {
            let roll = trace.length() * power as f64 / POWERS as f64;
            let near_misses =
                [neighbours[0].point(roll), neighbours[1].point(roll), trace.point(roll * 0.97)];
            let rest = trace.point(roll);
            let worst =
                near_misses.into_iter().map(|point| distances.at(point)).fold(distances.at(rest), f64::max);
            lay_ups.push(LayUp { target: trace.target(game, roll), rest, cost: worst + roll / 50.0 });
        }
    }
    lay_ups.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut cells = BTreeSet::new();
    lay_ups.retain(|lay_up| {
        cells.len() < MAX_LAY_UPS && cells.insert((lay_up.rest / 30.0).as_ivec2().to_array())
    });
    lay_ups
}
