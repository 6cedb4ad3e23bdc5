//! A list of points as a person or a spreadsheet writes it.

use std::io::{Read, Write};

use super::Failure;
use crate::script;
use crate::text::{Lines, Problem, problem};

/// How many lines of title may stand above a header.
const MOST_TITLE_LINES: usize = 5;

pub struct PointList<R> {
    lines: Lines<R>,
    /// Once the header or the first point is past, every line must be a point.
    is_in_body: bool,
    /// Until then a second header is let pass, since the first may have been a title.
    has_points: bool,
    /// Set by a header with tabs or semicolons. Under one, `1,5` is half a point.
    separator: Option<char>,
}

impl<R: Read> PointList<R> {
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source), is_in_body: false, has_points: false, separator: None }
    }

    /// The next point, with the number of its line. Before it waits for more it flushes the answers,
    /// so that someone who is typing gets each at once.
    pub fn next_point(&mut self, answers: &mut impl Write) -> Result<Option<(usize, [f64; 2])>, Failure> {
        // Words are a title only if a header follows. This is the complaint if none does.
        let mut unless_titled: Option<Problem> = None;
        for preamble in 0.. {
            let Some((number, line)) = self.next_filled_line(answers)? else { break };
            let at_line = |problem: Problem| problem.at(format!("line {number}"));
            if preamble > MOST_TITLE_LINES + 1 {
                return Err(unless_titled.unwrap_or_else(|| at_line(problem!("too many headers"))).into());
            }
            // A mistyped point has a stray letter or two at most.
            let is_words = line
                .split(|character: char| !character.is_alphabetic())
                .any(|word| word.chars().count() >= 3);
            let header = if self.has_points { None } else { header_axes(&line) };
            match script::point(&line) {
                Ok(point) => {
                    if unless_titled.is_some() {
                        break;
                    }
                    if self.separator.is_some_and(|separator| !line.contains(separator)) {
                        return Err(at_line(problem!("it has one cell, where the header has two")).into());
                    }
                    (self.is_in_body, self.has_points) = (true, true);
                    return Ok(Some((number, point.into())));
                }
                Err(problem)
                    if header.is_none() && (self.is_in_body || !is_words || line.starts_with('#')) =>
                {
                    return Err(unless_titled.unwrap_or_else(|| at_line(problem)).into());
                }
                Err(problem) => match header {
                    Some(['x', 'y']) => {
                        (self.is_in_body, self.separator) =
                            (true, [';', '\t'].into_iter().find(|&separator| line.contains(separator)));
                        unless_titled = None;
                    }
                    Some(_) => {
                        return Err(at_line(problem!("the header must have x first and y second")).into());
                    }
                    None => {
                        let cure = "A list has two columns, and any title needs the header x,y under it";
                        unless_titled.get_or_insert(at_line(problem!("{problem}. {cure}")));
                    }
                },
            }
        }
        unless_titled.map_or(Ok(None), |problem| Err(problem.into()))
    }

    fn next_filled_line(&mut self, answers: &mut impl Write) -> Result<Option<(usize, String)>, Failure> {
        loop {
            if self.lines.is_drained() {
                answers.flush()?;
            }
            let Some((number, line)) = self.lines.next() else { return Ok(None) };
            let mut line = line.map_err(|problem| problem.at(format!("line {number}")))?;
            // A comment has a space after its #. A spreadsheet's #DIV/0! has not, and is an error.
            line.truncate(line.find("# ").unwrap_or(line.trim_end_matches('#').len()));
            let is_blank =
                line.chars().all(|character| character.is_whitespace() || ",;\"".contains(character));
            // Excel may begin with a note of its separator.
            let is_note = number == 1 && line.to_lowercase().starts_with("sep=");
            if !is_blank && !is_note {
                return Ok(Some((number, line)));
            }
        }
    }
}

/// The axes that a line's two cells name, as `x`, `World X`, `pos_x`, `xs` and `x (m)` all do.
fn header_axes(line: &str) -> Option<[char; 2]> {
    let line = line.to_lowercase();
    let has_separator = line.contains([',', ';', '\t']);
    let cells = line
        .split(|character: char| ",;\t".contains(character) || (!has_separator && character.is_whitespace()));
    let axis = |cell: &str| {
        let words = cell.split(|character: char| !character.is_alphabetic());
        words
            .filter(|word| word.len() <= 2)
            .filter_map(|word| word.chars().next())
            .find(|letter| ['x', 'y'].contains(letter))
    };
    let axes: Option<Vec<char>> =
        cells.filter(|cell| cell.contains(char::is_alphanumeric)).map(axis).collect();
    // `x=1,y=2` is a point, badly written.
    let has_number = line
        .split(|character: char| !character.is_alphanumeric())
        .any(|word| word.starts_with(char::is_numeric));
    if has_number { None } else { axes?.try_into().ok() }
}
