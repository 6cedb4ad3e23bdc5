//! Bumper Golf: a ball bounces on an open table, is slowed by friction, and sinks only at low speed.

use std::sync::atomic::AtomicBool;

use glam::{DVec2, dvec2};

use crate::framework::geometry::{Disc, Rect, WORLD, WORLD_SIDE, nearest_on_segment};
use crate::framework::random::Random;
use crate::games::golf::rules::{Golf, Lie};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BumperRules {
    pub ball_radius: f64,
    pub hole_scale: f64,
    pub shot_scale: f64,
    pub friction: f64,
    pub sink_speed: f64,
    pub min_speed: f64,
}

impl Default for BumperRules {
    fn default() -> Self {
        Self {
            ball_radius: 10.0,
            hole_scale: 1.5,
            shot_scale: 0.04,
            friction: 0.98,
            sink_speed: 2.0,
            min_speed: 0.5,
        }
    }
}

impl BumperRules {
    /// The largest `hole_scale` at which the hole fits between the starting ball and a side.
    pub fn hole_scale_limit(&self) -> f64 {
        (WORLD_SIDE / 2.0 / self.ball_radius - 1.0) / 2.0
    }
}

/// Why a shot that reached the hole did not sink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Miss {
    OnTheLip,
    TooFast,
}

#[derive(Clone, Debug)]
pub struct BumperGolf {
    settings: BumperRules,
    random: Random,
    pub(super) lie: Lie,
    velocity: DVec2,
    /// Why the latest shot missed, if it reached the hole.
    pub miss: Option<Miss>,
}

impl BumperGolf {
    pub fn new(settings: BumperRules, seed: u32) -> Self {
        Self::with_hole_from(settings, Random::new(seed))
    }

    /// The game that follows this one: a new hole, and the ball back in the centre.
    pub fn next_hole(&self) -> Self {
        Self::with_hole_from(self.settings, self.random.clone())
    }

    fn with_hole_from(settings: BumperRules, mut random: Random) -> Self {
        let ball = Disc { center: WORLD.center(), radius: settings.ball_radius };
        let radius = ball.radius * settings.hole_scale;
        // Rejection sampling. If the hole fits at all, at least a fifth of the samples are accepted.
        let hole = loop {
            let center = random.point_in(WORLD.shrunk(radius));
            if center.distance(ball.center) > radius + ball.radius {
                break Disc { center, radius };
            }
        };
        Self { settings, random, lie: Lie::new(ball, hole), velocity: DVec2::ZERO, miss: None }
    }

    /// Where the ball's centre can be.
    fn bounds(&self) -> Rect {
        WORLD.shrunk(self.lie.ball.radius)
    }

    fn is_over_hole(&self) -> bool {
        let Lie { ball, hole, .. } = self.lie;
        ball.center.distance(hole.center) < hole.radius - ball.radius
    }

    /// Classifies this tick's motion from `start` as a miss. A ball moving away from the hole gives `None`.
    fn miss_since(&self, start: DVec2, speed: f64) -> Option<Miss> {
        let Lie { ball, hole, .. } = self.lie;
        let nearest = nearest_on_segment(start, ball.center, hole.center);
        let distance = nearest.distance(hole.center);
        if nearest == start || distance >= hole.radius + ball.radius / 2.0 {
            None
        } else if distance < hole.radius - ball.radius && speed > self.settings.sink_speed {
            Some(Miss::TooFast)
        } else {
            Some(Miss::OnTheLip)
        }
    }

    /// Clicks that aim at the hole, directly or by bouncing off the sides, so that the ball arrives slowly.
    fn candidate_targets(&self) -> Vec<DVec2> {
        let BumperRules { friction, shot_scale, sink_speed, min_speed, .. } = self.settings;
        let (ball, hole, Rect { min, max }) = (self.lie.ball.center, self.lie.hole.center, self.bounds());
        let images = [hole, 2.0 * min - hole, 2.0 * max - hole];
        let mut targets = Vec::new();
        for image in images.iter().flat_map(|across| images.map(|along| dvec2(along.x, across.y))) {
            let direction = (image - ball).normalize_or(DVec2::X);
            for fraction in [0.5, 0.25, 0.75, 0.0, 1.0] {
                // The ball loses exactly `1 - friction` of speed for each unit that it rolls.
                let speed =
                    ball.distance(image) * (1.0 - friction) + min_speed + fraction * (sink_speed - min_speed);
                targets.push(WORLD.nearest(
                    ball + direction * (speed / shot_scale).min(WORLD.distance_to_edge(ball, direction)),
                ));
            }
            // Some settings stop the ball at once, so this click reaches the target in a single tick.
            targets.push(WORLD.nearest(ball + (image - ball) / shot_scale));
        }
        targets
    }

    /// How many clicks near this one sink the ball too.
    fn error_tolerance(&self, target: DVec2) -> usize {
        let offsets = [1.0, 2.0, 4.0, 8.0].into_iter().flat_map(|size| DVec2::AXES.map(|axis| axis * size));
        let clicks = offsets.flat_map(|offset| [target + offset, target - offset]);
        clicks.filter(|&click| WORLD.contains(click) && self.after(click).lie.sunk).count()
    }
}

impl Golf for BumperGolf {
    fn lie(&self) -> Lie {
        self.lie
    }

    fn velocity(&self) -> DVec2 {
        self.velocity
    }

    fn is_rolling(&self) -> bool {
        // A ball that stopped over the hole, too fast to sink, drops in the next tick.
        !self.lie.sunk && (self.velocity != DVec2::ZERO || self.is_over_hole())
    }

    fn can_shoot(&self) -> bool {
        !self.lie.sunk && !self.is_rolling()
    }

    fn shoot(&mut self, target: DVec2) {
        self.strike(self.settings.shot_scale * (target - self.lie.ball.center));
    }

    fn strike(&mut self, velocity: DVec2) {
        if self.can_shoot() {
            self.velocity = velocity;
            self.lie.strokes += 1;
            self.miss = None;
        }
    }

    fn tick(&mut self) {
        let (Rect { min, max }, start) = (self.bounds(), self.lie.ball.center);
        let center = &mut self.lie.ball.center;
        *center += self.velocity;
        for axis in 0..2 {
            // Bounce off the side. The overshoot is reflected too, or the ball could jitter in the wall.
            while center[axis] < min[axis] || center[axis] > max[axis] {
                center[axis] = 2.0 * center[axis].clamp(min[axis], max[axis]) - center[axis];
                self.velocity[axis] = -self.velocity[axis];
            }
        }
        self.velocity *= self.settings.friction;
        let speed = self.velocity.length();
        self.lie.sunk |= self.is_over_hole() && speed <= self.settings.sink_speed;
        self.miss = self.miss.max(self.miss_since(start, speed));
        if self.lie.sunk || speed < self.settings.min_speed {
            self.velocity = DVec2::ZERO;
        }
    }

    fn cancellable_hint(&self, _: &AtomicBool) -> DVec2 {
        let cost = |target: DVec2| match self.after(target).lie {
            Lie { sunk: true, .. } => -1.0 - self.error_tolerance(target) as f64,
            Lie { ball, hole, .. } => ball.center.distance(hole.center),
        };
        let costs = self.candidate_targets().into_iter().map(|target| (target, cost(target)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.lie.hole.center, |(target, _)| target)
    }
}
