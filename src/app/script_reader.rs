//! Reads a script line by line.

use std::io::Read;
use std::ops::ControlFlow;

use super::migration::{self, LeftOut};
use crate::framework::script::{MAX_SCENE_LINE_BYTES, VERSION, check_size, without_comment};
use crate::framework::text::{Lines, MAX_LINE_BYTES, Problem, find_named, problem, too_long, whole_number};

/// Calls `run` with the script's version, each line's first word and the rest of the line. The word must be
/// one of `words` or of the scenes' `verbs`. A line from an older script version is upgraded first.
pub fn read(
    source: impl Read,
    words: &[&'static str],
    verbs: &[&'static str],
    mut run: impl FnMut(u32, &'static str, &str) -> Result<ControlFlow<()>, Problem>,
) -> Result<Vec<LeftOut>, Problem> {
    let mut run_line = |line: &str, version: &mut u32| {
        if line.len() > MAX_LINE_BYTES && !verbs.contains(&line.split(' ').next().unwrap_or_default()) {
            return Err(too_long(MAX_LINE_BYTES));
        }
        let upgraded = if *version < VERSION { migration::upgraded_line(line) } else { None };
        let line = without_comment(upgraded.as_deref().unwrap_or(line)).trim();
        if line.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let known = ["version"].iter().chain(words).chain(verbs);
        match find_named("step", word, known.map(|&word| (word, word)))? {
            "version" => *version = read_version(rest, VERSION)?,
            word => return run(*version, word, rest.trim()),
        }
        Ok(ControlFlow::Continue(()))
    };
    let mut lines = Lines::new(source).with_max_line_bytes(MAX_SCENE_LINE_BYTES);
    let (mut version, mut left_out) = (1, Vec::new());
    while let Some((number, line)) = lines.next() {
        check_size(lines.bytes_read())?;
        let at_line = |problem: Problem| problem.at(format!("line {number}"));
        let line = line.map_err(at_line)?;
        match run_line(&line, &mut version) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(problem) if version < VERSION && migration::may_be_skipped(&line, &left_out) => left_out
                .push(LeftOut { line: number, notice: problem.at(format!("line {number} is left out")) }),
            Err(problem) => return Err(at_line(problem)),
        }
    }
    Ok(left_out)
}

fn read_version(text: &str, newest: u32) -> Result<u32, Problem> {
    let version = whole_number(text, "the version", 1..=u32::MAX)?;
    if version > newest {
        return Err(problem!(
            "version {version} is newer than this program, which reads up to version {newest}: update ortho-arcade"
        ));
    }
    Ok(version)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_program_reads_every_earlier_version() {
        let accepted = ["0", "1", "2", "3", "4"].map(|version| read_version(version, 3).is_ok());
        assert_eq!(accepted, [false, true, true, true, false]);
    }
}
