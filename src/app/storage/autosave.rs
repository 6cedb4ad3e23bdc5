//! Decides when what happens in the window is written down, and tells the player if that fails.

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

/// While things move and nothing else happens, the time that has passed is written this often.
const TICKS_BETWEEN_WRITES: u64 = TICKS_PER_SECOND as u64;
/// Making sure that the disk has it all can take a frame or more, so that waits for this much rest.
const REST_BEFORE_SYNC: Duration = Duration::from_millis(500);
const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Autosave {
    saves: Option<Saves>,
    settings_file: Option<PathBuf>,
    recording: Option<Recording>,
    records: Option<RecordsFile>,
    /// The open game's tick at the last write.
    kept_at_tick: u64,
    unsynced: BTreeSet<PathBuf>,
    last_write: Option<Instant>,
}

impl Autosave {
    pub fn new(saves: Option<Saves>, settings_file: Option<PathBuf>, recording: Option<Recording>) -> Self {
        Self { saves, settings_file, recording, ..Self::default() }
    }

    /// Reads the records, and keeps them in this file from now on.
    pub fn open_records(&mut self, ui: &mut Ui, path: PathBuf) {
        self.records = Some(RecordsFile { path });
        if let Some(problem) = self.read_records(ui) {
            ui.messages.warn(problem);
        }
    }

    /// Another window may have added to them. Returns what is wrong with the file, if anything.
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
            .map_err(|problem| problem.at("the records cannot be kept just now"))?;
        ui.session.book.unwritten.clear();
        self.read_records(ui);
        Ok(Some(file.path.clone()))
    }

    /// Puts saves on the arcade's shelf until it has as many as are wanted. Returns whether there were any.
    /// Unless it `may_wait`, it takes only those that have been read by now.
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

    /// Writes, unless all that is new is a little time in mid-motion.
    /// `has_news` says whether the game has told of any event.
    pub fn keep_if_due(&mut self, ui: &mut Ui, has_news: bool) {
        let tick = ui.session.game().map_or(0, |game| game.tick);
        let is_due = match ui.motion() {
            Motion::Resting => true,
            Motion::Waiting(_) | Motion::Moving => {
                has_news || tick >= self.kept_at_tick + TICKS_BETWEEN_WRITES
            }
        };
        if is_due {
            self.keep(ui);
        }
        if self.sync_time(ui).is_some_and(|time| Instant::now() >= time) {
            self.sync();
        }
    }

    pub fn keep(&mut self, ui: &mut Ui) {
        self.kept_at_tick = ui.session.game().map_or(0, |game| game.tick);
        let (mut written, mut fault) = (self.record(ui), None);
        // The records first, since a finished game's save is about to go.
        for result in [vec![self.write_records(ui)], self.save(ui)].concat() {
            match result {
                Ok(path) => written.extend(path),
                Err(problem) => fault = Some(problem),
            }
        }
        if let (None, Some(fault)) = (&ui.messages.saving_fault, &fault) {
            log::warn!("{fault}");
        }
        ui.messages.saving_fault = fault;
        if !written.is_empty() {
            self.last_write = Some(Instant::now());
            self.unsynced.extend(written);
        }
    }

    fn record(&mut self, ui: &mut Ui) -> Vec<PathBuf> {
        let Some(recording) = &mut self.recording else { return Vec::new() };
        match recording.catch_up(&ui.session) {
            Ok(true) => return vec![recording.path.clone()],
            Ok(false) => {}
            Err(error) => {
                ui.messages.warn(unwritable(&recording.path, &error).at("the recording stops here"));
                self.recording = None;
            }
        }
        Vec::new()
    }

    /// Games on the shelf too, since one may have been put there while saving failed.
    fn save(&mut self, ui: &Ui) -> Vec<Result<Option<PathBuf>, Problem>> {
        let Some(saves) = &mut self.saves else { return Vec::new() };
        let games = ui.session.suspended().games().rev().chain(ui.session.game());
        saves.delete_discarded(&games.clone().map(|game| game.serial).collect());
        let mut store = |game| {
            let stored = saves.store(game);
            stored.map_err(|error| unwritable(&saves.folder, &error).at("the game cannot be saved just now"))
        };
        games.filter(|game| game.is_taken_up()).map(&mut store).collect()
    }

    /// When [`keep_if_due`](Self::keep_if_due) should be called again, even if nothing happens.
    pub fn wake_time(&self, ui: &Ui) -> Option<Instant> {
        let next_try = ui.messages.saving_fault.is_some().then(|| Instant::now() + TIME_BETWEEN_TRIES);
        self.sync_time(ui).or(next_try)
    }

    fn sync_time(&self, ui: &Ui) -> Option<Instant> {
        let is_wanted = !self.unsynced.is_empty() && ui.motion() == Motion::Resting;
        if is_wanted { Some(self.last_write? + REST_BEFORE_SYNC) } else { None }
    }

    /// The system has the bytes already, so this only guards against a loss of power. Where it fails,
    /// as it does for a folder on Windows, there is nothing more to be done.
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
            let problem = problem.at("this choice cannot be remembered");
            if !ui.messages.warnings.contains(&problem) {
                ui.messages.warn(problem);
            }
        }
    }
}
