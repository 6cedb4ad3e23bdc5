//! The seed and the settings for the next game.
//!
//! A resumed game overrides them with its own, so that Restart gives the same game. The override ends in the
//! menu, or when another game is resumed.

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
    /// The settings that the player has changed since the override began.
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

    /// The player's own settings. Changes made during an override count, unless they are only valid with it.
    pub fn players_settings(&self) -> Settings {
        let changed =
            self.settings.with(self.overridden.iter().flat_map(|overridden| overridden.changes.iter()));
        if CATALOG.check(&changed).is_ok() { changed } else { self.settings.clone() }
    }
}
