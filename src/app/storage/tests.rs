//! Helpers for the storage tests.

mod atomic_writes;
mod faults;
mod old_games;
mod older_formats;
mod saving;

use std::fs::{self, File};
use std::io;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::app::scenes::CATALOG;
use crate::app::session::{Bookmark, Console, Session};
use crate::app::ui::Ui;
use crate::app::ui::accessibility_tree::AccessibilityAction;
use crate::framework::settings::Settings;
use crate::framework::step;
use crate::testing::seeded;

/// One run of the app, with a UI and autosave but no real window.
struct Run {
    ui: Ui,
    autosave: Autosave,
}

impl Run {
    fn start(folder: &Path) -> Self {
        let mut ui = Ui::new(Session::new(Settings::default(), 0, Console::silent()));
        let mut autosave = Autosave::new(Some(Saves::open(folder.to_owned(), || {})), None, None);
        ui.collect_events();
        autosave.offer_saves(&mut ui, true);
        Self { ui, autosave }
    }

    fn does(&mut self, steps: &str) -> &mut Self {
        for step in steps.split(';') {
            self.ui.run(step.as_bytes()).unwrap();
            let has_events = !self.ui.take_events().is_empty();
            self.autosave.offer_saves(&mut self.ui, true);
            self.autosave.save_if_due(&mut self.ui, has_events);
        }
        self
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.ui.paste(Ok(text.to_owned()));
        self.autosave.save(&mut self.ui);
        self
    }

    fn opens(&mut self, script: &str) -> &mut Self {
        self.ui.resume_from(Ui::load(script.as_bytes(), Settings::default()).unwrap()).unwrap();
        self
    }

    /// The steps that were played in the open game.
    fn played(&self) -> String {
        let text = step::to_text(&self.ui.session.game().unwrap().steps_since(&Bookmark::default()));
        text.split_once("scene ").unwrap().1.split_once('\n').unwrap().1.to_owned()
    }

    /// The steps of the game that the menu's Alquerque card continues.
    fn continued(&mut self) -> String {
        self.does("key 5").played()
    }
}

/// Reads every file in the folder, so that a leftover temporary file is noticed.
fn saves_in(folder: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut saves: Vec<_> = paths
        .map(|path| (path.file_name().unwrap().display().to_string(), fs::read_to_string(&path).unwrap()))
        .collect();
    saves.sort();
    saves
}

fn set_time(path: &Path, days_after_1970: u64) {
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(days_after_1970 * 86_400);
    File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}
