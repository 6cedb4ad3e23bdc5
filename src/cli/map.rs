use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use super::Failure;
use super::points::PointList;
use crate::lessons::working::{Notation, Working};
use crate::mapping::{Mapping, Viewport};
use crate::script;
use crate::text::{Problem, Shortest, numbers, problem};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ortho-arcade map --ortho -1,1,-1,1 --viewport 0,0,800,600 -0.5,0.25
  ortho-arcade map --ortho 20,80,40,80 --viewport-edges 30,60,40,60 --explain 30,80
  ortho-arcade map --ortho 0,1,0,1 --viewport 0,0,800,600 --inverse < pixels.csv")]
#[command(group = clap::ArgGroup::new("place").required(true))]
pub struct Args {
    /// The clipping rectangle
    #[arg(long, value_name = "X_MIN,X_MAX,Y_MIN,Y_MAX", allow_hyphen_values = true)]
    ortho: String,
    /// The viewport: its lower left corner and its size
    #[arg(long, value_name = "U,V,W,H", group = "place", allow_hyphen_values = true)]
    viewport: Option<String>,
    /// The viewport as textbooks give it
    #[arg(long, value_name = "LEFT,RIGHT,BOTTOM,TOP", group = "place", allow_hyphen_values = true)]
    viewport_edges: Option<String>,
    /// Go from the window to the world
    #[arg(long)]
    inverse: bool,
    /// Show the working, on lines that start with #
    #[arg(long)]
    explain: bool,
    /// The points. With none, they are read from standard input, one a line
    #[arg(value_name = "X,Y")]
    points: Vec<String>,
}

/// clap would take `-0.5,1` for an option. With a space in front it is a value, and reads the same.
pub fn protect_negative_numbers(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.get(1).is_some_and(|command| command == "map") {
        for argument in &mut arguments {
            if let [b'-', b'0'..=b'9' | b'.', ..] = argument.as_encoded_bytes() {
                *argument = format!(" {}", argument.display()).into();
            }
        }
    }
    arguments
}

pub fn run(args: Args) -> Result<(), Failure> {
    let ortho = script::ortho(&args.ortho).map_err(|problem| problem.at("--ortho"))?;
    let viewport = match (&args.viewport, &args.viewport_edges) {
        (Some(text), _) => script::viewport(text).map_err(|problem| problem.at("--viewport"))?,
        (_, edges) => viewport_from_edges(edges.as_deref().unwrap_or_default())
            .map_err(|problem| problem.at("--viewport-edges"))?,
    };
    let mapping = Mapping::new(ortho, viewport);
    let matrix =
        if args.inverse { mapping.inverse_matrix().map_err(Problem::from)? } else { mapping.matrix() };
    let given = args
        .points
        .iter()
        .map(|text| {
            script::point(text).map(Into::into).map_err(|problem| {
                problem!(
                    "{problem}. Write each point as one word, such as -0.5,0.25, or send a file in with <"
                )
            })
        })
        .collect::<Result<Vec<[f64; 2]>, _>>()?;

    let mut out = BufWriter::new(io::stdout().lock());
    if args.explain {
        write_givens(&mut out, &mapping, matrix, &args)?;
    }
    if given.is_empty() {
        let mut list = PointList::new(io::stdin());
        while let Some((line, point)) = list.next_point(&mut out)? {
            map_point(&mut out, &mapping, point, &args).map_err(|failure| match failure {
                Failure::Input(problem) => problem.at(format!("line {line}")).into(),
                other => other,
            })?;
        }
    }
    given.into_iter().try_for_each(|point| map_point(&mut out, &mapping, point, &args))?;
    Ok(out.flush()?)
}

fn viewport_from_edges(text: &str) -> Result<Viewport, Problem> {
    let [left, right, bottom, top] = numbers(text, "LEFT,RIGHT,BOTTOM,TOP")?;
    Ok(Viewport::from_edges(left, right, bottom, top)?)
}

fn map_point(out: &mut impl Write, mapping: &Mapping, point: [f64; 2], args: &Args) -> Result<(), Failure> {
    let result =
        if args.inverse { mapping.to_world(point).map_err(Problem::from)? } else { mapping.to_window(point) };
    let ([x, y], [first, second]) = (point.map(Shortest), result.map(Shortest));
    if !result.iter().all(|number| number.is_finite()) {
        return Err(problem!("{x},{y} maps to a number too large to compute").into());
    }
    if args.explain {
        write_working(out, mapping, point, args.inverse)?;
    }
    Ok(writeln!(out, "{first},{second}")?)
}

fn write_givens(
    out: &mut impl Write,
    mapping: &Mapping,
    matrix: [[f64; 3]; 3],
    args: &Args,
) -> io::Result<()> {
    let written = |number| Notation::Paper.number(number);
    let [x_min, x_max, y_min, y_max] = mapping.ortho().to_array().map(written);
    let [u, v, w, h] = mapping.viewport().to_array().map(written);
    writeln!(
        out,
        "# Clipping rectangle: x_min = {x_min}, x_max = {x_max}, y_min = {y_min}, y_max = {y_max}"
    )?;
    if args.viewport_edges.is_some() {
        writeln!(
            out,
            "# Viewport: u = left = {u}, v = bottom = {v}, w = right - left = {w}, h = top - bottom = {h}"
        )?;
    } else {
        writeln!(out, "# Viewport: u = {u}, v = {v}, w = {w}, h = {h}")?;
    }
    let entries = if args.inverse {
        "a = (x_max - x_min) / w, b = (y_max - y_min) / h\n# and the shifts x_min - a * u, y_min - b * v"
    } else {
        "a = w / (x_max - x_min), b = h / (y_max - y_min)\n# and the shifts u - a * x_min, v - b * y_min"
    };
    writeln!(out, "#\n# As a matrix, with the scales {entries}:")?;
    let cells = matrix.map(|row| row.map(written));
    let [a, b, c] = [0, 1, 2].map(|column| cells.iter().map(|row| row[column].len()).max().unwrap_or(0));
    for (([first, second, third], world), (window, equals)) in
        cells.iter().zip(["x", "y", "1"]).zip([("xs", ' '), ("ys", '='), ("1", ' ')])
    {
        let (to, from) = if args.inverse { (world, window) } else { (window, world) };
        writeln!(out, "#   | {to:2} | {equals} | {first:>a$}  {second:>b$}  {third:>c$} | | {from:2} |")?;
    }
    Ok(())
}

fn write_working(
    out: &mut impl Write,
    mapping: &Mapping,
    point: [f64; 2],
    is_inverse: bool,
) -> Result<(), Failure> {
    let [x, y] = point.map(Shortest);
    let (stages, world) = if is_inverse {
        writeln!(out, "#\n# Given the window position xs = {x}, ys = {y}")?;
        let working = Working::from_window(mapping, point, Notation::Paper).map_err(Problem::from)?;
        (
            [working.viewport_share(), working.ndc(), working.world_from_ndc(), working.world()],
            mapping.to_world(point).map_err(Problem::from)?,
        )
    } else {
        writeln!(out, "#\n# Given the world point x = {x}, y = {y}")?;
        let working = Working::from_world(mapping, point, Notation::Paper);
        ([working.share(), working.ndc(), working.window_from_ndc(), working.window()], point)
    };
    for stage in stages {
        writeln!(out, "# {}:", stage.title)?;
        for equation in stage.equations {
            let indent = " ".repeat(equation.name.len());
            writeln!(
                out,
                "#   {}\n#   {indent} = {} = {}",
                equation.in_symbols(),
                equation.filled,
                equation.result
            )?;
        }
    }
    if !mapping.ortho().contains(world) {
        writeln!(out, "# The point is outside the clipping rectangle, so it is not drawn.")?;
    }
    Ok(())
}
