//! One score scale for heuristic evaluations and for proven wins and losses.

use super::Verdict;

/// A win scores this, minus the plies that it takes.
pub const WIN: i32 = 30_000;
/// In magnitude, every heuristic score is below this, and every proven win or loss is above it.
pub const PROVEN: i32 = 10_000;

pub fn of_verdict(verdict: Verdict, plies: usize) -> i32 {
    match verdict {
        Verdict::Win => WIN - plies as i32,
        Verdict::Draw => 0,
        Verdict::Loss => plies as i32 - WIN,
    }
}

/// The plies to the end of the game, if the score is a proven win or loss.
pub fn plies_to_end(score: i32) -> Option<usize> {
    (score.abs() > PROVEN).then(|| (WIN - score.abs()) as usize)
}

/// Adjusts a proven score to count its distance from `ply` plies later. Other scores do not change.
pub fn counted_from(score: i32, ply: i32) -> i32 {
    if score.abs() > PROVEN { score + score.signum() * ply } else { score }
}

/// Converts the searching side's score to the view of the player who moves at `ply`.
pub fn for_mover(score: i32, ply: i32) -> i32 {
    if ply % 2 == 0 { score } else { -score }
}
