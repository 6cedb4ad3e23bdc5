//! Perfect play in a real game. The ending tables know nothing of its past, so the draw rules are
//! applied here: a win must come before the hundredth quiet turn, and must go round every position
//! that has already occurred twice.

use std::collections::HashMap;

use super::Verdict;
use crate::games::alquerque::endings::{self, Value};
use crate::games::alquerque::game::QUIET_LIMIT;
use crate::games::alquerque::{Game, Pieces, Position, Route};

/// The most extra turns spent on going round. Past that the result counts as unproven.
const LONGEST_DETOUR: u8 = 10;

/// The verdict, and every move that is as good as the best. The game must not be over.
pub fn best_moves(game: &Game) -> (Option<Verdict>, Vec<Route>) {
    let mut detours = Detours::new(game);
    let judged: Vec<(Route, Option<Value>)> =
        game.routes().into_iter().map(|route| (route, detours.judge(&route))).collect();
    // An unproven result may be a draw, or what the tables say.
    let hope = |&(route, value): &(Route, Option<Value>)| {
        value.unwrap_or_else(|| match endings::value(game.after(&route).position.pieces, game.rules) {
            Value::Win(_) => Value::Loss(u8::MAX),
            _ => Value::Win(u8::MAX),
        })
    };
    let best = judged.iter().map(hope).max().unwrap_or(Value::Draw);
    let verdict = match best {
        Value::Win(u8::MAX) | Value::Loss(u8::MAX) => None,
        Value::Win(_) => Some(Verdict::Win),
        Value::Draw => Some(Verdict::Draw),
        Value::Loss(_) => Some(Verdict::Loss),
    };
    (verdict, judged.iter().filter(|judged| hope(judged) == best).map(|(route, _)| *route).collect())
}

/// Perfect play from a first move: to the end if there is a winner, and else for a few turns.
pub fn line(game: &Game, first: Route, verdict: Option<Verdict>) -> Vec<Route> {
    let longest = if matches!(verdict, Some(Verdict::Win | Verdict::Loss)) { usize::MAX } else { 6 };
    let (mut line, mut game) = (vec![first], game.after(&first));
    while line.len() < longest && game.outcome().is_none() {
        let route = best_moves(&game).1[0];
        game = game.after(&route);
        line.push(route);
    }
    line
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
        let turns =
            barred.iter().filter_map(|position| turns_of(endings::value(position.pieces, game.rules)));
        Self { game, safe_turns: turns.min().unwrap_or(u8::MAX), barred, known: HashMap::new() }
    }

    /// What a move is worth to its player, or `None` if that is not proven.
    fn judge(&mut self, route: &Route) -> Option<Value> {
        let next = self.game.after(route);
        let value = endings::value(next.position.pieces, next.rules);
        if !route.jumped().is_empty() {
            // The end of the game comes before any other capture.
            return Some(if next.outcome().is_some() { Value::Win(0) } else { value.before_move(true) });
        }
        let time_left = (QUIET_LIMIT - next.earlier.len()) as u8;
        let Some(soonest) =
            turns_of(value).filter(|&turns| turns <= time_left && !self.barred.contains(&next.position))
        else {
            return Some(Value::Draw);
        };
        let mover_wins = matches!(value, Value::Win(_));
        let latest = time_left.min(soonest + LONGEST_DETOUR);
        match (soonest..=latest).find(|&turns| self.is_won(next.position, mover_wins, turns)) {
            Some(turns) => Some(if mover_wins { Value::Loss(turns + 1) } else { Value::Win(turns + 1) }),
            None => (latest == time_left).then_some(Value::Draw),
        }
    }

    /// Whether the winner, who is or is not to move, gets to a winning capture within `turns`.
    fn is_won(&mut self, position: Position, mover_wins: bool, turns: u8) -> bool {
        let rules = self.game.rules;
        let value = endings::value(position.pieces, rules);
        let is_winners = matches!(value, Value::Win(_)) == mover_wins;
        let Some(soonest) = turns_of(value).filter(|&soonest| is_winners && soonest <= turns) else {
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

fn turns_of(value: Value) -> Option<u8> {
    match value {
        Value::Win(turns) | Value::Loss(turns) => Some(turns),
        Value::Draw => None,
    }
}
