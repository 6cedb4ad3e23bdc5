//! One number in digits: its decimal mark, and its groups of thousands.

use std::ops::RangeInclusive;

use super::{Problem, problem, quoted, tidy};
use crate::framework::rational::Exact;

/// Past this, exact work would be slow. It leaves room for every `f64`.
const MAX_EXPONENT: u32 = 400;

/// Such as `-12.5`, `12,5`, `1 200,5` or `1.25e1`, with nothing lost: 0.1 is one tenth.
pub(super) fn literal(text: &str) -> Result<Exact, Problem> {
    let (digits, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    if is_in_doubt(digits, ',') && exponent.is_empty() {
        let (whole, fraction) = (text.replace(',', ""), text.replace(',', "."));
        return Err(problem!("{} could be {whole} or {fraction}: write one of those", quoted(text)));
    }
    let no_number = || problem!("{} is not a number", quoted(text));
    let plain = without_groups(digits).ok_or_else(no_number)? + exponent;
    if !plain.parse::<f64>().map_err(|_| no_number())?.is_finite() {
        return Err(not_finite(text));
    }
    if !exponent.is_empty()
        && !exponent[1..].parse::<i32>().is_ok_and(|power| power.unsigned_abs() <= MAX_EXPONENT)
    {
        return Err(problem!("{} has an exponent past the limit of {MAX_EXPONENT}", quoted(text)));
    }
    Exact::from_str_decimal(&plain).map_err(|_| no_number())
}

pub(super) fn not_finite(text: &str) -> Problem {
    problem!("{} is not a finite number under 1.7e308", quoted(text))
}

/// With a decimal point at most. The decimal mark is the last point or comma, if it stands just once.
fn without_groups(digits: &str) -> Option<String> {
    let mark = digits.rfind(['.', ',']).filter(|&place| digits.find(&digits[place..=place]) == Some(place));
    let (whole, decimals) = mark.map_or((digits, ""), |place| (&digits[..place], &digits[place + 1..]));
    let point = if mark.is_some() { "." } else { "" };
    match whole.chars().find(|character| ".,' ".contains(*character)) {
        Some(gap) => is_grouped(whole, gap).then(|| format!("{}{point}{decimals}", whole.replace(gap, ""))),
        None => Some(format!("{whole}{point}{decimals}")),
    }
}

/// Whether it is thousands with this gap between them.
fn is_grouped(whole: &str, gap: char) -> bool {
    let is_group = |group: &str, lengths: RangeInclusive<usize>| {
        lengths.contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    whole.trim_start_matches(['-', '+']).split_once(gap).is_some_and(|(first, rest)| {
        is_group(first, 1..=3)
            && !first.starts_with('0')
            && rest.split(gap).all(|group| is_group(group, 3..=3))
    })
}

/// Whether this mark could part thousands as well as decimals, as in 1,200.
fn is_in_doubt(digits: &str, mark: char) -> bool {
    is_grouped(digits, mark) && digits.matches(mark).count() == 1
}

/// Whether a spreadsheet takes it for a number, with no arithmetic.
pub fn is_plain_number(text: &str) -> bool {
    let text = text.trim();
    is_in_doubt(text, ',') || literal(text).is_ok()
}

/// Such as `1 200`. A comma after it may part two numbers, or be its decimal mark.
pub fn is_grouped_by_spaces(text: &str) -> bool {
    text.contains(' ') && is_plain_number(text)
}

/// A whole number in a range. `what` names it in the message.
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

/// What the numbers of one list show of each other. Beside `2,5`, the point in `1.200` may well part thousands.
#[derive(Default)]
pub struct DecimalMarks {
    has_comma: bool,
    has_point: bool,
    /// The first number in which a point could part thousands, and the first in which a comma could.
    point_in_doubt: Option<String>,
    comma_in_doubt: Option<String>,
}

impl DecimalMarks {
    /// For asking whether some text is a number at all, whatever `1,200` turns out to mean.
    pub fn with_decimal_comma() -> Self {
        Self { has_comma: true, ..Self::default() }
    }

    pub fn note(&mut self, number: &str) {
        let number = number.trim();
        let Some(mark) = number.chars().rfind(|character| ".,".contains(*character)) else { return };
        if is_in_doubt(number, mark) {
            let first = if mark == ',' { &mut self.comma_in_doubt } else { &mut self.point_in_doubt };
            first.get_or_insert_with(|| number.to_owned());
            return;
        }
        let is_known = if mark == ',' { &mut self.has_comma } else { &mut self.has_point };
        *is_known = *is_known || (number.matches(mark).count() == 1 && literal(number).is_ok());
    }

    /// Whether a number such as `1,200` has come, and none yet that shows the decimal mark.
    pub fn are_unsettled(&self) -> bool {
        self.comma_in_doubt.is_some() && !self.has_comma && !self.has_point
    }

    /// `1,200` as the other numbers say that it is meant. Any other stays as it is.
    pub fn settled(&self, number: &str) -> String {
        match (is_in_doubt(number, ','), self.has_comma, self.has_point) {
            (true, true, false) => number.replace(',', "."),
            (true, false, true) => number.replace(',', ""),
            _ => number.to_owned(),
        }
    }

    pub fn check(&self) -> Result<(), Problem> {
        let (number, mark, beside) = match (&self.point_in_doubt, &self.comma_in_doubt, self.has_point) {
            (Some(number), _, false) if self.has_comma => (number, '.', "a decimal comma"),
            (_, Some(number), true) if self.has_comma => (number, ',', "both decimal marks"),
            _ => return Ok(()),
        };
        Err(problem!(
            "beside {beside}, {} could be {} or {}: write one kind of decimal mark, and no groups",
            quoted(number),
            number.replace(mark, ""),
            number.replace('.', ",")
        ))
    }
}
