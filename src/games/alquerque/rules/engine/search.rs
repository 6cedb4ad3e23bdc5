//! Alpha-beta search (negamax) with iterative deepening, one ply at a time until a limit is reached.
//!
//! A quiescence search plays out the captures at each leaf, so that no position is evaluated in the middle of
//! an exchange. Late move reductions search the moves that come late in the order less deeply at first.

use std::cmp::Reverse;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::evaluation::evaluate;
use super::score::{self, PROVEN, WIN, counted_from, for_mover};
use super::transposition::{Bound, Entry, TranspositionTable, key, move_hash};
use super::{Analysis, Limits, Verdict, exact};
use crate::framework::random::Random;
use crate::games::alquerque::rules::endings::{self, Goal, Value};
use crate::games::alquerque::rules::game::QUIET_LIMIT;
use crate::games::alquerque::rules::moves::Move;
use crate::games::alquerque::rules::{Game, Pieces, Route, Rules};

/// The searching side's penalty for a draw. Without it, the search would trade down to a draw at the first
/// chance, and never let its opponent make a mistake.
const CONTEMPT: i32 = 25;
const MAX_DEPTH: usize = 60;
/// With more pieces than this the search seldom reaches the tablebase, so it does not build it.
const MAX_PIECES_FOR_TABLEBASE: u32 = 12;
/// The tablebase is not used with less time than this, since building it cannot be interrupted.
const MIN_TIME_FOR_TABLEBASE: Duration = Duration::from_millis(900);

/// The search reached a limit or was cancelled.
struct Stop;

pub struct Search<'a> {
    game: &'a Game,
    limits: &'a Limits,
    probes_tablebase: bool,
    table: TranspositionTable,
    /// The positions since the game's last capture, up to but excluding the one being searched.
    path: Vec<Pieces>,
    /// A stack of the moves of every position on the path, each with its move-ordering priority.
    moves: Vec<(i32, Move)>,
    /// The history heuristic: how often a move, indexed by its start and end, has caused a beta cutoff.
    history: [[i32; 25]; 25],
    nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, limits: &'a Limits) -> Self {
        Self {
            game,
            limits,
            probes_tablebase: limits.uses_tablebase
                && limits.deadline.is_none_or(|deadline| deadline > Instant::now() + MIN_TIME_FOR_TABLEBASE)
                && game.position.pieces.count() <= MAX_PIECES_FOR_TABLEBASE,
            table: TranspositionTable::for_nodes(limits.nodes),
            path: game.earlier.iter().chain([&game.position]).map(|position| position.pieces).collect(),
            moves: Vec::new(),
            history: [[0; 25]; 25],
            nodes: 0,
        }
    }

    /// Finds the best of these moves. The earliest wins a tie, so the seed shuffles them first.
    pub fn run(mut self, mut routes: Vec<Route>, seed: u32) -> Analysis {
        let (pieces, quiet_plies) = (self.game.position.pieces, self.game.earlier.len());
        // The position and the ply go into the seed, or the moves would be shuffled the same way every turn.
        let seed = key(pieces).wrapping_mul(101) ^ (u64::from(seed) << 7) ^ quiet_plies as u64;
        Random::new(seed).shuffle(&mut routes);
        routes.sort_by_key(|route| Reverse(route.jumped().len()));

        let (mut score, mut depth, mut line) = (evaluate(pieces), 0, vec![routes[0]]);
        // A win from the tablebase can be far longer than one that a slightly deeper search finds.
        'deepening: while (depth as usize) < score::plies_to_end(score).unwrap_or(MAX_DEPTH).min(MAX_DEPTH) {
            let mut alpha = -WIN;
            for index in 0..routes.len() {
                let played = routes[index].effect();
                let Ok(found) = self.try_move(pieces, quiet_plies, played, index, depth + 1, [alpha, WIN])
                else {
                    break 'deepening;
                };
                if found > alpha {
                    alpha = found;
                    routes[..=index].rotate_right(1);
                    // One losing move does not prove a loss until the others have been tried.
                    score = if alpha > -PROVEN { alpha } else { score };
                    // Read the line now, before the other moves overwrite it in the transposition table.
                    line = self.principal_variation(
                        routes[0],
                        score::plies_to_end(alpha).unwrap_or(depth as usize + 1),
                    );
                }
            }
            (score, depth) = (alpha, depth + 1);
        }
        let verdict = (score.abs() > PROVEN).then_some(if score > 0 { Verdict::Win } else { Verdict::Loss });
        Analysis { line, verdict, score, depth, nodes: self.nodes }
    }

    /// The principal variation, as far as the transposition table still holds it.
    fn principal_variation(&self, first: Route, max_length: usize) -> Vec<Route> {
        let (mut line, mut game) = (vec![first], self.game.after(&first));
        while line.len() < max_length
            && let Some(route) = self.expected_move(&game)
        {
            game = game.after(&route);
            line.push(route);
        }
        line
    }

    fn expected_move(&self, game: &Game) -> Option<Route> {
        let routes = game.routes();
        if self.probes_tablebase && game.position.pieces.count() <= endings::MAX_PIECES {
            return exact::best_by_length(game, routes).first().copied();
        }
        let stored = self.table.get(key(game.position.pieces)).map(|entry| entry.best);
        let wins = |route: &&Route| game.after(route).outcome().is_some_and(|end| end.winner().is_some());
        let is_expected = |route: &&Route| routes.len() == 1 || Some(move_hash(route.effect())) == stored;
        routes.iter().find(wins).or_else(|| routes.iter().find(is_expected)).copied()
    }

    /// Scores the move at index `order`, by principal variation search. Every move after the first gets a cheap
    /// null-window search, and a full search only if it proves better than alpha.
    fn try_move(
        &mut self,
        pieces: Pieces,
        quiet_plies: usize,
        played: Move,
        order: usize,
        depth: u32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stop> {
        let is_step = played.captured.is_empty();
        let (next, quiet_plies) = (pieces.after(played), if is_step { quiet_plies + 1 } else { 0 });
        if order > 0 {
            let is_late = is_step && order >= 3 && depth >= 3;
            let reduction = if is_late { 1 + u32::from(order >= 8 && depth >= 5) } else { 0 };
            let score = -self.search(next, quiet_plies, depth - 1 - reduction, [-alpha - 1, -alpha])?;
            if score <= alpha || (reduction == 0 && score >= beta) {
                return Ok(score);
            }
        }
        Ok(-self.search(next, quiet_plies, depth - 1, [-beta, -alpha])?)
    }

    /// The score of a position for the player to move, `quiet_plies` after the last capture.
    fn search(
        &mut self,
        pieces: Pieces,
        quiet_plies: usize,
        depth: u32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stop> {
        self.count_node()?;
        let ply = (self.path.len() - self.game.earlier.len()) as i32;
        if let Some(score) = self.known_score(pieces, quiet_plies, ply) {
            return Ok(score);
        }
        if depth == 0 {
            return self.quiescence(pieces, quiet_plies, ply, [alpha, beta]);
        }

        let known = self.table.get(key(pieces));
        // A stored result may come from a line with more plies left before the draw.
        let is_usable = |entry: &Entry| {
            let plies = score::plies_to_end(entry.score.into()).unwrap_or(depth as usize);
            u32::from(entry.depth) >= depth && quiet_plies + plies < QUIET_LIMIT
        };
        if let Some(entry) = known.filter(is_usable) {
            let score = counted_from(entry.score.into(), -ply);
            match entry.bound {
                Bound::Lower if score < beta => {}
                Bound::Upper if score > alpha => {}
                _ => return Ok(score),
            }
        }

        let hash_move = known.map(|entry| entry.best);
        let (score, best) = self.try_moves(pieces, quiet_plies, depth, hash_move, [alpha, beta])?;
        let bound = if score >= beta {
            Bound::Lower
        } else if score <= alpha {
            Bound::Upper
        } else {
            Bound::Exact
        };
        let stored = counted_from(score, ply) as i16;
        self.table.put(Entry { key: key(pieces), score: stored, depth: depth as u8, bound, best });
        Ok(score)
    }

    fn quiescence(
        &mut self,
        pieces: Pieces,
        quiet_plies: usize,
        ply: i32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stop> {
        // Stand pat: a player who need not capture gets at least the static evaluation.
        let mut stand_pat = -WIN;
        if !pieces.must_jump(self.game.rules) {
            let traded = (self.game.position.pieces.count() - pieces.count()) as i32;
            stand_pat = evaluate(pieces) - for_mover(traded * self.limits.trade_cost, ply);
            if stand_pat >= beta || self.game.rules == Rules::Classic || !pieces.can_jump() {
                return Ok(stand_pat);
            }
        }
        let (score, _) = self.try_moves(pieces, quiet_plies, 0, None, [alpha.max(stand_pat), beta])?;
        Ok(score.max(stand_pat))
    }

    /// The best score among the moves, and the [`move_hash`] of the move that has it.
    fn try_moves(
        &mut self,
        pieces: Pieces,
        quiet_plies: usize,
        depth: u32,
        hash_move: Option<u32>,
        [mut alpha, beta]: [i32; 2],
    ) -> Result<(i32, u32), Stop> {
        let first = self.moves.len();
        self.list_moves(pieces, depth, hash_move);
        let count = self.moves.len() - first;
        // A forced move costs no depth. The search still ends, because of captures and the draw rules.
        let move_depth = if count == 1 { depth + 1 } else { depth.max(1) };
        let (mut best_score, mut best) = (-WIN, 0);
        self.path.push(pieces);
        for order in 0..count {
            let played = self.take_best(first + order);
            let score = self.try_move(pieces, quiet_plies, played, order, move_depth, [alpha, beta])?;
            if score > best_score {
                (best_score, best) = (score, move_hash(played));
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                let cutoffs = &mut self.history[usize::from(played.from.0)][usize::from(played.to.0)];
                *cutoffs = (*cutoffs + (depth * depth) as i32).min(1 << 24);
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

    /// The score, if the rules or the tablebase give it with no search.
    fn known_score(&self, pieces: Pieces, quiet_plies: usize, ply: i32) -> Option<i32> {
        if !pieces.can_step() && !pieces.can_jump() {
            return Some(ply - WIN);
        }
        let draw = for_mover(-CONTEMPT, ply);
        // One repetition inside the search is a draw, as it can be repeated. A position from the game needs two.
        let mut earlier =
            (2..=quiet_plies).step_by(2).filter(|&back| self.path[self.path.len() - back] == pieces);
        if quiet_plies >= QUIET_LIMIT
            || earlier.next().is_some_and(|back| back < ply as usize || earlier.next().is_some())
        {
            return Some(draw);
        }
        (self.probes_tablebase && quiet_plies == 0 && pieces.count() <= endings::MAX_PIECES).then(|| {
            match endings::value(pieces, self.game.rules, Goal::End) {
                Value::Win(plies) => WIN - ply - i32::from(plies),
                Value::Draw => draw,
                Value::Loss(plies) => ply + i32::from(plies) - WIN,
            }
        })
    }

    /// At depth 0 only captures are listed.
    fn list_moves(&mut self, pieces: Pieces, depth: u32, hash_move: Option<u32>) {
        let Self { moves, history, game, .. } = self;
        let mut add = |played: Move| {
            let priority = if Some(move_hash(played)) == hash_move {
                i32::MAX
            } else if played.captured.is_empty() {
                history[usize::from(played.from.0)][usize::from(played.to.0)]
            } else {
                (played.captured.len() as i32) << 25
            };
            moves.push((priority, played));
        };
        if depth == 0 {
            pieces.for_each_capture(game.rules, |capture, _| add(capture));
        } else {
            pieces.for_each_move(game.rules, add);
        }
    }

    /// Swaps the remaining move of highest priority to `index`. Most moves are cut off, so a full sort would be
    /// wasted.
    fn take_best(&mut self, index: usize) -> Move {
        let best = (index..self.moves.len()).max_by_key(|&other| self.moves[other].0).unwrap_or(index);
        self.moves.swap(index, best);
        self.moves[index].1
    }
}
