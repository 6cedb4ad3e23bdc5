//! Several numbers in one text. How many are wanted settles what parts them: `0,5;0,25` has decimal
//! commas, and `0.5,0.25` has not.

use super::{DecimalMarks, Problem, exact, is_grouped_by_spaces, number, problem, quoted, tidy};
use crate::framework::rational::{Exact, Pair};

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Semicolon,
    Tab,
    CommaAndSpace,
    Comma,
    Space,
    /// As in `(1,2) (3,4)`. Only an answer may mix them.
    Any,
}

/// The surest first.
const SEPARATORS: [Separator; 5] =
    [Separator::Semicolon, Separator::Tab, Separator::CommaAndSpace, Separator::Comma, Separator::Space];

/// Exactly `N` numbers, perhaps in brackets. `form` shows what is expected, such as `X,Y`.
pub fn exact_numbers<const N: usize>(text: &str, form: &str) -> Result<[Exact; N], Problem> {
    let (values, marks) = in_one_list(text, N, exact).map_err(|cause| expected(form, text, cause))?;
    marks.check()?;
    Ok(std::array::from_fn(|index| values[index].clone()))
}

pub fn exact_point(text: &str) -> Result<Pair, Problem> {
    exact_numbers(text, "a point X,Y")
}

/// As [`exact_numbers`], for scripts and settings, where 1.200 has always been 1.2.
pub fn numbers<const N: usize>(text: &str, form: &str) -> Result<[f64; N], Problem> {
    let (values, _) = in_one_list(text, N, number).map_err(|cause| expected(form, text, cause))?;
    Ok(std::array::from_fn(|index| values[index]))
}

/// The numbers of an answer, in any brackets and with any separators.
pub fn loose_numbers(text: &str, count: usize, form: &str) -> Result<Vec<Exact>, Problem> {
    let separators = [&SEPARATORS[..], &[Separator::Any]].concat();
    let found = by_first_that_fits(&without_brackets(text).0, count, &separators, exact);
    let (values, marks) = found.map_err(|cause| expected(form, text.trim_matches([' ', ';']), cause))?;
    marks.check()?;
    Ok(values)
}

fn expected(form: &str, text: &str, cause: Option<Problem>) -> Problem {
    let cause = cause.map(|problem| format!(": {problem}")).unwrap_or_default();
    problem!("expected {form}, but found {}{cause}", quoted(text.trim()))
}

/// The error is why a cell is no number, or `None` if there are not that many cells.
type Found<T> = Result<(Vec<T>, DecimalMarks), Option<Problem>>;

fn in_one_list<T>(text: &str, count: usize, read: fn(&str) -> Result<T, Problem>) -> Found<T> {
    match without_brackets(&tidy(text)) {
        (inner, 0 | 1) => by_first_that_fits(&inner, count, &SEPARATORS, read),
        _ => Err(None),
    }
}

fn by_first_that_fits<T>(
    text: &str,
    count: usize,
    separators: &[Separator],
    read: fn(&str) -> Result<T, Problem>,
) -> Found<T> {
    let mut cause = None;
    for &separator in separators {
        let cells = cells(text, separator);
        let is_unsettled = |cell: &&str| separator == Separator::Comma && is_grouped_by_spaces(cell);
        if cells.len() != count || cells.iter().any(is_unsettled) {
            continue;
        }
        let mut marks = DecimalMarks::default();
        cells.iter().for_each(|cell| marks.note(cell));
        match cells.iter().map(|cell| read(&marks.settled(cell))).collect() {
            Ok(values) => return Ok((values, marks)),
            Err(problem) => cause = Some(problem),
        }
    }
    Err(cause)
}

/// Spreadsheets quote cells, and leave empty ones at the sides.
fn cells(text: &str, separator: Separator) -> Vec<&str> {
    let (mut cells, mut start, mut in_quotes) = (Vec::new(), 0, false);
    for (place, character) in text.char_indices() {
        let (before, after) = (&text[..place], &text[place + character.len_utf8()..]);
        let is_gap = || character.is_whitespace() && !is_beside_operator(before, after);
        in_quotes ^= character == '"';
        let parts = match separator {
            Separator::Semicolon => ";|\n".contains(character),
            Separator::Tab => character == '\t',
            Separator::CommaAndSpace => character == ',' && after.starts_with(char::is_whitespace),
            Separator::Comma => character == ',',
            Separator::Space => is_gap(),
            Separator::Any => ";|,".contains(character) || is_gap(),
        };
        if parts && !in_quotes {
            cells.push(&text[start..place]);
            start = place + character.len_utf8();
        }
    }
    cells.push(&text[start..]);
    let is_padding = |character: char| character.is_whitespace() || "\";".contains(character);
    let trimmed =
        cells.into_iter().map(|cell| cell.trim_matches(is_padding).trim_end_matches(',').trim_end());
    trimmed.filter(|cell| !cell.is_empty()).collect()
}

/// Whether arithmetic goes on across what stands between these two. The sign in `1 -2` begins a number.
fn is_beside_operator(before: &str, after: &str) -> bool {
    // A long run of spaces must not be read again for each of them.
    let last = before.bytes().rev().take(4).find(|byte| *byte != b' ');
    let mut next = after.bytes().take(5).skip_while(|byte| *byte == b' ');
    last.is_some_and(|last| b"+-*/^".contains(&last))
        || matches!(
            (next.next(), next.next()),
            (Some(b'*' | b'/' | b'^'), _) | (Some(b'+' | b'-'), Some(b' '))
        )
}

/// With a space for each bracket that is no part of some arithmetic, and how many lists those held side by side.
pub fn without_brackets(text: &str) -> (String, usize) {
    let (mut bytes, mut opened, mut lists, mut last_list) = (text.as_bytes().to_vec(), Vec::new(), 0, None);
    for (place, character) in text.char_indices() {
        if "([{".contains(character) {
            opened.push(place);
            bytes[place] = b' ';
        } else if ")]}".contains(character) {
            bytes[place] = b' ';
            let Some(start) = opened.pop() else {
                (lists, last_list) = (lists + 1, Some(place));
                continue;
            };
            let after = &text[place + 1..];
            let is_factor = text[..start].ends_with(|last: char| last.is_ascii_digit())
                && !text[start..place].contains([',', ';']);
            if is_factor || is_beside_operator(&text[..start], after) || after.starts_with(['+', '-']) {
                (bytes[start], bytes[place]) = (b'(', b')');
            } else {
                lists += usize::from(last_list.is_none_or(|inner| inner < start));
                last_list = Some(place);
            }
        }
    }
    (String::from_utf8(bytes).expect("ASCII has taken the place of ASCII"), lists)
}
