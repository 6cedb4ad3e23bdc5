//! A list of points as a person, a spreadsheet or a program writes it.

mod columns;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};

use csv::StringRecord;

use self::columns::Columns;
use super::Failure;
use super::table::{Row, Rows, cells_of, is_filler, is_total_label, without_comment};
use crate::framework::rational::Pair;
use crate::framework::text::{DecimalMarks, Lines, Problem, exact, exact_point, problem, quoted};

/// How many lines of title may stand above a header.
const MAX_TITLE_LINES: usize = 5;
/// How many rows are read ahead for a number that shows what `7,125` means.
const MAX_LOOKAHEAD: usize = 1000;

pub fn of_arguments(texts: &[String]) -> Result<Vec<Pair>, Problem> {
    let advised =
        |problem| problem!("{problem}. Write each point as one word, such as -0.5,0.25, or pipe a file in");
    texts.iter().map(|text| exact_point(text).map_err(advised)).collect()
}

/// Hands on each point that was given. With none, it reads them from standard input, one at a time.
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
    /// Reads past any title and header, up to the first point. `None` if it has no points.
    fn open(source: R) -> Result<Option<Self>, Problem> {
        let mut lines = Lines::new(source);
        let mut header: Option<Columns> = None;
        // Words are a title only if a header follows. Until then they are a line that is no point.
        let mut complaint: Option<Problem> = None;
        let mut lines_passed = 0;
        while let Some((number, bytes)) = lines.next_bytes() {
            let at_line = |problem: Problem| problem.at(format!("line {number}"));
            let bytes = bytes.map_err(at_line)?;
            let line = String::from_utf8_lossy(&bytes).into_owned();
            if is_filler(&line) {
                continue;
            }
            let columns = match &header {
                Some(header) if !header.says_nothing() => header.clone(),
                _ => Columns::of_first_point(&line),
            };
            let cells = cells_of(&line, columns.separator);
            let point = columns.point(&cells, &DecimalMarks::with_decimal_comma());
            let is_first_row =
                header.is_some() && (line.matches('"').count() % 2 == 1 || total_label(&cells).is_some());
            if point.is_ok() || is_first_row || lines_passed > MAX_TITLE_LINES {
                let rows = Rows::new(lines, vec![(number, bytes)], columns.separator, is_filler);
                let list = Self {
                    rows,
                    columns,
                    marks: DecimalMarks::default(),
                    lookahead: 0,
                    ahead: VecDeque::new(),
                };
                return complaint.map_or(Ok(Some(list)), Err);
            }
            lines_passed += 1;

            // A title may look like a header, and so may a row of points that is labelled x and y.
            let is_row = header.is_some() && cells.iter().any(|cell| exact(cell).is_ok());
            if !is_row && let Some(named) = Columns::of_header(&line) {
                complaint = named.as_ref().err().cloned().map(at_line);
                header = named.ok();
            } else if let Err(problem) = point {
                let advice = if header.is_some() {
                    ""
                } else {
                    ". A title or more columns need a header that names x and y"
                };
                complaint.get_or_insert(at_line(Problem(format!("{problem}{advice}"))));
                if !could_be_title(&line) {
                    break;
                }
            }
        }
        complaint.map_or(Ok(None), Err)
    }

    /// The next point, with the number of its line. Before it waits for more it flushes the answers,
    /// so that someone who is typing gets each at once.
    fn next_point(&mut self, answers: &mut impl Write) -> Result<Option<(usize, Pair)>, Failure> {
        while self.ahead.is_empty() || (self.marks.are_unsettled() && self.ahead.len() <= self.lookahead) {
            if self.rows.is_drained() {
                answers.flush()?;
            }
            let Some(row) = self.rows.next_row()? else { break };
            let cells = StringRecord::from_byte_record_lossy(row.cells.clone());
            if let Some(label) = total_label(&cells) {
                log::warn!("line {} is called {}, so it is left out", row.number, quoted(label));
            } else if cells.iter().any(|cell| !cell.trim().is_empty()) && !self.columns.is_header(&cells) {
                self.columns
                    .places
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

/// A row's labels are the cells before its first number, or else its first cell with a word. A later one is a remark.
fn total_label(cells: &StringRecord) -> Option<&str> {
    let before_comment =
        || cells.iter().take_while(|cell| without_comment(cell).len() >= cell.trim_end().len());
    let first_word = before_comment().find(|cell| cell.contains(char::is_alphabetic) && exact(cell).is_err());
    let leading = before_comment().take_while(|cell| !cell.contains(char::is_numeric));
    first_word.into_iter().chain(leading).find(|cell| is_total_label(cell))
}

/// A mistyped point has a stray letter or two at most, and a spreadsheet's error begins with #.
fn could_be_title(line: &str) -> bool {
    let mut words = line.split(|character: char| !character.is_alphabetic());
    words.any(|word| word.chars().count() >= 3) && !line.starts_with('#')
}
