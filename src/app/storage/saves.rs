//! The folder of saves: one script for each unfinished game, such as `dice.1.txt`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{fs, io, thread};

use super::files::{set_aside, unused_path};
use super::save_file::SaveFile;
use crate::app::migration::PREVIOUS_SAVE;
use crate::app::scenes::SCENES;
use crate::app::session::OpenGame;
use crate::framework::SceneDescriptor;
use crate::framework::text::Problem;

pub struct Saves {
    pub folder: PathBuf,
    /// The save files, by the serial number of their game.
    files: BTreeMap<u64, SaveFile>,
    /// The channel from each scene's loader thread, by scene name. A thread reads at most two saves ahead.
    loading: BTreeMap<&'static str, mpsc::Receiver<Loaded>>,
}

type Loaded = (PathBuf, Result<(SaveFile, OpenGame), Problem>);

impl Saves {
    /// Starts loading the saves, newest first. Each scene has its own thread, so a long save blocks no other
    /// scene. `wake` is called when each save is ready.
    pub fn open(folder: PathBuf, wake: impl Fn() + Clone + Send + 'static) -> Self {
        let mut loading = BTreeMap::new();
        for &descriptor in SCENES {
            let (sender, receiver) = mpsc::sync_channel(1);
            loading.insert(descriptor.name, receiver);
            let (mut slots, wake) = (slots(&folder, descriptor), wake.clone());
            thread::spawn(move || {
                slots.sort_by_cached_key(|slot| {
                    let changed = fs::metadata(&slot.path).and_then(|file| file.modified()).ok();
                    Reverse((slot.number.is_some(), changed, slot.number))
                });
                for (age, Slot { path, .. }) in
                    slots.into_iter().filter(|slot| slot.path.is_file()).enumerate()
                {
                    let read = SaveFile::read(&path, descriptor, age);
                    if sender.send((path, read)).is_err() {
                        break;
                    }
                    wake();
                }
            });
        }
        Self { folder, files: BTreeMap::new(), loading }
    }

    /// Returns a scene's next saved game, if it could be opened, and any warnings for the player.
    pub fn next_loaded(
        &mut self,
        descriptor: &SceneDescriptor,
        may_wait: bool,
    ) -> Option<(Option<OpenGame>, Vec<Problem>)> {
        let receiver = &self.loading[descriptor.name];
        Some(match if may_wait { receiver.recv().ok() } else { receiver.try_recv().ok() }? {
            (_, Ok((file, game))) => {
                let notices =
                    file.left_out.iter().map(|line| line.notice.clone().at(file.path.display())).collect();
                self.files.insert(game.serial, file);
                (Some(game), notices)
            }
            (path, Err(cause)) => (None, vec![set_aside("a saved game", &path, &cause)]),
        })
    }

    /// Brings a game's save up to date, or removes it if nothing is left to continue.
    /// Returns the file that was written to, if any.
    pub fn store(&mut self, game: &OpenGame) -> io::Result<Option<PathBuf>> {
        let written = self.write(game)?;
        if let Some(file) = self.files.get_mut(&game.serial).filter(|_| game.is_discarded) {
            file.mark_as_discarded()?;
        }
        Ok(written)
    }

    /// Deletes the saves of discarded attempts, except those whose serial numbers are in `kept`.
    pub fn delete_discarded(&mut self, kept: &BTreeSet<u64>) {
        for (_, file) in
            self.files.extract_if(.., |serial, file| file.is_marked_as_discarded() && !kept.contains(serial))
        {
            // A save that cannot be deleted does no harm.
            file.delete().ok();
        }
    }

    fn write(&mut self, game: &OpenGame) -> io::Result<Option<PathBuf>> {
        let Some(file) = self.files.get_mut(&game.serial) else {
            return if game.can_continue() { self.begin_save(game).map(Some) } else { Ok(None) };
        };
        if file.mark == game.bookmark() {
            return Ok(None);
        }
        if !game.can_continue() {
            if !file.delete()? {
                file.extend(game)?;
            }
            self.files.remove(&game.serial);
            return Ok(None);
        }
        // Saves are sorted by modification time, so only viewing a game must not write to its file.
        if game.is_only_viewed_since(&file.mark) {
            return Ok(None);
        }
        if !file.extend(game)? {
            return self.begin_save(game).map(Some);
        }
        if slot_name(&file.path, game.descriptor) == Some(PREVIOUS_SAVE) {
            // This save is now the newest, but its name would sort it as the oldest.
            let numbered = next_path(&self.folder, game.descriptor);
            fs::rename(&file.path, &numbered)?;
            file.path = numbered;
        }
        Ok(Some(file.path.clone()))
    }

    fn begin_save(&mut self, game: &OpenGame) -> io::Result<PathBuf> {
        if !self.folder.is_dir() {
            fs::create_dir_all(&self.folder)?;
            // The folder was deleted with its saves, so they must be written again.
            self.files.clear();
        }
        let path = next_path(&self.folder, game.descriptor);
        self.files.insert(game.serial, SaveFile::create(&path, game)?);
        Ok(path)
    }
}

struct Slot {
    path: PathBuf,
    /// `None` for [`PREVIOUS_SAVE`].
    number: Option<u32>,
}

/// The part of a save's name between its scene and `.txt`.
fn slot_name<'a>(path: &'a Path, descriptor: &SceneDescriptor) -> Option<&'a str> {
    path.file_name()?.to_str()?.strip_prefix(descriptor.name)?.strip_prefix('.')?.strip_suffix(".txt")
}

/// Lists the files whose names match a scene's saves.
fn slots(folder: &Path, descriptor: &SceneDescriptor) -> Vec<Slot> {
    let mut slots = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let Some(name) = slot_name(&path, descriptor) else { continue };
        let number = name.parse().ok();
        if number.is_some() || name == PREVIOUS_SAVE {
            slots.push(Slot { path, number });
        }
    }
    slots
}

/// The path for a new save. Numbers increase, so they give the order of saves that have the same timestamp.
fn next_path(folder: &Path, descriptor: &SceneDescriptor) -> PathBuf {
    let highest = slots(folder, descriptor).iter().filter_map(|slot| slot.number).max().unwrap_or(0);
    unused_path(|more| folder.join(format!("{}.{}.txt", descriptor.name, highest.wrapping_add(more))))
}
