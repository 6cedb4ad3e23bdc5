//! Detects a table's separator and header row from its first lines.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::{self, Read};

use super::headers::{Words, is_called};
use crate::cli::table::{Line, Rows};
use crate::framework::text::{Lines, Problem, is_plain_number, problem};
use crate::lessons::answers;
use crate::lessons::practice::QuestionId;

const SEPARATORS: [u8; 4] = [b';', b'\t', b',', b'|'];
const MAX_TITLE_LINES: usize = 20;
const LINES_IN_SAMPLE: usize = 500;
const BYTES_IN_SAMPLE: u64 = 2_000_000;
/// The limit is high because one spreadsheet cell may hold a whole essay.
const MAX_ROW_BYTES: usize = 1_000_000;

pub struct Head {
    pub separator: u8,
    /// The line number at which the header starts.
    line: usize,
    pub names: Vec<String>,
    /// The title rows above the header.
    titles: Vec<Vec<String>>,
    /// The first rows below the header.
    pub sample: Vec<Vec<String>>,
    pub has_ids_in_header: bool,
}

/// Ranks the candidate separators. A wrong one may find a header in a later row, or give rows whose length
/// differs from the header's. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    says_question_and_answer: bool,
    fits_most_rows: bool,
    earliness: Reverse<usize>,
    fitting_rows: usize,
    columns: usize,
}

impl Head {
    /// Whether a row repeats the header or a title, which happens when two exports are concatenated.
    pub fn is_repeated_in(&self, row: &[String]) -> bool {
        let is_same = |line: &Vec<String>| {
            row.iter().zip(line).all(|(a, b)| a.eq_ignore_ascii_case(b))
                && count_non_empty(row) == count_non_empty(line)
        };
        self.titles.iter().chain([&self.names]).any(is_same)
    }

    fn likelihood(&self) -> Likelihood {
        let fitting_rows = self.sample.iter().filter(|row| row.len() == self.names.len()).count();
        Likelihood {
            says_question_and_answer: is_plain_header(&self.names),
            fits_most_rows: 2 * fitting_rows > self.sample.len(),
            earliness: Reverse(self.line),
            fitting_rows,
            columns: self.names.len(),
        }
    }
}

/// Also returns the table's rows, starting at the header. `answers` is the column name given with `--answers`.
pub fn read<R: Read>(source: R, answers: Option<&str>) -> Result<(Head, Rows<R>), Problem> {
    let mut lines = Lines::new(source).with_max_line_bytes(MAX_ROW_BYTES);
    let mut first: Vec<Line> = Vec::new();
    while first.len() < LINES_IN_SAMPLE
        && lines.bytes_read() < BYTES_IN_SAMPLE
        && let Some((number, line)) = lines.next_bytes()
    {
        first.push((number, line.map_err(|problem| problem.at(format!("line {number}")))?));
    }

    let mut heads = Vec::new();
    for separator in SEPARATORS {
        let mut rows = Rows::new(
            Lines::new(io::empty()).with_max_line_bytes(MAX_ROW_BYTES),
            first.clone(),
            separator,
            is_blank,
        );
        let mut records = Vec::new();
        while let Some(row) = rows.next_row()? {
            let cells: Vec<String> = row.cells.iter().map(text_of).collect();
            records.extend((count_non_empty(&cells) > 0).then_some((row.number, cells)));
        }
        heads.extend(find_head(separator, &records, answers));
    }
    let Some(head) = heads.into_iter().rev().max_by_key(Head::likelihood) else {
        return Err(problem!(
            "it has no header with the columns \"question\" and \"answer\", and no question's id such as forward-48213. {MOODLE_ADVICE}"
        ));
    };
    first.retain(|(number, _)| *number >= head.line);
    let rows = Rows::new(lines, first, head.separator, is_blank);
    Ok((head, rows))
}

pub const MOODLE_ADVICE: &str = "From Moodle, export the responses with \"question text\" ticked";

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Decodes and trims a cell. A byte order mark can appear inside a table where two files were concatenated.
pub fn text_of(cell: &[u8]) -> String {
    String::from_utf8_lossy(cell).trim_start_matches('\u{feff}').trim().trim_matches('"').to_owned()
}

fn count_non_empty(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_plain_header(cells: &[String]) -> bool {
    ["question", "answer"].iter().all(|word| cells.iter().any(|cell| Words::of(cell).is_just(word)))
}

pub fn has_id(cell: &str) -> bool {
    !QuestionId::all_in(cell).is_empty() || (cell.len() < 30 && QuestionId::parse(cell).is_ok())
}

fn find_head(separator: u8, records: &[(usize, Vec<String>)], answers: Option<&str>) -> Option<Head> {
    let cells = |index: usize| records[index].1.as_slice();
    let any = |index: usize, fits: fn(&Words) -> bool| cells(index).iter().any(|cell| fits(&Words::of(cell)));
    // A title may contain an id too, but it has only one cell.
    let first_ids = (0..records.len())
        .find(|&index| cells(index).len() > 1 && cells(index).iter().any(|cell| has_id(cell)));
    let above = 0..first_ids.unwrap_or(records.len()).min(MAX_TITLE_LINES + 1);

    let is_named = |&index: &usize| {
        let is_chosen = answers.is_some_and(|name| cells(index).iter().any(|cell| is_called(cell, name)));
        let is_as_wide =
            first_ids.is_some_and(|row| count_non_empty(cells(index)) >= count_non_empty(cells(row)));
        count_non_empty(cells(index)) > 1
            && (is_chosen || any(index, Words::names_answer))
            && (any(index, Words::names_question) || is_as_wide)
    };
    let widest =
        |indices: Vec<usize>| indices.into_iter().rev().max_by_key(|&index| count_non_empty(cells(index)));
    let named = above
        .clone()
        .find(|&index| is_plain_header(cells(index)))
        .or_else(|| widest(above.clone().filter(is_named).collect()));

    let (index, has_ids_in_header) = match (named, first_ids) {
        (Some(index), _) => (index, false),
        // This row is the header, and the id in it is only an example.
        (None, Some(index)) if any(index, Words::names_answer) && has_ids_below(records, index) => {
            (index, false)
        }
        (None, Some(index)) if !is_row_of_answers(records, index) => (index, true),
        (None, Some(_)) => (above.rev().find(|&index| count_non_empty(cells(index)) > 1)?, false),
        (None, None) => return None,
    };
    let (line, names) = records[index].clone();
    let sample = records[index + 1..].iter().map(|(_, cells)| cells.clone()).collect();
    let titles = records[..index].iter().take(MAX_TITLE_LINES).map(|(_, cells)| cells.clone()).collect();
    Some(Head { separator, line, names, titles, sample, has_ids_in_header })
}

fn has_ids_below(records: &[(usize, Vec<String>)], index: usize) -> bool {
    let below = &records[index + 1..];
    2 * below.iter().filter(|(_, row)| row.iter().any(|cell| has_id(cell))).count() > below.len()
}

/// A row is data, not a header, if it has an answer beside its ids or if most rows below have ids in that column.
fn is_row_of_answers(records: &[(usize, Vec<String>)], index: usize) -> bool {
    let (cells, below) = (&records[index].1, &records[index + 1..]);
    let mut kinds = BTreeSet::new();
    for (column, cell) in cells.iter().enumerate() {
        let Ok(id) = QuestionId::in_cell(cell) else { continue };
        let ids_below = below.iter().filter(|(_, row)| row.get(column).is_some_and(|cell| has_id(cell)));
        if 2 * ids_below.count() > below.len() {
            return true;
        }
        kinds.insert(id.kind);
    }
    // A question's text contains an OpenGL call, and Canvas uses a score as a header. Neither is an answer.
    let mut others = cells.iter().filter(|cell| !has_id(cell) && !is_plain_number(cell));
    others.any(|cell| kinds.iter().any(|kind| answers::read(cell, kind.unknowns()).is_ok()))
}
