//! Loads the result of a list of OpenGL calls into the lab's model.

use std::sync::Arc;

use super::require_small;
use crate::framework::rational::{Exact, Pair};
use crate::framework::script;
use crate::framework::text::{Problem, exact, problem, quoted};
use crate::lessons::calls;
use crate::lessons::lab::model::{Model, Program, ViewportContents};
use crate::lessons::lab::shape::Shape;
use crate::lessons::lab::steps::LabStep;
use crate::lessons::opengl::{Frame, FrameShape, FrameView, Place};

impl Model {
    /// The frame's last viewport becomes the selected one.
    pub(super) fn after_frame(&self, frame: &Frame) -> Result<Self, Problem> {
        let Frame { window, views, draws, clear_color, fault, unmodelled } = frame;
        // A program that draws has chosen its own rectangles, so the lab must not fit them to the window.
        let start = Self { reshape: self.reshape.filter(|_| !draws), ..self.clone() };
        let last = views.last().ok_or_else(|| problem!("a frame needs a view"))?;
        let mut model = start.with_rectangles(last, window.as_deref())?;

        let mut program = Program {
            clear_color: *clear_color,
            fault: *fault,
            unmodelled: unmodelled.clone(),
            projection_faults: Vec::new(),
        };
        let mut all = Vec::new();
        for view in views {
            let Ok(Self { mapping, .. }) = start.with_rectangles(view, window.as_deref()) else {
                program.unmodelled.push("a rectangle beyond its limits".to_owned());
                continue;
            };
            program.projection_faults.extend(view.fault.map(|fault| (mapping.ortho.clone(), fault)));
            let shapes = view.shapes.iter().map(read_shape).collect::<Result<_, _>>()?;
            all.push(ViewportContents { mapping, shapes: Arc::new(shapes) });
        }
        // Calls that only set the two rectangles leave the figure as it is.
        let has_figure = *draws || all.iter().any(|view| !view.shapes.is_empty());
        if has_figure || all.len() > 1 {
            let (requested_ortho, viewport_index) = (model.requested_ortho.clone(), all.len() - 1);
            model.shapes = has_figure.then(Arc::default);
            model.select_viewport(all, viewport_index);
            (model.requested_ortho, model.program) = (requested_ortho, Arc::new(program));
        }
        Ok(model)
    }

    fn with_rectangles(&self, view: &FrameView, window: Option<&str>) -> Result<Self, Problem> {
        let mut model = self.clone();
        if let Some(bounds) = &view.ortho {
            model = model.after(&LabStep::Ortho(calls::ortho(bounds)?))?;
        }
        if let Some(size) = window {
            model = model.after(&LabStep::Window(script::window_size(size, 1)?))?;
        }
        match &view.viewport {
            Place::At(numbers) => model.after(&LabStep::Viewport(calls::viewport(numbers)?)),
            Place::Unchanged if window.is_none() || self.reshape.is_some() => Ok(model),
            // A new window's viewport covers the whole window.
            Place::Unchanged | Place::WholeWindow => {
                model.after(&LabStep::Viewport(model.window.exact_viewport()))
            }
        }
    }
}

fn read_shape(shape: &FrameShape) -> Result<Shape, Problem> {
    let numbers: Vec<Exact> = shape.points.split(' ').map(exact).collect::<Result<_, _>>()?;
    require_small(&numbers)?;
    match numbers.as_chunks::<2>() {
        (vertices, []) => Ok(Shape::new(Vec::<Pair>::from(vertices), shape.style.clone())),
        _ => Err(problem!("expected x and y of each vertex, but found {}", quoted(&shape.points))),
    }
}
