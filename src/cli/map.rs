//! `map`: maps points from the world to the window, or back.

use std::io::{self, BufWriter, Write};

use super::values::{read_by, rectangle};
use super::viewport_args::ViewportArgs;
use super::{Failure, points, write_comments};
use crate::framework::rational::{Exact, Pair};
use crate::framework::text::{Problem, exact_numbers, problem};
use crate::lessons::exercise::{Exercise, Method};
use crate::lessons::practice::marking::{Marking, distance, tolerance};
use crate::lessons::practice::{QuestionKind, Task};
use crate::lessons::{answers, calls};
use crate::mapping::WindowSize;

#[derive(clap::Args)]
#[command(
    after_help = "A number may be a fraction such as 1/3. Put quotes around any value that has brackets.

Examples:
  ortho-arcade map --ortho -1,1,-1,1 --viewport 0,0,800,600 -0.5,0.25
  ortho-arcade map --ortho \"(0,0),(100,100)\" --viewport-edges \"(5,5),(20,20)\" --explain 20,15
  ortho-arcade map --ortho \"gluOrtho2D(-10, 10, -6, 6)\" --window 600x400 --top-left --pixels 4,-2
  ortho-arcade map --ortho -5,5,-0.3,1 --window 640x480 --matrix --fractions
  cat clicks.csv | ortho-arcade map --ortho 0,1,0,1 --window 800x600 --top-left --inverse"
)]
#[command(group = clap::ArgGroup::new("place").required(true).multiple(true))]
pub struct Args {
    /// The clipping window: four numbers, two or four corners, or a gluOrtho2D or glOrtho call
    #[arg(long, value_name = "X_MIN,X_MAX,Y_MIN,Y_MAX", value_parser = rectangle(calls::any_ortho))]
    #[arg(allow_hyphen_values = true)]
    ortho: calls::AnyOrtho,
    #[command(flatten)]
    place: ViewportArgs,
    /// Map from the window to the world
    #[arg(long)]
    inverse: bool,
    /// Print the pixel's column and row. With --inverse, read a pixel and use its centre
    #[arg(long)]
    pixels: bool,
    /// Print a,b,c,d for xs = a x + c and ys = b y + d instead of mapping points
    #[arg(long, conflicts_with_all = ["pixels", "points"])]
    matrix: bool,
    /// Treat the window as an HTML canvas with this position and size, and use page coordinates
    #[arg(
        long,
        value_name = "LEFT,TOP,W,H",
        value_parser = read_by(read_canvas),
        requires = "window",
        conflicts_with = "pixels",
        allow_hyphen_values = true
    )]
    canvas: Option<[Exact; 4]>,
    /// Your own answer for one point. A second line says whether it is right, or names the mistake
    #[arg(long, value_name = "X,Y", value_parser = read_by(read_answer), conflicts_with = "matrix")]
    #[arg(allow_hyphen_values = true)]
    got: Option<Pair>,
    /// The points. If there are none, they are read from standard input, one per line
    #[arg(value_name = "X,Y")]
    points: Vec<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let exercise = read_exercise(&args)?;
    let given = points::from_arguments(&args.points)?;
    if args.got.is_some() && given.len() != 1 {
        return Err(problem!("--got checks your answer for one point: give exactly one point").into());
    }

    let mut out = BufWriter::new(io::stdout().lock());
    if args.place.explain {
        args.place.write_givens(&mut out, &exercise)?;
    }
    if args.matrix {
        write_matrix(&mut out, &exercise, &args.place)?;
    } else {
        points::for_each(&given, &mut out, |out, point| {
            let result = args.place.as_result(&exercise.answer(point.clone())?)?;
            if args.place.explain {
                write_comments(out, [String::new(), exercise.describe_given(&point)])?;
                write_comments(out, exercise.solution(point, Method::Direct)?.lines())?;
            }
            Ok(writeln!(out, "{result}")?)
        })?;
    }
    if let Some(got) = args.got {
        let marking = judge(&exercise, given[0].clone(), got)?;
        writeln!(
            out,
            "{}{}",
            marking.result(),
            marking.slip().map(|slip| format!(": {slip}")).unwrap_or_default()
        )?;
        if args.place.explain {
            write_comments(&mut out, [marking.feedback()])?;
        }
    }
    Ok(out.flush()?)
}

fn read_canvas(text: &str) -> Result<[Exact; 4], Problem> {
    let [left, top, width, height] = exact_numbers(text, "LEFT,TOP,W,H")?;
    if width <= Exact::ZERO || height <= Exact::ZERO {
        return Err(problem!("the canvas needs a width and a height over 0: the order is LEFT,TOP,W,H"));
    }
    Ok([left, top, width, height])
}

fn read_answer(text: &str) -> Result<Pair, Problem> {
    let numbers = answers::read(text, &["x", "y"])?;
    Ok([numbers[0].clone(), numbers[1].clone()])
}

fn read_exercise(args: &Args) -> Result<Exercise, Problem> {
    let (calls::AnyOrtho { bounds, rotated }, canvas) = (args.ortho.clone(), args.canvas.clone());
    let plain = args.place.exercise(bounds, args.inverse)?;
    Ok(Exercise {
        is_in_pixels: args.pixels,
        is_from_top: plain.is_from_top || canvas.is_some(),
        rotated,
        canvas,
        ..plain
    })
}

fn write_matrix(out: &mut impl Write, exercise: &Exercise, place: &ViewportArgs) -> Result<(), Failure> {
    let entries =
        if exercise.rotated.is_some() { exercise.matrix_rows()?.concat() } else { exercise.matrix()?.into() };
    let result = place.as_result(&entries)?;
    if place.explain {
        write_comments(out, exercise.matrix_solution()?.lines())?;
    }
    Ok(writeln!(out, "{result}")?)
}

/// Marks an answer as Practice would. If Practice has no such kind of question, no mistake is named.
fn judge(exercise: &Exercise, mut point: Pair, mut got: Pair) -> Result<Marking, Problem> {
    let is_near = |(got, answer): (&Exact, Exact)| distance(got, &answer) <= tolerance();
    if got.iter().zip(exercise.answer(point.clone())?).all(is_near) {
        return Ok(Marking::Right("Right."));
    }
    let window = exercise.window.unwrap_or(WindowSize::new(0, 0));
    let kind = match (exercise.is_inverse, exercise.is_from_top, exercise.is_in_pixels) {
        _ if exercise.rotated.is_some() => None,
        (true, true, _) => Some(QuestionKind::Mouse),
        (true, false, false) => Some(QuestionKind::Inverse),
        (false, _, false) if exercise.canvas.is_none() => Some(QuestionKind::Forward),
        _ => None,
    };
    let Some(kind) = kind else { return Ok(Marking::Wrong { right: Vec::new(), wrong: Vec::new() }) };
    if kind == QuestionKind::Mouse {
        point = exercise.page_to_mouse(point)?;
    } else if exercise.is_from_top {
        got = window.flip_exactly(got);
    }
    Ok(Task {
        kind,
        mapping: exercise.mapping.clone(),
        window,
        point,
        end: Pair::default(),
        factor: Exact::ONE,
    }
    .mark(&got))
}
