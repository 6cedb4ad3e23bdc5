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
