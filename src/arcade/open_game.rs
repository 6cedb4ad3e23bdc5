use std::sync::atomic::{AtomicU64, Ordering};

use crate::scenes::{Console, Kind, Listing, Scene};
use crate::script::{self, Action, Step};
use crate::settings::{Setting, Settings};
use crate::text::{Named, Problem};

/// A scene in play, with the steps that would bring a new one to the same place.
pub struct OpenGame {
    pub listing: &'static Listing,
    /// Tells this game from every other that the program opens.
    pub serial: u64,
    pub(super) scene: Box<dyn Scene>,
    pub(super) seed: u32,
    pub(super) tick: u64,
    steps: Vec<Step>,
}

impl OpenGame {
    pub(super) fn new(
        listing: &'static Listing,
        settings: &Settings,
        seed: u32,
        console: &mut Console,
    ) -> Result<Self, Problem> {
        // Every setting is written down, so that neither a user's file nor a new default alters the game.
        let mut steps = vec![Step::Seed(seed)];
        steps.extend(settings.table(listing.id.name()).map(Step::Set));
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let serial = OPENED.fetch_add(1, Ordering::Relaxed);
        let mut game = Self { listing, serial, scene: (listing.open)(settings, seed), seed, tick: 0, steps };
        game.play(&Step::Scene(listing.id), console)?;
        Ok(game)
    }

    /// Returns whether the step is one to write down.
    pub(super) fn play(&mut self, step: &Step, console: &mut Console) -> Result<bool, Problem> {
        if let Step::Wait(ticks) = *step {
            self.tick += u64::from(ticks);
            self.scene.advance(ticks, console)?;
        } else {
            self.scene.apply(step, console)?;
        }
        // The computer's move is written down instead, so that a later engine replays the same game.
        let is_kept = *step != Step::Do(Action::Think);
        if is_kept {
            script::append(&mut self.steps, step.clone());
        }
        Ok(is_kept)
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether a setting is one of this game's.
    pub(super) fn has(&self, setting: &Setting) -> bool {
        setting.is_in_table(self.listing.id.name())
    }

    /// What it was opened with, and then what was changed during play.
    pub(super) fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.steps.iter().filter_map(|step| if let Step::Set(setting) = step { Some(setting) } else { None })
    }

    /// Whether the player has taken it up: by playing, or by watching for five seconds.
    pub(super) fn is_under_way(&self) -> bool {
        self.scene.has_progress() && (self.listing.kind != Kind::Show || self.tick >= 300)
    }

    pub fn can_continue(&self) -> bool {
        self.scene.has_progress() && !self.scene.is_over()
    }
}
