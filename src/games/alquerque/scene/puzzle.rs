//! Solving a puzzle: finding it, judging each move, and showing why a wrong one fails.

use super::settings::{AlquerqueSettings, Computer};
use super::slide::Slide;
use super::steps::AlquerqueStep;
use super::{Board, DESCRIPTOR};
use crate::framework::tasks::Task;
use crate::framework::text::{Named, Problem};
use crate::framework::{EventKind, Events, Records, Step, TaskRunner};
use crate::games::alquerque::rules::puzzle::{self, MAX_MOVES, Prover, Puzzle};
use crate::games::alquerque::rules::{Position, Route, Rules};

/// How long the final position of a refutation stays on the board.
const REFUTATION_TICKS: u32 = 70;

pub struct PuzzleState {
    pub puzzle: Puzzle,
    /// The player's settings, restored after the puzzle. A puzzle overrides the opponent and the referee.
    pub saved_settings: AlquerqueSettings,
    /// The message that explains why the last move was wrong.
    pub feedback: Option<String>,
    refutation: Option<Refutation>,
}

/// A wrong move and the reply to it. Both are only displayed, and are never added to the history.
pub struct Refutation {
    pub position: Position,
    pub last: Route,
    /// The reply. It becomes `None` once its animation starts.
    answer: Option<Route>,
    ticks_left: u32,
}

/// The name is stored on disk, so it must never change. The score is 0 if solved, or 1 if help came first.
pub fn score_name(rules: Rules, moves: u32) -> String {
    format!("alquerque.{}.puzzle-{moves}", rules.name())
}

pub fn solved_count(records: &Records) -> u32 {
    let names = Rules::all().flat_map(|rules| (1..=MAX_MOVES).map(move |moves| score_name(rules, moves)));
    names.filter_map(|name| records.get(&name)).map(|tally| tally.zeros).sum()
}

/// The shortest puzzle length that the player has not solved without help.
pub fn next_length(records: &Records, rules: Rules) -> u32 {
    (1..MAX_MOVES)
        .find(|&moves| records.get(&score_name(rules, moves)).unwrap_or_default().zeros == 0)
        .unwrap_or(MAX_MOVES)
}

/// Opens the puzzle in a new game, so that the current game is kept.
pub fn steps_to(moves: u32) -> Vec<Step> {
    vec![Step::Open(&DESCRIPTOR), AlquerqueStep::FindPuzzle(moves).into()]
}

pub fn steps_to_another(seed: u32, moves: u32) -> Vec<Step> {
    [vec![Step::Seed(seed.wrapping_add(1))], steps_to(moves)].concat()
}

/// The step includes the position, so saves stay valid if the puzzle search changes.
pub fn step_of(puzzle: Puzzle) -> Step {
    AlquerqueStep::SetPuzzle(puzzle.moves, puzzle.position).into()
}

impl Board {
    /// Help is stored in the records. Otherwise the player could restart and solve the same puzzle as unassisted.
    pub(super) fn emit_if_puzzle_assisted(&self, events: &mut Events) {
        if let Some(PuzzleState { puzzle, .. }) = &self.puzzle
            && self.has_had_help
        {
            events.score(score_name(puzzle.rules, puzzle.moves), 1).once_for(puzzle.position);
        }
    }

    /// The number of moves in the current puzzle, or in the one being searched for.
    pub fn puzzle_length(&self) -> Option<u32> {
        self.requested_puzzle.or(self.puzzle.as_ref().map(|state| state.puzzle.moves))
    }

    /// The number of moves that the player has left, including the current one.
    pub fn moves_left(&self) -> Option<u32> {
        Some(self.puzzle.as_ref()?.puzzle.moves.saturating_sub(self.history.place().div_ceil(2) as u32))
    }

    pub(super) fn set_puzzle(&mut self, moves: u32, position: Position) -> Result<(), Problem> {
        let puzzle = Puzzle { position, rules: self.settings.rules, moves }.checked()?;
        self.set_position(puzzle.position);
        self.puzzle =
            Some(PuzzleState { puzzle, saved_settings: self.settings, feedback: None, refutation: None });
        (self.settings.referee, self.settings.computer) =
            (true, Computer::Plays(puzzle.position.turn.other()));
        (self.has_had_help, self.shows_assessment) = (false, false);
        Ok(())
    }

    pub(super) fn poll_puzzle_search(&mut self, runner: &TaskRunner) -> Option<Step> {
        let (seed, rules, moves) = (self.seed, self.settings.rules, self.requested_puzzle?);
        let search = || Task::new(move |is_cancelled| puzzle::find(seed, rules, moves, &is_cancelled));
        let found = self.searches.puzzle.get_or_insert_with(search).poll(runner)?.as_ref()?;
        Some(step_of(*found))
    }

    /// Returns the winning move or the longest defence. The game is nearly over, so the search is fast.
    pub(super) fn puzzle_move(&self) -> Option<Route> {
        let (mut prover, pieces) = (Prover::new(self.settings.rules), self.game().position.pieces);
        if self.is_computers_turn(self.game()) {
            prover.best_defence(pieces, self.moves_left()?)
        } else {
            prover.best_moves(pieces, self.moves_left()?).first().copied()
        }
    }

    /// Starts a refutation and returns true if the move is the player's and does not win in time.
    pub(super) fn refute_if_wrong(&mut self, route: Route, events: &mut Events) -> bool {
        let (before, mut prover) = (self.game().position, Prover::new(self.settings.rules));
        let Some(left) = self.moves_left() else { return false };
        if self.is_computers_turn(self.game()) || prover.move_wins_within(before.pieces, &route, left) {
            return false;
        }
        let position = before.after(route.effect());
        let answer = prover.best_defence(position.pieces, left.saturating_sub(1));
        let reply = answer.map(|answer| format!(": {} answers {answer}", position.turn)).unwrap_or_default();
        let is_slower = prover.move_wins_within(before.pieces, &route, (left + 2).min(MAX_MOVES));
        let fault = if is_slower { "wins, but not" } else { "does not win" };
        let feedback = format!("{route} {fault} in {left}{reply}. Try another.");
        events.emit_line(EventKind::Missed, &feedback);
        self.cancel();
        (self.has_had_help, self.slide) = (true, Some(Slide::new(route, before)));
        if let Some(state) = &mut self.puzzle {
            state.feedback = Some(feedback);
            state.refutation =
                Some(Refutation { position, last: route, answer, ticks_left: REFUTATION_TICKS });
        }
        true
    }

    pub fn refutation(&self) -> Option<&Refutation> {
        self.puzzle.as_ref()?.refutation.as_ref()
    }

    /// Plays the reply after the wrong move's animation. After a pause, both moves are taken back.
    pub(super) fn advance_refutation(&mut self, ticks: u32) {
        let (Some(state), None) = (&mut self.puzzle, &self.slide) else { return };
        let Some(shown) = &mut state.refutation else { return };
        if let Some(answer) = shown.answer.take() {
            self.slide = Slide::new(answer, shown.position).after(ticks);
            (shown.position, shown.last) = (shown.position.after(answer.effect()), answer);
        }
        shown.ticks_left = shown.ticks_left.saturating_sub(ticks);
        if shown.ticks_left == 0 {
            (state.refutation, self.slide) = (None, None);
        }
    }

    /// Ends the refutation early, so that the player does not have to wait for it.
    pub(super) fn end_refutation(&mut self) {
        if let Some(state) = &mut self.puzzle {
            state.feedback = None;
            if state.refutation.take().is_some() {
                self.slide = None;
            }
        }
    }
}
