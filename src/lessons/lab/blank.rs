//! Whether a figure lights any pixel of the window, and if not, why.

use glam::{DVec2, dvec2};

use super::model::{Model, ViewportContents};
use super::shape::Shape;
use crate::framework::geometry::{Rect, is_inside};
use crate::lessons::diagram::shapes;
use crate::lessons::opengl::{Fault, ProjectionFault};
use crate::mapping::{Mapping, Ortho, Viewport};

/// A polygon whose bounding box has more pixels than this is not tested pixel by pixel.
const MAX_PIXELS_TESTED: f64 = 10_000.0;

/// How far a shape gets through the pipeline. A later variant is a later stage.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Hidden(Fault),
    EmptyViewport,
    NoArea,
    OutsideClippingWindow,
    OutsideWindow,
    TooSmall,
    InClearColor,
    Lit,
}

/// The outcome of the shape that gets furthest. `None` if the view has no shapes.
pub fn outcome(model: &Model, view: &ViewportContents) -> Option<Outcome> {
    let (mapping, mut best) = (view.mapping.nearest().ok()?, None);
    for shape in view.shapes.iter() {
        best = best.max(Some(outcome_of_shape(model, shape, mapping)));
        if best == Some(Outcome::Lit) {
            break;
        }
    }
    best
}

fn outcome_of_shape(model: &Model, shape: &Shape, mapping: Mapping) -> Outcome {
    if let Some(fault) = shape.style.hidden {
        return Outcome::Hidden(fault);
    }
    if mapping.viewport().require_area().is_err() {
        return Outcome::EmptyViewport;
    }
    if is_degenerate(&shape.points) {
        return Outcome::NoArea;
    }
    // A wide point or line can be visible from outside the edge. Drivers differ on whether they clip such a point.
    let reach = shape.style.width.unwrap_or(0.0) / 2.0;
    let window = Ortho::showing(model.window.viewport().to_rect().shrunk(-reach));
    let outcome_of_part = |part: &Vec<DVec2>| {
        let positions: Vec<DVec2> =
            part.iter().map(|&point| mapping.to_window(point.into()).into()).collect();
        rasterize(&shapes::clipped(&positions, window))
    };
    let is_in_clear_color = model.program.clear_color.is_some_and(|clear| shape.style.colors == [clear]);
    let parts = match shape.points[..] {
        [point] => {
            let Rect { min, max } = mapping.viewport().to_rect().shrunk(-reach);
            let wider = Viewport::between(min.into(), max.into());
            Vec::from_iter(wider.contains(mapping.to_window(point.into())).then(|| vec![point]))
        }
        _ => shape.visible_parts(mapping.ortho()),
    };
    match parts.iter().map(outcome_of_part).max() {
        Some(Outcome::Lit) if is_in_clear_color => Outcome::InClearColor,
        outcome => outcome.unwrap_or(Outcome::OutsideClippingWindow),
    }
}

/// Whether a line has no length, or all of a polygon's vertices lie on one line.
fn is_degenerate(points: &[DVec2]) -> bool {
    match points {
        [] | [_] => false,
        [from, to] => from == to,
        [first, others @ ..] => {
            let mut directions = others.iter().filter_map(|point| (point - first).try_normalize());
            directions.next().is_none_or(|line| directions.all(|other| line.perp_dot(other).abs() < 1e-9))
        }
    }
}

/// OpenGL lights a pixel if a polygon covers its centre, or if a line passes its centre on the line's longer axis.
fn rasterize(positions: &[DVec2]) -> Outcome {
    let Some(bounds) = Rect::bounding_box(positions.iter().copied()) else { return Outcome::OutsideWindow };
    // The first and the last column and row whose centres are in the bounding box.
    let (first, last) = ((bounds.min - 0.5).ceil(), (bounds.max - 0.5).floor());
    let counts = last - first + 1.0;
    let is_lit = match positions {
        [_] => true,
        // The line only touches a corner of the clipping window.
        [from, to] if from == to => return Outcome::OutsideClippingWindow,
        [_, _] => counts[bounds.size().max_position()] > 0.0,
        _ if counts.element_product() > MAX_PIXELS_TESTED => true,
        _ => {
            let pixels =
                (0..counts.y as u32).flat_map(|row| (0..counts.x as u32).map(move |column| (column, row)));
            pixels
                .map(|(column, row)| first + dvec2(column.into(), row.into()) + 0.5)
                .any(|center| is_inside(positions, center))
        }
    };
    if is_lit { Outcome::Lit } else { Outcome::TooSmall }
}

/// Why the real window would show nothing, if that is known.
pub fn reason(model: &Model) -> Option<String> {
    if model.shapes.is_none() || !model.program.unmodelled.is_empty() {
        return None;
    }
    let views = model.viewports();
    let outcomes = views.iter().filter_map(|view| Some((outcome(model, view)?, view)));
    match outcomes.max_by_key(|&(outcome, _)| outcome) {
        Some((outcome, view)) => explain(model, view, outcome),
        None => model.program.fault.map(|fault| explain_fault(fault).to_owned()),
    }
}

/// Explains an outcome in one sentence. Returns `None` if something is visible.
pub fn explain(model: &Model, view: &ViewportContents, outcome: Outcome) -> Option<String> {
    let effect = match outcome {
        Outcome::Lit => return None,
        Outcome::Hidden(fault) => return Some(explain_fault(fault).to_owned()),
        Outcome::EmptyViewport => return Some("The viewport has no area.".to_owned()),
        Outcome::InClearColor => return Some("The figure is drawn in the clear colour.".to_owned()),
        Outcome::NoArea => return Some("The figure has no area, and its lines have no length.".to_owned()),
        Outcome::OutsideWindow => {
            let (width, height) = (model.window.width, model.window.height);
            return Some(format!("The viewport puts the figure outside the {width} × {height} window."));
        }
        Outcome::OutsideClippingWindow => "is outside the clipping window",
        Outcome::TooSmall => "is too small to cover a pixel",
    };
    Some(with_cause(model, view, effect))
}

/// Builds the sentence "The figure {effect}", preceded by the mistake in its projection if there is one.
pub fn with_cause(model: &Model, view: &ViewportContents, effect: &str) -> String {
    // A fault no longer counts once the student has changed the clipping window.
    let fault = model.program.projection_faults.iter().find(|(ortho, _)| *ortho == view.mapping.ortho);
    let cause = match fault.map(|(_, fault)| fault) {
        None => return format!("The figure {effect}."),
        Some(ProjectionFault::Missing) => "Without an ortho call, the clipping window is −1 to 1",
        Some(ProjectionFault::Invalid) => "OpenGL ignores the ortho call, which has two equal planes",
        Some(ProjectionFault::Wiped) => "glLoadIdentity resets the projection before the drawing",
        Some(ProjectionFault::Multiplied) => {
            "Two projections are multiplied, with no glLoadIdentity between them"
        }
    };
    format!("{cause}, so the figure {effect}.")
}

pub fn explain_fault(fault: Fault) -> &'static str {
    match fault {
        Fault::InvalidMode => {
            "glBegin has an invalid mode, such as GL_LINE for GL_LINES, so its vertices are ignored."
        }
        Fault::NoBegin => "glVertex is called outside glBegin and glEnd, where it draws nothing.",
        Fault::NoEnd => "A glBegin has no glEnd before the frame ends, so its vertices are not drawn.",
        Fault::TooFewVertices => "A glBegin has too few vertices for its mode.",
        Fault::Erased => "glClear erases the figure, and nothing is drawn after it.",
        Fault::BeyondDepth => "The figure is beyond the near or the far plane.",
        Fault::NoSwap => "The window is double-buffered, and no swap follows the drawing.",
    }
}
