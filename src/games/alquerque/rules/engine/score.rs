//! One scale for guesses and proofs.

use super::Verdict;

/// A win scores this, less the turns that it takes.
pub const WIN: i32 = 30_000;
/// Every guess is below this, and every proof above.
pub const PROVEN: i32 = 10_000;

pub fn of_verdict(verdict: Verdict, turns: usize) -> i32 {
    match verdict {
        Verdict::Win => WIN - turns as i32,
        Verdict::Draw => 0,
        Verdict::Loss => turns as i32 - WIN,
    }
}

/// The turns to the end of the game, if the score is a proof.
pub fn turns_of_proof(score: i32) -> Option<usize> {
    (score.abs() > PROVEN).then(|| (WIN - score.abs()) as usize)
}

/// The same score, with the turns of a proof counted from `ply` turns further on.
pub fn counted_from(score: i32, ply: i32) -> i32 {
    if score.abs() > PROVEN { score + score.signum() * ply } else { score }
}

/// The searching side's score, as the player sees it who moves `ply` turns on.
pub fn for_mover(score: i32, ply: i32) -> i32 {
    if ply % 2 == 0 { score } else { -score }
}
