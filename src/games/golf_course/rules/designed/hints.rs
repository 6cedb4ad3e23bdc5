//! Finds a good shot on a designed hole, by playing a few thousand through the real rules. So it
//! knows every hazard with no code for any. A shot is judged with its neighbours, since people err.

use std::sync::atomic::{AtomicBool, Ordering};

use glam::{DVec2, dvec2};

use super::{GENTLE, Hole, MOUTH_RADIUS, PHYSICS, SAND, STEEP};
use crate::framework::geometry::Disc;
use crate::games::golf::rules::Golf;
use crate::games::golf::rules::distances::{Distances, Going};

const DIRECTIONS: usize = 180;
/// The cosine and sine of two degrees.
const TURN: DVec2 = dvec2(0.999_390_827_019_095_8, 0.034_899_496_702_500_97);
/// Each power rolls this share of the one before, down to about 40 units.
const POWERS: usize = 24;
const WEAKER: f64 = 0.86;
/// How much a shot counts, and those on either side of it.
const BY_DIRECTION: [f64; 5] = [0.06, 0.24, 0.4, 0.24, 0.06];
const BY_POWER: [f64; 3] = [0.2, 0.6, 0.2];
/// The shot itself counts by this much more.
const OWN_WEIGHT: f64 = 0.25;
/// Of two shots that are as good, the softer is the one that a player would see.
const COST_OF_SPEED: f64 = 0.012;
/// What it adds, in strokes, if the ball has no straight way to the cup.
const DETOUR: f64 = 0.6;
/// So many of the best are tried again with small slips, which must not spoil a hint.
const SHORT_LIST: usize = 40;
/// A turn of 0.6 degrees, and a change of speed.
const SMALL_TURN: f64 = 0.0105;
const SMALL_CHANGE: f64 = 0.012;
/// A guess at how far one good stroke gets along a winding way.
const STROKES_LENGTH: f64 = 600.0;

pub fn best_shot(game: &(impl Golf + Clone), hole: &Hole, is_cancelled: &AtomicBool) -> DVec2 {
    let directions = std::iter::successors(Some(DVec2::X), |direction| Some(direction.rotate(TURN)));
    let rolls = std::iter::successors(Some(PHYSICS.longest_roll()), |roll| Some(roll * WEAKER));
    let speeds: Vec<f64> = rolls.take(POWERS).map(|roll| PHYSICS.speed_for(roll)).collect();

    let mut tried: Vec<Vec<(DVec2, f64)>> = Vec::new();
    for direction in directions.take(DIRECTIONS) {
        if is_cancelled.load(Ordering::Relaxed) {
            return DVec2::ZERO;
        }
        let shots = speeds.iter().map(|speed| direction * speed);
        tried.push(shots.map(|shot| (shot, strokes_left_after(game, hole, shot))).collect());
    }

    let mut judged: Vec<(DVec2, f64)> = Vec::new();
    for direction in 0..DIRECTIONS {
        for power in 0..POWERS {
            let (shot, own) = tried[direction][power];
            let mut cost = OWN_WEIGHT * own + COST_OF_SPEED * shot.length();
            for (turn, by_direction) in BY_DIRECTION.into_iter().enumerate() {
                let row = &tried[(direction + DIRECTIONS + turn - 2) % DIRECTIONS];
                for (change, by_power) in BY_POWER.into_iter().enumerate() {
                    let neighbour = (power + change).saturating_sub(1).min(POWERS - 1);
                    cost += by_direction * by_power * row[neighbour].1;
                }
            }
            judged.push((shot, cost));
        }
    }
    judged.sort_by(|a, b| a.1.total_cmp(&b.1));
    let short_list = judged[..SHORT_LIST]
        .iter()
        .map(|&(shot, cost)| (shot, cost + worst_of_small_slips(game, hole, shot)));
    short_list.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(DVec2::ZERO, |(shot, _)| shot)
}

fn worst_of_small_slips(game: &(impl Golf + Clone), hole: &Hole, shot: DVec2) -> f64 {
    let mut worst: f64 = 0.0;
    for turn in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        for change in [-1.0, 0.0, 1.0] {
            let slipped = dvec2(1.0 + change * SMALL_CHANGE, turn * SMALL_TURN).rotate(shot);
            worst = worst.max(strokes_left_after(game, hole, slipped.clamp_length_max(PHYSICS.max_speed)));
        }
    }
    worst
}

/// A guess, with any penalty.
fn strokes_left_after(game: &(impl Golf + Clone), hole: &Hole, shot: DVec2) -> f64 {
    let mut game = game.clone();
    game.strike(shot);
    let strokes = game.lie().strokes;
    while game.is_rolling() {
        game.tick();
    }
    let (rest, cup) = (game.lie().ball.center, game.lie().hole.center);
    if game.lie().sunk {
        return 0.0;
    }
    let by_the_way = hole.distances.get_or_init(|| distances(hole)).from(rest);
    // A ball with anything in its way, or to go round, is unlikely to go in next.
    let straight = rest.distance(cup);
    let is_in_sight = hole.terrain.leg(rest, (cup - rest) / straight, straight).length == straight;
    let detour = if is_in_sight { (2.0 * (by_the_way / straight - 1.1)).clamp(0.0, DETOUR) } else { DETOUR };
    f64::from(game.lie().strokes - strokes) + 1.0 + by_the_way / STROKES_LENGTH + detour
}

fn distances(hole: &Hole) -> Distances {
    let heaviness = |point: DVec2, way: DVec2| {
        if hole.is_water(point) {
            return f64::INFINITY;
        }
        let climb = hole
            .slope_at(point)
            .map_or(0.0, |slope| (-way.dot(slope.down)).max(0.0) * if slope.steep { STEEP } else { GENTLE });
        let friction = if hole.is_sand(point) { SAND / 2.0 } else { PHYSICS.speed_step };
        // Water close by is worth going round.
        let is_at_edge = [way.perp(), -way.perp()].iter().any(|side| hole.is_water(point + side * 16.0));
        (friction + climb) / PHYSICS.speed_step + if is_at_edge { 2.0 } else { 0.0 }
    };
    let tunnels: Vec<(DVec2, Disc)> = hole
        .accessible_labels()
        .map(|(mouth, exit, _)| (mouth.center, Disc { center: exit, radius: MOUTH_RADIUS }))
        .collect();
    let going =
        Going { side: hole.world.width(), terrain: &hole.terrain, heaviness: &heaviness, tunnels: &tunnels };
    Distances::over(&going, hole.cup.center)
}
