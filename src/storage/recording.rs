//! The script that `--record` writes: every game that comes on show, and every step in it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::arcade::{Arcade, Bookmark};
use crate::scenes::{Step, step};
use crate::script;
use crate::text::Encoding;

pub struct Recording {
    pub path: PathBuf,
    file: File,
    encoding: Encoding,
    /// What must come before the first step.
    opening: Opening,
    /// What the script ends in so far.
    last: EndsIn,
    /// The serial number of the only game that it takes, where the script is also a save.
    pub sole_game: Option<u64>,
}

enum Opening {
    /// What the file holds is left alone until there is a first step to write.
    Replace,
    EndLine,
    Nothing,
}

#[derive(PartialEq)]
enum EndsIn {
    Nothing,
    Menu,
    Game(u64, Bookmark),
}

impl Recording {
    pub fn replacing(path: &Path) -> io::Result<Self> {
        let file = File::options().create(true).append(true).open(path)?;
        let (encoding, opening) = (Encoding::default(), Opening::Replace);
        Ok(Self { path: path.to_owned(), file, encoding, opening, last: EndsIn::Nothing, sole_game: None })
    }

    /// Adds to the script that the arcade's game was opened from.
    pub fn continuing(path: &Path, arcade: &Arcade) -> io::Result<Self> {
        let bytes = fs::read(path)?;
        let encoding = Encoding::of(&bytes);
        let has_open_line = !bytes.is_empty() && !bytes.ends_with(&encoding.encode("\n"));
        // If it took options or keys to get there, the game is written out again, so as to stand alone.
        let alone = Arcade::replay(&bytes[..]).ok().and_then(Arcade::into_game);
        let last = match (arcade.game(), alone) {
            (Some(game), Some(alone)) if game.is_same_as(&alone) => {
                EndsIn::Game(game.serial, game.bookmark())
            }
            _ => EndsIn::Nothing,
        };
        let opening = if has_open_line { Opening::EndLine } else { Opening::Nothing };
        Ok(Self { encoding, opening, last, ..Self::replacing(path)? })
    }

    /// Writes what has happened since the last call, and returns whether there was any.
    pub fn catch_up(&mut self, arcade: &Arcade) -> io::Result<bool> {
        if self.sole_game.is_some() && self.sole_game != arcade.game().map(|game| game.serial) {
            return Ok(false);
        }
        let steps = match (arcade.game(), &self.last) {
            (Some(game), EndsIn::Game(serial, mark)) if *serial == game.serial => game.steps_since(mark),
            (Some(game), _) => game.steps_since(&Bookmark::default()),
            (None, EndsIn::Menu) => Vec::new(),
            (None, _) => vec![Step::Seed(arcade.seed()), Step::Menu],
        };
        if steps.is_empty() {
            return Ok(false);
        }
        let opening = match std::mem::replace(&mut self.opening, Opening::Nothing) {
            Opening::Replace => {
                // A terminal or a pipe is only written to.
                if self.file.metadata()?.is_file() {
                    self.file = File::create(&self.path)?;
                }
                script::header()
            }
            Opening::EndLine => "\n".to_owned(),
            Opening::Nothing => String::new(),
        };
        let more = self.encoding.encode(&(opening + &step::to_text(&steps)));
        let length = self.file.metadata().map_or(0, |file| file.len());
        script::check_size(length + more.len() as u64).map_err(io::Error::other)?;
        self.file.write_all(&more)?;
        self.last = arcade.game().map_or(EndsIn::Menu, |game| EndsIn::Game(game.serial, game.bookmark()));
        Ok(true)
    }
}
