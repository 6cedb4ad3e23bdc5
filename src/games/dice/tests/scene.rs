//! Dice, played through the UI.

use crate::app::ui::tests::playing;
use crate::framework::Motion;

#[test]
fn dice_print_the_goal_and_then_roll_once_a_second() {
    let mut player = playing("seed 11;scene dice;wait 59;click 200 200;do undo");
    assert_eq!(player.said(), "Goal: $400.00\n");
    let game = player.does("wait 1").game();
    let face = game["rolls"][0]["face"].as_u64().unwrap() as usize;
    assert_eq!(player.said(), format!("Rolled {face}: ${}.00\n", [60, 52, 40, 8, 32, 80][face - 1]));
    assert_eq!(player.does("wait 119").game()["rolls"].as_array().unwrap().len(), 2);

    let end = player.does("wait 1000000000").game();
    assert!(end["outcome"].is_string());
    assert_eq!(player.does("wait 1000000000").game(), end);
    assert_eq!(player.state()["tick"], 2_000_000_179_u64);
}

#[test]
fn pause_and_speed_change_only_the_pace() {
    let mut player = playing("scene dice;key p;key s");
    assert_eq!((player.ui.motion(), player.ui.speed()), (Motion::Resting, 2));
    assert_eq!(player.does("wait 300").game(), playing("scene dice;wait 300").game());
    assert_eq!(player.clicks("Roll").ui.motion(), Motion::Moving);
}

#[test]
fn start_and_goal_can_be_typed_and_a_bad_one_is_explained() {
    let mut player = playing("scene dice;key f1");
    assert_eq!(player.types("Goal $", "$109.2").game()["goal"], 109.2);
    assert!(player.types("Start $", "500").status().contains("less than dice.goal"));
    assert_eq!(player.does("key 7;key enter").game()["money"], 7.0);
}
