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
pub const LEVELS: [u64; 5] = [3, 20, 200, 2_000, 4_000_000];
/// It takes this level to corner the last pieces. A lower one would let a won game drag on to a draw.
const FINISHING_LEVEL: usize = 4;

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
    /// For an impartial analysis.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, deadline: None, cancelled: Arc::default(), knows_endings: true, trade_cost: 0 }
    }

    /// For the next move of a level from 1 to 5.
    pub fn level(level: usize, game: &Game) -> Self {
        let pieces = game.position.pieces;
        let leads_by_two = pieces.own.len() >= pieces.enemy.len() + 2;
        let is_finishing = leads_by_two && pieces.own.len() >= 2 * pieces.enemy.len();
        let level = if is_finishing { level.max(FINISHING_LEVEL) } else { level };
        // Small endings are mostly drawn, even a piece up, so a player who wants to win keeps the board
        // full. Its patience runs out after 36 quiet turns, or a full board would be drawn as well.
        let trade_cost = if leads_by_two { 0 } else { (12 - game.earlier.len() as i32 / 3).max(0) };
        Self { knows_endings: level == LEVELS.len(), trade_cost, ..Self::nodes(LEVELS[level - 1]) }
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
