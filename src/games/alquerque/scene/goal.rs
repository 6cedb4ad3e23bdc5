//! The player's next goal: each computer level in order, and then puzzles of increasing length.

use super::choices::{set_computer, set_level, set_referee};
use super::settings::Computer;
use super::{Board, DESCRIPTOR, puzzle};
use crate::framework::text::Named;
use crate::framework::{Command, Records, Widget};
use crate::games::alquerque::rules::{LEVELS, Rules, Side};

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Level(usize),
    Puzzle(u32),
}

impl Goal {
    pub fn name(self) -> String {
        match self {
            Self::Level(level) => format!("Beat level {level}"),
            Self::Puzzle(moves) => format!("Solve a {moves}-move puzzle"),
        }
    }

    /// After a game, the player keeps their side.
    pub fn button(self, board: Option<&Board>) -> Widget {
        let computer = Computer::Plays(board.and_then(Board::solo_player).unwrap_or(Side::Green).other());
        let command = match self {
            Self::Level(level) => {
                Command::Start(&DESCRIPTOR, vec![set_referee(true), set_computer(computer), set_level(level)])
            }
            Self::Puzzle(moves) => Command::Steps(board.map_or_else(
                || puzzle::steps_to(moves),
                |board| puzzle::steps_to_another(board.seed, moves),
            )),
        };
        Widget::goal(self.name(), command)
    }
}

/// The name is stored on disk, so it must never change. The score is the number of moves taken to win.
pub fn score_name(rules: Rules, level: usize) -> String {
    format!("alquerque.{}.level-{level}", rules.name())
}

pub fn is_beaten(records: &Records, level: usize) -> bool {
    Rules::all().any(|rules| records.count(&score_name(rules, level)) > 0)
}

pub fn next(records: &Records) -> Goal {
    after(records, 0)
}

/// The first goal above both `level` and the highest level beaten in the records.
pub fn after(records: &Records, level: usize) -> Goal {
    let highest = (1..=LEVELS.len()).rfind(|&level| is_beaten(records, level)).unwrap_or_default().max(level);
    if highest < LEVELS.len() {
        Goal::Level(highest + 1)
    } else {
        Goal::Puzzle(Rules::all().map(|rules| puzzle::next_length(records, rules)).max().unwrap_or(1))
    }
}
