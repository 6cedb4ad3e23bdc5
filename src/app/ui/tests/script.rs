use super::*;
use crate::app::steps;
use crate::games::mini_golf;

const EVERY_STEP: &str = "seed 4294967295
set dice.die_color #ff8800
set dice.multipliers 1,2,0.5,1,1,1
scene mini-golf
click 0.30000000000000004 -1e21
wait 90
do restart
do new
do hint
scene menu
";

/// Parses a line and prints it again.
fn rewritten(line: &str) -> String {
    let mut text = String::new();
    let read =
        crate::app::script_reader::read(line.as_bytes(), &steps::WORDS, &steps::verbs(), |_, word, rest| {
            text += &steps::parse(word, rest, Some(&mini_golf::scene::DESCRIPTOR))?.to_string();
            Ok(std::ops::ControlFlow::Continue(()))
        });
    read.unwrap();
    text
}

#[test]
fn a_step_prints_as_it_was_read_whatever_its_case_spacing_and_comment() {
    for line in EVERY_STEP.lines() {
        assert_eq!(rewritten(line), line);
        assert_eq!(
            rewritten(&format!("\t{}  # the color #1", line.to_uppercase().replace(' ', " \t "))),
            line
        );
    }
    assert_eq!(rewritten("Click (1,5; −2)"), "click 1.5 -2");
    assert_eq!(rewritten("set dice.pip-color = \"#ABCDEF\"#blue"), "set dice.pip_color #abcdef");
    assert_eq!(rewritten("  # set dice.die_color #ff0000"), "");
}

#[test]
fn ui_and_scene_steps_are_case_insensitive_too() {
    let script = "scene viewport-lab;size 900x700;scale 1.5;ortho 0 1 1 -1;key shift+left;click-pixel 5 5;\
                  scene alquerque;do overlay;position G:G1:B2,25;move 1x3;point 450 450;press;release";
    let shouted = script.to_uppercase().replace("CLICK-PIXEL", "Click_Pixel").replace(' ', " \t");
    assert_eq!(playing(&shouted).state(), playing(script).state());
    assert_eq!(playing(script).game()["selected"], 25);
}

#[test]
fn a_bad_line_names_its_cause() {
    for (line, cause) in [
        ("clik 1 2", "did you mean \"click\""),
        ("prob 1 2", "did you mean \"probe\""),
        ("scene minigolf", "did you mean \"mini-golf\""),
        ("do udno", "did you mean \"undo\""),
        ("do overlya", "did you mean \"overlay\""),
        ("do play-hint", "unknown action"),
        ("click 1", "expected a point"),
        ("click nan 1", "finite"),
        ("wait -1", "0 to 1000000000"),
        ("wait 1e18", "0 to 1000000000"),
        ("seed 4294967296", "0 to 4294967295"),
        ("size 99999x10", "16384"),
        ("scale 0", "0.25 to 8"),
        ("version 3", "newer"),
        ("state now", "nothing may follow"),
        ("ortho 1 1 0 1", "x_min"),
    ] {
        assert!(playing("scene viewport-lab").tries(line).unwrap_err().0.contains(cause), "{line}");
    }
}

#[test]
fn only_what_version_1_misread_is_left_out() {
    let old = "scene viewport-lab;figure 10,30 2^½,90;corner 2 70,90;probe 1 2";
    let player = playing(old);
    assert_eq!((player.ui.session.left_out.len(), &player.game()["probe"]), (2, &json!([1.0, 2.0])));
    for steps in
        [&format!("version 2;{old}"), "scene dice;answer 1,2 # ½", "scene viewport-lab;figure 1,3 8,−9o"]
    {
        assert!(playing("").tries(steps).is_err(), "{steps}");
    }
}

#[test]
fn every_action_of_every_scene_prints_as_it_is_listed() {
    for scene in SCENES {
        for action in scene.syntax.actions {
            assert_eq!(steps::parse("do", action, Some(scene)).unwrap().to_string(), format!("do {action}"));
        }
    }
}
