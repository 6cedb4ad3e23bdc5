//! Applies the draw rules to tablebase values, which ignore the game's history. A win must come before the
//! limit of 100 plies without a capture, and must avoid every position that has already occurred twice.

use std::collections::HashMap;

use super::Verdict;
use crate::games::alquerque::rules::endings::{self, Goal, Value};
use crate::games::alquerque::rules::game::QUIET_LIMIT;
use crate::games::alquerque::rules::{Game, Pieces, Position, Route};

/// The most extra plies spent on avoiding repetitions. Beyond that, the result counts as unproven.
const MAX_DETOUR: u8 = 10;

/// The verdict, and every move that preserves it.
pub fn result_preserving_moves(game: &Game) -> (Option<Verdict>, Vec<Route>) {
    let mut search = RepetitionSearch::new(game);
    let judged: Vec<_> = game.routes().into_iter().map(|route| (route, search.judge(&route))).collect();
    let best = judged.iter().map(|&(_, result)| result).max().unwrap_or(MoveResult::Draw);
    let verdict = match best {
        MoveResult::Loss => Some(Verdict::Loss),
        MoveResult::Draw => Some(Verdict::Draw),
        MoveResult::Win => Some(Verdict::Win),
        MoveResult::LossOrDraw | MoveResult::WinOrDraw => None,
    };
    (verdict, judged.into_iter().filter(|&(_, result)| result == best).map(|(route, _)| route).collect())
}

/// The moves that win soonest, or else draw, or else lose latest. The draw rules are ignored.
pub fn best_by_length(game: &Game, mut routes: Vec<Route>) -> Vec<Route> {
    let for_opponent =
        |route: &Route| endings::value(game.position.pieces.after(route.effect()), game.rules, Goal::End);
    let least = routes.iter().map(for_opponent).min();
    routes.retain(|route| Some(for_opponent(route)) == least);
    routes
}

/// A move's result for its player, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MoveResult {
    Loss,
    LossOrDraw,
    Draw,
    WinOrDraw,
    Win,
}

/// Searches for wins that avoid a draw by repetition.
struct RepetitionSearch<'a> {
    game: &'a Game,
    /// Positions whose next occurrence is a draw.
    forbidden: Vec<Position>,
    /// A win in this many plies or fewer cannot pass through a forbidden position.
    safe_plies: u8,
    cache: HashMap<(Pieces, bool, u8), bool>,
}

impl<'a> RepetitionSearch<'a> {
    fn new(game: &'a Game) -> Self {
        let history = [&game.earlier[..], &[game.position]].concat();
        let repeated = (0..history.len()).filter(|&index| history[..index].contains(&history[index]));
        let forbidden: Vec<Position> = repeated.map(|index| history[index]).collect();
        let plies = forbidden
            .iter()
            .filter_map(|position| endings::value(position.pieces, game.rules, Goal::Capture).plies());
        Self { game, safe_plies: plies.min().unwrap_or(u8::MAX), forbidden, cache: HashMap::new() }
    }

    fn judge(&mut self, route: &Route) -> MoveResult {
        let next = self.game.after(route);
        let value = endings::value(next.position.pieces, next.rules, Goal::Capture);
        if !route.jumped().is_empty() {
            return match value {
                Value::Loss(_) => MoveResult::Win,
                Value::Draw => MoveResult::Draw,
                Value::Win(_) => MoveResult::Loss,
            };
        }
        let plies_left = (QUIET_LIMIT - next.earlier.len()) as u8;
        let Some(soonest) =
            value.plies().filter(|&plies| plies <= plies_left && !self.forbidden.contains(&next.position))
        else {
            return MoveResult::Draw;
        };
        let opponent_wins = matches!(value, Value::Win(_));
        let latest = plies_left.min(soonest + MAX_DETOUR);
        let is_won = (soonest..=latest).any(|plies| self.is_won(next.position, opponent_wins, plies));
        if !is_won && latest == plies_left {
            return MoveResult::Draw;
        }
        match (is_won, opponent_wins) {
            (true, true) => MoveResult::Loss,
            (true, false) => MoveResult::Win,
            (false, true) => MoveResult::LossOrDraw,
            (false, false) => MoveResult::WinOrDraw,
        }
    }

    /// Whether the winner reaches a winning capture within `plies`. `mover_wins` says who the winner is.
    fn is_won(&mut self, position: Position, mover_wins: bool, plies: u8) -> bool {
        let rules = self.game.rules;
        let value = endings::value(position.pieces, rules, Goal::Capture);
        let is_winners = matches!(value, Value::Win(_)) == mover_wins;
        let Some(soonest) = value.plies().filter(|&soonest| is_winners && soonest <= plies) else {
            return false;
        };
        if self.forbidden.contains(&position) {
            return false;
        }
        if soonest <= self.safe_plies {
            return true;
        }
        if let Some(&is_won) = self.cache.get(&(position.pieces, mover_wins, plies)) {
            return is_won;
        }
        // The winner has no winning capture yet, and all the loser's captures lose. So only steps matter.
        let mut steps = Vec::new();
        position.pieces.for_each_step(|step| steps.push(position.after(step)));
        let mut results = steps.into_iter().map(|next| self.is_won(next, !mover_wins, plies - 1));
        let is_won = if mover_wins { results.any(|won| won) } else { results.all(|won| won) };
        self.cache.insert((position.pieces, mover_wins, plies), is_won);
        is_won
    }
}
