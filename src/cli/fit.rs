//! `fit`: prints the OpenGL calls that preserve the aspect ratio, or that zoom.

use std::io::{self, Write};

use super::values::{self, read_by, rectangle, window_size};
use super::viewport_args::as_decimal;
use super::{Failure, write_comments};
use crate::framework::rational::{Exact, Pair, all_nearest};
use crate::framework::script;
use crate::framework::text::{Problem, as_typed, exact, exact_point, problem, quoted, written};
use crate::lessons::calls;
use crate::lessons::exact::ExactMapping;
use crate::lessons::fitting::{fit_solution, zoom_solution};
use crate::lessons::solution::{Notation, ORTHO_SYMBOLS, VIEWPORT_SYMBOLS, named};
use crate::mapping::{Fit, Viewport, WindowSize};

const MAX_CELLS: u32 = 10_000;

#[derive(clap::Args)]
#[command(
    after_help = "A number may be a fraction such as 1/3. Put quotes around any value that has brackets.

Examples:
  ortho-arcade fit --ortho -10,10,-6,6 --window 800x800 --explain
  ortho-arcade fit --ortho -2,6,-1,7 --viewport 20,30,1000,500 --mode expand
  ortho-arcade fit --ortho -1,1,-1,1 --window 800x600 --grid 2x2
  ortho-arcade fit --ortho 0,10,0,10 --window 500x500 --zoom 2 --about 8,8"
)]
#[command(group = clap::ArgGroup::new("task").required(true).multiple(true))]
pub struct Args {
    /// The clipping window: four numbers, two corners, or a gluOrtho2D or glOrtho call
    #[arg(long, value_name = "X_MIN,X_MAX,Y_MIN,Y_MAX", value_parser = rectangle(calls::ortho))]
    #[arg(allow_hyphen_values = true)]
    ortho: [Exact; 4],
    /// The window to fit the picture into
    #[arg(long, value_name = "WxH", value_parser = window_size(), group = "task")]
    window: Option<WindowSize>,
    /// The part of a window to fit it into: four numbers, or a glViewport call
    #[arg(
        long,
        value_name = "U,V,W,H",
        value_parser = rectangle(calls::viewport),
        group = "task",
        conflicts_with = "window",
        allow_hyphen_values = true
    )]
    viewport: Option<[Exact; 4]>,
    /// letterbox shrinks the viewport, expand grows the clipping window, crop shrinks the clipping window, and stretch changes neither
    #[arg(long, value_parser = values::named::<Fit>(), default_value = "letterbox")]
    #[arg(hide_possible_values = true)]
    mode: Fit,
    /// Zoom in by this factor. Without --window or --viewport, only the clipping window is printed
    #[arg(long, value_name = "K", value_parser = read_by(read_factor), group = "task")]
    #[arg(allow_hyphen_values = true)]
    zoom: Option<Exact>,
    /// The world point that stays in place during the zoom [default: the centre]
    #[arg(long, value_name = "X,Y", value_parser = read_by(exact_point), requires = "zoom")]
    #[arg(allow_hyphen_values = true)]
    about: Option<Pair>,
    /// Split the area into columns and rows, and fit the picture into each cell, from the top left
    #[arg(long, value_name = "CxR", value_parser = read_by(read_grid))]
    grid: Option<[u32; 2]>,
    /// Show the worked solution, on lines that start with #
    #[arg(long)]
    explain: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let areas = match (args.grid, read_area(&args)?) {
        (None, area) => vec![area],
        (Some(grid), Some(area)) => cells(grid, &area)?.into_iter().map(Some).collect(),
        (Some(_), None) => return Err(problem!("--grid needs an area to split: add --window WxH").into()),
    };
    areas.into_iter().try_for_each(|area| fit_into(area, &args))
}

/// Splits an area into cells, in reading order. Their sizes are whole pixels and differ by at most one.
fn cells([columns, rows]: [u32; 2], [u, v, w, h]: &[Exact; 4]) -> Result<Vec<[Exact; 4]>, Problem> {
    if Exact::from(columns) > *w || Exact::from(rows) > *h || columns * rows > MAX_CELLS {
        return Err(problem!(
            "--grid: each cell needs at least one pixel, and there may be at most {MAX_CELLS} cells"
        ));
    }
    let part = |start: &Exact, size: &Exact, count: u32, index: u32| {
        let [from, to] = [index, index + 1]
            .map(|edge| Exact::from((size * Exact::from(edge) / Exact::from(count)).floor()));
        (start + &from, to - from)
    };
    let cell = |row: u32, column: u32| {
        let ((u, w), (v, h)) = (part(u, w, columns, column), part(v, h, rows, row));
        [u, v, w, h]
    };
    Ok((0..rows)
        .rev()
        .flat_map(|row| (0..columns).map(move |column| (row, column)))
        .map(|(row, column)| cell(row, column))
        .collect())
}

fn fit_into(area: Option<[Exact; 4]>, args: &Args) -> Result<(), Failure> {
    let mut mapping = ExactMapping { ortho: args.ortho.clone(), viewport: area.clone().unwrap_or_default() };
    let mut lines = vec![format!("Clipping window: {}", named(ORTHO_SYMBOLS, &mapping.ortho))];
    if let Some(area) = &area {
        lines.push(format!("Room: {}", named(VIEWPORT_SYMBOLS, area)));
        lines.extend(fit_solution(&mapping, args.mode).lines());
        mapping = mapping.fitted(args.mode);
    }
    if let Some(factor) = args.zoom.clone() {
        let fixed = args.about.clone();
        let about = fixed.as_ref().map(|point| format!(", {}", named(["x", "y"], point))).unwrap_or_default();
        let from = if area.is_some() {
            format!(", from {}", named(ORTHO_SYMBOLS, &mapping.ortho))
        } else {
            String::new()
        };
        lines.push(format!("Zoom: k = {}{about}{from}", written(&factor)));
        lines.extend(zoom_solution(&mapping, factor.clone(), fixed.clone()).lines());
        mapping = mapping.zoomed(factor, fixed.unwrap_or_else(|| mapping.center()));
    }

    let [x_min, x_max, y_min, y_max] = all_nearest(&mapping.ortho);
    if x_min == x_max || y_min == y_max {
        return Err(problem!("the clipping window is too small to print: its bounds would look equal").into());
    }
    if area.is_some() && mapping.require_area().is_err() {
        log::warn!(
            "the clipping window is so long and thin that its viewport is under half a pixel wide or high"
        );
    }
    let mut results = call("gluOrtho2D", &mapping.ortho)?;
    if area.is_some() {
        results += &call("glViewport", &mapping.viewport)?;
    }
    if args.explain {
        write_comments(&mut io::stdout(), lines)?;
    }
    Ok(io::stdout().write_all(results.as_bytes())?)
}

/// The available area, in whole pixels as the library expects.
fn read_area(args: &Args) -> Result<Option<[Exact; 4]>, Problem> {
    let Some(given) = &args.viewport else { return Ok(args.window.map(WindowSize::exact_viewport)) };
    let area = Viewport::from_array(all_nearest(given))?.whole_pixels().to_array().map(as_typed);
    if area[2].is_zero() || area[3].is_zero() {
        return Err(problem!("--viewport holds no whole pixel: the order is U,V,W,H, a corner and a size"));
    }
    if area != *given {
        log::warn!("glViewport takes whole pixels, so the target area is {}", Notation::Paper.list(&area));
    }
    Ok(Some(area))
}

fn read_factor(text: &str) -> Result<Exact, Problem> {
    let factor = exact(text)?;
    if factor <= Exact::ZERO {
        return Err(problem!("the factor must be over 0, not {}: 1/2 zooms out", quoted(text)));
    }
    Ok(factor)
}

fn read_grid(text: &str) -> Result<[u32; 2], Problem> {
    match script::window_size(text, 1) {
        Ok(WindowSize { width: columns, height: rows }) => Ok([columns, rows]),
        Err(_) => Err(problem!("expected columns and rows such as 2x2, but found {}", quoted(text))),
    }
}

fn call(name: &str, arguments: &[Exact]) -> Result<String, Problem> {
    let arguments: Vec<String> = arguments.iter().map(as_decimal).collect::<Result<_, _>>()?;
    Ok(format!("{name}({})\n", arguments.join(", ")))
}
