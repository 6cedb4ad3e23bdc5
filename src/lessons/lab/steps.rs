//! The lab's steps, and what each does to the model.

mod frame;

use std::sync::Arc;

use super::model::{FIRST_WINDOW, Model, ViewportView};
use super::shape::Shape;
use crate::framework::rational::{Exact, Pair, all_nearest, nearest};
use crate::framework::text::{
    Named, Problem, Shortest, exact_point, find_named, problem, quoted, tidy, whole_number, written,
};
use crate::framework::{Step, Verb, script};
use crate::lessons::clipping::ClipMethod;
use crate::lessons::diagram::{Figure, MIN_EXTENT};
use crate::lessons::exact::{ExactMapping, ExactOrtho};
use crate::lessons::exercise::Method;
use crate::lessons::opengl::{self, Frame, MAX_VERTICES, Style};
use crate::lessons::{Space, calls};
use crate::mapping::Fit;

pub const ORTHO: Verb = Verb("ortho");
/// The same, from a drag or the wheel. The figure stays where it is, even out of sight.
pub const REFRAME: Verb = Verb("reframe");
pub const VIEWPORT: Verb = Verb("viewport");
pub const WINDOW: Verb = Verb("window");
pub const RESHAPE: Verb = Verb("reshape");
pub const PROBE: Verb = Verb("probe");
pub const WORKING: Verb = Verb("working");
pub const PRESET: Verb = Verb("preset");
/// A list of OpenGL calls.
pub const CALLS: Verb = Verb("calls");
/// What such a list gives, as JSON. A paste is saved in this form.
pub const FRAME: Verb = Verb("frame");
/// As `window`, from a field or the grip. A probe that would be left outside goes with its world point.
pub const RESIZE: Verb = Verb("resize");
pub const FIGURE: Verb = Verb("figure");
/// Moves one corner of the shapes under study, counted from 1.
pub const CORNER: Verb = Verb("corner");
/// Chooses one of several viewports, counted from 1.
pub const STUDY: Verb = Verb("study");
pub const VERBS: [Verb; 14] = [
    ORTHO, REFRAME, VIEWPORT, WINDOW, RESIZE, RESHAPE, PROBE, WORKING, PRESET, CALLS, FRAME, FIGURE, CORNER,
    STUDY,
];

/// The shaders' `f32` cannot draw much beyond these. The `map` command has no such limit.
const MAX_MAGNITUDE: f64 = 1e9;

/// A name, the arguments of `gluOrtho2D`, and those of `glViewport`.
pub const PRESETS: [(&str, [i32; 4], [i32; 4]); 6] = [
    ("identity", [0, 800, 0, 600], [0, 0, 800, 600]),
    ("zoom", [200, 600, 200, 500], [0, 0, 800, 600]),
    ("offset", [0, 800, 0, 600], [350, 250, 400, 300]),
    ("stretch", [0, 800, 0, 600], [0, 175, 800, 250]),
    ("y-down", [0, 800, 600, 0], [0, 0, 800, 600]),
    ("outside", [0, 800, 0, 600], [350, -130, 640, 480]),
];

/// Numbers as a step holds them.
pub fn spaced(numbers: &[Exact]) -> String {
    numbers.iter().map(written).collect::<Vec<_>>().join(" ")
}

pub fn probe_step(space: Space, place: &Pair) -> Step {
    match space {
        Space::World => PROBE.with(spaced(place)),
        Space::Window | Space::Mouse => PROBE.with(format!("{} {}", space.name(), spaced(place))),
    }
}

/// What a program can do on a resize, by name.
pub fn reshapes() -> impl Iterator<Item = (&'static str, Option<Fit>)> {
    [("nothing", None)].into_iter().chain(Fit::all().map(|fit| (fit.name(), Some(fit))))
}

impl Model {
    pub fn after(&self, step: &Step) -> Result<Self, Problem> {
        let mut next = self.clone();
        let Step::Phrase(verb, text) = step else { return Ok(next) };
        match *verb {
            ORTHO | REFRAME => {
                next.mapping.ortho = calls::ortho(text)?;
                next.wanted = next.mapping.ortho.clone();
            }
            VIEWPORT => next.mapping.viewport = calls::viewport(text)?,
            WINDOW => {
                next.window = script::window_size(text, 1)?;
                next.run_reshape();
            }
            RESIZE => {
                next = next.after(&WINDOW.with(text))?;
                next.keep_probe_inside(self);
            }
            FIGURE => next.read_figure(text)?,
            CORNER => next.move_corner(text)?,
            STUDY => next.study(
                self.viewports(),
                whole_number(text, "the viewport", 1..=self.viewports().len() as u32)? as usize - 1,
            ),
            RESHAPE => {
                next.reshape = find_named("reshape", text, reshapes())?;
                next.run_reshape();
            }
            CALLS => {
                let no_call =
                    || problem!("expected calls such as gluOrtho2D(0, 4, 0, 3), but found {}", quoted(text));
                return self.after_frame(opengl::run(text)?.ok_or_else(no_call)?);
            }
            FRAME => return self.after_frame(Frame::from_json(text)?),
            PROBE => next.read_probe(text)?,
            WORKING => next.choose_solution(text)?,
            _ => next.take_preset(text)?,
        }
        if next.mapping.require_area().is_err() && *verb != PROBE {
            (next.space, next.probe) = (Space::World, self.point());
        }
        next.require_drawable()?;
        if *verb == ORTHO {
            next.figure = next.figure.seen_in(next.drawn().ortho().to_rect());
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

    /// One of the probe's methods, or of clipping.
    fn choose_solution(&mut self, name: &str) -> Result<(), Problem> {
        if let Ok(method) = Method::from_name(name) {
            (self.method, self.clipping) = (method, None);
            return Ok(());
        }
        let of_probe = Method::all().map(|method| (method.name(), None));
        let of_clipping = ClipMethod::all().map(|method| (method.name(), Some(method)));
        let method = find_named("working", name, of_probe.chain(of_clipping))?;
        if !self.has_shapes() {
            return Err(problem!("there is no shape to clip: give a figure first"));
        }
        self.clipping = method.map(|method| (self.clipping.unwrap_or_default().0, method));
        Ok(())
    }

    /// `house`, or points such as `1,2 3,4` or `(1, 2), (3, 4)`.
    fn read_figure(&mut self, text: &str) -> Result<(), Problem> {
        if text.eq_ignore_ascii_case("house") {
            (self.shapes, self.clipping, self.others, self.place) = (None, None, Arc::default(), 0);
            self.program = Arc::default();
            self.figure = self.figure.seen_in(self.drawn().ortho().to_rect());
            return Ok(());
        }
        let text = tidy(text).replace(", ", ",");
        let words: Vec<&str> = if text.starts_with('(') {
            text.split_inclusive(')').collect()
        } else {
            text.split_whitespace().collect()
        };
        if !(2..=MAX_VERTICES).contains(&words.len()) {
            return Err(problem!(
                "a figure is from 2 to {MAX_VERTICES} points such as 10,30 80,90, or the word house"
            ));
        }
        let corners = words.iter().map(|word| exact_point(word.trim_start_matches([',', ';', ' '])));
        let corners: Vec<Pair> = corners.collect::<Result<_, _>>()?;
        require_small(corners.as_flattened())?;
        self.shapes = Some(Arc::new(vec![Shape::new(corners, Style::default())]));
        self.clipping = Some((0, self.clip_method()));
        if self.others.is_empty() {
            self.program = Arc::default();
        }
        Ok(())
    }

    fn move_corner(&mut self, text: &str) -> Result<(), Problem> {
        let (number, place) = text.split_once(' ').unwrap_or((text, ""));
        let method = self.clip_method();
        let shapes = self
            .shapes
            .as_mut()
            .map(Arc::make_mut)
            .ok_or_else(|| problem!("the house has no corners to move: give a figure first"))?;
        let mut corners: Vec<(usize, usize)> = Vec::new();
        for (index, shape) in shapes.iter().enumerate() {
            corners.extend((0..shape.vertices.len()).map(|corner| (index, corner)));
        }
        let (index, corner) =
            corners[whole_number(number, "the corner", 1..=corners.len() as u32)? as usize - 1];
        let mut vertices = shapes[index].vertices.to_vec();
        vertices[corner] = exact_point(place)?;
        require_small(&vertices[corner])?;
        shapes[index] = Shape::new(vertices, shapes[index].style.clone());
        self.clipping = Some((index, method));
        Ok(())
    }

    /// Its working is that of the first shape that is cut.
    fn study(&mut self, mut all: Vec<ViewportView>, place: usize) {
        let has_shapes = self.shapes.is_some() || all.iter().any(|view| !view.shapes.is_empty());
        let ViewportView { mapping, shapes } = all.remove(place);
        let ortho = ExactOrtho(&mapping.ortho);
        let is_cut = |shape: &Shape| shape.vertices.iter().any(|vertex| ortho.code(vertex).bits() != 0);
        let method = self.clip_method();
        self.clipping =
            (!shapes.is_empty()).then(|| (shapes.iter().position(is_cut).unwrap_or_default(), method));
        (self.wanted, self.mapping) = (mapping.ortho.clone(), mapping);
        (self.shapes, self.others, self.place) = (has_shapes.then_some(shapes), Arc::new(all), place);
    }

    fn run_reshape(&mut self) {
        if let Some(fit) = self.reshape {
            let asked = ExactMapping { ortho: self.wanted.clone(), viewport: self.window.exact_viewport() };
            self.mapping = asked.fitted(fit);
        }
    }

    /// A world point, or the name of a space and a place in it.
    fn read_probe(&mut self, text: &str) -> Result<(), Problem> {
        let (space, place) = match text.split_once(char::is_whitespace) {
            Some((name, place)) if name.starts_with(['w', 'W', 'm', 'M']) => (Space::from_name(name)?, place),
            _ => (Space::World, text),
        };
        if space != Space::World {
            self.mapping.require_area()?;
        }
        (self.space, self.probe) = (space, exact_point(place)?);
        require_small(&self.probe)
    }

    fn take_preset(&mut self, name: &str) -> Result<(), Problem> {
        let presets = PRESETS.into_iter().map(|(name, ortho, viewport)| (name, (ortho, viewport)));
        let (ortho, viewport) = find_named("preset", name, presets)?;
        self.mapping = ExactMapping { ortho: ortho.map(Exact::from), viewport: viewport.map(Exact::from) };
        (self.wanted, self.window, self.figure) =
            (self.mapping.ortho.clone(), FIRST_WINDOW, Figure::default());
        (self.others, self.place) = (Arc::default(), 0);
        Ok(())
    }

    fn require_drawable(&self) -> Result<(), Problem> {
        require_small(&self.mapping.ortho)?;
        require_small(&self.mapping.viewport)?;
        let [x_min, x_max, y_min, y_max] = all_nearest(&self.mapping.ortho);
        if (x_max - x_min).abs().min((y_max - y_min).abs()) < MIN_EXTENT {
            return Err(problem!("the lab draws ranges down to {MIN_EXTENT}: move the bounds further apart"));
        }
        if all_nearest(&self.point()).iter().any(|number| number.abs() > 1e30) {
            return Err(problem!("the viewport is too small for the probe to be found in the world"));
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
