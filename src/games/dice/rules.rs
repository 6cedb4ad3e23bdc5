//! Dice: each roll multiplies the player's money, until it reaches the goal or is gone.

pub mod odds;

use glam::DVec2;

use crate::framework::geometry::{Rect, WORLD_SIDE};
use crate::framework::random::Random;
use crate::renderer::TICKS_PER_SECOND;

/// The strip that the money bar fills when the goal is reached.
pub const BAR: Rect = Rect::new(0.0, 70.0, 0.0, WORLD_SIDE);
/// Where dice land.
pub const TABLE: Rect = Rect::new(BAR.max.x, WORLD_SIDE, 0.0, WORLD_SIDE);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiceRules {
    pub start: f64,
    pub goal: f64,
    pub multipliers: [f64; 6],
    pub repeat_four: f64,
    pub repeat_six: f64,
    pub rolls_per_second: f64,
    pub die_radius: f64,
}

impl Default for DiceRules {
    fn default() -> Self {
        Self {
            start: 40.0,
            goal: 400.0,
            multipliers: [1.5, 1.3, 1.0, 0.2, 0.8, 2.0],
            repeat_four: 5.0,
            repeat_six: 0.0,
            rolls_per_second: 1.0,
            die_radius: 28.0,
        }
    }
}

impl DiceRules {
    pub fn multiplier(&self, streak: Streak, face: u8) -> f64 {
        match (streak, face) {
            (Streak::Four, 4) => self.repeat_four,
            (Streak::Six, 6) => self.repeat_six,
            _ => self.multipliers[usize::from(face) - 1],
        }
    }

    pub fn outcome(&self, money: f64) -> Option<Outcome> {
        // $70 × 1.3 × 0.8 × 1.5 is $109.20, although f64 makes it 109.19999999999999.
        const ALMOST_ONE: f64 = 1.0 - 1e-12;
        if money >= self.goal * ALMOST_ONE {
            Some(Outcome::Won)
        } else {
            (money < ALMOST_ONE).then_some(Outcome::Lost)
        }
    }
}

/// What the next roll needs to know about the last one: a repeated four or six has its own multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Streak {
    None,
    Four,
    Six,
}

impl Streak {
    pub fn after(face: u8) -> Self {
        match face {
            4 => Self::Four,
            6 => Self::Six,
            _ => Self::None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub center: DVec2,
    pub face: u8,
    /// The balance after this roll.
    pub money: f64,
}

pub struct Dice {
    pub settings: DiceRules,
    random: Random,
    rolls: Vec<Roll>,
    best: f64,
}

impl Dice {
    pub fn new(settings: DiceRules, seed: u32) -> Self {
        Self { settings, random: Random::new(seed), rolls: Vec::new(), best: settings.start }
    }

    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    pub fn money(&self) -> f64 {
        self.rolls.last().map_or(self.settings.start, |roll| roll.money)
    }

    /// The most money held in this game.
    pub fn best(&self) -> f64 {
        self.best
    }

    pub fn streak(&self) -> Streak {
        self.rolls.last().map_or(Streak::None, |roll| Streak::after(roll.face))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.settings.outcome(self.money())
    }

    /// The tick at which roll `number`, counted from 1, happens.
    pub fn tick_of_roll(&self, number: usize) -> u64 {
        // The epsilon stops a rounding error from delaying a roll that is due exactly on a tick.
        (number as f64 * f64::from(TICKS_PER_SECOND) / self.settings.rolls_per_second - 1e-6).ceil() as u64
    }

    /// Rolls the die and returns its face. Once the game is over, the roll is not recorded.
    pub fn roll(&mut self) -> u8 {
        let face = self.random.below(6) as u8 + 1;
        let center = self.random.point_in(TABLE.shrunk(self.settings.die_radius));
        self.land(face, center);
        face
    }

    pub fn land(&mut self, face: u8, center: DVec2) {
        if self.outcome().is_none() {
            let money = self.money() * self.settings.multiplier(self.streak(), face);
            self.best = self.best.max(money);
            self.rolls.push(Roll { center, face, money });
        }
    }
}
