//! Copying a position or the moves, and pasting them.

use super::{Board, LISTING, MOVE, POSITION};
use crate::games::alquerque::notation::{Written, write_game};
use crate::games::alquerque::{Game, Position, Route};
use crate::scenes::{Choice, Control, Request, Step};
use crate::script::Key;
use crate::text::Problem;

const OF_POSITION: &str = "position";
const OF_MOVES: &str = "moves";

pub fn controls() -> Choice<Request> {
    let widgets = vec![
        Control::button("copy-position", "Copy position", Request::Copy(OF_POSITION))
            .named_key(Key::Ctrl('c')),
        Control::button("copy-moves", "Copy moves", Request::Copy(OF_MOVES)),
        Control::button("paste", "Paste", Request::Paste).named_key(Key::Ctrl('v')),
    ];
    Choice { title: "Clipboard", note: "In the notation of draughts".to_owned(), widgets }
}

pub fn copy(board: &Board, what: &str) -> String {
    let turns = board.history.states();
    if what == OF_MOVES {
        write_game(turns[0].game.position, turns.iter().filter_map(|turn| turn.last))
    } else {
        board.game().position.to_string()
    }
}

/// Moves go on from the present position if they can. All else is a new game, so this one is kept.
pub fn read_pasted(board: &Board, text: &str) -> Result<Vec<Step>, Problem> {
    // A plain number is for an open field, such as the seed's.
    if text.trim().bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(Vec::new());
    }
    let Written { start, moves } = Written::read(text)?;
    let as_step = |routes: Vec<Route>| {
        (!routes.is_empty())
            .then(|| MOVE.with(routes.iter().map(Route::to_string).collect::<Vec<_>>().join(" ")))
    };
    let from_start =
        board.legal_moves(&Game::new(start.unwrap_or(Position::START), board.settings.rules), &moves);
    let is_whole_game = start.is_some() || text.split_whitespace().any(|word| word.starts_with("1."));
    if !is_whole_game && board.takes_clicks() {
        let from_here = board.legal_moves(board.game(), &moves);
        if from_here.is_ok() || from_start.is_err() {
            return Ok(as_step(from_here?).into_iter().collect());
        }
    }
    let (position, moves) = (start.map(|start| POSITION.with(start)), as_step(from_start?));
    let opening = (position.is_some() || moves.is_some()).then_some(Step::Open(&LISTING));
    Ok([opening, position, moves].into_iter().flatten().collect())
}
