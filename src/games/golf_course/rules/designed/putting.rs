//! Ball physics on a designed hole: bounces, friction, slopes, tunnels and water. Speeds are in units per tick.

use std::sync::atomic::AtomicBool;

use glam::DVec2;

use super::{GENTLE_ACCELERATION, Hole, PHYSICS, SAND_FRICTION, STEEP_ACCELERATION, hints};
use crate::framework::geometry::Rect;
use crate::games::golf::rules::terrain::ray_disc_distance;
use crate::games::golf::rules::{Contact, Golf, Lie};

/// A faster ball rolls over the cup. At this speed a ball would roll about 100 units further.
const MAX_SINK_SPEED: f64 = 2.8;
/// The speed that a bumper adds.
const BUMPER_BOOST: f64 = 2.0;
/// A ball leaves a tunnel at this speed or more, so that it rolls clear.
const MIN_EXIT_SPEED: f64 = 1.4;
/// Bumpers and tunnels add speed, and could keep a ball moving for ever. After this many ticks they add none,
/// and friction grows with each tick until it is stronger than any slope.
const DAMPING_START_TICK: u32 = 720;
const DAMPING_PER_TICK: f64 = 0.0005;
/// A ball that stays this slow for this many ticks is stopped: it is resting against a wall on a steep slope.
const CREEP_SPEED: f64 = 0.2;
const MAX_CREEPING_TICKS: u32 = 30;
const MAX_SEGMENTS_PER_TICK: usize = 100;

enum Collision {
    Wall { next_direction: DVec2 },
    Cup,
    Tunnel { exit: DVec2, exit_direction: DVec2 },
}

#[derive(Clone, Debug)]
pub struct DesignedPutting {
    pub hole: &'static Hole,
    pub lie: Lie,
    shot_from: DVec2,
    /// A unit vector.
    direction: DVec2,
    speed: f64,
    /// This is not `speed > 0`: on a steep slope the ball can stop for a tick and then roll back.
    is_rolling: bool,
    /// The distance ahead that is known to be free of collisions.
    clear_ahead: f64,
    is_over_cup: bool,
    ticks: u32,
    creeping_ticks: u32,
    contact: Option<Contact>,
}

impl DesignedPutting {
    pub fn tee_off(hole: &'static Hole) -> Self {
        Self::at_rest(hole, Lie::new(hole.tee, hole.cup))
    }

    fn at_rest(hole: &'static Hole, lie: Lie) -> Self {
        Self {
            hole,
            lie,
            shot_from: lie.ball.center,
            direction: DVec2::X,
            speed: 0.0,
            is_rolling: false,
            clear_ahead: 0.0,
            is_over_cup: false,
            ticks: 0,
            creeping_ticks: 0,
            contact: None,
        }
    }

    fn is_damped(&self) -> bool {
        self.ticks > DAMPING_START_TICK
    }

    pub fn has_just_splashed(&self) -> bool {
        matches!(self.contact, Some(Contact::Water(_)))
    }

    /// The distance to the first collision straight ahead, and its kind.
    fn next_collision(&self) -> (f64, Collision) {
        let (start, direction) = (self.lie.ball.center, self.direction);
        let segment = self.hole.terrain.sweep(start, direction, 2.0 * self.hole.world.width());
        let mut first = (segment.length, Collision::Wall { next_direction: segment.next_direction });
        let cup = (!self.is_over_cup).then_some((self.lie.hole, Collision::Cup));
        let tunnels = self
            .hole
            .tunnel_routes()
            .map(|(mouth, exit, exit_direction)| (mouth, Collision::Tunnel { exit, exit_direction }));
        for (disc, collision) in tunnels.chain(cup) {
            if let Some(distance) = ray_disc_distance(start, direction, disc)
                && distance < first.0
            {
                first = (distance, collision);
            }
        }
        first
    }

    /// Moves the ball by one tick's distance, bouncing on the way.
    fn roll(&mut self) {
        let mut remaining = self.speed;
        for _ in 0..MAX_SEGMENTS_PER_TICK {
            if remaining < self.clear_ahead {
                self.lie.ball.center += self.direction * remaining;
                self.clear_ahead -= remaining;
                return;
            }
            let (distance, collision) = self.next_collision();
            if remaining < distance {
                self.clear_ahead = distance;
                continue;
            }
            self.lie.ball.center += self.direction * distance;
            self.clear_ahead = 0.0;
            remaining -= distance;
            match collision {
                Collision::Wall { next_direction } => self.bounce(next_direction),
                Collision::Cup if self.speed <= MAX_SINK_SPEED => {
                    self.lie.sunk = true;
                    return;
                }
                Collision::Cup => (self.is_over_cup, self.contact) = (true, Some(Contact::Rim)),
                Collision::Tunnel { exit, exit_direction } => {
                    (self.lie.ball.center, self.direction, self.contact) =
                        (exit, exit_direction, Some(Contact::Tunnel));
                    if !self.is_damped() {
                        self.speed = self.speed.max(MIN_EXIT_SPEED);
                    }
                }
            }
        }
    }

    /// Bounces off a wall or a bumper. The reflected direction comes from `bounce` in `golf/rules/terrain.rs`.
    fn bounce(&mut self, next_direction: DVec2) {
        let ball = self.lie.ball;
        let is_bumper = self
            .hole
            .bumpers
            .iter()
            .any(|bumper| bumper.center.distance(ball.center) < bumper.radius + ball.radius + 1e-6);
        if is_bumper && !self.is_damped() {
            self.speed = (self.speed + BUMPER_BOOST).min(PHYSICS.max_speed);
        }
        self.direction = next_direction;
        self.contact = Some(if is_bumper { Contact::Bumper } else { Contact::Wall });
    }

    /// Applies the slope's acceleration, and then friction.
    fn apply_slope_and_friction(&mut self) {
        let position = self.lie.ball.center;
        let mut acceleration = 0.0;
        if let Some(slope) = self.hole.slope_at(position) {
            acceleration = if slope.steep { STEEP_ACCELERATION } else { GENTLE_ACCELERATION };
            let velocity = self.velocity() + slope.down * acceleration;
            (self.direction, self.clear_ahead) = (velocity.normalize_or(slope.down), 0.0);
            self.speed = velocity.length().min(PHYSICS.max_speed);
        }
        let ground_friction = if self.hole.is_sand(position) { SAND_FRICTION } else { PHYSICS.speed_step };
        let friction =
            ground_friction + DAMPING_PER_TICK * f64::from(self.ticks.saturating_sub(DAMPING_START_TICK));
        self.speed = (self.speed - friction).max(0.0);
        self.creeping_ticks = if self.speed < CREEP_SPEED { self.creeping_ticks + 1 } else { 0 };
        self.is_rolling =
            (self.speed > 0.0 || acceleration > friction) && self.creeping_ticks < MAX_CREEPING_TICKS;
    }
}

impl Golf for DesignedPutting {
    fn lie(&self) -> Lie {
        self.lie
    }

    fn velocity(&self) -> DVec2 {
        // Adding 0 turns -0 into 0.
        if self.is_rolling { self.direction * self.speed + 0.0 } else { DVec2::ZERO }
    }

    fn is_rolling(&self) -> bool {
        self.is_rolling
    }

    fn can_shoot(&self) -> bool {
        !self.lie.sunk && !self.is_rolling
    }

    fn shoot(&mut self, target: DVec2) {
        self.strike(PHYSICS.velocity_of_click(target - self.lie.ball.center));
    }

    fn strike(&mut self, velocity: DVec2) {
        if self.can_shoot() {
            let lie = Lie { strokes: self.lie.strokes + 1, ..self.lie };
            let (direction, speed) = (velocity.normalize_or(DVec2::X), velocity.length());
            *self = Self { direction, speed, is_rolling: true, ..Self::at_rest(self.hole, lie) };
        }
    }

    fn tick(&mut self) {
        self.contact = None;
        if !self.is_rolling {
            return;
        }
        self.ticks += 1;
        self.roll();
        if self.is_over_cup
            && !self.lie.hole.contains(self.lie.ball.center)
            && self.contact != Some(Contact::Rim)
        {
            (self.is_over_cup, self.clear_ahead) = (false, 0.0);
        }
        self.lie.sunk |= self.is_over_cup && self.speed <= MAX_SINK_SPEED;
        if self.lie.sunk {
            self.is_rolling = false;
        } else if self.hole.is_water(self.lie.ball.center) {
            (self.contact, self.is_rolling) = (Some(Contact::Water(self.lie.ball.center)), false);
            (self.lie.ball.center, self.lie.strokes) = (self.shot_from, self.lie.strokes + 1);
        } else {
            self.apply_slope_and_friction();
        }
    }

    fn contact(&self, _: DVec2) -> Option<Contact> {
        self.contact
    }

    fn world(&self) -> Rect {
        self.hole.world
    }

    /// The point may be outside the world. The shot can then be played only as a velocity, not as a click.
    fn cancellable_hint(&self, is_cancelled: &AtomicBool) -> DVec2 {
        self.lie.ball.center + PHYSICS.click_for(hints::best_shot(self, self.hole, is_cancelled))
    }
}
