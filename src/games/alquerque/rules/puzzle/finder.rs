//! Finds a seed's puzzle. It plays careless games from the opening, proves what it can of their last
//! positions, and keeps the one that is most worth solving.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Prover, Puzzle};
use crate::framework::random::Random;
use crate::games::alquerque::rules::{Game, Pieces, Position, Route, Rules, Side};

/// It settles for the best so far after this much work. Time would differ between machines.
const ENOUGH_NODES: u64 = 8_000_000;
const ENOUGH_GAMES: u32 = 6000;
/// Not counting those that just take what hangs. With more, all would be the same few showpieces.
const ENOUGH_PUZZLES: u32 = 25;
/// In a longer game the pieces only wander.
const MAX_GAME: usize = 120;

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
            let takes_what_hangs = line[0].jumped().len() == 1;
            puzzles += u32::from(!takes_what_hangs);
        }
        (nodes, games) = (nodes + prover.nodes, games + 1);
    }
    best
}

/// A few of Green's turns in one game, at which a win in so many moves is not out of the question.
fn endgame(rules: Rules, moves: u32, random: &mut Random) -> Vec<Position> {
    let (mut game, mut found) = (Game::new(Position::START, rules), Vec::new());
    // In some games Blue takes little, and Green plays to hem the last piece in.
    let is_hunt = rules == Rules::Simple && random.below(3) == 0;
    for _ in 0..MAX_GAME {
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
        let is_hemming_in = is_hunt && turn == Side::Green && pieces.enemy.len() == 1;
        let greed = match turn {
            Side::Green => 0.9,
            Side::Blue if is_hunt => 0.25,
            Side::Blue => 0.7,
        };
        let route = if is_hemming_in {
            tightest_step(pieces, routes, random)
        } else {
            careless_move(&routes, greed, random)
        };
        game = game.after(&route);
    }
    random.shuffle(&mut found);
    // The longer the win, the more each proof costs.
    found.truncate(if moves == 1 { MAX_GAME } else { 3 });
    found
}

/// `greed` is the chance that it takes a piece if it can.
fn careless_move(routes: &[Route], greed: f64, random: &mut Random) -> Route {
    // Captures come first in the list.
    let captures = routes.iter().filter(|route| !route.jumped().is_empty()).count();
    let takes_one = captures > 0 && random.between(0.0, 1.0) < greed;
    random.pick(if takes_one { &routes[..captures] } else { routes })
}

/// The one that leaves the other side the least to do.
fn tightest_step(pieces: Pieces, mut routes: Vec<Route>, random: &mut Random) -> Route {
    random.shuffle(&mut routes);
    let freedom = |route: &Route| {
        let after = pieces.after(route.effect());
        (after.friendly.is_empty(), after.can_jump(), after.step_count())
    };
    routes.into_iter().min_by_key(freedom).expect("the game is not over")
}

/// How much a puzzle is worth solving, by its solution. The weights are a matter of taste.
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
    12 * i32::from(is_quiet)
        + 6 * i32::from(passes_up_a_capture)
        + 6 * i32::from(is_trap)
        + 5 * sacrifices
        + 3 * longest_chain
        + 2 * pieces.enemy.len() as i32
        + choices.len().min(6) as i32
        - lead
}
