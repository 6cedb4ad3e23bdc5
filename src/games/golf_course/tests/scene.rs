//! Golf Course, played through the UI: pull-back shots, the designed courses, and the following camera.

use glam::{DVec2, dvec2};
use serde_json::json;

use crate::app::scenes::CATALOG;
use crate::app::session::Bookmark;
use crate::app::ui::tests::golf::on;
use crate::app::ui::tests::{Player, circles, playing};
use crate::app::ui::{Input, SystemRequest, Ui};
use crate::framework::Motion;
use crate::framework::settings::Settings;
use crate::framework::step::to_text;
use crate::renderer::window::Mouse;

impl Player {
    fn ball(&self) -> DVec2 {
        let ball = self.game()["ball"].take();
        dvec2(ball["x"].as_f64().unwrap(), ball["y"].as_f64().unwrap())
    }

    fn velocity(&self) -> DVec2 {
        serde_json::from_value(self.game()["velocity"].take()).unwrap()
    }

    fn pulls(&mut self, offset: DVec2) -> &mut Self {
        let (from, to) = (self.ball() + 2.0, self.ball() + offset);
        self.does(&format!("point {} {};press;point {} {};release", from.x, from.y, to.x, to.y))
    }
}

#[test]
fn twice_the_pull_rolls_twice_as_far_and_is_recorded_as_a_shot() {
    for (pull, roll) in [(12.0, 100.4), (24.0, 200.8)] {
        let mut player = on("lakeside", 2);
        let tee = player.ball();
        let rest = player.pulls(dvec2(-pull, 0.0)).does("wait 999").ball();
        assert!(rest.abs_diff_eq(tee + dvec2(roll, 0.0), 0.1), "{rest}");
        let save = to_text(&player.ui.session.game().unwrap().steps_since(&Bookmark::default()));
        assert!(save.contains("\nshoot ") && !save.contains("click"));
    }
}

#[test]
fn full_power_is_within_the_window_in_every_direction() {
    for course in ["random", "canyon"] {
        for direction in
            (0..8).map(|eighth| DVec2::from_angle(f64::from(eighth) * std::f64::consts::FRAC_PI_4))
        {
            let mut player = on(course, 1);
            let room = player.ui.snapshot().view().window.distance_to_edge(player.ball(), -direction) - 1.0;
            assert!(player.pulls(-direction * room.min(150.0)).velocity().abs_diff_eq(10.0 * direction, 0.3));
        }
    }
}

#[test]
fn letting_go_on_the_ball_cancels_and_other_clicks_still_shoot() {
    let mut player = on("random", 1);
    let (ball, near) = (player.ball(), player.ball() + 12.0);
    player.does(&format!("point {} {};press;point 9 9;point {} {};release", near.x, near.y, ball.x, ball.y));
    player.does(&format!("point {} {};press;release", near.x, near.y));
    assert_eq!(player.game()["strokes"], 0);
    assert_eq!(player.does("key space").game()["strokes"], 1);
    assert_eq!(on("random", 1).does(&format!("click {} {}", near.x, near.y)).game(), player.game());
}

#[test]
fn a_shot_is_at_most_ten_long_and_only_for_the_course() {
    assert!(on("random", 1).does("shoot 6 -8").velocity().abs_diff_eq(dvec2(6.0, -8.0), 1e-12));
    for shot in ["shoot 8 8", "shoot 0 0", "shoot nan 1", "shoot 1", "scene mini-golf;shoot 1 1"] {
        assert!(on("lakeside", 1).tries(shot).is_err(), "{shot}");
    }
}

#[test]
fn the_arrows_turn_the_aim_and_set_the_power() {
    let shot = |keys: &str| on("lakeside", 1).does(&format!("key up;{keys};key space")).velocity();
    let (straight, left, harder) = (shot(""), shot("key left"), shot("key up"));
    assert!(straight.y == 0.0 && (left.to_angle().to_degrees() - 4.0).abs() < 1e-3);
    assert!((left.length() - straight.x).abs() < 1e-3 && harder.x > straight.x);
}

#[test]
fn a_large_hole_shows_whole_until_the_player_aims_and_then_follows_the_ball() {
    let mut player = on("canyon", 7);
    assert_eq!(player.game()["world"], json!([0.0, 900.0, 0.0, 900.0]));
    assert_eq!(player.does("wait 9999").numbers("ortho"), [0.0, 900.0, 0.0, 900.0]);
    assert_eq!(player.does("key up;wait 600").numbers("ortho"), [0.0, 500.0, 400.0, 900.0]);
    let x = player.does("shoot 6 0;wait 999").ball().x;
    assert_eq!(player.numbers("ortho"), [x - 250.0, x + 250.0, 400.0, 900.0]);
    assert_eq!(player.ui.motion(), Motion::Resting);

    // The overlay zooms about a point of this world, and clicks reach all of it.
    assert_eq!(player.does("zoom 2 600 800").numbers("ortho")[2..], [600.0, 850.0]);
    assert_eq!(player.does("click 700 800").game()["strokes"], 2);
}

#[test]
fn a_hint_is_a_shot_that_can_be_played_or_cancelled() {
    let mut player = on("lakeside", 1);
    let shot = player.does("do hint").game()["hint_shot"].take();
    assert!(player.does("do cancel").game()["hint_shot"].is_null());
    let by_script = on("lakeside", 1).does(&format!("shoot {} {};wait 999", shot[0], shot[1])).game();
    assert!(by_script["sunk"] == true && player.does("key h;key h;wait 999").game() == by_script);
}

#[test]
fn a_practised_hole_ends_alone_and_keeps_its_own_record() {
    let mut player = playing("scene golf-course");
    player.does("key c").clicks("6. Footbridge");
    let remembered = player.ui.outbox.take();
    assert!(
        matches!(&remembered[..], [SystemRequest::Remember(setting)] if setting.key() == "golf_course.course")
    );
    player.does("shoot 0 4.6;wait 999;shoot -2 1.55;wait 999");
    assert!(player.game()["finished"] == true && player.game()["number"] == 6, "{}", player.game());
    let best = |name: &str| player.ui.session.book.records.get(name).map(|tally| tally.best);
    assert_eq!([best("golf-course.lakeside.hole-6"), best("golf-course.lakeside.round")], [Some(2), None]);
}

#[test]
fn a_script_that_sets_no_course_plays_the_random_one() {
    let chosen =
        ["golf_course.course=canyon", "golf_course.hole=3"].map(|pair| CATALOG.parse_pair(pair).unwrap());
    let ending = Ui::load(&b"scene golf-course"[..], Settings::default().with(&chosen)).unwrap();
    assert_eq!(
        ending.game.unwrap().scene.state().get(),
        playing("scene golf-course").ui.session.scene().unwrap().state().get()
    );
}

#[test]
fn no_stray_gesture_costs_a_stroke() {
    for gesture in [
        "point 90 243;key space",
        "point 100 240;press;point 104 240;release",
        "point 85 240;press;point 40 240;key space;key esc;release",
    ] {
        assert_eq!(on("lakeside", 1).does(gesture).game()["strokes"], 0, "{gesture}");
    }
    let keyed = |then: &str| on("lakeside", 1).does(&format!("key up;{then};key space")).velocity();
    assert_eq!(keyed("point 300 400"), keyed(""));

    let mut player = on("canyon", 7);
    assert_eq!(player.does("point 120 740;press").ui.motion(), Motion::Resting);
}

#[test]
fn the_map_opens_and_closes_the_overview_and_never_shoots() {
    let (mut player, whole) = (on("canyon", 7), [0.0, 900.0, 0.0, 900.0]);
    for size in ["1280x720", "700x1000", "480x360"] {
        player.does(&format!("size {size}"));
        assert_ne!(player.clicks("Zoom in").does("wait 999").numbers("ortho"), whole);
        assert_eq!(player.clicks("Whole hole").does("wait 999").numbers("ortho"), whole);
        player.does("press;release;press;release;press;release;key space;key v;wait 999;do survey");
        assert_eq!(player.game()["strokes"], 0, "{size}");
    }
    let now = player.does("key v;wait 999").ui.snapshot();
    let under_map = now.stage.split.screen.convert_to(now.minimap_rect().unwrap().center(), &now.stage.drawn);
    assert_eq!(player.does(&format!("click {} {}", under_map.x, under_map.y)).game()["strokes"], 1);
}

#[test]
fn after_a_pull_no_aim_shows_until_the_mouse_moves_on() {
    let mut player = on("lakeside", 1);
    let (stage, ball) = (player.ui.snapshot().stage, player.ball());
    let move_to = |player: &mut Player, offset: f64| {
        player.ui.handle(Input::Mouse(Mouse::At(Some(
            stage.drawn.to_mouse(ball + dvec2(0.0, offset), stage.window),
        ))));
        circles(&player.drawn()).len()
    };
    move_to(&mut player, 0.0);
    move_to(player.does("press"), -40.0);
    assert_eq!(move_to(player.does("release;wait 999"), -42.0), move_to(&mut on("lakeside", 1), 9999.0));
    assert!(move_to(&mut player, -70.0) > 10);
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
