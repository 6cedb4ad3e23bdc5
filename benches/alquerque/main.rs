//! Alquerque's speed and strength: `cargo bench --bench alquerque [-- PART ...]`.
//!
//! The parts are `endings`, `perft`, `puzzles` and `levels`, and the long ones: `top-level-simple`,
//! `top-level-classic` and `finishing`.
#![allow(clippy::print_stdout)]

#[path = "../../tests/support/plain_alquerque.rs"]
mod plain;
mod strength;
#[path = "../support/mod.rs"]
mod support;
mod sweeps;

use std::sync::atomic::AtomicBool;

use ortho_arcade::internals::Named;
use ortho_arcade::internals::alquerque::{Position, Rules, endings, puzzle};
use support::{is_wanted, median, memory, quantile, timed};

fn main() {
    // This part runs first, before the tablebase is built or anything else has used memory.
    if is_wanted("endings") {
        compare_endings();
    }
    for rules in Rules::all() {
        if is_wanted("perft") {
            compare_perft(rules);
        }
        if is_wanted("puzzles") {
            time_puzzles(rules);
        }
        if is_wanted("levels") {
            strength::against_beginner(rules);
            (2..=4).for_each(|level| strength::against_level_below(rules, level));
        }
        if is_wanted(&format!("top-level-{}", rules.name())) {
            strength::against_level_below(rules, 5);
        }
        if is_wanted("finishing") {
            strength::against_random(rules);
            strength::won_endings(rules);
        }
    }
}

fn compare_endings() {
    let solve = |rules| {
        endings::materials(6)
            .map(|(friendly, enemy)| endings::census(friendly, enemy, rules))
            .collect::<Vec<_>>()
    };
    let solved: Vec<_> = Rules::all().map(|rules| (rules, timed(|| solve(rules)))).collect();
    println!("endings: peak memory with both rules' tables {:.0} MB", memory("VmHWM"));
    for (rules, (counts, ours)) in solved {
        let (swept, baseline) = timed(|| sweeps::solve(rules));
        assert_eq!(counts, swept);
        println!(
            "endings {}: {ours:.0} ms, sweeps {baseline:.0} ms: {:.1} times as fast",
            rules.name(),
            baseline / ours
        );
    }
}

fn compare_perft(rules: Rules) {
    let (depth, deepest) = if rules == Rules::Simple { (10, 11) } else { (13, 14) };
    let board = plain::board(&Position::START.to_string());
    let (mut ours, mut baseline) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        let (count, time) = timed(|| Position::START.pieces.perft(rules, depth));
        let (plain_count, plain_time) = timed(|| plain::perft(&board, rules == Rules::Classic, depth));
        assert_eq!(count, plain_count);
        ours.push(time);
        baseline.push(plain_time);
    }
    let (ours, baseline) = (median(&ours), median(&baseline));
    println!(
        "perft {} {depth}: {ours:.0} ms, plain {baseline:.0} ms: {:.1} times as fast",
        rules.name(),
        baseline / ours
    );

    let row = include_str!("../../tests/data/alquerque-perft.tsv")
        .lines()
        .find(|row| row.starts_with(rules.name()));
    let count = Position::START.pieces.perft(rules, deepest);
    assert!(row.unwrap().ends_with(&format!(" {count}")), "the reference disagrees at depth {deepest}");
}

fn time_puzzles(rules: Rules) {
    for moves in 1..=puzzle::MAX_MOVES {
        let time = |seed| timed(|| puzzle::find(seed, rules, moves, &AtomicBool::new(false))).1;
        let times: Vec<f64> = (0..30).map(time).collect();
        println!(
            "a win in {moves}, {} rules: median {:.0} ms, slowest {:.0} ms",
            rules.name(),
            median(&times),
            quantile(&times, 1.0)
        );
    }
}
