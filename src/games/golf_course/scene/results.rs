//! The messages and result cards for the end of a turn or a round.

use super::{progress, scorecard};
use crate::framework::draw::theme;
use crate::framework::text::{counted, listed};
use crate::framework::{Records, ResultCard, Step, Widget};
use crate::games::golf::rules::Golf;
use crate::games::golf::scene::is_ace;
use crate::games::golf::scene::steps::GolfStep;
use crate::games::golf_course::rules::{Course, MAX_STROKES, score_name};

/// Returns the name of this turn's score, such as a birdie, and a sentence that describes it.
fn turn_result(course: &Course) -> (String, String) {
    let lie = course.lie();
    if lie.sunk {
        (
            score_name(lie.strokes, course.par()),
            format!("{} on a par {}.", counted(lie.strokes, "stroke"), course.par()),
        )
    } else {
        ("Given up".to_owned(), format!("The hole counts {MAX_STROKES}."))
    }
}

/// The console line for the end of a turn.
pub fn line(course: &Course) -> Option<String> {
    let (name, line) = course.is_turn_over().then(|| turn_result(course))?;
    let round = if course.is_finished() { format!(" {}", round_result(course)) } else { String::new() };
    Some(format!("{}{name}. {line}{round}", player_prefix(course)))
}

pub fn round_result(course: &Course) -> String {
    let leaders = course.leaders();
    let (strokes, par) = course.total(leaders[0]);
    let numbers: Vec<String> = leaders.iter().map(|player| (player + 1).to_string()).collect();
    let who = match (course.players, &numbers[..]) {
        (1, _) => "You took".to_owned(),
        (_, [winner]) => format!("Player {winner} wins with"),
        (_, several) => format!("Players {} tie on", listed(several)),
    };
    let against_par = match strokes.abs_diff(par) {
        0 => "level par".to_owned(),
        difference => format!("{difference} {} par", if strokes < par { "under" } else { "over" }),
    };
    format!("{who} {}, {against_par}.", counted(strokes, "stroke"))
}

fn final_card(course: &Course) -> ResultCard {
    let (leaders, to_par) = (course.leaders(), scorecard::to_par(course, 0));
    let (headline, color) = match (course.players, &leaders[..], to_par) {
        (1, _, 0) => ("Level par".to_owned(), theme::GOOD),
        (1, _, ..0) => (scorecard::signed(to_par), theme::GOOD),
        (1, ..) => (scorecard::signed(to_par), theme::ACCENT),
        (_, &[winner], _) => (format!("Player {} wins", winner + 1), theme::GOLFERS[winner]),
        _ => ("A tie".to_owned(), theme::ACCENT),
    };
    ResultCard { dims_the_game: true, ..ResultCard::new(headline, round_result(course), color) }
}

fn turn_card(course: &Course) -> ResultCard {
    let (lie, (name, line)) = (course.lie(), turn_result(course));
    let color = if !lie.sunk {
        theme::BAD
    } else if lie.strokes <= course.par() {
        theme::GOOD
    } else {
        theme::ACCENT
    };
    let (headline, line) = match (lie.sunk, is_ace(lie)) {
        (false, _) => ("Stroke limit".to_owned(), format!("This hole is scored as {MAX_STROKES} strokes.")),
        (true, true) => (name + "!", line),
        (true, false) => (name, line),
    };
    ResultCard {
        action: next_button(course),
        ..ResultCard::new(headline, player_prefix(course) + &line, color)
    }
}

pub fn next_button(course: &Course) -> Widget {
    let label = if course.player() + 1 < course.players { "Next player" } else { "Next hole" };
    Widget::button("next", label, GolfStep::Next).key(' ', "")
}

pub fn player_prefix(course: &Course) -> String {
    if course.players > 1 { format!("Player {}: ", course.player() + 1) } else { String::new() }
}

pub fn card(course: &Course, records: &Records) -> ResultCard {
    let card = if !course.is_finished() {
        turn_card(course)
    } else if course.is_whole_round() || course.players > 1 {
        final_card(course)
    } else {
        ResultCard { action: Widget::button("play-again", "Try again", Step::Restart), ..turn_card(course) }
    };
    ResultCard {
        // Stars are shown only for a single player, because the records do not identify a player.
        stars: course.stars().filter(|_| course.players == 1),
        goal: course.is_finished().then(|| progress::goal_after(records, course).button(records)),
        ..card
    }
}
