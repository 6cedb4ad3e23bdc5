//! Reads rows of cells in the formats that spreadsheets save. [`Lines`] decodes the text and enforces the
//! size limits, and the `csv` crate splits it.

use std::collections::VecDeque;
use std::io::{self, Read};

use csv::{ByteRecord, StringRecord};

use crate::framework::text::{Lines, Problem, problem};

/// Commas and spaces are tried last, because they may also appear inside a cell.
pub const SEPARATORS: [u8; 4] = [b';', b'\t', b',', b' '];

fn reader<R: Read>(source: R, separator: u8) -> csv::Reader<R> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(source)
}

/// The cells of a single line.
pub fn cells_of(line: &str, separator: u8) -> StringRecord {
    reader(line.as_bytes(), separator).records().next().and_then(Result::ok).unwrap_or_default()
}

/// A comment has a space after its #, which distinguishes it from a spreadsheet error such as #DIV/0!.
pub fn without_comment(line: &str) -> &str {
    &line[..line.find("# ").unwrap_or(line.trim_end().trim_end_matches('#').len())]
}

/// Whether a line is empty, a comment, or Excel's `sep=` line.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim_start();
    let is_note = line.trim_end().len() <= 5 && line.to_lowercase().starts_with("sep=");
    is_note || without_comment(line).is_empty() || line.chars().all(|c| c.is_whitespace() || ",;".contains(c))
}

/// Whether a label such as `Total` or `Class average` marks a summary row.
pub fn is_total_label(label: &str) -> bool {
    const TOTALS: &str = "total totals subtotal average averages summe";
    // These are also ordinary names, as in `Mean Street`.
    const MAYBE_TOTALS: &str = "sum mean median avg";
    const AFTER_TOTALS: &str = "of for all value values point points position score scores mark marks";
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let label = label.to_lowercase();
    let words: Vec<&str> =
        label.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_total = |word: &str| is_in(TOTALS, word) || is_in(MAYBE_TOTALS, word);
    match words[..] {
        [] | [.., "below" | "above", _] => false,
        [word] => is_total(word),
        // A word of one or two letters is a unit or an axis.
        [first, second, ..] if is_total(first) => is_in(AFTER_TOTALS, second) || second.len() <= 2,
        [.., last] => is_in(TOTALS, last),
    }
}

/// The lines after each stray quote are read again, so the number of stray quotes is limited.
const MAX_STRAY_QUOTES: usize = 1000;

/// A line's number and its bytes.
pub type Line = (usize, Vec<u8>);

pub struct Row {
    /// The line number at which the row starts.
    pub number: usize,
    pub cells: ByteRecord,
    pub fault: Option<Problem>,
}

/// Reads one row at a time, and never blocks for input beyond that row.
pub struct Rows<R> {
    csv: csv::Reader<Feed<R>>,
    separator: u8,
    stray_quotes: usize,
}

impl<R: Read> Rows<R> {
    /// `read` holds lines that were already read, which come first. A filler line gives a row of one blank cell.
    pub fn new(lines: Lines<R>, read: Vec<Line>, separator: u8, is_filler: fn(&str) -> bool) -> Self {
        let feed = Feed {
            lines,
            waiting: read.into(),
            is_filler,
            row: Vec::new(),
            row_bytes: 0,
            unread: VecDeque::new(),
        };
        Self { csv: reader(feed, separator), separator, stray_quotes: 0 }
    }

    pub fn may_block(&self) -> bool {
        self.csv.get_ref().lines.may_block()
    }

    pub fn next_row(&mut self) -> Result<Option<Row>, Problem> {
        let mut cells = ByteRecord::with_capacity(64, 4);
        self.csv.read_byte_record(&mut cells).map_err(|error| problem!("{error}"))?;
        let feed = self.csv.get_mut();
        let lines = std::mem::take(&mut feed.row);
        let Some((number, first)) = lines.first().cloned() else { return Ok(None) };
        if !has_stray_quote(&cells, &lines) {
            return Ok(Some(Row { number, cells, fault: None }));
        }
        let fault = problem!("it opens a quote that is not closed");
        self.stray_quotes += 1;
        if self.stray_quotes > MAX_STRAY_QUOTES {
            return Err(fault.at(format!("line {number}")));
        }
        // The open quote consumed the following lines. They are put back, to be read as separate rows.
        lines.into_iter().skip(1).rev().for_each(|line| feed.waiting.push_front(line));
        reader(&first[..], self.separator)
            .read_byte_record(&mut cells)
            .map_err(|error| problem!("{error}"))?;
        Ok(Some(Row { number, cells, fault: Some(fault) }))
    }
}

/// `csv` accepts any text, so this checks that each multi-line cell was really enclosed in quotes.
fn has_stray_quote(cells: &ByteRecord, lines: &[Line]) -> bool {
    if !cells.as_slice().contains(&b'\n') {
        return false;
    }
    let text: String = lines.iter().map(|(_, line)| String::from_utf8_lossy(line) + "\n").collect();
    let mut long_cells = cells.iter().filter(|cell| cell.contains(&b'\n'));
    let rest = long_cells.try_fold(&text[..], |rest, cell| {
        let opened = format!("\"{}", String::from_utf8_lossy(cell).trim_end().replace('"', "\"\""));
        rest.split_once(&opened)?.1.trim_start().strip_prefix('"')
    });
    rest.is_none()
}

/// Passes the input to `csv` one line at a time.
struct Feed<R> {
    lines: Lines<R>,
    waiting: VecDeque<Line>,
    is_filler: fn(&str) -> bool,
    /// The lines of the current row, and their total size.
    row: Vec<Line>,
    row_bytes: usize,
    unread: VecDeque<u8>,
}

impl<R: Read> Feed<R> {
    fn next_line(&mut self) -> Result<Vec<u8>, Problem> {
        if self.row.is_empty() {
            self.row_bytes = 0;
        }
        if self.waiting.is_empty()
            && let Some((number, line)) = self.lines.next_bytes()
        {
            self.waiting.push_back((number, line.map_err(|problem| problem.at(format!("line {number}")))?));
        }
        // `csv` asks for another line of a row only inside quotes. At the end of input or the size limit, a
        // closing quote is added to end the row.
        let Some((number, line)) = self.waiting.pop_front_if(|_| self.row_bytes <= self.lines.longest) else {
            return Ok(if self.row.is_empty() { Vec::new() } else { b"\"\n".to_vec() });
        };
        // `csv` would skip an empty line and block, which delays the last answer. A space is sent instead.
        let is_skipped = self.row.is_empty() && (self.is_filler)(&String::from_utf8_lossy(&line));
        let bytes = [if is_skipped { b" " } else { &line[..] }, b"\n"].concat();
        self.row_bytes += bytes.len();
        self.row.push((number, line));
        Ok(bytes)
    }
}

impl<R: Read> Read for Feed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            self.unread = self.next_line().map_err(io::Error::other)?.into();
        }
        self.unread.read(buffer)
    }
}
