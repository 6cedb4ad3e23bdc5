//! Perfect play from the tablebase, with six pieces or fewer. Among the moves that preserve the result, the
//! winner takes the shortest way to the end and the loser the longest.

use super::search::Search;
use super::{Analysis, Limits, Verdict, exact, score};
use crate::games::alquerque::rules::{Game, Route};

/// The node budget for choosing among equal moves. That search sets traps where there is no win.
const MAX_NODES: u64 = 20_000;
/// How many plies of a drawn line are shown.
const DRAWN_LINE_PLIES: usize = 6;

/// The game must not be over. Where there is a winner, the line runs to the end.
pub fn analyze(game: &Game, limits: &Limits, seed: u32) -> Analysis {
    let (verdict, best) = best_moves(game);
    let short = Limits { nodes: limits.nodes.min(MAX_NODES), uses_tablebase: false, ..limits.clone() };
    let searched = Search::new(game, &short).run(best, seed);

    let has_winner = matches!(verdict, Some(Verdict::Win | Verdict::Loss));
    let (mut line, mut game) = (vec![searched.line[0]], game.after(&searched.line[0]));
    while game.outcome().is_none() && (has_winner || line.len() < DRAWN_LINE_PLIES) {
        let route = best_moves(&game).1[0];
        game = game.after(&route);
        line.push(route);
    }
    let score = verdict.map_or(searched.score, |verdict| score::of_verdict(verdict, line.len()));
    Analysis { line, verdict, score, ..searched }
}

/// The verdict, and every move that is as good as the best.
fn best_moves(game: &Game) -> (Option<Verdict>, Vec<Route>) {
    let (verdict, routes) = exact::result_preserving_moves(game);
    (verdict, if verdict == Some(Verdict::Draw) { routes } else { exact::best_by_length(game, routes) })
}
