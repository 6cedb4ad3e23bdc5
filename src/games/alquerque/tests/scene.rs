//! Alquerque, played through the UI.

use serde_json::{Value, json};

use crate::app::ui::tests::playing;
use crate::framework::{Step, TaskRunner};
use crate::games::alquerque::rules::{Point, Position};

fn clicks(points: &str) -> String {
    let click =
        |number| Point::parse(number).map(|point| format!("{};", Step::Click(point.place()))).unwrap();
    points.split(' ').map(click).collect()
}

#[test]
fn two_clicks_make_a_move_and_each_is_prompted() {
    let mut player = playing("scene alquerque;click 100 100;click 600 50");
    player.does("click 170 130");
    assert_eq!(player.game()["selected"], 7);
    player.does(&clicks("13"));
    let lines = "Green, select a piece to move.\nLocation 7 selected.\nGreen, select its destination.\n\
                 Location 13 selected.\nGreen plays 7-13.\nBlue, select a piece to move.\n";
    assert_eq!(player.said(), lines);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut player = playing(&format!("scene alquerque;{}", clicks("6 13")));
    assert_eq!(
        player.game(),
        json!({ "position": Position::START.to_string(), "selected": null, "outcome": null })
    );
    assert!(
        player.said().contains("Illegal move: no line leads from 6 to 13")
            && player.status().contains("no line")
    );
    assert!(player.does(&clicks("8")).status().contains("Green's turn"));
    assert!(player.tries("move 6-13").unwrap_err().0.contains("illegal move: the piece on 6 is blocked"));
}

#[test]
fn a_piece_can_be_dragged_whether_or_not_it_was_selected() {
    for before in ["", "click 150 150"] {
        let player = playing(&format!("scene alquerque;{before};point 150 150;press;point 240 260;release"));
        assert_eq!(player.game(), playing("scene alquerque;move 7-13").game());
    }
    assert_eq!(playing("scene alquerque;point 150 150;press;point 900 0;release").game()["selected"], 7);
    assert_eq!(playing(&format!("scene alquerque;{}", clicks("7 7"))).game()["selected"], Value::Null);
}

#[test]
fn a_win_is_announced_and_ends_the_clicking() {
    let mut player = playing(&format!("scene alquerque;position G:G1:B2;{}", clicks("1 3 3 4")));
    assert_eq!(player.game(), json!({ "position": "B:G3:B", "selected": null, "outcome": "green" }));
    assert!(player.said().ends_with("Green wins. Blue has no pieces left.\n"));
    assert_eq!(player.clicks("Undo").game()["outcome"], Value::Null);
}

#[test]
fn undo_restores_the_count_of_repetitions() {
    let shuffle = "move 1-2;move 25-24;move 2-1;move 24-25;";
    let mut player = playing(&format!("scene alquerque;position G:G1:B25;{shuffle}{shuffle}"));
    assert!(player.game()["outcome"] == "draw" && player.status().contains("three times"));
    player.does(&"do undo;".repeat(8));
    assert_eq!(player.does(shuffle).game()["outcome"], Value::Null);
    assert_eq!(player.does(shuffle).game()["outcome"], "draw");
}

#[test]
fn free_play_moves_replaces_and_removes_anything() {
    let mut player = playing("set alquerque.referee false;scene alquerque;position G:G1,2:B24,25");
    assert_eq!(player.does(&clicks("13 25 1 24 8")).game()["position"], "G:G2:B1,8");
    assert_eq!(
        player.does(&clicks("2 2")).game(),
        json!({ "position": "G:G:B1,8", "selected": null, "outcome": null })
    );
}

#[test]
fn a_chain_is_clicked_point_by_point_and_can_be_backed_out_of() {
    let start = "set alquerque.rules classic;scene alquerque;position G:G1:B2,6,8,12";
    let untouched = playing(start).game();
    for way_out in ["do cancel", "key esc", "do undo"] {
        let mut player = playing(&format!("{start};{}", clicks("1 3 13 14")));
        assert!(player.game()["selected"] == 13 && player.status().contains("jump on from 13"));
        assert_eq!(player.does(way_out).game(), untouched);
    }
    assert_eq!(playing(&format!("{start};{}", clicks("1 3 13 11 1"))).game()["position"], "B:G1:B");
}

#[test]
fn in_a_script_the_computer_moves_only_when_told_and_undo_goes_back_to_the_player() {
    let mut player = playing("set alquerque.computer blue;scene alquerque;move 7-13;wait 600");
    let waiting = player.game();
    assert_eq!(player.does(&clicks("19 7")).game(), waiting);
    let answered = player.does("do think").game();
    assert!(answered["position"].as_str().unwrap().starts_with("G:"));
    assert_eq!(player.does("do undo").game()["position"], Position::START.to_string());
    assert_eq!(player.does("do redo").game(), answered);
}

#[test]
fn the_console_does_not_promise_what_cannot_happen() {
    let bound =
        format!("set alquerque.rules classic;scene alquerque;position G:G1,21:B2,25;{}", clicks("21"));
    assert!(
        playing(&bound)
            .said()
            .ends_with("select another piece, since a capture is compulsory: jump with 1.\n")
    );
    assert!(playing(&format!("{bound}{}", clicks("22"))).status().ends_with("jump with 1."));
    let looking_back = playing("set alquerque.computer both;scene alquerque;do think;do think;do back");
    assert!(looking_back.said().ends_with("The computer waits while you look back.\n"));
}

#[test]
fn the_list_steps_back_and_forth() {
    let mut player = playing("scene alquerque;move 7-13;move 19x7;move 1x13");
    let end = player.game();
    assert_eq!(player.clicks("1. 7-13").game(), playing("scene alquerque;move 7-13").game());
    assert_eq!(player.does("key .;size 480x360;key .").game(), end);
}

#[test]
fn the_hint_and_the_assessment_are_exact_in_an_ending() {
    let mut player = playing("scene alquerque;position B:G1,6,11,16:B25;do assess;do hint");
    player.ui.session.runner = TaskRunner::Picture;
    player.ui.session.poll_tasks().unwrap();
    assert!(player.status().starts_with("Blue could play 25-"));
    assert!(player.status().ends_with("Evaluation: Green wins"));
    assert!(player.clicks("Play hint").game()["position"].as_str().unwrap().starts_with("G:"));
}

#[test]
fn the_computer_plays_a_whole_game_the_same_way_twice() {
    let game = || {
        playing(&format!("seed 3;set alquerque.computer both;scene alquerque;{}", "do think;".repeat(600)))
    };
    assert!(game().game()["outcome"].is_string());
    assert_eq!(game().said(), game().said());
}
