//! Generates a seed's puzzle. It plays semi-random games from the opening, searches their late positions for
//! forced wins, and keeps the most interesting one.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Prover, Puzzle};
use crate::framework::random::Random;
use crate::games::alquerque::rules::{Game, Pieces, Position, Route, Rules, Side};

/// The best puzzle so far is returned after this much work. A time limit would differ between machines.
const ENOUGH_NODES: u64 = 8_000_000;
const ENOUGH_GAMES: u32 = 6000;
/// Puzzles that start with a single jump are not counted. A higher limit would give the same few puzzles.
const ENOUGH_PUZZLES: u32 = 25;
/// The maximum plies in a game. In a longer one the pieces only move aimlessly.
const MAX_GAME_PLIES: usize = 120;

/// The seed's puzzle, with Green to win in `moves` moves. `None` if it was cancelled.
pub fn find(seed: u32, rules: Rules, moves: u32, is_cancelled: &AtomicBool) -> Option<Puzzle> {
    let mut random = Random::new(u64::from(moves) << 32 | u64::from(seed));
    let (mut best, mut best_interest) = (None, i32::MIN);
    let (mut nodes, mut games, mut puzzles) = (0, 0, 0);
    while best.is_none() || (nodes < ENOUGH_NODES && games < ENOUGH_GAMES && puzzles < ENOUGH_PUZZLES) {
        if is_cancelled.load(Ordering::Relaxed) {
            return None;
        }
        let mut prover = Prover::new(rules);
        for position in candidate_positions(rules, moves, &mut random) {
            if prover.quickest_win(position.pieces, moves) != Some(moves)
                || position.pieces.routes(rules).len() < 2
                || prover.best_moves(position.pieces, moves).len() > 1
            {
                continue;
            }
            let line = prover.solution(position.pieces, moves);
            let interest = interest(position.pieces, rules, &line);
            if interest > best_interest {
                (best, best_interest) = (Some(Puzzle { position, rules, moves }), interest);
            }
            let is_single_jump = line[0].jumped().len() == 1;
            puzzles += u32::from(!is_single_jump);
        }
        (nodes, games) = (nodes + prover.nodes, games + 1);
    }
    best
}

/// Plays one game, and returns a few positions in which Green is to move and might win in `moves` moves.
fn candidate_positions(rules: Rules, moves: u32, random: &mut Random) -> Vec<Position> {
    let (mut game, mut found) = (Game::new(Position::START, rules), Vec::new());
    // In some games Blue seldom captures, and Green tries to trap Blue's last piece.
    let is_hunt = rules == Rules::Simple && random.below(3) == 0;
    for _ in 0..MAX_GAME_PLIES {
        let (routes, Position { turn, pieces }) = (game.routes(), game.position);
        if routes.is_empty() {
            break;
        }
        // One jump takes one piece, and a chain seldom more than a few.
        let max_enemies = if rules == Rules::Simple { moves.min(3) } else { 5 };
        let is_near_the_end = pieces.enemy.len() <= max_enemies && pieces.friendly.len() <= 9;
        if turn == Side::Green && is_near_the_end {
            found.push(game.position);
        }
        let is_trapping = is_hunt && turn == Side::Green && pieces.enemy.len() == 1;
        let capture_chance = match turn {
            Side::Green => 0.9,
            Side::Blue if is_hunt => 0.25,
            Side::Blue => 0.7,
        };
        let route = if is_trapping {
            most_restricting_move(pieces, routes, random)
        } else {
            random_move(&routes, capture_chance, random)
        };
        game = game.after(&route);
    }
    random.shuffle(&mut found);
    // The longer the win, the more each proof costs.
    found.truncate(if moves == 1 { MAX_GAME_PLIES } else { 3 });
    found
}

/// A random move. `capture_chance` is the chance that it is chosen from the captures only, if there are any.
fn random_move(routes: &[Route], capture_chance: f64, random: &mut Random) -> Route {
    // Captures come first in the list.
    let captures = routes.iter().filter(|route| !route.jumped().is_empty()).count();
    let takes_one = captures > 0 && random.between(0.0, 1.0) < capture_chance;
    random.pick(if takes_one { &routes[..captures] } else { routes })
}

/// The move that leaves the opponent the least mobility, without capturing the last piece.
fn most_restricting_move(pieces: Pieces, mut routes: Vec<Route>, random: &mut Random) -> Route {
    random.shuffle(&mut routes);
    let mobility = |route: &Route| {
        let after = pieces.after(route.effect());
        (after.friendly.is_empty(), after.can_jump(), after.step_count())
    };
    routes.into_iter().min_by_key(mobility).expect("the game is not over")
}

/// Scores how interesting a puzzle is, from its solution. The weights are a matter of taste.
fn interest(pieces: Pieces, rules: Rules, line: &[Route]) -> i32 {
    let taken = |route: &Route| route.jumped().len() as i32;
    let (own, replies) = (line.iter().step_by(2), line.iter().skip(1).step_by(2));
    let (first, choices) = (taken(&line[0]), pieces.routes(rules));
    let largest_capture = choices.iter().map(taken).max().unwrap_or(0);

    let is_quiet = first == 0;
    let passes_up_a_capture = first < largest_capture;
    let sacrifices = replies.map(taken).sum::<i32>().min(3);
    let longest_chain = own.clone().map(taken).max().unwrap_or(0).min(4);
    let is_trap = own.map(taken).sum::<i32>() < pieces.enemy.len() as i32;
    let lead = (pieces.friendly.len() as i32 - pieces.enemy.len() as i32).max(0);
    12 * i32::from(is_quiet)
        + 6 * i32::from(passes_up_a_capture)
        + 6 * i32::from(is_trap)
        + 5 * sacrifices
        + 3 * longest_chain
        + 2 * pieces.enemy.len() as i32
        + choices.len().min(6) as i32
        - lead
}
