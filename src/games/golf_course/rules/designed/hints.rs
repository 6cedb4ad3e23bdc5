//! The hint search for designed holes. It simulates a few thousand shots with the real physics, so it needs no
//! special code for any hazard. A shot is scored together with its neighbours, since players aim imperfectly.

use std::sync::atomic::{AtomicBool, Ordering};

use glam::{DVec2, dvec2};

use super::{GENTLE_ACCELERATION, Hole, MOUTH_RADIUS, PHYSICS, SAND_FRICTION, STEEP_ACCELERATION};
use crate::framework::geometry::Disc;
use crate::games::golf::rules::Golf;
use crate::games::golf::rules::distances::{CostMap, PathDistances};

const DIRECTIONS: usize = 180;
/// The cosine and sine of two degrees.
const ANGLE_STEP: DVec2 = dvec2(0.999_390_827_019_095_8, 0.034_899_496_702_500_97);
/// Each power rolls `ROLL_RATIO` times as far as the one before, down to about 40 units.
const POWERS: usize = 24;
const ROLL_RATIO: f64 = 0.86;
/// Filter weights for a shot (in the middle) and its neighbours.
const DIRECTION_WEIGHTS: [f64; 5] = [0.06, 0.24, 0.4, 0.24, 0.06];
const POWER_WEIGHTS: [f64; 3] = [0.2, 0.6, 0.2];
/// An extra weight for the shot itself.
const OWN_WEIGHT: f64 = 0.25;
/// If two shots are equally good, the softer is preferred, since a player would find it.
const COST_OF_SPEED: f64 = 0.012;
/// The cost in strokes of having no straight path to the cup.
const DETOUR_COST: f64 = 0.6;
/// This many of the best shots are tried again with small errors, which must not spoil a hint.
const SHORT_LIST: usize = 40;
/// Those errors: 0.6 degrees (in radians), and a fraction of the speed.
const ANGLE_ERROR: f64 = 0.0105;
const SPEED_ERROR: f64 = 0.012;
/// An estimate of how far one good stroke travels along a winding path.
const STROKE_LENGTH: f64 = 600.0;

pub fn best_shot(game: &(impl Golf + Clone), hole: &Hole, is_cancelled: &AtomicBool) -> DVec2 {
    let directions = std::iter::successors(Some(DVec2::X), |direction| Some(direction.rotate(ANGLE_STEP)));
    let rolls = std::iter::successors(Some(PHYSICS.longest_roll()), |roll| Some(roll * ROLL_RATIO));
    let speeds: Vec<f64> = rolls.take(POWERS).map(|roll| PHYSICS.speed_for(roll)).collect();

    let mut tried: Vec<Vec<(DVec2, f64)>> = Vec::new();
    for direction in directions.take(DIRECTIONS) {
        if is_cancelled.load(Ordering::Relaxed) {
            return DVec2::ZERO;
        }
        let shots = speeds.iter().map(|speed| direction * speed);
        tried.push(shots.map(|shot| (shot, strokes_left_after(game, hole, shot))).collect());
    }

    let mut scored: Vec<(DVec2, f64)> = Vec::new();
    for direction in 0..DIRECTIONS {
        for power in 0..POWERS {
            let (shot, own) = tried[direction][power];
            let mut cost = OWN_WEIGHT * own + COST_OF_SPEED * shot.length();
            for (turn, direction_weight) in DIRECTION_WEIGHTS.into_iter().enumerate() {
                let row = &tried[(direction + DIRECTIONS + turn - 2) % DIRECTIONS];
                for (change, power_weight) in POWER_WEIGHTS.into_iter().enumerate() {
                    let neighbour = (power + change).saturating_sub(1).min(POWERS - 1);
                    cost += direction_weight * power_weight * row[neighbour].1;
                }
            }
            scored.push((shot, cost));
        }
    }
    scored.sort_by(|a, b| a.1.total_cmp(&b.1));
    let short_list = scored[..SHORT_LIST]
        .iter()
        .map(|&(shot, cost)| (shot, cost + worst_with_small_errors(game, hole, shot)));
    short_list.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(DVec2::ZERO, |(shot, _)| shot)
}

fn worst_with_small_errors(game: &(impl Golf + Clone), hole: &Hole, shot: DVec2) -> f64 {
    let mut worst: f64 = 0.0;
    for turn in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        for change in [-1.0, 0.0, 1.0] {
            let perturbed = dvec2(1.0 + change * SPEED_ERROR, turn * ANGLE_ERROR).rotate(shot);
            worst = worst.max(strokes_left_after(game, hole, perturbed.clamp_length_max(PHYSICS.max_speed)));
        }
    }
    worst
}

/// Estimates the strokes still needed after this shot, including any penalty.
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
    let path_distance = hole.distances.get_or_init(|| distances(hole)).at(rest);
    // The next shot is unlikely to sink if an obstacle or a hazard is in the way.
    let straight = rest.distance(cup);
    let is_in_sight = hole.terrain.sweep(rest, (cup - rest) / straight, straight).length == straight;
    let detour = if is_in_sight {
        (2.0 * (path_distance / straight - 1.1)).clamp(0.0, DETOUR_COST)
    } else {
        DETOUR_COST
    };
    f64::from(game.lie().strokes - strokes) + 1.0 + path_distance / STROKE_LENGTH + detour
}

fn distances(hole: &Hole) -> PathDistances {
    let unit_cost = |point: DVec2, direction: DVec2| {
        if hole.is_water(point) {
            return f64::INFINITY;
        }
        let climb = hole.slope_at(point).map_or(0.0, |slope| {
            (-direction.dot(slope.down)).max(0.0)
                * if slope.steep { STEEP_ACCELERATION } else { GENTLE_ACCELERATION }
        });
        let friction = if hole.is_sand(point) { SAND_FRICTION / 2.0 } else { PHYSICS.speed_step };
        // A path beside water costs extra.
        let is_at_edge =
            [direction.perp(), -direction.perp()].iter().any(|side| hole.is_water(point + side * 16.0));
        (friction + climb) / PHYSICS.speed_step + if is_at_edge { 2.0 } else { 0.0 }
    };
    let tunnels: Vec<(DVec2, Disc)> = hole
        .tunnel_routes()
        .map(|(mouth, exit, _)| (mouth.center, Disc { center: exit, radius: MOUTH_RADIUS }))
        .collect();
    let cost_map = CostMap {
        world_side: hole.world.width(),
        terrain: &hole.terrain,
        unit_cost: &unit_cost,
        tunnels: &tunnels,
    };
    PathDistances::with_costs(&cost_map, hole.cup.center)
}
