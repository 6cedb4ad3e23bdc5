//! The options that `map` and `clip` share: the viewport, the window and the format of results.

use std::io::{self, Write};

use super::values::{rectangle, window_size};
use super::write_comments;
use crate::framework::rational::{Exact, nearest};
use crate::framework::text::{Problem, Shortest, problem, written};
use crate::lessons::calls::{self, EDGES_FORM};
use crate::lessons::exact::ExactMapping;
use crate::lessons::exercise::Exercise;
use crate::mapping::WindowSize;

#[derive(clap::Args)]
pub struct ViewportArgs {
    /// The viewport: its lower left corner and its size, or a glViewport call
    #[arg(long, value_name = "U,V,W,H", value_parser = rectangle(calls::viewport), group = "place")]
    #[arg(allow_hyphen_values = true)]
    viewport: Option<[Exact; 4]>,
    /// The viewport as four edges or two corners. Swapping two edges mirrors the picture
    #[arg(long, value_name = EDGES_FORM, group = "place", conflicts_with = "viewport")]
    #[arg(allow_hyphen_values = true)]
    viewport_edges: Option<String>,
    /// The window's size. By default the viewport is the whole window
    #[arg(long, value_name = "WxH", value_parser = window_size(), group = "place")]
    window: Option<WindowSize>,
    /// Count window positions from the top left, as the mouse does. Needs --window
    #[arg(long)]
    top_left: bool,
    /// Print exact fractions, such as 4800/13
    #[arg(long)]
    fractions: bool,
    /// Show the worked solution, on lines that start with #
    #[arg(long)]
    pub explain: bool,
}

impl ViewportArgs {
    pub fn is_given(&self) -> bool {
        self.viewport.is_some() || self.viewport_edges.is_some() || self.window.is_some()
    }

    pub fn exercise(&self, ortho: [Exact; 4], is_inverse: bool) -> Result<Exercise, Problem> {
        if self.top_left && self.window.is_none() {
            return Err(problem!("--top-left needs the window's height: add --window WxH"));
        }
        let viewport = match (&self.viewport, &self.viewport_edges) {
            (Some(viewport), _) => viewport.clone(),
            (_, Some(text)) => {
                read_edges(text, is_inverse).map_err(|problem| problem.at("--viewport-edges"))?
            }
            (None, None) => self.window.map(WindowSize::exact_viewport).unwrap_or_default(),
        };
        let mapping = ExactMapping { ortho, viewport };
        if is_inverse {
            mapping.require_area()?;
        }
        Ok(Exercise { is_inverse, is_from_top: self.top_left, ..Exercise::forward(mapping, self.window) })
    }

    pub fn write_givens(&self, out: &mut impl Write, exercise: &Exercise) -> io::Result<()> {
        let mut lines = exercise.describe();
        if self.viewport_edges.is_some() {
            let [u, v, w, h] = exercise.mapping.viewport.each_ref().map(written);
            lines.retain(|line| !line.starts_with("Viewport"));
            lines.push(format!(
                "Viewport: u = left = {u}, v = bottom = {v}, w = right - left = {w}, h = top - bottom = {h}"
            ));
        }
        write_comments(out, lines)
    }

    pub fn as_result(&self, numbers: &[Exact]) -> Result<String, Problem> {
        let cell = |number: &Exact| if self.fractions { Ok(number.to_string()) } else { as_decimal(number) };
        Ok(numbers.iter().map(cell).collect::<Result<Vec<_>, _>>()?.join(","))
    }
}

/// Converts edges to u, v, w and h. An empty viewport still maps forward, but is probably an error, so this warns.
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

/// Formats the nearest `f64` at full precision.
pub fn as_decimal(number: &Exact) -> Result<String, Problem> {
    let value = nearest(number);
    if value.is_finite() {
        Ok(Shortest(value).to_string())
    } else {
        Err(problem!("the result is too large to print: it is over 1.7e308"))
    }
}
