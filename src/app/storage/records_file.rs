//! The records file, in JSON Lines: a header with the version, and then one line for each score.
//!
//! The file is append-only, so two windows can share it, and a crash loses at most one line.

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{create_folder_of, prepare_to_append, read_if_exists, set_aside, unwritable};
use crate::framework::text::{Lines, Problem, problem};
use crate::framework::{Records, Score};

const VERSION: u32 = 1;
const MAX_RECORDS_MB: u64 = 16;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

pub struct RecordsFile {
    pub path: PathBuf,
}

/// The result of parsing a file.
enum Contents {
    /// The scores, and the error for the first line that was ignored, if any.
    Scores(Records, Option<Problem>),
    Newer(u32),
    Invalid(Problem),
}

impl RecordsFile {
    /// Returns the records that can be read, and an error if some or all cannot.
    pub fn read(&self) -> (Records, Option<Problem>) {
        let problem = match read_if_exists(&self.path, MAX_RECORDS_MB).map(|bytes| parse(&bytes)) {
            Ok(Contents::Scores(records, first_ignored)) => {
                return (records, first_ignored.map(|problem| problem.at(self.path.display())));
            }
            Ok(Contents::Newer(version)) => too_new(version).at(self.path.display()),
            Ok(Contents::Invalid(cause)) => set_aside("the records file", &self.path, &cause),
            Err(error) => Problem::unreadable(error).at(self.path.display()),
        };
        (Records::default(), Some(problem))
    }

    pub fn append(&self, scores: &[Score]) -> Result<(), Problem> {
        let failed = |error| unwritable(&self.path, &error);
        // This also rejects anything that is not a regular file.
        match parse(&read_if_exists(&self.path, MAX_RECORDS_MB).map_err(failed)?) {
            Contents::Scores(..) => {}
            Contents::Newer(version) => return Err(too_new(version).at(self.path.display())),
            Contents::Invalid(cause) => {
                log::warn!("{}", set_aside("the records file", &self.path, &cause))
            }
        }
        append_lines(&self.path, scores.iter().map(json_line).collect()).map_err(failed)
    }
}

fn too_new(version: u32) -> Problem {
    problem!("these records have version {version}, which is newer than this program: update ortho-arcade")
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a score is plain data") + "\n"
}

fn parse(bytes: &[u8]) -> Contents {
    if bytes.len() as u64 > MAX_RECORDS_MB * 1_000_000 {
        return Contents::Invalid(problem!("it is larger than the limit of {MAX_RECORDS_MB} MB"));
    }
    let mut lines = Lines::new(bytes).filter(|(_, line)| line.as_deref() != Ok(""));
    let (mut records, mut first_ignored) = (Records::default(), None);
    if let Some((_, first)) = lines.next() {
        match first.ok().and_then(|line| serde_json::from_str(&line).ok()) {
            Some(Header { version: ..=VERSION }) => {}
            Some(Header { version }) => return Contents::Newer(version),
            None => return Contents::Invalid(problem!("it does not begin with its version")),
        }
    }
    for (number, line) in lines {
        let line = line.unwrap_or_else(|problem| problem.0);
        match serde_json::from_str(&line) {
            Ok(score) => records.add(score),
            Err(error) => {
                // No warning is needed for a line truncated by a crash, or for a second header from another window.
                if !error.is_eof() && serde_json::from_str::<Header>(&line).is_err() {
                    first_ignored.get_or_insert(problem!(
                        "line {number} is not a score, so it is ignored: fix or delete it"
                    ));
                }
            }
        }
    }
    Contents::Scores(records, first_ignored)
}

/// Appends with a single write, so that the system does not interleave it with another window's write.
fn append_lines(path: &Path, lines: String) -> io::Result<()> {
    create_folder_of(path)?;
    let is_new = prepare_to_append(path, MAX_RECORDS_MB)?.trim_ascii().is_empty();
    let header = if is_new { json_line(&Header { version: VERSION }) } else { String::new() };
    File::options().create(true).append(true).open(path)?.write_all((header + &lines).as_bytes())
}
