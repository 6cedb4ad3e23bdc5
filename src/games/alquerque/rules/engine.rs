//! The computer player: a search, and the ending tables once few pieces are left.

mod evaluation;
mod exact;
mod levels;
mod perfect;
mod score;
mod search;
mod table;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

pub use self::levels::LEVELS;
use self::search::Search;
use super::endings::MAX_PIECES;
use super::{Game, Route, Side};

/// How to think, and when to stop.
#[derive(Clone, Debug)]
pub struct Limits {
    pub nodes: u64,
    pub deadline: Option<Instant>,
    /// Set from another thread to stop at once.
    pub cancelled: Arc<AtomicBool>,
    /// Whether to play the last six pieces perfectly.
    pub knows_endings: bool,
    /// What the searching side takes off its score for each piece, of either side, that leaves the board.
    pub trade_cost: i32,
}

impl Limits {
    /// For an analysis or a hint, which has no dislike of trades.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, deadline: None, cancelled: Arc::default(), knows_endings: true, trade_cost: 0 }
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
    /// The best move and the play expected after it. Empty when the game is over.
    pub line: Vec<Route>,
    pub verdict: Option<Verdict>,
    /// For the player to move. A piece is worth about 100.
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
}

impl Analysis {
    pub fn best(&self) -> Option<Route> {
        self.line.first().copied()
    }
}

/// Thinks about a game. The seed chooses among moves that seem equally good.
pub fn analyze(game: &Game, limits: &Limits, seed: u32) -> Analysis {
    if let Some(outcome) = game.outcome() {
        let is_mover = |winner| if winner == game.position.turn { Verdict::Win } else { Verdict::Loss };
        let verdict = outcome.winner().map_or(Verdict::Draw, is_mover);
        let score = score::of_verdict(verdict, 0);
        Analysis { line: Vec::new(), verdict: Some(verdict), score, depth: 0, nodes: 0 }
    } else if limits.knows_endings && game.position.pieces.count() <= MAX_PIECES {
        perfect::analyze(game, limits, seed)
    } else {
        Search::new(game, limits).run(game.routes(), seed)
    }
}
