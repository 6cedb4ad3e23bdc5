use crate::scenes::{Console, Listing, Scene};
use crate::script::{self, Action, Step};
use crate::settings::{Setting, Settings};
use crate::text::{Named, Problem};

/// A scene in play, with the steps that would bring a new one to the same place.
pub struct OpenGame {
    pub listing: &'static Listing,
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
        let mut game = Self { listing, scene: (listing.open)(settings, seed), seed, tick: 0, steps };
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

    /// Whether anything has happened since it was opened.
    pub fn has_progress(&self) -> bool {
        !matches!(self.steps.last(), Some(Step::Scene(_)))
    }

    pub fn can_continue(&self) -> bool {
        self.has_progress() && !self.scene.is_over()
    }
}
