//! A table of answers, a row at a time. Its cells stay bytes, so that names come out again in
//! whatever encoding they had.

use std::collections::BTreeMap;
use std::io::{Chain, Cursor, Read};

use super::decoder::Decoder;
use super::head;
use super::headers::plain;
use super::layout::{self, Slot, Source};
use crate::lessons::practice::QuestionId;
use crate::text::table::{Row, Rows};
use crate::text::{Encoding, Problem, answers, exact, problem, quoted};

/// Up to this line, the columns that are not read are searched for answers.
const LAST_LINE_SEARCHED: usize = 50;

pub type Cells = Vec<Vec<u8>>;

pub struct AnswerTable<R> {
    pub separator: u8,
    pub needs_byte_order_mark: bool,
    pub header: Cells,
    pub names: Vec<String>,
    slots: Vec<Slot>,
    rows: Rows<Chain<Cursor<Vec<u8>>, R>>,
    decoder: Decoder,
    /// Whether cells come out in UTF-8, whatever they were.
    is_recoded: bool,
    /// Columns that were not read, though they seem to matter, and why they do.
    unread: BTreeMap<usize, &'static str>,
}

/// A row, with as many cells as the header has.
pub struct Entry {
    pub line: usize,
    pub cells: Cells,
    pub texts: Vec<String>,
    pub answers: Vec<Answer>,
}

pub struct Answer {
    slot: usize,
    pub id: Result<QuestionId, Problem>,
    pub text: String,
    /// Why the row does not show which cell the answer is.
    pub fault: Option<Problem>,
}

impl<R: Read> AnswerTable<R> {
    /// Reads past any title, and the header.
    pub fn open(mut source: R, answers: Option<&str>, is_recoded: bool) -> Result<Self, Problem> {
        let mut start = Vec::new();
        source.by_ref().take(3).read_to_end(&mut start).map_err(Problem::unreadable)?;
        let has_mark = start == "\u{feff}".as_bytes() || Encoding::of(&start) != Encoding::Bytes;
        let mut decoder = Decoder::default();
        let (head, rows) = head::read(Cursor::new(start).chain(source), answers, &mut decoder)?;
        let mut table = Self {
            separator: head.separator,
            // Without one, Excel takes UTF-8 for the code page that the file had.
            needs_byte_order_mark: has_mark || (is_recoded && !decoder.is_utf8()),
            header: Vec::new(),
            slots: layout::slots(&head, answers)?,
            names: head.names,
            rows,
            decoder,
            is_recoded,
            unread: BTreeMap::new(),
        };
        let header = table.rows.next_row()?;
        table.header = header.iter().flat_map(|row| &row.cells).map(|cell| table.for_output(cell)).collect();
        table.header.resize(table.names.len(), Vec::new());
        Ok(table)
    }

    fn for_output(&self, cell: &[u8]) -> Vec<u8> {
        if self.is_recoded { self.decoder.text(cell).into_owned().into() } else { cell.to_vec() }
    }

    /// Such a table comes out again whole.
    fn has_one_answer_a_row(&self) -> bool {
        matches!(self.slots[..], [Slot { question: Source::Column(_), .. }])
    }

    pub fn output_header(&self) -> Cells {
        self.with_question(&self.header, "question".into(), "answer".into())
    }

    pub fn output_cells(&self, entry: &Entry, answer: &Answer) -> Cells {
        let slot = &self.slots[answer.slot];
        let question = match (&answer.id, slot.question) {
            (Err(_), Source::Column(column)) => entry.cells[column].clone(),
            (id, _) => id.as_ref().map(QuestionId::to_string).unwrap_or_default().into(),
        };
        let parts: Vec<&[u8]> = slot.answer.iter().map(|&(column, _)| &entry.cells[column][..]).collect();
        self.with_question(&entry.cells, question, parts.join(&b"; "[..]))
    }

    fn with_question(&self, cells: &Cells, question: Vec<u8>, answer: Vec<u8>) -> Cells {
        if self.has_one_answer_a_row() {
            return cells.clone();
        }
        let shared = (0..cells.len()).filter(|&column| !self.slots.iter().any(|slot| slot.has(column)));
        shared.map(|column| cells[column].clone()).chain([question, answer]).collect()
    }

    /// What was read, and what was not.
    pub fn notes(&self) -> Vec<String> {
        let unread = self
            .unread
            .iter()
            .map(|(&column, why)| format!("Not read: {}, which {why}.", quoted(&self.names[column])));
        self.slots.iter().map(|slot| slot.describe(&self.names)).chain(unread).collect()
    }

    /// The next row that holds anything.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, Problem> {
        while let Some(Row { number, cells, fault }) = self.rows.next_row()? {
            self.decoder.learn_from(cells.as_slice());
            let mut cells: Cells = cells.iter().map(Vec::from).collect();
            while cells.last().is_some_and(|cell| cell.trim_ascii().is_empty()) {
                cells.pop();
            }
            if !cells.is_empty() {
                let fault = fault.or(self.fit_to_header(&mut cells));
                return self
                    .entry(number, cells, fault)
                    .map(Some)
                    .map_err(|problem| problem.at(format!("line {number}")));
            }
        }
        Ok(None)
    }

    /// An answer such as 35,60 may have been typed with no quotes. That is clear only in the last column.
    fn fit_to_header(&self, cells: &mut Cells) -> Option<Problem> {
        let (count, width) = (cells.len(), self.header.len());
        if count > width {
            let rest = cells.split_off(width - 1).join(&self.separator);
            cells.push(rest);
        }
        cells.resize(width, Vec::new());
        let is_clear = self.slots.len() == 1 && self.slots[0].answer == [(width - 1, None)];
        (count > width && !is_clear)
            .then(|| problem!("it has {count} cells, where the header has {width}: put the answer in quotes"))
    }

    fn entry(&mut self, line: usize, cells: Cells, fault: Option<Problem>) -> Result<Entry, Problem> {
        let texts: Vec<String> =
            cells.iter().map(|cell| self.decoder.text(cell).trim().trim_matches('"').to_owned()).collect();
        let mut answers = Vec::new();
        for (place, slot) in self.slots.iter().enumerate() {
            let text = without_markup(&answer_in(slot, &texts));
            let (id, is_empty) = match slot.question {
                Source::Header(id) => (Ok(id), answers::is_blank(&text)),
                Source::Column(column) => (
                    QuestionId::in_cell(&texts[column]),
                    answers::is_blank(&texts[column]) && answers::is_blank(&text),
                ),
            };
            if self.is_another_header(slot, &id, &text, &texts) {
                return Err(problem!("another table begins here, with other columns: mark each by itself"));
            }
            if !is_empty || fault.is_some() || self.has_one_answer_a_row() {
                answers.push(Answer { slot: place, id, text, fault: fault.clone() });
            }
        }
        let is_new = |id: &QuestionId| answers.iter().all(|answer: &Answer| answer.id != Ok(*id));
        let is_answer = |text: &str| {
            line <= LAST_LINE_SEARCHED
                && text.contains(',')
                && answers::read(text, &["x", "y"]).is_ok()
                && exact(text).is_err()
        };
        for (column, text) in
            texts.iter().enumerate().filter(|&(column, _)| !self.slots.iter().any(|slot| slot.has(column)))
        {
            if QuestionId::all_in(text).iter().any(is_new) {
                self.unread.insert(column, "has a question's id in it too");
            } else if is_answer(text) {
                self.unread.entry(column).or_insert("seems to hold answers too");
            }
        }
        Ok(Entry { line, cells: cells.iter().map(|cell| self.for_output(cell)).collect(), texts, answers })
    }

    /// Where two exports are joined, the rows of the second must not be marked by the first one's header.
    fn is_another_header(
        &self,
        slot: &Slot,
        id: &Result<QuestionId, Problem>,
        answer: &str,
        texts: &[String],
    ) -> bool {
        match slot.question {
            Source::Header(own) => QuestionId::all_in(answer).first().is_some_and(|other| *other != own),
            Source::Column(_) => {
                let (column, _) = slot.answer[0];
                let is_its_name =
                    |text: &String| !text.is_empty() && plain(text) == plain(&self.names[column]);
                id.is_err() && !is_its_name(&texts[column]) && texts.iter().any(is_its_name)
            }
        }
    }
}

/// What course systems wrap a typed answer in, or put in place of none.
fn without_markup(text: &str) -> String {
    let marks = ["<p>", "</p>", "<br>", "<br/>", "<br />", "&nbsp;", "<Unanswered>"];
    marks.iter().fold(text.to_owned(), |text, mark| text.replace(mark, " ")).trim().to_owned()
}

/// The parts of a split answer get their names, so their order does not matter.
fn answer_in(slot: &Slot, texts: &[String]) -> String {
    let parts =
        slot.answer.iter().filter(|&&(column, _)| !texts[column].is_empty()).map(
            |(column, name)| match name {
                Some(name) if !texts[*column].contains('=') && !answers::is_blank(&texts[*column]) => {
                    format!("{name} = {}", texts[*column])
                }
                _ => texts[*column].clone(),
            },
        );
    parts.filter(|part| !answers::is_blank(part)).collect::<Vec<_>>().join("; ")
}
