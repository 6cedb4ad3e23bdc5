//! The searches behind the computer's moves, the hint and the assessment.

use super::Board;
use crate::framework::tasks::Task;
use crate::framework::{Motion, Scene, TaskRunner};
use crate::games::alquerque::rules::puzzle::Puzzle;
use crate::games::alquerque::rules::{Analysis, Limits, Point, Route, analyze};

/// What a hint and the assessment may look at: a fraction of a second.
const ADVICE_NODES: u64 = 1_000_000;

/// What is being thought about the present position.
#[derive(Default)]
pub struct Thoughts {
    pub computer_move: Option<Task<Option<Route>>>,
    pub puzzle: Option<Task<Option<Puzzle>>>,
    /// One search serves both the hint and the assessment.
    pub advice: Option<Task<Analysis>>,
    pub shows_hint: bool,
    /// The move that a puzzle's hints are about. The first hint marks just its piece.
    pub solution: Option<Route>,
    /// The hint is to be played as soon as it is found.
    pub plays_hint: bool,
}

impl Board {
    pub(super) fn advice(&self) -> Option<&Analysis> {
        self.thoughts.advice.as_ref()?.result()
    }

    pub(super) fn hint(&self) -> Option<Route> {
        if self.thoughts.shows_hint && !self.is_mid_chain() {
            self.thoughts.solution.or_else(|| self.advice()?.best())
        } else {
            None
        }
    }

    /// The piece that a puzzle's first hint marks.
    pub(super) fn marked_piece(&self) -> Option<Point> {
        if self.thoughts.shows_hint || self.is_mid_chain() {
            None
        } else {
            Some(self.thoughts.solution?.start())
        }
    }

    pub(super) fn give_hint(&mut self) {
        self.thoughts.shows_hint = self.puzzle.is_none() || self.thoughts.solution.is_some();
        if self.puzzle.is_some() {
            self.thoughts.solution = self.puzzles_move();
        }
    }

    /// The computer is to move, but holds back since the player has gone back through the moves.
    pub(super) fn is_computer_waiting(&self) -> bool {
        self.is_contested()
            && self.is_computers(self.game())
            && !self.history.is_at_end()
            && self.thoughts.computer_move.is_none()
    }

    /// `keep` takes what is wanted of the result.
    fn search<T: Send + 'static>(&self, limits: Limits, keep: fn(Analysis) -> T) -> Task<T> {
        let (game, seed) = (self.game().clone(), self.seed);
        Task::new(move |cancelled| keep(analyze(&game, &Limits { cancelled, ..limits }, seed)))
    }

    pub(super) fn start_computer(&mut self) {
        if !self.is_contested() || self.thoughts.computer_move.is_some() {
            return;
        }
        if self.puzzle.is_some() {
            let defence = self.puzzles_move();
            self.thoughts.computer_move = Some(Task::new(move |_| defence));
        } else {
            // A forced move needs no thought.
            let limits = match self.game().routes().len() {
                1 => Limits { uses_tablebase: false, ..Limits::nodes(1) },
                _ => Limits::level(self.settings.level, self.game()),
            };
            self.thoughts.computer_move = Some(self.search(limits, |analysis| analysis.best()));
        }
    }

    /// Looks for advice if any is wanted, and returns it if it is to be played.
    pub(super) fn hint_to_play(&mut self, runner: &TaskRunner) -> Option<Route> {
        if self.puzzle.is_some() && self.thoughts.plays_hint {
            return self.puzzles_move();
        }
        let wants_hint = self.thoughts.shows_hint && self.puzzle.is_none();
        let is_shown = runner.is_watched() && (wants_hint || self.shows_assessment);
        if !(is_shown || self.thoughts.plays_hint) || !self.is_contested() {
            return None;
        }
        let task = self
            .thoughts
            .advice
            .take()
            .unwrap_or_else(|| self.search(Limits::nodes(ADVICE_NODES), |analysis| analysis));
        let best = self.thoughts.advice.insert(task).poll(runner)?.best();
        if self.thoughts.plays_hint { best } else { None }
    }

    /// Starts the computer on its turn, and returns its move once it is time for it.
    pub(super) fn computers_move(&mut self, runner: &TaskRunner) -> Option<Route> {
        // While the player looks back through the moves, the computer waits to be told.
        if runner.is_live() && self.is_computers(self.game()) && self.history.is_at_end() {
            self.start_computer();
        }
        let best = *self.thoughts.computer_move.as_mut()?.poll(runner)?;
        let must_wait = runner.is_live() && self.motion() != Motion::Resting;
        if must_wait { None } else { best }
    }
}
