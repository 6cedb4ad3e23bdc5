//! `practice mark`: marks a class's answers.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::table::{AnswerTable, Entry, as_plain_text};
use crate::cli::Failure;
use crate::lessons::practice::marking::Marking;
use crate::lessons::practice::{QuestionId, QuestionKind};
use crate::lessons::working::Notation;
use crate::text::{Named, Problem, answers, capitalized, counted, problem};

const ADDED_COLUMNS: [&str; 4] = ["result", "slip", "expected", "feedback"];
const SLIPS_IN_SUMMARY: usize = 5;

#[derive(clap::Args)]
#[command(
    after_help = "It prints the table again, with the columns result, slip, expected and feedback added.
A summary goes to standard error.

Example:
  ortho-arcade practice mark answers.csv > marked.csv"
)]
pub struct Args {
    /// A table with the columns question (an id such as forward-48213) and answer; - is standard input
    file: PathBuf,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let marked = if args.file.as_os_str() == "-" {
        mark_table(io::stdin().lock())
    } else {
        let file = File::open(&args.file).map_err(|error| problem!("it cannot be read: {error}"));
        file.map_err(Failure::from).and_then(mark_table)
    };
    match marked {
        Ok(summary) => Ok(summary.write(&mut io::stderr())?),
        Err(Failure::Input(problem)) if args.file.as_os_str() != "-" => {
            Err(problem.at(args.file.display()).into())
        }
        Err(failure) => Err(failure),
    }
}

fn mark_table(source: impl Read) -> Result<Summary, Failure> {
    let mut table = AnswerTable::open(source)?;
    let mut out = csv::WriterBuilder::new().delimiter(table.separator).from_writer(io::stdout().lock());
    let mut write_row = |cells: &[Vec<u8>], added: [&str; 4]| {
        let all = cells.iter().map(Vec::as_slice).chain(added.map(str::as_bytes));
        out.write_record(all.map(as_plain_text)).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    };
    write_row(&table.header, ADDED_COLUMNS)?;

    let mut summary = Summary::default();
    while let Some(entry) = table.next_entry()? {
        let Marked { id, expected, verdict } = mark(&entry);
        let (result, slip, mut feedback) = match &verdict {
            Ok(verdict) => (verdict.result(), verdict.slip().unwrap_or_default(), verdict.feedback()),
            Err(problem) => ("unreadable", "", capitalized(&problem.0)),
        };
        if matches!(verdict, Ok(Marking::Wrong { .. })) && id.is_some_and(|id| !id.could_be_on_a_sheet()) {
            feedback += " No sheet has this id: was it copied rightly?";
        }
        write_row(&entry.cells, [result, slip, &expected, &feedback])?;
        summary.count(id.map(|id| id.kind), verdict.ok());
    }
    out.flush()?;
    Ok(summary)
}

struct Marked {
    /// `None` if it cannot be read, and then nothing is expected.
    id: Option<QuestionId>,
    expected: String,
    verdict: Result<Marking, Problem>,
}

fn mark(entry: &Entry) -> Marked {
    let id = match QuestionId::parse(&entry.question) {
        Ok(id) => id,
        Err(problem) => {
            return Marked {
                id: None,
                expected: String::new(),
                verdict: entry.answer.clone().and(Err(problem)),
            };
        }
    };
    let question = id.question();
    let given = entry.answer.clone().and_then(|text| answers::read(&text, id.kind.unknowns()));
    Marked {
        id: Some(id),
        expected: Notation::Paper.list(&question.answer()),
        verdict: given.map(|given| question.mark(&given)),
    }
}

#[derive(Clone, Copy, Default)]
struct Counts {
    all: u64,
    right: u64,
    unreadable: u64,
}

#[derive(Default)]
struct Summary {
    total: Counts,
    kinds: BTreeMap<QuestionKind, Counts>,
    /// By the kind, the slip's name and its advice.
    slips: BTreeMap<(QuestionKind, &'static str, &'static str), u64>,
}

impl Summary {
    fn count(&mut self, kind: Option<QuestionKind>, verdict: Option<Marking>) {
        let of_kind = kind.map(|kind| self.kinds.entry(kind).or_default());
        for counts in of_kind.into_iter().chain([&mut self.total]) {
            counts.all += 1;
            counts.right += u64::from(matches!(verdict, Some(Marking::Right)));
            counts.unreadable += u64::from(verdict.is_none());
        }
        if let (Some(kind), Some(Marking::Slipped(slip))) = (kind, verdict) {
            *self.slips.entry((kind, slip.name, slip.advice)).or_default() += 1;
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Counts { all, right, unreadable } = self.total;
        let wrong = all - right - unreadable;
        writeln!(out, "{}: {right} right, {wrong} wrong, {unreadable} unreadable.", counted(all, "row"))?;
        let width = all.to_string().len();
        for (kind, Counts { all, right, .. }) in &self.kinds {
            let percent = (100 * right + all / 2) / all;
            writeln!(out, "  {:<9} {right:>width$} of {all:<width$} right, {percent:>3}%", kind.name())?;
        }
        let mut slips: Vec<_> = self.slips.iter().collect();
        slips.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        if !slips.is_empty() {
            writeln!(out, "The commonest slips:")?;
        }
        for ((kind, name, advice), count) in slips.into_iter().take(SLIPS_IN_SUMMARY) {
            writeln!(out, "  {count:>width$} {name}, in {}. {advice}", kind.name())?;
        }
        Ok(())
    }
}
