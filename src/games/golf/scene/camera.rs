//! The clipping rectangle of a hole that is larger than the view.

use glam::DVec2;

use crate::framework::geometry::{Rect, WORLD};

/// The share of the way that is left which it covers in each tick.
const GLIDE: f64 = 0.075;

pub struct Camera {
    pub sight: Rect,
    pub world: Rect,
    is_following: bool,
}

impl Camera {
    /// It shows the whole hole, until it is told to follow the ball.
    pub fn new(world: Rect) -> Self {
        Self { sight: world, world, is_following: false }
    }

    pub fn follow(&mut self) {
        self.is_following = true;
    }

    pub fn stand_still(&mut self) {
        self.is_following = false;
    }

    pub fn shows_overview(&self) -> bool {
        !self.is_following && self.sight == self.world && self.world != WORLD
    }

    /// What to multiply a length by, for it to look as long as usual.
    pub fn unit(&self) -> f64 {
        self.sight.width() / WORLD.width()
    }

    /// The usual size, with the ball as near its middle as the hole's edges allow.
    fn target(&self, ball: DVec2) -> Rect {
        Rect::around(self.world.shrunk(WORLD.width() / 2.0).nearest(ball), WORLD.size())
    }

    pub fn is_gliding(&self, ball: DVec2) -> bool {
        self.is_following && self.sight != self.target(ball)
    }

    pub fn tick(&mut self, ball: DVec2) {
        if !self.is_following {
            return;
        }
        let (Rect { min, max }, target) = (self.sight, self.target(ball));
        let is_there = min.distance(target.min) + max.distance(target.max) < 0.5;
        self.sight = if is_there {
            target
        } else {
            Rect { min: min.lerp(target.min, GLIDE), max: max.lerp(target.max, GLIDE) }
        };
    }
}
