//! The computer player: a search, and the ending tables once few pieces are left.

mod evaluation;
mod exact;
mod search;
mod table;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use self::search::Search;
use super::endings::MOST_PIECES;
use super::{Game, Route, Side};
use crate::games::Random;

/// The positions that each level may look at for one move. Counting them, and not the time,
/// makes a seed play the same game on any machine.
pub const LEVELS: [u64; 5] = [3, 8, 80, 1_200, 4_000_000];

/// When to stop thinking.
#[derive(Clone, Debug)]
pub struct Limits {
    pub nodes: u64,
    pub deadline: Option<Instant>,
    /// Set from another thread to stop at once.
    pub cancelled: Arc<AtomicBool>,
    /// Whether to play the last six pieces perfectly.
    pub knows_endings: bool,
}

impl Limits {
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, deadline: None, cancelled: Arc::default(), knows_endings: true }
    }

    /// For a level from 1 to 5.
    pub fn level(level: usize) -> Self {
        Self { knows_endings: level == LEVELS.len(), ..Self::nodes(LEVELS[level - 1]) }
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
        return Analysis {
            line: Vec::new(),
            verdict: Some(verdict),
            score: search::score_of(verdict, 0),
            depth: 0,
            nodes: 0,
        };
    }
    let mut random = Random::new(
        table::key(game.position.pieces).wrapping_mul(101) ^ u64::from(seed) << 7 ^ game.earlier.len() as u64,
    );
    let mut shuffled = |mut routes: Vec<Route>| {
        random.shuffle(&mut routes);
        routes.sort_by_key(|route| std::cmp::Reverse(route.jumped().len()));
        routes
    };
    if !limits.knows_endings || game.position.pieces.count() > MOST_PIECES {
        return Search::new(game, limits).run(shuffled(game.routes()));
    }

    // A short search chooses among the perfect moves, so that it sets traps where it cannot win.
    let (verdict, perfect) = exact::best_moves(game);
    let short = Limits { nodes: limits.nodes.min(20_000), knows_endings: false, ..limits.clone() };
    let searched = Search::new(game, &short).run(shuffled(perfect));
    let line = exact::line(game, searched.line[0], verdict);
    let score = verdict.map_or(searched.score, |verdict| search::score_of(verdict, line.len()));
    Analysis { line, verdict, score, ..searched }
}
