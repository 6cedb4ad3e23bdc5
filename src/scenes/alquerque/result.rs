//! How a game ends for the player, and the levels that have been beaten.

use super::Board;
use super::picture::color_of;
use crate::draw::theme;
use crate::games::alquerque::{LEVELS, Rules};
use crate::scenes::{Events, Records, ResultCard, Scene};
use crate::text::{Named, counted};

/// Shown once the last move has been seen.
pub fn card(board: &Board) -> Option<ResultCard> {
    if board.slide.is_some() {
        return None;
    }
    let outcome = board.outcome()?;
    let (headline, color) = match (outcome.winner(), board.lone_player()) {
        (None, _) => (outcome.headline(), theme::ACCENT),
        (Some(winner), None) => (outcome.headline(), color_of(winner).mixed(theme::TEXT, 0.45)),
        (Some(winner), Some(player)) if winner == player => ("You win".to_owned(), theme::GOOD),
        (Some(_), Some(_)) => ("You lose".to_owned(), theme::BAD),
    };
    let card = ResultCard::new(headline, outcome.reason(), color);
    Some(match board.history.now().last {
        Some(route) => card.clear_of(route.end().place()),
        None => card,
    })
}

/// A win's value is the moves that the player took.
fn score_name(rules: Rules, level: usize) -> String {
    format!("alquerque.{}.level-{level}", rules.name())
}

pub fn tell_any_score(board: &Board, events: &mut Events) {
    let winner = board.outcome().and_then(|outcome| outcome.winner());
    if winner.is_some() && winner == board.lone_player() && !board.is_assisted() {
        let moves = board.history.place().div_ceil(2) as i32;
        let name = score_name(board.settings.rules, board.settings.level);
        events.score(name, moves).compared_as(|moves| counted(moves as u32, "move"));
    }
}

pub fn records_line(records: &Records) -> Option<String> {
    let is_beaten = |&level: &usize| Rules::all().any(|rules| records.count(&score_name(rules, level)) > 0);
    let levels: Vec<String> = (1..=LEVELS.len()).filter(is_beaten).map(|level| level.to_string()).collect();
    (!levels.is_empty()).then(|| format!("Levels beaten: {}", levels.join(", ")))
}
