//! A hint, from the asking to the path that it shows.

use std::cell::OnceCell;
use std::sync::atomic::AtomicBool;

use glam::DVec2;

use crate::framework::TaskRunner;
use crate::framework::tasks::Task;
use crate::games::golf::rules::Golf;

/// Finds and keeps the hint for the ball as it lies. After each shot the scene takes a fresh caddie.
#[derive(Default)]
pub struct HintSearch {
    pub request: Option<Request>,
    /// Begun only when the hint is needed, so replaying a save looks for none.
    search: Option<Task<Hint>>,
    /// The same for the printed state, which cannot wait for a task.
    printed: OnceCell<Hint>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Show,
    /// As soon as it is found.
    Play,
}

impl HintSearch {
    pub fn hint(&self) -> Option<&Hint> {
        self.search.as_ref()?.result()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some() && self.hint().is_none()
    }

    /// Looks for the hint if anyone needs it, and returns it if it is to be played.
    pub fn poll_tasks(&mut self, game: &(impl Golf + Clone), runner: &TaskRunner) -> Option<&Hint> {
        if self.request? == Request::Show && !runner.is_watched() {
            return None;
        }
        let search = self.search.get_or_insert_with(|| {
            let game = game.clone();
            Task::new(move |is_cancelled| Hint::new(game, &is_cancelled))
        });
        search.poll(runner).filter(|_| self.request == Some(Request::Play))
    }

    /// A player who comes back should not find a shot played.
    pub fn cancel_tasks(&mut self) {
        self.search = None;
        self.request = self.request.and(Some(Request::Show));
    }

    /// If one has been asked for.
    pub fn hint_at_once(&self, game: &(impl Golf + Clone)) -> Option<&Hint> {
        self.request?;
        Some(self.printed.get_or_init(|| Hint::new(game.clone(), &AtomicBool::new(false))))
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
        const MAX_LENGTH: usize = 2000;
        let (target, mut path) = (game.cancellable_hint(is_cancelled), vec![game.lie().ball.center]);
        game.shoot(target);
        let velocity = game.velocity();
        while game.is_rolling() && path.len() < MAX_LENGTH {
            game.tick();
            path.push(game.lie().ball.center);
        }
        Self { target, velocity, path }
    }
}
