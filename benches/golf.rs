//! What the course's holes and hints cost, and how well the hints hold up: `cargo bench --bench golf`.
#![allow(clippy::print_stdout)]

mod support;

use glam::DVec2;
use ortho_arcade::internals::Random;
use ortho_arcade::internals::golf::{Golf, Putting, bumper, course, mini};
use support::{median, quantile, timed};

const SEEDS: u32 = 200;

/// The strokes that it takes to sink the ball when each click is `slip` units off the hint.
fn strokes(mut game: impl Golf, slip: f64, random: &mut Random, times: &mut Vec<f64>) -> u32 {
    while !game.lie().sunk && game.lie().strokes < 20 {
        let (hint, time) = timed(|| game.hint());
        times.push(time);
        game = game.after(hint + slip * DVec2::from_angle(random.between(0.0, std::f64::consts::TAU)));
    }
    game.lie().strokes
}

/// The same, but playing the tee's whole plan blind, with no new hint after a slip.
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
    let mut random = Random::new(1u32);
    let (mut hole_times, mut hint_times) = (Vec::new(), Vec::new());
    let (mut exact, mut slipped, mut blind) = (0, 0, 0);
    for hole in 0..course::HOLE_COUNT {
        let (par, mut total) = (course::par(hole), 0);
        for seed in 0..SEEDS {
            let (fairway, time) = timed(|| course::fairway(seed, hole));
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

    let settings = mini::Settings::default();
    let mini_golf = |seed| mini::Layout::new(settings, seed).tee_off(settings.physics);
    open_play("Mini Golf", (0..SEEDS).map(mini_golf));
    open_play("Bumper Golf", (0..SEEDS).map(|seed| bumper::BumperGolf::new(Default::default(), seed)));
}

fn open_play(name: &str, games: impl Iterator<Item = impl Golf>) {
    let (mut random, mut times) = (Random::new(1u32), Vec::new());
    let taken: Vec<f64> = games.map(|game| strokes(game, 1.0, &mut random, &mut times).into()).collect();
    println!(
        "{name}, each click one unit off: median {} strokes, most {}",
        median(&taken),
        quantile(&taken, 1.0)
    );
    report(&format!("a hint in {name}"), &times);
}
