//! The file of records: a line of JSON with its version, and then one for each score.
//!
//! It only ever grows, so two windows can share it, and a crash costs one line at most.

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{create_folder_of, prepare_to_append, read_if_there, set_aside, unwritable};
use crate::framework::text::{Lines, Problem, problem};
use crate::framework::{Records, Score};

const VERSION: u32 = 1;
const MAX_SCRIPT_MB: u64 = 16;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

pub struct RecordsFile {
    pub path: PathBuf,
}

/// What a file holds.
enum Contents {
    /// With the first line that had to be passed over, if any.
    Scores(Records, Option<Problem>),
    Newer(u32),
    Foreign(Problem),
}

impl RecordsFile {
    /// All that can be read, and what is wrong with the rest.
    pub fn read(&self) -> (Records, Option<Problem>) {
        let fault = match read_if_there(&self.path, MAX_SCRIPT_MB).map(|bytes| parse(&bytes)) {
            Ok(Contents::Scores(records, passed_over)) => {
                return (records, passed_over.map(|problem| problem.at(self.path.display())));
            }
            Ok(Contents::Newer(version)) => too_new(version).at(self.path.display()),
            Ok(Contents::Foreign(cause)) => set_aside("the file of records", &self.path, &cause),
            Err(error) => Problem::unreadable(error).at(self.path.display()),
        };
        (Records::default(), Some(fault))
    }

    pub fn append(&self, scores: &[Score]) -> Result<(), Problem> {
        let failed = |error| unwritable(&self.path, &error);
        // This also refuses what is no regular file.
        match parse(&read_if_there(&self.path, MAX_SCRIPT_MB).map_err(failed)?) {
            Contents::Scores(..) => {}
            Contents::Newer(version) => return Err(too_new(version).at(self.path.display())),
            Contents::Foreign(cause) => {
                log::warn!("{}", set_aside("the file of records", &self.path, &cause))
            }
        }
        append_lines(&self.path, scores.iter().map(json_line).collect()).map_err(failed)
    }
}

fn too_new(version: u32) -> Problem {
    problem!("these records are of version {version}, which is newer than this program: update ortho-arcade")
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a score is plain data") + "\n"
}

fn parse(bytes: &[u8]) -> Contents {
    if bytes.len() as u64 > MAX_SCRIPT_MB * 1_000_000 {
        return Contents::Foreign(problem!("it is larger than the limit of {MAX_SCRIPT_MB} MB"));
    }
    let mut lines = Lines::new(bytes).filter(|(_, line)| line.as_deref() != Ok(""));
    let (mut records, mut passed_over) = (Records::default(), None);
    if let Some((_, first)) = lines.next() {
        match first.ok().and_then(|line| serde_json::from_str(&line).ok()) {
            Some(Header { version: ..=VERSION }) => {}
            Some(Header { version }) => return Contents::Newer(version),
            None => return Contents::Foreign(problem!("it does not begin with its version")),
        }
    }
    for (number, line) in lines {
        let line = line.unwrap_or_else(|problem| problem.0);
        match serde_json::from_str(&line) {
            Ok(score) => records.add(score),
            Err(error) => {
                // Neither a line that a crash cut short, nor a second header from a second window, is news.
                if !error.is_eof() && serde_json::from_str::<Header>(&line).is_err() {
                    passed_over.get_or_insert(problem!(
                        "line {number} is no score, and is passed over: mend or delete it"
                    ));
                }
            }
        }
    }
    Contents::Scores(records, passed_over)
}

/// In one write to the end, which the system does not mix with another window's.
fn append_lines(path: &Path, lines: String) -> io::Result<()> {
    create_folder_of(path)?;
    let is_new = prepare_to_append(path, MAX_SCRIPT_MB)?.trim_ascii().is_empty();
    let header = if is_new { json_line(&Header { version: VERSION }) } else { String::new() };
    File::options().create(true).append(true).open(path)?.write_all((header + &lines).as_bytes())
}
