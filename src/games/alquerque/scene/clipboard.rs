//! Copying a position or the moves, and pasting them.

use super::steps::AlquerqueStep;
use super::{Board, DESCRIPTOR};
use crate::framework::history::Direction;
use crate::framework::script::Key;
use crate::framework::text::{Problem, problem};
use crate::framework::{Choice, Command, Step, Widget};
use crate::games::alquerque::rules::notation::{ParsedGame, write_game};
use crate::games::alquerque::rules::{Game, Position, Route};

const COPY_POSITION: &str = "position";
const COPY_MOVES: &str = "moves";

pub fn controls() -> Choice {
    let help = "Copy or paste a position";
    let widgets = vec![
        Widget::copy("copy-position", "Copy position", COPY_POSITION).key(Key::Ctrl('c'), help),
        Widget::copy("copy-moves", "Copy moves", COPY_MOVES),
        Widget::button("paste", "Paste", Command::Paste).key(Key::Ctrl('v'), help),
    ];
    Choice::of("Clipboard", "In checkers notation", widgets)
}

pub fn copy(board: &Board, what: &str) -> String {
    let turns = board.history.states();
    if what == COPY_MOVES {
        write_game(turns[0].game.position, turns.iter().filter_map(|turn| turn.last))
    } else {
        board.game().position.to_string()
    }
}

/// A position, or moves numbered from 1, start a new game, so that the current game is kept.
/// Other moves continue from the current position.
pub fn read_pasted(board: &Board, text: &str) -> Result<Vec<Step>, Problem> {
    let ParsedGame { start, moves, is_numbered_from_one } = match text.trim().parse::<u32>() {
        // A plain number is meant for an open text field, such as the seed.
        Ok(_) => return Ok(Vec::new()),
        Err(_) => ParsedGame::read(text)?,
    };
    if let Some(start) = start {
        return new_game(board, start, &moves);
    }
    let own_start = board.history.states()[0].game.position;
    let is_at_start = !board.history.can_go(Direction::Back);
    if is_numbered_from_one {
        let from_own_start =
            if is_at_start { continue_game(board, &moves) } else { new_game(board, own_start, &moves) };
        return from_own_start.or_else(|problem| new_game(board, Position::START, &moves).or(Err(problem)));
    }
    continue_game(board, &moves)
}

fn continue_game(board: &Board, moves: &[Route]) -> Result<Vec<Step>, Problem> {
    if board.is_computers_turn(board.game()) {
        return Err(problem!("it is the computer's turn"));
    }
    Ok(step_of(&board.legal_moves(board.game(), moves)?).into_iter().collect())
}

fn new_game(board: &Board, start: Position, moves: &[Route]) -> Result<Vec<Step>, Problem> {
    let routes = board.legal_moves(&Game::new(start, board.settings.rules), moves)?;
    Ok([Step::Open(&DESCRIPTOR), AlquerqueStep::SetPosition(start).into()]
        .into_iter()
        .chain(step_of(&routes))
        .collect())
}

fn step_of(routes: &[Route]) -> Option<Step> {
    (!routes.is_empty()).then(|| AlquerqueStep::Move(routes.to_vec()).into())
}
