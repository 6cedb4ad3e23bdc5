//! The form of scripts, recordings and saved games: a word and what follows it, on each line.
//! What the words mean is for the shell and the scenes to say.

mod key;
pub mod migration;

use std::io::Read;
use std::ops::ControlFlow;

use glam::DVec2;

pub use self::key::{Arrow, Key};
use crate::mapping::WindowSize;
use crate::text::{
    LONGEST_LINE, Lines, Problem, Shortest, find_named, number, numbers, problem, quoted, too_long,
    whole_number,
};

/// The version that is written. Every earlier one is read too. A change in what an existing script
/// does needs a new version, and new words do not.
pub const VERSION: u32 = 2;
pub const LARGEST_MB: u64 = 64;
pub const LARGEST_SIDE: u32 = 16_384;
/// A scene's own lines may be far longer than others, since one holds all that was pasted.
pub const LONGEST_PHRASE: usize = 16_000_000;

/// A line of an older script that can no longer be played.
#[derive(Clone)]
pub struct LeftOut {
    pub line: usize,
    pub notice: Problem,
}

/// Hands each line's word, and the rest of the line, to `run`. The word must be one of `words`, or
/// of the scenes' own `verbs`. A line of an older version is upgraded first.
pub fn read(
    source: impl Read,
    words: &[&'static str],
    verbs: &[&'static str],
    mut run: impl FnMut(&'static str, &str) -> Result<ControlFlow<()>, Problem>,
) -> Result<Vec<LeftOut>, Problem> {
    let mut run_line = |line: &str, version: &mut u32| {
        if line.len() > LONGEST_LINE && !verbs.contains(&line.split(' ').next().unwrap_or_default()) {
            return Err(too_long(LONGEST_LINE));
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
            word => return run(word, rest.trim()),
        }
        Ok(ControlFlow::Continue(()))
    };
    let mut lines = Lines::new(source).up_to(LONGEST_PHRASE);
    let (mut version, mut left_out) = (1, Vec::new());
    while let Some((number, line)) = lines.next() {
        check_size(lines.bytes_read())?;
        let at_line = |problem: Problem| problem.at(format!("line {number}"));
        let line = line.map_err(at_line)?;
        match run_line(&line, &mut version) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(problem) if version < VERSION && migration::may_be_left_out(&line, &left_out) => left_out
                .push(LeftOut { line: number, notice: problem.at(format!("line {number} is left out")) }),
            Err(problem) => return Err(at_line(problem)),
        }
    }
    Ok(left_out)
}

/// For writing too, so that nothing is written that could not be read.
pub fn check_size(bytes: u64) -> Result<(), Problem> {
    if bytes > LARGEST_MB * 1_000_000 {
        return Err(problem!("the script is larger than the limit of {LARGEST_MB} MB"));
    }
    Ok(())
}

/// The first line of every script that the program writes.
pub fn header() -> String {
    format!("version {VERSION}\n")
}

/// `#` begins a comment, except as the first character of a colour.
pub fn without_comment(line: &str) -> &str {
    let is_colour = |at: usize| {
        let is_gap = |character: char| character.is_whitespace() || "=\"'".contains(character);
        let before: Vec<&str> = line[..at].split(is_gap).filter(|word| !word.is_empty()).take(3).collect();
        matches!(before[..], [step, _] if step.eq_ignore_ascii_case("set"))
            && line[at + 1..].starts_with(char::is_alphanumeric)
    };
    line.match_indices('#').find(|&(at, _)| !is_colour(at)).map_or(line, |(at, _)| &line[..at])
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

pub fn scale(text: &str) -> Result<f64, Problem> {
    let scale = number(text)?;
    if (0.25..=8.0).contains(&scale) {
        Ok(scale)
    } else {
        Err(problem!("the scale must be from 0.25 to 8, not {}", quoted(text)))
    }
}

pub fn seed(text: &str) -> Result<u32, Problem> {
    whole_number(text, "the seed", 0..=u32::MAX)
}

pub fn window_size(text: &str, smallest: u32) -> Result<WindowSize, Problem> {
    let sides = text.split_once(['x', 'X', '×']).or_else(|| text.split_once(char::is_whitespace));
    let (width, height) =
        sides.ok_or_else(|| problem!("expected a size such as 1280x720, but found {}", quoted(text)))?;
    let side = |text: &str, what| {
        whole_number(text.trim().trim_end_matches(['f', 'F']), what, smallest..=LARGEST_SIDE)
    };
    Ok(WindowSize::new(side(width, "the width")?, side(height, "the height")?))
}

pub fn point(text: &str) -> Result<DVec2, Problem> {
    let point = DVec2::from(numbers(text, "a point X,Y")?);
    if point.is_finite() { Ok(point) } else { Err(problem!("the point {} must be finite", quoted(text))) }
}

/// A factor, and the world point that stays in place.
pub fn zoom(text: &str) -> Result<(f64, DVec2), Problem> {
    let [factor, x, y] = numbers(text, "FACTOR X Y")?;
    if factor > 0.0 && [factor, x, y].iter().all(|value| value.is_finite()) {
        Ok((factor, DVec2::new(x, y)))
    } else {
        Err(problem!("the zoom {} needs a factor over 0, and finite numbers", quoted(text)))
    }
}

/// Numbers as a line holds them. They read back exactly.
pub fn spaced(numbers: &[f64]) -> String {
    numbers.iter().map(|&number| Shortest(number).to_string()).collect::<Vec<_>>().join(" ")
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
