//! What is under study, in exact numbers, and what each step does to it.

use crate::lessons::Space;
use crate::lessons::exercise::{BETWEEN_PIXELS, Exercise, Method};
use crate::lessons::working::{Notation, Working};
use crate::mapping::exact::{Exact, ExactMapping, Pair, all_nearest, nearest};
use crate::mapping::{Fit, Mapping, WindowSize};
use crate::scenes::diagram::{Figure, SHORTEST_RANGE};
use crate::scenes::{Step, Verb};
use crate::script;
use crate::text::calls::{self, Call};
use crate::text::{Named, Problem, Shortest, exact_numbers, find_named, problem, quoted, written};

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
pub const VERBS: [Verb; 9] = [ORTHO, REFRAME, VIEWPORT, WINDOW, RESHAPE, PROBE, WORKING, PRESET, CALLS];

/// The shaders' `f32` cannot draw much beyond these. The `map` command has no such limit.
const LARGEST: f64 = 1e9;

const FIRST_WINDOW: WindowSize = WindowSize::new(800, 600);
/// A name, the arguments of `glOrtho2D`, and those of `glViewport`.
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
            RESHAPE => {
                next.reshape = find_named("reshape", text, reshapes())?;
                next.run_reshape();
            }
            CALLS => return self.after_calls(text),
            PROBE => next.read_probe(text)?,
            WORKING => next.method = Method::from_name(text)?,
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

    /// Of several calls of one kind, the last counts, as it does in a program.
    fn after_calls(&self, code: &str) -> Result<Self, Problem> {
        let (mut ortho, mut window, mut viewport, mut fills_window) = (None, None, None, false);
        for call in calls::find_all(code)? {
            match call {
                Call::Ortho(bounds) => ortho = Some(ORTHO.with(spaced(&bounds))),
                Call::WindowSize(size) => window = Some(WINDOW.with(spaced(&size))),
                Call::Viewport(place) => viewport = Some(VIEWPORT.with(spaced(&place))),
                Call::ViewportOfWindow => (viewport, fills_window) = (None, true),
            }
        }
        if ortho.is_none() && window.is_none() && viewport.is_none() && !fills_window {
            return Err(problem!(
                "expected calls such as gluOrtho2D(0, 4, 0, 3), but found {}",
                quoted(code)
            ));
        }
        // A new window's viewport is all of it.
        fills_window |= window.is_some() && self.reshape.is_none();
        let sized = ortho.iter().chain(&window).try_fold(self.clone(), |model, step| model.after(step))?;
        if viewport.is_none() && fills_window {
            viewport = Some(VIEWPORT.with(spaced(&sized.window.exact_viewport())));
        }
        viewport.iter().try_fold(sized, |model, step| model.after(step))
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
            mapping: self.mapping.clone(),
            window: Some(self.window),
            is_inverse: self.space != Space::World,
            is_from_top: self.space != Space::Window,
            is_in_pixels: self.space == Space::World,
        }
    }

    pub fn working(&self, notation: Notation) -> Working {
        let working = self.exercise().working(self.probe.clone(), self.method, notation);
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
