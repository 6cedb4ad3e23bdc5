//! Parses and formats names, numbers and lines of text. All text input to the app goes through this module.

pub mod arithmetic;
mod digits;
mod lines;
pub mod lists;
mod names;
mod numbers;
#[cfg(test)]
mod tests;
mod tidy;

use std::borrow::Borrow;

pub use arithmetic::{exact, number, reject_ambiguous};
pub use digits::{DecimalMarks, is_grouped_by_spaces, is_plain_number, whole_number};
pub use lines::{Lines, MAX_LINE_BYTES, as_utf8, read_whole, too_long};
pub use lists::{exact_numbers, exact_point, numbers};
pub use names::{Named, find_named, normalized};
pub use numbers::{Shortest, as_typed, is_decimal, rounded, rounded_down, written};
pub use tidy::tidy;

/// An error in some input, with a message for the person who wrote that input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Problem(pub String);

impl Problem {
    pub fn unreadable(error: std::io::Error) -> Self {
        Self(format!("cannot be read: {error}"))
    }

    /// Prefixes the message with a location, such as a file name or a line number.
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{}: {}", escaped(&place.to_string(), ""), self.0))
    }
}

impl From<crate::mapping::MappingError> for Problem {
    fn from(error: crate::mapping::MappingError) -> Self {
        Self(error.to_string())
    }
}

/// Builds a [`Problem`] from `format!` arguments.
macro_rules! problem {
    ($($words:tt)*) => { $crate::framework::text::Problem(format!($($words)*)) };
}
pub(crate) use problem;

/// Prepares user text for a message: shortens it, quotes it and escapes its control characters.
pub fn quoted(text: &str) -> String {
    const MAX_LENGTH: usize = 40;
    let shown: String = text.chars().take(MAX_LENGTH).collect();
    let more = if shown.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", escaped(&shown.replace(['\n', '\r', '\t'], " "), ""))
}

/// Escapes every control character except the `allowed` ones, so that a terminal does not interpret it.
pub fn escaped(text: &str, allowed: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if character.is_control() && !allowed.contains(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// `1 stroke`, `2 strokes`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed<S: Borrow<str>>(names: &[S]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} and {}", others.join(", "), last.borrow()),
        _ => names.concat(),
    }
}

/// `a, b and 7 more`.
pub fn first_few(limit: usize, names: impl ExactSizeIterator<Item = String>) -> String {
    let more = (names.len() > limit).then(|| format!("{} more", names.len() - limit));
    listed(&names.take(limit).chain(more).collect::<Vec<_>>())
}

pub fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
