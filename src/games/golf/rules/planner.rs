//! Finds a good shot for Mini Golf and the course.
//!
//! A bounce costs no speed, so the path of a shot depends on its direction alone, and its power only
//! says where on that path it stops. One trace through the real terrain thus tries every power.
//!
//! The course keeps a hole only if these shots sink it within par. So a change here that alters a
//! shot may alter a seed's holes, which needs a new script version.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::distances::Distances;
use super::terrain::{Leg, entry};
use super::{Golf, Putting};
use crate::framework::geometry::WORLD;

/// A shot is forgiving if a click this far to either side sinks the ball too.
const FORGIVING: f64 = 2.5;
/// More forgiveness than this is no reason to prefer a shot.
const AMPLE: f64 = 12.0;
/// A hint stays this far short of the world's edge, where it can be seen and a slip is still a shot.
const EDGE_ROOM: f64 = 14.0;
const MAX_ROLL: f64 = 1200.0;
const MAX_LEGS: usize = 5;
const DIRECTIONS: usize = 720;
/// The cosine and sine of half a degree.
const TURN: DVec2 = dvec2(0.999_961_923_064_171_3, 0.008_726_535_498_373_935);
/// How many powers are tried for a shot that does not sink, and how many such shots are followed up.
const POWERS: usize = 40;
const FOLLOWED_UP: usize = 24;

/// The point to click next: a forgiving shot into the hole, or else one that sets such a shot up,
/// or else the one that gets nearest.
pub fn next_shot(game: &Putting) -> DVec2 {
    let sinking = best_sinking_shot(game, game.lie.ball.center, 1);
    if let Some(shot) =
        sinking.filter(|shot| shot.forgiveness >= FORGIVING && game.after(shot.target).lie.sunk)
    {
        return shot.target;
    }
    let lay_ups = lay_ups(game);
    let mut best: Option<Shot> = None;
    for lay_up in &lay_ups {
        let next = best_sinking_shot(game, lay_up.rest, 3).map_or(0.0, |shot| shot.forgiveness.min(AMPLE));
        if next >= FORGIVING && best.is_none_or(|best| next > best.forgiveness) {
            best = Some(Shot { target: lay_up.target, forgiveness: next });
        }
        if next == AMPLE {
            break;
        }
    }
    let nearest = lay_ups.first().map_or(game.lie.hole.center, |lay_up| lay_up.target);
    best.map_or(nearest, |shot| shot.target)
}

#[derive(Clone, Copy)]
struct Shot {
    target: DVec2,
    forgiveness: f64,
}

/// The path in one direction, as far as a click inside the world can send the ball.
struct Trace {
    from: DVec2,
    direction: DVec2,
    legs: Vec<Leg>,
}

impl Trace {
    /// In every `stride`-th direction, going round.
    fn all(game: &Putting, from: DVec2, stride: usize) -> Vec<Self> {
        let directions = std::iter::successors(Some(DVec2::X), |direction| Some(direction.rotate(TURN)));
        let trace = |direction| {
            let roll = game.physics.roll((WORLD.room(from, direction) - EDGE_ROOM).max(0.0)).min(MAX_ROLL);
            Self { from, direction, legs: game.terrain.path(from, direction, roll, MAX_LEGS).collect() }
        };
        directions.take(DIRECTIONS).step_by(stride).map(trace).collect()
    }

    fn length(&self) -> f64 {
        self.legs.iter().map(|leg| leg.length).sum()
    }

    fn target(&self, game: &Putting, roll: f64) -> DVec2 {
        WORLD.nearest(self.from + self.direction * game.physics.click_distance(roll))
    }

    /// The shortest roll that ends in the hole.
    fn roll_to_hole(&self, game: &Putting) -> Option<f64> {
        let mut before = 0.0;
        self.legs.iter().find_map(|leg| {
            let reach = entry(leg.start, leg.direction, game.lie.hole).filter(|&reach| reach < leg.length);
            before += reach.unwrap_or(leg.length);
            reach.map(|_| before)
        })
    }

    /// Where the ball is after rolling this far, or at the end of the trace.
    fn point(&self, mut roll: f64) -> DVec2 {
        for leg in &self.legs {
            if roll <= leg.length {
                return leg.start + leg.direction * roll;
            }
            roll -= leg.length;
        }
        self.legs.last().map_or(self.from, Leg::end)
    }
}

/// The middle of the widest fan of directions that all sink the ball.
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
        let reach = target.distance(from);
        let sideways = reach * TAU * ((fan.len() - 1) / 2) as f64 / traces.len() as f64;
        let lengthways = reach - game.physics.click_distance(needed?);
        // Of two shots that are easy enough, the shorter is the one that a player would see.
        let plainness = 1.0 - needed? / (2.0 * MAX_ROLL);
        Some((Shot { target, forgiveness: sideways.min(lengthways) }, plainness))
    });
    let merit = |(shot, plainness): &(Shot, f64)| {
        (shot.forgiveness >= FORGIVING, shot.forgiveness.min(AMPLE / 2.0) * plainness)
    };
    shots.reduce(|best, other| if merit(&other) > merit(&best) { other } else { best }).map(|(shot, _)| shot)
}

struct LayUp {
    target: DVec2,
    rest: DVec2,
    /// The distance to the hole that is left, if the shot goes a little wrong.
    cost: f64,
}

/// The shots that safely get nearest to the hole, each to a different patch of green, best first.
fn lay_ups(game: &Putting) -> Vec<LayUp> {
    let distances = Distances::new(&game.terrain, game.lie.hole.center);
    let traces = Trace::all(game, game.lie.ball.center, 2);
    let mut lay_ups = Vec::new();
    for (index, trace) in traces.iter().enumerate() {
        let neighbours = [index + 1, index + traces.len() - 1].map(|index| &traces[index % traces.len()]);
        for power in 1..=POWERS {
            let roll = trace.length() * power as f64 / POWERS as f64;
            let slips = [neighbours[0].point(roll), neighbours[1].point(roll), trace.point(roll * 0.97)];
            let rest = trace.point(roll);
            let worst =
                slips.into_iter().map(|point| distances.from(point)).fold(distances.from(rest), f64::max);
            lay_ups.push(LayUp { target: trace.target(game, roll), rest, cost: worst + roll / 50.0 });
        }
    }
    lay_ups.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut patches = BTreeSet::new();
    lay_ups.retain(|lay_up| {
        patches.len() < FOLLOWED_UP && patches.insert((lay_up.rest / 30.0).as_ivec2().to_array())
    });
    lay_ups
}
