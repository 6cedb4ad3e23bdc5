//! Reads a table of answers, one row at a time. Cells are kept as bytes, so that names are written back in
//! their original encoding.

use std::collections::{BTreeMap, HashSet};
use std::io::{Chain, Cursor, Read};

use super::head::{self, Head, text_of};
use super::headers::{Words, plain};
use super::layout::{self, Slot, Source};
use crate::cli::table::{Row, Rows};
use crate::framework::text::{Problem, exact, problem, quoted, reject_ambiguous, tidy};
use crate::lessons::answers;
use crate::lessons::practice::{QuestionId, QuestionKind};

/// Up to this line, the unused columns are searched for text that looks like an answer.
const LAST_LINE_SEARCHED: usize = 50;

pub type Cells = Vec<Vec<u8>>;

pub struct AnswerTable<R> {
    pub head: Head,
    pub has_byte_order_mark: bool,
    pub header: Cells,
    /// The columns that belong to no question.
    pub shared: Vec<usize>,
    slots: Vec<Slot>,
    rows: Rows<Chain<Cursor<Vec<u8>>, R>>,
    /// Unused columns that seem to matter, each with the reason.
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
    /// The reason why the answer cannot be read reliably from this row, if there is one.
    pub fault: Option<Problem>,
}

impl Answer {
    /// Whether a dash says that the student gave no answer, as in Moodle's export.
    pub fn is_skipped(&self) -> bool {
        self.fault.is_none() && !self.text.is_empty() && answers::is_blank(&self.text)
    }
}

impl<R: Read> AnswerTable<R> {
    /// Reads any title lines and the header.
    pub fn open(mut source: R, answers: Option<&str>) -> Result<Self, Problem> {
        let mut start = Vec::new();
        source.by_ref().take(3).read_to_end(&mut start).map_err(Problem::unreadable)?;
        let has_byte_order_mark = encoding_rs::Encoding::for_bom(&start).is_some();
        let (head, mut rows) = head::read(Cursor::new(start).chain(source), answers)?;
        let slots = layout::slots(&head, answers)?;
        let taken: HashSet<usize> = slots.iter().flat_map(Slot::columns).collect();
        let shared = (0..head.names.len()).filter(|column| !taken.contains(column)).collect();
        let mut header: Cells = rows.next_row()?.iter().flat_map(|row| &row.cells).map(Vec::from).collect();
        header.resize(head.names.len(), Vec::new());
        Ok(Self { head, has_byte_order_mark, header, shared, slots, rows, unread: BTreeMap::new() })
    }

    /// Gives a row's line number and student, for a message.
    pub fn describe(&self, entry: &Entry) -> String {
        let person = self.shared.iter().find(|&&column| Words::of(&self.head.names[column]).names_person());
        let name =
            person.or(self.shared.first()).map(|&column| format!(", {}", quoted(&entry.texts[column])));
        format!("Line {}{}", entry.line, name.unwrap_or_default())
    }

    /// A table with one answer per row keeps all its columns in the output.
    pub fn has_one_answer_per_row(&self) -> bool {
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
        if self.has_one_answer_per_row() {
            return cells.clone();
        }
        self.shared.iter().map(|&column| cells[column].clone()).chain([question, answer]).collect()
    }

    /// Tells the user which columns were read and which were not.
    pub fn notes(&self) -> Vec<String> {
        let unread = self
            .unread
            .iter()
            .map(|(&column, why)| format!("Not read: {}, which {why}.", quoted(&self.head.names[column])));
        self.slots.iter().map(|slot| slot.describe(&self.head.names)).chain(unread).collect()
    }

    /// The next row that is neither empty nor a repeated header.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, Problem> {
        while let Some(Row { number, cells, fault }) = self.rows.next_row()? {
            let mut cells: Cells = cells.iter().map(Vec::from).collect();
            while cells.last().is_some_and(|cell| cell.trim_ascii().is_empty()) {
                cells.pop();
            }
            let texts: Vec<String> = cells.iter().map(|cell| text_of(cell)).collect();
            if !cells.is_empty() && !self.head.is_repeated_in(&texts) {
                let fault = fault.or(self.fit_to_header(&mut cells));
                let entry = self.entry(number, cells, fault);
                return entry.map(Some).map_err(|problem| problem.at(format!("line {number}")));
            }
        }
        Ok(None)
    }

    /// An unquoted answer such as 35,60 spans two cells. They can be joined safely only in the last column.
    fn fit_to_header(&self, cells: &mut Cells) -> Option<Problem> {
        let (count, width) = (cells.len(), self.header.len());
        if count > width {
            let rest = cells.split_off(width - 1).join(&self.head.separator);
            cells.push(rest);
        }
        cells.resize(width, Vec::new());
        let is_clear = self.slots.len() == 1 && self.slots[0].answer == [(width - 1, None)];
        (count > width && !is_clear)
            .then(|| problem!("it has {count} cells, where the header has {width}: put the answer in quotes"))
    }

    fn entry(&mut self, line: usize, cells: Cells, fault: Option<Problem>) -> Result<Entry, Problem> {
        let texts: Vec<String> = cells.iter().map(|cell| text_of(cell)).collect();
        let mut answers = Vec::new();
        for (index, slot) in self.slots.iter().enumerate() {
            let text = without_markup(&answer_in(slot, &texts));
            let id = match slot.question {
                Source::Header(id) => Ok(id),
                Source::Column(column) => QuestionId::in_cell(&texts[column]),
            };
            if self.is_another_header(index, &id, &text, &texts) {
                return Err(problem!(
                    "another table begins here, with other columns: mark each table separately"
                ));
            }
            if !answers::is_blank(&text) || fault.is_some() || self.has_one_answer_per_row() {
                // A column of single numbers comes from a spreadsheet, where (3.8) may mean -3.8.
                let mut parts = slot.answer.iter().filter(|(_, name)| name.is_some());
                let doubt = parts.find_map(|&(column, _)| reject_ambiguous(&tidy(&texts[column])).err());
                answers.push(Answer { slot: index, id, text, fault: fault.clone().or(doubt) });
            }
        }
        let entry = Entry { line, cells, texts, answers };
        self.look_for_unread(&entry)?;
        Ok(entry)
    }

    fn look_for_unread(&mut self, entry: &Entry) -> Result<(), Problem> {
        let ids: HashSet<&QuestionId> = entry.answers.iter().flat_map(|answer| &answer.id).collect();
        for &column in &self.shared {
            let (name, text) = (&self.head.names[column], &entry.texts[column]);
            if QuestionId::all_in(text).iter().any(|id| !ids.contains(id)) {
                self.unread.insert(column, "has a question's id in it too");
            } else if entry.line <= LAST_LINE_SEARCHED && is_list_of_numbers(text) {
                let is_of_id =
                    |number| QuestionId { kind: QuestionKind::Forward, number }.could_be_on_a_sheet();
                if name.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).any(is_of_id) {
                    return Err(problem!("{} has answers, but its id is misspelt: correct it", quoted(name)));
                }
                // Without an id in the header, a date or a phone number must not count as an answer.
                if text.contains(',') && exact(text).is_err() {
                    self.unread.entry(column).or_insert("seems to hold answers too");
                }
            }
        }
        Ok(())
    }

    /// Detects the header of a second, concatenated export, whose rows must not be marked with the first header.
    fn is_another_header(
        &self,
        index: usize,
        id: &Result<QuestionId, Problem>,
        answer: &str,
        texts: &[String],
    ) -> bool {
        let slot = &self.slots[index];
        match slot.question {
            Source::Header(own) => QuestionId::all_in(answer).first().is_some_and(|other| *other != own),
            Source::Column(_) => {
                let (column, _) = slot.answer[0];
                let is_its_name =
                    |text: &String| !text.is_empty() && plain(text) == plain(&self.head.names[column]);
                index == 0 && id.is_err() && !is_its_name(&texts[column]) && texts.iter().any(is_its_name)
            }
        }
    }
}

fn is_list_of_numbers(text: &str) -> bool {
    answers::read(text, &["x", "y"]).is_ok() || answers::read(text, &["a", "b", "c", "d"]).is_ok()
}

/// Removes the markup that course systems put around a typed answer, or use for a missing one.
fn without_markup(text: &str) -> String {
    let marks = ["<p>", "</p>", "<br>", "<br/>", "<br />", "&nbsp;", "<Unanswered>"];
    marks.iter().fold(text.to_owned(), |text, mark| text.replace(mark, " ")).trim().to_owned()
}

/// Joins an answer that is split across columns. Each part is given its name, so the order does not matter.
fn answer_in(slot: &Slot, texts: &[String]) -> String {
    let given = slot.answer.iter().filter(|&&(column, _)| !answers::is_blank(&texts[column]));
    let parts: Vec<String> = given
        .map(|(column, name)| match name {
            Some(name) if !texts[*column].contains('=') => format!("{name} = {}", texts[*column]),
            _ => texts[*column].clone(),
        })
        .collect();
    if parts.is_empty() { texts[slot.answer[0].0].clone() } else { parts.join("; ") }
}
