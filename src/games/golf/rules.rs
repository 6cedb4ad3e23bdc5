//! The rules that the golf games share. Mini Golf and the random course use [`Putting`]. Bumper Golf and
//! the designed courses have physics of their own.

pub mod distances;
mod planner;
mod putting;
pub mod terrain;

use std::sync::atomic::AtomicBool;

use glam::DVec2;

pub use putting::{Physics, Putting};

use crate::framework::geometry::{Disc, Rect, WORLD};

/// Where things stand on one hole.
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

/// A part of a green that speeds the ball up in one direction.
#[derive(Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slope {
    pub area: Vec<DVec2>,
    pub down: DVec2,
    /// A ball can rest on a gentle slope, and not on a steep one.
    #[serde(default)]
    pub steep: bool,
}

/// What a rolling ball has met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Wall,
    Bumper,
    Tunnel,
    /// The cup, too fast to drop.
    Rim,
    /// Where it went in.
    Water(DVec2),
}

/// What the golf games have in common.
pub trait Golf: Send + 'static {
    fn lie(&self) -> Lie;

    /// In world units for each tick.
    fn velocity(&self) -> DVec2;

    /// Whether the next tick changes anything.
    fn is_rolling(&self) -> bool;

    /// Whether a click would be a shot.
    fn can_shoot(&self) -> bool;

    /// Shoots towards a point of the world, if the rules allow a shot now.
    fn shoot(&mut self, target: DVec2);

    /// The same, with a velocity.
    fn strike(&mut self, velocity: DVec2);

    fn tick(&mut self);

    /// What the ball met in the last tick, given its velocity before that. On a level green friction
    /// only slows it, so one that has turned has bounced.
    fn contact(&self, before: DVec2) -> Option<Contact> {
        let (before, after) = (before.normalize_or_zero(), self.velocity().normalize_or_zero());
        (after != DVec2::ZERO && !before.abs_diff_eq(after, 1e-6)).then_some(Contact::Wall)
    }

    fn world(&self) -> Rect {
        WORLD
    }

    /// A good point to click, for a ball at rest. The same lie always gives the same point. A search
    /// that takes a while gives up, with any point, once the flag is set.
    fn hint_unless(&self, is_cancelled: &AtomicBool) -> DVec2;

    fn hint(&self) -> DVec2 {
        self.hint_unless(&AtomicBool::new(false))
    }

    /// The game once a shot has run its course.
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
