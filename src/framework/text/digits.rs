//! Parses a number literal, with its decimal mark and thousands separators.

use std::ops::RangeInclusive;

use super::{Problem, problem, quoted, tidy};
use crate::framework::rational::Exact;

/// Larger exponents would make exact arithmetic slow. Every `f64` is within this limit.
const MAX_EXPONENT: u32 = 400;

/// Parses a literal such as `-12.5`, `12,5`, `1 200,5` or `1.25e1` exactly, so 0.1 is one tenth.
pub(super) fn literal(text: &str) -> Result<Exact, Problem> {
    let (digits, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    if is_ambiguous(digits, ',') && exponent.is_empty() {
        let (whole, fraction) = (text.replace(',', ""), text.replace(',', "."));
        return Err(problem!("{} could be {whole} or {fraction}: write one of those", quoted(text)));
    }
    let not_a_number = || problem!("{} is not a number", quoted(text));
    let plain = without_thousands_separators(digits).ok_or_else(not_a_number)? + exponent;
    if !plain.parse::<f64>().map_err(|_| not_a_number())?.is_finite() {
        return Err(not_finite(text));
    }
    if !exponent.is_empty()
        && !exponent[1..].parse::<i32>().is_ok_and(|power| power.unsigned_abs() <= MAX_EXPONENT)
    {
        return Err(problem!("{} has an exponent over the limit of {MAX_EXPONENT}", quoted(text)));
    }
    Exact::from_str_decimal(&plain).map_err(|_| not_a_number())
}

pub(super) fn not_finite(text: &str) -> Problem {
    problem!("{} is not a finite number under 1.7e308", quoted(text))
}

/// Removes thousands separators and writes the decimal mark as a point.
/// The last point or comma is the decimal mark, if that character occurs only once.
fn without_thousands_separators(digits: &str) -> Option<String> {
    let mark = digits.rfind(['.', ',']).filter(|&index| digits.find(&digits[index..=index]) == Some(index));
    let (whole, decimals) = mark.map_or((digits, ""), |index| (&digits[..index], &digits[index + 1..]));
    let point = if mark.is_some() { "." } else { "" };
    match whole.chars().find(|character| ".,' ".contains(*character)) {
        Some(separator) => {
            is_grouped(whole, separator).then(|| format!("{}{point}{decimals}", whole.replace(separator, "")))
        }
        None => Some(format!("{whole}{point}{decimals}")),
    }
}

/// Whether `whole` is an integer with `separator` between its groups of thousands.
fn is_grouped(whole: &str, separator: char) -> bool {
    let is_group = |group: &str, lengths: RangeInclusive<usize>| {
        lengths.contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    whole.trim_start_matches(['-', '+']).split_once(separator).is_some_and(|(first, rest)| {
        is_group(first, 1..=3)
            && !first.starts_with('0')
            && rest.split(separator).all(|group| is_group(group, 3..=3))
    })
}

/// Whether `mark` could be either a thousands separator or a decimal mark, as in `1,200`.
fn is_ambiguous(digits: &str, mark: char) -> bool {
    is_grouped(digits, mark) && digits.matches(mark).count() == 1
}

/// Whether a spreadsheet would read the text as a number. Arithmetic does not count.
pub fn is_plain_number(text: &str) -> bool {
    let text = text.trim();
    is_ambiguous(text, ',') || literal(text).is_ok()
}

/// Whether it is a number such as `1 200`. A comma after that could be a list separator or a decimal mark.
pub fn is_grouped_by_spaces(text: &str) -> bool {
    text.contains(' ') && is_plain_number(text)
}

/// Parses a whole number within `range`. `what` names it in the error message.
pub fn whole_number(text: &str, what: &str, range: RangeInclusive<u32>) -> Result<u32, Problem> {
    let value = literal(tidy(text).trim()).ok().filter(Exact::is_int);
    match value.and_then(|value| u32::try_from(value.trunc()).ok()) {
        Some(whole) if range.contains(&whole) => Ok(whole),
        _ => {
            let (low, high) = range.into_inner();
            Err(problem!("{what} must be a whole number from {low} to {high}, not {}", quoted(text.trim())))
        }
    }
}

/// Infers the decimal mark from all numbers in a list. Next to `2,5`, for example, `1.200` may mean 1200.
#[derive(Default)]
pub struct DecimalMarks {
    has_comma: bool,
    has_point: bool,
    /// The first number with an ambiguous point, and the first with an ambiguous comma.
    ambiguous_point: Option<String>,
    ambiguous_comma: Option<String>,
}

impl DecimalMarks {
    /// Use this to test whether text is a number at all, when the value of `1,200` does not matter.
    pub fn with_decimal_comma() -> Self {
        Self { has_comma: true, ..Self::default() }
    }

    pub fn note(&mut self, number: &str) {
        let number = number.trim();
        let Some(mark) = number.chars().rfind(|character| ".,".contains(*character)) else { return };
        if is_ambiguous(number, mark) {
            let first = if mark == ',' { &mut self.ambiguous_comma } else { &mut self.ambiguous_point };
            first.get_or_insert_with(|| number.to_owned());
            return;
        }
        let is_known = if mark == ',' { &mut self.has_comma } else { &mut self.has_point };
        *is_known = *is_known || (number.matches(mark).count() == 1 && literal(number).is_ok());
    }

    /// Whether a number such as `1,200` has been seen, but no number that shows which mark is the decimal one.
    pub fn is_mark_ambiguous(&self) -> bool {
        self.ambiguous_comma.is_some() && !self.has_comma && !self.has_point
    }

    /// Rewrites a number such as `1,200` using the inferred decimal mark. Other numbers are unchanged.
    pub fn disambiguated(&self, number: &str) -> String {
        match (is_ambiguous(number, ','), self.has_comma, self.has_point) {
            (true, true, false) => number.replace(',', "."),
            (true, false, true) => number.replace(',', ""),
            _ => number.to_owned(),
        }
    }

    pub fn check(&self) -> Result<(), Problem> {
        let (number, mark, beside) = match (&self.ambiguous_point, &self.ambiguous_comma, self.has_point) {
            (Some(number), _, false) if self.has_comma => (number, '.', "a decimal comma"),
            (_, Some(number), true) if self.has_comma => (number, ',', "both decimal marks"),
            _ => return Ok(()),
        };
        Err(problem!(
            "beside {beside}, {} could be {} or {}: use one kind of decimal mark, and no thousands separators",
            quoted(number),
            number.replace(mark, ""),
            number.replace('.', ",")
        ))
    }
}
