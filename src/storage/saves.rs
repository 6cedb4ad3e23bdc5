//! The folder of saves: one script for each unfinished game, such as `dice.1.txt`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{fs, io, thread};

use super::files::{set_aside, unused_path};
use super::save_file::{self, SaveFile};
use crate::arcade::{MOST_KEPT, OpenGame};
use crate::scenes::{LISTINGS, Listing};
use crate::text::Problem;

/// In place of a number. The first release kept one older game of each scene under this name.
const PREVIOUS: &str = "previous";

pub struct Saves {
    pub folder: PathBuf,
    /// By the serial numbers of their games.
    files: BTreeMap<u64, SaveFile>,
    /// Those that this run has written to, the latest last.
    written: Vec<PathBuf>,
    loading: mpsc::Receiver<Result<Loaded, Problem>>,
}

struct Loaded {
    file: SaveFile,
    game: OpenGame,
}

impl Saves {
    /// Begins to read them, with a thread for each scene, so that a long save holds up nothing.
    /// `wake` is called as each is ready.
    pub fn open(folder: PathBuf, wake: impl Fn() + Clone + Send + 'static) -> Self {
        let (sender, loading) = mpsc::channel();
        for &listing in LISTINGS {
            let (slots, sender, wake) = (slots(&folder, listing), sender.clone(), wake.clone());
            thread::spawn(move || {
                // A script of the user's own takes no save's place.
                let (mut own, newest) = (0, slots.into_iter().take(2 * MOST_KEPT));
                for (age, Slot { path, .. }) in newest.enumerate() {
                    if own == MOST_KEPT {
                        break;
                    }
                    let loaded = match SaveFile::read(&path, listing, age) {
                        Ok((file, game)) => Ok(Loaded { file, game }),
                        Err(cause) => Err(set_aside("a saved game", &path, &cause)),
                    };
                    if sender.send(loaded).is_err() {
                        break;
                    }
                    wake();
                    own += usize::from(save_file::may_be_deleted(&path, listing));
                }
            });
        }
        Self { folder, files: BTreeMap::new(), written: Vec::new(), loading }
    }

    /// A save that has been read, or why it does not open.
    pub fn next_loaded(&mut self, may_wait: bool) -> Option<Result<OpenGame, Problem>> {
        let loaded = if may_wait { self.loading.recv().ok() } else { self.loading.try_recv().ok() }?;
        Some(loaded.map(|Loaded { file, game }| {
            self.files.insert(game.serial, file);
            game
        }))
    }

    /// Brings a game's save up to date, or removes it if nothing is left to continue.
    /// Returns the file that was written to, if any.
    pub fn store(&mut self, game: &OpenGame) -> io::Result<Option<PathBuf>> {
        let written = self.write(game)?;
        if let Some(path) = &written {
            self.written.retain(|other| other != path);
            self.written.push(path.clone());
        }
        Ok(written)
    }

    fn write(&mut self, game: &OpenGame) -> io::Result<Option<PathBuf>> {
        let Some(file) = self.files.get_mut(&game.serial) else {
            return if game.can_continue() { self.begin_save(game).map(Some) } else { Ok(None) };
        };
        if file.mark == game.bookmark() {
            return Ok(None);
        }
        if !game.can_continue() {
            file.finish(game)?;
            self.files.remove(&game.serial);
            return Ok(None);
        }
        // The time of a file's last change is its rank, and a glance must not raise that.
        if game.is_only_looked_at_since(&file.mark) {
            return Ok(None);
        }
        if !file.extend(game)? {
            return self.begin_save(game).map(Some);
        }
        if slot_name(&file.path, game.listing) == Some(PREVIOUS) {
            // It is the newest now, and under that name would be taken for the oldest.
            let numbered = next_path(&self.folder, game.listing);
            fs::rename(&file.path, &numbered)?;
            file.path = numbered;
        }
        Ok(Some(file.path.clone()))
    }

    fn begin_save(&mut self, game: &OpenGame) -> io::Result<PathBuf> {
        if !self.folder.is_dir() {
            fs::create_dir_all(&self.folder)?;
            // Any saves have gone with the folder, and are to be written again.
            self.files.clear();
        }
        let older = slots(&self.folder, game.listing);
        let path = next_path(&self.folder, game.listing);
        self.files.insert(game.serial, SaveFile::create(&path, game)?);
        self.prune(older, game.listing);
        Ok(path)
    }

    /// Deletes those of our own saves that a new one has pushed out. Nothing else counts, or goes.
    fn prune(&self, mut older: Vec<Slot>, listing: &Listing) {
        if older.len() < MOST_KEPT {
            return;
        }
        // What was played in this run is newer than the rest, whatever a drive's clock says.
        older.sort_by_key(|slot| Reverse(self.written.iter().position(|path| *path == slot.path)));
        let own = older.iter().filter(|slot| save_file::may_be_deleted(&slot.path, listing));
        for slot in own.skip(MOST_KEPT - 1) {
            // One too many does no harm.
            fs::remove_file(&slot.path).ok();
        }
    }
}

struct Slot {
    path: PathBuf,
    /// `None` for [`PREVIOUS`].
    number: Option<u32>,
}

/// The part of a save's name between its scene and `.txt`.
fn slot_name<'a>(path: &'a Path, listing: &Listing) -> Option<&'a str> {
    path.file_name()?.to_str()?.strip_prefix(listing.name)?.strip_prefix('.')?.strip_suffix(".txt")
}

/// A scene's saves, the newest first. Only regular files count.
fn slots(folder: &Path, listing: &Listing) -> Vec<Slot> {
    let mut slots = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let Some(name) = slot_name(&path, listing) else { continue };
        let number = name.parse().ok();
        if (number.is_some() || name == PREVIOUS) && path.is_file() {
            slots.push(Slot { path, number });
        }
    }
    slots.sort_by_cached_key(|slot| {
        let changed = fs::metadata(&slot.path).and_then(|file| file.modified()).ok();
        Reverse((slot.number.is_some(), changed, slot.number))
    });
    slots
}

/// Numbers rise, so that they tell the order of saves that were written within one tick of the clock.
fn next_path(folder: &Path, listing: &Listing) -> PathBuf {
    let highest = slots(folder, listing).iter().filter_map(|slot| slot.number).max().unwrap_or(0);
    unused_path(|more| folder.join(format!("{}.{}.txt", listing.name, highest.wrapping_add(more))))
}
