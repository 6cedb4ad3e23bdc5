//! The lab's state in exact numbers, and its worked solution.

use std::sync::Arc;

use glam::DVec2;

use super::shape::Shape;
use crate::framework::rational::{Exact, Pair};
use crate::lessons::Space;
use crate::lessons::clipping::{ClipMethod, shape_solution};
use crate::lessons::diagram::Figure;
use crate::lessons::exact::{ExactMapping, ExactOrtho};
use crate::lessons::exercise::{BETWEEN_PIXELS, Exercise, Method};
use crate::lessons::opengl::{Fault, ProjectionFault, Rgb};
use crate::lessons::solution::{Math, Notation, Solution, named};
use crate::mapping::{Fit, Mapping, WindowSize};

/// The worked solution for a polygon with more vertices does not fit on the screen.
const MAX_SOLUTION_VERTICES: usize = 24;

/// Points, segments and polygons. The states in the undo history share them.
pub type Shapes = Arc<Vec<Shape>>;

/// Details of the OpenGL frame that the shapes came from. See [`Frame`](crate::lessons::opengl::Frame).
#[derive(Default)]
pub struct Program {
    pub clear_color: Option<Rgb>,
    pub fault: Option<Fault>,
    pub unmodelled: Vec<String>,
    /// Each fault is paired with the clipping window that it produced.
    pub projection_faults: Vec<([Exact; 4], ProjectionFault)>,
}

#[derive(Clone)]
pub struct ViewportContents {
    pub mapping: ExactMapping,
    pub shapes: Shapes,
}

pub const DEFAULT_WINDOW: WindowSize = WindowSize::new(800, 600);
#[derive(Clone)]
pub struct Model {
    pub mapping: ExactMapping,
    pub window: WindowSize,
    /// How the simulated program's reshape callback fits the picture, if it has one.
    pub reshape: Option<Fit>,
    /// The clipping window that was asked for. `reshape` may have widened or narrowed the one in `mapping`.
    pub requested_ortho: [Exact; 4],
    /// The probe's coordinates in `space`. Unless that is the world, the viewport has a non-zero area.
    pub probe: Pair,
    pub space: Space,
    pub method: Method,
    pub figure: Figure,
    /// The shapes in the selected viewport. `None` shows the house.
    pub shapes: Option<Shapes>,
    /// The shape's index and the method, if the worked solution clips a shape instead of mapping the probe.
    pub clipping: Option<(usize, ClipMethod)>,
    /// A program's other viewports. `viewport_index` of them come before the selected one.
    pub other_viewports: Arc<Vec<ViewportContents>>,
    pub viewport_index: usize,
    pub program: Arc<Program>,
}

impl Default for Model {
    fn default() -> Self {
        let ortho = [100, 700, 100, 500].map(Exact::from);
        Self {
            mapping: ExactMapping { ortho: ortho.clone(), viewport: [100, 150, 450, 300].map(Exact::from) },
            window: DEFAULT_WINDOW,
            reshape: None,
            requested_ortho: ortho,
            probe: [340, 400].map(Exact::from),
            space: Space::World,
            method: Method::Direct,
            figure: Figure::default(),
            shapes: None,
            clipping: None,
            other_viewports: Arc::default(),
            viewport_index: 0,
            program: Arc::default(),
        }
    }
}

impl Model {
    /// The mapping in floating point, for drawing.
    pub fn drawn(&self) -> Mapping {
        self.mapping.nearest().expect("only what can be drawn is taken")
    }

    /// The probe in the world.
    pub fn point(&self) -> Pair {
        match self.space {
            Space::World => self.probe.clone(),
            Space::Window | Space::Mouse => self.mapping.to_world(self.position()).unwrap_or_default(),
        }
    }

    /// The probe in the window, from the lower left.
    pub fn position(&self) -> Pair {
        match self.space {
            Space::World => self.mapping.to_window(self.probe.clone()),
            Space::Window => self.probe.clone(),
            Space::Mouse => self.window.flip_exactly(self.probe.clone()),
        }
    }

    pub fn probe_in(&self, space: Space) -> Pair {
        match space {
            Space::World => self.point(),
            Space::Window => self.position(),
            Space::Mouse => self.window.flip_exactly(self.position()),
        }
    }

    /// The probe's column and row from the top left, if it is in the window.
    pub fn pixel(&self) -> Option<[u32; 2]> {
        // In mouse coordinates, a pixel includes its upper edge.
        let [column, row] = match self.space {
            Space::Mouse => self.probe.clone().map(|number| number.floor().into()),
            Space::World | Space::Window => self.window.exact_pixel(self.position()),
        };
        let within =
            |whole: Exact, side: u32| u32::try_from(whole.floor()).ok().filter(|&whole| whole < side);
        Some([within(column, self.window.width)?, within(row, self.window.height)?])
    }

    /// The probe as an exercise: a world point is mapped to its pixel, and any other back to the world.
    pub fn exercise(&self) -> Exercise {
        Exercise {
            is_inverse: self.space != Space::World,
            is_from_top: self.space != Space::Window,
            is_in_pixels: self.space == Space::World,
            ..Exercise::forward(self.mapping.clone(), Some(self.window))
        }
    }

    /// The lines that state the problem, before the worked solution.
    pub fn givens(&self) -> Vec<String> {
        let exercise = self.exercise();
        let given = match self.shape() {
            None => exercise.describe_given(&self.probe),
            Some([point]) => format!("Point: {}", named(["x", "y"], point)),
            Some(line @ [_, _]) => {
                format!("Endpoints: {}", named(["x_1", "y_1", "x_2", "y_2"], &line.concat()))
            }
            Some(polygon) => {
                let vertices: Vec<_> = polygon.iter().map(|vertex| Notation::Paper.list(vertex)).collect();
                format!("Vertices: {}", vertices.join(", "))
            }
        };
        [exercise.describe(), vec![given]].concat()
    }

    /// Whether the selected viewport has any shapes in place of the house.
    pub fn has_shapes(&self) -> bool {
        self.shapes.as_ref().is_some_and(|shapes| !shapes.is_empty())
    }

    /// The vertices of all the shapes in the selected viewport.
    pub fn points(&self) -> impl Iterator<Item = DVec2> {
        self.shapes.iter().flat_map(|shapes| shapes.iter()).flat_map(|shape| shape.points.iter().copied())
    }

    pub fn clip_method(&self) -> ClipMethod {
        self.clipping.map(|(_, method)| method).unwrap_or_default()
    }

    /// The shape that the worked solution clips.
    pub fn shape(&self) -> Option<&[Pair]> {
        Some(&self.shapes.as_ref()?.get(self.clipping?.0)?.vertices)
    }

    /// All the viewports, in the program's order.
    pub fn viewports(&self) -> Vec<ViewportContents> {
        let mut all = self.other_viewports.to_vec();
        all.insert(
            self.viewport_index,
            ViewportContents {
                mapping: self.mapping.clone(),
                shapes: self.shapes.clone().unwrap_or_default(),
            },
        );
        all
    }

    pub fn solution(&self) -> Solution {
        match (self.shape(), self.clipping) {
            (Some(shape), _) if shape.len() > MAX_SOLUTION_VERTICES => {
                let mut solution = Solution::default();
                solution.begin("This polygon has too many vertices for a worked solution");
                solution.state([Math::words("vertices"), Exact::from(shape.len()).into()]);
                solution
            }
            (Some(shape), Some((_, method))) => {
                shape_solution(&ExactOrtho(&self.mapping.ortho), shape, method)
            }
            _ => self.probe_solution(),
        }
    }

    fn probe_solution(&self) -> Solution {
        let solution = self.exercise().solution(self.probe.clone(), self.method);
        let mut solution = solution.expect("with no area, the probe is a world point");
        // This solution ends at a world point, but the probe's pixel is shown too.
        if self.space == Space::Window && self.pixel().is_some() && self.probe.iter().any(Exact::is_int) {
            solution.remarks.push(BETWEEN_PIXELS);
        }
        solution
    }
}
