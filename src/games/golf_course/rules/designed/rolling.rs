//! A ball on a designed hole. Speeds are in units a tick.

use std::sync::atomic::AtomicBool;

use glam::DVec2;

use super::{GENTLE, Hole, PHYSICS, SAND, STEEP, hints};
use crate::framework::geometry::Rect;
use crate::games::golf::rules::terrain::entry;
use crate::games::golf::rules::{Contact, Golf, Lie};

/// A faster ball runs over the cup. This one would roll about 100 units further.
const SINKING_SPEED: f64 = 2.8;
/// The speed that a bumper adds.
const KICK: f64 = 2.0;
/// Enough to roll clear of a tunnel.
const MIN_EXIT_SPEED: f64 = 1.4;
/// Bumpers and tunnels add speed, and could keep a ball going for ever. After so many ticks they add
/// none, and friction grows with each tick until no slope can match it.
const TIRES_AFTER: u32 = 720;
const TIRING: f64 = 0.0005;
/// A ball that stays this slow for so many ticks is held by a wall on a steep slope.
const CREEPING: f64 = 0.2;
const MAX_CREEPING_TICKS: u32 = 30;
const MAX_LEGS_IN_A_TICK: usize = 100;

enum Prefetch {
    Wall { onward: DVec2 },
    Cup,
    Tunnel { exit: DVec2, way: DVec2 },
}

#[derive(Clone, Debug)]
pub struct Rolling {
    pub hole: &'static Hole,
    pub lie: Lie,
    shot_from: DVec2,
    /// A unit vector.
    direction: DVec2,
    speed: f64,
    /// On a steep slope it may stand still for a tick, and yet roll on.
    is_rolling: bool,
    /// How far it is known to be able to go straight on and meet nothing.
    clear_ahead: f64,
    is_over_cup: bool,
    ticks: u32,
    creeping_ticks: u32,
    contact: Option<Contact>,
}

impl Rolling {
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

    fn is_tired(&self) -> bool {
        self.ticks > TIRES_AFTER
    }

    pub fn has_just_splashed(&self) -> bool {
        matches!(self.contact, Some(Contact::Water(_)))
    }

    /// The first thing straight ahead, and how far off it is.
    fn look_ahead(&self) -> (f64, Prefetch) {
        let (start, direction) = (self.lie.ball.center, self.direction);
        let leg = self.hole.terrain.leg(start, direction, 2.0 * self.hole.world.width());
        let mut first = (leg.length, Prefetch::Wall { onward: leg.onward });
        let cup = (!self.is_over_cup).then_some((self.lie.hole, Prefetch::Cup));
        let tunnels =
            self.hole.accessible_labels().map(|(mouth, exit, way)| (mouth, Prefetch::Tunnel { exit, way }));
        for (disc, what) in tunnels.chain(cup) {
            if let Some(distance) = entry(start, direction, disc)
                && distance < first.0
            {
                first = (distance, what);
            }
        }
        first
    }

    /// Covers one tick's distance, bouncing on the way.
    fn roll(&mut self) {
        let mut left = self.speed;
        for _ in 0..MAX_LEGS_IN_A_TICK {
            if left < self.clear_ahead {
                self.lie.ball.center += self.direction * left;
                self.clear_ahead -= left;
                return;
            }
            let (distance, what) = self.look_ahead();
            if left < distance {
                self.clear_ahead = distance;
                continue;
            }
            self.lie.ball.center += self.direction * distance;
            self.clear_ahead = 0.0;
            left -= distance;
            match what {
                Prefetch::Wall { onward } => self.bounce(onward),
                Prefetch::Cup if self.speed <= SINKING_SPEED => {
                    self.lie.sunk = true;
                    return;
                }
                Prefetch::Cup => (self.is_over_cup, self.contact) = (true, Some(Contact::Rim)),
                Prefetch::Tunnel { exit, way } => {
                    (self.lie.ball.center, self.direction, self.contact) = (exit, way, Some(Contact::Tunnel));
                    if !self.is_tired() {
                        self.speed = self.speed.max(MIN_EXIT_SPEED);
                    }
                }
            }
        }
    }

    fn bounce(&mut self, onward: DVec2) {
        let ball = self.lie.ball;
        let is_bumper = self
            .hole
            .bumpers
            .iter()
            .any(|bumper| bumper.center.distance(ball.center) < bumper.radius + ball.radius + 1e-6);
        if is_bumper && !self.is_tired() {
            self.speed = (self.speed + KICK).min(PHYSICS.max_speed);
        }
        self.direction = onward;
        self.contact = Some(if is_bumper { Contact::Bumper } else { Contact::Wall });
    }

    /// A slope's pull, and then friction.
    fn feel_ground(&mut self) {
        let place = self.lie.ball.center;
        let mut pull = 0.0;
        if let Some(slope) = self.hole.slope_at(place) {
            pull = if slope.steep { STEEP } else { GENTLE };
            let velocity = self.velocity() + slope.down * pull;
            (self.direction, self.clear_ahead) = (velocity.normalize_or(slope.down), 0.0);
            self.speed = velocity.length().min(PHYSICS.max_speed);
        }
        let of_ground = if self.hole.is_sand(place) { SAND } else { PHYSICS.speed_step };
        let friction = of_ground + TIRING * f64::from(self.ticks.saturating_sub(TIRES_AFTER));
        self.speed = (self.speed - friction).max(0.0);
        self.creeping_ticks = if self.speed < CREEPING { self.creeping_ticks + 1 } else { 0 };
        self.is_rolling = (self.speed > 0.0 || pull > friction) && self.creeping_ticks < MAX_CREEPING_TICKS;
    }
}

impl Golf for Rolling {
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
        self.lie.sunk |= self.is_over_cup && self.speed <= SINKING_SPEED;
        if self.lie.sunk {
            self.is_rolling = false;
        } else if self.hole.is_water(self.lie.ball.center) {
            (self.contact, self.is_rolling) = (Some(Contact::Water(self.lie.ball.center)), false);
            (self.lie.ball.center, self.lie.strokes) = (self.shot_from, self.lie.strokes + 1);
        } else {
            self.feel_ground();
        }
    }

    fn contact(&self, _: DVec2) -> Option<Contact> {
        self.contact
    }

    fn world(&self) -> Rect {
        self.hole.world
    }

    /// The point may lie outside the world, where only its velocity can be played.
    fn hint_unless(&self, is_cancelled: &AtomicBool) -> DVec2 {
        self.lie.ball.center + PHYSICS.click_for(hints::best_shot(self, self.hole, is_cancelled))
    }
}
