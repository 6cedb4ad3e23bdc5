//! What sets the five levels apart, and how they play for a win.

use super::Limits;
use crate::games::alquerque::rules::endings::MAX_PIECES;
use crate::games::alquerque::rules::{Game, Pieces};

/// The positions that each level may look at for one move. Counting them, and not the time,
/// makes a seed play the same game on any machine.
pub const LEVELS: [u64; 5] = [3, 20, 200, 2_000, 4_000_000];

/// The least for a player who is far ahead. With fewer, the last pieces are seldom cornered.
const FINISHING_NODES: u64 = 50_000;
/// An even trade costs twice this, a quarter of a piece: enough to refuse it, and never a free piece.
const TRADE_COST: i32 = 12;
/// After this many turns with no capture a trade is welcome, or a full board would be drawn too.
const PATIENCE: i32 = 36;

impl Limits {
    /// For the next move of a level from 1 to 5.
    pub fn level(level: usize, game: &Game) -> Self {
        let pieces = game.position.pieces;
        let is_far_ahead = leads_by_two(pieces) && pieces.friendly.len() >= 2 * pieces.enemy.len();
        let leads_an_ending = pieces.count() <= MAX_PIECES && pieces.friendly.len() > pieces.enemy.len();
        Self {
            // Many of these wins are too long for any short search to find.
            knows_endings: is_far_ahead || leads_an_ending || level == LEVELS.len(),
            trade_cost: trade_cost(game),
            ..Self::nodes(LEVELS[level - 1].max(if is_far_ahead { FINISHING_NODES } else { 0 }))
        }
    }
}

fn leads_by_two(pieces: Pieces) -> bool {
    pieces.friendly.len() >= pieces.enemy.len() + 2
}

/// Small endings are often drawn even a piece up, so a player who wants to win keeps the board full.
fn trade_cost(game: &Game) -> i32 {
    let patience_left = (PATIENCE - game.earlier.len() as i32).max(0);
    if leads_by_two(game.position.pieces) { 0 } else { TRADE_COST * patience_left / PATIENCE }
}
