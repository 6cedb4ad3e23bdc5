//! One script for each unfinished game, such as `dice.1.txt`.
//!
//! A window locks a slot before it first writes there. If another window holds that slot, or has
//! written to it since this one read it, the next free number is used. The menu offers the newest.
//! When a new game takes a slot over, the one that was there becomes `dice.previous.txt`.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{open_file, replace_file, unused_path};
use crate::arcade::{Arcade, OpenGame};
use crate::script::{self, SceneId, Step};
use crate::settings::Settings;
use crate::text::{Named, Problem, problem, read_whole};

pub struct Saves {
    folder: PathBuf,
    /// The save that each Continue came from, and what it held.
    offered: BTreeMap<SceneId, (PathBuf, String)>,
    /// The slots that this window writes to, with their locks.
    held: BTreeMap<SceneId, (PathBuf, File)>,
    /// The serial number of the game that is in each of those.
    occupants: BTreeMap<SceneId, u64>,
}

impl Saves {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, offered: BTreeMap::new(), held: BTreeMap::new(), occupants: BTreeMap::new() }
    }

    /// A scene's newest save that opens. Those that do not are set aside and reported.
    pub fn load(&mut self, id: SceneId, report: &mut impl FnMut(Problem)) -> Option<OpenGame> {
        let prefix = format!("{}.", id.name());
        let is_slot = |name: &str| {
            name.strip_prefix(&prefix)
                .and_then(|rest| rest.strip_suffix(".txt"))
                .is_some_and(|number| number.parse::<u32>().is_ok())
        };
        let entries = fs::read_dir(&self.folder)
            .ok()?
            .flatten()
            .filter(|entry| entry.file_name().to_str().is_some_and(is_slot));
        let mut slots: Vec<_> = entries
            .map(|entry| (entry.metadata().and_then(|file| file.modified()).ok(), entry.path()))
            .collect();
        slots.sort();

        for (_, path) in slots.into_iter().rev().filter(|(_, path)| !matches!(lock(path), Ok(None))) {
            match read(&path)
                .and_then(|text| Ok((open(&text, id).map_err(|problem| problem.at(path.display()))?, text)))
            {
                Ok((game, text)) => {
                    self.offered.insert(id, (path, text));
                    self.occupants.insert(id, game.serial);
                    return Some(game);
                }
                Err(problem) => report(set_aside(&path, &problem)),
            }
        }
        None
    }

    /// Saves a game, or removes its save if nothing is left to continue.
    pub fn store(&mut self, game: &OpenGame) -> io::Result<()> {
        let id = game.listing.id;
        if !self.held.contains_key(&id) {
            let slot = self.claim(id)?;
            self.held.insert(id, slot);
        }
        let path = &self.held[&id].0;
        if self.occupants.get(&id) != Some(&game.serial) && path.exists() {
            replace_file(&self.folder.join(format!("{}.previous.txt", id.name())), &fs::read(path)?)?;
        }
        self.occupants.insert(id, game.serial);
        match (game.can_continue(), path.exists()) {
            (true, _) => {
                replace_file(path, script::to_text([&Step::Version].into_iter().chain(game.steps())))
            }
            (false, true) => fs::remove_file(path),
            (false, false) => Ok(()),
        }
    }

    fn claim(&self, id: SceneId) -> io::Result<(PathBuf, File)> {
        fs::create_dir_all(&self.folder)?;
        if let Some((path, text)) = self.offered.get(&id)
            && let Some(lock) = lock(path)?
            && read(path).as_ref() == Ok(text)
        {
            return Ok((path.clone(), lock));
        }
        for path in (1..).map(|number: u32| self.folder.join(format!("{}.{number}.txt", id.name()))) {
            if let Some(lock) = lock(&path)?.filter(|_| !path.exists()) {
                return Ok((path, lock));
            }
        }
        Err(io::ErrorKind::StorageFull.into())
    }
}

/// A slot's lock, or `None` if another window has it. The system frees it however the process ends.
fn lock(slot: &Path) -> io::Result<Option<File>> {
    let file = File::options().create(true).append(true).read(true).open(slot.with_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn read(path: &Path) -> Result<String, Problem> {
    open_file(path, |file| read_whole(file, crate::arcade::LARGEST_SCRIPT_MB))
}

fn open(text: &str, id: SceneId) -> Result<OpenGame, Problem> {
    // A last line with no end was cut short, and `click 12` could be the stump of `click 125 300`.
    let whole_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    let game = Arcade::load(whole_lines.as_bytes(), Settings::default())?;
    if game.listing.id == id { Ok(game) } else { Err(problem!("it is not a game of {}", id.name())) }
}

/// Should renaming fail, the save still is never overwritten: a slot that is in use is not claimed.
fn set_aside(path: &Path, cause: &Problem) -> Problem {
    let aside = unused_path(|number| path.with_extension(format!("set-aside-{number}.txt")));
    let kept_as = if fs::rename(path, &aside).is_ok() { &aside } else { path };
    problem!(
        "a saved game does not open ({cause}). It is kept as {}",
        kept_as.file_name().unwrap_or_default().display()
    )
}
