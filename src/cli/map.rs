//! `map`: points through the mapping, either way.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::points::PointList;
use super::{Failure, write_comments};
use crate::lessons::exercise::{Exercise, Method};
use crate::lessons::working::Notation;
use crate::mapping::exact::{Exact, ExactMapping, Pair, nearest};
use crate::script;
use crate::text::calls::{self, EDGES_FORM};
use crate::text::{Problem, Shortest, exact_numbers, problem, written};

#[derive(clap::Args)]
#[command(after_help = "A number may be a fraction such as 1/3. Put quotes round whatever has brackets.

Examples:
  ortho-arcade map --ortho -1,1,-1,1 --viewport 0,0,800,600 -0.5,0.25
  ortho-arcade map --ortho \"(0,0),(100,100)\" --viewport-edges \"(5,5),(20,20)\" --explain 20,15
  ortho-arcade map --ortho \"gluOrtho2D(-10, 10, -6, 6)\" --window 600x400 --top-left --pixels 4,-2
  ortho-arcade map --ortho -5,5,-0.3,1 --window 640x480 --matrix --fractions
  cat clicks.csv | ortho-arcade map --ortho 0,1,0,1 --window 800x600 --top-left --inverse")]
#[command(group = clap::ArgGroup::new("place").required(true).multiple(true))]
pub struct Args {
    /// The clipping rectangle: these numbers, two corners, or a call of gluOrtho2D or glOrtho
    #[arg(long, value_name = "X_MIN,X_MAX,Y_MIN,Y_MAX", allow_hyphen_values = true)]
    ortho: String,
    /// The viewport: its lower left corner and its size, or a call of glViewport
    #[arg(long, value_name = "U,V,W,H", group = "place", allow_hyphen_values = true)]
    viewport: Option<String>,
    /// The viewport by its edges, or by two corners. Edges in falling order mirror the picture
    #[arg(long, value_name = EDGES_FORM, group = "place", conflicts_with = "viewport", allow_hyphen_values = true)]
    viewport_edges: Option<String>,
    /// The window's size. The viewport is all of it, unless one is given
    #[arg(long, value_name = "WxH", group = "place")]
    window: Option<String>,
    /// Go from the window to the world
    #[arg(long)]
    inverse: bool,
    /// Count window positions from the top left, as the mouse does. Needs --window
    #[arg(long)]
    top_left: bool,
    /// Give the whole pixel. With --inverse, take a pixel and use its centre
    #[arg(long)]
    pixels: bool,
    /// Give exact results, such as 4800/13
    #[arg(long)]
    fractions: bool,
    /// Print a,b,c,d for xs = a x + c and ys = b y + d, and read no points
    #[arg(long, conflicts_with_all = ["pixels", "points"])]
    matrix: bool,
    /// Show the working, on lines that start with #
    #[arg(long)]
    explain: bool,
    /// The points. With none, they are read from standard input, one a line
    #[arg(value_name = "X,Y")]
    points: Vec<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let exercise = read_exercise(&args)?;
    let points: Vec<Pair> = args.points.iter().map(|text| read_point(text)).collect::<Result<_, _>>()?;

    let mut out = BufWriter::new(io::stdout().lock());
    if args.explain {
        write_givens(&mut out, &exercise, &args)?;
    }
    if args.matrix {
        write_matrix(&mut out, &exercise, &args)?;
    } else if points.is_empty() {
        map_list(&mut out, &exercise, &args)?;
    }
    for point in points {
        map_point(&mut out, &exercise, point, &args)?;
    }
    Ok(out.flush()?)
}

fn read_exercise(args: &Args) -> Result<Exercise, Problem> {
    let ortho = calls::ortho(&args.ortho).map_err(|problem| problem.at("--ortho"))?;
    let window = args.window.as_ref().map(|text| script::window_size(text, 1));
    let window = window.transpose().map_err(|problem| problem.at("--window"))?;
    if args.top_left && window.is_none() {
        return Err(problem!("--top-left needs the window's height: add --window WxH"));
    }
    let viewport = match (&args.viewport, &args.viewport_edges) {
        (Some(text), _) => calls::viewport(text).map_err(|problem| problem.at("--viewport"))?,
        (_, Some(text)) => {
            read_edges(text, args.inverse).map_err(|problem| problem.at("--viewport-edges"))?
        }
        (None, None) => window.map(|window| window.exact_viewport()).unwrap_or_default(),
    };
    let mapping = ExactMapping { ortho, viewport };
    if args.inverse {
        mapping.require_area()?;
    }
    Ok(Exercise {
        mapping,
        window,
        is_inverse: args.inverse,
        is_from_top: args.top_left,
        is_in_pixels: args.pixels,
    })
}

/// As u, v, w and h. With no area there is still an answer forward, though hardly the one meant.
fn read_edges(text: &str, needs_area: bool) -> Result<[Exact; 4], Problem> {
    let edges = calls::bounds(text, EDGES_FORM)?;
    let [left, right, bottom, top] = edges.clone();
    if left == right || bottom == top {
        let hint = calls::corner_hint(EDGES_FORM, &edges);
        if needs_area {
            return Err(problem!("the viewport has no area, so the mapping has no inverse. {hint}"));
        }
        log::warn!("the viewport has no area. {hint}");
    }
    Ok([left.clone(), bottom.clone(), right - left, top - bottom])
}

fn read_point(text: &str) -> Result<Pair, Problem> {
    exact_numbers(text, "a point X,Y").map_err(|problem| {
        problem!("{problem}. Write each point as one word, such as -0.5,0.25, or pipe a file in")
    })
}

fn map_list(out: &mut impl Write, exercise: &Exercise, args: &Args) -> Result<(), Failure> {
    if io::stdin().is_terminal() {
        out.flush()?;
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        writeln!(io::stderr(), "Waiting for points: type X,Y and Enter for each, and {end} to stop.")?;
    }
    let mut list = PointList::open(io::stdin())?;
    while let Some((line, point)) = list.next_point(out)? {
        map_point(out, exercise, point, args).map_err(|failure| match failure {
            Failure::Input(problem) => problem.at(format!("line {line}")).into(),
            other => other,
        })?;
    }
    Ok(())
}

fn map_point(out: &mut impl Write, exercise: &Exercise, point: Pair, args: &Args) -> Result<(), Failure> {
    let result = as_result(&exercise.answer(point.clone())?, args)?;
    if args.explain {
        write_comments(out, [String::new(), exercise.describe_given(&point)])?;
        write_comments(out, exercise.working(point, Method::Direct, Notation::Paper)?.lines())?;
    }
    Ok(writeln!(out, "{result}")?)
}

fn write_matrix(out: &mut impl Write, exercise: &Exercise, args: &Args) -> Result<(), Failure> {
    let result = as_result(&exercise.matrix()?, args)?;
    if args.explain {
        write_comments(out, exercise.matrix_working(Notation::Paper)?.lines())?;
        write_comments(out, ["The matrix:".to_owned()].into_iter().chain(exercise.matrix_lines()?))?;
    }
    Ok(writeln!(out, "{result}")?)
}

fn write_givens(out: &mut impl Write, exercise: &Exercise, args: &Args) -> io::Result<()> {
    let mut lines = exercise.describe();
    if args.viewport_edges.is_some() {
        let [u, v, w, h] = exercise.mapping.viewport.each_ref().map(written);
        lines.retain(|line| !line.starts_with("Viewport"));
        lines.push(format!(
            "Viewport: u = left = {u}, v = bottom = {v}, w = right - left = {w}, h = top - bottom = {h}"
        ));
    }
    write_comments(out, lines)
}

fn as_result(numbers: &[Exact], args: &Args) -> Result<String, Problem> {
    let cell = |number: &Exact| if args.fractions { Ok(number.to_string()) } else { as_decimal(number) };
    Ok(numbers.iter().map(cell).collect::<Result<Vec<_>, _>>()?.join(","))
}

/// The nearest `f64`, with every digit.
pub fn as_decimal(number: &Exact) -> Result<String, Problem> {
    let value = nearest(number);
    if value.is_finite() {
        Ok(Shortest(value).to_string())
    } else {
        Err(problem!("the result is too large to print: it is over 1.7e308"))
    }
}
