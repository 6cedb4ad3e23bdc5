use glam::DVec2;

use super::*;
use crate::framework::Look;

impl Player {
    fn presenting(&self) -> Value {
        self.state()["presenting"].take()
    }

    fn place_of(&self, text: &str) -> DVec2 {
        self.written().into_iter().rfind(|(written, _)| written == text).expect(text).1.center()
    }
}

#[test]
fn a_lecture_gives_nothing_away_until_its_last_line() {
    // The probe (340, 400) is at (280, 375), and forward-63778 at (740, 410).
    for (opening, lines, result, dots) in [
        ("scene viewport-lab", 8, "375", 2),
        ("scene practice;question forward-63778;answer 740 410", 4, "410", 1),
    ] {
        let mut player = playing(&format!("{opening};size 1024x768;key f5"));
        assert_eq!(player.labels(), ["Back", "Next", "Exit"]);
        for line in 0..lines {
            assert_eq!(player.presenting(), line);
            assert!(line >= 4 || !(player.shows(result) || player.says(result)), "{opening}: {line}");
            assert_eq!(player.probes().len(), 1);
            player.does(if line % 2 == 0 { "key pagedown" } else { "key space" });
        }
        assert!(player.says(result) && player.probes().len() == dots);
        assert_eq!(player.does("key pagedown;key pageup").presenting(), lines - 1);
        assert_eq!(player.does("key esc").presenting(), Value::Null);
        assert_ne!(player.state()["scene"], "menu");
    }
}

#[test]
fn a_new_question_begins_hidden_and_a_shown_line_is_help() {
    let mut lab = playing("scene viewport-lab;key f5;key pagedown");
    let probe = lab.probes()[0];
    assert_ne!(lab.drags(probe, probe + 20.0).game()["probe"], json!([340.0, 400.0]));
    assert_eq!([lab.presenting(), lab.does("key 3").presenting()], [1, 0]);
    assert_eq!(lab.does("key f5").clicks("w").does("key 9;key f5").presenting(), 0);
    assert_eq!(lab.game()["viewport"][2], 9.0);

    for (keys, status) in [("", "first try"), ("key pagedown", "without help")] {
        let player =
            playing(&format!("scene practice;question forward-63778;key f5;{keys};key f5;answer 740 410"));
        assert!(player.status().contains(status), "{keys}");
    }
    assert_eq!(playing("scene practice;key f5;key pagedown;key n").presenting(), 0);
}

#[test]
fn the_figure_goes_through_each_stage_of_the_matrix() {
    let mut player =
        playing("scene viewport-lab;ortho 10 30 20 40;viewport 100 150 400 300;working matrix;key f5");
    for (lines, far_corner) in [(1, "(20, 20)"), (5, "(400, 300)"), (1, "(500, 450)")] {
        assert!(
            !player.shows(far_corner) && player.does(&"key space;".repeat(lines)).shows(far_corner),
            "{far_corner}"
        );
    }
}

#[test]
fn pointing_at_a_number_its_field_or_its_edge_lights_the_others() {
    let highlighted_fields = |player: &Player| -> Vec<String> {
        player
            .layout()
            .placed
            .into_iter()
            .filter(|placed| placed.widget.look == Look::Current)
            .map(|placed| placed.widget.label)
            .collect()
    };
    let mut player = playing("scene viewport-lab;ortho 111 700 100 500");
    let plain = player.shapes();
    let in_solution = player.written().into_iter().find(|(text, _)| text == "111").unwrap().1.center();
    player.ui.use_mouse(Mouse::At(Some(in_solution)));
    assert_eq!(highlighted_fields(&player), ["x_min"]);
    let lit = player.shapes();
    player.ui.use_mouse(Mouse::At(Some(player.place_of("x_min"))));
    assert!(lit > plain + 2 && player.shapes() == lit);

    let edge = playing("scene viewport-lab;ortho 111 700 100 500;probe 700 200").probes()[0];
    assert_eq!(highlighted_fields(player.does(&format!("point {} {}", edge.x, edge.y))), ["x_max"]);
}

#[test]
fn a_smaller_window_does_not_strand_the_probe() {
    let mut player = playing("scene viewport-lab;key 1;probe mouse 400 150;reshape stretch");
    assert_eq!(player.types("W", "16").types("H", "12").game()["pixel"], json!([8, 2]));
}

#[test]
fn a_larger_text_size_makes_no_equation_smaller() {
    let mut faults = Vec::new();
    for setup in [
        "scene viewport-lab",
        "scene viewport-lab;working matrix",
        "scene viewport-lab;key f5;key space",
        "scene practice;question forward-63778;answer 740 410",
    ] {
        for size in ["1024x768", "1920x1080"] {
            let mut player = playing(&format!("{setup};size {size}"));
            let heights = ["1", "1.25", "1.5", "2"].map(|text_size| {
                let written = player.does(&format!("set view.text_size {text_size}")).written();
                written.iter().find(|(text, _)| text == "=").expect("an equation").1.height()
            });
            if heights.windows(2).any(|pair| pair[1] < 0.99 * pair[0]) {
                faults.push(format!("{setup} at {size}: {heights:.1?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_cut_is_drawn_as_its_line_appears_and_all_nine_codes_show() {
    // The line leaves the clipping window at y = 270/7 and at x = 170/3.
    let line = "scene viewport-lab;ortho 20 90 20 70;figure 10,30 80,90;size 1024x768";
    for (method, cuts) in [
        ("cohen-sutherland", [(5, "(170/3, 70)"), (9, "(20, 270/7)")]),
        ("liang-barsky", [(6, "t = 1/7"), (16, "(170/3, 70)")]),
    ] {
        let mut player = playing(&format!("{line};working {method};key f5"));
        let mut shown = 0;
        for (lines, label) in cuts {
            assert!(!player.does(&"key space;".repeat(lines - shown - 1)).shows(label), "{label}");
            assert!(player.does("key space").shows(label), "{label}");
            shown = lines;
        }
        for code in ["1001", "1000", "1010", "0001", "0000", "0010", "0101", "0100", "0110"] {
            assert!(playing(&format!("{line};key f5")).shows(code), "{code}");
        }
    }
    assert!(playing("scene viewport-lab;figure 0,0 900,0 0,900").shows("Sutherland–Hodgman"));
}

#[test]
fn a_page_turn_keeps_the_steps_that_a_line_refers_to() {
    for (setup, last, needed) in [
        ("working matrix", "Multiply, from", &["Translate the lower", "Scale", "Translate to the new"][..]),
        ("working matrix", "Window position", &["The product has a and b"]),
        ("figure 0,200 650,620;working liang-barsky", "Take the largest t", &["A point is on the inner"]),
    ] {
        for size in ["1024x768", "1920x1080"] {
            let mut player = playing(&format!("scene viewport-lab;{setup};size {size};key f5"));
            assert!((0..30).any(|_| player.does("key space").shows(last)), "{last}");
            assert!(needed.iter().all(|reason| player.shows(reason)), "{last} at {size}");
        }
    }
}
