//! The searches behind the computer's moves, the hint and the assessment.

use super::Board;
use crate::games::alquerque::{Analysis, Limits, Route, analyze};
use crate::scenes::thinking::Task;
use crate::scenes::{Motion, Scene, Thinker};

/// What a hint and the assessment may look at: a fraction of a second.
const ADVICE_NODES: u64 = 1_000_000;

/// What is being thought about the present position.
#[derive(Default)]
pub struct Thoughts {
    pub computer_move: Option<Task<Analysis>>,
    /// One search serves both the hint and the assessment.
    pub advice: Option<Task<Analysis>>,
    pub shows_hint: bool,
    /// The hint is to be played as soon as it is found.
    pub plays_hint: bool,
}

impl Thoughts {
    pub fn call_off_moves(&mut self) {
        (self.computer_move, self.plays_hint) = (None, false);
    }
}

impl Board {
    pub(super) fn advice(&self) -> Option<&Analysis> {
        self.thoughts.advice.as_ref()?.result()
    }

    pub(super) fn hint(&self) -> Option<Route> {
        if self.thoughts.shows_hint && !self.is_mid_chain() { self.advice()?.best() } else { None }
    }

    /// The computer is to move, but holds back since the player has gone back through the moves.
    pub(super) fn is_computer_waiting(&self) -> bool {
        self.is_contested()
            && self.is_computers(self.game())
            && !self.history.is_at_end()
            && self.thoughts.computer_move.is_none()
    }

    fn search(&self, limits: Limits) -> Task<Analysis> {
        let (game, seed) = (self.game().clone(), self.seed);
        Task::new(move |cancelled| analyze(&game, &Limits { cancelled, ..limits }, seed))
    }

    pub(super) fn start_computer(&mut self) {
        if self.is_contested() && self.thoughts.computer_move.is_none() {
            // A forced move needs no thought.
            let limits = match self.game().routes().len() {
                1 => Limits { knows_endings: false, ..Limits::nodes(1) },
                _ => Limits::level(self.settings.level, self.game()),
            };
            self.thoughts.computer_move = Some(self.search(limits));
        }
    }

    /// Looks for advice if any is wanted, and returns it if it is to be played.
    pub(super) fn hint_to_play(&mut self, thinker: &Thinker) -> Option<Route> {
        let is_shown = thinker.is_watched() && (self.thoughts.shows_hint || self.shows_assessment);
        if !(is_shown || self.thoughts.plays_hint) || !self.is_contested() {
            return None;
        }
        let task = self.thoughts.advice.take().unwrap_or_else(|| self.search(Limits::nodes(ADVICE_NODES)));
        let best = self.thoughts.advice.insert(task).poll(thinker)?.best();
        if self.thoughts.plays_hint { best } else { None }
    }

    /// Starts the computer on its turn, and returns its move once it is time for it.
    pub(super) fn computers_move(&mut self, thinker: &Thinker) -> Option<Route> {
        // While the player looks back through the moves, the computer waits to be told.
        if thinker.is_live() && self.is_computers(self.game()) && self.history.is_at_end() {
            self.start_computer();
        }
        let best = self.thoughts.computer_move.as_mut()?.poll(thinker)?.best();
        let must_wait = thinker.is_live() && self.motion() != Motion::Resting;
        if must_wait { None } else { best }
    }
}
