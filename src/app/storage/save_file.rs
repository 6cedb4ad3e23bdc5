//! The file of one saved game. New steps are appended to it.
//!
//! Two windows may have read the same save. Before writing, each locks the file and checks that its contents are
//! unchanged. If they have changed, that window leaves the file alone and starts a new save. Timestamps are not
//! used for this, because Windows, network drives and sync tools all change them.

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

/// Another window holds the lock only while it reads the file, so a few retries are enough.
const MAX_LOCK_ATTEMPTS: u32 = 20;
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(5);
/// The last line of a save that may be deleted. See [`OpenGame::is_discarded`].
const DISCARDED: &str = "# discarded\n";

pub struct SaveFile {
    pub path: PathBuf,
    /// The position in the game's steps up to which the file is written.
    pub mark: Bookmark,
    /// The lines that could not be played.
    pub left_out: Vec<LeftOut>,
    /// The whole file, as it was last read or written.
    contents: Vec<u8>,
    /// False if appended lines would not continue this game.
    may_append: bool,
}

impl SaveFile {
    /// Creates a save. It fails if the file already exists.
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
            may_append: true,
        })
    }

    /// Reads and replays a save. `age` is the number of newer saves of the same scene.
    pub fn read(path: &Path, descriptor: &SceneDescriptor, age: usize) -> Result<(Self, OpenGame), Problem> {
        let contents = read_locked(path).map_err(Problem::unreadable)?;
        script::check_size(contents.len() as u64)?;
        // Ignore a last line that has no newline. It was truncated, so `click 12` could be part of `click 125 300`.
        let text = as_utf8(&contents);
        let whole_lines =
            &text[..text.iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |last| last + 1)];

        let (session, may_append) = match Session::replay(whole_lines) {
            Ok(session) if session.game().is_some_and(|game| game.descriptor == descriptor) => {
                (session, whole_lines.len() == text.len())
            }
            // This is a user's own script, with key presses or other scenes in it.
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
        let mut game = game.loaded_from_save(age);
        game.is_discarded = contents.ends_with(DISCARDED.as_bytes());
        Ok((Self { path: path.to_owned(), mark: game.bookmark(), left_out, contents, may_append }, game))
    }

    /// Appends the game's new steps. Returns false if they need a new save file.
    pub fn extend(&mut self, game: &OpenGame) -> io::Result<bool> {
        let has_appended = self.add_lines(&step::to_text(&game.steps_since(&self.mark)))?;
        if has_appended {
            self.mark = game.bookmark();
        }
        Ok(has_appended)
    }

    /// Marks the save so that later runs may delete it. A user's own script is never marked.
    pub fn mark_as_discarded(&mut self) -> io::Result<()> {
        if self.may_append && !self.is_marked_as_discarded() && is_program_written(&self.contents) {
            self.may_append = self.add_lines(DISCARDED)?;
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
            // The file is in UTF-16 or an older version, so it is replaced. Windows cannot replace an open file.
            drop(file);
            script::check_size(contents.len() as u64).map_err(io::Error::other)?;
            replace(&self.path, &contents[..])?;
        }
        self.contents = contents;
        Ok(true)
    }

    /// Deletes the file if it is unchanged. Returns false if it is a user's own script, which is kept.
    pub fn delete(&self) -> io::Result<bool> {
        let is_ours = is_program_written(&self.contents);
        if is_ours && let Some(_lock) = self.open_if_unchanged()? {
            fs::remove_file(&self.path)?;
        }
        Ok(is_ours)
    }

    /// Opens the file, positioned at its end and locked until it is closed. Returns `None` if the file is
    /// missing, read-only or changed, or must not be appended to.
    fn open_if_unchanged(&self) -> io::Result<Option<File>> {
        match fs::metadata(&self.path) {
            _ if !self.may_append => return Ok(None),
            Ok(found) if !found.is_file() || found.permissions().readonly() => return Ok(None),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            _ => {}
        }
        let file = File::options().read(true).write(true).open(&self.path)?;
        Ok((lock(&file) && read_up_to(&file, MAX_SCRIPT_MB)? == self.contents).then_some(file))
    }
}

/// Whether this program wrote the file: a version, a seed, settings, the scene and its steps, all spelt exactly
/// as the program writes them. A comment, a key press or a second scene means that a person edited it.
pub(super) fn is_program_written(contents: &[u8]) -> bool {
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
    let mut session_steps = steps.iter().filter(|step| {
        matches!(step, Step::Seed(_) | Step::Open(_) | Step::Menu | Step::Restart | Step::New)
    });
    matches!(
        (session_steps.next(), session_steps.next(), session_steps.next()),
        (Some(Step::Seed(_)), Some(Step::Open(_)), None)
    )
}

/// Returns false if another process keeps the file locked. Some network drives have no locks, and there the
/// comparison of contents still protects the save.
fn lock(file: &File) -> bool {
    for _ in 0..MAX_LOCK_ATTEMPTS {
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return true;
        }
        thread::sleep(LOCK_RETRY_INTERVAL);
    }
    false
}

fn read_locked(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    // The lock avoids reading half of a step that another window is writing.
    lock(&file);
    read_up_to(&file, MAX_SCRIPT_MB)
}
