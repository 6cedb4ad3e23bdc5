//! The seed and the settings for the next game.
//!
//! A continued game *lends* its own, so that Restart gives that same game. The player's come back in
//! the menu, or when another game is continued.

use crate::app::scenes::CATALOG;
use crate::framework::settings::{Setting, Settings};

pub struct Setup {
    seed: u32,
    settings: Settings,
    overridden: Option<SettingsOverride>,
}

struct SettingsOverride {
    seed: u32,
    settings: Settings,
    /// What the player has set since it began.
    changes: Settings,
}

impl Setup {
    pub fn new(seed: u32, settings: Settings) -> Self {
        Self { seed, settings, overridden: None }
    }

    pub fn seed(&self) -> u32 {
        self.overridden.as_ref().map_or(self.seed, |overridden| overridden.seed)
    }

    pub fn settings(&self) -> &Settings {
        self.overridden.as_ref().map_or(&self.settings, |overridden| &overridden.settings)
    }

    pub fn set_seed(&mut self, seed: u32) {
        match &mut self.overridden {
            Some(overridden) => overridden.seed = seed,
            None => self.seed = seed,
        }
    }

    pub fn set(&mut self, setting: &Setting) {
        match &mut self.overridden {
            Some(overridden) => {
                overridden.settings.set(setting);
                overridden.changes.set(setting);
            }
            None => self.settings.set(setting),
        }
    }

    pub fn override_with<'a>(&mut self, seed: u32, settings: impl Iterator<Item = &'a Setting>) {
        self.end_override();
        self.overridden = Some(SettingsOverride {
            seed,
            settings: self.settings.with(settings),
            changes: Settings::default(),
        });
    }

    pub fn end_override(&mut self) {
        self.settings = self.players_settings();
        self.overridden = None;
    }

    /// What was set during a loan counts, unless it only suited the lent settings.
    pub fn players_settings(&self) -> Settings {
        let changed =
            self.settings.with(self.overridden.iter().flat_map(|overridden| overridden.changes.iter()));
        if CATALOG.check(&changed).is_ok() { changed } else { self.settings.clone() }
    }
}
