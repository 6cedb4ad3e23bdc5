//! Hints: the request, the search for a shot, and the ball's predicted path.

use std::cell::OnceCell;
use std::sync::atomic::AtomicBool;

use glam::DVec2;

use crate::framework::TaskRunner;
use crate::framework::tasks::Task;
use crate::games::golf::rules::Golf;

/// Finds and caches the hint for the current ball position. The scene resets it after each shot.
#[derive(Default)]
pub struct HintSearch {
    pub request: Option<Request>,
    /// The search starts only when the hint is needed, so replaying a save runs no search.
    search: Option<Task<Hint>>,
    /// The hint for the printed JSON state, which cannot wait for a background task.
    blocking_hint: OnceCell<Hint>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Show,
    /// Plays the hint as soon as it is found.
    Play,
}

impl HintSearch {
    pub fn hint(&self) -> Option<&Hint> {
        self.search.as_ref()?.result()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some() && self.hint().is_none()
    }

    /// Runs the search if the hint is needed. Returns the hint only if it must be played.
    pub fn poll_tasks(&mut self, game: &(impl Golf + Clone), runner: &TaskRunner) -> Option<&Hint> {
        if self.request? == Request::Show && !runner.is_displayed() {
            return None;
        }
        let search = self.search.get_or_insert_with(|| {
            let game = game.clone();
            Task::new(move |is_cancelled| Hint::new(game, &is_cancelled))
        });
        search.poll(runner).filter(|_| self.request == Some(Request::Play))
    }

    /// Also changes `Play` to `Show`, so that no shot is played when the player returns to the game.
    pub fn cancel_tasks(&mut self) {
        self.search = None;
        self.request = self.request.and(Some(Request::Show));
    }

    /// Computes the hint on this thread. Returns `None` if no hint was requested.
    pub fn hint_blocking(&self, game: &(impl Golf + Clone)) -> Option<&Hint> {
        self.request?;
        Some(self.blocking_hint.get_or_init(|| Hint::new(game.clone(), &AtomicBool::new(false))))
    }
}

pub struct Hint {
    pub target: DVec2,
    pub velocity: DVec2,
    /// Where the ball will be after each tick.
    pub path: Vec<DVec2>,
}

impl Hint {
    fn new(mut game: impl Golf, is_cancelled: &AtomicBool) -> Self {
        const MAX_PATH_POINTS: usize = 2000;
        let (target, mut path) = (game.cancellable_hint(is_cancelled), vec![game.lie().ball.center]);
        game.shoot(target);
        let velocity = game.velocity();
        while game.is_rolling() && path.len() < MAX_PATH_POINTS {
            game.tick();
            path.push(game.lie().ball.center);
        }
        Self { target, velocity, path }
    }
}
