//! The search limits of the five difficulty levels, and how they avoid draws.

use super::Limits;
use crate::games::alquerque::rules::endings::MAX_PIECES;
use crate::games::alquerque::rules::{Game, Pieces};

/// Each level's node budget for one move. Counting nodes, not time, makes a seed play the same game on any machine.
pub const LEVELS: [u64; 5] = [3, 20, 200, 2_000, 4_000_000];

/// The minimum node budget of a player who is far ahead. With fewer, it seldom traps the last pieces.
const FINISHING_NODES: u64 = 50_000;
/// An even trade costs twice this, a quarter of a piece: enough to refuse a trade, but never a free piece.
const TRADE_COST: i32 = 12;
/// The trade cost fades to 0 over this many plies with no capture, or games would be drawn on a full board.
const TRADE_COST_FADE_PLIES: i32 = 36;

impl Limits {
    /// The limits for the next move at a level from 1 to 5.
    pub fn level(level: usize, game: &Game) -> Self {
        let pieces = game.position.pieces;
        let is_far_ahead = leads_by_two(pieces) && pieces.friendly.len() >= 2 * pieces.enemy.len();
        let leads_an_ending = pieces.count() <= MAX_PIECES && pieces.friendly.len() > pieces.enemy.len();
        Self {
            // Many of these wins are too long for any short search to find.
            uses_tablebase: is_far_ahead || leads_an_ending || level == LEVELS.len(),
            trade_cost: trade_cost(game),
            ..Self::nodes(LEVELS[level - 1].max(if is_far_ahead { FINISHING_NODES } else { 0 }))
        }
    }
}

fn leads_by_two(pieces: Pieces) -> bool {
    pieces.friendly.len() >= pieces.enemy.len() + 2
}

/// Small endgames are often drawn even with an extra piece, so a player who wants to win avoids trades.
fn trade_cost(game: &Game) -> i32 {
    let plies_left = (TRADE_COST_FADE_PLIES - game.earlier.len() as i32).max(0);
    if leads_by_two(game.position.pieces) { 0 } else { TRADE_COST * plies_left / TRADE_COST_FADE_PLIES }
}
