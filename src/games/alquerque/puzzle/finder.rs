//! Finds a seed's puzzle. It plays careless games from the opening, proves what it can of their last
//! positions, and keeps the one that is most worth solving.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Prover, Puzzle};
use crate::games::alquerque::{Game, Pieces, Position, Route, Rules, Side};
use crate::random::Random;

/// It settles for the best so far after this much work. Time would differ between machines.
const ENOUGH_NODES: u64 = 8_000_000;
const ENOUGH_GAMES: u32 = 6000;
/// Not counting those that just take what hangs. With more, all would be the same few showpieces.
const ENOUGH_PUZZLES: u32 = 25;
/// In a longer game the pieces only wander.
const LONGEST_GAME: usize = 90;

/// The seed's puzzle, with Green to win in so many moves. `None` if it was cancelled.
pub fn find(seed: u32, rules: Rules, moves: u32, is_cancelled: &AtomicBool) -> Option<Puzzle> {
    let mut random = Random::new(u64::from(moves) << 32 | u64::from(seed));
    let (mut best, mut best_merit) = (None, i32::MIN);
    let (mut nodes, mut games, mut puzzles) = (0, 0, 0);
    while best.is_none() || (nodes < ENOUGH_NODES && games < ENOUGH_GAMES && puzzles < ENOUGH_PUZZLES) {
        if is_cancelled.load(Ordering::Relaxed) {
            return None;
        }
        let mut prover = Prover::new(rules);
        for position in endgame(rules, moves, &mut random) {
            if prover.quickest_win(position.pieces, moves) != Some(moves)
                || position.pieces.routes(rules).len() < 2
                || prover.best_moves(position.pieces, moves).len() > 1
            {
                continue;
            }
            let line = prover.solution(position.pieces, moves);
            let merit = merit(position.pieces, rules, &line);
            if merit > best_merit {
                (best, best_merit) = (Some(Puzzle { position, rules, moves }), merit);
            }
            puzzles += u32::from(line[0].jumped().len() != 1);
        }
        (nodes, games) = (nodes + prover.nodes, games + 1);
    }
    best
}

/// A few of Green's turns in one game, at which a win in so many moves is not out of the question.
fn endgame(rules: Rules, moves: u32, random: &mut Random) -> Vec<Position> {
    let (mut game, mut found) = (Game::new(Position::START, rules), Vec::new());
    for _ in 0..LONGEST_GAME {
        let (routes, Position { turn, pieces }) = (game.routes(), game.position);
        if routes.is_empty() {
            break;
        }
        // One jump takes one piece, and a chain seldom more than a few.
        let most_enemies = if rules == Rules::Simple { moves.min(3) } else { 5 };
        let is_near_the_end = pieces.enemy.len() <= most_enemies && pieces.friendly.len() <= 9;
        if turn == Side::Green && is_near_the_end {
            found.push(game.position);
        }
        // Captures come first in the list.
        let captures = routes.iter().filter(|route| !route.jumped().is_empty()).count();
        let takes_one = captures > 0 && random.below(10) < if turn == Side::Green { 9 } else { 7 };
        game = game.after(&random.pick(if takes_one { &routes[..captures] } else { &routes }));
    }
    random.shuffle(&mut found);
    // The longer the win, the more each proof costs.
    found.truncate(if moves == 1 { LONGEST_GAME } else { 3 });
    found
}

/// How much a puzzle is worth solving, by its solution.
fn merit(pieces: Pieces, rules: Rules, line: &[Route]) -> i32 {
    let taken = |route: &Route| route.jumped().len() as i32;
    let (own, replies) = (line.iter().step_by(2), line.iter().skip(1).step_by(2));
    let (first, choices) = (taken(&line[0]), pieces.routes(rules));
    let greediest = choices.iter().map(taken).max().unwrap_or(0);

    let is_quiet = first == 0;
    let passes_up_a_capture = first < greediest;
    let sacrifices = replies.map(taken).sum::<i32>().min(3);
    let longest_chain = own.clone().map(taken).max().unwrap_or(0).min(4);
    let is_trap = own.map(taken).sum::<i32>() < pieces.enemy.len() as i32;
    let lead = (pieces.friendly.len() as i32 - pieces.enemy.len() as i32).max(0);
    8 * i32::from(is_quiet)
        + 6 * i32::from(passes_up_a_capture)
        + 6 * i32::from(is_trap)
        + 5 * sacrifices
        + 3 * longest_chain
        + 2 * pieces.enemy.len() as i32
        + choices.len().min(6) as i32
        - 2 * lead
}
