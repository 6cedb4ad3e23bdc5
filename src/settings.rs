//! Every number and choice that a user can change, by name.

mod catalog;
pub mod file;
#[cfg(test)]
mod tests;
mod value;

use std::fmt;

use self::catalog::{CATALOG, Entry};
use crate::draw::Color;
use crate::games::alquerque::{Rules, Side};
use crate::games::dice;
use crate::games::golf::{bumper, mini};
use crate::mapping::Fit;
use crate::text::{Named, Problem, Shortest, find_named, normalized, problem, quoted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub dice: dice::Settings,
    pub die: DieLook,
    pub bumper_golf: bumper::Settings,
    pub mini_golf: mini::Settings,
    pub course_players: usize,
    pub alquerque: AlquerqueSettings,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DieLook {
    pub pip_radius: f64,
    pub die_color: Color,
    pub pip_color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AlquerqueSettings {
    pub rules: Rules,
    pub referee: bool,
    pub computer: Computer,
    pub level: usize,
}

/// Which side the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    None,
    Plays(Side),
    Both,
}

impl Named for Computer {
    const KIND: &str = "side";
    const NAMES: &[(&str, Self)] = &[
        ("none", Self::None),
        ("blue", Self::Plays(Side::Blue)),
        ("green", Self::Plays(Side::Green)),
        ("both", Self::Both),
    ];
}

impl Named for Fit {
    const KIND: &str = "fit";
    const NAMES: &[(&str, Self)] =
        &[("letterbox", Self::Letterbox), ("stretch", Self::Stretch), ("crop", Self::Crop)];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dice: dice::Settings::default(),
            die: DieLook { pip_radius: 4.0, die_color: Color::WHITE, pip_color: Color::BLACK },
            bumper_golf: bumper::Settings::default(),
            mini_golf: mini::Settings::default(),
            course_players: 1,
            alquerque: AlquerqueSettings {
                rules: Rules::Simple,
                referee: true,
                computer: Computer::None,
                level: 2,
            },
            fit: Fit::Letterbox,
        }
    }
}

impl Settings {
    pub fn set(&mut self, setting: &Setting) {
        (setting.entry.field)(self)
            .read(&setting.value)
            .expect("a setting holds a value that was read once already");
    }

    /// Every setting with its value.
    pub fn all(mut self) -> impl Iterator<Item = Setting> {
        CATALOG.iter().map(move |entry| Setting { entry, value: (entry.field)(&mut self).write() })
    }

    /// The settings of one scene, or of the `view`.
    pub fn table(self, name: &str) -> impl Iterator<Item = Setting> {
        self.all().filter(move |setting| setting.is_in_table(name))
    }

    /// Checks the limits that settings put on each other. Each was checked alone when it was read.
    pub fn check(&self) -> Result<(), Problem> {
        let Self { dice, die, bumper_golf: bumper, mini_golf: mini, .. } = self;
        let down = |limit: f64| Shortest((limit * 1000.0).floor() / 1000.0);
        let factors = [dice.repeat_four, dice.repeat_six].into_iter().chain(dice.multipliers);
        if dice.start >= dice.goal {
            Err(problem!("dice.start ({}) must be less than dice.goal ({})", dice.start, dice.goal))
        } else if factors.into_iter().all(|factor| factor == 1.0) {
            Err(problem!(
                "dice.multipliers, dice.repeat_four and dice.repeat_six must not all be 1: that game never ends"
            ))
        } else if die.pip_radius * 3.0 > dice.die_radius {
            Err(problem!(
                "dice.pip_radius ({}) must be at most {}, a third of dice.die_radius, for six pips to fit",
                die.pip_radius,
                down(dice.die_radius / 3.0)
            ))
        } else if bumper.hole_scale > bumper.hole_scale_limit() {
            Err(problem!(
                "the hole has no room beside the ball: with bumper_golf.ball_radius {}, bumper_golf.hole_scale ({}) must be at most {}",
                bumper.ball_radius,
                bumper.hole_scale,
                down(bumper.hole_scale_limit())
            ))
        } else if mini.obstacle_min > mini.obstacle_max {
            Err(problem!(
                "mini_golf.obstacle_min ({}) must be at most mini_golf.obstacle_max ({})",
                mini.obstacle_min,
                mini.obstacle_max
            ))
        } else if mini.obstacle_max > mini.obstacle_limit() {
            Err(problem!(
                "mini_golf.obstacle_max ({}) must be at most {}, which is 500/3 less four times mini_golf.ball_radius, to leave a way round",
                mini.obstacle_max,
                down(mini.obstacle_limit())
            ))
        } else {
            Ok(())
        }
    }
}

/// One setting, with a value that is in its range.
#[derive(Clone)]
pub struct Setting {
    entry: &'static Entry,
    value: String,
}

impl Setting {
    pub fn parse(key: &str, value: &str) -> Result<Self, Problem> {
        let entry = find_named("setting", key, CATALOG.iter().map(|entry| (entry.key, entry)))?;
        let value = value.trim().trim_matches(['"', '\'']);
        let refusal = format!("{} must be {}", entry.key, entry.allowed);
        let mut trial = Settings::default();
        (entry.field)(&mut trial).read(value).map_err(|cause| cause.at(&refusal))?;
        if !(entry.is_allowed)(&trial) {
            return Err(problem!("{refusal}, not {}", quoted(value)));
        }
        Ok(Self { entry, value: (entry.field)(&mut trial).write() })
    }

    /// Reads `KEY=VALUE` or `KEY VALUE`.
    pub fn parse_pair(text: &str) -> Result<Self, Problem> {
        let pair = text.split_once('=').or_else(|| text.trim().split_once(char::is_whitespace));
        let (key, value) = pair
            .ok_or_else(|| problem!("{} needs a setting and its value, as in dice.goal=200", quoted(text)))?;
        Self::parse(key, value)
    }

    /// For a value that the app itself offers.
    pub fn offered(key: &str, value: impl ToString) -> Self {
        Self::parse(key, &value.to_string()).expect("the app offers only allowed values")
    }

    pub fn key(&self) -> &'static str {
        self.entry.key
    }

    pub fn is_in_table(&self, name: &str) -> bool {
        self.key().split_once('.').is_some_and(|(table, _)| normalized(table) == name)
    }

    /// Whether it changes the game that is being played, and not only the next one.
    pub fn acts_at_once(&self) -> bool {
        ["view.fit", "alquerque.computer", "alquerque.level"].contains(&self.key())
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.key(), self.value)
    }
}

impl fmt::Debug for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        (self.key(), &self.value) == (other.key(), &other.value)
    }
}
