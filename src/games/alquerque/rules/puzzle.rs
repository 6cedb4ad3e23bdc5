//! Puzzles: positions in which exactly one move wins in N moves, proven by an exhaustive search.
//!
//! The draw rules are ignored. A quickest win repeats no position, and five moves are far below the 100-ply limit.

mod finder;

use std::collections::HashMap;

pub use self::finder::find;
use super::{Pieces, Position, Route, Rules};
use crate::framework::text::{Problem, counted, problem};

pub const MAX_MOVES: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    pub rules: Rules,
    /// The length of the win, counting only the winner's moves.
    pub moves: u32,
}

impl Puzzle {
    /// Checks that the quickest win takes exactly `moves`. This is for a puzzle that was read from text.
    pub fn checked(self) -> Result<Self, Problem> {
        let Self { position, rules, moves } = self;
        if !position.pieces.enemy.is_empty()
            && Prover::new(rules).quickest_win(position.pieces, moves) == Some(moves)
        {
            Ok(self)
        } else {
            Err(problem!(
                "{}'s quickest win in {position} does not take {}",
                position.turn,
                counted(moves, "move")
            ))
        }
    }
}

/// An exhaustive search that caches its results.
pub struct Prover {
    rules: Rules,
    cache: HashMap<(Pieces, u32), bool>,
    /// How many positions it has looked at.
    nodes: u64,
}

impl Prover {
    pub fn new(rules: Rules) -> Self {
        Self { rules, cache: HashMap::new(), nodes: 0 }
    }

    /// Whether the player to move can force a win within `moves` moves.
    fn wins_within(&mut self, pieces: Pieces, moves: u32) -> bool {
        if moves == 0 {
            return false;
        }
        if let Some(&wins) = self.cache.get(&(pieces, moves)) {
            return wins;
        }
        let mut wins = false;
        pieces.for_each_move(self.rules, |played| {
            wins = wins || self.loses_within(pieces.after(played), moves - 1)
        });
        self.cache.insert((pieces, moves), wins);
        wins
    }

    /// Whether the player to move has lost, or must lose within `moves` moves of the opponent.
    fn loses_within(&mut self, pieces: Pieces, moves: u32) -> bool {
        self.nodes += 1;
        if moves == 0 {
            return !pieces.can_step() && !pieces.can_jump();
        }
        let mut loses = true;
        pieces.for_each_move(self.rules, |played| {
            loses = loses && self.wins_within(pieces.after(played), moves)
        });
        loses
    }

    /// The fewest moves in which the mover can force a win, if that is not over `max_moves`.
    pub fn quickest_win(&mut self, pieces: Pieces, max_moves: u32) -> Option<u32> {
        (1..=max_moves).find(|&moves| self.wins_within(pieces, moves))
    }

    /// Whether this move forces a win within `moves` moves, counting itself.
    pub fn move_wins_within(&mut self, pieces: Pieces, route: &Route, moves: u32) -> bool {
        moves > 0 && self.loses_within(pieces.after(route.effect()), moves - 1)
    }

    /// The moves that win soonest, if any wins within `max_moves`.
    pub fn best_moves(&mut self, pieces: Pieces, max_moves: u32) -> Vec<Route> {
        let moves = self.quickest_win(pieces, max_moves).unwrap_or(0);
        pieces
            .routes(self.rules)
            .into_iter()
            .filter(|route| self.move_wins_within(pieces, route, moves))
            .collect()
    }

    /// The reply that delays the loss longest, against an opponent with `moves` left. Ties go to the largest
    /// capture, and then to a reply that allows no capture.
    pub fn best_defence(&mut self, pieces: Pieces, moves: u32) -> Option<Route> {
        pieces.routes(self.rules).into_iter().rev().max_by_key(|route| {
            let after = pieces.after(route.effect());
            (self.quickest_win(after, moves).unwrap_or(moves + 1), route.jumped().len(), !after.can_jump())
        })
    }

    /// The best play of both sides, from the first move to the win.
    pub fn solution(&mut self, mut pieces: Pieces, moves: u32) -> Vec<Route> {
        let mut line = Vec::new();
        for left in (1..=moves).rev() {
            let Some(&best) = self.best_moves(pieces, left).first() else { break };
            pieces = pieces.after(best.effect());
            line.push(best);
            let Some(reply) = self.best_defence(pieces, left - 1) else { break };
            pieces = pieces.after(reply.effect());
            line.push(reply);
        }
        line
    }
}
