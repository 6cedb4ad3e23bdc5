//! The steps that are specific to Alquerque, and their script syntax.

use std::fmt;

use crate::framework::history::Direction;
use crate::framework::step::unknown;
use crate::framework::text::{Problem, problem, quoted, whole_number};
use crate::framework::{SceneStep, Step, Syntax};
use crate::games::alquerque::rules::notation::read_moves;
use crate::games::alquerque::rules::puzzle::MAX_MOVES;
use crate::games::alquerque::rules::{Position, Route};

pub enum AlquerqueStep {
    SetPosition(Position),
    Move(Vec<Route>),
    /// Requests the current seed's puzzle with this number of moves.
    FindPuzzle(u32),
    SetPuzzle(u32, Position),
    /// Goes one move back or forward, whoever made the move.
    Browse(Direction),
    Hint,
    /// Only a button produces this step. The save stores the resulting move instead.
    PlayHint,
    Think,
    Cancel,
    Assess,
    Resign,
}

use AlquerqueStep::*;

pub const SYNTAX: Syntax = Syntax {
    actions: &["hint", "think", "cancel", "assess", "back", "forward", "resign"],
    verbs: &["position", "move", "puzzle"],
    parse,
    read_text: None,
};

fn parse(word: &str, text: &str) -> Result<Step, Problem> {
    Ok(Step::from(match (word, text) {
        ("position", _) => SetPosition(Position::parse(text)?),
        ("move", _) => match read_moves(text)? {
            routes if routes.is_empty() => {
                return Err(problem!("{} is not a move: write it as 7-13, 19x7 or 1x13x25", quoted(text)));
            }
            routes => Move(routes),
        },
        ("puzzle", _) => {
            let (length, position) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            let moves = whole_number(length, "a puzzle's number of moves", 1..=MAX_MOVES)?;
            if position.is_empty() { FindPuzzle(moves) } else { SetPuzzle(moves, Position::parse(position)?) }
        }
        ("do", "back") => Browse(Direction::Back),
        ("do", "forward") => Browse(Direction::Forward),
        ("do", "hint") => Hint,
        ("do", "think") => Think,
        ("do", "cancel") => Cancel,
        ("do", "assess") => Assess,
        ("do", "resign") => Resign,
        _ => return Err(unknown(word)),
    }))
}

impl SceneStep for AlquerqueStep {}

impl fmt::Display for AlquerqueStep {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SetPosition(position) => write!(out, "position {position}"),
            Move(routes) => {
                write!(out, "move {}", routes.iter().map(Route::to_string).collect::<Vec<_>>().join(" "))
            }
            FindPuzzle(moves) => write!(out, "puzzle {moves}"),
            SetPuzzle(moves, position) => write!(out, "puzzle {moves} {position}"),
            Browse(Direction::Back) => write!(out, "do back"),
            Browse(Direction::Forward) => write!(out, "do forward"),
            Hint => write!(out, "do hint"),
            PlayHint => write!(out, "do play-hint"),
            Think => write!(out, "do think"),
            Cancel => write!(out, "do cancel"),
            Assess => write!(out, "do assess"),
            Resign => write!(out, "do resign"),
        }
    }
}
