//! A table of answers, as a form or a spreadsheet exports it. Its cells stay bytes, so that names
//! come out again in whatever encoding they had.

use std::io::Read;

use crate::lessons::practice::QuestionId;
use crate::text::table::{Form, Row, Rows, cells_of};
use crate::text::{Lines, Problem, number, problem, quoted};

const SEPARATORS: [u8; 4] = [b';', b'\t', b',', b'|'];
const MOST_TITLE_LINES: usize = 20;
/// In bytes. A spreadsheet's cell may hold a whole essay.
const LONGEST_ROW: usize = 1_000_000;

pub type Cells = Vec<Vec<u8>>;

pub struct AnswerTable<R> {
    pub separator: u8,
    pub header: Cells,
    question: usize,
    answer: usize,
    rows: Rows<R>,
}

pub struct Entry {
    /// As many as the header has.
    pub cells: Cells,
    pub question: String,
    /// Or why the row does not show which cell that is.
    pub answer: Result<String, Problem>,
}

/// How a column's name may match a word.
type Match = fn(&str, &str) -> bool;
const EXACTLY: Match = |name, word| name.trim().eq_ignore_ascii_case(word);
/// As `Question ID` or `Your answer`.
const LOOSELY: Match = |name, word| name.split(|c: char| !c.is_alphabetic()).any(|part| EXACTLY(part, word));

impl<R: Read> AnswerTable<R> {
    /// Reads past any title, and the header.
    pub fn open(source: R) -> Result<Self, Problem> {
        let mut lines = Lines::new(source).up_to(LONGEST_ROW);
        let mut read: Vec<(usize, Vec<u8>)> = Vec::new();
        // A title may have both words in it too, so a line with just those names is preferred.
        let (mut exact, mut loose): (Option<(usize, u8)>, _) = (None, None);
        while exact.is_none()
            && read.len() <= MOST_TITLE_LINES
            && let Some((number, line)) = lines.next_bytes()
        {
            let line = line.map_err(|problem| problem.at(format!("line {number}")))?;
            let text = String::from_utf8_lossy(&line).into_owned();
            let as_header = |fits: Match| {
                let separator =
                    SEPARATORS.into_iter().find(|&separator| names_both(&text, separator, fits))?;
                Some((read.len(), separator))
            };
            (exact, loose) = (as_header(EXACTLY), loose.or(as_header(LOOSELY)));
            read.push((number, line));
            if loose.is_some() && has_id(&text) {
                break;
            }
        }
        let Some((place, separator)) = exact.or(loose) else {
            return Err(problem!("it has no header that names the columns \"question\" and \"answer\""));
        };

        let form = Form { separator, is_filler: |line| line.trim().is_empty(), has_key: has_id };
        let mut rows = Rows::new(lines, read.split_off(place), form);
        let header: Cells = rows.next_row()?.iter().flat_map(|row| &row.cells).map(Vec::from).collect();
        let names: Vec<String> = header.iter().map(|cell| as_text(cell)).collect();
        let question = column("question", &names, None)?;
        Ok(Self { separator, question, answer: column("answer", &names, Some(question))?, header, rows })
    }

    /// The next row that holds anything.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, Problem> {
        while let Some(Row { cells, fault, .. }) = self.rows.next_row()? {
            let mut cells: Cells = cells.iter().map(Vec::from).collect();
            while cells.last().is_some_and(|cell| cell.trim_ascii().is_empty()) {
                cells.pop();
            }
            if !cells.is_empty() {
                return Ok(Some(self.entry(cells, fault)));
            }
        }
        Ok(None)
    }

    fn entry(&self, mut cells: Cells, mut fault: Option<Problem>) -> Entry {
        let (count, last) = (cells.len(), self.header.len() - 1);
        // An answer such as 35,60 that was typed with no quotes. It is clear only in the last column.
        if count > last + 1 {
            let rest = cells.split_off(last).join(&self.separator);
            cells.push(rest);
            if self.answer != last {
                fault.get_or_insert(problem!(
                    "it has {count} cells, where the header has {}: put the answer in quotes",
                    last + 1
                ));
            }
        }
        cells.resize(last + 1, Vec::new());
        let answer = fault.map_or_else(|| Ok(as_text(&cells[self.answer])), Err);
        Entry { question: as_text(&cells[self.question]), answer, cells }
    }
}

fn as_text(cell: &[u8]) -> String {
    String::from_utf8_lossy(cell).trim().trim_matches('"').to_owned()
}

fn names_both(line: &str, separator: u8, fits: Match) -> bool {
    let names = cells_of(line, separator);
    let places =
        |word| -> Vec<usize> { (0..names.len()).filter(|&place| fits(&names[place], word)).collect() };
    let answers = places("answer");
    places("question").iter().any(|question| answers.iter().any(|answer| answer != question))
}

/// Whether a line has several cells, and a question's id in one of them.
fn has_id(line: &str) -> bool {
    let cells: Vec<&str> = line.split(SEPARATORS.map(char::from)).collect();
    cells.len() > 1 && cells.iter().any(|cell| cell.len() < 30 && QuestionId::parse(cell).is_ok())
}

/// The one that is called just so, or else the one with this word in its name.
fn column(word: &str, names: &[String], taken: Option<usize>) -> Result<usize, Problem> {
    for fits in [EXACTLY, LOOSELY] {
        let is_wanted = |&place: &usize| fits(&names[place], word) && Some(place) != taken;
        match (0..names.len()).filter(is_wanted).collect::<Vec<_>>()[..] {
            [] => {}
            [place] => return Ok(place),
            [first, second, ..] => {
                let [first, second] = [first, second].map(|place| quoted(&names[place]));
                return Err(problem!(
                    "the {word} could be in {first} or {second}: call just one column {word}"
                ));
            }
        }
    }
    Err(problem!("its header has no column \"{word}\""))
}

/// With an apostrophe in front, if a spreadsheet would run it as a formula.
pub fn as_plain_text(cell: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(cell);
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && !number(&text).is_ok_and(f64::is_finite);
    if is_formula { [b"'", cell].concat() } else { cell.to_vec() }
}
