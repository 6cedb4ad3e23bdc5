//! The animation of a move.

use crate::games::alquerque::rules::{Position, Route};

pub const HOP_TICKS: u32 = 14;
/// After a piece lands, captured pieces fade for this many ticks. The computer waits as long before it replies.
pub const FADE_TICKS: u32 = 14;

/// The state of the last move's animation.
pub struct Slide {
    /// The hops to animate.
    pub route: Route,
    pub before: Position,
    pub age: u32,
}

impl Slide {
    pub fn new(route: Route, before: Position) -> Self {
        Self { route, before, age: 0 }
    }

    /// Advances the animation. Returns `None` once it has finished.
    pub fn after(self, ticks: u32) -> Option<Self> {
        let age = self.age + ticks;
        (age < self.landing_tick() + FADE_TICKS).then_some(Self { age, ..self })
    }

    /// Skips to the moment when the piece lands.
    pub fn land(&mut self) {
        self.age = self.age.max(self.landing_tick());
    }

    fn landing_tick(&self) -> u32 {
        self.route.hops().count() as u32 * HOP_TICKS
    }
}
