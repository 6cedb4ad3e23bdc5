//! The panel, the choices before a game starts, and the Options sheet.

use super::*;
use crate::framework::Id;
use crate::framework::script::Key;
use crate::games::alquerque::rules::Position;

#[test]
fn during_play_there_are_seven_buttons_at_most() {
    let two_shots_and_one_back = "click 9 9;wait 999;click 9 400;wait 999;do undo";
    for setup in [
        "scene dice;wait 70".to_owned(),
        format!("scene bumper-golf;{two_shots_and_one_back}"),
        format!("scene mini-golf;{two_shots_and_one_back}"),
        format!("set golf_course.players 3;scene golf-course;{two_shots_and_one_back}"),
        "scene alquerque;move 7-13;move 19x7;do undo".to_owned(),
        "set alquerque.computer blue;scene alquerque;move 7-13;do think;do back".to_owned(),
    ] {
        let mut player = playing(&setup);
        for size in ["480x360", "1280x720", "640x1000"] {
            let mut buttons = player.does(&format!("size {size}")).layout().placed;
            buttons.retain(|placed| !matches!(placed.widget.id, Id("move", _)));
            let has = |label: &str| buttons.iter().any(|placed| placed.widget.label.starts_with(label));
            assert!(
                buttons.len() <= 7 && has("Restart") && has("Equations"),
                "{setup}: {:?}",
                player.labels()
            );
        }
    }
}

#[test]
fn a_small_window_gives_the_game_most_of_its_room() {
    for descriptor in SCENES.iter().filter(|descriptor| descriptor.kind != SceneKind::Page) {
        let [_, _, w, h] = playing(&format!("scene {};size 480x360", descriptor.name)).numbers("viewport");
        assert!(w >= 0.65 * 480.0 && w * h > 0.55 * 480.0 * 360.0, "{w}x{h}");
    }
}

#[test]
fn the_text_size_scales_the_panel_the_menu_and_the_heading() {
    for (scene, words) in
        [("menu", "Options"), ("mini-golf", "Restart"), ("mini-golf", "Number of shots taken: 0")]
    {
        let height = |size: &str| {
            let written = playing(&format!("scene {scene};size 1920x1080;{size}")).written();
            written.into_iter().find(|(text, _)| text == words).unwrap().1.height()
        };
        assert!(height("key ctrl++;key ctrl+=") > 1.2 * height(""), "{words}");
        assert!(height("key ctrl+-") < 0.9 * height(""), "{words}");
        assert_eq!(height("set view.text_size 3;key ctrl+0"), height(""));
    }
}

#[test]
fn alquerque_offers_its_choices_until_the_first_move_and_they_block_nothing() {
    let mut player = playing("scene alquerque");
    assert!(!player.shows("Level"));
    player.clicks("Computer").clicks("4").clicks("Classic");
    assert!(player.shows("You") && player.shows("Blue, level 4") && player.shows("You must jump"));
    player.does("click 150 150;click 250 250");
    assert!(!player.labels().contains(&"Friend".to_owned()));
    assert!(player.clicks("Options").labels().contains(&"Friend".to_owned()));
}

#[test]
fn another_side_after_the_computers_opening_starts_afresh() {
    let mut player = playing("scene alquerque");
    player.clicks("Computer").clicks("Blue").does("do think");
    assert_ne!(player.game()["position"], Position::START.to_string());
    assert_eq!(player.clicks("Green").game()["position"], Position::START.to_string());
}

#[test]
fn a_lone_blue_player_sees_the_board_through_a_mirrored_rectangle() {
    let mut player = playing("set alquerque.computer green;scene alquerque;move 7-13");
    assert_eq!(player.numbers("ortho"), [500.0, 0.0, 500.0, 0.0]);
    // Point 25, at (450, 450), is now at the lower left.
    let [u, v, w, h] = player.numbers("viewport");
    assert_eq!(
        player.does(&format!("click-pixel {} {}", u + 0.1 * w, 720.0 - v - 0.1 * h)).game()["selected"],
        25
    );
    // The arrow keys follow the directions on the screen.
    assert_eq!(player.does("key right;key up;key space").game()["selected"], 19);
    assert_eq!(player.does("set alquerque.computer none").numbers("ortho"), [0.0, 500.0, 0.0, 500.0]);
}

#[test]
fn the_course_offers_its_players_until_the_first_shot() {
    let mut player = playing("scene golf-course");
    assert!(player.clicks("3").shows("Player 1's strokes"));
    assert!(!player.does("click 9 9").labels().contains(&"3".to_owned()));
}

#[test]
fn from_the_menu_dice_wait_for_roll() {
    let mut player = playing("key 1");
    assert!(player.ui.motion() == Motion::Resting && player.shows("×1.5") && player.shows("Goal $400"));
    assert_eq!(player.clicks("Roll").ui.motion(), Motion::Waiting(60));
    assert_eq!(player.clicks("Options").ui.motion(), Motion::Resting);
    assert_eq!(playing("scene dice").ui.motion(), Motion::Waiting(60));
}

#[test]
fn dice_warn_after_a_four_or_a_six_alone() {
    let mut player = playing("seed 11;scene dice");
    for _ in 0..12 {
        let face = player.does("wait 60").game()["rolls"].as_array().unwrap().last().unwrap()["face"].clone();
        let warnings = [player.shows("Another 4 pays ×5"), player.shows("Another 6 loses all your money")];
        assert_eq!(warnings, [face == 4, face == 6]);
    }
}

#[test]
fn a_click_on_the_sheet_or_beside_it_is_no_shot() {
    let mut player = playing("scene bumper-golf;key f1;click-pixel 290 150;key space");
    assert!(player.shows("Text size"));
    assert!(!player.does("click-pixel 200 400").shows("Text size"));
    assert_eq!(player.game()["strokes"], 0);
}

#[test]
fn the_sheet_lists_every_key_that_works() {
    for scene in SCENES.iter().map(|descriptor| descriptor.name).chain(["menu"]) {
        let player = playing(&format!("scene {scene}"));
        let columns = key_list::columns(&player.ui.snapshot(), &player.layout());
        let listed: Vec<&str> =
            columns.iter().flat_map(|(_, lines)| lines).flat_map(|(keys, _)| keys.split(' ')).collect();
        let is_listed = |key: char| listed.contains(&key.to_ascii_uppercase().to_string().as_str());
        let works = |key: char| player.layout().keyed.iter().any(|widget| widget.key == Some(Key::Char(key)));
        for key in ('a'..='z').chain([',', '.']) {
            assert_eq!(is_listed(key), works(key), "{key} in {scene}");
        }
    }
}

#[test]
fn the_menus_keys_count_its_scenes() {
    assert!(playing("key f1").clicks("Keys").shows(&format!("1 to {}", SCENES.len())));
}

#[test]
fn m_mutes_and_is_remembered() {
    let mut player = playing("scene dice;key m");
    assert!(!player.ui.session.view_settings().sound && player.status() == "Sound off.");
    assert!(matches!(player.ui.outbox.take()[..], [SystemRequest::Remember(_)]));
    assert!(player.does("key esc;key m").ui.session.view_settings().sound);
}

#[test]
fn a_notice_shows_on_the_sheet() {
    let mut player = playing("scene alquerque;key f1");
    let written = player.clicks("Copy position").written();
    let (_, place) = written.iter().find(|(text, _)| text == "Copied the position.").unwrap();
    assert!(player.layout().sheet.unwrap().contains(place.center()));
}
