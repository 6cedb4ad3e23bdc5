use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::*;
use crate::framework::text::Named;
use crate::games::alquerque::rules::endings::{Goal, Value};
use crate::testing::seeded;

fn search(game: &Game, nodes: u64) -> Analysis {
    analyze(game, &Limits { uses_tablebase: false, ..Limits::nodes(nodes) }, 0)
}

fn exact(game: &Game) -> Analysis {
    analyze(game, &Limits::nodes(1), 0)
}

#[test]
fn the_endings_agree_with_the_reference() {
    let mut rows = Vec::new();
    for rules in Rules::all() {
        for (friendly, enemy) in endings::materials(6) {
            let [wins, draws, losses] = endings::census(friendly, enemy, rules);
            rows.push(format!("{},{friendly},{enemy},{wins},{draws},{losses}", rules.name()));
        }
    }
    assert_eq!(
        rows,
        include_str!("../../../../tests/data/alquerque-endings.csv").lines().skip(1).collect::<Vec<_>>()
    );
}

#[test]
fn the_search_takes_the_last_piece_and_saves_its_own() {
    let winning = search(&game("G:G1,25:B2", Rules::Simple), 1000);
    assert_eq!((winning.line[0].to_string(), winning.verdict), ("1x3".to_owned(), Some(Verdict::Win)));
    let threatened = game("G:G12,21:B11,5,10", Rules::Simple);
    assert!(!threatened.after(&search(&threatened, 5000).line[0]).position.pieces.can_jump());
}

#[test]
fn a_player_who_is_behind_takes_the_draw_and_one_who_is_ahead_avoids_it() {
    let shuffle = "1-2 25-24 2-1 24-25 1-2 25-24 2-1";
    let behind = played(&game("G:G1,6,11,16:B25", Rules::Simple), shuffle);
    let ahead = played(&game("G:G1:B25,20,15,10", Rules::Simple), shuffle);
    for engine in [exact, |game: &Game| search(game, 20_000)] {
        assert_eq!(engine(&behind).line[0].to_string(), "24-25");
        assert_ne!(engine(&ahead).line[0].to_string(), "24-25");
    }
    assert_eq!((exact(&behind).verdict, exact(&ahead).verdict), (Some(Verdict::Draw), Some(Verdict::Win)));
}

#[test]
fn a_win_that_would_come_too_late_is_a_draw() {
    let won = game("G:G1,6,11,16:B25", Rules::Simple);
    let Value::Win(turns) = endings::value(won.position.pieces, won.rules, Goal::Capture) else {
        panic!("four beat one")
    };
    let with_time = |left: u8| Game {
        earlier: vec![Position::parse("G:G1,2:B3").unwrap(); 100 - usize::from(left)],
        ..won.clone()
    };
    assert_eq!(exact(&with_time(turns)).verdict, Some(Verdict::Win));
    assert_eq!(exact(&with_time(turns - 1)).verdict, Some(Verdict::Draw));
    assert_eq!(search(&with_time(turns - 1), 50_000).verdict, None);
}

#[test]
fn the_seed_varies_the_play_and_repeats_it() {
    let game = game("G:G1,5,21,25:B13,3,11,15,23", Rules::Simple);
    let opening = |seed| analyze(&game, &Limits::level(3, &game), seed);
    assert_eq!(opening(1), opening(1));
    assert!((2..20).any(|seed| opening(seed).best() != opening(1).best()));
}

#[test]
fn a_cancelled_search_stops() {
    let limits = Limits::nodes(u64::MAX);
    limits.cancelled.store(true, Ordering::Relaxed);
    assert!(analyze(&Game::new(Position::START, Rules::Simple), &limits, 0).nodes <= 1024);
}

#[test]
fn a_higher_level_beats_the_lowest() {
    for rules in Rules::all() {
        let mut game = Game::new(Position::START, rules);
        while game.outcome().is_none() {
            let level = if game.position.turn == Side::Blue { 4 } else { 1 };
            game = game.after(&analyze(&game, &Limits::level(level, &game), 5).line[0]);
        }
        assert_eq!(game.outcome().and_then(Outcome::winner), Some(Side::Blue));
    }
}

#[test]
fn each_low_level_finishes_off_a_defender_who_knows_the_endings() {
    let starts = ["G:G1,4,16:B10", "G:G1,6,11,16:B25", "G:G12,15,16,18,19,25:B8", "G:G3,5,13,16,19:B6,25"];
    for (rules, start) in Rules::all().flat_map(|rules| starts.map(|start| (rules, start))) {
        for level in 1..=4 {
            let mut game = game(start, rules);
            while game.outcome().is_none() {
                let is_defending = game.position.turn == Side::Blue;
                let limits = if is_defending { Limits::nodes(10_000) } else { Limits::level(level, &game) };
                game = game.after(&analyze(&game, &limits, 0).line[0]);
            }
            let winner = game.outcome().and_then(Outcome::winner);
            assert_eq!(winner, Some(Side::Green), "level {level} from {start}, {}", rules.name());
        }
    }
}

#[test]
fn a_capture_gives_a_proof_its_time_back() {
    let won = game("G:G6,7,10,24:B12,13,17", Rules::Simple);
    let late = Game { earlier: vec![Position::parse("G:G1,2:B3").unwrap(); 98], ..won };
    let analysis = analyze(&late, &Limits::nodes(10_000), 0);
    assert!(!analysis.line[0].jumped().is_empty() && analysis.line.len() > 2);
    assert_eq!(analysis.verdict, Some(Verdict::Win));
}

/// In each of these positions, a sacrifice is the quickest way into the tablebase or to the next capture.
#[test]
fn a_won_game_is_finished_by_the_short_way() {
    for start in ["G:G3,6,15,21,23:B13", "G:G12,15,18,19,25:B8,16"] {
        let mut game = game(start, Rules::Classic);
        for _ in 0..5 {
            let best = analyze(&game, &Limits::nodes(100_000), 0).best();
            game = best.map_or(game.clone(), |best| game.after(&best));
        }
        assert_eq!(game.outcome(), Some(Outcome::CapturedAll(Side::Green)), "from {start}");
    }
}

#[test]
fn a_proven_line_runs_to_the_end_of_the_game() {
    let start = game("G:G12,15,18,19,25:B8,16", Rules::Classic);
    let end = search(&start, 100_000).line.iter().fold(start, |game, route| game.after(route));
    assert_eq!(end.outcome(), Some(Outcome::CapturedAll(Side::Green)));
}

#[test]
fn a_search_against_the_clock_uses_the_tables_if_it_has_the_time() {
    let game = game("G:G1,21:B2,4,6,7,20,25", Rules::Classic);
    let deadline = Some(Instant::now() + Duration::from_secs(600));
    assert_eq!(analyze(&game, &Limits { deadline, ..Limits::nodes(1000) }, 0).verdict, Some(Verdict::Loss));
}

#[test]
fn the_levels_keep_more_pieces_on_the_board_than_an_impartial_search() {
    for rules in Rules::all() {
        let left_after_twenty_turns = |limits: fn(&Game) -> Limits| -> u32 {
            let play = |seed| {
                (0..20).fold(Game::new(Position::START, rules), |game, _| {
                    analyze(&game, &limits(&game), seed).best().map_or(game.clone(), |best| game.after(&best))
                })
            };
            (0..10).map(|seed| play(seed).position.pieces.count()).sum()
        };
        let by_level = left_after_twenty_turns(|game| Limits::level(4, game));
        let impartially = left_after_twenty_turns(|game| Limits { trade_cost: 0, ..Limits::level(4, game) });
        assert!(by_level > impartially + 10, "{by_level} against {impartially}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_exact_line_is_legal_and_ends_as_its_verdict_says(game in any_game(3)) {
        let analysis = exact(&game);
        let end = played(&game, &analysis.line.iter().map(|route| format!("{route} ")).collect::<String>());
        let winner = match analysis.verdict.unwrap() {
            Verdict::Win => Some(game.position.turn),
            Verdict::Draw => None,
            Verdict::Loss => Some(game.position.turn.other()),
        };
        prop_assert_eq!(end.outcome().and_then(Outcome::winner), winner);
    }

    #[test]
    fn what_the_search_proves_is_true(game in any_game(3), nodes in 1..20_000u64) {
        let searched = search(&game, nodes);
        prop_assert!(searched.nodes <= nodes && game.routes().contains(&searched.line[0]));
        prop_assert!(searched.verdict.is_none() || searched.verdict == exact(&game).verdict);
    }

    /// Both sides first repeat positions by moving back and forth, and only then play perfectly.
    #[test]
    fn a_proven_win_survives_the_games_past(start in any_game(3), seed: u32) {
        let mut random = crate::framework::random::Random::new(seed);
        let mut game = start.clone();
        let mut steps: Vec<Route> = Vec::new();
        for turn in 0..6 {
            let routes = game.routes();
            let back = steps.get(usize::wrapping_sub(turn, 2)).map(|step| Route::new(step.end()).to(step.start()));
            let Some(route) = back.filter(|back| routes.contains(back)).or(routes.get(random.below(routes.len())).copied()) else { break };
            game = game.after(&route);
            steps.push(route);
        }
        let (mover, verdict) = (game.position.turn, exact(&game).verdict);
        while let Some(route) = exact(&game).best() {
            game = game.after(&route);
        }
        let expected = verdict.map(|verdict| [Some(mover), None, Some(mover.other())][verdict as usize]);
        prop_assert_eq!(Some(game.outcome().unwrap().winner()), expected);
    }
}
