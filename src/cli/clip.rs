//! `clip`: prints the visible part of each segment, or of a polygon.

use std::io::{self, BufWriter, Write};

use super::values::{self, rectangle};
use super::viewport_args::ViewportArgs;
use super::{Failure, points, write_comments};
use crate::framework::rational::{Exact, Pair};
use crate::framework::text::problem;
use crate::lessons::calls;
use crate::lessons::clipping::{ClipMethod, code_solution, polygon_solution, shape_solution};
use crate::lessons::exact::ExactOrtho;
use crate::lessons::exercise::{Exercise, Method};
use crate::lessons::solution::{ORTHO_SYMBOLS, Solution, named};

const MAX_VERTICES: usize = 100_000;

#[derive(clap::Args)]
#[command(
    after_help = "Each pair of points is a line segment. The output is x1,y1,x2,y2 of its visible part, or the word outside.

Examples:
  ortho-arcade clip --ortho \"(20,20),(90,70)\" --explain 10,30 80,90
  ortho-arcade clip --ortho -3,2,1,6 --codes -4,2 3,8
  ortho-arcade clip --ortho 0,10,0,10 --polygon --window 800x600 5,5 15,5 5,15"
)]
pub struct Args {
    /// The clipping window: four numbers, two or four corners, or a gluOrtho2D or glOrtho call
    #[arg(long, value_name = "X_MIN,X_MAX,Y_MIN,Y_MAX", value_parser = rectangle(calls::ortho))]
    #[arg(allow_hyphen_values = true)]
    ortho: [Exact; 4],
    /// Print each point's region code: top, bottom, right, left
    #[arg(long, conflicts_with = "polygon")]
    codes: bool,
    /// Treat the points as one polygon, and print the vertices of its visible part
    #[arg(long)]
    polygon: bool,
    /// The line clipping algorithm that --explain shows
    #[arg(long, value_parser = values::named::<ClipMethod>(), default_value = "cohen-sutherland")]
    method: ClipMethod,
    #[command(flatten)]
    place: ViewportArgs,
    /// The points. If there are none, they are read from standard input, one per line
    #[arg(value_name = "X,Y")]
    points: Vec<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (ortho, exercise) = (ExactOrtho(&args.ortho), args.place.exercise(args.ortho.clone(), false)?);
    let given = points::from_arguments(&args.points)?;
    let left_over = || {
        problem!("one point is left over: a segment needs two. For other shapes, use --polygon or --codes")
    };
    if given.len() % 2 == 1 && !args.codes && !args.polygon {
        return Err(left_over().into());
    }

    let mut out = BufWriter::new(io::stdout().lock());
    let printer = Printer { place: &args.place, exercise: args.place.is_given().then_some(exercise) };
    printer.write_givens(&mut out, &ortho)?;
    let mut shape = Vec::new();
    points::for_each(&given, &mut out, |out, point| {
        if args.codes {
            printer.explain(out, || (named(["x", "y"], &point), code_solution(&ortho, &point)))?;
            return Ok(writeln!(out, "{}", ortho.code(&point))?);
        }
        shape.push(point);
        if shape.len() > MAX_VERTICES {
            return Err(problem!("the polygon has more than the limit of {MAX_VERTICES} vertices").into());
        }
        if shape.len() == 2 && !args.polygon {
            printer.explain(out, || {
                (
                    named(["x_1", "y_1", "x_2", "y_2"], &shape.concat()),
                    shape_solution(&ortho, &shape, args.method),
                )
            })?;
            printer.write(out, ortho.visible(&shape), 2)?;
            shape.clear();
        }
        Ok(())
    })?;
    match (args.polygon, shape.len()) {
        (false, 0) => {}
        (false, _) => return Err(left_over().into()),
        (true, 0..3) => return Err(problem!("a polygon needs at least three vertices").into()),
        (true, _) => {
            printer.explain(&mut out, || {
                (format!("Polygon with {} vertices", shape.len()), polygon_solution(&ortho, &shape))
            })?;
            printer.write(&mut out, ortho.visible(&shape), 1)?;
        }
    }
    Ok(out.flush()?)
}

struct Printer<'a> {
    place: &'a ViewportArgs,
    /// This is set if the results are to be printed as window positions.
    exercise: Option<Exercise>,
}

impl Printer<'_> {
    fn write_givens(&self, out: &mut impl Write, ortho: &ExactOrtho) -> io::Result<()> {
        match &self.exercise {
            _ if !self.place.explain => Ok(()),
            Some(exercise) => self.place.write_givens(out, exercise),
            None => write_comments(
                out,
                [format!("Clipping window: {}", named(ORTHO_SYMBOLS, &ortho.sorted_bounds()))],
            ),
        }
    }

    fn explain(&self, out: &mut impl Write, solution: impl FnOnce() -> (String, Solution)) -> io::Result<()> {
        if !self.place.explain {
            return Ok(());
        }
        let (heading, solution) = solution();
        write_comments(out, [String::new(), heading].into_iter().chain(solution.lines()))
    }

    fn write(
        &self,
        out: &mut impl Write,
        mut shown: Vec<Pair>,
        points_per_line: usize,
    ) -> Result<(), Failure> {
        if shown.is_empty() {
            writeln!(out, "outside")?;
        }
        if let Some(exercise) = &self.exercise {
            for point in &mut shown {
                if self.place.explain {
                    write_comments(out, [exercise.describe_given(point)])?;
                    write_comments(out, exercise.solution(point.clone(), Method::Direct)?.lines())?;
                }
                *point = exercise.answer(point.clone())?;
            }
            if points_per_line == 1 {
                // A viewport with no area maps different vertices to the same position.
                shown.dedup();
            }
        }
        shown
            .chunks(points_per_line)
            .try_for_each(|points| Ok(writeln!(out, "{}", self.place.as_result(points.as_flattened())?)?))
    }
}
