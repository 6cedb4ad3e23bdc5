//! The setup choices and their shortcuts: the opponent, the rules and the other options.

use super::settings::{AlquerqueSettings, Computer, SETTINGS};
use super::steps::AlquerqueStep;
use super::{Board, clipboard, puzzle};
use crate::framework::settings::Setting;
use crate::framework::text::{Named, capitalized};
use crate::framework::{Choice, Command, Records, Widget};
use crate::games::alquerque::rules::puzzle::MAX_MOVES;
use crate::games::alquerque::rules::{LEVELS, Rules, Side};

const LEVEL_NOTES: [&str; LEVELS.len()] = [
    "Captures when it can",
    "Protects its pieces",
    "Looks a turn or two ahead",
    "Looks several turns ahead",
    "Very hard, with a perfect endgame",
];

/// Whether no human has moved yet. The choices stay available after the computer's opening move.
pub fn is_beginning(board: &Board) -> bool {
    let moves = board.history.states().len() - 1;
    let has_computer_opened = moves == 1 && board.solo_player() == Some(board.game().position.turn);
    (moves == 0 || has_computer_opened) && board.resigned.is_none()
}

pub fn setup(board: &Board, records: &Records) -> Vec<Choice> {
    let AlquerqueSettings { rules, referee, computer, level } = board.settings;
    if !referee {
        return vec![referee_choice(false)];
    }
    // The computer's opening move used the old settings, so a change then needs a new game.
    let has_opened = is_beginning(board) && board.history.states().len() > 1;
    let is_game = board.puzzle_length().is_none();
    let choose = |setting: Setting| {
        let needs_new_game = if is_game { has_opened } else { setting.acts_at_once() };
        if needs_new_game { Command::ChooseAndStartNew(setting) } else { Command::Choose(setting) }
    };
    let value =
        |label: &str, setting: Setting, is_chosen: bool| (label.to_owned(), choose(setting), is_chosen);

    let note = match computer {
        Computer::None => "Two players take turns",
        Computer::Plays(_) => "Beat a level to set a record",
        Computer::Both => "The computer plays itself",
    };
    let note = if is_game { note } else { "Find the winning move" };
    let opponents = [
        value("Friend", set_computer(Computer::None), is_game && computer == Computer::None),
        value(
            "Computer",
            set_computer(Computer::Plays(Side::Blue)),
            is_game && board.solo_player().is_some(),
        ),
        value("Watch", set_computer(Computer::Both), is_game && computer == Computer::Both),
        (
            "Puzzle".to_owned(),
            Command::Steps(puzzle::steps_to(puzzle::next_length(records, rules))),
            !is_game,
        ),
    ];
    let all_rules = Rules::all().map(|each| value(&capitalized(each.name()), set_rules(each), each == rules));
    let rules_note = if rules == Rules::Simple { "Captures are optional" } else { "Captures are compulsory" };
    let mut choices =
        vec![Choice::new("Opponent", note, opponents), Choice::new("Rules", rules_note, all_rules)];

    if let Some(length) = board.puzzle_length() {
        let lengths = (1..=MAX_MOVES)
            .map(|each| (each.to_string(), Command::Steps(puzzle::steps_to(each)), each == length));
        choices.push(Choice::new("Win in", "Number of moves", lengths));
        return choices;
    }
    if computer != Computer::None {
        let levels = (1..=LEVELS.len()).map(|each| value(&each.to_string(), set_level(each), each == level));
        choices.push(Choice::new("Level", LEVEL_NOTES[level - 1], levels));
    }
    if let Some(player) = board.solo_player() {
        let sides = Side::BOTH
            .map(|side| value(side.name(), set_computer(Computer::Plays(side.other())), side == player));
        let note = if player == Side::Green { "You move first" } else { "The computer moves first" };
        choices.push(Choice::new("Your side", note, sides));
    }
    choices
}

pub fn options(board: &Board) -> Vec<Choice> {
    if !board.settings.referee || board.puzzle.is_some() {
        return vec![clipboard::controls()];
    }
    let toggle = |(label, shows): (&str, bool)| {
        (label.to_owned(), AlquerqueStep::Assess.into(), shows == board.shows_assessment)
    };
    vec![
        referee_choice(true),
        Choice::new("Evaluation", "Shows who is ahead", [("Show", true), ("Hide", false)].map(toggle)),
        clipboard::controls(),
    ]
}

/// Each shortcut key cycles a setting to its next value.
pub fn shortcuts(board: &Board) -> Vec<Widget> {
    let (AlquerqueSettings { rules, referee, computer, level }, is_game) =
        (board.settings, board.puzzle_length().is_none());
    let (rules, computer, level) = (rules.next(), computer.next(), level % LEVELS.len() + 1);
    let has_computer = referee && is_game;
    let referee_label = if referee { "Referee off" } else { "Referee on" };
    vec![
        Widget::shortcut(format!("Computer: {}", computer.name()), set_computer(computer))
            .key('c', "The computer's colour")
            .enabled_if(has_computer),
        Widget::shortcut(format!("Level {level}"), set_level(level))
            .key('l', "The computer's level")
            .enabled_if(has_computer),
        Widget::shortcut(format!("Rules: {}", rules.name()), set_rules(rules))
            .key('v', "Simple or classic rules"),
        Widget::shortcut(referee_label, set_referee(!referee))
            .key('e', "Referee on or off")
            .enabled_if(is_game),
        Widget::button("assess", "Evaluation", AlquerqueStep::Assess).key('w', "Show who is ahead"),
    ]
}

fn referee_choice(is_on: bool) -> Choice {
    let note = if is_on { "Only legal moves" } else { "Free play: any move is allowed" };
    Choice::on_or_off("Referee", note, is_on, set_referee)
}

pub fn set_computer(computer: Computer) -> Setting {
    SETTINGS.offered("alquerque.computer", computer.name())
}

pub fn set_level(level: usize) -> Setting {
    SETTINGS.offered("alquerque.level", level)
}

fn set_rules(rules: Rules) -> Setting {
    SETTINGS.offered("alquerque.rules", rules.name())
}

pub fn set_referee(is_on: bool) -> Setting {
    SETTINGS.offered("alquerque.referee", is_on)
}
