//! The searches behind the computer's moves, the hint and the assessment.

use super::Board;
use crate::games::alquerque::{Analysis, Limits, Route, analyze};
use crate::scenes::thinking::Task;
use crate::scenes::{Motion, Scene, Thinker};

/// What a hint and the assessment may look at: a fraction of a second.
const ADVICE_NODES: u64 = 1_000_000;

impl Board {
    pub(super) fn advice(&self) -> Option<&Analysis> {
        self.advice.as_ref()?.result()
    }

    pub(super) fn hint(&self) -> Option<Route> {
        self.advice().filter(|_| self.shows_hint)?.best()
    }

    fn search(&self, limits: Limits) -> Task<Analysis> {
        let (game, seed) = (self.game().clone(), self.seed);
        Task::new(move |cancelled| analyze(&game, &Limits { cancelled, ..limits }, seed))
    }

    pub(super) fn start_computer(&mut self) {
        if self.is_contested() && self.computer_move.is_none() {
            // A forced move needs no thought.
            let limits = match self.game().routes().len() {
                1 => Limits { knows_endings: false, ..Limits::nodes(1) },
                _ => Limits::level(self.settings.level, self.game()),
            };
            self.computer_move = Some(self.search(limits));
        }
    }

    /// Starts the searches that are wanted, and returns the computer's move once it is time for it.
    pub(super) fn ponder(&mut self, thinker: &Thinker) -> Option<Route> {
        if thinker.is_watched() && self.is_contested() && (self.shows_hint || self.shows_assessment) {
            let task = self.advice.take().unwrap_or_else(|| self.search(Limits::nodes(ADVICE_NODES)));
            self.advice.insert(task).poll(thinker);
        }
        // While the player looks back through the moves, the computer waits to be told.
        if thinker.is_live() && self.is_computers(self.game()) && self.history.is_at_end() {
            self.start_computer();
        }
        let best = self.computer_move.as_mut()?.poll(thinker)?.best();
        best.filter(|_| self.motion() == Motion::Resting || !thinker.is_live())
    }
}
