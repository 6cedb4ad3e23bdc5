//! The endgame tablebase: exact results for six pieces or fewer. Each table is built when first needed.

mod index;
mod solve;

use std::cmp::Ordering;
use std::sync::OnceLock;

use self::index::Index;
use super::{Pieces, Rules};

pub const MAX_PIECES: u32 = 6;

/// What a table measures the distance to. The winner is the same for both goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The next capture or the end, which is what the 100-ply draw rule counts. It is a poor guide to play,
    /// since giving a piece away is a quick way to a capture.
    Capture,
    /// The end of the game.
    End,
}

/// The result for the player to move, without the draw rules.
///
/// The number is the plies to a [`Goal`], when the winner minimises it and the loser maximises it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Value {
    /// The value one ply earlier, for the player whose move led here.
    pub fn before_move(self) -> Self {
        match self {
            Self::Win(later) => Self::Loss(later + 1),
            Self::Draw => Self::Draw,
            Self::Loss(later) => Self::Win(later + 1),
        }
    }

    /// The value one ply earlier, for the player whose capture led here.
    pub fn before_capture(self, goal: Goal) -> Self {
        match (self, goal) {
            (Self::Win(_), Goal::Capture) => Self::Loss(1),
            (Self::Loss(_), Goal::Capture) => Self::Win(1),
            _ => self.before_move(),
        }
    }

    pub fn plies(self) -> Option<u8> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }
}

/// From worst to best: a quick loss, a slow loss, a draw, a slow win, a quick win.
impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let score = |value| match value {
            Self::Win(plies) => 1000 - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::from(plies) - 1000,
        };
        score(*self).cmp(&score(*other))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The value of a position with at most [`MAX_PIECES`].
pub fn value(pieces: Pieces, rules: Rules, goal: Goal) -> Value {
    match (pieces.friendly.len(), pieces.enemy.len()) {
        (0, _) => Value::Loss(0),
        (_, 0) => Value::Win(0),
        (friendly, enemy) => {
            let table = Table::of(friendly, enemy, rules, goal);
            table.values[table.index.slot(pieces, friendly >= enemy)]
        }
    }
}

/// The wins, draws and losses for the player to move, over every placement of these numbers of pieces.
pub fn census(friendly: u32, enemy: u32, rules: Rules) -> [u64; 3] {
    let table = Table::of(friendly, enemy, rules, Goal::Capture);
    let mut counts = [0; 3];
    for (pieces, multiplicity) in table.index.placements(friendly >= enemy) {
        let column = match table.values[table.index.slot(pieces, friendly >= enemy)] {
            Value::Win(_) => 0,
            Value::Draw => 1,
            Value::Loss(_) => 2,
        };
        counts[column] += multiplicity;
    }
    counts
}

/// The piece counts (the mover's first) of every endgame with at most `max_pieces` in all.
pub fn materials(max_pieces: u32) -> impl Iterator<Item = (u32, u32)> {
    let splits = (2..=max_pieces).flat_map(|total| (1..=total / 2).map(move |fewer| (total - fewer, fewer)));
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
    fn of(friendly: u32, enemy: u32, rules: Rules, goal: Goal) -> &'static Self {
        const COUNTS: usize = MAX_PIECES as usize;
        type Set = [[OnceLock<Table>; COUNTS]; COUNTS];
        static SETS: [[Set; 2]; 2] =
            [const { [const { [const { [const { OnceLock::new() }; COUNTS] }; COUNTS] }; 2] }; 2];
        let (more, fewer) = (friendly.max(enemy), friendly.min(enemy));
        let set = &SETS[rules as usize][goal as usize];
        set[more as usize][fewer as usize].get_or_init(|| solve::table(more, fewer, rules, goal))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::framework::text::Named;
    use crate::games::alquerque::rules::game::QUIET_LIMIT;

    /// The search relies on this when it trusts a win from the tablebase.
    #[test]
    fn both_goals_agree_on_the_winner_and_no_win_is_too_long_for_the_draw_rule() {
        for rules in Rules::all() {
            for (friendly, enemy) in materials(MAX_PIECES) {
                let [to_capture, to_end] =
                    [Goal::Capture, Goal::End].map(|goal| &Table::of(friendly, enemy, rules, goal).values);
                for (capture, end) in to_capture.iter().zip(to_end) {
                    assert_eq!(capture.cmp(&Value::Draw), end.cmp(&Value::Draw));
                    assert!(capture.plies() <= end.plies());
                    assert!(end.plies() <= Some(QUIET_LIMIT as u8));
                }
            }
        }
    }

    #[test]
    fn each_value_follows_from_those_one_move_on() {
        for (rules, goal) in Rules::all().flat_map(|rules| [(rules, Goal::Capture), (rules, Goal::End)]) {
            for (friendly, enemy) in materials(MAX_PIECES) {
                let placements = Table::of(friendly, enemy, rules, goal).index.placements(friendly >= enemy);
                for (pieces, _) in placements {
                    let mut best = Value::Loss(0);
                    pieces.for_each_move(rules, |played| {
                        let later = value(pieces.after(played), rules, goal);
                        let is_step = played.captured.is_empty();
                        best =
                            best.max(if is_step { later.before_move() } else { later.before_capture(goal) });
                    });
                    assert_eq!(value(pieces, rules, goal), best, "{pieces:?} {rules:?} {goal:?}");
                }
            }
        }
    }
}
