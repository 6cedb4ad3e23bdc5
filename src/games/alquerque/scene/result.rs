//! The result card, the score of a win, and the summary of the records.

use super::goal::{self, Goal, is_beaten, score_name};
use super::picture::color_of;
use super::{Board, puzzle};
use crate::framework::draw::theme;
use crate::framework::records::in_one_line;
use crate::framework::text::counted;
use crate::framework::{Command, Events, Records, ResultCard, Scene, Widget};
use crate::games::alquerque::rules::LEVELS;
use crate::games::alquerque::rules::puzzle::MAX_MOVES;

/// The card appears after the last move's animation ends.
pub fn card(board: &Board, records: &Records) -> Option<ResultCard> {
    if board.slide.is_some() {
        return None;
    }
    let outcome = board.outcome()?;
    let (headline, color) = match (outcome.winner(), board.solo_player()) {
        (None, _) => (outcome.headline(), theme::ACCENT),
        (Some(winner), None) => (outcome.headline(), color_of(winner).mixed(theme::TEXT, 0.45)),
        (Some(winner), Some(player)) if winner == player => ("You win".to_owned(), theme::GOOD),
        (Some(_), Some(_)) => ("You lose".to_owned(), theme::BAD),
    };
    let card = ResultCard::new(headline, outcome.reason(), color);
    let has_won = outcome.winner().is_some() && outcome.winner() == board.solo_player();
    let level = board.settings.level;
    Some(match board.puzzle_length() {
        Some(moves) => {
            let next = (moves + u32::from(has_won)).min(MAX_MOVES);
            let steps = Command::Steps(puzzle::steps_to_another(board.seed, next));
            let action = Widget::button("next-puzzle", format!("Next: {next}-move puzzle"), steps);
            ResultCard { action, headline: if has_won { "Solved" } else { "You gave up" }.to_owned(), ..card }
        }
        None if has_won => ResultCard { goal: Some(goal::after(records, level).button(Some(board))), ..card },
        None if board.solo_player().is_some() => card.with_goal_text(Goal::Level(level).name()),
        None => ResultCard { goal: Some(goal::next(records).button(Some(board))), ..card },
    })
}

pub fn emit_score_if_won(board: &Board, events: &mut Events) {
    let winner = board.outcome().and_then(|outcome| outcome.winner());
    if winner.is_none() || winner != board.solo_player() || board.progress().is_assisted {
        return;
    }
    if let Some(state) = &board.puzzle {
        let puzzle = state.puzzle;
        events.score(puzzle::score_name(puzzle.rules, puzzle.moves), 0).once_for(puzzle.position);
    } else {
        let moves = board.history.place().div_ceil(2) as i32;
        let name = score_name(board.settings.rules, board.settings.level);
        events.score(name, moves).compare_with_best(|moves| counted(moves as u32, "move"));
    }
}

pub fn records_line(records: &Records) -> Option<String> {
    let levels: Vec<String> = (1..=LEVELS.len())
        .filter(|&level| is_beaten(records, level))
        .map(|level| level.to_string())
        .collect();
    let levels_line = (!levels.is_empty()).then(|| format!("Levels beaten: {}", levels.join(", ")));
    let solved = puzzle::solved_count(records);
    let puzzles_line = (solved > 0).then(|| format!("{} solved", counted(solved, "puzzle")));
    in_one_line([levels_line, puzzles_line])
}
