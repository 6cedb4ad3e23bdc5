//! Stars, the list of holes, and the next goal that each card offers.

use super::golf::on;
use super::*;
use crate::framework::{Look, Score};

/// For each of Lakeside's holes and then Canyon's, shots that sink it under par.
const UNDER_PAR: [&str; 18] = [
    "shoot 5.31 -2.9",
    "shoot 7.11 -0.58",
    "shoot -5.87 0.77",
    "shoot 3.94 2.74",
    "shoot 6.85 4.98;shoot 1.46 1.41",
    "shoot 7.11 -0.58;shoot -5.44 -0.38",
    "shoot -1.74 -9.05;shoot 8.26 2.36",
    "shoot 5.31 -2.9;shoot 4.3 0.6",
    "shoot 7.58 -2.05;shoot 2.07 9.78;shoot 8.26 2.36",
    "shoot -0.76 8.72",
    "shoot -7.06 3.16",
    "shoot 3.2 -7.85;shoot 2.31 0.49",
    "shoot 3.94 2.74;shoot -0.51 2.93",
    "shoot 5.31 -2.9;shoot -0.12 3.46",
    "shoot 3.42 6.96",
    "shoot 6.85 4.98;shoot -2.41 -9.7;shoot 5.87 0.41",
    "shoot -0.73 -9.41",
    "shoot 6.85 4.98;shoot -5.0 -8.66;shoot -1.78 -8.4",
];

fn under_par(index: usize) -> String {
    UNDER_PAR[index].replace(';', ";wait 9999;") + ";wait 9999"
}

impl Player {
    fn has_in_records(&mut self, name: &str, value: i32) -> &mut Self {
        self.ui.session.book.records.add(Score { name: name.to_owned(), value, game: None });
        self
    }

    fn goal(&self) -> String {
        let layout = self.layout();
        layout.panel.result().cloned().and_then(|card| card.goal).expect("a card with a goal").label
    }
}

#[test]
fn every_hole_can_be_sunk_under_par_and_the_hud_then_hides_no_ball_cup_or_bumper() {
    for index in 0..18 {
        let mut player = on(["lakeside", "canyon"][index / 9], index % 9 + 1);
        assert!(player.game()["stars"].is_null());
        let game = player.does(&under_par(index)).game();
        assert!(game["strokes"].as_u64() < game["par"].as_u64() && game["stars"] == 3, "{index}: {game}");
        for size in ["1280x720", "700x1000", "480x360", "2560x1440"] {
            let card = player.does(&format!("size {size}")).layout().card.unwrap();
            let (now, written) = (player.ui.snapshot(), player.written());
            let heading = written.iter().find(|(text, _)| text.contains(" · Par ")).unwrap().1;
            let heading = [heading.min, heading.max]
                .map(|corner| now.stage.split.screen.to_world(corner.into()).unwrap().into());
            for landmark in now.landmarks().into_iter().map(|landmark| landmark.shrunk(4.0)) {
                assert!(!card.overlaps(landmark), "the card of {index} at {size}");
                assert!(
                    !Rect::between(heading[0], heading[1]).overlaps(landmark),
                    "the heading of {index} at {size}"
                );
            }
        }
    }
}

#[test]
fn stars_follow_the_score_and_only_unassisted_ones_are_kept() {
    let wasted = |count: usize| "shoot 0.01 0;wait 9;".repeat(count);
    let stars_after = |steps: String| on("lakeside", 4).does(&steps).game()["stars"].take();
    assert_eq!([1, 2].map(|count| stars_after(wasted(count) + &under_par(3))), [2, 1]);
    assert_eq!(stars_after(wasted(10)), 0);
    assert!(playing("scene golf-course;key h;key h;wait 999;key h;key h;wait 999").game()["stars"].is_null());

    let mut player = on("lakeside", 1);
    player.does(&format!("do hint;{}", under_par(0)));
    assert!(player.game()["stars"] == 3 && player.shows("stars are not kept"));
    assert!(player.does("key c").shows("0 of 27 stars"));
    assert!(player.does(&format!("key c;do restart;{};key c", under_par(0))).shows("3 of 27 stars"));
}

#[test]
fn the_sheet_shows_what_the_records_hold_and_plays_any_hole() {
    let mut player = playing("scene golf-course");
    // These holes have pars of 2, 3 and 4.
    for (hole, strokes) in [(1, 1), (5, 3), (9, 7)] {
        player.has_in_records(&format!("golf-course.canyon.hole-{hole}"), strokes);
    }
    player.clicks("Holes and stars").clicks("Canyon");
    assert!(player.shows("6 of 27 stars") && player.shows("Par 4 · best 7"));
    assert_eq!(player.clicks("8. Horseshoe Bend").game(), on("canyon", 8).game());
    assert_eq!(player.does("key c").clicks("Play all nine").game(), on("canyon", 0).game());
}

#[test]
fn the_first_button_leads_through_lakeside_into_canyon_and_back_to_the_weakest_hole() {
    let mut player = on("lakeside", 0);
    for index in 0..18 {
        if index == 3 {
            player.does("shoot 0.01 0;wait 9");
        }
        player.does(&under_par(index));
        match index {
            8 => assert_eq!(player.clicks("Play Canyon").game(), on("canyon", 0).game()),
            17 => assert_eq!(player.goal(), "Improve Lakeside hole 4"),
            _ => assert_eq!(player.clicks("Next hole").game()["strokes"], 0),
        }
    }
    assert_eq!(player.does("key space").game(), on("lakeside", 4).game());
    assert!(player.does("key esc").shows("Next: Improve Lakeside hole 4"));
}

#[test]
fn the_default_course_is_lakeside_and_a_version_1_script_plays_random() {
    for opening in ["key 4", "scene golf-course"] {
        assert_eq!(playing(&format!("version 2;{opening}")).game(), on("lakeside", 0).game());
        assert_eq!(playing(opening).game(), on("random", 0).game());
    }
    // The old default ends with its script.
    assert_eq!(
        playing("scene golf-course").does("version 2;scene golf-course").game(),
        on("lakeside", 0).game()
    );
    let mut player = playing("version 2;key 4");
    assert_eq!(player.clicks("Random").does("version 2;key esc;key 4").game(), on("random", 0).game());
}

#[test]
fn an_upgraded_script_opens_the_course_that_it_opened_before() {
    let scripts = [
        "scene golf-course",
        "key 4",
        "scene dice;key esc;key 4",
        "set golf_course.course canyon;scene golf-course",
    ];
    for script in scripts {
        let upgraded = crate::app::migration::upgraded_script(script.replace(';', "\n").as_bytes(), &[]);
        let upgraded = String::from_utf8(upgraded).unwrap();
        assert!(upgraded.starts_with("version 2"));
        assert_eq!(playing(&upgraded).game(), playing(script).game(), "{script}");
    }
}

#[test]
fn space_and_enter_press_the_highlighted_button_of_every_card() {
    let hole =
        format!("set golf_course.course lakeside;set golf_course.hole 1;scene golf-course;{}", under_par(0));
    let hints = "key h;key h;wait 999;".repeat(4);
    for ending in [
        hole,
        format!("scene mini-golf;{hints}"),
        // The Menu button has the focus until the card appears.
        format!("scene mini-golf;key shift+tab;{hints}"),
        "scene dice;wait 999999".to_owned(),
        "scene alquerque;do resign".to_owned(),
        "set alquerque.computer blue;scene alquerque;position G:G1:B2;move 1x3;wait 99".to_owned(),
    ] {
        let mut by_mouse = playing(&ending);
        let layout = by_mouse.layout();
        let on_card =
            layout.placed.iter().filter(|placed| layout.card.unwrap().contains(placed.rect.center()));
        let highlighted: Vec<_> = on_card.filter(|placed| placed.widget.look == Look::Main).collect();
        assert_eq!(highlighted.len(), 1, "{ending}");
        let expected = by_mouse.clicks(&highlighted[0].widget.label).game();
        assert_ne!(expected, playing(&ending).does("key g").game(), "{ending}");
        for key in ["key space", "key enter"] {
            assert_eq!(playing(&ending).does(key).game(), expected, "{ending};{key}");
        }
    }
}

#[test]
fn a_visible_button_brings_back_a_round_that_was_restarted() {
    let mut player = on("lakeside", 0);
    let played = player.does(&format!("{};do next", under_par(0))).game();
    assert_eq!(player.clicks("Restart round").does("key r").game()["number"], 1);
    assert_eq!(player.clicks("Back to the previous round").game(), played);
    assert!(!player.does("key r;shoot 1 0").labels().contains(&"Back to the previous round".to_owned()));
    assert!(on("canyon", 3).labels().contains(&"Restart hole".to_owned()));
}

#[test]
fn a_hint_costs_the_stars_of_its_own_hole_and_the_rounds_record() {
    let mut player = on("lakeside", 0);
    player.does("do hint");
    for index in 0..9 {
        player.does("do next").does(&under_par(index));
    }
    assert!(player.shows("the round sets no record") && player.does("key c").shows("24 of 27 stars"));
    assert_eq!(player.ui.session.book.records.count("golf-course.lakeside.round"), 0);
}

#[test]
fn the_goal_on_a_menu_card_leads_where_it_says() {
    for before in ["", "set alquerque.level 4;scene alquerque;move 7-13;scene menu"] {
        assert!(playing(before).clicks("Next: Beat level 1").shows("Blue, level 1"));
    }
    let mut practised = playing("");
    practised.has_in_records("practice.forward", 0).has_in_records("practice.forward", 0);
    assert!(practised.has_in_records("practice.forward", 0).shows("1 of 8 topics"));
    assert!(practised.clicks("Next: Practise Inverse").game()["id"].as_str().unwrap().starts_with("inverse"));
    let mut player = playing("scene golf-course;click 1 1;scene menu");
    player.has_in_records("golf-course.lakeside.hole-1", 2);
    assert_eq!(player.clicks("Next: Play Lakeside hole 2").game(), on("lakeside", 2).game());
}

#[test]
fn a_win_leads_to_the_next_level_and_the_last_level_to_a_puzzle() {
    let win = |level| {
        playing(&format!(
            "set alquerque.computer blue;set alquerque.level {level};scene alquerque;position G:G1:B2;move 1x3;wait 99"
        ))
    };
    assert!(win(2).clicks("Beat level 3").shows("Blue, level 3"));
    assert!(win(5).does("key space").status().contains("win in 1"));
    assert!(playing("").has_in_records("alquerque.classic.level-3", 40).shows("Next: Beat level 4"));
}

#[test]
fn the_person_resigns_against_the_computer_and_otherwise_the_side_to_move() {
    let outcome = |steps: &str| playing(&format!("scene alquerque;{steps}")).game()["outcome"].take();
    assert_eq!(outcome("do resign"), "blue");
    assert_eq!(outcome("move 7-13;key x"), "green");
    assert_eq!(outcome("move 7-13;set alquerque.computer blue;do resign"), "blue");
    assert_eq!(outcome("move 7-13;do resign;do back;do forward"), "green");
    assert!(
        outcome("move 7-13;do resign;do undo").is_null()
            && outcome("move 7-13;do resign;do back;move 12-13").is_null()
    );

    let player = playing("scene alquerque;do resign");
    let game = player.ui.session.game().unwrap();
    assert!(player.shows("Green has resigned.") && game.has_been_played() && !game.can_continue());
}

#[test]
fn the_last_turns_before_a_draw_are_counted_down() {
    let mut player = playing("scene alquerque;position G:G1:B25");
    // The pieces walk loops of six and ten steps, so a position repeats only every thirty moves.
    let (green, blue) = ([1, 2, 3, 8, 7, 6], [25, 24, 23, 22, 21, 16, 17, 18, 19, 20]);
    for turn in 0..100 {
        assert_eq!(player.status().contains(&format!("draw in {} turn", 100 - turn)), turn >= 80, "{turn}");
        let walk = if turn % 2 == 0 { &green[..] } else { &blue };
        player.does(&format!("move {}-{}", walk[turn / 2 % walk.len()], walk[(turn / 2 + 1) % walk.len()]));
    }
    assert_eq!(player.game()["outcome"], "draw");
}

#[test]
fn the_menu_leads_back_to_a_game_that_was_begun_in_place_of_another() {
    let mut player = playing("scene alquerque;move 7-13;key f1");
    let (old, puzzle) = (player.game(), player.clicks("Puzzle").game());
    assert_eq!(player.does("key esc;key 5").game(), puzzle);
    assert_eq!(player.does("key b;key esc;key 5").game(), old);
    for way in ["key r", "key n"] {
        let mut player = playing(&format!("scene mini-golf;click 1 1;wait 999;{way}"));
        let begun = player.game();
        assert_eq!(player.does("key esc;key 3;key esc;key 3").game(), begun, "{way}");
    }
}

#[test]
fn the_dice_card_says_when_two_sixes_ended_the_game() {
    let mut seen = [false; 2];
    for seed in 0..30 {
        let player = playing(&format!("seed {seed};scene dice;wait 999999"));
        let by_sixes = player.game()["money"] == 0.0;
        assert_eq!(player.shows("Two sixes"), by_sixes, "{seed}");
        seen[usize::from(by_sixes)] = true;
    }
    assert_eq!(seen, [true; 2]);
}
