//! The camera moves the clipping window over a hole that is larger than the view.

use glam::DVec2;

use crate::framework::geometry::{Rect, WORLD};

/// The fraction of the remaining distance that the camera moves in each tick.
const SMOOTHING: f64 = 0.075;

pub struct Camera {
    pub clipping_window: Rect,
    pub world: Rect,
    is_following: bool,
}

impl Camera {
    /// The camera shows the whole hole until `follow` is called.
    pub fn new(world: Rect) -> Self {
        Self { clipping_window: world, world, is_following: false }
    }

    pub fn follow(&mut self) {
        self.is_following = true;
    }

    pub fn stop_following(&mut self) {
        self.is_following = false;
    }

    pub fn shows_overview(&self) -> bool {
        !self.is_following && self.clipping_window == self.world && self.world != WORLD
    }

    /// The scale factor that keeps a length the same size on the screen at the current zoom.
    pub fn unit(&self) -> f64 {
        self.clipping_window.width() / WORLD.width()
    }

    /// A clipping window of the normal size, centred on the ball as far as the hole's bounds allow.
    fn target(&self, ball: DVec2) -> Rect {
        Rect::around(self.world.shrunk(WORLD.width() / 2.0).nearest(ball), WORLD.size())
    }

    pub fn is_gliding(&self, ball: DVec2) -> bool {
        self.is_following && self.clipping_window != self.target(ball)
    }

    pub fn tick(&mut self, ball: DVec2) {
        if !self.is_following {
            return;
        }
        let (Rect { min, max }, target) = (self.clipping_window, self.target(ball));
        let has_arrived = min.distance(target.min) + max.distance(target.max) < 0.5;
        self.clipping_window = if has_arrived {
            target
        } else {
            Rect { min: min.lerp(target.min, SMOOTHING), max: max.lerp(target.max, SMOOTHING) }
        };
    }
}
