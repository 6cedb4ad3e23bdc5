//! One saved game. It only ever grows, so saving a step costs the same at any length.
//!
//! Two windows may have read the same save. Each checks, under a lock, that the file is still as it
//! last saw it. The one that finds it changed leaves it alone, and begins a save of its own.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::arcade::{Arcade, Bookmark, Console, OpenGame};
use crate::scenes::{Listing, step};
use crate::script::{self, LARGEST_MB};
use crate::settings::Settings;
use crate::shell::Shell;
use crate::text::{Encoding, Problem, problem};

pub struct SaveFile {
    pub path: PathBuf,
    /// How much of its game it holds.
    pub mark: Bookmark,
    /// Its length, or `None` if it is to be left as it is: more lines would not continue its game.
    end: Option<u64>,
    encoding: Encoding,
    stamp: Stamp,
}

/// A file's length and the time of its last change.
type Stamp = (u64, Option<SystemTime>);

fn stamp(file: &Metadata) -> Stamp {
    (file.len(), file.modified().ok())
}

impl SaveFile {
    /// Fails if there is a file already.
    pub fn create(path: &Path, game: &OpenGame) -> io::Result<Self> {
        let mut file = File::create_new(path)?;
        let text = script::header() + &step::to_text(&game.steps_since(&Bookmark::default()));
        if let Err(error) = file.write_all(text.as_bytes()) {
            drop(file);
            fs::remove_file(path)?;
            return Err(error);
        }
        let (end, stamp) = (Some(text.len() as u64), stamp(&file.metadata()?));
        Ok(Self { path: path.to_owned(), mark: game.bookmark(), end, encoding: Encoding::default(), stamp })
    }

    /// `age` counts the saves of its scene that are newer.
    pub fn read(path: &Path, listing: &Listing, age: usize) -> Result<(Self, OpenGame), Problem> {
        let (bytes, stamp) = read_bytes(path).map_err(|error| problem!("cannot be read: {error}"))?;
        if bytes.len() as u64 > LARGEST_MB * 1_000_000 {
            return Err(problem!("is larger than the limit of {LARGEST_MB} MB"));
        }
        // A last line with no end was cut short, and `click 12` could be the stump of `click 125 300`.
        let encoding = Encoding::of(&bytes);
        let length = encoding
            .ascii_skeleton(&bytes)
            .rfind(['\n', '\r'])
            .map_or(0, |last| (last + 1) * encoding.unit());

        let (arcade, end) = match Arcade::replay(&bytes[..length]) {
            Ok(arcade) if arcade.game().is_some_and(|game| game.listing == listing) => {
                (arcade, (length == bytes.len()).then_some(length as u64))
            }
            // Someone has put a script of their own here, with keys or other scenes in it.
            _ => {
                let mut shell = Shell::new(Arcade::new(Settings::default(), 0, Console::silent()));
                shell.run(&bytes[..length])?;
                (shell.arcade, None)
            }
        };
        let game = arcade
            .into_latest_game_of(listing)
            .ok_or_else(|| problem!("it is not a game of {}", listing.name))?;
        let game = game.kept_from_before(age);
        Ok((Self { path: path.to_owned(), mark: game.bookmark(), end, encoding, stamp }, game))
    }

    /// Adds the game's new steps. Returns false if they need a save of their own.
    pub fn extend(&mut self, game: &OpenGame) -> io::Result<bool> {
        let Some(end) = self.end else { return Ok(false) };
        let Some(mut file) = self.open_if_unchanged()? else { return Ok(false) };
        let bytes = self.encoding.encode(&step::to_text(&game.steps_since(&self.mark)));
        let written = file.seek(SeekFrom::Start(end)).and_then(|_| file.write_all(&bytes));
        let end = if written.is_ok() { end + bytes.len() as u64 } else { end };
        // This cuts off what a failed write has left.
        if file.metadata()?.len() != end {
            file.set_len(end)?;
        }
        self.stamp = stamp(&file.metadata()?);
        written?;
        self.end = Some(end);
        self.mark = game.bookmark();
        Ok(true)
    }

    /// Unless another window has gone on with it, or it is more than a save.
    pub fn remove(&self) -> io::Result<()> {
        if self.end.is_some() && self.open_if_unchanged()?.is_some() {
            fs::remove_file(&self.path)?;
        }
        Ok(())
    }

    /// `None` if it is gone, read-only or no longer as it was. The file stays locked until it is closed.
    fn open_if_unchanged(&self) -> io::Result<Option<File>> {
        match fs::metadata(&self.path) {
            Ok(found) if !found.is_file() || found.permissions().readonly() => return Ok(None),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            _ => {}
        }
        let file = File::options().write(true).open(&self.path)?;
        let is_in_use = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_in_use && stamp(&file.metadata()?) == self.stamp).then_some(file))
    }
}

fn read_bytes(path: &Path) -> io::Result<(Vec<u8>, Stamp)> {
    let file = File::open(path)?;
    // Some network drives have no locks. The stamp still guards the save there.
    file.lock_shared().ok();
    let (mut bytes, stamp) = (Vec::new(), stamp(&file.metadata()?));
    file.take(LARGEST_MB * 1_000_000 + 1).read_to_end(&mut bytes)?;
    Ok((bytes, stamp))
}
