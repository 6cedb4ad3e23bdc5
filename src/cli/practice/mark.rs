//! `practice mark`: marks a class's answers.

mod head;
mod headers;
mod layout;
mod students;
mod summary;
mod table;
mod writer;

use std::io::{self, Read, Write};
use std::path::PathBuf;

use self::students::Students;
use self::summary::Summary;
use self::table::{Answer, AnswerTable};
use self::writer::TableWriter;
use crate::app::storage;
use crate::cli::Failure;
use crate::cli::output::{OutputArgs, refuse_to_replace};
use crate::framework::rational::Exact;
use crate::framework::text::{Problem, capitalized, problem};
use crate::lessons::answers;
use crate::lessons::practice::QuestionId;
use crate::lessons::practice::marking::Marking;
use crate::lessons::solution::Notation;

#[derive(clap::Args)]
#[command(
    after_help = "It prints a row for each answer, with the columns result, slip, expected and feedback.
A summary goes to standard error, and says which columns were read.

Examples:
  ortho-arcade practice mark answers.csv --output marked.csv
  ortho-arcade practice mark export.csv --by \"Email address\" --output marks.csv"
)]
pub struct Args {
    /// A table that has question ids such as forward-48213 in its cells or headers. Use - for standard input
    file: PathBuf,
    /// The header of the answer column, if it is ambiguous
    #[arg(long, value_name = "COLUMN")]
    answers: Option<String>,
    /// Print one row for each student. This column identifies the students
    #[arg(long, value_name = "COLUMN")]
    by: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    refuse_to_replace(&args.file, "--output", args.output.output.as_deref())?;
    let summary = if args.file.as_os_str() == "-" {
        args.output.write(|out| mark_table(io::stdin().lock(), out, &args))?
    } else {
        let file = storage::open_file(&args.file, Ok)?;
        args.output
            .write(|out| mark_table(file, out, &args))
            .map_err(|failure| failure.at(args.file.display()))?
    };
    Ok(summary.write(&mut io::stderr())?)
}

fn mark_table(source: impl Read, out: &mut dyn Write, args: &Args) -> Result<Summary, Failure> {
    let mut table = AnswerTable::open(source, args.answers.as_deref())?;
    let mut students = args.by.as_ref().map(|name| Students::new(name, &table)).transpose()?;
    let mut writer =
        TableWriter::new(out, table.head.separator, table.has_byte_order_mark, args.output.is_terminal())?;
    let mut summary = Summary::default();
    if students.is_none() {
        writer.row(&table.output_header(), &["result", "slip", "expected", "feedback"])?;
    }
    while let Some(entry) = table.next_entry()? {
        let marks: Vec<Marked> = entry.answers.iter().map(mark).collect();
        for (answer, marked) in entry.answers.iter().zip(&marks).filter(|(answer, _)| !answer.is_skipped()) {
            summary.count(answer.id.as_ref().ok().copied(), marked.verdict.as_ref().ok());
            if marked.is_id_mistyped {
                summary.note_mistyped_id(|| format!("{}: {}", table.describe(&entry), marked.feedback));
            }
        }
        match &mut students {
            Some(students) => students.count(&entry, &marks)?,
            None => {
                for (answer, marked) in entry.answers.iter().zip(&marks) {
                    writer.row(&table.output_cells(&entry, answer), &marked.cells(answer))?;
                }
            }
        }
    }
    if let Some(students) = students {
        students.write(&mut writer, &table.header)?;
        summary.notes.extend(students.notes());
    }
    writer.finish()?;
    summary.notes.extend(table.notes());
    Ok(summary)
}

struct Marked {
    expected: String,
    /// An error explains why the answer is unreadable.
    verdict: Result<Marking, Problem>,
    feedback: String,
    is_id_mistyped: bool,
}

impl Marked {
    fn cells(&self, answer: &Answer) -> [&str; 4] {
        let verdict = self.verdict.as_ref().ok();
        let result = if answer.is_skipped() { "" } else { verdict.map_or("unreadable", Marking::result) };
        [result, verdict.and_then(Marking::slip).unwrap_or_default(), &self.expected, &self.feedback]
    }
}

fn mark(answer: &Answer) -> Marked {
    let question = answer.id.clone().map(|id| (id, id.question()));
    let mut is_id_mistyped = false;
    let verdict = answer.fault.clone().map_or(question.clone(), Err).and_then(|(id, question)| {
        let given = answers::read(&answer.text, id.kind.unknowns())?;
        let marking = question.mark(&given);
        is_id_mistyped = !matches!(marking, Marking::Right(_)) && !id.could_be_on_a_sheet();
        if is_id_mistyped { Err(mistyped(id, &given)) } else { Ok(marking) }
    });
    let feedback = verdict.as_ref().map_or_else(|problem| capitalized(&problem.0), Marking::feedback);
    let answer = question.ok().filter(|_| !is_id_mistyped).map(|(_, question)| question.answer());
    let expected = answer.map(|answer| Notation::Paper.list(&answer)).unwrap_or_default();
    Marked { expected, verdict, feedback, is_id_mistyped }
}

/// Suggests an id that is one typo away, if the answer is right for that question or matches a known mistake.
fn mistyped(id: QuestionId, given: &[Exact]) -> Problem {
    let fits = |other: &QuestionId| !matches!(other.question().mark(given), Marking::Wrong { .. });
    match id.one_typo_away().find(fits) {
        Some(likely) => problem!("no sheet has the id {id}. The answer fits {likely}: correct the id"),
        None => problem!("no sheet has the id {id}: correct it from the student's sheet"),
    }
}
