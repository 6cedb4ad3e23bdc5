//! `practice verify`: tests a student's own program.

use std::ffi::OsString;

use super::{printed, program};
use crate::cli::values::one_of;
use crate::cli::{Failure, report};
use crate::framework::rational::{Exact, nearest};
use crate::framework::script;
use crate::framework::text::{Lines, Named, Problem, counted, problem, quoted};
use crate::lessons::practice::slips::Slip;
use crate::lessons::practice::{Question, QuestionKind, cases};

#[derive(clap::Args)]
#[command(after_help = "The program reads cases from standard input, one per line, as integers:
  x_min x_max y_min y_max u v w h x y
For mouse, each line ends with the window's height H. The program prints one line with two numbers for each case.
For clip, a case is x_min x_max y_min y_max x1 y1 x2 y2, and it prints four numbers or the word outside.

Examples:
  ortho-arcade practice verify -- python3 mapping.py
  ortho-arcade practice verify --kind mouse -- ./pick")]
pub struct Args {
    /// What the program reads: a world point (forward), a window position (inverse), a mouse position, or a segment (clip)
    #[arg(long, value_parser = one_of("kind", cases::KINDS.map(|kind| (kind.name(), kind))))]
    #[arg(default_value = "forward", hide_possible_values = true)]
    kind: QuestionKind,
    /// Print one line of JSON: passed, cases, failed and slip
    #[arg(long)]
    json: bool,
    /// The program and its arguments. They are not passed through a shell
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let cases = cases::all(args.kind);
    let input: String = cases.iter().map(|case| as_line(case) + "\n").collect();
    let output = program::output_of(&args.command[0], &args.command[1..], input)?;
    let results =
        read_results(&output, cases.len(), args.kind).map_err(|problem| Failure::Failed(problem.0))?;

    let cases::Outcome { failed, feedback } = cases::judge(&cases, &results);
    let slip = if failed.is_empty() { None } else { cases::diagnose(&cases, &results) };
    if args.json {
        report(serde_json::json!({
            "passed": failed.is_empty(),
            "cases": cases.len(),
            "failed": failed.len(),
            "slip": slip.map(|slip| slip.name),
        }))?;
    } else if let Some((index, expected)) = failed.first() {
        report(explained(&cases[*index], &results[*index], expected, slip).join("\n"))?;
    } else {
        report(format_args!("All {} cases are right.", cases.len()))?;
        if cases[0].task().right_answers().len() > 1 {
            report(feedback)?;
        }
    }
    match failed.len() {
        0 => Ok(()),
        count => Err(Failure::Failed(format!("the program fails {count} of {} cases", cases.len()))),
    }
}

fn as_line(case: &Question) -> String {
    let numbers = match case.kind {
        QuestionKind::Clip => [&case.ortho[..], &case.point, &case.end].concat(),
        QuestionKind::Mouse => {
            [&case.ortho[..], &case.viewport, &case.point, &[case.window[1] as i32]].concat()
        }
        _ => [&case.ortho[..], &case.viewport, &case.point].concat(),
    };
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}

/// A line with no result is treated as a prompt.
fn read_results(output: &[u8], count: usize, kind: QuestionKind) -> Result<Vec<Vec<f64>>, Problem> {
    let (mut results, mut first_ignored) = (Vec::new(), None);
    for (number, line) in Lines::new(output) {
        let line = line.map_err(|problem| problem.at(format!("line {number} of the program's output")))?;
        match printed::results(&line, kind.unknowns().len()) {
            _ if kind == QuestionKind::Clip
                && line.to_lowercase().trim_end_matches('.').ends_with("outside") =>
            {
                results.push(Vec::new())
            }
            Some(result) => results.push(result),
            None if line.is_empty() => {}
            None => drop(
                first_ignored.get_or_insert(format!(". There is none in line {number}, {}", quoted(&line))),
            ),
        }
    }
    if results.len() != count {
        return Err(problem!(
            "the program printed a result on {} for {count} cases: it should print one for each line that it reads{}",
            counted(results.len() as u64, "line"),
            first_ignored.unwrap_or_default()
        ));
    }
    Ok(results)
}

fn explained(case: &Question, result: &[f64], expected: &[Exact], slip: Option<&Slip>) -> Vec<String> {
    let spaced =
        |numbers: &[f64]| if numbers.is_empty() { "outside".to_owned() } else { script::spaced(numbers) };
    let mut lines = vec![
        "The simplest case that fails:".to_owned(),
        format!("  Input:    {}", as_line(case)),
        format!("  Printed:  {}", spaced(result)),
        format!("  Expected: {}", spaced(&expected.iter().map(nearest).collect::<Vec<_>>())),
    ];
    lines.extend(case.worked_lines());
    lines.push(match slip {
        Some(slip) => format!("One mistake explains every result, {}. {}", slip.name, slip.advice),
        None => "No common mistake explains every result.".to_owned(),
    });
    lines
}
