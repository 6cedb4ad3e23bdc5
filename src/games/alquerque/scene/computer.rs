//! The searches behind the computer's moves, the hint and the assessment.

use super::Board;
use crate::framework::tasks::Task;
use crate::framework::{Motion, Scene, TaskRunner};
use crate::games::alquerque::rules::puzzle::Puzzle;
use crate::games::alquerque::rules::{Analysis, Limits, Point, Route, analyze};

/// The node budget for a hint or the assessment. The search takes a fraction of a second.
const ANALYSIS_NODES: u64 = 1_000_000;

/// The background searches and the hint state for the current position.
#[derive(Default)]
pub struct Searches {
    pub computer_move: Option<Task<Option<Route>>>,
    pub puzzle: Option<Task<Option<Puzzle>>>,
    /// One search serves both the hint and the assessment.
    pub analysis: Option<Task<Analysis>>,
    pub shows_hint: bool,
    /// The move that a puzzle's hints reveal. The first hint marks only the piece to move.
    pub solution: Option<Route>,
    /// Whether to play the hint as soon as it is found.
    pub plays_hint: bool,
}

impl Board {
    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.searches.analysis.as_ref()?.result()
    }

    pub(super) fn hint(&self) -> Option<Route> {
        if self.searches.shows_hint && !self.is_mid_chain() {
            self.searches.solution.or_else(|| self.analysis()?.best())
        } else {
            None
        }
    }

    /// The piece that a puzzle's first hint marks.
    pub(super) fn marked_piece(&self) -> Option<Point> {
        if self.searches.shows_hint || self.is_mid_chain() {
            None
        } else {
            Some(self.searches.solution?.start())
        }
    }

    pub(super) fn give_hint(&mut self) {
        self.searches.shows_hint = self.puzzle.is_none() || self.searches.solution.is_some();
        if self.puzzle.is_some() {
            self.searches.solution = self.puzzle_move();
        }
    }

    /// Whether it is the computer's turn, but it is paused because the player is browsing the history.
    pub(super) fn is_computer_waiting(&self) -> bool {
        self.is_in_play()
            && self.is_computers_turn(self.game())
            && !self.history.is_at_end()
            && self.searches.computer_move.is_none()
    }

    /// Creates a search task. `extract` picks the part of the analysis that the task returns.
    fn search<T: Send + 'static>(&self, limits: Limits, extract: fn(Analysis) -> T) -> Task<T> {
        let (game, seed) = (self.game().clone(), self.seed);
        Task::new(move |cancelled| extract(analyze(&game, &Limits { cancelled, ..limits }, seed)))
    }

    pub(super) fn start_computer(&mut self) {
        if !self.is_in_play() || self.searches.computer_move.is_some() {
            return;
        }
        if self.puzzle.is_some() {
            let defence = self.puzzle_move();
            self.searches.computer_move = Some(Task::new(move |_| defence));
        } else {
            // A forced move needs no real search.
            let limits = match self.game().routes().len() {
                1 => Limits { uses_tablebase: false, ..Limits::nodes(1) },
                _ => Limits::level(self.settings.level, self.game()),
            };
            self.searches.computer_move = Some(self.search(limits, |analysis| analysis.best()));
        }
    }

    /// Runs the analysis if it is needed. Returns the best move only if the hint must be played.
    pub(super) fn poll_hint(&mut self, runner: &TaskRunner) -> Option<Route> {
        if self.puzzle.is_some() && self.searches.plays_hint {
            return self.puzzle_move();
        }
        let wants_hint = self.searches.shows_hint && self.puzzle.is_none();
        let is_shown = runner.is_displayed() && (wants_hint || self.shows_assessment);
        if !(is_shown || self.searches.plays_hint) || !self.is_in_play() {
            return None;
        }
        let task = self
            .searches
            .analysis
            .take()
            .unwrap_or_else(|| self.search(Limits::nodes(ANALYSIS_NODES), |analysis| analysis));
        let best = self.searches.analysis.insert(task).poll(runner)?.best();
        if self.searches.plays_hint { best } else { None }
    }

    /// Starts the computer's search on its turn. Returns the move once any animation and delay have ended.
    pub(super) fn poll_computer_move(&mut self, runner: &TaskRunner) -> Option<Route> {
        // While the player browses the history, the computer moves only on request.
        if runner.is_live() && self.is_computers_turn(self.game()) && self.history.is_at_end() {
            self.start_computer();
        }
        let best = *self.searches.computer_move.as_mut()?.poll(runner)?;
        let must_wait = runner.is_live() && self.motion() != Motion::Resting;
        if must_wait { None } else { best }
    }
}
