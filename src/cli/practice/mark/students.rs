//! `--by`: each student's marks.

use std::collections::HashMap;
use std::io;

use super::headers::{Words, plain, some_of};
use super::table::{Answer, Entry};
use super::writer::TableWriter;
use crate::lessons::practice::QuestionId;
use crate::lessons::practice::marking::Marking;
use crate::text::{Problem, answers, counted, problem};

pub struct Students {
    /// In the order first met.
    all: Vec<Student>,
    places: HashMap<Vec<u8>, usize>,
    /// Those that tell people apart, such as a first name or an address.
    personal_columns: Vec<usize>,
}

#[derive(Default)]
struct Student {
    cell: Vec<u8>,
    name: String,
    /// The last answer to each question.
    marks: HashMap<QuestionId, Mark>,
    repeats: u64,
    without_id: u64,
    /// What the first row had in the personal columns, and how many later rows differ there.
    person: Vec<String>,
    strangers: u64,
}

struct Mark {
    order: usize,
    is_right: bool,
    is_readable: bool,
    slip: Option<&'static str>,
}

impl Students {
    pub fn new(headers: &[String]) -> Self {
        let personal_columns =
            (0..headers.len()).filter(|&column| Words::of(&headers[column]).names_person()).collect();
        Self { all: Vec::new(), places: HashMap::new(), personal_columns }
    }

    /// Whose row it is. `None` if it is nobody's and holds no answer, as a row of averages.
    pub fn of(&mut self, entry: &Entry, column: usize) -> Result<Option<usize>, Problem> {
        let name = &entry.texts[column];
        let is_unanswered = entry.answers.iter().all(|answer| answers::is_blank(&answer.text));
        if is_unanswered && (name.is_empty() || plain(&entry.texts[0]) == "overall average") {
            return Ok(None);
        }
        if name.is_empty() {
            return Err(problem!(
                "line {}: its answers have no student: fill in the cell that --by reads",
                entry.line
            ));
        }
        // Names that cannot be decoded look alike, and may still differ.
        let key = if name.contains(char::REPLACEMENT_CHARACTER) {
            entry.cells[column].clone()
        } else {
            plain(name).into()
        };
        let person: Vec<String> =
            self.personal_columns.iter().map(|&column| plain(&entry.texts[column])).collect();
        let place = *self.places.entry(key).or_insert_with(|| {
            let cell = entry.cells[column].trim_ascii().to_vec();
            self.all.push(Student { cell, name: name.clone(), person: person.clone(), ..Student::default() });
            self.all.len() - 1
        });
        let student = &mut self.all[place];
        let differs = |(first, now): (&String, &String)| !first.is_empty() && !now.is_empty() && first != now;
        student.strangers += u64::from(student.person.iter().zip(&person).any(differs));
        Ok(Some(place))
    }

    pub fn count(&mut self, student: usize, answer: &Answer, verdict: Option<&Marking>) {
        let student = &mut self.all[student];
        match answer.id {
            _ if answers::is_blank(&answer.text) => {}
            Err(_) => student.without_id += 1,
            Ok(id) => {
                let order = student.marks.get(&id).map_or(student.marks.len(), |mark| mark.order);
                let is_right = matches!(verdict, Some(Marking::Right(_)));
                let mark = Mark {
                    order,
                    is_right,
                    is_readable: verdict.is_some(),
                    slip: verdict.and_then(Marking::slip),
                };
                student.repeats += u64::from(student.marks.insert(id, mark).is_some());
            }
        }
    }

    pub fn write(&self, writer: &mut TableWriter, header: &[u8]) -> io::Result<()> {
        writer.row(&[header.to_vec()], &["right", "questions", "slips"])?;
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

    /// What a teacher should look at before trusting the marks.
    pub fn notes(&self) -> Vec<String> {
        let note = |count: fn(&Student) -> u64, noun: &str, remark: &str| {
            let names: Vec<String> = self
                .all
                .iter()
                .filter(|student| count(student) > 0)
                .map(|student| student.name.clone())
                .collect();
            let total = counted(self.all.iter().map(count).sum::<u64>(), noun);
            (!names.is_empty()).then(|| format!("{total}, from {}. {remark}", some_of(&names)))
        };
        let unreadable = |student: &Student| {
            student.without_id + student.marks.values().filter(|mark| !mark.is_readable).count() as u64
        };
        [
            Some(format!("{}.", counted(self.all.len() as u64, "student"))),
            note(
                |student| student.repeats,
                "repeated answer",
                "The last one counts. If two students share a name, give --by another column.",
            ),
            note(
                |student| student.strangers,
                "doubtful row",
                "Another name or address differs, so these may be two students: give --by another column.",
            ),
            note(unreadable, "unreadable answer", "None counts as right: without --by, each gets its cause."),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
