//! What each of the lab's steps does to the model.

mod frame;

use std::sync::Arc;

use super::model::{DEFAULT_WINDOW, Model, ViewportContents};
use super::shape::Shape;
use super::steps::LabStep;
use crate::framework::rational::{Exact, Pair, all_nearest, nearest};
use crate::framework::text::{Problem, Shortest, problem};
use crate::lessons::Space;
use crate::lessons::diagram::{Figure, MIN_EXTENT};
use crate::lessons::exact::{ExactMapping, ExactOrtho};
use crate::lessons::opengl::Style;

/// The shaders' `f32` cannot draw much larger numbers. The `map` command has no such limit.
const MAX_MAGNITUDE: f64 = 1e9;

impl Model {
    pub fn after(&self, step: &LabStep) -> Result<Self, Problem> {
        let mut next = self.clone();
        match step {
            LabStep::Ortho(bounds) | LabStep::Reframe(bounds) => {
                (next.mapping.ortho, next.requested_ortho) = (bounds.clone(), bounds.clone());
            }
            LabStep::Viewport(numbers) => next.mapping.viewport = numbers.clone(),
            LabStep::Window(size) => {
                next.window = *size;
                next.run_reshape();
            }
            LabStep::Resize(size) => {
                next = next.after(&LabStep::Window(*size))?;
                next.keep_probe_inside(self);
            }
            LabStep::Reshape(fit) => {
                next.reshape = *fit;
                next.run_reshape();
            }
            LabStep::Probe(space, point) => next.place_probe(*space, point)?,
            LabStep::Solve(method) => (next.method, next.clipping) = (*method, None),
            LabStep::Clip(_) if !self.has_shapes() => {
                return Err(problem!("there is no shape to clip: give a figure first"));
            }
            LabStep::Clip(method) => next.clipping = Some((self.clipping.unwrap_or_default().0, *method)),
            LabStep::Preset((_, ortho, viewport)) => {
                next.mapping =
                    ExactMapping { ortho: ortho.map(Exact::from), viewport: viewport.map(Exact::from) };
                (next.requested_ortho, next.window) = (next.mapping.ortho.clone(), DEFAULT_WINDOW);
                (next.figure, next.other_viewports, next.viewport_index) =
                    (Figure::default(), Arc::default(), 0);
            }
            LabStep::Frame(frame) => return self.after_frame(frame),
            LabStep::House => {
                (next.shapes, next.clipping, next.program) = (None, None, Arc::default());
                (next.other_viewports, next.viewport_index) = (Arc::default(), 0);
            }
            LabStep::Figure(vertices) => next.set_figure(vertices)?,
            LabStep::Vertex(index, point) => next.move_vertex(*index, point)?,
            LabStep::SelectViewport(index) if *index > self.other_viewports.len() => {
                return Err(problem!("the viewport must be from 1 to {}", self.other_viewports.len() + 1));
            }
            LabStep::SelectViewport(index) => next.select_viewport(self.viewports(), *index),
        }
        if next.mapping.require_area().is_err() && !matches!(step, LabStep::Probe(..)) {
            (next.space, next.probe) = (Space::World, self.point());
        }
        next.require_drawable()?;
        if matches!(step, LabStep::Ortho(_) | LabStep::House) {
            next.figure = next.figure.placed_for(next.drawn().ortho().to_rect());
        }
        Ok(next)
    }

    fn keep_probe_inside(&mut self, before: &Self) {
        if self.space != Space::World && self.pixel().is_none() && before.pixel().is_some() {
            let position = self.mapping.to_window(before.point());
            self.probe =
                if self.space == Space::Mouse { self.window.exact_pixel(position) } else { position };
        }
    }

    fn set_figure(&mut self, vertices: &[Pair]) -> Result<(), Problem> {
        require_small(vertices.as_flattened())?;
        self.shapes = Some(Arc::new(vec![Shape::new(vertices.to_vec(), Style::default())]));
        self.clipping = Some((0, self.clip_method()));
        if self.other_viewports.is_empty() {
            self.program = Arc::default();
        }
        Ok(())
    }

    fn move_vertex(&mut self, mut index: usize, point: &Pair) -> Result<(), Problem> {
        require_small(point)?;
        let (method, count) = (self.clip_method(), self.points().count());
        let Some(shapes) = self.shapes.as_mut().map(Arc::make_mut) else {
            return Err(problem!("the house has no vertices to move: give a figure first"));
        };
        for (shape_index, shape) in shapes.iter_mut().enumerate() {
            if index < shape.vertices.len() {
                let mut vertices = shape.vertices.to_vec();
                vertices[index] = point.clone();
                *shape = Shape::new(vertices, shape.style.clone());
                self.clipping = Some((shape_index, method));
                return Ok(());
            }
            index -= shape.vertices.len();
        }
        Err(problem!("the vertex must be from 1 to {count}"))
    }

    /// Selects one of the viewports. The worked solution then shows its first shape that needs clipping.
    fn select_viewport(&mut self, mut all: Vec<ViewportContents>, viewport_index: usize) {
        let has_shapes = self.shapes.is_some() || all.iter().any(|view| !view.shapes.is_empty());
        let ViewportContents { mapping, shapes } = all.remove(viewport_index);
        let ortho = ExactOrtho(&mapping.ortho);
        let is_cut = |shape: &Shape| shape.vertices.iter().any(|vertex| ortho.code(vertex).bits() != 0);
        let method = self.clip_method();
        self.clipping =
            (!shapes.is_empty()).then(|| (shapes.iter().position(is_cut).unwrap_or_default(), method));
        (self.requested_ortho, self.mapping) = (mapping.ortho.clone(), mapping);
        (self.shapes, self.other_viewports, self.viewport_index) =
            (has_shapes.then_some(shapes), Arc::new(all), viewport_index);
    }

    fn run_reshape(&mut self) {
        if let Some(fit) = self.reshape {
            let asked =
                ExactMapping { ortho: self.requested_ortho.clone(), viewport: self.window.exact_viewport() };
            self.mapping = asked.fitted(fit);
        }
    }

    fn place_probe(&mut self, space: Space, point: &Pair) -> Result<(), Problem> {
        if space != Space::World {
            self.mapping.require_area()?;
        }
        (self.space, self.probe) = (space, point.clone());
        require_small(point)
    }

    fn require_drawable(&self) -> Result<(), Problem> {
        require_small(&self.mapping.ortho)?;
        require_small(&self.mapping.viewport)?;
        let [x_min, x_max, y_min, y_max] = all_nearest(&self.mapping.ortho);
        if (x_max - x_min).abs().min((y_max - y_min).abs()) < MIN_EXTENT {
            return Err(problem!(
                "the lab draws clipping windows down to a size of {MIN_EXTENT}: move the bounds further apart"
            ));
        }
        self.mapping.nearest()?;
        if all_nearest(&self.point()).iter().any(|number| number.abs() > 1e30) {
            return Err(problem!("the viewport is too small to map the probe back to the world"));
        }
        Ok(())
    }
}

fn require_small(numbers: &[Exact]) -> Result<(), Problem> {
    match numbers.iter().map(nearest).find(|number| number.abs() > MAX_MAGNITUDE) {
        Some(number) => Err(problem!("the lab draws numbers from -1e9 to 1e9, not {}", Shortest(number))),
        None => Ok(()),
    }
}
