//! What is under study, in exact numbers, and its working.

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
use crate::lessons::solution::{Math, Notation, Solution};
use crate::mapping::{Fit, Mapping, WindowSize};

/// A polygon with more has too much working for the screen.
const MAX_CORNERS_WORKED: usize = 24;

/// Each is a point, a segment or a polygon. Every state that can be undone shares them.
pub type Shapes = Arc<Vec<Shape>>;

/// What else is known of the frame that the shapes came from. See [`Frame`](crate::lessons::opengl::Frame).
#[derive(Default)]
pub struct Program {
    pub clear_color: Option<Rgb>,
    pub fault: Option<Fault>,
    pub unmodelled: Vec<String>,
    /// Each with the clipping window that it led to.
    pub projection_faults: Vec<([Exact; 4], ProjectionFault)>,
}

#[derive(Clone)]
pub struct ViewportView {
    pub mapping: ExactMapping,
    pub shapes: Shapes,
}

pub const FIRST_WINDOW: WindowSize = WindowSize::new(800, 600);
#[derive(Clone)]
pub struct Model {
    pub mapping: ExactMapping,
    pub window: WindowSize,
    /// What the model program does on a resize, if anything.
    pub reshape: Option<Fit>,
    /// The range that it then fits. The clipping rectangle may have been widened or narrowed from it.
    pub wanted: [Exact; 4],
    /// As it was given. Outside the world's space, the viewport has some area.
    pub probe: Pair,
    pub space: Space,
    pub method: Method,
    pub figure: Figure,
    /// In place of the house, in the viewport under study.
    pub shapes: Option<Shapes>,
    /// If the working is a shape's and not the probe's: which shape, and by what method.
    pub clipping: Option<(usize, ClipMethod)>,
    /// A program's other viewports, and how many of them come before the one under study.
    pub others: Arc<Vec<ViewportView>>,
    pub place: usize,
    pub program: Arc<Program>,
}

impl Default for Model {
    fn default() -> Self {
        let ortho = [100, 700, 100, 500].map(Exact::from);
        Self {
            mapping: ExactMapping { ortho: ortho.clone(), viewport: [100, 150, 450, 300].map(Exact::from) },
            window: FIRST_WINDOW,
            reshape: None,
            wanted: ortho,
            probe: [340, 400].map(Exact::from),
            space: Space::World,
            method: Method::Direct,
            figure: Figure::default(),
            shapes: None,
            clipping: None,
            others: Arc::default(),
            place: 0,
            program: Arc::default(),
        }
    }
}

impl Model {
    /// The mapping in the numbers that the GPU takes.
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
        // For the mouse it is the upper edge that belongs to a pixel.
        let [column, row] = match self.space {
            Space::Mouse => self.probe.clone().map(|number| number.floor().into()),
            Space::World | Space::Window => self.window.exact_pixel(self.position()),
        };
        let within =
            |whole: Exact, side: u32| u32::try_from(whole.floor()).ok().filter(|&whole| whole < side);
        Some([within(column, self.window.width)?, within(row, self.window.height)?])
    }

    /// From the probe as it was given: a world point to its pixel, and else back to the world.
    pub fn exercise(&self) -> Exercise {
        Exercise {
            is_inverse: self.space != Space::World,
            is_from_top: self.space != Space::Window,
            is_in_pixels: self.space == Space::World,
            ..Exercise::forward(self.mapping.clone(), Some(self.window))
        }
    }

    /// The lines that stand above the working.
    pub fn givens(&self) -> Vec<String> {
        let exercise = self.exercise();
        let corners = self
            .shape()
            .map(|shape| shape.iter().map(|corner| Notation::Paper.list(corner)).collect::<Vec<_>>());
        let given = corners.map_or_else(
            || exercise.describe_given(&self.probe),
            |corners| format!("Figure: {}", corners.join(", ")),
        );
        [exercise.describe(), vec![given]].concat()
    }

    /// Whether the viewport under study has any, in place of the house.
    pub fn has_shapes(&self) -> bool {
        self.shapes.as_ref().is_some_and(|shapes| !shapes.is_empty())
    }

    /// The vertices of all the shapes in the viewport under study.
    pub fn points(&self) -> impl Iterator<Item = DVec2> {
        self.shapes.iter().flat_map(|shapes| shapes.iter()).flat_map(|shape| shape.points.iter().copied())
    }

    pub fn clip_method(&self) -> ClipMethod {
        self.clipping.map(|(_, method)| method).unwrap_or_default()
    }

    /// The shape whose working shows.
    pub fn shape(&self) -> Option<&[Pair]> {
        Some(&self.shapes.as_ref()?.get(self.clipping?.0)?.vertices)
    }

    /// All of them, in the program's order.
    pub fn viewports(&self) -> Vec<ViewportView> {
        let mut all = self.others.to_vec();
        all.insert(
            self.place,
            ViewportView { mapping: self.mapping.clone(), shapes: self.shapes.clone().unwrap_or_default() },
        );
        all
    }

    pub fn solution(&self) -> Solution {
        match (self.shape(), self.clipping) {
            (Some(shape), _) if shape.len() > MAX_CORNERS_WORKED => {
                let mut solution = Solution::default();
                solution.begin("This polygon has too many corners for its working to be shown");
                solution.state([Math::words("corners"), Exact::from(shape.len()).into()]);
                solution
            }
            (Some(shape), Some((_, method))) => {
                shape_solution(&ExactOrtho(&self.mapping.ortho), shape, method)
            }
            _ => self.probes_solution(),
        }
    }

    fn probes_solution(&self) -> Solution {
        let solution = self.exercise().solution(self.probe.clone(), self.method);
        let mut solution = solution.expect("with no area, the probe is a world point");
        // Its working ends in the world, but its pixel shows too.
        if self.space == Space::Window && self.pixel().is_some() && self.probe.iter().any(Exact::is_int) {
            solution.remarks.push(BETWEEN_PIXELS);
        }
        solution
    }
}
