//! Parses lists of numbers. The expected count decides the separator: for two numbers, `0,5;0,25` has
//! decimal commas, and `0.5,0.25` does not.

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

/// The separators to try, with the least ambiguous first.
const SEPARATORS: [Separator; 5] =
    [Separator::Semicolon, Separator::Tab, Separator::CommaAndSpace, Separator::Comma, Separator::Space];

/// Parses exactly `N` numbers, with optional brackets. `form` names what is expected, such as `X,Y`.
pub fn exact_numbers<const N: usize>(text: &str, form: &str) -> Result<[Exact; N], Problem> {
    let (values, marks) = parse_single_list(text, N, exact).map_err(|cause| expected(form, text, cause))?;
    marks.check()?;
    Ok(std::array::from_fn(|index| values[index].clone()))
}

pub fn exact_point(text: &str) -> Result<Pair, Problem> {
    exact_numbers(text, "a point X,Y")
}

/// Like [`exact_numbers`], but for scripts and settings, where `1.200` always means 1.2.
pub fn numbers<const N: usize>(text: &str, form: &str) -> Result<[f64; N], Problem> {
    let (values, _) = parse_single_list(text, N, number).map_err(|cause| expected(form, text, cause))?;
    Ok(std::array::from_fn(|index| values[index]))
}

/// Parses the numbers of an answer, which may use any brackets and any separators.
pub fn loose_numbers(text: &str, count: usize, form: &str) -> Result<Vec<Exact>, Problem> {
    let separators = [&SEPARATORS[..], &[Separator::Any]].concat();
    let found = try_separators(&without_brackets(text).0, count, &separators, exact);
    let (values, marks) = found.map_err(|cause| expected(form, text.trim_matches([' ', ';']), cause))?;
    marks.check()?;
    Ok(values)
}

fn expected(form: &str, text: &str, cause: Option<Problem>) -> Problem {
    let cause = cause.map(|problem| format!(": {problem}")).unwrap_or_default();
    problem!("expected {form}, but found {}{cause}", quoted(text.trim()))
}

/// The error says why a cell is not a number. It is `None` if the number of cells is wrong.
type ParsedList<T> = Result<(Vec<T>, DecimalMarks), Option<Problem>>;

fn parse_single_list<T>(text: &str, count: usize, read: fn(&str) -> Result<T, Problem>) -> ParsedList<T> {
    match without_brackets(&tidy(text)) {
        (inner, 0 | 1) => try_separators(&inner, count, &SEPARATORS, read),
        _ => Err(None),
    }
}

fn try_separators<T>(
    text: &str,
    count: usize,
    separators: &[Separator],
    read: fn(&str) -> Result<T, Problem>,
) -> ParsedList<T> {
    let mut cause = None;
    for &separator in separators {
        let cells = cells(text, separator);
        let is_ambiguous = |cell: &&str| separator == Separator::Comma && is_grouped_by_spaces(cell);
        if cells.len() != count || cells.iter().any(is_ambiguous) {
            continue;
        }
        let mut marks = DecimalMarks::default();
        cells.iter().for_each(|cell| marks.note(cell));
        match cells.iter().map(|cell| read(&marks.disambiguated(cell))).collect() {
            Ok(values) => return Ok((values, marks)),
            Err(problem) => cause = Some(problem),
        }
    }
    Err(cause)
}

/// Splits text into cells. Quotes and empty cells are dropped, because spreadsheets add them.
fn cells(text: &str, separator: Separator) -> Vec<&str> {
    let (mut cells, mut start, mut in_quotes) = (Vec::new(), 0, false);
    for (index, character) in text.char_indices() {
        let (before, after) = (&text[..index], &text[index + character.len_utf8()..]);
        let is_space_separator = || character.is_whitespace() && !is_beside_operator(before, after);
        in_quotes ^= character == '"';
        let is_separator = match separator {
            Separator::Semicolon => ";|\n".contains(character),
            Separator::Tab => character == '\t',
            Separator::CommaAndSpace => character == ',' && after.starts_with(char::is_whitespace),
            Separator::Comma => character == ',',
            Separator::Space => is_space_separator(),
            Separator::Any => ";|,".contains(character) || is_space_separator(),
        };
        if is_separator && !in_quotes {
            cells.push(&text[start..index]);
            start = index + character.len_utf8();
        }
    }
    cells.push(&text[start..]);
    let is_padding = |character: char| character.is_whitespace() || "\";".contains(character);
    let trimmed =
        cells.into_iter().map(|cell| cell.trim_matches(is_padding).trim_end_matches(',').trim_end());
    trimmed.filter(|cell| !cell.is_empty()).collect()
}

/// Whether an operator joins `before` and `after` into one expression. In `1 -2`, the sign starts a new number.
fn is_beside_operator(before: &str, after: &str) -> bool {
    // Only a few bytes are read, so that a long run of spaces does not take quadratic time.
    let last = before.bytes().rev().take(4).find(|byte| *byte != b' ');
    let mut next = after.bytes().take(5).skip_while(|byte| *byte == b' ');
    last.is_some_and(|last| b"+-*/^".contains(&last))
        || matches!(
            (next.next(), next.next()),
            (Some(b'*' | b'/' | b'^'), _) | (Some(b'+' | b'-'), Some(b' '))
        )
}

/// Replaces list brackets with spaces and keeps arithmetic brackets. Also counts the innermost bracketed lists.
pub fn without_brackets(text: &str) -> (String, usize) {
    let (mut bytes, mut opened, mut lists, mut last_list) = (text.as_bytes().to_vec(), Vec::new(), 0, None);
    for (index, character) in text.char_indices() {
        if "([{".contains(character) {
            opened.push(index);
            bytes[index] = b' ';
        } else if ")]}".contains(character) {
            bytes[index] = b' ';
            let Some(start) = opened.pop() else {
                (lists, last_list) = (lists + 1, Some(index));
                continue;
            };
            let after = &text[index + 1..];
            let is_factor = text[..start].ends_with(|last: char| last.is_ascii_digit())
                && !text[start..index].contains([',', ';']);
            if is_factor || is_beside_operator(&text[..start], after) || after.starts_with(['+', '-']) {
                (bytes[start], bytes[index]) = (b'(', b')');
            } else {
                lists += usize::from(last_list.is_none_or(|inner| inner < start));
                last_list = Some(index);
            }
        }
    }
    (String::from_utf8(bytes).expect("ASCII has taken the place of ASCII"), lists)
}
