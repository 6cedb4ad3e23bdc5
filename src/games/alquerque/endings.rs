//! Perfect play with six pieces or fewer, from tables that are built when first needed.
//!
//! A table is solved backwards. First come the positions that a capture or the lack of a move
//! decides. Then, round by round: one step before a loss is a win, and a position whose every step
//! leads to the opponent's win is a loss. What is left at the end is drawn.

mod index;

use std::cmp::Ordering;
use std::sync::OnceLock;

use self::index::Index;
use super::{Pieces, Rules};

pub const MOST_PIECES: u32 = 6;

/// The result for the player to move, without the draw rules.
///
/// The number is the turns to the next capture or the end, when the winner hurries and the loser
/// stalls. That is what the rule of 100 turns counts, and playing it down finishes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Value {
    /// For the player whose move led here. A capture starts the count afresh.
    pub fn before_move(self, is_capture: bool) -> Self {
        let turns = |later: u8| if is_capture { 1 } else { later + 1 };
        match self {
            Self::Win(later) => Self::Loss(turns(later)),
            Self::Draw => Self::Draw,
            Self::Loss(later) => Self::Win(turns(later)),
        }
    }
}

/// From worst to best: a quick loss, a slow loss, a draw, a slow win, a quick win.
impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let merit = |value| match value {
            Self::Win(turns) => 1000 - i32::from(turns),
            Self::Draw => 0,
            Self::Loss(turns) => i32::from(turns) - 1000,
        };
        merit(*self).cmp(&merit(*other))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The value of a position with at most [`MOST_PIECES`].
pub fn value(pieces: Pieces, rules: Rules) -> Value {
    match (pieces.own.len(), pieces.enemy.len()) {
        (0, _) => Value::Loss(0),
        (_, 0) => Value::Win(0),
        (own, enemy) => {
            let table = Table::of(own, enemy, rules);
            table.values[table.index.slot(pieces, own >= enemy)]
        }
    }
}

/// The wins, draws and losses for the player to move, over every placement of these numbers of pieces.
pub fn census(own: u32, enemy: u32, rules: Rules) -> [u64; 3] {
    let table = Table::of(own, enemy, rules);
    let mut counts = [0; 3];
    for (pieces, like_it) in table.index.placements(own >= enemy) {
        let column = match table.values[table.index.slot(pieces, own >= enemy)] {
            Value::Win(_) => 0,
            Value::Draw => 1,
            Value::Loss(_) => 2,
        };
        counts[column] += like_it;
    }
    counts
}

/// The numbers of pieces, the mover's first, of every ending up to `most` in all.
pub fn materials(most: u32) -> impl Iterator<Item = (u32, u32)> {
    let splits = (2..=most).flat_map(|total| (1..=total / 2).map(move |fewer| (total - fewer, fewer)));
    splits.flat_map(|(more, fewer)| {
        [(more, fewer), (fewer, more)].into_iter().take(if more == fewer { 1 } else { 2 })
    })
}

/// All positions with the same two numbers of pieces, whoever is to move.
struct Table {
    index: Index,
    values: Vec<Value>,
}

impl Table {
    fn of(own: u32, enemy: u32, rules: Rules) -> &'static Self {
        const COUNTS: usize = MOST_PIECES as usize;
        static TABLES: [[[OnceLock<Table>; COUNTS]; COUNTS]; 2] =
            [const { [const { [const { OnceLock::new() }; COUNTS] }; COUNTS] }; 2];
        let (more, fewer) = (own.max(enemy), own.min(enemy));
        TABLES[rules as usize][more as usize][fewer as usize].get_or_init(|| Self::solve(more, fewer, rules))
    }

    fn solve(more: u32, fewer: u32, rules: Rules) -> Self {
        let index = Index::new(more, fewer);
        let mut values = vec![Value::Draw; index.len()];
        // Set where a capture holds the draw, so that the position is never lost.
        let mut has_escape = vec![false; index.len()];
        // The positions decided in 0 turns, in 1, and so on.
        let mut rounds: Vec<Vec<Pieces>> = vec![Vec::new(), Vec::new()];

        for larger_moves in [true, false].into_iter().take(if more == fewer { 1 } else { 2 }) {
            for (pieces, _) in index.placements(larger_moves) {
                let mut best = Value::Loss(0);
                pieces.for_each_capture(rules, |capture, _| {
                    if best != Value::Win(1) {
                        best = best.max(value(pieces.after(capture), rules).before_move(true));
                    }
                });
                let can_step = pieces.can_step() && !pieces.must_jump(rules);
                let slot = index.slot(pieces, larger_moves);
                match best {
                    Value::Draw => has_escape[slot] = true,
                    Value::Loss(_) if can_step => {}
                    Value::Win(turns) | Value::Loss(turns) => {
                        values[slot] = best;
                        rounds[usize::from(turns)].push(pieces);
                    }
                }
            }
        }

        for turns in 0.. {
            let Some(decided) = rounds.get_mut(usize::from(turns)).map(std::mem::take) else { break };
            for pieces in decided {
                let larger_moves = pieces.own.len() == more;
                let result = values[index.slot(pieces, larger_moves)].before_move(false);
                // A step can be taken back, so the opponent's steps lead to the positions before.
                pieces.swapped().for_each_step(|step| {
                    let before = pieces.swapped().after(step).swapped();
                    let slot = index.slot(before, !larger_moves || more == fewer);
                    if values[slot] != Value::Draw || before.must_jump(rules) {
                        return;
                    }
                    if let Value::Loss(_) = result {
                        let mut is_lost = !has_escape[slot];
                        before.for_each_step(|other| {
                            is_lost = is_lost
                                && values[index.slot(before.after(other), larger_moves)] >= Value::Win(turns);
                        });
                        if !is_lost {
                            return;
                        }
                    }
                    values[slot] = result;
                    rounds.resize_with(rounds.len().max(usize::from(turns) + 2), Vec::new);
                    rounds[usize::from(turns) + 1].push(before);
                });
            }
        }
        Self { index, values }
    }
}
