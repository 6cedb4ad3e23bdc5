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

/// For how long the end of a refutation stays on the board.
const LOOKING_TICKS: u32 = 70;

pub struct Solving {
    pub puzzle: Puzzle,
    /// A puzzle brings its own opponent and referee.
    pub players_settings: AlquerqueSettings,
    /// What is said of the last move, if it was wrong.
    pub objection: Option<String>,
    refutation: Option<Refutation>,
}

/// A wrong move and its answer. They are only shown, and never enter the game.
pub struct Refutation {
    pub position: Position,
    pub last: Route,
    /// Until it is played.
    answer: Option<Route>,
    ticks_left: u32,
}

/// It is stored, so it must never change. A score is 0 for a solution, and 1 for help before one.
pub fn score_name(rules: Rules, moves: u32) -> String {
    format!("alquerque.{}.puzzle-{moves}", rules.name())
}

pub fn solved_count(records: &Records) -> u32 {
    let names = Rules::all().flat_map(|rules| (1..=MAX_MOVES).map(move |moves| score_name(rules, moves)));
    names.filter_map(|name| records.get(&name)).map(|tally| tally.zeros).sum()
}

/// The shortest that has not been solved without help.
pub fn length_due(records: &Records, rules: Rules) -> u32 {
    (1..MAX_MOVES)
        .find(|&moves| records.get(&score_name(rules, moves)).unwrap_or_default().zeros == 0)
        .unwrap_or(MAX_MOVES)
}

/// In a new game, so that the present one is kept.
pub fn steps_to(moves: u32) -> Vec<Step> {
    vec![Step::Open(&DESCRIPTOR), AlquerqueStep::FindPuzzle(moves).into()]
}

pub fn steps_to_another(seed: u32, moves: u32) -> Vec<Step> {
    [vec![Step::Seed(seed.wrapping_add(1))], steps_to(moves)].concat()
}

/// With its position, so that a save outlives the finder.
pub fn step_of(puzzle: Puzzle) -> Step {
    AlquerqueStep::SetPuzzle(puzzle.moves, puzzle.position).into()
}

impl Board {
    /// It goes into the records, or a restart would make the same puzzle count as unseen.
    pub(super) fn tell_any_help_with_puzzle(&self, events: &mut Events) {
        if let Some(Solving { puzzle, .. }) = &self.puzzle
            && self.has_had_help
        {
            events.score(score_name(puzzle.rules, puzzle.moves), 1).once_for(puzzle.position);
        }
    }

    /// Of the puzzle that is on the board, or is being looked for.
    pub fn puzzle_length(&self) -> Option<u32> {
        self.wanted_puzzle.or(self.puzzle.as_ref().map(|solving| solving.puzzle.moves))
    }

    /// The solver's, with the one that is due.
    pub fn moves_left(&self) -> Option<u32> {
        Some(self.puzzle.as_ref()?.puzzle.moves.saturating_sub(self.history.place().div_ceil(2) as u32))
    }

    pub(super) fn set_puzzle(&mut self, moves: u32, position: Position) -> Result<(), Problem> {
        let puzzle = Puzzle { position, rules: self.settings.rules, moves }.checked()?;
        self.arrange(puzzle.position);
        self.puzzle =
            Some(Solving { puzzle, players_settings: self.settings, objection: None, refutation: None });
        (self.settings.referee, self.settings.computer) =
            (true, Computer::Plays(puzzle.position.turn.other()));
        (self.has_had_help, self.shows_assessment) = (false, false);
        Ok(())
    }

    pub(super) fn found_puzzle(&mut self, runner: &TaskRunner) -> Option<Step> {
        let (seed, rules, moves) = (self.seed, self.settings.rules, self.wanted_puzzle?);
        let search = || Task::new(move |is_cancelled| puzzle::find(seed, rules, moves, &is_cancelled));
        let found = self.thoughts.puzzle.get_or_insert_with(search).poll(runner)?.as_ref()?;
        Some(step_of(*found))
    }

    /// The winning move, or the longest defence. So near the end of a game either is found at once.
    pub(super) fn puzzles_move(&self) -> Option<Route> {
        let (mut prover, pieces) = (Prover::new(self.settings.rules), self.game().position.pieces);
        if self.is_computers(self.game()) {
            prover.best_defence(pieces, self.moves_left()?)
        } else {
            prover.best_moves(pieces, self.moves_left()?).first().copied()
        }
    }

    /// Returns whether the move is the solver's, and does not win in time.
    pub(super) fn refute_if_wrong(&mut self, route: Route, events: &mut Events) -> bool {
        let (before, mut prover) = (self.game().position, Prover::new(self.settings.rules));
        let Some(left) = self.moves_left() else { return false };
        if self.is_computers(self.game()) || prover.move_wins_within(before.pieces, &route, left) {
            return false;
        }
        let position = before.after(route.effect());
        let answer = prover.best_defence(position.pieces, left.saturating_sub(1));
        let reply = answer.map(|answer| format!(": {} answers {answer}", position.turn)).unwrap_or_default();
        let is_slower = prover.move_wins_within(before.pieces, &route, (left + 2).min(MAX_MOVES));
        let fault = if is_slower { "wins, but not" } else { "does not win" };
        let objection = format!("{route} {fault} in {left}{reply}. Try another.");
        events.emit_line(EventKind::Missed, &objection);
        self.cancel();
        (self.has_had_help, self.slide) = (true, Some(Slide::new(route, before)));
        if let Some(solving) = &mut self.puzzle {
            solving.objection = Some(objection);
            solving.refutation =
                Some(Refutation { position, last: route, answer, ticks_left: LOOKING_TICKS });
        }
        true
    }

    pub fn refutation(&self) -> Option<&Refutation> {
        self.puzzle.as_ref()?.refutation.as_ref()
    }

    /// Once the wrong move has been seen, the answer is played. After a look at that, both go back.
    pub(super) fn advance_refutation(&mut self, ticks: u32) {
        let (Some(solving), None) = (&mut self.puzzle, &self.slide) else { return };
        let Some(shown) = &mut solving.refutation else { return };
        if let Some(answer) = shown.answer.take() {
            self.slide = Slide::new(answer, shown.position).after(ticks);
            (shown.position, shown.last) = (shown.position.after(answer.effect()), answer);
        }
        shown.ticks_left = shown.ticks_left.saturating_sub(ticks);
        if shown.ticks_left == 0 {
            (solving.refutation, self.slide) = (None, None);
        }
    }

    /// Nobody need wait for it.
    pub(super) fn end_refutation(&mut self) {
        if let Some(solving) = &mut self.puzzle {
            solving.objection = None;
            if solving.refutation.take().is_some() {
                self.slide = None;
            }
        }
    }
}
