mod scene;

use glam::DVec2;

use super::rules::odds::{Forecast, TooSlowToCompute};
use super::rules::*;

fn after(settings: DiceRules, faces: &[u8]) -> Dice {
    let mut dice = Dice::new(settings, 0);
    for &face in faces {
        dice.land(face, DVec2::ZERO);
    }
    dice
}

fn played_out(settings: DiceRules, seed: u32) -> Dice {
    let mut dice = Dice::new(settings, seed);
    while dice.outcome().is_none() {
        dice.roll();
    }
    dice
}

#[test]
fn faces_multiply_and_repeats_differ() {
    let cases: [(&[u8], f64); 10] = [
        (&[1], 60.0),
        (&[2], 52.0),
        (&[3], 40.0),
        (&[4], 8.0),
        (&[5], 32.0),
        (&[6], 80.0),
        (&[4, 4, 4], 200.0),
        (&[4, 3, 4], 1.6),
        (&[6, 6], 0.0),
        (&[6, 3, 6], 160.0),
    ];
    for (faces, money) in cases {
        assert!((after(DiceRules::default(), faces).money() - money).abs() < 1e-9, "{faces:?}");
    }
}

#[test]
fn nothing_changes_after_the_end_and_the_best_is_kept() {
    let dice = after(DiceRules::default(), &[6, 6, 1]);
    assert_eq!((dice.outcome(), dice.rolls().len(), dice.best()), (Some(Outcome::Lost), 2, 80.0));
}

#[test]
fn exact_arithmetic_decides_at_both_ends() {
    let settings = DiceRules { start: 70.0, goal: 109.2, ..DiceRules::default() };
    assert_eq!(after(settings, &[2, 5, 1]).outcome(), Some(Outcome::Won));
    assert_eq!(settings.outcome(109.199_999), None);
    assert_eq!(settings.outcome(0.999_999_999_999_999), None);
    assert_eq!(settings.outcome(0.999_999), Some(Outcome::Lost));
}

#[test]
fn rolls_keep_their_rate() {
    let tick = |rolls_per_second, number| {
        after(DiceRules { rolls_per_second, ..DiceRules::default() }, &[]).tick_of_roll(number)
    };
    assert_eq!(
        [tick(1.0, 1), tick(0.1, 3), tick(60.0, 5), tick(7.0, 1), tick(0.7, 21)],
        [60, 1800, 5, 9, 1800]
    );
}

#[test]
fn dice_land_in_the_world_and_clear_of_the_bar() {
    for seed in 0..215 {
        let radius = f64::from(seed + 1);
        for roll in played_out(DiceRules { die_radius: radius, ..DiceRules::default() }, seed).rolls() {
            assert!(roll.center.x - radius >= 70.0 && roll.center.y >= radius);
            assert!(roll.center.max_element() + radius <= 500.0);
        }
    }
}

#[test]
fn odds_agree_with_the_reference() {
    let rows: Vec<&str> = include_str!("../../../tests/data/dice-odds.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 3);
    for row in rows {
        let [start, goal, win, double_six, mean_rolls] =
            crate::framework::text::numbers(row, "a row").unwrap();
        let forecast = Forecast::new(DiceRules { start, goal, ..DiceRules::default() }).unwrap();
        let odds = forecast.from_start;
        assert!(
            (odds.win - win).abs() < 1e-4 && (odds.double_six - double_six).abs() < 1e-4,
            "{row}: {odds:?}"
        );
        assert!((odds.mean_rolls - mean_rolls).abs() < 0.01, "{row}: {odds:?}");
        assert!((forecast.win_from(start, Streak::None) - win).abs() < 5e-4);
    }
}

#[test]
fn double_or_half_is_the_gamblers_ruin() {
    // This is a fair random walk from 2^2 that ends at 2^10 (8 steps up) or at 2^-1 (3 steps down).
    let multipliers = [2.0, 2.0, 2.0, 0.5, 0.5, 0.5];
    let settings = DiceRules {
        start: 4.0,
        goal: 1024.0,
        multipliers,
        repeat_four: 0.5,
        repeat_six: 0.5,
        ..DiceRules::default()
    };
    let odds = Forecast::new(settings).unwrap().from_start;
    assert!((odds.win - 3.0 / 11.0).abs() < 1e-4 && (odds.mean_rolls - 24.0).abs() < 0.01, "{odds:?}");
}

#[test]
fn odds_agree_with_the_game_played_many_times() {
    const GAMES: u32 = 200_000;
    let multipliers = [0.5, 1.7, 1.1, 0.9, 0.0, 1.2];
    let odd = DiceRules {
        start: 7.0,
        goal: 30.0,
        multipliers,
        repeat_four: 0.1,
        repeat_six: 9.0,
        ..DiceRules::default()
    };
    let multipliers = [1.2, 1.1, 1.05, 0.7, 0.9, 1.15];
    let long = DiceRules { multipliers, repeat_four: 1.3, repeat_six: 0.8, ..DiceRules::default() };
    for settings in [DiceRules::default(), odd, long] {
        let mut totals = [0.0; 3];
        for dice in (0..GAMES).map(|seed| played_out(settings, seed)) {
            totals[0] += f64::from(dice.outcome() == Some(Outcome::Won));
            totals[1] += f64::from(matches!(dice.rolls(), [.., Roll { face: 6, .. }, Roll { face: 6, .. }]));
            totals[2] += dice.rolls().len() as f64;
        }
        let [win, double_six, mean_rolls] = totals.map(|total| total / f64::from(GAMES));
        let odds = Forecast::new(settings).unwrap().from_start;
        // About four standard errors.
        assert!((odds.win - win).abs() < 0.0045 && (odds.double_six - double_six).abs() < 0.0045, "{odds:?}");
        assert!((odds.mean_rolls / mean_rolls - 1.0).abs() < 0.009, "{odds:?}");
    }
}

#[test]
fn odds_of_a_nearly_endless_game_are_refused() {
    let multipliers = [1.000_01, 1.0, 1.0, 1.0, 0.999_99, 1.0];
    let settings = DiceRules { multipliers, repeat_four: 1.0, repeat_six: 1.0, ..DiceRules::default() };
    assert_eq!(Forecast::new(settings).err(), Some(TooSlowToCompute));
}
