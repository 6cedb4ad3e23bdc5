//! Collects what is drawn, and keeps the last whole frame.
//!
//! A frame runs from a `glClear`, or the start, to the last swap, flush or finish before the next `glClear`.

use std::collections::BTreeSet;

use glam::DVec3;

use super::transform::Transform;
use super::{Fault, Frame, FrameShape, FrameView, Place, ProjectionFault, Rgb, Style};
use crate::framework::script::spaced;
use crate::framework::text::{Problem, problem, written};
use crate::lessons::code::exact_number;

pub const MAX_VERTICES: usize = 50_000;
const MAX_VIEWS: usize = 1000;

/// The clipping window and the viewport that a shape is drawn with.
#[derive(Clone, Copy, PartialEq)]
pub struct Rectangles<'a> {
    bounds: [f64; 4],
    typed_bounds: Option<[&'a str; 4]>,
    fault: Option<ProjectionFault>,
    /// `None` for the whole window.
    viewport: Option<[f64; 4]>,
}

impl<'a> Rectangles<'a> {
    pub fn new(transform: &Transform<'a>, viewport: Option<[f64; 4]>) -> Self {
        Self {
            bounds: transform.bounds(),
            typed_bounds: transform.typed_bounds,
            fault: transform.fault(),
            viewport,
        }
    }

    pub fn ortho(&self) -> Result<String, Problem> {
        match self.typed_bounds {
            Some(typed) => exactly(&typed),
            None if self.bounds.iter().all(|bound| bound.abs() <= 1e9) => Ok(spaced(&self.bounds)),
            None => Err(problem!(
                "the ortho calls multiply into a clipping window too large to show: call glLoadIdentity before each"
            )),
        }
    }

    fn view(&self, shapes: Vec<FrameShape>) -> Result<FrameView, Problem> {
        let viewport = self.viewport.map_or(Place::WholeWindow, |numbers| Place::At(spaced(&numbers)));
        Ok(FrameView { ortho: Some(self.ortho()?), viewport, fault: self.fault, shapes })
    }
}

/// The exact values of some arguments, with spaces between them.
pub fn exactly(arguments: &[&str]) -> Result<String, Problem> {
    let numbers = arguments.iter().map(|argument| Ok(written(&exact_number(argument)?)));
    Ok(numbers.collect::<Result<Vec<_>, Problem>>()?.join(" "))
}

/// All that is drawn from one `glClear` to the next.
#[derive(Default)]
pub struct Drawing<'a> {
    pub shapes: Vec<(Rectangles<'a>, Vec<DVec3>, Style)>,
    pub vertices: usize,
    pub fault: Option<Fault>,
    pub unmodelled: BTreeSet<&'a str>,
    clear_color: Option<Rgb>,
    /// How many shapes and vertices there were at the last swap, flush or finish.
    pub presented: Option<(usize, usize)>,
}

impl Drawing<'_> {
    pub fn is_empty(&self) -> bool {
        self.vertices == 0 && self.fault.is_none() && self.unmodelled.is_empty()
    }

    /// `last` supplies the rectangles if there are no shapes.
    pub fn into_frame(self, last: Rectangles) -> Result<Frame, Problem> {
        if self.vertices > MAX_VERTICES {
            return Err(problem!("the frame has more than the limit of {MAX_VERTICES} vertices"));
        }
        let mut views = Vec::new();
        for group in self.shapes.chunk_by(|a, b| a.0 == b.0) {
            let shapes = group.iter().map(|(_, points, style)| FrameShape {
                points: spaced(&points.iter().flat_map(|point| [point.x, point.y]).collect::<Vec<_>>()),
                style: style.clone(),
            });
            views.push(group[0].0.view(shapes.collect())?);
        }
        if views.is_empty() {
            views.push(last.view(Vec::new())?);
        } else if views.len() > MAX_VIEWS {
            return Err(problem!("the frame has more than the limit of {MAX_VIEWS} viewports"));
        }
        let unmodelled = self.unmodelled.into_iter().map(String::from).collect();
        Ok(Frame {
            window: None,
            views,
            draws: true,
            clear_color: self.clear_color,
            fault: self.fault,
            unmodelled,
        })
    }
}

#[derive(Default)]
pub struct Recorder<'a> {
    pub current: Drawing<'a>,
    /// The last drawing before the current one that was presented.
    previous: Option<Drawing<'a>>,
    has_erased: bool,
}

impl<'a> Recorder<'a> {
    pub fn clear(&mut self, color: Rgb) {
        let old =
            std::mem::replace(&mut self.current, Drawing { clear_color: Some(color), ..Drawing::default() });
        self.has_erased |= !old.shapes.is_empty();
        if old.presented.is_some() {
            self.previous = Some(old);
        }
    }

    /// Records a swap, a flush or a finish.
    pub fn present(&mut self) {
        self.current.presented = Some((self.current.shapes.len(), self.current.vertices));
    }

    /// The last whole frame. If a program draws but never presents, this is its drawing, with `presented` unset.
    pub fn last_frame(self) -> Drawing<'a> {
        let Self { current, previous, has_erased } = self;
        // A trace often ends in the middle of a frame.
        let is_cut_short =
            |previous: &Drawing| current.presented.is_none() && (!previous.is_empty() || current.is_empty());
        let mut drawing = previous.filter(is_cut_short).unwrap_or(current);
        let is_drawn_too_late = |&(_, vertices): &(usize, usize)| vertices == 0 && !drawing.shapes.is_empty();
        drawing.presented.take_if(|counts| is_drawn_too_late(counts));
        if let Some((shapes, vertices)) = drawing.presented {
            drawing.shapes.truncate(shapes);
            drawing.vertices = vertices;
            if drawing.is_empty() && has_erased {
                drawing.fault = Some(Fault::Erased);
            }
        }
        drawing
    }
}
