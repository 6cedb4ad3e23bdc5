//! The three golf games. Bumper Golf has physics of its own; Mini Golf and the course share
//! [`Putting`].

pub mod bumper;
pub mod course;
mod designs;
mod distances;
mod fairway;
pub mod mini;
mod planner;
mod putting;
mod terrain;
#[cfg(test)]
mod tests;

use glam::DVec2;

pub use fairway::Fairway;
pub use putting::{Physics, Putting};

use super::WORLD;
use crate::geometry::Disc;

/// Where things stand on one hole.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Lie {
    pub ball: Disc,
    pub hole: Disc,
    pub strokes: u32,
    pub sunk: bool,
}

impl Lie {
    fn new(ball: Disc, hole: Disc) -> Self {
        Self { ball, hole, strokes: 0, sunk: false }
    }
}

/// What the golf games have in common.
pub trait Golf: Clone + Send + 'static {
    fn lie(&self) -> Lie;

    /// In world units for each tick.
    fn velocity(&self) -> DVec2;

    /// Whether the next tick changes anything.
    fn is_rolling(&self) -> bool;

    /// Whether a click would be a shot.
    fn can_shoot(&self) -> bool;

    /// Shoots towards a point of the world, if the rules allow a shot now.
    fn shoot(&mut self, target: DVec2);

    fn tick(&mut self);

    /// A good point to click, for a ball at rest. The same lie always gives the same point.
    fn hint(&self) -> DVec2;

    /// The game once a shot has run its course.
    fn after(&self, target: DVec2) -> Self {
        let mut game = self.clone();
        game.shoot(target);
        while game.is_rolling() {
            game.tick();
        }
        game
    }
}

/// How far from a point the pointer can go in a direction and still be in the world.
fn room(from: DVec2, direction: DVec2) -> f64 {
    let to_edge = DVec2::select(direction.cmpgt(DVec2::ZERO), WORLD.max - from, from - WORLD.min);
    (to_edge / direction.abs()).min_element()
}
