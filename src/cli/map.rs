use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use super::Failure;
use super::points::PointList;
use crate::mapping::{Mapping, Viewport};
use crate::script;
use crate::text::{Problem, Shortest, numbers, problem};
use crate::working::{Notation, Working};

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
        .map(|text| script::point(text).map(Into::into))
        .collect::<Result<Vec<[f64; 2]>, _>>()?;

    let mut out = BufWriter::new(io::stdout().lock());
    if args.explain {
        explain_mapping(&mut out, &mapping, matrix, args.inverse)?;
    }
    if given.is_empty() {
        let mut list = PointList::new(io::stdin());
        while let Some((line, point)) = list.next_point()? {
            map_point(&mut out, &mapping, point, &args).map_err(|failure| match failure {
                Failure::Input(problem) => problem.at(format!("line {line}")).into(),
                other => other,
            })?;
            // Someone who is typing gets each answer at once.
            if list.is_drained() {
                out.flush()?;
            }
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
        explain_point(out, mapping, point, args.inverse)?;
    }
    Ok(writeln!(out, "{first},{second}")?)
}

fn explain_mapping(
    out: &mut impl Write,
    mapping: &Mapping,
    matrix: [[f64; 3]; 3],
    is_inverse: bool,
) -> io::Result<()> {
    let [x_min, x_max, y_min, y_max] = mapping.ortho().to_array().map(Shortest);
    let [u, v, w, h] = mapping.viewport().to_array().map(Shortest);
    writeln!(
        out,
        "# Clipping rectangle: x_min = {x_min}, x_max = {x_max}, y_min = {y_min}, y_max = {y_max}"
    )?;
    writeln!(out, "# Viewport: u = {u}, v = {v}, w = {w}, h = {h}\n#\n# As a matrix:")?;
    let cells = matrix.map(|row| row.map(|number| Shortest(number).to_string()));
    let [a, b, c] = [0, 1, 2].map(|column| cells.iter().map(|row| row[column].len()).max().unwrap_or(0));
    for (([first, second, third], world), (window, equals)) in
        cells.iter().zip(["x", "y", "1"]).zip([("xs", ' '), ("ys", '='), ("1", ' ')])
    {
        let (to, from) = if is_inverse { (world, window) } else { (window, world) };
        writeln!(out, "#   | {to:2} | {equals} | {first:>a$}  {second:>b$}  {third:>c$} | | {from:2} |")?;
    }
    Ok(())
}

fn explain_point(
    out: &mut impl Write,
    mapping: &Mapping,
    point: [f64; 2],
    is_inverse: bool,
) -> Result<(), Failure> {
    let [x, y] = point.map(Shortest);
    let (stages, world) = if is_inverse {
        writeln!(out, "#\n# Given the window position xs = {x}, ys = {y}")?;
        let working = Working::from_window(mapping, point, Notation::Exact).map_err(Problem::from)?;
        (
            [working.viewport_share(), working.ndc(), working.world()],
            mapping.to_world(point).map_err(Problem::from)?,
        )
    } else {
        writeln!(out, "#\n# Given the world point x = {x}, y = {y}")?;
        let working = Working::from_world(mapping, point, Notation::Exact);
        ([working.share(), working.ndc(), working.window()], point)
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
