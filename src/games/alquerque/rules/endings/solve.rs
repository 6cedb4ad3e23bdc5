//! Builds one table of the tablebase by retrograde analysis.
//!
//! It starts with the positions that are decided by a capture or by having no move. Then, ply by ply: a
//! position with a step to the opponent's loss is a win, and one whose steps all lead to the opponent's win is
//! a loss. Positions that are still undecided at the end are draws.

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
    for plies in 0.. {
        if plies == 1 {
            // There are so many wins in 1 that testing every position is quicker than stepping back from each.
            solver.for_each_position(|solver, pieces, larger_moves| {
                if !pieces.must_jump(rules) {
                    solver.try_loss(pieces, index.slot(pieces, larger_moves), plies);
                }
            });
        }
        let Some(decided) = solver.rounds.get_mut(usize::from(plies)).map(std::mem::take) else { break };
        decided.into_iter().for_each(|pieces| solver.step_back(pieces, plies));
    }
    Table { values: solver.values, index }
}

struct Solver<'a> {
    index: &'a Index,
    /// The number of pieces on the larger side.
    more: u32,
    rules: Rules,
    values: Vec<Value>,
    /// Each position's value if only captures are considered.
    by_capture: Vec<Value>,
    /// The positions decided in 0 plies, in 1, and so on. Wins in 1 are left out.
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

    /// Propagates the value of a position decided in `plies` to the positions one step before it.
    fn step_back(&mut self, pieces: Pieces, plies: u8) {
        let larger_moves = pieces.friendly.len() == self.more;
        let value = self.values[self.index.slot(pieces, larger_moves)];
        // Skip a win by capture that was already propagated as a quicker win by a step.
        if value.plies() != Some(plies) {
            return;
        }
        let result = value.before_move();
        // With equal sides, both count as the larger.
        let larger_moved = pieces.enemy.len() == self.more;
        // Steps are reversible, so the opponent's steps generate the previous positions.
        pieces.swapped().for_each_step(|step| {
            let before = pieces.swapped().after(step).swapped();
            if before.must_jump(self.rules) {
                return;
            }
            let slot = self.index.slot(before, larger_moved);
            if result < Value::Draw {
                self.try_loss(before, slot, plies);
            } else if result > self.values[slot] {
                self.decide(before, slot, result);
            }
        });
    }

    /// Marks a position as lost if every capture loses, and every step lets the opponent win within `plies`.
    fn try_loss(&mut self, pieces: Pieces, slot: usize, plies: u8) {
        if self.values[slot] != Value::Draw || self.by_capture[slot] >= Value::Draw {
            return;
        }
        let (mut is_lost, larger_answers) = (true, pieces.enemy.len() == self.more);
        pieces.for_each_step(|step| {
            is_lost = is_lost
                && self.values[self.index.slot(pieces.after(step), larger_answers)] >= Value::Win(plies);
        });
        if is_lost {
            self.decide(pieces, slot, Value::Loss(plies + 1).max(self.by_capture[slot]));
        }
    }

    fn decide(&mut self, pieces: Pieces, slot: usize, value: Value) {
        let Some(plies) = value.plies().map(usize::from) else { return };
        self.values[slot] = value;
        self.rounds.resize_with(self.rounds.len().max(plies + 1), Vec::new);
        if value != Value::Win(1) {
            self.rounds[plies].push(pieces);
        }
    }
}
