//! What a move is worth in a real game. The ending tables know nothing of its past, so the draw rules are
//! applied here: a win must come before the hundredth quiet turn, and must go round every position
//! that has already occurred twice.

use std::collections::HashMap;

use super::Verdict;
use crate::games::alquerque::rules::endings::{self, Goal, Value};
use crate::games::alquerque::rules::game::QUIET_LIMIT;
use crate::games::alquerque::rules::{Game, Pieces, Position, Route};

/// The most extra turns spent on going round. Past that the result counts as unproven.
const MAX_DETOUR: u8 = 10;

/// The verdict, and every move that keeps it.
pub fn sound_moves(game: &Game) -> (Option<Verdict>, Vec<Route>) {
    let mut detours = Detours::new(game);
    let judged: Vec<_> = game.routes().into_iter().map(|route| (route, detours.judge(&route))).collect();
    let most = judged.iter().map(|&(_, worth)| worth).max().unwrap_or(Worth::Draw);
    let verdict = match most {
        Worth::Loss => Some(Verdict::Loss),
        Worth::Draw => Some(Verdict::Draw),
        Worth::Win => Some(Verdict::Win),
        Worth::LossOrDraw | Worth::WinOrDraw => None,
    };
    (verdict, judged.into_iter().filter(|&(_, worth)| worth == most).map(|(route, _)| route).collect())
}

/// Those of the moves that win soonest, or else draw, or else lose latest, without the draw rules.
pub fn best_by_length(game: &Game, mut routes: Vec<Route>) -> Vec<Route> {
    let for_opponent =
        |route: &Route| endings::value(game.position.pieces.after(route.effect()), game.rules, Goal::End);
    let least = routes.iter().map(for_opponent).min();
    routes.retain(|route| Some(for_opponent(route)) == least);
    routes
}

/// A move's result for its player, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Loss,
    LossOrDraw,
    Draw,
    WinOrDraw,
    Win,
}

struct Detours<'a> {
    game: &'a Game,
    /// Positions whose next occurrence is a draw.
    barred: Vec<Position>,
    /// A win no longer than this cannot pass through any of them.
    safe_turns: u8,
    known: HashMap<(Pieces, bool, u8), bool>,
}

impl<'a> Detours<'a> {
    fn new(game: &'a Game) -> Self {
        let past = [&game.earlier[..], &[game.position]].concat();
        let repeated = (0..past.len()).filter(|&index| past[..index].contains(&past[index]));
        let barred: Vec<Position> = repeated.map(|index| past[index]).collect();
        let turns = barred
            .iter()
            .filter_map(|position| endings::value(position.pieces, game.rules, Goal::Capture).turns());
        Self { game, safe_turns: turns.min().unwrap_or(u8::MAX), barred, known: HashMap::new() }
    }

    fn judge(&mut self, route: &Route) -> Worth {
        let next = self.game.after(route);
        let value = endings::value(next.position.pieces, next.rules, Goal::Capture);
        if !route.jumped().is_empty() {
            return match value {
                Value::Loss(_) => Worth::Win,
                Value::Draw => Worth::Draw,
                Value::Win(_) => Worth::Loss,
            };
        }
        let time_left = (QUIET_LIMIT - next.earlier.len()) as u8;
        let Some(soonest) =
            value.turns().filter(|&turns| turns <= time_left && !self.barred.contains(&next.position))
        else {
            return Worth::Draw;
        };
        let opponent_wins = matches!(value, Value::Win(_));
        let latest = time_left.min(soonest + MAX_DETOUR);
        let is_won = (soonest..=latest).any(|turns| self.is_won(next.position, opponent_wins, turns));
        if !is_won && latest == time_left {
            return Worth::Draw;
        }
        match (is_won, opponent_wins) {
            (true, true) => Worth::Loss,
            (true, false) => Worth::Win,
            (false, true) => Worth::LossOrDraw,
            (false, false) => Worth::WinOrDraw,
        }
    }

    /// Whether the winner, who is or is not to move, gets to a winning capture within `turns`.
    fn is_won(&mut self, position: Position, mover_wins: bool, turns: u8) -> bool {
        let rules = self.game.rules;
        let value = endings::value(position.pieces, rules, Goal::Capture);
        let is_winners = matches!(value, Value::Win(_)) == mover_wins;
        let Some(soonest) = value.turns().filter(|&soonest| is_winners && soonest <= turns) else {
            return false;
        };
        if self.barred.contains(&position) {
            return false;
        }
        if soonest <= self.safe_turns {
            return true;
        }
        if let Some(&known) = self.known.get(&(position.pieces, mover_wins, turns)) {
            return known;
        }
        // The winner has no winning capture yet, and the loser's all lose. So only steps matter.
        let mut steps = Vec::new();
        position.pieces.for_each_step(|step| steps.push(position.after(step)));
        let mut results = steps.into_iter().map(|next| self.is_won(next, !mover_wins, turns - 1));
        let is_won = if mover_wins { results.any(|won| won) } else { results.all(|won| won) };
        self.known.insert((position.pieces, mover_wins, turns), is_won);
        is_won
    }
}
