//! What the three golf games have in common, and helpers for their own tests.

use super::*;

const GOLF: [&str; 3] = ["bumper-golf", "mini-golf", "golf-course"];

pub(crate) fn on(course: &str, hole: usize) -> Player {
    playing(&format!("set golf_course.course {course};set golf_course.hole {hole};scene golf-course"))
}

impl Player {
    pub(crate) fn follows_hints(&mut self) -> &mut Self {
        while self.game()["sunk"] == false {
            let hint = self.does("do hint").game()["hint"].take();
            self.does(&format!("click {} {};wait 1000", hint[0], hint[1]));
        }
        self
    }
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
fn on_a_designed_course_a_pull_may_begin_anywhere_and_a_click_does_nothing() {
    let velocity_after =
        |from: DVec2| on("lakeside", 1).drags(from, from + DVec2::new(-40.0, 15.0)).game()["velocity"].take();
    // The ball is at (85, 240). The last point is outside the world.
    let from_ball = velocity_after(DVec2::new(85.0, 240.0));
    assert!(from_ball[0].as_f64() > Some(0.0) && from_ball[1].as_f64() < Some(0.0));
    for from in [[85.0, 258.0], [110.0, 260.0], [400.0, 100.0], [520.0, 240.0]] {
        assert_eq!(velocity_after(from.into()), from_ball, "{from:?}");
    }
    for hands in
        ["click-pixel 500 300", "point 120 240;press;point 122 241;release", "point 300 240;key space"]
    {
        assert_eq!(on("lakeside", 1).does(hands).game()["strokes"], 0, "{hands}");
    }
    assert!(on("lakeside", 1).does("click-pixel 500 300").status().contains("drag backwards"));
    assert_eq!(on("lakeside", 1).does("click 300 240").game()["strokes"], 1);
    // A press while the ball rolls does not turn into a pull when it stops.
    let held = "shoot 1 0;point 300 240;press;wait 999;point 250 240;release";
    assert_eq!(on("lakeside", 1).does(held).game()["strokes"], 1);
}

#[test]
fn escape_closes_whatever_is_open_before_it_leaves_the_game() {
    let mut player = playing("scene mini-golf;key o;key f1");
    assert!(player.does("key esc").state()["overlay"].is_object());
    assert!(player.does("key esc").state()["overlay"].is_null() && player.state()["scene"] == "mini-golf");
    assert_eq!(player.does("key esc").state()["scene"], "menu");
    assert!(on("lakeside", 1).does("key h;key o;key esc").state()["overlay"].is_null());
    assert_eq!(playing("scene viewport-lab;figure 0,0 9,9;key d;key esc").state()["scene"], "viewport-lab");
}

#[test]
fn the_mini_golf_heading_is_centred_above_the_top_wall() {
    for size in ["480x360", "700x1000", "1280x720", "1920x1080"] {
        let player = playing(&format!("scene mini-golf;size {size}"));
        let (heading, stage) = (player.layout().hud_rects[0], player.ui.stage());
        let top_of_wall = stage.on_screen(DVec2::new(250.0, 509.0));
        assert!(heading.max.y <= top_of_wall.y && (heading.center().x - top_of_wall.x).abs() < 8.0, "{size}");
    }
}
