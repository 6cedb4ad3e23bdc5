//! Rows of cells, as spreadsheets save them. The `csv` crate splits them, and [`Lines`] under it
//! decodes the text and keeps to the limits.

use std::io::{self, Cursor, Read};

use csv::StringRecord;

use super::lines::LONGEST_LINE;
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

/// Reads one row at a time, and never waits for more than that row.
pub struct Rows<R> {
    reader: csv::Reader<Feed<R>>,
    row: StringRecord,
}

impl<R: Read> Rows<R> {
    /// They begin with a line that has been read already, given with its number.
    pub fn new(lines: Lines<R>, first: (usize, String), separator: u8) -> Self {
        let feed = Feed { lines, first: Some(first), line: Cursor::default(), row_began: None, row_bytes: 0 };
        Self { reader: reader(feed, separator), row: StringRecord::new() }
    }

    pub fn is_drained(&self) -> bool {
        self.reader.get_ref().lines.is_drained()
    }

    /// With the number of the line that it begins on. A blank line or a comment gives a blank cell.
    pub fn next_row(&mut self) -> Result<Option<(usize, &StringRecord)>, Problem> {
        self.reader.read_record(&mut self.row).map_err(|error| problem!("{error}"))?;
        let feed = self.reader.get_mut();
        feed.row_bytes = 0;
        Ok(feed.row_began.take().map(|number| (number, &self.row)))
    }
}

/// Hands `csv` one line at a time. A row has several if a cell in quotes does.
struct Feed<R> {
    lines: Lines<R>,
    first: Option<(usize, String)>,
    /// What `csv` has not taken yet.
    line: Cursor<String>,
    row_began: Option<usize>,
    row_bytes: usize,
}

impl<R: Read> Feed<R> {
    fn next_line(&mut self) -> Result<String, Problem> {
        let next = self
            .first
            .take()
            .map(|(number, line)| (number, Ok(line)))
            .or_else(|| self.lines.next_untrimmed());
        // One stray quote would else swallow every row after it.
        if let Some(began) = self.row_began
            && (next.is_none() || self.row_bytes > LONGEST_LINE)
        {
            return Err(problem!("line {began}: it opens a quote that is not closed"));
        }
        let Some((number, line)) = next else { return Ok(String::new()) };
        let line = line.map_err(|problem| problem.at(format!("line {number}")))?;
        let is_skipped = self.row_began.is_none() && is_filler(&line);
        self.row_began.get_or_insert(number);
        self.row_bytes += line.len() + 1;
        // `csv` would read on past an empty line, and keep the last answer waiting.
        Ok(if is_skipped { " \n".to_owned() } else { line + "\n" })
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
