//! Alpha-beta search, deepened one turn at a time until the limits run out.
//!
//! At the end of each line captures are played out, so that no position is judged in the middle of
//! an exchange. Moves that come late in the order are first searched less deeply.

use std::cmp::Reverse;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::evaluation::evaluate;
use super::score::{self, PROVEN, WIN, counted_from, for_mover};
use super::table::{Bound, Entry, Table, key, tag};
use super::{Analysis, Limits, Verdict, exact};
use crate::framework::random::Random;
use crate::games::alquerque::rules::endings::{self, Goal, Value};
use crate::games::alquerque::rules::game::QUIET_LIMIT;
use crate::games::alquerque::rules::moves::Move;
use crate::games::alquerque::rules::{Game, Pieces, Route, Rules};

/// How much the searching side dislikes a draw. It would else trade down to one at the first chance,
/// and never give its opponent room to go wrong.
const CONTEMPT: i32 = 25;
const MAX_DEPTH: usize = 60;
/// From more pieces than this the search seldom gets to the ending tables, so it does not build them.
const NEAR_THE_ENDINGS: u32 = 12;
/// Nor does it with less time than this, since building them cannot be interrupted.
const TIME_FOR_THE_ENDINGS: Duration = Duration::from_millis(900);

/// The limits ran out.
struct Stop;

pub struct Search<'a> {
    game: &'a Game,
    limits: &'a Limits,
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
                && limits.deadline.is_none_or(|deadline| deadline > Instant::now() + TIME_FOR_THE_ENDINGS)
                && game.position.pieces.count() <= NEAR_THE_ENDINGS,
            table: Table::for_nodes(limits.nodes),
            path: game.earlier.iter().chain([&game.position]).map(|position| position.pieces).collect(),
            moves: Vec::new(),
            history: [[0; 25]; 25],
            nodes: 0,
        }
    }

    /// Finds the best of these moves. Of equals it keeps the earliest, so the seed shuffles them.
    pub fn run(mut self, mut routes: Vec<Route>, seed: u32) -> Analysis {
        let (pieces, quiet) = (self.game.position.pieces, self.game.earlier.len());
        // The position and the turn go into the seed, or every move would be shuffled alike.
        let seed = key(pieces).wrapping_mul(101) ^ (u64::from(seed) << 7) ^ quiet as u64;
        Random::new(seed).shuffle(&mut routes);
        routes.sort_by_key(|route| Reverse(route.jumped().len()));

        let (mut score, mut depth, mut line) = (evaluate(pieces), 0, vec![routes[0]]);
        // A proof from the ending tables can be far longer than one that a little more depth finds.
        'deepening: while (depth as usize) < score::turns_of_proof(score).unwrap_or(MAX_DEPTH).min(MAX_DEPTH)
        {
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
                    // Now, before the other moves have overwritten it in the table.
                    line = self.line(routes[0], score::turns_of_proof(alpha).unwrap_or(depth as usize + 1));
                }
            }
            (score, depth) = (alpha, depth + 1);
        }
        let verdict = (score.abs() > PROVEN).then_some(if score > 0 { Verdict::Win } else { Verdict::Loss });
        Analysis { line, verdict, score, depth, nodes: self.nodes }
    }

    /// The expected play, as far as the table still holds it.
    fn line(&self, first: Route, longest: usize) -> Vec<Route> {
        let (mut line, mut game) = (vec![first], self.game.after(&first));
        while line.len() < longest
            && let Some(route) = self.expected_move(&game)
        {
            game = game.after(&route);
            line.push(route);
        }
        line
    }

    fn expected_move(&self, game: &Game) -> Option<Route> {
        let routes = game.routes();
        if self.probes_endings && game.position.pieces.count() <= endings::MAX_PIECES {
            return exact::best_by_length(game, routes).first().copied();
        }
        let stored = self.table.get(key(game.position.pieces)).map(|entry| entry.best);
        let wins = |route: &&Route| game.after(route).outcome().is_some_and(|end| end.winner().is_some());
        let is_expected = |route: &&Route| routes.len() == 1 || Some(tag(route.effect())) == stored;
        routes.iter().find(wins).or_else(|| routes.iter().find(is_expected)).copied()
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
            let score = -self.search(next, quiet, depth - 1 - reduction, [-alpha - 1, -alpha])?;
            if score <= alpha || (reduction == 0 && score >= beta) {
                return Ok(score);
            }
        }
        Ok(-self.search(next, quiet, depth - 1, [-beta, -alpha])?)
    }

    /// The score of a position, `quiet` turns after the last capture, for the player to move.
    fn search(
        &mut self,
        pieces: Pieces,
        quiet: usize,
        depth: u32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stop> {
        self.count_node()?;
        let ply = (self.path.len() - self.game.earlier.len()) as i32;
        if let Some(score) = self.known_score(pieces, quiet, ply) {
            return Ok(score);
        }
        if depth == 0 {
            return self.play_out_captures(pieces, quiet, ply, [alpha, beta]);
        }

        let known = self.table.get(key(pieces));
        // A stored result may come from a line with more time left before the draw.
        let holds_here = |entry: &Entry| {
            let turns = score::turns_of_proof(entry.score.into()).unwrap_or(depth as usize);
            u32::from(entry.depth) >= depth && quiet + turns < QUIET_LIMIT
        };
        if let Some(entry) = known.filter(holds_here) {
            let score = counted_from(entry.score.into(), -ply);
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }

        let best_before = known.map(|entry| entry.best);
        let (score, best) = self.try_moves(pieces, quiet, depth, best_before, [alpha, beta])?;
        let bound = if score >= beta {
            Bound::AtLeast
        } else if score <= alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        };
        let stored = counted_from(score, ply) as i16;
        self.table.put(Entry { key: key(pieces), score: stored, depth: depth as u8, bound, best });
        Ok(score)
    }

    fn play_out_captures(
        &mut self,
        pieces: Pieces,
        quiet: usize,
        ply: i32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stop> {
        // A player who need not capture has at least what the position is worth as it stands.
        let mut standing = -WIN;
        if !pieces.must_jump(self.game.rules) {
            let traded = (self.game.position.pieces.count() - pieces.count()) as i32;
            standing = evaluate(pieces) - for_mover(traded * self.limits.trade_cost, ply);
            if standing >= beta || self.game.rules == Rules::Classic || !pieces.can_jump() {
                return Ok(standing);
            }
        }
        let (score, _) = self.try_moves(pieces, quiet, 0, None, [alpha.max(standing), beta])?;
        Ok(score.max(standing))
    }

    /// The best score among the moves, and the [`tag`] of the move that has it.
    fn try_moves(
        &mut self,
        pieces: Pieces,
        quiet: usize,
        depth: u32,
        best_before: Option<u32>,
        [mut alpha, beta]: [i32; 2],
    ) -> Result<(i32, u32), Stop> {
        let first = self.moves.len();
        self.list_moves(pieces, depth, best_before);
        let count = self.moves.len() - first;
        // A forced move costs no depth. There is an end to them, by capture or by the draw rules.
        let move_depth = if count == 1 { depth + 1 } else { depth.max(1) };
        let (mut best_score, mut best) = (-WIN, 0);
        self.path.push(pieces);
        for order in 0..count {
            let played = self.take_best(first + order);
            let score = self.try_move(pieces, quiet, played, order, move_depth, [alpha, beta])?;
            if score > best_score {
                (best_score, best) = (score, tag(played));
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
        Ok((best_score, best))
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
    fn known_score(&self, pieces: Pieces, quiet: usize, ply: i32) -> Option<i32> {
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
        (self.probes_endings && quiet == 0 && pieces.count() <= endings::MAX_PIECES).then(|| {
            match endings::value(pieces, self.game.rules, Goal::End) {
                Value::Win(turns) => WIN - ply - i32::from(turns),
                Value::Draw => draw,
                Value::Loss(turns) => ply + i32::from(turns) - WIN,
            }
        })
    }

    /// At depth 0 only captures are listed.
    fn list_moves(&mut self, pieces: Pieces, depth: u32, best_before: Option<u32>) {
        let Self { moves, history, game, .. } = self;
        let mut add = |played: Move| {
            let promise = if Some(tag(played)) == best_before {
                i32::MAX
            } else if played.captured.is_empty() {
                history[usize::from(played.from.0)][usize::from(played.to.0)]
            } else {
                (played.captured.len() as i32) << 25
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
