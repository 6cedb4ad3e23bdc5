//! Ball physics for Mini Golf and the random course: shots, friction and sinking.
//!
//! Collisions and bounces are in [`terrain`](super::terrain).

use std::f64::consts::SQRT_2;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use glam::DVec2;

use super::terrain::Terrain;
use super::{Golf, Lie, hints};
use crate::framework::geometry::{Disc, WORLD_SIDE, nearest_on_segment};

const DIAGONAL: f64 = WORLD_SIDE * SQRT_2;
const MIN_SPEED: f64 = 1e-9;
const MAX_SEGMENTS_PER_TICK: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    /// The speed of a shot across the world's whole diagonal.
    pub max_speed: f64,
    /// Friction: the speed lost in each tick.
    pub speed_step: f64,
}

impl Physics {
    /// The fraction of `max_speed` that a click at this distance from the ball gives.
    pub fn power(click_distance: f64) -> f64 {
        click_distance / DIAGONAL
    }

    /// How far the ball rolls after a click at this distance, to within an eighth of a speed step.
    pub fn roll(&self, click_distance: f64) -> f64 {
        self.roll_at(self.max_speed * Self::power(click_distance))
    }

    /// How far a ball with this initial speed rolls.
    pub fn roll_at(&self, speed: f64) -> f64 {
        speed.max(speed * (speed + self.speed_step) / (2.0 * self.speed_step))
    }

    /// The inverse of [`roll_at`](Self::roll_at).
    pub fn speed_for(&self, roll: f64) -> f64 {
        let step = self.speed_step;
        roll.min((step * step / 4.0 + 2.0 * step * roll).sqrt() - step / 2.0)
    }

    pub fn longest_roll(&self) -> f64 {
        self.roll_at(self.max_speed)
    }

    /// The initial velocity for a click at this offset from the ball.
    pub fn velocity_of_click(&self, offset: DVec2) -> DVec2 {
        (offset * self.max_speed / DIAGONAL).clamp_length_max(self.max_speed)
    }

    /// The inverse of [`velocity_of_click`](Self::velocity_of_click).
    pub fn click_for(&self, velocity: DVec2) -> DVec2 {
        velocity / self.max_speed * DIAGONAL
    }

    /// The inverse of [`roll`](Self::roll).
    pub fn click_distance(&self, roll: f64) -> f64 {
        self.speed_for(roll) / self.max_speed * DIAGONAL
    }
}

#[derive(Clone, Debug)]
pub struct Putting {
    pub physics: Physics,
    pub terrain: Arc<Terrain>,
    pub lie: Lie,
    /// The direction is a unit vector, because an angle would need sines, which differ between platforms.
    direction: DVec2,
    speed: f64,
}

impl Putting {
    pub fn new(physics: Physics, terrain: Terrain, ball: Disc, hole: Disc) -> Self {
        Self {
            physics,
            terrain: Arc::new(terrain),
            lie: Lie::new(ball, hole),
            direction: DVec2::X,
            speed: 0.0,
        }
    }

    /// Where a shot at this point would stop or first bounce.
    pub fn first_stop_or_bounce(&self, target: DVec2) -> DVec2 {
        let aim = target - self.lie.ball.center;
        self.terrain
            .sweep(self.lie.ball.center, aim.normalize_or(DVec2::X), self.physics.roll(aim.length()))
            .end()
    }
}

impl Golf for Putting {
    fn lie(&self) -> Lie {
        self.lie
    }

    fn velocity(&self) -> DVec2 {
        self.direction * self.speed + 0.0 // Adding 0 turns -0 into 0.
    }

    fn is_rolling(&self) -> bool {
        self.speed > 0.0
    }

    fn can_shoot(&self) -> bool {
        !self.lie.sunk
    }

    fn shoot(&mut self, target: DVec2) {
        if self.can_shoot() {
            let aim = target - self.lie.ball.center;
            self.direction = aim.normalize_or(DVec2::X);
            self.speed = self.physics.max_speed * Physics::power(aim.length());
            self.lie.strokes += 1;
        }
    }

    fn strike(&mut self, velocity: DVec2) {
        if self.can_shoot() {
            (self.direction, self.speed) = (velocity.normalize_or(DVec2::X), velocity.length());
            self.lie.strokes += 1;
        }
    }

    fn tick(&mut self) {
        let Lie { ball, hole, sunk, .. } = &mut self.lie;
        for segment in self.terrain.path(ball.center, self.direction, self.speed, MAX_SEGMENTS_PER_TICK) {
            let nearest = nearest_on_segment(segment.start, segment.end(), hole.center);
            if hole.contains(nearest) {
                (ball.center, *sunk) = (nearest, true);
                break;
            }
            (ball.center, self.direction) = (segment.end(), segment.next_direction);
        }
        self.speed -= self.physics.speed_step;
        if *sunk || self.speed < MIN_SPEED {
            self.speed = 0.0;
        }
    }

    fn cancellable_hint(&self, _: &AtomicBool) -> DVec2 {
        hints::next_shot(self)
    }
}
