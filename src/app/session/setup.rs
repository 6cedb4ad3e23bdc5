//! The seed and the settings for the next game.
//!
//! A continued game *lends* its own, so that Restart gives that same game. The player's come back in
//! the menu, or when another game is continued.

use crate::app::scenes::CATALOG;
use crate::framework::settings::{Setting, Settings};

pub struct Setup {
    seed: u32,
    settings: Settings,
    loan: Option<Loan>,
}

struct Loan {
    seed: u32,
    settings: Settings,
    /// What the player has set since it began.
    changes: Settings,
}

impl Setup {
    pub fn new(seed: u32, settings: Settings) -> Self {
        Self { seed, settings, loan: None }
    }

    pub fn seed(&self) -> u32 {
        self.loan.as_ref().map_or(self.seed, |loan| loan.seed)
    }

    pub fn settings(&self) -> &Settings {
        self.loan.as_ref().map_or(&self.settings, |loan| &loan.settings)
    }

    pub fn set_seed(&mut self, seed: u32) {
        match &mut self.loan {
            Some(loan) => loan.seed = seed,
            None => self.seed = seed,
        }
    }

    pub fn set(&mut self, setting: &Setting) {
        match &mut self.loan {
            Some(loan) => {
                loan.settings.set(setting);
                loan.changes.set(setting);
            }
            None => self.settings.set(setting),
        }
    }

    pub fn lend<'a>(&mut self, seed: u32, settings: impl Iterator<Item = &'a Setting>) {
        self.end_loan();
        self.loan = Some(Loan { seed, settings: self.settings.with(settings), changes: Settings::default() });
    }

    pub fn end_loan(&mut self) {
        self.settings = self.players_settings();
        self.loan = None;
    }

    /// What was set during a loan counts, unless it only suited the lent settings.
    pub fn players_settings(&self) -> Settings {
        let changed = self.settings.with(self.loan.iter().flat_map(|loan| loan.changes.iter()));
        if CATALOG.check(&changed).is_ok() { changed } else { self.settings.clone() }
    }
}
