//! `--by`: totals the marks for each student.

use std::collections::HashMap;
use std::io;

use super::Marked;
use super::headers::{self, Words, list_names, plain};
use super::table::{Answer, AnswerTable, Cells, Entry};
use super::writer::TableWriter;
use crate::cli::table::is_total_label;
use crate::framework::text::{Problem, counted, is_plain_number, problem, quoted};
use crate::lessons::answers;
use crate::lessons::practice::QuestionId;
use crate::lessons::practice::marking::Marking;

pub struct Students {
    /// The students, in order of first appearance.
    all: Vec<Student>,
    indices: HashMap<Vec<u8>, usize>,
    /// The column that `--by` names.
    column: usize,
    /// The columns that identify a person, with their headers. Accounts come before names.
    personal_columns: Vec<(usize, String)>,
    attempt_column: Option<usize>,
    /// Whether each row holds a whole attempt rather than one answer.
    has_attempt_per_row: bool,
}

#[derive(Default)]
struct Student {
    cell: Vec<u8>,
    name: String,
    /// The answer that counts for each question.
    marks: HashMap<QuestionId, Mark>,
    highest_attempt: u32,
    repeats: u64,
    without_id: u64,
    /// The first value seen in each personal column, and its line number.
    person: HashMap<usize, (Vec<u8>, usize)>,
}

struct Mark {
    order: usize,
    attempt: u32,
    is_right: bool,
    is_readable: bool,
    slip: Option<&'static str>,
}

impl Students {
    pub fn new<R: io::Read>(by: &str, table: &AnswerTable<R>) -> Result<Self, Problem> {
        let (names, sample) = (&table.head.names, &table.head.sample);
        let words = Words::of_all(names);
        // A web form numbers its responses in a first column called ID. In Canvas, `id` comes after the name.
        let numbers: Vec<Option<u32>> = sample.iter().map(|row| row[0].parse().ok()).collect();
        let counts_rows = words[0].is_just("id")
            && numbers.windows(2).all(|pair| pair[0] < pair[1])
            && numbers.first() < Some(&Some(100));
        let mut personal: Vec<usize> = table.shared.clone();
        let has_emails =
            |column: usize| sample.iter().all(|row| row.get(column).is_some_and(|cell| is_email(cell)));
        personal.retain(|&column| {
            (words[column].names_person() || has_emails(column)) && !(column == 0 && counts_rows)
        });
        personal.sort_by_key(|&column| !(words[column].names_account() || has_emails(column)));
        Ok(Self {
            all: Vec::new(),
            indices: HashMap::new(),
            column: headers::find("--by", by, names)?,
            personal_columns: personal.into_iter().map(|column| (column, quoted(&names[column]))).collect(),
            attempt_column: words.iter().position(Words::names_attempt),
            has_attempt_per_row: !table.has_one_answer_per_row(),
        })
    }

    /// `marks` has one element for each answer in the row.
    pub fn count(&mut self, entry: &Entry, marks: &[Marked]) -> Result<(), Problem> {
        let name = &entry.texts[self.column];
        let is_unanswered = entry.answers.iter().all(|answer| answers::is_blank(&answer.text));
        // A row of totals holds scores. If the row holds answers, it belongs to a student with a name such as Sum.
        let is_score = |(answer, marked): (&Answer, &Marked)| {
            !matches!(marked.verdict, Ok(Marking::Right(_)))
                && (answer.id.is_err() || answers::is_blank(&answer.text) || is_plain_number(&answer.text))
        };
        let is_total = [name, &entry.texts[0]].into_iter().any(|label| is_total_label(label));
        if (is_total && entry.answers.iter().zip(marks).all(is_score)) || (is_unanswered && name.is_empty()) {
            return Ok(());
        }
        if name.is_empty() {
            return Err(problem!(
                "line {}: its answers have no student: fill in the cell that --by reads",
                entry.line
            ));
        }
        let index = self.find_or_add(entry)?;
        let student = &mut self.all[index];
        let attempt = self
            .attempt_column
            .and_then(|column| Words::of(&entry.texts[column]).number())
            .unwrap_or_default();
        // Each attempt may have different questions, so only the highest attempt counts.
        if self.has_attempt_per_row && attempt < student.highest_attempt {
            student.repeats += marks.len() as u64;
            return Ok(());
        } else if self.has_attempt_per_row && attempt > student.highest_attempt {
            student.repeats += std::mem::take(&mut student.marks).len() as u64;
            (student.highest_attempt, student.without_id) = (attempt, 0);
        }
        for (answer, marked) in entry.answers.iter().zip(marks) {
            match answer.id {
                _ if answers::is_blank(&answer.text) => {}
                Ok(id) => student.enter(id, attempt, marked.verdict.as_ref().ok()),
                Err(_) => student.without_id += 1,
            }
        }
        Ok(())
    }

    /// Rejects a row if its other name or account columns show that it belongs to a different person.
    fn find_or_add(&mut self, entry: &Entry) -> Result<usize, Problem> {
        let key = |column: usize| comparable(&entry.cells[column]);
        let index = *self.indices.entry(key(self.column)).or_insert_with(|| {
            let (cell, name) =
                (entry.cells[self.column].trim_ascii().to_vec(), entry.texts[self.column].clone());
            self.all.push(Student { cell, name, ..Student::default() });
            self.all.len() - 1
        });
        let student = &mut self.all[index];
        for (column, header) in
            self.personal_columns.iter().filter(|(column, _)| !entry.texts[*column].is_empty())
        {
            let (first, line) = student.person.entry(*column).or_insert((key(*column), entry.line));
            if *first != key(*column) {
                return Err(problem!(
                    "lines {line} and {} both have {}, but differ in {header}. For two students, give --by {header}, or another column that tells all students apart. For one, make the cells equal",
                    entry.line,
                    quoted(&student.name)
                ));
            }
            // The same email address means the same person, even if the name is spelt differently.
            if first.contains(&b'@') && *line != entry.line {
                break;
            }
        }
        Ok(index)
    }

    pub fn write(&self, writer: &mut TableWriter, header: &Cells) -> io::Result<()> {
        writer.row(&header[self.column..=self.column], &["right", "questions", "slips"])?;
        for student in &self.all {
            let mut marks: Vec<&Mark> = student.marks.values().collect();
            marks.sort_by_key(|mark| mark.order);
            let right = marks.iter().filter(|mark| mark.is_right).count();
            let slips: Vec<&str> = marks.iter().filter_map(|mark| mark.slip).collect();
            writer.row(
                std::slice::from_ref(&student.cell),
                &[&right.to_string(), &marks.len().to_string(), &slips.join(" ")],
            )?;
        }
        Ok(())
    }

    /// Lists what a teacher should check before trusting the marks.
    pub fn notes(&self) -> Vec<String> {
        let note = |count: fn(&Student) -> u64, noun: &str, remark: &str| {
            let names: Vec<String> = self
                .all
                .iter()
                .filter(|student| count(student) > 0)
                .map(|student| student.name.clone())
                .collect();
            let total = counted(self.all.iter().map(count).sum::<u64>(), noun);
            (!names.is_empty()).then(|| format!("{total}, from {}. {remark}", list_names(&names)))
        };
        let unreadable = |student: &Student| {
            student.without_id + student.marks.values().filter(|mark| !mark.is_readable).count() as u64
        };
        let rule = if self.attempt_column.is_some() {
            "The highest attempt counts."
        } else {
            "The last one counts."
        };
        [
            Some(format!("{}.", counted(self.all.len() as u64, "student"))),
            note(|student| student.repeats, "repeated answer", rule),
            note(
                unreadable,
                "unreadable answer",
                "These count as not right. Run without --by to see the reasons.",
            ),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Student {
    fn enter(&mut self, id: QuestionId, attempt: u32, verdict: Option<&Marking>) {
        let earlier = self.marks.get(&id);
        self.repeats += u64::from(earlier.is_some());
        if earlier.is_none_or(|earlier| earlier.attempt <= attempt) {
            let order = earlier.map_or(self.marks.len(), |earlier| earlier.order);
            let is_right = matches!(verdict, Some(Marking::Right(_)));
            let slip = verdict.and_then(Marking::slip);
            self.marks.insert(id, Mark { order, attempt, is_right, is_readable: verdict.is_some(), slip });
        }
    }
}

fn is_email(cell: &str) -> bool {
    cell.contains('@') && !cell.contains(' ')
}

/// Normalises letter case and spaces, so that different spellings of a name match one student.
fn comparable(cell: &[u8]) -> Vec<u8> {
    if let Ok(text) = str::from_utf8(cell) {
        return plain(text.trim().trim_matches('"')).into();
    }
    // In an Asian code page, the byte after a non-ASCII byte may be the second half of a character.
    let words = cell.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let bytes = words.collect::<Vec<_>>().join(&b' ');
    let before = [0].iter().chain(&bytes);
    bytes
        .iter()
        .zip(before)
        .map(|(byte, before)| if before.is_ascii() { byte.to_ascii_lowercase() } else { *byte })
        .collect()
}
