//! The rules that the golf games share. Mini Golf and the random course use [`Putting`]. Bumper Golf and
//! the designed courses have physics of their own.

pub mod distances;
mod hints;
mod putting;
pub mod terrain;

use std::sync::atomic::AtomicBool;

use glam::DVec2;

pub use putting::{Physics, Putting};

use crate::framework::geometry::{Disc, Rect, WORLD};

/// The state of play on one hole. In golf, the "lie" is where the ball rests.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Lie {
    pub ball: Disc,
    pub hole: Disc,
    pub strokes: u32,
    pub sunk: bool,
}

impl Lie {
    pub fn new(ball: Disc, hole: Disc) -> Self {
        Self { ball, hole, strokes: 0, sunk: false }
    }
}

/// An area of the green that accelerates the ball in the direction `down`.
#[derive(Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slope {
    pub area: Vec<DVec2>,
    pub down: DVec2,
    /// A ball can rest on a gentle slope, and not on a steep one.
    #[serde(default)]
    pub steep: bool,
}

/// What a rolling ball has collided with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Wall,
    Bumper,
    Tunnel,
    /// The ball reached the cup, but was too fast to sink.
    Rim,
    /// The ball entered the water at this point.
    Water(DVec2),
}

/// What the golf games have in common.
pub trait Golf: Send + 'static {
    fn lie(&self) -> Lie;

    /// The ball's velocity, in world units per tick.
    fn velocity(&self) -> DVec2;

    /// Whether the next tick changes anything.
    fn is_rolling(&self) -> bool;

    /// Whether a click would be a shot.
    fn can_shoot(&self) -> bool;

    /// Shoots towards a point of the world, if the rules allow a shot now.
    fn shoot(&mut self, target: DVec2);

    /// Like [`shoot`](Self::shoot), but takes the ball's initial velocity.
    fn strike(&mut self, velocity: DVec2);

    fn tick(&mut self);

    /// The collision in the last tick, given the velocity before it. On a level green, friction never changes
    /// the ball's direction, so a change of direction means a bounce.
    fn contact(&self, before: DVec2) -> Option<Contact> {
        let (before, after) = (before.normalize_or_zero(), self.velocity().normalize_or_zero());
        (after != DVec2::ZERO && !before.abs_diff_eq(after, 1e-6)).then_some(Contact::Wall)
    }

    fn world(&self) -> Rect {
        WORLD
    }

    /// A good point to click, for a ball at rest. The same lie always gives the same point. A slow search stops
    /// early once the flag is set, and then returns an arbitrary point.
    fn cancellable_hint(&self, is_cancelled: &AtomicBool) -> DVec2;

    fn hint(&self) -> DVec2 {
        self.cancellable_hint(&AtomicBool::new(false))
    }

    /// A copy of the game after this shot, once the ball has stopped.
    fn after(&self, target: DVec2) -> Self
    where
        Self: Clone,
    {
        let mut game = self.clone();
        game.shoot(target);
        while game.is_rolling() {
            game.tick();
        }
        game
    }
}
