//! The syntax of scripts, recordings and saved games: each line has a keyword and its arguments.
//! The UI and the scenes define what the keywords mean.

mod key;

use glam::DVec2;

pub use self::key::{Arrow, Key};
use super::text::{Problem, Shortest, number, numbers, problem, quoted, whole_number};
use crate::mapping::WindowSize;

/// The script version that the program writes. It also reads every earlier version. Raise it when an
/// existing script would behave differently. New keywords do not need a new version.
pub const VERSION: u32 = 2;
pub const MAX_SCRIPT_MB: u64 = 64;
pub const MAX_SIDE: u32 = 16_384;
/// The limit for a scene's own lines is much higher, because one line can hold a whole paste.
pub const MAX_SCENE_LINE_BYTES: usize = 16_000_000;

/// Writers call this too, so that the program never writes a script that is too large to read.
pub fn check_size(bytes: u64) -> Result<(), Problem> {
    if bytes > MAX_SCRIPT_MB * 1_000_000 {
        return Err(problem!("the script is larger than the limit of {MAX_SCRIPT_MB} MB"));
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
    let side =
        |text: &str, what| whole_number(text.trim().trim_end_matches(['f', 'F']), what, smallest..=MAX_SIDE);
    Ok(WindowSize::new(side(width, "the width")?, side(height, "the height")?))
}

pub fn point(text: &str) -> Result<DVec2, Problem> {
    let point = DVec2::from(numbers(text, "a point X,Y")?);
    if point.is_finite() { Ok(point) } else { Err(problem!("the point {} must be finite", quoted(text))) }
}

/// Parses a zoom factor and the world point that stays fixed.
pub fn zoom(text: &str) -> Result<(f64, DVec2), Problem> {
    let [factor, x, y] = numbers(text, "FACTOR X Y")?;
    if factor > 0.0 && [factor, x, y].iter().all(|value| value.is_finite()) {
        Ok((factor, DVec2::new(x, y)))
    } else {
        Err(problem!("the zoom {} needs a factor over 0, and finite numbers", quoted(text)))
    }
}

/// Formats numbers for a script line, separated by spaces. They parse back to exactly the same values.
pub fn spaced(numbers: &[f64]) -> String {
    numbers.iter().map(|&number| Shortest(number).to_string()).collect::<Vec<_>>().join(" ")
}
