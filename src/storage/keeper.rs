//! Writes down what happens in the window, as it happens.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::saves::Saves;
use super::{open_file, replace_file, unwritable};
use crate::arcade::{Arcade, Event};
use crate::games::TICKS_PER_SECOND;
use crate::scenes::{LISTINGS, Motion};
use crate::script::{self, Step};
use crate::settings::{self, Setting};
use crate::text::{Problem, problem};

/// While things move and nothing else happens, the time that has passed is written this often.
const TICKS_BETWEEN_WRITES: u32 = TICKS_PER_SECOND as u32;

struct Recording {
    path: PathBuf,
    file: File,
    has_begun: bool,
}

impl Recording {
    fn write(&mut self, steps: &[Step]) -> io::Result<()> {
        if !self.has_begun {
            self.file = File::create(&self.path)?;
            self.file.write_all(script::to_text([&Step::Version]).as_bytes())?;
            self.has_begun = true;
        }
        self.file.write_all(script::to_text(steps).as_bytes())
    }
}

#[derive(Default)]
pub struct Keeper {
    saves: Option<Saves>,
    settings_file: Option<PathBuf>,
    recording: Option<Recording>,
    /// What has happened since the last write.
    unrecorded: Vec<Step>,
    is_save_stale: bool,
    chosen: Vec<Setting>,
    lines_said: u64,
    /// What has failed so far. Each is reported once.
    failed: BTreeSet<&'static str>,
}

impl Keeper {
    /// Also offers the arcade the saved games.
    pub fn new(saves_folder: Option<PathBuf>, settings_file: Option<PathBuf>, arcade: &mut Arcade) -> Self {
        let mut saves = saves_folder.map(Saves::new);
        for listing in LISTINGS {
            if let Some(game) =
                saves.as_mut().and_then(|saves| saves.load(listing.id, &mut |problem| warn(arcade, &problem)))
            {
                arcade.shelve(game);
            }
        }
        Self { saves, settings_file, ..Self::default() }
    }

    /// What the file holds is left alone until there is a first step to write.
    pub fn record_to(&mut self, path: &Path) -> io::Result<()> {
        self.recording = Some(Recording {
            path: path.to_owned(),
            file: File::options().create(true).append(true).open(path)?,
            has_begun: false,
        });
        Ok(())
    }

    pub fn note(&mut self, event: Event) {
        match event {
            Event::Opened(steps) => {
                self.unrecorded.extend(steps);
                // A game that is merely opened must not replace the save of an earlier one.
                self.is_save_stale = false;
            }
            Event::Played(step) => {
                script::append(&mut self.unrecorded, step);
                self.is_save_stale = true;
            }
            Event::Chose(setting) => self.chosen.push(setting),
            // These are the window's own.
            Event::FullScreen | Event::Screenshot => {}
        }
    }

    /// Writes what was noted, unless that is only a little time in mid-motion, which can wait.
    pub fn store(&mut self, arcade: &mut Arcade) {
        let is_brief = matches!(self.unrecorded[..], [Step::Wait(..TICKS_BETWEEN_WRITES)]);
        // Whatever the console has told, such as a roll, a save must hold too.
        let has_told = arcade.console.lines_said() != self.lines_said;
        if !is_brief || has_told || arcade.motion() == Motion::Resting {
            self.store_all(arcade);
        }
    }

    pub fn store_all(&mut self, arcade: &mut Arcade) {
        self.lines_said = arcade.console.lines_said();
        let steps = std::mem::take(&mut self.unrecorded);
        if let Some(recording) = &mut self.recording
            && let Err(error) = recording.write(&steps)
        {
            warn(arcade, &unwritable(&recording.path, &error).at("the recording stops here"));
            self.recording = None;
        }
        if self.is_save_stale {
            let stored = self
                .saves
                .as_mut()
                .zip(arcade.game_to_save())
                .map_or(Ok(()), |(saves, game)| saves.store(game));
            self.is_save_stale = stored.is_err();
            if let Err(error) = stored
                && self.failed.insert("saves")
            {
                warn(
                    arcade,
                    &problem!(
                        "the game cannot be saved, so Continue will offer the last save that worked: {}",
                        error.kind()
                    ),
                );
            }
        }
        for setting in std::mem::take(&mut self.chosen) {
            if let Some(Err(problem)) = self.settings_file.as_deref().map(|path| remember(path, &setting))
                && self.failed.insert("settings")
            {
                warn(arcade, &problem.at("this choice cannot be remembered"));
            }
        }
    }
}

fn remember(path: &Path, setting: &Setting) -> Result<(), Problem> {
    let text = if path.exists() { open_file(path, settings::file::read_text)? } else { String::new() };
    let changed =
        settings::file::with_setting(&text, setting).map_err(|problem| problem.at(path.display()))?;
    // One of two choices that only work together must not be left alone in the file.
    let mut alone = settings::Settings::default();
    settings::file::parse(&changed)?.iter().for_each(|setting| alone.set(setting));
    alone.check()?;
    replace_file(path, &changed).map_err(|error| unwritable(path, &error))
}

fn warn(arcade: &mut Arcade, problem: &Problem) {
    log::warn!("{problem}");
    arcade.warnings.push(problem.clone());
}
