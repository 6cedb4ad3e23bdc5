//! A hint, from the asking to the path that it shows.

use std::sync::atomic::AtomicBool;

use glam::DVec2;

use crate::games::golf::Golf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hinting {
    Off,
    Show,
    /// As soon as it is found.
    Play,
}

pub struct Hint {
    pub target: DVec2,
    pub velocity: DVec2,
    /// Where the ball will be after each tick.
    pub path: Vec<DVec2>,
}

impl Hint {
    pub fn new(mut game: impl Golf, is_cancelled: &AtomicBool) -> Self {
        const LONGEST: usize = 2000;
        let (target, mut path) = (game.hint_unless(is_cancelled), vec![game.lie().ball.center]);
        game.shoot(target);
        let velocity = game.velocity();
        while game.is_rolling() && path.len() < LONGEST {
            game.tick();
            path.push(game.lie().ball.center);
        }
        Self { target, velocity, path }
    }
}
