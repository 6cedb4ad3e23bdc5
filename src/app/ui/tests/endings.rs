//! Result cards, and what goes into the records.

use glam::{DVec2, dvec2};

use super::*;
use crate::framework::Score;
use crate::renderer::Color;

impl Player {
    fn card(&self) -> (String, Color) {
        let card = self.layout().panel.result().cloned().expect("a result card");
        (card.headline, card.color)
    }

    fn scores(&self) -> Vec<(&str, i32)> {
        self.ui
            .session
            .book
            .unwritten
            .iter()
            .map(|Score { name, value, .. }| (name.as_str(), *value))
            .collect()
    }
}

/// The shots that the hints suggest for a hole, as steps that ask for no hint.
fn as_hinted(before: &str) -> String {
    let (mut helper, mut steps) = (playing(before), String::new());
    while helper.game()["sunk"] == false {
        let hint = helper.does("do hint").game()["hint"].take();
        let shot = format!("click {} {};wait 999;", hint[0], hint[1]);
        helper.does(&shot);
        steps += &shot;
    }
    steps
}

/// A shot with zero speed.
const WASTED: &str = "click 250 250;wait 9";

#[test]
fn every_card_has_its_next_action_by_click_space_and_enter() {
    let sink = "key h;key h;wait 999;".repeat(2);
    for (setup, action) in [
        ("scene dice;wait 99999".to_owned(), "Play again"),
        (format!("scene bumper-golf;{sink}"), "New hole"),
        (format!("scene mini-golf;{sink}"), "Play again"),
        (format!("scene golf-course;{sink}"), "Next hole"),
        ("scene alquerque;position B:G1:B".to_owned(), "Play again"),
    ] {
        let mut clicked = playing(&setup);
        assert!(clicked.clicks(action).layout().card.is_none(), "{setup}");
        for key in ["key space", "key enter", "do overlay;key space"] {
            assert_eq!(playing(&setup).does(key).game(), clicked.game(), "{setup};{key}");
        }
    }
}

#[test]
fn mini_golfs_world_stays_frozen_under_its_card() {
    let mut player = playing(&format!("scene mini-golf;{}", as_hinted("scene mini-golf")));
    let (sunk, card) = (player.game(), player.layout().card.unwrap());
    let on_button = player.layout().screen.convert_to(card.at(0.5, 0.8), &player.ui.stage().drawn);
    player.does(&format!("click-pixel 400 200;click {} {};wait 99", on_button.x, on_button.y));
    assert_eq!(player.game(), sunk);
}

#[test]
fn a_card_speaks_to_the_player_in_a_colour_that_is_true() {
    let ended = |computer: &str| {
        playing(&format!("set alquerque.computer {computer};scene alquerque;position B:G1:B")).card()
    };
    assert!(ended("blue") == ("You win".to_owned(), theme::GOOD));
    assert!(ended("green") == ("You lose".to_owned(), theme::BAD));
    let ball = playing("scene golf-course").game()["ball"].take();
    let taps = format!("click {} {};wait 9;", ball["x"], ball["y"]).repeat(10);
    assert!(playing(&format!("scene golf-course;{taps}")).card() == ("Stroke limit".to_owned(), theme::BAD));
}

#[test]
fn a_miss_in_bumper_golf_says_why() {
    // A shot from d away has speed 0.04 d, and loses 0.02 for each unit that it rolls.
    let hole = playing("seed 2;scene bumper-golf").game()["hole"].take();
    let way = dvec2(hole["x"].as_f64().unwrap(), hole["y"].as_f64().unwrap()) - 250.0;
    let status = |aside: f64, arrival_speed: f64| {
        let towards = (way + way.normalize().perp() * aside).normalize();
        let DVec2 { x, y } = 250.0 + towards * (arrival_speed + 0.02 * way.length()) / 0.04;
        playing(&format!("seed 2;scene bumper-golf;click {x} {y};wait 999")).status()
    };
    assert!(status(0.0, 3.0).starts_with("Too fast"));
    assert!(status(10.0, 1.0).starts_with("Almost"));
    assert!(status(40.0, 1.0).starts_with("Aim and click"));
    assert!(status(0.0, 1.0).starts_with("Sunk"));
}

#[test]
fn a_refusal_does_not_outlive_the_next_act() {
    for act in ["key h", "key w", "key l", "move 7-13", "key r", "key left", "click-pixel 1 1"] {
        let mut player = playing("scene alquerque;click 450 450");
        assert!(player.status().starts_with("Not allowed"));
        assert!(!player.does(act).status().starts_with("Not allowed"), "{act}");
    }
}

#[test]
fn a_score_is_compared_with_the_best_and_shows_in_the_menu() {
    let ace = as_hinted("scene bumper-golf");
    let mut player = playing(&format!("scene bumper-golf;{WASTED};{WASTED};{ace}"));
    assert!(player.shows("First record set!") && !player.ui.take_events().contains(&EventKind::BeatRecord));
    assert!(player.does(&format!("do restart;{ace}")).shows("New best! The old one was 3 strokes"));
    assert!(player.ui.take_events().ends_with(&[EventKind::BeatRecord]));
    assert!(player.does(&format!("do restart;{WASTED};{ace}")).shows("Your best is 1 stroke"));
    assert!(player.does("key esc").shows("Best 1 · last 2 · 1 ace"));
}

#[test]
fn help_of_any_kind_sets_no_record() {
    for before in [
        "scene bumper-golf;do hint",
        "scene bumper-golf;click 9 9;do undo",
        "set bumper_golf.hole_scale 3;scene bumper-golf",
        "set mini_golf.max_speed 11;scene mini-golf",
    ] {
        let player = playing(&format!("{before};{}", as_hinted(before)));
        assert!(player.scores().is_empty() && player.shows("No record"), "{before}");
    }
    assert_eq!(playing("set dice.goal 41;scene dice;wait 99999").scores(), []);
    assert_eq!(playing("set dice.rolls_per_second 9;scene dice;wait 99999").scores().len(), 1);
}

#[test]
fn a_restart_counts_no_dice_game_and_no_ace_twice() {
    assert_eq!(playing("scene dice;wait 99999;do restart;wait 99999").scores().len(), 1);
    let ace = as_hinted("scene bumper-golf");
    assert!(playing(&format!("scene bumper-golf;{ace};do restart;{ace};key esc")).shows("1 ace"));
    assert!(
        playing(&format!("scene bumper-golf;{ace};click 1 1;do hint;do undo;click 1 1")).shows("Assisted")
    );
}

#[test]
fn undoing_a_sunk_ball_does_not_score_it_again() {
    let ace = as_hinted("scene bumper-golf");
    let player = playing(&format!("scene bumper-golf;{ace};do undo;do redo;wait 99;do undo;{ace}"));
    assert_eq!(player.scores(), [("bumper-golf.ace", 1), ("bumper-golf.strokes", 1)]);
}

#[test]
fn a_level_is_beaten_only_without_help() {
    // A game of the computer against itself gives the moves.
    let against_itself = "set alquerque.level 1;set alquerque.computer both;scene alquerque";
    let game = playing(&format!("{against_itself};{}", "do think;".repeat(600)));
    let loser = if game.game()["outcome"] == "green" { "blue" } else { "green" };
    let said = game.said();
    let moves = said.lines().filter_map(|line| line.split_once(" plays ")?.1.strip_suffix('.'));
    let moves: String = moves.map(|route| format!("move {route};")).collect();

    let start = format!("set alquerque.level 3;set alquerque.computer {loser};scene alquerque");
    assert!(playing(&format!("{start};{moves};key esc")).shows("Levels beaten: 3"));
    let (first, rest) = moves.split_once(';').unwrap();
    let looked_back = format!("{start};{first};do back;do forward;{rest};do back;do forward");
    assert_eq!(playing(&looked_back).scores().len(), 1);
    for help in ["do assess", "move 7-13;do back"] {
        assert_eq!(playing(&format!("{start};{help};{moves}")).scores(), [], "{help}");
    }
}
