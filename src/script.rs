//! Steps, the one language of scripts, recordings and saved games. The window turns what a player
//! does into the same steps, so a test runs what a player runs.

mod key;
mod names;
#[cfg(test)]
mod tests;

use std::fmt;

use glam::DVec2;

pub use self::key::{Arrow, Key};
pub use self::names::{Action, SceneId};
use crate::games::alquerque::{Position, Route};
use crate::mapping::{Ortho, Viewport, WindowSize};
use crate::settings::Setting;
use crate::text::{Named, Problem, Shortest, find_named, number, numbers, problem, quoted, whole_number};

/// The version of the format. A change in what any script does needs a new one.
pub const VERSION: u32 = 1;
pub const LONGEST_WAIT: u32 = 1_000_000_000;
pub const LARGEST_SIDE: u32 = 16_384;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Version,
    Seed(u32),
    Set(Setting),
    Scene(SceneId),
    Size(WindowSize),
    Scale(f64),
    Click(DVec2),
    ClickPixel(DVec2),
    Point(DVec2),
    Press,
    Release,
    Wait(u32),
    Do(Action),
    Key(Key),
    State,
    Position(Position),
    Move(Route),
    Ortho(Ortho),
    Viewport(Viewport),
    Probe(DVec2),
}

type Parser = fn(&str) -> Result<Step, Problem>;

const PARSERS: [(&str, Parser); 20] = [
    ("version", version),
    ("seed", |text| seed(text).map(Step::Seed)),
    ("set", |text| Setting::parse_pair(text).map(Step::Set)),
    ("scene", |text| SceneId::from_name(text).map(Step::Scene)),
    ("size", |text| window_size(text, 0).map(Step::Size)),
    ("scale", scale),
    ("click", |text| point(text).map(Step::Click)),
    ("click-pixel", |text| point(text).map(Step::ClickPixel)),
    ("point", |text| point(text).map(Step::Point)),
    ("press", |text| alone(Step::Press, text)),
    ("release", |text| alone(Step::Release, text)),
    ("wait", |text| whole_number(text, "the ticks to wait", 0..=LONGEST_WAIT).map(Step::Wait)),
    ("do", |text| Action::from_name(text).map(Step::Do)),
    ("key", |text| Key::parse(text).map(Step::Key)),
    ("state", |text| alone(Step::State, text)),
    ("position", |text| Position::parse(text).map(Step::Position)),
    ("move", |text| Route::parse(text).map(Step::Move)),
    ("ortho", |text| ortho(text).map(Step::Ortho)),
    ("viewport", |text| viewport(text).map(Step::Viewport)),
    ("probe", |text| point(text).map(Step::Probe)),
];

impl Step {
    /// The step on a line, or `None` if there is only space or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, Problem> {
        let line = without_comment(line).trim();
        if line.is_empty() {
            return Ok(None);
        }
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        find_named("step", word, PARSERS.into_iter())?(rest.trim()).map(Some)
    }
}

/// `#` begins a comment, except as the first character of a colour.
fn without_comment(line: &str) -> &str {
    let is_colour = |at: usize| {
        let is_gap = |character: char| character.is_whitespace() || "=\"'".contains(character);
        let before: Vec<&str> = line[..at].split(is_gap).filter(|word| !word.is_empty()).take(3).collect();
        matches!(before[..], [step, _] if step.eq_ignore_ascii_case("set"))
            && line[at + 1..].starts_with(char::is_alphanumeric)
    };
    line.match_indices('#').find(|&(at, _)| !is_colour(at)).map_or(line, |(at, _)| &line[..at])
}

fn version(text: &str) -> Result<Step, Problem> {
    match whole_number(text, "the version", 1..=u32::MAX)? {
        VERSION => Ok(Step::Version),
        newer => Err(problem!(
            "version {newer} is newer than this program, which reads version {VERSION}: update ortho-arcade"
        )),
    }
}

fn scale(text: &str) -> Result<Step, Problem> {
    let scale = Some(number(text)?).filter(|scale| (0.25..=8.0).contains(scale));
    scale.map(Step::Scale).ok_or_else(|| problem!("the scale must be from 0.25 to 8, not {}", quoted(text)))
}

fn alone(step: Step, rest: &str) -> Result<Step, Problem> {
    if rest.is_empty() {
        Ok(step)
    } else {
        Err(problem!("nothing may follow {step}, but found {}", quoted(rest)))
    }
}

pub fn seed(text: &str) -> Result<u32, Problem> {
    whole_number(text, "the seed", 0..=u32::MAX)
}

pub fn window_size(text: &str, smallest: u32) -> Result<WindowSize, Problem> {
    let sides = text.split_once(['x', 'X', '×']).or_else(|| text.split_once(char::is_whitespace));
    let (width, height) =
        sides.ok_or_else(|| problem!("expected a size such as 1280x720, but found {}", quoted(text)))?;
    let side = |text, what| whole_number(text, what, smallest..=LARGEST_SIDE);
    Ok(WindowSize::new(side(width, "the width")?, side(height, "the height")?))
}

pub fn point(text: &str) -> Result<DVec2, Problem> {
    let point = DVec2::from(numbers(text, "a point X,Y")?);
    if point.is_finite() { Ok(point) } else { Err(problem!("the point {} must be finite", quoted(text))) }
}

pub fn ortho(text: &str) -> Result<Ortho, Problem> {
    Ok(Ortho::from_array(numbers(text, "X_MIN,X_MAX,Y_MIN,Y_MAX")?)?)
}

pub fn viewport(text: &str) -> Result<Viewport, Problem> {
    Ok(Viewport::from_array(numbers(text, "U,V,W,H")?)?)
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut with_numbers = |word: &str, numbers: &[f64]| {
            out.write_str(word)?;
            numbers.iter().try_for_each(|&number| write!(out, " {}", Shortest(number)))
        };
        match self {
            Self::Scale(scale) => with_numbers("scale", &[*scale]),
            Self::Click(point) => with_numbers("click", &point.to_array()),
            Self::ClickPixel(point) => with_numbers("click-pixel", &point.to_array()),
            Self::Point(point) => with_numbers("point", &point.to_array()),
            Self::Probe(point) => with_numbers("probe", &point.to_array()),
            Self::Ortho(ortho) => with_numbers("ortho", &ortho.to_array()),
            Self::Viewport(viewport) => with_numbers("viewport", &viewport.to_array()),
            Self::Version => write!(out, "version {VERSION}"),
            Self::Seed(seed) => write!(out, "seed {seed}"),
            Self::Set(setting) => write!(out, "set {setting}"),
            Self::Scene(scene) => write!(out, "scene {}", scene.name()),
            Self::Size(size) => write!(out, "size {}x{}", size.width, size.height),
            Self::Press => write!(out, "press"),
            Self::Release => write!(out, "release"),
            Self::Wait(ticks) => write!(out, "wait {ticks}"),
            Self::Do(action) => write!(out, "do {}", action.name()),
            Self::Key(key) => write!(out, "key {key}"),
            Self::State => write!(out, "state"),
            Self::Position(position) => write!(out, "position {position}"),
            Self::Move(route) => write!(out, "move {route}"),
        }
    }
}

/// Steps as the text of a script.
pub fn to_text<'a>(steps: impl IntoIterator<Item = &'a Step>) -> String {
    steps.into_iter().map(|step| format!("{step}\n")).collect()
}

/// Adds a step, or joins it to the last one where that comes to the same.
pub fn append(steps: &mut Vec<Step>, step: Step) {
    match (steps.last_mut(), step) {
        (Some(Step::Wait(so_far)), Step::Wait(more)) if *so_far + more <= LONGEST_WAIT => *so_far += more,
        (Some(last @ Step::Ortho(_)), step @ Step::Ortho(_))
        | (Some(last @ Step::Viewport(_)), step @ Step::Viewport(_))
        | (Some(last @ Step::Probe(_)), step @ Step::Probe(_)) => *last = step,
        (_, step) => steps.push(step),
    }
}
