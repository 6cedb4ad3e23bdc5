//! Alquerque's puzzles, and its clipboard.

use crate::app::session::Bookmark;
use crate::app::ui::tests::{Player, playing};
use crate::framework::Motion;
use crate::framework::step::to_text;
use crate::games::alquerque::rules::Position;

/// Green gives up two pieces, and then takes three in one chain.
const POSITION: &str = "G:G1,6,12,19:B4,10,22";

fn solving() -> Player {
    playing(&format!("set alquerque.rules classic;scene alquerque;puzzle 3 {POSITION}"))
}

#[test]
fn a_puzzle_is_solved_counted_once_and_leads_to_a_longer_one() {
    let mut player = solving();
    assert!(player.status().starts_with("Green to play and win in 3."));
    player.does("move 12-17;do think;move 6-7;do think");
    assert!(player.status().contains("win in 1"));
    assert!(player.does("move 1x15;wait 999").shows("Solved") && player.shows("1 puzzle solved"));
    assert!(player.does("key space").status().contains("win in 4") && player.state()["seed"] == 1);

    player.does(&format!("puzzle 3 {POSITION};move 12-17;do think;move 6-7;do think;move 1x15"));
    assert!(player.game()["outcome"] == "green" && player.shows("1 puzzle solved"));
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back() {
    let mut player = solving();
    player.does("click 350 350;click 350 450;click 250 150;click 250 250;wait 1");
    assert!(player.status().contains(" in 3: Blue answers"), "{}", player.status());
    assert!(player.game()["position"] == POSITION && player.ui.motion() == Motion::Moving);
    player.does("wait 999;do think");
    assert!(player.game()["position"] == POSITION && player.ui.motion() == Motion::Resting);
    player.does("key r;move 12-17;do think;move 6-7;do think;move 1x15");
    assert!(player.game()["outcome"] == "green" && !player.shows("puzzle solved"));
}

#[test]
fn any_move_that_wins_in_time_is_accepted() {
    for last in ["13x15", "9x19"] {
        let player = playing(&format!("scene alquerque;puzzle 1 G:G9,13:B14;move {last}"));
        assert_eq!(player.game()["outcome"], "green");
    }
}

#[test]
fn the_first_hint_marks_the_piece_and_the_second_the_move() {
    let mut player = solving();
    assert_eq!(player.does("key h").status(), "The piece on 12 moves.");
    assert!(player.does("key h").status().contains("12-17"));
    assert_eq!(player.does("key h").game()["position"], "B:G1,6,17,19:B4,10,22");
}

#[test]
fn a_puzzle_is_offered_at_the_start_and_is_saved_with_its_position() {
    let mut player = playing("seed 5;scene alquerque");
    let position = player.clicks("Puzzle").clicks("2").game()["position"].take();
    let save = to_text(&player.ui.session.game().unwrap().steps_since(&Bookmark::default()));
    assert!(save.ends_with(&format!("scene alquerque\npuzzle 2 {}\n", position.as_str().unwrap())), "{save}");
    assert_eq!(player.does("key h;key h;key h;key r").game()["position"], position);
    assert_eq!(player.clicks("Friend").game()["position"], Position::START.to_string());
    assert!(player.does("key b").shows("defends"), "the unfinished puzzle is kept");
    assert!(player.tries("puzzle 2 G:G1:B25").unwrap_err().0.contains("does not take 2 moves"));
    assert!(player.tries("puzzle 6").unwrap_err().0.contains("from 1 to 5"));
}

#[test]
fn several_moves_on_a_line_are_all_played_or_none() {
    let mut player = playing("scene alquerque");
    assert!(player.tries("move 1. 7-13 19x7 2. 2-7").unwrap_err().0.contains("2-7, number 3"));
    assert_eq!(player.game()["position"], Position::START.to_string());
    let expected = playing("scene alquerque;move 7-13;move 19x7").game();
    assert_eq!(player.does("move 1. 7-13! 19x7").game(), expected);
}

#[test]
fn what_is_copied_can_be_pasted_and_no_game_is_lost() {
    let mut first = playing("scene alquerque;move 7-13 19x7");
    let position = first.does("key ctrl+c").copied();
    let moves = first.clicks("Options").clicks("Copy moves").copied();
    assert_eq!(moves, "1. 7-13 19x7");
    for text in [position, moves] {
        let mut second = playing("scene alquerque;move 12-13");
        let left = second.game();
        second.ui.paste(Ok(text));
        assert_eq!(second.game(), first.game());
        assert_eq!(second.does("key b").game(), left);
    }
    first.ui.paste(Ok("2. 1x13".to_owned()));
    assert_eq!(first.game(), playing("scene alquerque;move 7-13 19x7 1x13").game());
}

#[test]
fn a_wrong_paste_names_its_cause_and_changes_nothing() {
    let mut player = playing("scene alquerque;move 7-13");
    let before = (player.state(), player.ui.session.game().unwrap().serial);
    for (text, cause) in [
        ("G:G1,1:B2", "twice"),
        ("[FEN \"G:G1:B25\"]\n1. 1-2 25-13", "no piece on 19"),
        ("19x7 19x7", "number 2"),
        ("12-13", "Blue's turn"),
        ("Dear all", "not a move"),
        ("", "nothing"),
    ] {
        player.ui.paste(Ok(text.to_owned()));
        assert!(player.status().contains(cause), "{}", player.status());
        assert_eq!((player.state(), player.ui.session.game().unwrap().serial), before);
    }
}
