//! The lab's own steps, and their lines in a script.

use std::fmt;

use crate::framework::rational::{Exact, Pair};
use crate::framework::step::unknown;
use crate::framework::text::{
    Named, Problem, exact_point, find_named, problem, quoted, tidy, whole_number, written,
};
use crate::framework::{SceneStep, Step, Syntax, script};
use crate::lessons::clipping::ClipMethod;
use crate::lessons::exercise::Method;
use crate::lessons::opengl::{self, Frame, MAX_VERTICES};
use crate::lessons::{Space, calls};
use crate::mapping::{Fit, WindowSize};

pub enum LabStep {
    Ortho([Exact; 4]),
    /// Like `Ortho`, but from a drag or the wheel. The house stays where it is, even if it goes out of view.
    Reframe([Exact; 4]),
    Viewport([Exact; 4]),
    Window(WindowSize),
    /// Like `Window`, but from a field or the handle. A probe that would end up outside follows its world point.
    Resize(WindowSize),
    /// How the simulated program's reshape callback fits the picture, if it has one.
    Reshape(Option<Fit>),
    Probe(Space, Pair),
    /// Shows the probe's solution by this method.
    Solve(Method),
    /// Shows the clipping of a shape by this method.
    Clip(ClipMethod),
    Preset(&'static Preset),
    /// What a list of OpenGL calls has drawn or set.
    Frame(Frame),
    House,
    Figure(Vec<Pair>),
    /// Moves a vertex. The index counts through all the shapes in the selected viewport.
    Vertex(usize, Pair),
    /// Chooses one of several viewports, by its index.
    SelectViewport(usize),
}

/// A name, the arguments of `gluOrtho2D`, and those of `glViewport`.
pub type Preset = (&'static str, [i32; 4], [i32; 4]);

pub static PRESETS: [Preset; 6] = [
    ("identity", [0, 800, 0, 600], [0, 0, 800, 600]),
    ("zoom", [200, 600, 200, 500], [0, 0, 800, 600]),
    ("offset", [0, 800, 0, 600], [350, 250, 400, 300]),
    ("stretch", [0, 800, 0, 600], [0, 175, 800, 250]),
    ("y-down", [0, 800, 600, 0], [0, 0, 800, 600]),
    ("outside", [0, 800, 0, 600], [350, -130, 640, 480]),
];

pub const SYNTAX: Syntax = Syntax {
    actions: &[],
    verbs: &[
        "ortho", "reframe", "viewport", "window", "resize", "reshape", "probe", "working", "preset", "calls",
        "frame", "figure", "corner", "study",
    ],
    parse,
    read_text: Some(|text| {
        Ok(opengl::run(text)?.map(|frame| LabStep::Frame(frame).into()).into_iter().collect())
    }),
};

/// What a program can do on a resize, by name.
pub fn reshapes() -> impl Iterator<Item = (&'static str, Option<Fit>)> {
    [("nothing", None)].into_iter().chain(Fit::all().map(|fit| (fit.name(), Some(fit))))
}

fn parse(verb: &str, text: &str) -> Result<Step, Problem> {
    let (first_word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    // A script counts from 1.
    let index = |text: &str, what| whole_number(text, what, 1..=u32::MAX).map(|number| number as usize - 1);
    let no_call = || problem!("expected calls such as gluOrtho2D(0, 4, 0, 3), but found {}", quoted(text));
    Ok(Step::from(match verb {
        "ortho" => LabStep::Ortho(calls::ortho(text)?),
        "reframe" => LabStep::Reframe(calls::ortho(text)?),
        "viewport" => LabStep::Viewport(calls::viewport(text)?),
        "window" => LabStep::Window(script::window_size(text, 1)?),
        "resize" => LabStep::Resize(script::window_size(text, 1)?),
        "reshape" => LabStep::Reshape(find_named("reshape", text, reshapes())?),
        "probe" if text.starts_with(['w', 'W', 'm', 'M']) && !rest.is_empty() => {
            LabStep::Probe(Space::from_name(first_word)?, exact_point(rest)?)
        }
        "probe" => LabStep::Probe(Space::World, exact_point(text)?),
        "working" => {
            let of_probe = Method::all().map(|method| (method.name(), Step::from(LabStep::Solve(method))));
            let of_shape = ClipMethod::all().map(|method| (method.name(), LabStep::Clip(method).into()));
            return find_named("working", text, of_probe.chain(of_shape));
        }
        "preset" => {
            LabStep::Preset(find_named("preset", text, PRESETS.iter().map(|preset| (preset.0, preset)))?)
        }
        "calls" => LabStep::Frame(opengl::run(text)?.ok_or_else(no_call)?),
        "frame" => LabStep::Frame(Frame::from_json(text)?),
        "figure" => parse_figure(text)?,
        "corner" => LabStep::Vertex(index(first_word, "the corner")?, exact_point(rest)?),
        "study" => LabStep::SelectViewport(index(text, "the viewport")?),
        _ => return Err(unknown(verb)),
    }))
}

/// Parses the word `house`, or points such as `1,2 3,4` or `(1, 2), (3, 4)`.
pub fn parse_figure(text: &str) -> Result<LabStep, Problem> {
    let text = tidy(text.trim()).replace(", ", ",");
    if text.eq_ignore_ascii_case("house") {
        return Ok(LabStep::House);
    }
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
    let vertices = words.iter().map(|word| exact_point(word.trim_start_matches([',', ';', ' '])));
    Ok(LabStep::Figure(vertices.collect::<Result<_, _>>()?))
}

pub fn figure_text(vertices: &[Pair]) -> String {
    vertices.iter().map(|[x, y]| format!("{},{}", written(x), written(y))).collect::<Vec<_>>().join(" ")
}

impl SceneStep for LabStep {}

impl fmt::Display for LabStep {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let spaced = |numbers: &[Exact]| numbers.iter().map(written).collect::<Vec<_>>().join(" ");
        match self {
            Self::Ortho(bounds) => write!(out, "ortho {}", spaced(bounds)),
            Self::Reframe(bounds) => write!(out, "reframe {}", spaced(bounds)),
            Self::Viewport(numbers) => write!(out, "viewport {}", spaced(numbers)),
            Self::Window(size) => write!(out, "window {}x{}", size.width, size.height),
            Self::Resize(size) => write!(out, "resize {}x{}", size.width, size.height),
            Self::Reshape(fit) => write!(out, "reshape {}", fit.map_or("nothing", |fit| fit.name())),
            Self::Probe(Space::World, point) => write!(out, "probe {}", spaced(point)),
            Self::Probe(space, point) => write!(out, "probe {} {}", space.name(), spaced(point)),
            Self::Solve(method) => write!(out, "working {}", method.name()),
            Self::Clip(method) => write!(out, "working {}", method.name()),
            Self::Preset((name, ..)) => write!(out, "preset {name}"),
            Self::Frame(frame) => write!(out, "frame {}", frame.to_json()),
            Self::House => write!(out, "figure house"),
            Self::Figure(vertices) => write!(out, "figure {}", figure_text(vertices)),
            Self::Vertex(index, point) => write!(out, "corner {} {}", index + 1, spaced(point)),
            Self::SelectViewport(index) => write!(out, "study {}", index + 1),
        }
    }
}
