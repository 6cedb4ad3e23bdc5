//! `practice verify`: tests a student's own program.

use std::ffi::OsString;

use super::program;
use crate::cli::{Failure, print};
use crate::lessons::practice::slips::Slip;
use crate::lessons::practice::{Question, QuestionKind, cases};
use crate::mapping::exact::nearest;
use crate::text::{Lines, Named, Problem, Shortest, counted, find_named, numbers, problem};

#[derive(clap::Args)]
#[command(after_help = "The program reads cases from standard input, one a line, in whole numbers:
  x_min x_max y_min y_max u v w h x y
For mouse, the window's height H follows. It prints two numbers on a line for each.

Examples:
  ortho-arcade practice verify -- python3 mapping.py
  ortho-arcade practice verify --kind mouse -- ./pick")]
pub struct Args {
    /// forward takes a world point, inverse a window position, and mouse one from the top left
    #[arg(long, default_value = "forward")]
    kind: String,
    /// Print one line of JSON: passed, cases, failed and slip
    #[arg(long)]
    json: bool,
    /// The program and its arguments. No shell reads them
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let kinds = cases::KINDS.into_iter().map(|kind| (kind.name(), kind));
    let cases = cases::all(find_named("kind", &args.kind, kinds).map_err(|problem| problem.at("--kind"))?);
    let input: String = cases.iter().map(|case| as_line(case) + "\n").collect();
    let output = program::output_of(&args.command[0], &args.command[1..], input)?;
    let results = read_results(&output, cases.len()).map_err(|problem| Failure::Failed(problem.0))?;

    let failed: Vec<_> = cases
        .iter()
        .zip(&results)
        .filter(|(case, result)| !cases::agrees(**result, &case.answer()))
        .collect();
    let slip = if failed.is_empty() { None } else { cases::slip_behind(&cases, &results) };
    if args.json {
        print(serde_json::json!({
            "passed": failed.is_empty(),
            "cases": cases.len(),
            "failed": failed.len(),
            "slip": slip.map(|slip| slip.name),
        }))?;
    } else if let Some(&(case, result)) = failed.first() {
        print(report(case, *result, slip).join("\n"))?;
    } else {
        print(format_args!("All {} cases are right.", cases.len()))?;
    }
    match failed.len() {
        0 => Ok(()),
        count => Err(Failure::Failed(format!("the program fails {count} of {} cases", cases.len()))),
    }
}

fn as_line(case: &Question) -> String {
    let mut numbers = [&case.ortho[..], &case.viewport, &case.point].concat();
    if case.kind == QuestionKind::Mouse {
        numbers.push(case.window[1] as i32);
    }
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}

fn read_results(output: &[u8], count: usize) -> Result<Vec<[f64; 2]>, Problem> {
    let mut results = Vec::new();
    for (number, line) in Lines::new(output).filter(|(_, line)| line.as_deref() != Ok("")) {
        let pair = line.and_then(|line| numbers(&line, "two numbers and nothing else"));
        results.push(pair.map_err(|problem| problem.at(format!("line {number} of the program's output")))?);
    }
    if results.len() != count {
        let printed = counted(results.len() as u64, "line");
        return Err(problem!(
            "the program printed {printed} for {count} cases: it should print one for each line that it reads"
        ));
    }
    Ok(results)
}

fn report(case: &Question, result: [f64; 2], slip: Option<&Slip>) -> Vec<String> {
    let spaced = |numbers: &[f64]| format!("{} {}", Shortest(numbers[0]), Shortest(numbers[1]));
    let mut lines = vec![
        "The simplest case that fails:".to_owned(),
        format!("  Input:    {}", as_line(case)),
        format!("  Printed:  {}", spaced(&result)),
        format!("  Expected: {}", spaced(&case.answer().iter().map(nearest).collect::<Vec<_>>())),
    ];
    lines.extend(case.worked_lines());
    lines.push(match slip {
        Some(slip) => format!("One slip explains every result, {}. {}", slip.name, slip.advice),
        None => "No common slip explains every result.".to_owned(),
    });
    lines
}
