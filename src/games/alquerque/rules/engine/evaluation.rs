//! The static evaluation, which scores the leaves of the search.

use crate::games::alquerque::rules::{Pieces, Points};

const PIECE: i32 = 100;
/// The inner points on which eight lines meet: 7, 9, 13, 17 and 19.
const HUBS: Points = Points(1 << 6 | 1 << 8 | 1 << 12 | 1 << 16 | 1 << 18);

/// A heuristic score for the player to move. Both sides must have a piece.
pub fn evaluate(pieces: Pieces) -> i32 {
    let (friendly, enemy) = (pieces.friendly.len() as i32, pieces.enemy.len() as i32);
    // A lead counts for more as the board empties, so the leader likes to trade.
    let material = (friendly - enemy) * PIECE + (friendly - enemy) * 6 * PIECE / (friendly + enemy);
    let pursuit = match friendly.cmp(&enemy) {
        std::cmp::Ordering::Greater => pursuit(pieces),
        std::cmp::Ordering::Equal => 0,
        std::cmp::Ordering::Less => -pursuit(pieces.swapped()),
    };
    material + pursuit + space(pieces) - space(pieces.swapped())
}

/// A bonus for pieces on the hubs, and for empty points that only this side can step to.
fn space(pieces: Pieces) -> i32 {
    let territory = pieces.friendly.neighbours() & pieces.empty() & !pieces.enemy.neighbours();
    4 * (pieces.friendly & HUBS).len() as i32 + 3 * territory.len() as i32
}

/// A penalty for pieces far from the enemy. The leader must approach, or the game ends in a draw.
fn pursuit(pieces: Pieces) -> i32 {
    let near = pieces.enemy.neighbours();
    let within_two = near | near.neighbours();
    let within_three = within_two | within_two.neighbours();
    -3 * ((pieces.friendly & !within_two).len() + (pieces.friendly & !within_three).len()) as i32
}
