//! `fit`: the calls that keep proportions, or zoom.

use std::io::{self, Write};

use super::map::as_decimal;
use super::{Failure, write_comments};
use crate::lessons::fitting::{fit_working, zoom_working};
use crate::lessons::working::{Notation, named};
use crate::mapping::exact::{Exact, ExactMapping, Pair, all_nearest};
use crate::mapping::{Fit, Viewport};
use crate::script;
use crate::text::{Named, Problem, as_typed, calls, exact, exact_numbers, problem, quoted, written};

const BOUNDS: [&str; 4] = ["x_min", "x_max", "y_min", "y_max"];

#[derive(clap::Args)]
#[command(after_help = "A number may be a fraction such as 1/3. Put quotes round whatever has brackets.

Examples:
  ortho-arcade fit --ortho -10,10,-6,6 --window 800x800 --explain
  ortho-arcade fit --ortho -2,6,-1,7 --viewport 20,30,1000,500 --mode expand
  ortho-arcade fit --ortho 0,10,0,10 --window 500x500 --zoom 2 --about 8,8")]
#[command(group = clap::ArgGroup::new("task").required(true).multiple(true))]
pub struct Args {
    /// What must show: these numbers, two corners, or a call of gluOrtho2D or glOrtho
    #[arg(long, value_name = "X_MIN,X_MAX,Y_MIN,Y_MAX", allow_hyphen_values = true)]
    ortho: String,
    /// The room for it: a whole window
    #[arg(long, value_name = "WxH", group = "task")]
    window: Option<String>,
    /// Or a part of one: these numbers, or a call of glViewport
    #[arg(
        long,
        value_name = "U,V,W,H",
        group = "task",
        conflicts_with = "window",
        allow_hyphen_values = true
    )]
    viewport: Option<String>,
    /// letterbox shrinks the viewport, expand widens the range, crop narrows it, and stretch distorts
    #[arg(long, default_value = "letterbox")]
    mode: String,
    /// Then zoom in by this factor. With no room given, only the range is printed
    #[arg(long, value_name = "K", group = "task", allow_hyphen_values = true)]
    zoom: Option<String>,
    /// The world point that stays in place, if not the centre
    #[arg(long, value_name = "X,Y", requires = "zoom", allow_hyphen_values = true)]
    about: Option<String>,
    /// Show the working, on lines that start with #
    #[arg(long)]
    explain: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let ortho = calls::ortho(&args.ortho).map_err(|problem| problem.at("--ortho"))?;
    let fit = Fit::from_name(&args.mode).map_err(|problem| problem.at("--mode"))?;
    let (room, zoom) = (read_room(&args)?, read_zoom(&args)?);

    let mut mapping = ExactMapping { ortho, viewport: room.clone().unwrap_or_default() };
    let mut lines = vec![format!("Clipping rectangle: {}", named(BOUNDS, &mapping.ortho))];
    if let Some(room) = &room {
        lines.push(format!("Room: {}", named(["u", "v", "w", "h"], room)));
        lines.extend(fit_working(&mapping, fit, Notation::Paper).lines());
        mapping = mapping.fitted(fit);
    }
    if let Some((factor, fixed)) = zoom {
        let about = fixed.as_ref().map(|point| format!(", {}", named(["x", "y"], point))).unwrap_or_default();
        let from =
            if room.is_some() { format!(", from {}", named(BOUNDS, &mapping.ortho)) } else { String::new() };
        lines.push(format!("Zoom: k = {}{about}{from}", written(&factor)));
        lines.extend(zoom_working(&mapping, factor.clone(), fixed.clone(), Notation::Paper).lines());
        mapping = mapping.zoomed(factor, fixed.unwrap_or_else(|| mapping.center()));
    }

    let [x_min, x_max, y_min, y_max] = all_nearest(&mapping.ortho);
    if x_min == x_max || y_min == y_max {
        log::warn!("the range is too short for decimals to tell its ends apart: --explain has it exactly");
    }
    if room.is_some() && mapping.require_area().is_err() {
        log::warn!("the range is so long and thin that its viewport is under half a pixel wide or high");
    }
    let mut results = call("gluOrtho2D", &mapping.ortho)?;
    if room.is_some() {
        results += &call("glViewport", &mapping.viewport)?;
    }
    if args.explain {
        write_comments(&mut io::stdout(), lines)?;
    }
    Ok(io::stdout().write_all(results.as_bytes())?)
}

/// In whole pixels, as the library takes it.
fn read_room(args: &Args) -> Result<Option<[Exact; 4]>, Problem> {
    if let Some(text) = &args.window {
        return Ok(Some(
            script::window_size(text, 1).map_err(|problem| problem.at("--window"))?.exact_viewport(),
        ));
    }
    let Some(text) = &args.viewport else { return Ok(None) };
    let given = calls::viewport(text).map_err(|problem| problem.at("--viewport"))?;
    let room = Viewport::from_array(all_nearest(&given))?.whole_pixels().to_array().map(as_typed);
    if room[2].is_zero() || room[3].is_zero() {
        return Err(problem!("--viewport holds no whole pixel: the order is U,V,W,H, a corner and a size"));
    }
    if room != given {
        log::warn!("glViewport takes whole pixels, so the room is {}", Notation::Paper.list(&room));
    }
    Ok(Some(room))
}

fn read_zoom(args: &Args) -> Result<Option<(Exact, Option<Pair>)>, Problem> {
    let Some(text) = &args.zoom else { return Ok(None) };
    let factor = exact(text).map_err(|problem| problem.at("--zoom"))?;
    if factor <= Exact::ZERO {
        return Err(problem!("--zoom must be over 0, not {}: 1/2 zooms out", quoted(text)));
    }
    let fixed = args.about.as_ref().map(|text| exact_numbers(text, "a point X,Y"));
    Ok(Some((factor, fixed.transpose().map_err(|problem| problem.at("--about"))?)))
}

fn call(name: &str, arguments: &[Exact]) -> Result<String, Problem> {
    let arguments: Vec<String> = arguments.iter().map(as_decimal).collect::<Result<_, _>>()?;
    Ok(format!("{name}({})\n", arguments.join(", ")))
}
