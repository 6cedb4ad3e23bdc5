//! Reads a list of points that a person, a spreadsheet or a program wrote.

mod columns;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};

use csv::StringRecord;

use self::columns::Columns;
use super::Failure;
use super::table::{Row, Rows, cells_of, is_filler, is_total_label, without_comment};
use crate::framework::rational::Pair;
use crate::framework::text::{DecimalMarks, Lines, Problem, exact, exact_point, problem, quoted};

/// The maximum number of title lines above a header.
const MAX_TITLE_LINES: usize = 5;
/// The maximum number of rows to read ahead, to find out whether the comma in `7,125` is a decimal mark.
const MAX_LOOKAHEAD: usize = 1000;

pub fn from_arguments(texts: &[String]) -> Result<Vec<Pair>, Problem> {
    let advised =
        |problem| problem!("{problem}. Write each point as one word, such as -0.5,0.25, or pipe a file in");
    texts.iter().map(|text| exact_point(text).map_err(advised)).collect()
}

/// Calls `take` for each given point. If none is given, it reads points from standard input, one at a time.
pub fn for_each<W: Write>(
    given: &[Pair],
    out: &mut W,
    mut take: impl FnMut(&mut W, Pair) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if !given.is_empty() {
        return given.iter().try_for_each(|point| take(out, point.clone()));
    }
    if io::stdin().is_terminal() {
        out.flush()?;
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        writeln!(io::stderr(), "Waiting for points: type X,Y and Enter for each, and {end} to stop.")?;
    }
    let Some(mut list) = PointList::open(io::stdin())? else { return Ok(()) };
    list.lookahead = if io::stdin().is_terminal() { 0 } else { MAX_LOOKAHEAD };
    while let Some((line, point)) = list.next_point(out)? {
        take(out, point).map_err(|failure| failure.at(format!("line {line}")))?;
    }
    Ok(())
}

struct PointList<R> {
    rows: Rows<R>,
    columns: Columns,
    marks: DecimalMarks,
    lookahead: usize,
    /// Rows that have been read, and not yet mapped.
    ahead: VecDeque<Row>,
}

impl<R: Read> PointList<R> {
    /// Skips any title and header, up to the first point. Returns `None` if there are no points.
    fn open(source: R) -> Result<Option<Self>, Problem> {
        let mut lines = Lines::new(source);
        let mut header: Option<Columns> = None;
        // A line of text is a title only if a header follows it. Otherwise it is reported as an invalid point.
        let mut pending_error: Option<Problem> = None;
        let mut lines_skipped = 0;
        while let Some((number, bytes)) = lines.next_bytes() {
            let at_line = |problem: Problem| problem.at(format!("line {number}"));
            let bytes = bytes.map_err(at_line)?;
            let line = String::from_utf8_lossy(&bytes).into_owned();
            if is_filler(&line) {
                continue;
            }
            let columns = match &header {
                Some(header) if !header.leaves_format_open() => header.clone(),
                _ => Columns::from_first_point(&line),
            };
            let cells = cells_of(&line, columns.separator);
            let point = columns.point(&cells, &DecimalMarks::with_decimal_comma());
            let is_first_row =
                header.is_some() && (line.matches('"').count() % 2 == 1 || total_label(&cells).is_some());
            if point.is_ok() || is_first_row || lines_skipped > MAX_TITLE_LINES {
                let rows = Rows::new(lines, vec![(number, bytes)], columns.separator, is_filler);
                let list = Self {
                    rows,
                    columns,
                    marks: DecimalMarks::default(),
                    lookahead: 0,
                    ahead: VecDeque::new(),
                };
                return pending_error.map_or(Ok(Some(list)), Err);
            }
            lines_skipped += 1;

            // A title can look like a header. So can a data row whose numbers are labelled x and y.
            let is_row = header.is_some() && cells.iter().any(|cell| exact(cell).is_ok());
            if !is_row && let Some(named) = Columns::from_header(&line) {
                pending_error = named.as_ref().err().cloned().map(at_line);
                header = named.ok();
            } else if let Err(problem) = point {
                let advice = if header.is_some() {
                    ""
                } else {
                    ". If the table has a title or extra columns, add a header that names x and y"
                };
                pending_error.get_or_insert(at_line(Problem(format!("{problem}{advice}"))));
                if !could_be_title(&line) {
                    break;
                }
            }
        }
        pending_error.map_or(Ok(None), Err)
    }

    /// Returns the next point and its line number. It flushes `answers` before it waits for input, so an
    /// interactive user sees each answer at once.
    fn next_point(&mut self, answers: &mut impl Write) -> Result<Option<(usize, Pair)>, Failure> {
        while self.ahead.is_empty() || (self.marks.is_mark_ambiguous() && self.ahead.len() <= self.lookahead)
        {
            if self.rows.may_block() {
                answers.flush()?;
            }
            let Some(row) = self.rows.next_row()? else { break };
            let cells = StringRecord::from_byte_record_lossy(row.cells.clone());
            if let Some(label) = total_label(&cells) {
                log::warn!("line {} is called {}, so it is left out", row.number, quoted(label));
            } else if cells.iter().any(|cell| !cell.trim().is_empty()) && !self.columns.is_header(&cells) {
                self.columns
                    .indices
                    .iter()
                    .filter_map(|&place| cells.get(place))
                    .flat_map(|cell| self.columns.numbers_in(cell))
                    .for_each(|number| self.marks.note(number));
                self.ahead.push_back(row);
            }
        }
        let Some(Row { number, cells, fault }) = self.ahead.pop_front() else { return Ok(None) };
        let cells = StringRecord::from_byte_record_lossy(cells);
        let point = fault
            .map_or_else(|| self.marks.check().and_then(|()| self.columns.point(&cells, &self.marks)), Err);
        Ok(Some((number, point.map_err(|problem| problem.at(format!("line {number}")))?)))
    }
}

/// Finds a label such as `Total`. Only the first cell with a word and the cells before the first number are
/// labels. Any later text is a remark.
fn total_label(cells: &StringRecord) -> Option<&str> {
    let before_comment =
        || cells.iter().take_while(|cell| without_comment(cell).len() >= cell.trim_end().len());
    let first_word = before_comment().find(|cell| cell.contains(char::is_alphabetic) && exact(cell).is_err());
    let leading = before_comment().take_while(|cell| !cell.contains(char::is_numeric));
    first_word.into_iter().chain(leading).find(|cell| is_total_label(cell))
}

/// A mistyped point has at most two stray letters in a row, and a spreadsheet error starts with #. Neither is a title.
fn could_be_title(line: &str) -> bool {
    let mut words = line.split(|character: char| !character.is_alphabetic());
    words.any(|word| word.chars().count() >= 3) && !line.starts_with('#')
}
