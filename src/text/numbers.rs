//! Numbers as people type them, and as we print them.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Problem, problem, quoted};

/// A number, with a decimal point or comma, and either minus sign. It may be NaN or infinite:
/// whoever asked for it knows best what to call it in the message.
pub fn number(text: &str) -> Result<f64, Problem> {
    let text = text.trim();
    if let Ok(plain) = text.parse() {
        return Ok(plain);
    }
    let value = in_ascii(text).parse().map_err(|_| problem!("{} is not a number", quoted(text)))?;
    if could_be_thousands(text) {
        let (whole, fraction) = (text.replace(',', ""), text.replace(',', "."));
        return Err(problem!("{} could be {whole} or {fraction}: write one of those", quoted(text)));
    }
    Ok(value)
}

/// With a hyphen for a minus, and a decimal point.
pub(super) fn in_ascii(number: &str) -> String {
    number.replace(['\u{2212}', '\u{2013}'], "-").replace(',', ".")
}

/// Whether the comma might group digits, as in 1,000.
fn could_be_thousands(text: &str) -> bool {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.trim_start_matches(['-', '+', '\u{2212}']).split_once(',').is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.len() == 3 && digits(rest)
    })
}

/// Exactly `N` numbers, perhaps in brackets. `form` shows what is expected, such as `X,Y`.
///
/// Semicolons, tabs, commas or spaces part them: the first of these that gives `N` parts. So
/// `0,5;0,25` has decimal commas, and `0.5,0.25` has not.
pub fn numbers<const N: usize>(text: &str, form: &str) -> Result<[f64; N], Problem> {
    numbers_read_by(number, text, form)
}

pub(super) fn numbers_read_by<T: Default, const N: usize>(
    read: fn(&str) -> Result<T, Problem>,
    text: &str,
    form: &str,
) -> Result<[T; N], Problem> {
    let inner = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']', ',']);
    let separators: [fn(char) -> bool; 4] = [|c| c == ';', |c| c == '\t', |c| c == ',', char::is_whitespace];
    let mut first_problem: Option<Problem> = None;
    for separator in separators {
        let Some(cells) = cells::<N>(inner, separator) else { continue };
        let mut values = std::array::from_fn(|_| T::default());
        let outcome = values.iter_mut().zip(cells).try_for_each(|(value, cell)| {
            *value = read(cell)?;
            Ok(())
        });
        match outcome {
            Ok(()) => return Ok(values),
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    let cause = first_problem.map(|problem| format!(": {problem}")).unwrap_or_default();
    Err(problem!("expected {form}, but found {}{cause}", quoted(text.trim())))
}

/// The cells of a row, if there are `N`. Spreadsheets quote cells, and leave empty ones at the sides.
fn cells<const N: usize>(row: &str, separator: fn(char) -> bool) -> Option<[&str; N]> {
    let mut in_quotes = false;
    let parts = row.split(|character| {
        in_quotes ^= character == '"';
        !in_quotes && separator(character)
    });
    let mut filled =
        parts.map(|cell| cell.trim().trim_matches('"').trim_end_matches(',')).filter(|cell| !cell.is_empty());
    let mut cells = [""; N];
    for cell in &mut cells {
        *cell = filled.next()?;
    }
    filled.next().is_none().then_some(cells)
}

/// A whole number in a range. `what` names it in the message.
pub fn whole_number(text: &str, what: &str, range: RangeInclusive<u32>) -> Result<u32, Problem> {
    let (low, high) = (*range.start(), *range.end());
    match number(text) {
        Ok(value) if value.fract() == 0.0 && (low.into()..=high.into()).contains(&value) => Ok(value as u32),
        _ => Err(problem!("{what} must be a whole number from {low} to {high}, not {}", quoted(text.trim()))),
    }
}

/// Prints the fewest digits that read back as the same number, and never `-0`.
#[derive(Clone, Copy)]
pub struct Shortest(pub f64);

impl fmt::Display for Shortest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.abs() {
            0.0 => write!(out, "0"),
            1e-6..1e16 => write!(out, "{}", self.0),
            _ => write!(out, "{:e}", self.0),
        }
    }
}

/// For the screen: at most this many decimals, but two digits at least, and with a true minus.
pub fn rounded(value: f64, decimals: usize) -> String {
    let is_tiny = value.abs() < 10f64.powi(1 - decimals as i32) && value.abs() > 1e-12;
    let digits = if is_tiny { format!("{value:.1e}") } else { format!("{value:.decimals$}") };
    Shortest(digits.parse().unwrap_or(value)).to_string().replace('-', "\u{2212}")
}

/// An upper limit for a message: three decimals at most, and itself still allowed.
pub fn rounded_down(limit: f64) -> Shortest {
    Shortest((limit * 1000.0).floor() / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_reads_the_same_however_it_is_written() {
        for text in [
            "-0.5,0.25",
            "-0.5 .25",
            "(-0.5, 0.25)",
            "-5e-1,+0.25",
            "-0,5;0,25",
            "\u{2212}0.5,0.25",
            "-0,5\t0,25",
            "-0,5 0,25",
            "(-0,5, 0,25)",
            "\"-0,5\",\"0,25\"",
            ",-0.5,0.25,,",
            " -0.5\u{a0} 0.25 ",
        ] {
            assert_eq!(numbers(text, "X,Y"), Ok([-0.5, 0.25]), "{text}");
        }
    }

    #[test]
    fn what_is_not_clearly_a_point_is_refused() {
        for text in ["1", "1,2,3", "1,5,2,5", "1;x", "1,000;2", "1 2 3", ""] {
            assert!(numbers::<2>(text, "X,Y").is_err(), "{text}");
        }
    }

    #[test]
    fn numbers_print_short() {
        let printed = [-0.0, 35.0, 0.1 + 0.2, 1e21, -2.5e-9].map(|value| Shortest(value).to_string());
        assert_eq!(printed, ["0", "35", "0.30000000000000004", "1e21", "-2.5e-9"]);
        assert_eq!(
            [-1.256, 2.0, 0.000_123, -1e-15].map(|value| rounded(value, 2)),
            ["−1.26", "2", "0.00012", "0"]
        );
    }
}
