//! `practice mark`: marks a class's answers.

mod decoder;
mod head;
mod headers;
mod layout;
mod students;
mod summary;
mod table;
mod writer;

use std::io::{self, Read, Write};
use std::path::PathBuf;

use same_file::Handle;

use self::students::Students;
use self::summary::Summary;
use self::table::{Answer, AnswerTable};
use self::writer::TableWriter;
use crate::cli::Failure;
use crate::cli::output::OutputArgs;
use crate::lessons::practice::marking::Marking;
use crate::lessons::working::Notation;
use crate::storage;
use crate::text::{Problem, answers, capitalized};

#[derive(clap::Args)]
#[command(
    after_help = "It prints a row for each answer, with the columns result, slip, expected and feedback.
A summary goes to standard error, and says which columns were read.

Examples:
  ortho-arcade practice mark answers.csv --output marked.csv
  ortho-arcade practice mark export.csv --by \"Email address\" --output marks.csv"
)]
pub struct Args {
    /// A table with questions' ids, such as forward-48213, in its cells or its headers; - is standard input
    file: PathBuf,
    /// The header of the column that holds the answers, where that is unclear
    #[arg(long, value_name = "COLUMN")]
    answers: Option<String>,
    /// Give a row for each student, whom this column names
    #[arg(long, value_name = "COLUMN")]
    by: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let summary = if args.file.as_os_str() == "-" {
        args.output.refuse_to_replace(Handle::stdin())?;
        args.output.write(|out| mark_table(io::stdin().lock(), out, &args))?
    } else {
        let file = storage::open_file(&args.file, Ok)?;
        args.output.refuse_to_replace(file.try_clone().and_then(Handle::from_file))?;
        args.output
            .write(|out| mark_table(file, out, &args))
            .map_err(|failure| failure.at(args.file.display()))?
    };
    Ok(summary.write(&mut io::stderr())?)
}

fn mark_table(source: impl Read, out: &mut dyn Write, args: &Args) -> Result<Summary, Failure> {
    let mut table = AnswerTable::open(source, args.answers.as_deref(), args.output.output.is_some())?;
    let student_column =
        args.by.as_ref().map(|name| headers::find("--by", name, &table.names)).transpose()?;
    let mut writer = TableWriter::new(out, table.separator, table.needs_byte_order_mark)?;
    let (mut summary, mut students) = (Summary::default(), Students::new(&table.names));
    if student_column.is_none() {
        writer.row(&table.output_header(), &["result", "slip", "expected", "feedback"])?;
    }
    while let Some(entry) = table.next_entry()? {
        let student = student_column.map(|column| students.of(&entry, column)).transpose()?.flatten();
        for answer in &entry.answers {
            let marked = mark(answer);
            summary.count(answer.id.as_ref().ok().copied(), marked.verdict.as_ref().ok());
            match student {
                Some(student) => students.count(student, answer, marked.verdict.as_ref().ok()),
                None if student_column.is_some() => {}
                None => writer.row(&table.output_cells(&entry, answer), &marked.cells())?,
            }
        }
    }
    if let Some(column) = student_column {
        students.write(&mut writer, &table.header[column])?;
        summary.notes.extend(students.notes());
    }
    writer.finish()?;
    summary.notes.extend(table.notes());
    Ok(summary)
}

struct Marked {
    expected: String,
    verdict: Result<Marking, Problem>,
    feedback: String,
}

impl Marked {
    fn cells(&self) -> [&str; 4] {
        let verdict = self.verdict.as_ref().ok();
        let slip = verdict.and_then(Marking::slip).unwrap_or_default();
        [verdict.map_or("unreadable", Marking::result), slip, &self.expected, &self.feedback]
    }
}

fn mark(answer: &Answer) -> Marked {
    let question = answer.id.clone().map(|id| id.question());
    let verdict = answer
        .fault
        .clone()
        .map_or(question.clone(), Err)
        .and_then(|question| Ok(question.mark(&answers::read(&answer.text, question.kind.unknowns())?)));
    let mut feedback = verdict.as_ref().map_or_else(|problem| capitalized(&problem.0), Marking::feedback);
    if matches!(verdict, Ok(Marking::Wrong { .. }))
        && answer.id.as_ref().is_ok_and(|id| !id.could_be_on_a_sheet())
    {
        feedback += " No sheet has this id: was it copied rightly?";
    }
    let expected = question.map(|question| Notation::Paper.list(&question.answer())).unwrap_or_default();
    Marked { expected, verdict, feedback }
}
