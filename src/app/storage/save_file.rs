//! One saved game. It only ever grows.
//!
//! Two windows may have read the same save. Each checks, under a lock, that the file still holds
//! what it last saw there. The one that finds it changed leaves it alone, and begins a save of its
//! own. A file's times play no part in this: Windows, network drives and sync tools all change them.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::files::{append, create, read_up_to, replace};
use crate::app::migration::{self, LeftOut};
use crate::app::session::{Bookmark, Console, OpenGame, Session};
use crate::app::steps;
use crate::app::ui::Ui;
use crate::framework::script::{self, MAX_SCRIPT_MB};
use crate::framework::settings::Settings;
use crate::framework::text::{Problem, as_utf8, problem};
use crate::framework::{SceneDescriptor, Step, step};

/// Another window holds the lock for no longer than it takes to read the file.
const TRIES_FOR_LOCK: u32 = 20;
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(5);
/// The last line of the save of an attempt that may be deleted: see [`OpenGame::is_discarded`].
const DISCARDED: &str = "# discarded\n";

pub struct SaveFile {
    pub path: PathBuf,
    /// How much of its game it holds.
    pub mark: Bookmark,
    /// The lines that could not be played.
    pub left_out: Vec<LeftOut>,
    /// All of it, as it was last read or written.
    contents: Vec<u8>,
    /// False if more lines would not continue its game.
    may_grow: bool,
}

impl SaveFile {
    /// Fails if there is a file already.
    pub fn create(path: &Path, game: &OpenGame) -> io::Result<Self> {
        let contents =
            (script::header() + &step::to_text(&game.steps_since(&Bookmark::default()))).into_bytes();
        script::check_size(contents.len() as u64).map_err(io::Error::other)?;
        create(path, &contents)?;
        Ok(Self {
            path: path.to_owned(),
            mark: game.bookmark(),
            left_out: Vec::new(),
            contents,
            may_grow: true,
        })
    }

    /// `age` counts the saves of its scene that are newer.
    pub fn read(path: &Path, descriptor: &SceneDescriptor, age: usize) -> Result<(Self, OpenGame), Problem> {
        let contents = read_locked(path).map_err(Problem::unreadable)?;
        script::check_size(contents.len() as u64)?;
        // A last line with no end was cut short, and `click 12` could be the stump of `click 125 300`.
        let text = as_utf8(&contents);
        let whole_lines =
            &text[..text.iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |last| last + 1)];

        let (session, may_grow) = match Session::replay(whole_lines) {
            Ok(session) if session.game().is_some_and(|game| game.descriptor == descriptor) => {
                (session, whole_lines.len() == text.len())
            }
            // Someone has put a script of their own here, with keys or other scenes in it.
            _ => {
                let mut ui = Ui::new(Session::new(Settings::default(), 0, Console::silent()));
                ui.run(whole_lines)?;
                (ui.session, false)
            }
        };
        let left_out = session.left_out.clone();
        let game = session
            .into_latest_game_of(descriptor)
            .ok_or_else(|| problem!("it is not a game of {}", descriptor.name))?;
        let mut game = game.kept_from_before(age);
        game.is_discarded = contents.ends_with(DISCARDED.as_bytes());
        Ok((Self { path: path.to_owned(), mark: game.bookmark(), left_out, contents, may_grow }, game))
    }

    /// Adds the game's new steps. Returns false if they need a save of their own.
    pub fn extend(&mut self, game: &OpenGame) -> io::Result<bool> {
        let has_grown = self.add_lines(&step::to_text(&game.steps_since(&self.mark)))?;
        if has_grown {
            self.mark = game.bookmark();
        }
        Ok(has_grown)
    }

    /// Tells later runs of the program that this save may go. Someone's own script is not marked.
    pub fn mark_as_discarded(&mut self) -> io::Result<()> {
        if self.may_grow && !self.is_marked_as_discarded() && is_as_we_write(&self.contents) {
            self.may_grow = self.add_lines(DISCARDED)?;
        }
        Ok(())
    }

    pub fn is_marked_as_discarded(&self) -> bool {
        self.contents.ends_with(DISCARDED.as_bytes())
    }

    fn add_lines(&mut self, lines: &str) -> io::Result<bool> {
        let Some(file) = self.open_if_unchanged()? else { return Ok(false) };
        let contents =
            [&migration::upgraded_script(&as_utf8(&self.contents), &self.left_out), lines.as_bytes()]
                .concat();
        if contents.starts_with(&self.contents) {
            append(&file, lines)?;
        } else {
            // It was in UTF-16, or of an older version. Windows cannot replace a file that is open.
            drop(file);
            script::check_size(contents.len() as u64).map_err(io::Error::other)?;
            replace(&self.path, &contents[..])?;
        }
        self.contents = contents;
        Ok(true)
    }

    /// Deletes the file, and returns false if it must stay because it is someone's own script.
    pub fn delete(&self) -> io::Result<bool> {
        let is_ours = is_as_we_write(&self.contents);
        if is_ours && let Some(_lock) = self.open_if_unchanged()? {
            fs::remove_file(&self.path)?;
        }
        Ok(is_ours)
    }

    /// The file, at its end and locked until it is closed. `None` if it is gone, read-only, changed
    /// or not to grow.
    fn open_if_unchanged(&self) -> io::Result<Option<File>> {
        match fs::metadata(&self.path) {
            _ if !self.may_grow => return Ok(None),
            Ok(found) if !found.is_file() || found.permissions().readonly() => return Ok(None),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            _ => {}
        }
        let file = File::options().read(true).write(true).open(&self.path)?;
        Ok((lock(&file) && read_up_to(&file, MAX_SCRIPT_MB)? == self.contents).then_some(file))
    }
}

/// The version, a seed, settings, the scene, and then steps in it, each spelt just as we spell it.
/// A comment, a key or a second scene is the work of a person.
pub(super) fn is_as_we_write(contents: &[u8]) -> bool {
    let Some((header, text)) = str::from_utf8(contents).ok().and_then(|text| text.split_once('\n')) else {
        return false;
    };
    if !(1..=script::VERSION).any(|version| header == format!("version {version}")) {
        return false;
    }
    let mut steps = Vec::new();
    for line in text.split_terminator('\n').filter(|line| *line != DISCARDED.trim_end()) {
        let (word, rest) = line.split_once(' ').unwrap_or_default();
        let open =
            steps.iter().find_map(|step| if let Step::Open(scene) = step { Some(*scene) } else { None });
        // An older version may have spelt a scene's own line in another way.
        if open.is_some_and(|scene| scene.syntax.verbs.contains(&word)) && !line.contains(['#', '\r']) {
            continue;
        }
        match steps::parse(word, rest, open) {
            Ok(step) if step.to_string() == line => steps.push(step),
            _ => return false,
        }
    }
    let mut outline = steps.iter().filter(|step| {
        matches!(step, Step::Seed(_) | Step::Open(_) | Step::Menu | Step::Restart | Step::New)
    });
    matches!(
        (outline.next(), outline.next(), outline.next()),
        (Some(Step::Seed(_)), Some(Step::Open(_)), None)
    )
}

/// Returns false if someone else keeps it locked. Some network drives have no locks, and there the
/// contents still guard the save.
fn lock(file: &File) -> bool {
    for _ in 0..TRIES_FOR_LOCK {
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return true;
        }
        thread::sleep(TIME_BETWEEN_TRIES);
    }
    false
}

fn read_locked(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    // So as not to meet half of a step that another window is writing.
    lock(&file);
    read_up_to(&file, MAX_SCRIPT_MB)
}
