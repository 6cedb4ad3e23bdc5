//! The Alquerque panel: the status line, the move list and the controls.

use super::picture::color_of;
use super::scoreboard::{self, PlayerRow};
use super::settings::AlquerqueSettings;
use super::steps::AlquerqueStep;
use super::{Board, choices, result};
use crate::framework::history::Direction;
use crate::framework::script::Key;
use crate::framework::text::counted;
use crate::framework::{
    Command, Id, Look, MoveList, Panel, Part, Records, Scene, Status, Step, Tone, Widget,
};
use crate::games::alquerque::rules::{IllegalMove, Route, Rules, Side};

/// The move list holds this many moves before and after the current one.
const MOVE_LIST_RANGE: usize = 60;
/// The countdown to a draw is shown for this many turns.
const DRAW_WARNING_TURNS: usize = 20;
/// The range of leads that the assessment shows, in hundredths of a piece.
const MIN_LEAD: i32 = 30;
const MAX_LEAD: i32 = 2000;
const PUZZLE_HELP: &str =
    "Capture or block all enemy pieces within the move limit. Only one first move works.";

pub fn describe(board: &Board, records: &Records) -> Panel {
    let cancel = Widget::button("cancel", "Cancel jump", AlquerqueStep::Cancel).key(Key::Escape, "");
    let hint = |is_asked_for| {
        Widget::hint(is_asked_for, [AlquerqueStep::Hint, AlquerqueStep::PlayHint].map(Step::from))
    };
    let first = if board.is_computer_waiting() {
        Widget::button("think", "Continue", AlquerqueStep::Think).key(' ', "").look_if(Look::Main, true)
    } else if board.is_mid_chain() {
        cancel.clone()
    } else if board.marked_piece().is_some() {
        Widget { label: "Show move".to_owned(), ..hint(false) }
    } else {
        hint(board.searches.shows_hint)
    };
    let (resign, is_beginning) = (
        Widget::button("resign", "Resign", AlquerqueStep::Resign).key('x', "Resign"),
        choices::is_beginning(board),
    );
    let offers_to_resign = !is_beginning && board.settings.referee && board.history.is_at_end();
    let near_side = if board.framing().is_turned { Side::Blue } else { Side::Green };
    let rows = [player_row(board, near_side.other()), player_row(board, near_side)];
    let help = if board.puzzle_length().is_some() { Some(PUZZLE_HELP) } else { help(board.settings) };
    Panel::new(status(board))
        .with([Part::Scoreboard(scoreboard::of(rows)), Part::Moves(move_list(board))])
        .with(result::card(board, records).map(Part::Result))
        .with(is_beginning.then_some(Part::Beginning))
        .with(help.map(Part::Help))
        .with(choices::setup(board, records).into_iter().map(Part::Setup))
        .with(choices::options(board).into_iter().map(Part::Option))
        .with(offers_to_resign.then(|| Part::Row(vec![resign.clone()])))
        .with([Part::Row(first.with_undo_and_redo()), Part::Shortcut(cancel), Part::Shortcut(resign)])
        .with(choices::shortcuts(board).into_iter().map(Part::Shortcut))
}

fn player_row(board: &Board, side: Side) -> PlayerRow {
    let (level, position) = (board.settings.level, board.shown_position());
    let (name, note) = if board.settings.computer_plays(side) {
        (
            "Computer",
            if board.puzzle.is_some() {
                format!("{side}, defends")
            } else {
                format!("{side}, level {level}")
            },
        )
    } else if board.solo_player().is_some() {
        ("You", side.to_string())
    } else {
        (side.name(), counted(position.of(side).len() as u64, "piece"))
    };
    PlayerRow {
        name,
        note,
        color: color_of(side),
        captured: (position.lost(side.other()), color_of(side.other())),
        is_to_move: board.is_in_play() && board.game().position.turn == side,
    }
}

fn help(settings: AlquerqueSettings) -> Option<&'static str> {
    match (settings.referee, settings.rules) {
        (false, _) => Some(
            "Free play: move any piece to any point. It replaces any piece there. Click a piece twice to remove it.",
        ),
        (true, Rules::Classic) => Some(
            "Move along a line, or jump over an enemy piece to capture it. You must jump when you can, and keep jumping. Click each landing point.",
        ),
        (true, Rules::Simple) => None,
    }
}

/// The console prompt, which says what happens next.
pub fn prompt(board: &Board) -> String {
    let turn = board.game().position.turn;
    prompt_for(board, turn.name(), &format!("{turn},"))
}

/// The prompt for the panel. In a game against the computer it calls the player "you".
fn panel_prompt(board: &Board) -> String {
    if board.is_mid_chain() {
        "Keep jumping: click the next landing point.".to_owned()
    } else if board.solo_player().is_some() {
        prompt_for(board, "The computer", "Your turn:")
    } else {
        prompt(board)
    }
}

/// `computer` is the name used for the computer. `address` is the start of a request to a human.
fn prompt_for(board: &Board, computer: &str, address: &str) -> String {
    if let Some(outcome) = board.outcome() {
        outcome.to_string()
    } else if board.requested_puzzle.is_some() {
        "Looking for a puzzle.".to_owned()
    } else if !board.settings.referee {
        match board.selected() {
            Some(from) => format!("Select any point for it, or {from} again to remove it."),
            None => "Select any piece.".to_owned(),
        }
    } else if board.is_computer_waiting() {
        "The computer waits while you look back.".to_owned()
    } else if board.is_computers_turn(board.game()) {
        format!("{computer} is thinking.")
    } else if let Some(from) = board.selected() {
        if board.is_mid_chain() {
            format!("{address} jump on from {from}.")
        } else if let Some(cause) = why_blocked(board) {
            format!("{address} select another piece, since {cause}.")
        } else {
            format!("{address} select its destination.")
        }
    } else if let Some(left) = board.moves_left() {
        let must = if board.game().forced_capturers().is_empty() { "" } else { " A capture is compulsory." };
        format!("{} to play and win in {left}.{must}", board.game().position.turn)
    } else if board.game().forced_capturers().is_empty() {
        format!("{address} select a piece to move.")
    } else {
        format!("{address} select a piece to jump with: a capture is compulsory.")
    }
}

/// Why the selected piece cannot move.
fn why_blocked(board: &Board) -> Option<IllegalMove> {
    if board.settings.referee { board.game().check_move(&board.clicked?).err() } else { None }
}

fn status(board: &Board) -> Status {
    let lead =
        if board.shows_assessment { format!(" Evaluation: {}", assessment(board)) } else { String::new() };
    if let Some(cause) =
        board.refusal.clone().or_else(|| why_blocked(board).filter(|_| !board.searches.shows_hint))
    {
        Tone::Bad.says(format!("Not allowed: {cause}."))
    } else if let Some(feedback) = board.puzzle.as_ref().and_then(|state| state.feedback.as_ref()) {
        Tone::Bad.says(feedback)
    } else if let Some(point) = board.marked_piece() {
        Tone::Plain.says(format!("The piece on {point} moves."))
    } else if let Some(route) = board.hint() {
        Tone::Plain.says(format!("{} could play {route}.{lead}", board.game().position.turn))
    } else if board.searches.shows_hint && board.analysis().is_none() {
        Tone::Plain.says("Looking for a good move.")
    } else {
        Tone::Plain.says(panel_prompt(board) + &draw_warning(board) + &lead)
    }
}

fn draw_warning(board: &Board) -> String {
    let turns = board.game().plies_to_draw();
    if !board.is_in_play() {
        String::new()
    } else if turns <= DRAW_WARNING_TURNS {
        format!(" It is a draw in {} unless a piece is captured.", counted(turns as u64, "turn"))
    } else if board.game().repeats() > 0 {
        " If this position repeats again, it is a draw.".to_owned()
    } else {
        String::new()
    }
}

fn assessment(board: &Board) -> String {
    let mover = board.game().position.turn;
    match (board.outcome(), board.analysis().map(|analysis| (analysis.verdict, analysis.score))) {
        (Some(outcome), _) => outcome.headline(),
        (_, None) => "…".to_owned(),
        (_, Some((Some(verdict), _))) => verdict.in_words(mover),
        (_, Some((None, score))) if score.abs() < MIN_LEAD => "Even".to_owned(),
        (_, Some((None, score))) => {
            let leader = if score > 0 { mover } else { mover.other() };
            format!("{leader} +{:.1}", f64::from(score.abs().min(MAX_LEAD)) / 100.0)
        }
    }
}

/// Shortens a long chain of jumps to its endpoints, so that it stays readable.
fn abridged(route: &Route) -> String {
    if route.points().len() > 4 {
        format!("{}x…x{}", route.start(), route.end())
    } else {
        route.to_string()
    }
}

fn move_list(board: &Board) -> MoveList {
    let (turns, place) = (board.history.states(), board.history.place());
    // An even start keeps each player's moves in one column.
    let skipped = place.saturating_sub(MOVE_LIST_RANGE) / 2 * 2;
    let listed = turns.iter().enumerate().skip(1 + skipped).take(2 * MOVE_LIST_RANGE);
    let moves = listed.filter_map(|(number, turn)| {
        let direction = if number < place { Direction::Back } else { Direction::Forward };
        let counter = if number % 2 == 1 { format!("{}. ", number.div_ceil(2)) } else { String::new() };
        let steps = Command::Steps(vec![AlquerqueStep::Browse(direction).into(); number.abs_diff(place)]);
        let button = Widget::button(Id("move", number), counter + &abridged(&turn.last?), steps);
        Some(Widget { look: Look::Quiet, ..button }.chosen_if(number == place))
    });
    let help = "Previous or next move";
    MoveList {
        moves: moves.collect(),
        played: place - skipped,
        back: Widget::button("back", "←", AlquerqueStep::Browse(Direction::Back)).key(',', help),
        forward: Widget::button("forward", "→", AlquerqueStep::Browse(Direction::Forward)).key('.', help),
    }
}
