//! Checks puzzles against the plain move generator, using a search with no cache and no engine code.

use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use super::*;
use crate::framework::text::Named;
use crate::games::alquerque::rules::puzzle::{self, MAX_MOVES, Prover};
use crate::testing::seeded;

/// The boards after each first move that wins within `moves` moves.
fn winning_moves(board: &plain::Board, is_classic: bool, moves: u32) -> Vec<plain::Board> {
    plain::successors(board, is_classic)
        .into_iter()
        .filter(|after| is_lost(after, is_classic, moves - 1))
        .collect()
}

fn is_lost(board: &plain::Board, is_classic: bool, moves: u32) -> bool {
    let wins = |board: &plain::Board| {
        moves > 0
            && plain::successors(board, is_classic).iter().any(|after| is_lost(after, is_classic, moves - 1))
    };
    plain::successors(board, is_classic).iter().all(wins)
}

#[test]
fn just_one_move_wins_and_none_sooner() {
    let seeds = |moves: u32| if moves <= 2 { 0..4 } else { 0..1 };
    let cases = Rules::all().flat_map(|rules| {
        (1..=MAX_MOVES).flat_map(move |moves| seeds(moves).map(move |seed| (rules, moves, seed)))
    });
    cases.collect::<Vec<_>>().into_par_iter().for_each(|(rules, moves, seed)| {
        let position = puzzle::find(seed, rules, moves, &AtomicBool::new(false)).unwrap().position;
        let (board, is_classic) = (plain::board(&position.to_string()), rules == Rules::Classic);
        let line = Prover::new(rules).solution(position.pieces, moves);
        let after_best = plain::board(&position.after(line[0].effect()).to_string());
        assert!(position.turn == Side::Green && plain::successors(&board, is_classic).len() > 1);
        assert_eq!(winning_moves(&board, is_classic, moves), [after_best], "{position}");
        assert!(moves == 1 || winning_moves(&board, is_classic, moves - 1).is_empty(), "{position}");
        assert_eq!(line.len() as u32, 2 * moves - 1, "the defence holds out to the end");
    });
}

#[test]
fn a_cancelled_search_finds_nothing() {
    assert_eq!(puzzle::find(0, Rules::Simple, 5, &AtomicBool::new(true)), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_prover_agrees_with_a_plain_search(game in any_game(4)) {
        let (board, is_classic) = (plain::board(&game.position.to_string()), game.rules == Rules::Classic);
        let expected = (1..=3).find(|&moves| !winning_moves(&board, is_classic, moves).is_empty());
        prop_assert_eq!(Prover::new(game.rules).quickest_win(game.position.pieces, 3), expected);
    }
}
