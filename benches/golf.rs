//! Times hole generation and hints, and measures how well hints tolerate errors: `cargo bench --bench golf`.
//!
//! The parts are `random`, `designed` and `open`.
#![allow(clippy::print_stdout)]

mod support;

use glam::DVec2;
use ortho_arcade::internals::Named;
use ortho_arcade::internals::Random;
use ortho_arcade::internals::golf::{Golf, Putting};
use ortho_arcade::internals::golf_course::CourseName;
use ortho_arcade::internals::golf_course::designed::{DesignedPutting, Hole, PHYSICS};
use ortho_arcade::internals::{bumper_golf, golf_course, mini_golf};
use rayon::prelude::*;
use support::{is_wanted, median, quantile, timed};

const SEEDS: u32 = 200;

/// The strokes that it takes to sink the ball when each click is `click_error` units off the hint.
fn strokes(mut game: impl Golf + Clone, click_error: f64, random: &mut Random, times: &mut Vec<f64>) -> u32 {
    while !game.lie().sunk && game.lie().strokes < 20 {
        let (hint, time) = timed(|| game.hint());
        times.push(time);
        game = game.after(hint + click_error * DVec2::from_angle(random.between(0.0, std::f64::consts::TAU)));
    }
    game.lie().strokes
}

/// Whether the shots planned from the tee sink the ball when each click is one unit off, with no new hints.
fn sinks_blind(tee: &Putting, random: &mut Random) -> bool {
    let (mut planned, mut played) = (tee.clone(), tee.clone());
    while !planned.lie().sunk {
        let hint = planned.hint();
        planned = planned.after(hint);
        played = played.after(hint + DVec2::from_angle(random.between(0.0, std::f64::consts::TAU)));
    }
    played.lie().sunk
}

fn report(name: &str, times: &[f64]) {
    println!("{name}: median {:.1} ms, slowest {:.1} ms", median(times), quantile(times, 1.0));
}

fn main() {
    if is_wanted("random") {
        random_course();
    }
    if is_wanted("designed") {
        designed_courses();
    }
    if is_wanted("open") {
        let settings = mini_golf::MiniRules::default();
        let mini_golf = |seed| mini_golf::MiniHole::new(settings, seed).tee_off(settings.physics);
        open_play("Mini Golf", (0..SEEDS).map(mini_golf));
        open_play(
            "Bumper Golf",
            (0..SEEDS).map(|seed| bumper_golf::BumperGolf::new(Default::default(), seed)),
        );
    }
}

/// The strokes of a player who follows each hint with random errors, in degrees and as a fraction of the roll.
/// Also returns the time of each hint, except the one from the tee, which is passed in.
fn play_with_errors(
    hole: &'static Hole,
    from_tee: DVec2,
    [degrees, fraction]: [f64; 2],
    seed: u32,
) -> (u32, Vec<f64>) {
    let (mut game, mut random, mut times) = (DesignedPutting::tee_off(hole), Random::new(seed), Vec::new());
    // The sum of twelve uniform samples is close to a normal distribution.
    let mut error = || (0..12).map(|_| random.between(-0.5, 0.5)).sum::<f64>();
    while !game.lie().sunk && game.lie().strokes < golf_course::MAX_STROKES {
        let ball = game.lie().ball.center;
        let (target, time) = if ball == hole.tee.center { (from_tee, 0.0) } else { timed(|| game.hint()) };
        let intended = PHYSICS.velocity_of_click(target - ball);
        let speed = PHYSICS.speed_for(PHYSICS.roll_at(intended.length()) * (1.0 + fraction * error()));
        let direction = DVec2::from_angle((degrees * error()).to_radians()).rotate(intended.normalize());
        game.strike(direction * speed.min(PHYSICS.max_speed));
        while game.is_rolling() {
            game.tick();
        }
        times.extend((time > 0.0).then_some(time));
    }
    (game.lie().strokes, times)
}

fn designed_courses() {
    const ROUNDS: u32 = 40;
    let mut times = Vec::new();
    for name in CourseName::all() {
        for hole in name.holes().unwrap_or_default() {
            let (from_tee, time) = timed(|| DesignedPutting::tee_off(hole).hint());
            times.push(time);
            let mut play = |errors: [f64; 2], rounds: u32| -> Vec<f64> {
                let played: Vec<_> = (0..rounds)
                    .into_par_iter()
                    .map(|seed| play_with_errors(hole, from_tee, errors, seed))
                    .collect();
                times.extend(played.iter().flat_map(|(_, times)| times));
                played.iter().map(|&(strokes, _)| strokes.into()).collect()
            };
            let (exact, slipped, model) =
                (play([0.0, 0.0], 1)[0], play([0.25, 0.01], 10), play([2.0, 0.08], ROUNDS));
            println!(
                "{} {:14} par {}: the hints take {exact}, and {} at most with small slips; the model player {:.2}, from {} to {}",
                name.name(),
                hole.name,
                hole.par,
                quantile(&slipped, 1.0),
                model.iter().sum::<f64>() / f64::from(ROUNDS),
                quantile(&model, 0.0),
                quantile(&model, 1.0),
            );
        }
    }
    report("a hint on a designed course", &times);
}

fn random_course() {
    let mut random = Random::new(1u32);
    let (mut hole_times, mut hint_times) = (Vec::new(), Vec::new());
    let (mut exact, mut slipped, mut blind) = (0, 0, 0);
    for hole in 0..golf_course::HOLE_COUNT {
        let (par, mut total) = (CourseName::Random.par(hole), 0);
        for seed in 0..SEEDS {
            let (fairway, time) = timed(|| golf_course::fairway(seed, hole));
            hole_times.push(time);
            let taken = strokes(fairway.tee_off(), 0.0, &mut random, &mut hint_times);
            total += taken;
            exact += u32::from(taken <= par);
            slipped += u32::from(strokes(fairway.tee_off(), 1.0, &mut random, &mut hint_times) <= par);
            blind += u32::from(sinks_blind(&fairway.tee_off(), &mut random));
        }
        println!("hole {}: par {par}, the hints take {:.2}", hole + 1, f64::from(total) / f64::from(SEEDS));
    }
    let holes = hole_times.len() as u32;
    println!(
        "within par, of {holes} holes: {exact} exactly on the hints, {slipped} with each click one unit off"
    );
    println!("and {blind} with each click one unit off the tee's plan, with no new hint");
    assert_eq!(exact, holes);
    report("a new hole", &hole_times);
    report("a hint on the course", &hint_times);
}

fn open_play(name: &str, games: impl Iterator<Item = impl Golf + Clone>) {
    let (mut random, mut times) = (Random::new(1u32), Vec::new());
    let taken: Vec<f64> = games.map(|game| strokes(game, 1.0, &mut random, &mut times).into()).collect();
    println!(
        "{name}, each click one unit off: median {} strokes, most {}",
        median(&taken),
        quantile(&taken, 1.0)
    );
    report(&format!("a hint in {name}"), &times);
}
