//! The computer player: an alpha-beta search, and an endgame tablebase once few pieces are left.

mod evaluation;
mod exact;
mod levels;
mod perfect;
mod score;
mod search;
mod transposition;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

pub use self::levels::LEVELS;
use self::search::Search;
use super::endings::MAX_PIECES;
use super::{Game, Route, Side};

/// The search's options, and when it must stop.
#[derive(Clone, Debug)]
pub struct Limits {
    pub nodes: u64,
    pub deadline: Option<Instant>,
    /// Set from another thread to stop at once.
    pub cancelled: Arc<AtomicBool>,
    /// Whether to use the tablebase, which gives perfect play with six pieces or fewer.
    pub uses_tablebase: bool,
    /// The searching side's penalty for each captured piece, of either side. It discourages trades.
    pub trade_cost: i32,
}

impl Limits {
    /// The limits for an analysis or a hint, with no penalty for trades.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, deadline: None, cancelled: Arc::default(), uses_tablebase: true, trade_cost: 0 }
    }
}

/// A proven result for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    /// `Green wins`, `Blue wins` or `Draw`.
    pub fn in_words(self, mover: Side) -> String {
        match self {
            Self::Win => format!("{mover} wins"),
            Self::Draw => "Draw".to_owned(),
            Self::Loss => format!("{} wins", mover.other()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The principal variation: the best move and the play expected after it. Empty when the game is over.
    pub line: Vec<Route>,
    pub verdict: Option<Verdict>,
    /// The score for the player to move. A piece is worth about 100.
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
}

impl Analysis {
    pub fn best(&self) -> Option<Route> {
        self.line.first().copied()
    }
}

/// Searches for the best move. The seed chooses among moves that seem equally good.
pub fn analyze(game: &Game, limits: &Limits, seed: u32) -> Analysis {
    if let Some(outcome) = game.outcome() {
        let verdict_for_winner =
            |winner| if winner == game.position.turn { Verdict::Win } else { Verdict::Loss };
        let verdict = outcome.winner().map_or(Verdict::Draw, verdict_for_winner);
        let score = score::of_verdict(verdict, 0);
        Analysis { line: Vec::new(), verdict: Some(verdict), score, depth: 0, nodes: 0 }
    } else if limits.uses_tablebase && game.position.pieces.count() <= MAX_PIECES {
        perfect::analyze(game, limits, seed)
    } else {
        Search::new(game, limits).run(game.routes(), seed)
    }
}
