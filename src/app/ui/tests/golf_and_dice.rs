use super::*;

const GOLF: [&str; 3] = ["bumper-golf", "mini-golf", "golf-course"];

impl Player {
    fn follows_hints(&mut self) -> &mut Self {
        while self.game()["sunk"] == false {
            let hint = self.does("do hint").game()["hint"].take();
            self.does(&format!("click {} {};wait 1000", hint[0], hint[1]));
        }
        self
    }
}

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

#[test]
fn a_click_outside_the_world_or_the_viewport_does_nothing() {
    for scene in GOLF {
        let mut player = playing(&format!("scene {scene}"));
        let before = player.game();
        assert_eq!(
            player.does("click 500.1 250;click 250 -1;click-pixel 3 300;click-pixel -5 -5;wait 9").game(),
            before
        );
        assert_eq!(player.does("set view.fit crop;click-pixel 400 3;wait 9").game(), before);
    }
}

#[test]
fn undo_and_redo_go_shot_by_shot() {
    for scene in GOLF {
        let mut player = playing(&format!("scene {scene}"));
        let (tee, first) = (player.game(), player.does("click 260 240;wait 500").game());
        let second = player.does("click 240 270;wait 5").game();
        assert_eq!(player.does("do undo").game(), first);
        assert_eq!(player.does("do undo;do undo").game(), tee);
        assert_eq!(player.does("do redo;do redo;do redo").game(), second);
    }
}

#[test]
fn after_bumper_golf_sinks_a_click_is_a_new_hole_and_no_shot() {
    let mut player = playing("scene bumper-golf");
    let sunk = player.follows_hints().game();
    assert_eq!(player.said(), "Strokes: 1\nSunk in 1 stroke.\n");
    let next = player.does("click 10 10;wait 9").game();
    assert_eq!(
        (&next["ball"], &next["strokes"]),
        (&json!({ "x": 250.0, "y": 250.0, "radius": 10.0 }), &json!(0))
    );
    assert_ne!(next["hole"], sunk["hole"]);
}

#[test]
fn a_round_ends_on_the_ninth_hole_and_ignores_mini_golfs_settings() {
    let mut player = playing("seed 8;set golf_course.players 2;scene golf-course");
    assert_eq!(
        player.game(),
        playing("seed 8;set mini_golf.ball_radius 12;scene golf-course;do next").game()
    );
    for turn in 0..18 {
        assert_eq!(
            (&player.game()["number"], &player.game()["finished"]),
            (&json!(turn / 2 + 1), &json!(false))
        );
        let game = player.follows_hints().game();
        assert!(game["strokes"].as_u64() <= game["par"].as_u64());
        player.does("do next");
    }
    assert!(player.game()["finished"] == true && player.status().contains("Players 1 and 2 tie"));
}

#[test]
fn every_golf_game_can_be_played_from_the_keyboard() {
    for scene in GOLF {
        let mut player = playing(&format!("scene {scene}"));
        let ball = player.game()["ball"].take();
        let (x, y) = (ball["x"].as_f64().unwrap(), ball["y"].as_f64().unwrap());
        player.does("key right;key right;key shift+up;key space;wait 500");
        assert_eq!(
            player.game(),
            playing(&format!("scene {scene};click {} {};wait 500", x + 10.0 + 10.0, y + 1.0)).game()
        );
        assert_eq!(player.does(&"key h;key h;wait 999;".repeat(3)).game()["sunk"], true, "{scene}");
    }
}

#[test]
fn a_second_click_on_the_hint_button_is_not_a_shot() {
    let mut player = playing("scene mini-golf");
    assert_eq!(player.clicks("Hint").does("press;release;press;release").game()["strokes"], 1);
}
