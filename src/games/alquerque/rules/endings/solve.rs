//! Solves a table backwards.
//!
//! First come the positions that a capture or the lack of a move decides. Then, round by round: one
//! step before a loss is a win, and a position whose every step leads to the opponent's win is a loss.
//! What is left at the end is drawn.

use super::index::Index;
use super::{Goal, Table, Value, value};
use crate::games::alquerque::rules::{Pieces, Rules};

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
    solver.for_each_position(|solver, pieces, larger_moves| solver.try_captures(pieces, larger_moves, goal));
    for turns in 0.. {
        if turns == 1 {
            // So many positions are won at once that it is quicker to try all than to step back from each.
            solver.for_each_position(|solver, pieces, larger_moves| {
                if !pieces.must_jump(rules) {
                    solver.try_loss(pieces, index.slot(pieces, larger_moves), turns);
                }
            });
        }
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
    /// The positions decided in 0 turns, in 1, and so on, but for the wins in 1.
    rounds: Vec<Vec<Pieces>>,
}

impl Solver<'_> {
    fn for_each_position(&mut self, mut visit: impl FnMut(&mut Self, Pieces, bool)) {
        for larger_moves in self.index.movers() {
            self.index.placements(larger_moves).for_each(|(pieces, _)| visit(self, pieces, larger_moves));
        }
    }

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
        let larger_moves = pieces.friendly.len() == self.more;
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
            if result < Value::Draw {
                self.try_loss(before, slot, turns);
            } else if result > self.values[slot] {
                self.decide(before, slot, result);
            }
        });
    }

    /// Decides a position if every capture loses, and every step leads to a win within `turns`.
    fn try_loss(&mut self, pieces: Pieces, slot: usize, turns: u8) {
        if self.values[slot] != Value::Draw || self.by_capture[slot] >= Value::Draw {
            return;
        }
        let (mut is_lost, larger_answers) = (true, pieces.enemy.len() == self.more);
        pieces.for_each_step(|step| {
            is_lost = is_lost
                && self.values[self.index.slot(pieces.after(step), larger_answers)] >= Value::Win(turns);
        });
        if is_lost {
            self.decide(pieces, slot, Value::Loss(turns + 1).max(self.by_capture[slot]));
        }
    }

    fn decide(&mut self, pieces: Pieces, slot: usize, value: Value) {
        let Some(turns) = value.turns().map(usize::from) else { return };
        self.values[slot] = value;
        self.rounds.resize_with(self.rounds.len().max(turns + 1), Vec::new);
        if value != Value::Win(1) {
            self.rounds[turns].push(pieces);
        }
    }
}
