//! Alpha-beta search, deepened one turn at a time until the limits run out.
//!
//! At the end of each line captures are played out, so that no position is judged in the middle of
//! an exchange. Moves that come late in the order are first searched less deeply.

use std::sync::atomic::Ordering;
use std::time::Instant;

use super::evaluation::evaluate;
use super::table::{Bound, Entry, Table, key, tag};
use super::{Analysis, Limits, Verdict};
use crate::games::alquerque::endings::{self, Value};
use crate::games::alquerque::game::QUIET_LIMIT;
use crate::games::alquerque::moves::Move;
use crate::games::alquerque::{Game, Pieces, Route, Rules};

/// A win scores this, less the turns that it takes.
const WIN: i32 = 30_000;
/// Reaching a won ending scores this, less the turns that it takes.
const WON_ENDING: i32 = 20_000;
/// Every guess is below this, and every proof above.
const PROVEN: i32 = 10_000;
/// How much the searching side dislikes a draw. It would else trade down to one at the first chance,
/// and never give its opponent room to go wrong.
const CONTEMPT: i32 = 25;
const DEEPEST: u32 = 60;

pub fn score_of(verdict: Verdict, turns: usize) -> i32 {
    match verdict {
        Verdict::Win => WIN - turns as i32,
        Verdict::Draw => 0,
        Verdict::Loss => turns as i32 - WIN,
    }
}

/// The limits ran out.
struct Stop;

pub struct Search<'a> {
    game: &'a Game,
    limits: &'a Limits,
    /// Building the ending tables takes a moment, which a search against the clock may not have.
    probes_endings: bool,
    table: Table,
    /// The positions from the game's last capture to the one being searched, which is left out.
    path: Vec<Pieces>,
    /// The moves of every position on the path, with their place in the order.
    moves: Vec<(i32, Move)>,
    /// How often a step, by its start and end, has refuted a line.
    history: [[i32; 25]; 25],
    nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, limits: &'a Limits) -> Self {
        Self {
            game,
            limits,
            probes_endings: limits.knows_endings
                && limits.deadline.is_none()
                && game.position.pieces.count() <= 12,
            table: Table::for_nodes(limits.nodes),
            path: game.earlier.iter().chain([&game.position]).map(|position| position.pieces).collect(),
            moves: Vec::new(),
            history: [[0; 25]; 25],
            nodes: 0,
        }
    }

    /// Finds the best of these moves. Of equals it keeps the earliest.
    pub fn run(mut self, mut routes: Vec<Route>) -> Analysis {
        let (pieces, quiet) = (self.game.position.pieces, self.game.earlier.len());
        let (mut score, mut depth) = (evaluate(pieces), 0);
        'deepening: while depth < DEEPEST && score.abs() < PROVEN {
            let mut alpha = -WIN;
            for index in 0..routes.len() {
                let played = routes[index].effect();
                let Ok(found) = self.try_move(pieces, quiet, played, index, depth + 1, [alpha, WIN]) else {
                    break 'deepening;
                };
                if found > alpha {
                    alpha = found;
                    routes[..=index].rotate_right(1);
                    // That one move loses proves nothing until the others have been tried.
                    score = if alpha > -PROVEN { alpha } else { score };
                }
            }
            (score, depth) = (alpha, depth + 1);
        }
        // A stored proof may come from a line with more time left before the draw.
        let turns = (if score.abs() > WON_ENDING { WIN } else { WON_ENDING } - score.abs()) as usize;
        let is_proven = score.abs() > PROVEN && quiet + turns <= QUIET_LIMIT;
        let verdict = is_proven.then_some(if score > 0 { Verdict::Win } else { Verdict::Loss });
        Analysis { line: self.line(routes[0], depth), verdict, score, depth, nodes: self.nodes }
    }

    /// The expected play, read out of the table.
    fn line(&self, first: Route, depth: u32) -> Vec<Route> {
        let (mut line, mut game) = (vec![first], self.game.after(&first));
        while line.len() < depth as usize
            && let Some(entry) = self.table.get(key(game.position.pieces))
            && let Some(route) = game.routes().into_iter().find(|route| tag(route.effect()) == entry.best)
        {
            game = game.after(&route);
            line.push(route);
        }
        line
    }

    /// The score of the move that comes `order`-th. All but the first are expected to be worse,
    /// which is cheaper to show, and are searched in full only if they are not.
    fn try_move(
        &mut self,
        pieces: Pieces,
        quiet: usize,
        played: Move,
        order: usize,
        depth: u32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stop> {
        let is_step = played.captured.is_empty();
        let (next, quiet) = (pieces.after(played), if is_step { quiet + 1 } else { 0 });
        if order > 0 {
            let is_late = is_step && order >= 3 && depth >= 3;
            let reduction = if is_late { 1 + u32::from(order >= 8 && depth >= 5) } else { 0 };
            let score = -self.search(next, quiet, depth - 1 - reduction, -alpha - 1, -alpha)?;
            if score <= alpha || (reduction == 0 && score >= beta) {
                return Ok(score);
            }
        }
        Ok(-self.search(next, quiet, depth - 1, -beta, -alpha)?)
    }

    /// The score of a position, `quiet` turns after the last capture, for the player to move.
    fn search(
        &mut self,
        pieces: Pieces,
        quiet: usize,
        depth: u32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Stop> {
        self.count_node()?;
        let ply = (self.path.len() - self.game.earlier.len()) as i32;
        if let Some(score) = self.settled(pieces, quiet, ply) {
            return Ok(score);
        }
        let rules = self.game.rules;
        let mut best = (-WIN, 0);
        if depth == 0 && !pieces.must_jump(rules) {
            // The player need not capture, so the position is worth at least this.
            let traded = (self.game.position.pieces.count() - pieces.count()) as i32;
            best.0 = evaluate(pieces) + for_mover(-traded * self.limits.trade_cost, ply);
            if best.0 >= beta || rules == Rules::Classic || !pieces.can_jump() {
                return Ok(best.0);
            }
            alpha = alpha.max(best.0);
        }

        let known = if depth > 0 { self.table.get(key(pieces)) } else { None };
        if let Some(entry) =
            known.filter(|entry| u32::from(entry.depth) >= depth && quiet + (depth as usize) < QUIET_LIMIT)
        {
            let score = counted_from(entry.score.into(), -ply);
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }

        let first = self.moves.len();
        self.list_moves(pieces, depth, known.map(|entry| entry.best));
        let count = self.moves.len() - first;
        // A forced move costs no depth. There is an end to them, by capture or by the draw rules.
        let move_depth = if count == 1 { depth + 1 } else { depth.max(1) };
        let first_alpha = alpha;
        self.path.push(pieces);
        for order in 0..count {
            let played = self.take_best(first + order);
            let score = self.try_move(pieces, quiet, played, order, move_depth, [alpha, beta])?;
            if score > best.0 {
                best = (score, tag(played));
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                let refutations = &mut self.history[usize::from(played.from.0)][usize::from(played.to.0)];
                *refutations = (*refutations + (depth * depth) as i32).min(1 << 24);
                break;
            }
        }
        self.path.pop();
        self.moves.truncate(first);

        if depth > 0 {
            let bound = match best.0 {
                score if score >= beta => Bound::AtLeast,
                score if score <= first_alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let score = counted_from(best.0, ply) as i16;
            self.table.put(Entry { key: key(pieces), score, depth: depth as u8, bound, best: best.1 });
        }
        Ok(best.0)
    }

    fn count_node(&mut self) -> Result<(), Stop> {
        let Limits { nodes, deadline, cancelled, .. } = self.limits;
        let is_interrupted = || {
            cancelled.load(Ordering::Relaxed) || deadline.is_some_and(|deadline| Instant::now() >= deadline)
        };
        if self.nodes >= *nodes || (self.nodes % 1024 == 1023 && is_interrupted()) {
            return Err(Stop);
        }
        self.nodes += 1;
        Ok(())
    }

    /// The score, if the rules or the ending tables give it with no search.
    fn settled(&self, pieces: Pieces, quiet: usize, ply: i32) -> Option<i32> {
        if !pieces.can_step() && !pieces.can_jump() {
            return Some(ply - WIN);
        }
        let draw = for_mover(-CONTEMPT, ply);
        // What the search can repeat once it can repeat twice. The game's own past must count in full.
        let mut earlier = (2..=quiet).step_by(2).filter(|&back| self.path[self.path.len() - back] == pieces);
        if quiet >= QUIET_LIMIT
            || earlier.next().is_some_and(|back| back < ply as usize || earlier.next().is_some())
        {
            return Some(draw);
        }
        (self.probes_endings && quiet == 0 && pieces.count() <= endings::MOST_PIECES).then(|| {
            match endings::value(pieces, self.game.rules) {
                Value::Win(_) => WON_ENDING - ply,
                Value::Draw => draw,
                Value::Loss(_) => ply - WON_ENDING,
            }
        })
    }

    /// At depth 0 only captures are listed.
    fn list_moves(&mut self, pieces: Pieces, depth: u32, best_before: Option<u32>) {
        let Self { moves, history, game, .. } = self;
        let mut add = |played: Move| {
            let promise = match played.captured.len() as i32 {
                _ if Some(tag(played)) == best_before => i32::MAX,
                0 => history[usize::from(played.from.0)][usize::from(played.to.0)],
                captured => captured << 25,
            };
            moves.push((promise, played));
        };
        if depth == 0 {
            pieces.for_each_capture(game.rules, |capture, _| add(capture));
        } else {
            pieces.for_each_move(game.rules, add);
        }
    }

    /// Brings the most promising of the remaining moves to `index`. Most are never reached,
    /// so sorting them all would be wasted.
    fn take_best(&mut self, index: usize) -> Move {
        let best = (index..self.moves.len()).max_by_key(|&other| self.moves[other].0).unwrap_or(index);
        self.moves.swap(index, best);
        self.moves[index].1
    }
}

/// The searching side's score, as the player sees it who moves `ply` turns on.
fn for_mover(score: i32, ply: i32) -> i32 {
    if ply % 2 == 0 { score } else { -score }
}

/// A score whose turns to a proven end are counted from `ply` turns further on.
fn counted_from(score: i32, ply: i32) -> i32 {
    if score.abs() > PROVEN { score + score.signum() * ply } else { score }
}
