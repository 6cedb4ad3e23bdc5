//! What is under study, in exact numbers, and what each step does to it.

mod pasted;

use std::sync::Arc;

pub use self::pasted::as_calls;
use crate::lessons::Space;
use crate::lessons::clipping::{ClipMethod, shape_working};
use crate::lessons::exercise::{BETWEEN_PIXELS, Exercise, Method};
use crate::lessons::working::{Math, Notation, Working};
use crate::mapping::exact::{Exact, ExactMapping, ExactOrtho, Pair, all_nearest, nearest};
use crate::mapping::{Fit, Mapping, WindowSize};
use crate::scenes::diagram::{Figure, SHORTEST_RANGE};
use crate::scenes::{Step, Verb};
use crate::script;
use crate::text::calls;
use crate::text::program::MOST_VERTICES;
use crate::text::{
    Named, Problem, Shortest, exact_numbers, find_named, problem, tidy, whole_number, written,
};

pub const ORTHO: Verb = Verb("ortho");
/// The same, from a drag or the wheel. The figure stays where it is, even out of sight.
pub const REFRAME: Verb = Verb("reframe");
pub const VIEWPORT: Verb = Verb("viewport");
pub const WINDOW: Verb = Verb("window");
pub const RESHAPE: Verb = Verb("reshape");
pub const PROBE: Verb = Verb("probe");
pub const WORKING: Verb = Verb("working");
pub const PRESET: Verb = Verb("preset");
/// Some OpenGL calls, as they were pasted.
pub const CALLS: Verb = Verb("calls");
/// As `window`, from a field or the grip. A probe that would be left outside goes with its world point.
pub const RESIZE: Verb = Verb("resize");
pub const FIGURE: Verb = Verb("figure");
/// Moves one corner of the shapes under study, counted from 1.
pub const CORNER: Verb = Verb("corner");
/// Chooses one of several viewports, counted from 1.
pub const STUDY: Verb = Verb("study");
pub const VERBS: [Verb; 13] =
    [ORTHO, REFRAME, VIEWPORT, WINDOW, RESIZE, RESHAPE, PROBE, WORKING, PRESET, CALLS, FIGURE, CORNER, STUDY];

/// A polygon with more has too much working for the screen.
const MOST_CORNERS_WORKED: usize = 24;

/// Each is a point, a segment or a polygon. Every state that can be undone shares them.
pub type Shapes = Arc<Vec<Vec<Pair>>>;

#[derive(Clone)]
pub struct ViewportView {
    pub mapping: ExactMapping,
    pub shapes: Shapes,
}

/// The shaders' `f32` cannot draw much beyond these. The `map` command has no such limit.
const LARGEST: f64 = 1e9;

const FIRST_WINDOW: WindowSize = WindowSize::new(800, 600);
/// A name, the arguments of `gluOrtho2D`, and those of `glViewport`.
pub const PRESETS: [(&str, [i32; 4], [i32; 4]); 6] = [
    ("identity", [0, 800, 0, 600], [0, 0, 800, 600]),
    ("zoom", [200, 600, 200, 500], [0, 0, 800, 600]),
    ("offset", [0, 800, 0, 600], [350, 250, 400, 300]),
    ("stretch", [0, 800, 0, 600], [0, 175, 800, 250]),
    ("y-down", [0, 800, 600, 0], [0, 0, 800, 600]),
    ("outside", [0, 800, 0, 600], [350, -130, 640, 480]),
];

#[derive(Clone)]
pub struct Model {
    pub mapping: ExactMapping,
    pub window: WindowSize,
    /// What the model program does on a resize, if anything.
    pub reshape: Option<Fit>,
    /// The range that it then fits. The clipping rectangle may have been widened or narrowed from it.
    wanted: [Exact; 4],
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
    others: Arc<Vec<ViewportView>>,
    pub place: usize,
    /// What there is to say of the last paste, until the next step.
    pub note: String,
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
            note: String::new(),
        }
    }
}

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
        let mut next = Self { note: String::new(), ..self.clone() };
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
            CALLS => return self.after_calls(text),
            PROBE => next.read_probe(text)?,
            WORKING => next.choose_working(text)?,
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

    fn choose_working(&mut self, name: &str) -> Result<(), Problem> {
        let of_probe = Method::all()
            .map(|method| (method.name(), Ok(method)))
            .chain([("normalized", Ok(Method::Normalised))]);
        match find_named(
            "working",
            name,
            of_probe.chain(ClipMethod::all().map(|method| (method.name(), Err(method)))),
        )? {
            Ok(method) => (self.method, self.clipping) = (method, None),
            Err(_) if self.shapes.as_ref().is_none_or(|shapes| shapes.is_empty()) => {
                return Err(problem!("there is no shape to clip: give a figure first"));
            }
            Err(method) => self.clipping = Some((self.clipping.unwrap_or_default().0, method)),
        }
        Ok(())
    }

    /// `house`, or points such as `1,2 3,4` or `(1, 2), (3, 4)`.
    fn read_figure(&mut self, text: &str) -> Result<(), Problem> {
        if text.eq_ignore_ascii_case("house") {
            (self.shapes, self.clipping, self.others, self.place) = (None, None, Arc::default(), 0);
            self.figure = self.figure.seen_in(self.drawn().ortho().to_rect());
            return Ok(());
        }
        let text = tidy(text).replace(", ", ",");
        let words: Vec<&str> = if text.starts_with('(') {
            text.split_inclusive(')').collect()
        } else {
            text.split_whitespace().collect()
        };
        if !(2..=MOST_VERTICES).contains(&words.len()) {
            return Err(problem!(
                "a figure is from 2 to {MOST_VERTICES} points such as 10,30 80,90, or the word house"
            ));
        }
        let corners =
            words.iter().map(|word| exact_numbers(word.trim_start_matches([',', ';', ' ']), "a point X,Y"));
        let corners: Vec<Pair> = corners.collect::<Result<_, _>>()?;
        require_small(corners.as_flattened())?;
        (self.shapes, self.clipping) =
            (Some(Arc::new(vec![corners])), Some((0, self.clipping.unwrap_or_default().1)));
        Ok(())
    }

    fn move_corner(&mut self, text: &str) -> Result<(), Problem> {
        let (number, place) = text.split_once(' ').unwrap_or((text, ""));
        let shapes = self
            .shapes
            .as_mut()
            .map(Arc::make_mut)
            .ok_or_else(|| problem!("the house has no corners to move: give a figure first"))?;
        let mut corners: Vec<(usize, &mut Pair)> = shapes
            .iter_mut()
            .enumerate()
            .flat_map(|(shape, corners)| corners.iter_mut().map(move |corner| (shape, corner)))
            .collect();
        let (shape, corner) =
            corners.swap_remove(whole_number(number, "the corner", 1..=corners.len() as u32)? as usize - 1);
        *corner = exact_numbers(place, "a point X,Y")?;
        self.clipping = Some((shape, self.clipping.unwrap_or_default().1));
        require_small(corner)
    }

    /// Its working is that of the first shape that is cut.
    fn study(&mut self, mut all: Vec<ViewportView>, place: usize) {
        let has_shapes = all.iter().any(|view| !view.shapes.is_empty());
        let ViewportView { mapping, shapes } = all.remove(place);
        let is_cut = |shape: &Vec<Pair>| shape.iter().any(|corner| !mapping.shows(corner.clone()));
        let method = self.clipping.unwrap_or_default().1;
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
        (self.space, self.probe) = (space, exact_numbers(place, "a point X,Y")?);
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
        if (x_max - x_min).abs().min((y_max - y_min).abs()) < SHORTEST_RANGE {
            return Err(problem!(
                "the lab draws ranges down to {SHORTEST_RANGE}: move the bounds further apart"
            ));
        }
        if all_nearest(&self.point()).iter().any(|number| number.abs() > 1e30) {
            return Err(problem!("the viewport is too small for the probe to be found in the world"));
        }
        Ok(())
    }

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

    /// The shape whose working shows.
    pub fn shape(&self) -> Option<&[Pair]> {
        Some(self.shapes.as_ref()?.get(self.clipping?.0)?)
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

    pub fn working(&self) -> Working {
        match (self.shape(), self.clipping) {
            (Some(shape), _) if shape.len() > MOST_CORNERS_WORKED => {
                let mut working = Working::default();
                working.begin("This polygon has too many corners for its working to be shown");
                working.state([Math::words("corners"), Exact::from(shape.len()).into()]);
                working
            }
            (Some(shape), Some((_, method))) => {
                shape_working(&ExactOrtho(&self.mapping.ortho), shape, method)
            }
            _ => self.probes_working(),
        }
    }

    fn probes_working(&self) -> Working {
        let working = self.exercise().working(self.probe.clone(), self.method);
        let mut working = working.expect("with no area, the probe is a world point");
        // Its working ends in the world, but its pixel shows too.
        if self.space == Space::Window && self.pixel().is_some() && self.probe.iter().any(Exact::is_int) {
            working.remarks.push(BETWEEN_PIXELS);
        }
        working
    }
}

fn require_small(numbers: &[Exact]) -> Result<(), Problem> {
    match numbers.iter().map(nearest).find(|number| number.abs() > LARGEST) {
        Some(number) => Err(problem!("the lab draws numbers from -1e9 to 1e9, not {}", Shortest(number))),
        None => Ok(()),
    }
}
