//! `practice sheets`: generates different homework for each student.

use std::io::{self, Write};

use serde::Serialize;

use super::gift;
use crate::cli::Failure;
use crate::cli::output::OutputArgs;
use crate::cli::values::{self, read_by, whole};
use crate::framework::rational::nearest;
use crate::framework::script;
use crate::framework::text::{Named, Problem, problem};
use crate::lessons::practice::{Fields, Question, QuestionId, QuestionKind, distinct_questions};
use crate::lessons::solution::{Notation, named};

const MAX_SHEETS: u32 = 10_000;
/// Markdown has no page break, but viewers obey this HTML when they print.
const PAGE_BREAK: &str = r#"<div style="page-break-after: always"></div>"#;

#[derive(clap::Args)]
#[command(after_help = "The same seed gives the same sheets, with or without --key.

Examples:
  ortho-arcade practice sheets --seed 7 --sheets 60 --output sheets.md
  ortho-arcade practice sheets --seed 7 --sheets 60 --key --output with-key.md
  ortho-arcade practice sheets --sheets 20 --kinds forward,mouse --format gift --output moodle.txt")]
pub struct Args {
    /// A different seed gives different sheets
    #[arg(long, value_name = "N", value_parser = read_by(script::seed), default_value = "1")]
    #[arg(allow_hyphen_values = true)]
    seed: u32,
    /// The number of sheets, up to 10000
    #[arg(long, value_name = "N", value_parser = whole("the number of sheets", 1..=MAX_SHEETS))]
    #[arg(default_value = "1", allow_hyphen_values = true)]
    sheets: u32,
    /// The topics: forward, inverse, mouse, matrix, letterbox, expand, zoom, clip [default: all except clip]
    #[arg(long, value_name = "A,B")]
    kinds: Option<String>,
    /// Add the answers and worked solutions
    #[arg(long)]
    key: bool,
    /// The output format: for printing, for programs, or for Moodle
    #[arg(long, value_parser = values::named::<Format>(), default_value = "markdown")]
    format: Format,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Markdown,
    Json,
    Gift,
}

impl Named for Format {
    const KIND: &str = "format";
    const NAMES: &[(&str, Self)] =
        &[("markdown", Self::Markdown), ("json", Self::Json), ("gift", Self::Gift)];
    const ALIASES: &[(&str, Self)] = &[("md", Self::Markdown)];
}

struct Sheet {
    /// Sheets are numbered from 1.
    number: u32,
    questions: Vec<(QuestionId, Question)>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let kinds = read_kinds(args.kinds.as_deref()).map_err(|problem| problem.at("--kinds"))?;

    let mut supplies: Vec<_> = kinds.into_iter().map(|kind| distinct_questions(kind, args.seed)).collect();
    let sheets: Vec<Sheet> = (1..=args.sheets)
        .map(|number| Sheet { number, questions: supplies.iter_mut().filter_map(Iterator::next).collect() })
        .collect();

    args.output.write(|out| Ok(write_all(out, &sheets, args.format, args.key)?))
}

fn write_all(out: &mut dyn Write, sheets: &[Sheet], format: Format, has_key: bool) -> io::Result<()> {
    match format {
        Format::Json => sheets.iter().try_for_each(|sheet| write_json(out, sheet, has_key)),
        Format::Gift => (0..sheets[0].questions.len()).try_for_each(|place| {
            let of_one_kind =
                sheets.iter().filter_map(|sheet| Some((sheet.number, *sheet.questions.get(place)?)));
            gift::write(out, &of_one_kind.collect::<Vec<_>>())
        }),
        Format::Markdown => {
            sheets.iter().try_for_each(|sheet| write_page(out, sheet))?;
            // The answer keys come after all the sheets, so no student's page has a key on it.
            sheets.iter().filter(|_| has_key).try_for_each(|sheet| write_key(out, sheet))
        }
    }
}

fn read_kinds(text: Option<&str>) -> Result<Vec<QuestionKind>, Problem> {
    let Some(text) = text else { return Ok(QuestionKind::usual().collect()) };
    let mut kinds = Vec::new();
    for name in text.split([',', ' ']).filter(|name| !name.is_empty()) {
        let kind = QuestionKind::from_name(name)?;
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    if kinds.is_empty() { Err(problem!("name at least one kind, such as forward")) } else { Ok(kinds) }
}

fn write_page(out: &mut dyn Write, sheet: &Sheet) -> io::Result<()> {
    if sheet.number > 1 {
        writeln!(out, "{PAGE_BREAK}\n")?;
    }
    let blank = |length: usize| r"\_".repeat(length);
    writeln!(out, "# The viewport mapping: sheet {}\n\nName: {}\n", sheet.number, blank(40))?;
    writeln!(
        out,
        "Hand in each answer with its question's id, which is in brackets. Two decimals are enough.\n"
    )?;
    for (number, (id, question)) in (1..).zip(&sheet.questions) {
        let blanks: Vec<String> =
            id.kind.unknowns().iter().map(|name| format!("{name} = {}", blank(10))).collect();
        writeln!(
            out,
            "**{number}.** (`{id}`) {}\n\n{}\n",
            question.text(Notation::Paper),
            blanks.join(", ")
        )?;
    }
    Ok(())
}

fn write_key(out: &mut dyn Write, sheet: &Sheet) -> io::Result<()> {
    writeln!(out, "{PAGE_BREAK}\n\n# Key to sheet {}\n", sheet.number)?;
    for (number, (id, question)) in (1..).zip(&sheet.questions) {
        let answer = named(id.kind.unknowns().iter().copied(), &question.answer());
        writeln!(
            out,
            "**{number}.** (`{id}`) **{answer}**\n\n```text\n{}\n```\n",
            question.worked_lines().join("\n")
        )?;
    }
    Ok(())
}

#[derive(Serialize)]
struct JsonLine {
    sheet: u32,
    #[serde(flatten)]
    fields: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    working: Option<Vec<String>>,
}

fn write_json(out: &mut dyn Write, sheet: &Sheet, has_key: bool) -> io::Result<()> {
    for (id, question) in &sheet.questions {
        let line = JsonLine {
            sheet: sheet.number,
            fields: Fields::new(*id, question),
            answer: has_key.then(|| question.answer().iter().map(nearest).collect()),
            working: has_key.then(|| question.worked_lines()),
        };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
    }
    Ok(())
}
