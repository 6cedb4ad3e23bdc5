//! A piece on its way.

use crate::games::alquerque::rules::{Position, Route};

pub const HOP_TICKS: u32 = 14;
/// After a piece lands, its captives fade for this long, and the computer waits as long to answer.
pub const FADE_TICKS: u32 = 14;

/// The last move, while it is being shown.
pub struct Slide {
    /// The hops that are still to be seen.
    pub route: Route,
    pub before: Position,
    pub age: u32,
}

impl Slide {
    pub fn new(route: Route, before: Position) -> Self {
        Self { route, before, age: 0 }
    }

    /// `None` once all of it has been seen.
    pub fn after(self, ticks: u32) -> Option<Self> {
        let age = self.age + ticks;
        (age < self.landing() + FADE_TICKS).then_some(Self { age, ..self })
    }

    /// Skips to where the piece has arrived.
    pub fn land(&mut self) {
        self.age = self.age.max(self.landing());
    }

    fn landing(&self) -> u32 {
        self.route.hops().count() as u32 * HOP_TICKS
    }
}
