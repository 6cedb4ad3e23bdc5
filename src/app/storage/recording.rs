//! The script that `--record` writes. It holds every game that is opened, and all its steps.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::files::{append, prepare_to_append, read_if_exists, replace};
use crate::app::migration::{self, LeftOut};
use crate::app::session::{Bookmark, Session};
use crate::framework::script::{self, MAX_SCRIPT_MB};
use crate::framework::{Step, step};

pub struct Recording {
    pub path: PathBuf,
    /// `None` for a continued script, until there is a first step to append.
    file: Option<File>,
    /// The lines of that script that could not be played.
    left_out: Vec<LeftOut>,
    /// The state at the end of the script so far.
    last: EndsIn,
    /// If the script is also a save, only the game with this serial number is recorded.
    pub sole_game: Option<u64>,
}

#[derive(PartialEq)]
enum EndsIn {
    Nothing,
    Menu,
    Game(u64, Bookmark),
}

impl Recording {
    /// Begins a script in a file that is new or empty, or on a device or a pipe.
    pub fn new(path: &Path) -> io::Result<Self> {
        let file = File::options().create(true).append(true).open(path)?;
        Ok(Self {
            path: path.to_owned(),
            file: Some(file),
            left_out: Vec::new(),
            last: EndsIn::Nothing,
            sole_game: None,
        })
    }

    /// Continues the script that the session's game was opened from.
    pub fn continuing(path: &Path, session: &Session) -> io::Result<Self> {
        let bytes = read_if_exists(path, MAX_SCRIPT_MB)?;
        // If the game depends on options or key presses, it is written out again so that the script is self-contained.
        let alone = Session::replay(&bytes[..]).ok().and_then(Session::into_game);
        let last = match (session.game(), alone) {
            (Some(game), Some(alone)) if game.is_same_as(&alone) => {
                EndsIn::Game(game.serial, game.bookmark())
            }
            _ => EndsIn::Nothing,
        };
        Ok(Self { file: None, last, left_out: session.left_out.clone(), ..Self::new(path)? })
    }

    /// Rewrites an older script in the current version.
    fn upgrade(&self) -> io::Result<()> {
        let old = prepare_to_append(&self.path, MAX_SCRIPT_MB)?;
        script::check_size(old.len() as u64).map_err(io::Error::other)?;
        let new = migration::upgraded_script(&old, &self.left_out);
        if new != old {
            script::check_size(new.len() as u64).map_err(io::Error::other)?;
            replace(&self.path, &new[..])?;
        }
        Ok(())
    }

    /// Writes the steps since the last call, and returns whether there were any.
    pub fn write_new_steps(&mut self, session: &Session) -> io::Result<bool> {
        if self.sole_game.is_some() && self.sole_game != session.game().map(|game| game.serial) {
            return Ok(false);
        }
        let steps = match (session.game(), &self.last) {
            (Some(game), EndsIn::Game(serial, mark)) if *serial == game.serial => game.steps_since(mark),
            (Some(game), _) => game.steps_since(&Bookmark::default()),
            (None, EndsIn::Menu) => Vec::new(),
            (None, _) => vec![Step::Seed(session.seed()), Step::Menu],
        };
        if steps.is_empty() {
            return Ok(false);
        }
        let header = match &self.file {
            Some(_) if self.last == EndsIn::Nothing => script::header(),
            Some(_) => String::new(),
            None => self.upgrade().map(|()| String::new())?,
        };
        let file = self.file.take().map_or_else(|| File::options().append(true).open(&self.path), Ok)?;
        append(self.file.insert(file), &(header + &step::to_text(&steps)))?;
        self.last = session.game().map_or(EndsIn::Menu, |game| EndsIn::Game(game.serial, game.bookmark()));
        Ok(true)
    }
}
