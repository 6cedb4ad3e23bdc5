use super::Board;
use crate::games::alquerque::{LEVELS, Route, Rules, Side};
use crate::scenes::{Button, Command, Look, MoveList, Panel, Status, Tone};
use crate::script::{Action, Key, Step};
use crate::text::Named;

/// How many moves before and after the present one are offered to the list.
const LISTED: usize = 60;
/// The range of leads that the assessment shows, in hundredths of a piece.
const LEAST_LEAD: i32 = 30;
const GREATEST_LEAD: i32 = 2000;

pub fn describe(board: &Board) -> Panel {
    let (settings, history) = (board.settings, &board.history);
    let mut figures =
        Side::BOTH.map(|side| (side.name(), board.shown_position().of(side).len().to_string())).to_vec();
    figures.extend(board.shows_assessment.then(|| ("Assessment", assessment(board))));

    let cancel = Button::step("Cancel jump", Step::Do(Action::Cancel))
        .named_key(Key::Escape)
        .enabled(board.clicked.is_some());
    let first = match board.hint() {
        _ if board.is_computer_waiting() => {
            Button::action("Play on", ' ', Action::Think).look(Look::Main, true)
        }
        _ if board.is_mid_chain() => cancel.clone(),
        Some(route) => Button::step("Play hint", Step::Move(route)).key('h').enabled(board.takes_clicks()),
        None => {
            Button::action("Hint", 'h', Action::Hint).enabled(board.is_contested() && board.takes_clicks())
        }
    };
    let assess = Button::action("Who leads?", 'w', Action::Assess)
        .enabled(settings.referee)
        .look(Look::Lit, board.shows_assessment);
    let can_undo = board.is_mid_chain() || history.earlier(|turn| board.is_stop(turn)).is_some();
    let rows = vec![
        vec![first, assess],
        vec![
            Button::choice(
                format!("Computer: {}", settings.computer.name()),
                'c',
                "alquerque.computer",
                settings.computer.next().name(),
            )
            .enabled(settings.referee),
            Button::choice(
                format!("Level: {}", settings.level),
                'l',
                "alquerque.level",
                settings.level % LEVELS.len() + 1,
            )
            .enabled(settings.referee),
        ],
        vec![
            Button::choice(
                format!("Rules: {}", settings.rules.name()),
                'v',
                "alquerque.rules",
                settings.rules.next().name(),
            ),
            Button::choice(
                format!("Referee: {}", if settings.referee { "on" } else { "off" }),
                'e',
                "alquerque.referee",
                !settings.referee,
            ),
        ],
        Button::undo_and_redo(can_undo, !history.is_at_end()),
    ];
    let help = match settings.rules {
        _ if !settings.referee => Some(
            "Free play: move any piece to any point, where it replaces what is there. Click a piece twice to remove it.",
        ),
        Rules::Classic => Some(
            "Step along a line, or jump an enemy to take it. If you can jump you must, and on as far as you can: click each landing point.",
        ),
        Rules::Simple => None,
    };
    let moves = move_list(board);
    let shortcuts = vec![cancel, moves.back.clone(), moves.forward.clone()];
    let status = status(board);
    Panel { status, figures, help, offer: None, wants_room: true, shortcuts, moves: Some(moves), rows }
}

fn status(board: &Board) -> Status {
    match (board.refusal.clone().or_else(|| board.obstacle()), board.hint()) {
        (Some(cause), _) => Tone::Bad.says(format!("Not allowed: {cause}.")),
        (_, Some(route)) if !board.is_mid_chain() => {
            Tone::Plain.says(format!("{} could play {route}.", board.game().position.turn))
        }
        (_, None) if board.shows_hint => Tone::Plain.says("Looking for a good move."),
        _ => Tone::Plain.says(board.prompt()),
    }
}

fn assessment(board: &Board) -> String {
    let mover = board.game().position.turn;
    match (board.outcome(), board.advice().map(|advice| (advice.verdict, advice.score))) {
        (Some(outcome), _) => outcome.headline(),
        (_, None) => "…".to_owned(),
        (_, Some((Some(verdict), _))) => verdict.in_words(mover),
        (_, Some((None, score))) if score.abs() < LEAST_LEAD => "Even".to_owned(),
        (_, Some((None, score))) => {
            let leader = if score > 0 { mover } else { mover.other() };
            format!("{leader} +{:.1}", f64::from(score.abs().min(GREATEST_LEAD)) / 100.0)
        }
    }
}

/// A long chain by its ends, so that it stays readable.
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
    let skipped = place.saturating_sub(LISTED) / 2 * 2;
    let listed = turns.iter().enumerate().skip(1 + skipped).take(2 * LISTED);
    let moves = listed.filter_map(|(number, turn)| {
        let action = if number < place { Action::Back } else { Action::Forward };
        let counter = if number % 2 == 1 { format!("{}. ", number.div_ceil(2)) } else { String::new() };
        let button = Button::new(
            counter + &abridged(&turn.last?),
            Command::Steps(vec![Step::Do(action); number.abs_diff(place)]),
        );
        Some(button.look(Look::Quiet, true).look(Look::Lit, number == place))
    });
    MoveList {
        moves: moves.collect(),
        played: place - skipped,
        back: Button::action("←", ',', Action::Back).enabled(place > 0),
        forward: Button::action("→", '.', Action::Forward).enabled(!board.history.is_at_end()),
    }
}
