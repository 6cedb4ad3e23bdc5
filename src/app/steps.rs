//! Parses script lines into steps. Each scene parses its own steps.

use super::scenes::{CATALOG, SCENES};
use crate::framework::history::Direction;
use crate::framework::script::{self, MAX_SCENE_LINE_BYTES};
use crate::framework::step::{MAX_WAIT_TICKS, OwnStep};
use crate::framework::text::{Problem, find_named, problem, quoted, whole_number};
use crate::framework::{SceneDescriptor, Step};

/// The words that a step can begin with, besides the scenes' own verbs.
pub const WORDS: [&str; 6] = ["seed", "set", "scene", "wait", "click", "do"];

pub fn verbs() -> Vec<&'static str> {
    SCENES.iter().flat_map(|scene| scene.syntax.verbs).copied().collect()
}

/// What can follow `scene`, and the step that each stands for.
pub fn scenes() -> impl Iterator<Item = (&'static str, Step)> {
    let games = SCENES.iter().map(|&scene| (scene.name, Step::Open(scene)));
    [("menu", Step::Menu)].into_iter().chain(games)
}

/// What can follow `do`.
pub fn actions() -> Vec<&'static str> {
    let mut actions = vec!["restart", "new", "undo", "redo"];
    for action in SCENES.iter().flat_map(|scene| scene.syntax.actions) {
        if !actions.contains(action) {
            actions.push(action);
        }
    }
    actions
}

/// Parses a line that begins with one of [`WORDS`] or with a scene's verb. `open` is the open scene.
pub fn parse(word: &str, rest: &str, open: Option<&SceneDescriptor>) -> Result<Step, Problem> {
    Ok(match word {
        "seed" => Step::Seed(script::seed(rest)?),
        "set" => Step::Set(CATALOG.parse_pair(rest)?),
        "scene" => find_named("scene", rest, scenes())?,
        "wait" => Step::Wait(whole_number(rest, "the ticks to wait", 0..=MAX_WAIT_TICKS)?),
        "click" => Step::Click(script::point(rest)?),
        "do" => match find_named("action", rest, actions().into_iter().map(|name| (name, name)))? {
            "restart" => Step::Restart,
            "new" => Step::New,
            "undo" => Step::Undo(Direction::Back),
            "redo" => Step::Undo(Direction::Forward),
            action => parse_own(word, action, open)?,
        },
        verb => parse_own(verb, rest, open)?,
    })
}

fn parse_own(word: &str, rest: &str, open: Option<&SceneDescriptor>) -> Result<Step, Problem> {
    let syntax = &open.ok_or_else(no_game)?.syntax;
    if !(syntax.verbs.contains(&word) || word == "do" && syntax.actions.contains(&rest)) {
        let line = quoted(&format!("{word} {rest}"));
        return Err(problem!("this scene has no {line}: open the scene that it is meant for"));
    }
    (syntax.parse)(word, rest)
}

pub fn no_game() -> Problem {
    problem!("no game is open: put a line that begins with \"scene\" before this one")
}

/// Rejects a step whose line could not be parsed again, because it would corrupt the save.
pub fn check_can_be_saved(step: &Step, open: Option<&SceneDescriptor>) -> Result<(), Problem> {
    let Step::Own(OwnStep { line, .. }) = step else { return Ok(()) };
    if line.len() > MAX_SCENE_LINE_BYTES || line.contains(['\n', '\r', '\0', '#']) {
        return Err(problem!(
            "{} could not be saved: keep it short, on one line and with no #",
            quoted(line)
        ));
    }
    match line.split_once(' ') {
        Some(("do", _)) | None => Ok(()),
        Some((verb, rest)) => parse_own(verb, rest, open).map(drop),
    }
}
