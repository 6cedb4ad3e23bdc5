//! Decides when to write saves, records and the recording, and warns the player if writing fails.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::records_file::RecordsFile;
use super::{Recording, Saves, settings_file, unwritable};
use crate::app::scenes::SCENES;
use crate::app::ui::Ui;
use crate::framework::Motion;
use crate::framework::settings::Setting;
use crate::framework::text::Problem;
use crate::renderer::TICKS_PER_SECOND;

/// During motion with no events, the elapsed time is saved this often.
const TICKS_BETWEEN_WRITES: u64 = TICKS_PER_SECOND as u64;
/// Syncing to disk can take a frame or more, so it waits until the game has been idle for this long.
const IDLE_BEFORE_SYNC: Duration = Duration::from_millis(500);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Autosave {
    saves: Option<Saves>,
    settings_file: Option<PathBuf>,
    recording: Option<Recording>,
    records: Option<RecordsFile>,
    /// The open game's tick at the last write.
    saved_at_tick: u64,
    unsynced: BTreeSet<PathBuf>,
    last_write: Option<Instant>,
}

impl Autosave {
    pub fn new(saves: Option<Saves>, settings_file: Option<PathBuf>, recording: Option<Recording>) -> Self {
        Self { saves, settings_file, recording, ..Self::default() }
    }

    /// Reads the records from this file, and writes new ones to it from now on.
    pub fn open_records(&mut self, ui: &mut Ui, path: PathBuf) {
        self.records = Some(RecordsFile { path });
        if let Some(problem) = self.read_records(ui) {
            ui.messages.warn(problem);
        }
    }

    /// Reloads the records, since another window may have added some. Returns any problem with the file.
    pub fn read_records(&self, ui: &mut Ui) -> Option<Problem> {
        let (records, fault) = self.records.as_ref()?.read();
        ui.session.book.replace(records);
        fault
    }

    fn write_records(&mut self, ui: &mut Ui) -> Result<Option<PathBuf>, Problem> {
        let Some(file) = &self.records else { return Ok(None) };
        if ui.session.book.unwritten.is_empty() {
            return Ok(None);
        }
        file.append(&ui.session.book.unwritten)
            .map_err(|problem| problem.at("the records cannot be saved"))?;
        ui.session.book.unwritten.clear();
        self.read_records(ui);
        Ok(Some(file.path.clone()))
    }

    /// Adds loaded saves to the suspended games until the UI has enough. Returns whether it took any. Unless
    /// `may_wait` is set, it takes only the saves that have already been read.
    pub fn offer_saves(&mut self, ui: &mut Ui, may_wait: bool) -> bool {
        let mut has_offered = false;
        for &descriptor in SCENES {
            while ui.wants_older_game(descriptor)
                && let Some((game, notices)) =
                    self.saves.as_mut().and_then(|saves| saves.next_loaded(descriptor, may_wait))
            {
                has_offered = true;
                game.into_iter().for_each(|game| ui.session.add_saved_game(game));
                notices.into_iter().for_each(|notice| ui.messages.warn(notice));
            }
        }
        has_offered
    }

    /// Saves, unless the only change is a little elapsed time during motion. `has_events` says whether the game
    /// has emitted any event.
    pub fn save_if_due(&mut self, ui: &mut Ui, has_events: bool) {
        let tick = ui.session.game().map_or(0, |game| game.tick);
        let is_due = match ui.motion() {
            Motion::Resting => true,
            Motion::Waiting(_) | Motion::Moving => {
                has_events || tick >= self.saved_at_tick + TICKS_BETWEEN_WRITES
            }
        };
        if is_due {
            self.save(ui);
        }
        if self.sync_time(ui).is_some_and(|time| Instant::now() >= time) {
            self.sync();
        }
    }

    /// Writes the recording, the records and the saves now.
    pub fn save(&mut self, ui: &mut Ui) {
        self.saved_at_tick = ui.session.game().map_or(0, |game| game.tick);
        let (mut written, mut fault) = (self.record(ui), None);
        // Write the records first, because a finished game's save is about to be deleted.
        for result in [vec![self.write_records(ui)], self.save_games(ui)].concat() {
            match result {
                Ok(path) => written.extend(path),
                Err(problem) => fault = Some(problem),
            }
        }
        if let (None, Some(fault)) = (&ui.messages.save_error, &fault) {
            log::warn!("{fault}");
        }
        ui.messages.save_error = fault;
        if !written.is_empty() {
            self.last_write = Some(Instant::now());
            self.unsynced.extend(written);
        }
    }

    fn record(&mut self, ui: &mut Ui) -> Vec<PathBuf> {
        let Some(recording) = &mut self.recording else { return Vec::new() };
        match recording.write_new_steps(&ui.session) {
            Ok(true) => return vec![recording.path.clone()],
            Ok(false) => {}
            Err(error) => {
                ui.messages.warn(unwritable(&recording.path, &error).at("the recording stops here"));
                self.recording = None;
            }
        }
        Vec::new()
    }

    /// Saves the open game, and the suspended games too, since one may have been suspended while saving was failing.
    fn save_games(&mut self, ui: &Ui) -> Vec<Result<Option<PathBuf>, Problem>> {
        let Some(saves) = &mut self.saves else { return Vec::new() };
        let games = ui.session.suspended().games().rev().chain(ui.session.game());
        saves.delete_discarded(&games.clone().map(|game| game.serial).collect());
        let mut store = |game| {
            let stored = saves.store(game);
            stored.map_err(|error| unwritable(&saves.folder, &error).at("the game cannot be saved"))
        };
        games.filter(|game| game.has_been_played()).map(&mut store).collect()
    }

    /// When [`save_if_due`](Self::save_if_due) should be called again, even if nothing happens.
    pub fn wake_time(&self, ui: &Ui) -> Option<Instant> {
        let next_try = ui.messages.save_error.is_some().then(|| Instant::now() + RETRY_INTERVAL);
        self.sync_time(ui).or(next_try)
    }

    fn sync_time(&self, ui: &Ui) -> Option<Instant> {
        let is_wanted = !self.unsynced.is_empty() && ui.motion() == Motion::Resting;
        if is_wanted { Some(self.last_write? + IDLE_BEFORE_SYNC) } else { None }
    }

    /// Syncs the written files to disk. The OS already has the data, so this only guards against power loss.
    /// Errors are ignored, since nothing more can be done: for example, Windows cannot sync a folder.
    pub fn sync(&mut self) {
        for path in std::mem::take(&mut self.unsynced).into_iter().filter(|path| path.is_file()) {
            let file = File::options().append(true).open(&path);
            let folder = File::open(path.parent().unwrap_or(Path::new(".")));
            for opened in [file, folder].into_iter().flatten() {
                opened.sync_all().ok();
            }
        }
    }

    pub fn remember(&mut self, ui: &mut Ui, setting: &Setting) {
        if let Some(path) = &self.settings_file
            && let Err(problem) = settings_file::remember(path, setting)
        {
            let problem = problem.at("this setting cannot be saved");
            if !ui.messages.warnings.contains(&problem) {
                ui.messages.warn(problem);
            }
        }
    }
}
