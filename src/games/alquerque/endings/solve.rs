//! Solves a table backwards.
//!
//! First come the positions that a capture or the lack of a move decides. Then, round by round: one
//! step before a loss is a win, and a position whose every step leads to the opponent's win is a loss.
//! What is left at the end is drawn.

use super::index::Index;
use super::{Goal, Table, Value, value};
use crate::games::alquerque::{Pieces, Rules};

pub fn table(more: u32, fewer: u32, rules: Rules, goal: Goal) -> Table {
    let index = Index::new(more, fewer);
    let mut solver = Solver {
        values: vec![Value::Draw; index.len()],
        by_capture: vec![Value::Loss(0); index.len()],
        rounds: Vec::new(),
        index: &index,
        more,
        rules,
    };
    for larger_moves in index.movers() {
        index
            .placements(larger_moves)
            .for_each(|(pieces, _)| solver.try_captures(pieces, larger_moves, goal));
    }
    for turns in 0.. {
        let Some(decided) = solver.rounds.get_mut(usize::from(turns)).map(std::mem::take) else { break };
        decided.into_iter().for_each(|pieces| solver.step_back(pieces, turns));
    }
    Table { values: solver.values, index }
}

struct Solver<'a> {
    index: &'a Index,
    /// The pieces of the larger side.
    more: u32,
    rules: Rules,
    values: Vec<Value>,
    /// What each position is worth if the player does not step.
    by_capture: Vec<Value>,
    /// The positions decided in 0 turns, in 1, and so on.
    rounds: Vec<Vec<Pieces>>,
}

impl Solver<'_> {
    fn try_captures(&mut self, pieces: Pieces, larger_moves: bool, goal: Goal) {
        if !pieces.can_jump() && pieces.can_step() {
            return;
        }
        let mut best = Value::Loss(0);
        pieces.for_each_capture(self.rules, |capture, _| {
            if best != Value::Win(1) {
                best = best.max(value(pieces.after(capture), self.rules, goal).before_capture(goal));
            }
        });
        let slot = self.index.slot(pieces, larger_moves);
        self.by_capture[slot] = best;
        if best > Value::Draw || !pieces.can_step() || pieces.must_jump(self.rules) {
            self.decide(pieces, slot, best);
        }
    }

    /// Passes the result of a position of this round on to those one step before it.
    fn step_back(&mut self, pieces: Pieces, turns: u8) {
        let larger_moves = pieces.own.len() == self.more;
        let value = self.values[self.index.slot(pieces, larger_moves)];
        // A win by capture has been dealt with already if a step turned out to be quicker.
        if value.turns() != Some(turns) {
            return;
        }
        let result = value.before_move();
        // With equal sides, both count as the larger.
        let larger_moved = pieces.enemy.len() == self.more;
        // A step can be taken back, so the opponent's steps lead to the positions before.
        pieces.swapped().for_each_step(|step| {
            let before = pieces.swapped().after(step).swapped();
            if before.must_jump(self.rules) {
                return;
            }
            let slot = self.index.slot(before, larger_moved);
            if result > Value::Draw {
                if result > self.values[slot] {
                    self.decide(before, slot, result);
                }
            } else if self.values[slot] == Value::Draw
                && self.by_capture[slot] < Value::Draw
                && self.every_step_loses(before, larger_moves, turns)
            {
                self.decide(before, slot, result.max(self.by_capture[slot]));
            }
        });
    }

    /// Whether the opponent wins within `turns` after each of them.
    fn every_step_loses(&self, pieces: Pieces, opponent_is_larger: bool, turns: u8) -> bool {
        let mut is_lost = true;
        pieces.for_each_step(|step| {
            is_lost = is_lost
                && self.values[self.index.slot(pieces.after(step), opponent_is_larger)] >= Value::Win(turns);
        });
        is_lost
    }

    fn decide(&mut self, pieces: Pieces, slot: usize, value: Value) {
        let Some(turns) = value.turns().map(usize::from) else { return };
        self.values[slot] = value;
        self.rounds.resize_with(self.rounds.len().max(turns + 1), Vec::new);
        self.rounds[turns].push(pieces);
    }
}
