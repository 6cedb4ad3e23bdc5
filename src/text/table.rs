//! Rows of cells, as spreadsheets save them. The `csv` crate splits them, and [`Lines`] under it
//! decodes the text and keeps to the limits.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

use csv::{ByteRecord, StringRecord};

use super::{Lines, Problem, problem};

/// The likeliest last, since a comma or a space may also stand within a cell.
pub const SEPARATORS: [u8; 4] = [b';', b'\t', b',', b' '];

fn reader<R: Read>(source: R, separator: u8) -> csv::Reader<R> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(source)
}

/// The cells of a single line.
pub fn cells_of(line: &str, separator: u8) -> StringRecord {
    reader(line.as_bytes(), separator).records().next().and_then(Result::ok).unwrap_or_default()
}

/// A comment has a space after its #. A spreadsheet's #DIV/0! has not.
pub fn without_comment(line: &str) -> &str {
    &line[..line.find("# ").unwrap_or(line.trim_end().trim_end_matches('#').len())]
}

/// Whether a line holds nothing, a comment, or Excel's note of its separator.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim_start();
    let is_note = line.trim_end().len() <= 5 && line.to_lowercase().starts_with("sep=");
    is_note || without_comment(line).is_empty() || line.chars().all(|c| c.is_whitespace() || ",;".contains(c))
}

/// What a reader knows of its own kind of table.
pub struct Dialect {
    pub separator: u8,
    /// Whether a line between rows is to be passed over.
    pub is_filler: fn(&str) -> bool,
}

pub struct Row {
    /// Of the line that it begins on.
    pub number: usize,
    /// A line that is passed over gives a blank cell.
    pub cells: ByteRecord,
    pub fault: Option<Problem>,
}

/// Reads one row at a time, and never waits for more than that row.
pub struct Rows<R>(csv::Reader<Feed<R>>);

impl<R: Read> Rows<R> {
    /// They begin with some lines that have been read already, each with its number.
    pub fn new(lines: Lines<R>, read: Vec<(usize, Vec<u8>)>, dialect: Dialect) -> Self {
        let separator = dialect.separator;
        let feed = Feed { lines, waiting: read.into(), line: Cursor::default(), dialect, row: None };
        Self(reader(feed, separator))
    }

    pub fn is_drained(&self) -> bool {
        self.0.get_ref().lines.is_drained()
    }

    pub fn next_row(&mut self) -> Result<Option<Row>, Problem> {
        let mut cells = ByteRecord::with_capacity(64, 4);
        self.0.read_byte_record(&mut cells).map_err(|error| problem!("{error}"))?;
        Ok(self.0.get_mut().row.take().map(|row| Row { number: row.number, cells, fault: row.fault }))
    }
}

/// Hands `csv` one line at a time. A row has several if a cell in quotes does.
struct Feed<R> {
    lines: Lines<R>,
    waiting: VecDeque<(usize, Vec<u8>)>,
    /// What `csv` has not taken yet.
    line: Cursor<Vec<u8>>,
    dialect: Dialect,
    row: Option<OpenRow>,
}

struct OpenRow {
    number: usize,
    bytes: usize,
    /// How many of the next lines are known to belong to a cell in quotes.
    lines_in_quotes: usize,
    fault: Option<Problem>,
}

impl<R: Read> Feed<R> {
    /// Whether so many lines are waiting, after any more have been read.
    fn has_waiting(&mut self, count: usize) -> Result<bool, Problem> {
        if self.waiting.len() < count
            && let Some((number, line)) = self.lines.next_bytes()
        {
            self.waiting.push_back((number, line.map_err(|problem| problem.at(format!("line {number}")))?));
        }
        Ok(self.waiting.len() >= count)
    }

    /// How many lines on an open quote is closed. A stray one is not, or not at the end of a cell, and
    /// must not swallow the rows after it.
    fn lines_to_closing_quote(&mut self, mut bytes: usize) -> Result<Option<usize>, Problem> {
        let mut count = 1;
        while bytes <= self.lines.longest && self.has_waiting(count)? {
            let line = String::from_utf8_lossy(&self.waiting[count - 1].1).replace("\"\"", "");
            if let Some((_, after)) = line.split_once('"') {
                let separator = char::from(self.dialect.separator);
                let ends_cell = after.trim().is_empty()
                    || after.split_once(separator).is_some_and(|(gap, _)| gap.trim().is_empty());
                return Ok(ends_cell.then_some(count));
            }
            bytes += self.waiting[count - 1].1.len() + 1;
            count += 1;
        }
        Ok(None)
    }

    /// With its end. After the last there is nothing.
    fn next_line(&mut self) -> Result<Vec<u8>, Problem> {
        // `csv` asks for more of a row only from within quotes.
        if let Some(OpenRow { bytes, lines_in_quotes: 0, .. }) = self.row {
            let closing = self.lines_to_closing_quote(bytes)?;
            let row = self.row.as_mut().expect("it is open");
            let Some(count) = closing else {
                row.fault = Some(problem!("it opens a quote that is not closed"));
                return Ok(b"\"\n".to_vec());
            };
            row.lines_in_quotes = count;
        }
        self.has_waiting(1)?;
        let Some((number, mut line)) = self.waiting.pop_front() else { return Ok(Vec::new()) };
        let is_skipped = self.row.is_none() && (self.dialect.is_filler)(&String::from_utf8_lossy(&line));
        let row = self.row.get_or_insert(OpenRow { number, bytes: 0, lines_in_quotes: 0, fault: None });
        row.bytes += line.len() + 1;
        row.lines_in_quotes = row.lines_in_quotes.saturating_sub(1);
        line.push(b'\n');
        // `csv` would read on past an empty line, and keep the last answer waiting.
        Ok(if is_skipped { b" \n".to_vec() } else { line })
    }
}

impl<R: Read> Read for Feed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.position() == self.line.get_ref().len() as u64 {
            self.line = Cursor::new(self.next_line().map_err(io::Error::other)?);
        }
        self.line.read(buffer)
    }
}
