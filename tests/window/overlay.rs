//! The overlay's proof in the real window.

use crate::desk::Window;
use crate::program::{Home, button, expected_pixel};
use crate::xvfb::eventually;

/// Does something, and waits for a new verdict that begins as wanted. Returns its error.
#[track_caller]
fn verdict_after(window: &Window, input: &str, wanted: &str) -> f64 {
    let printed = window.out().len();
    window.xdotool(input);
    let line = eventually(&format!("{wanted}, after {input}"), || {
        window.out()[printed..].lines().find(|line| line.starts_with(wanted)).map(str::to_owned)
    });
    line.strip_suffix(" px.").unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_proof_holds_after_each_resize_and_fails_under_each_mistake() {
    let home = Home::new();
    let state = home.state("scene mini-golf\nsize 1433x812\ndo overlay");
    for backend in ["vulkan", "gl"] {
        let window = Window::open(&home, &format!("mini-golf --size 800x600 --backend {backend}"));
        let holds = |input: &str, size: &str| {
            let error = verdict_after(&window, input, &format!("Mapping holds at {size}: largest error "));
            assert!(error <= 0.05, "{error} on {backend}");
        };
        holds("key o", "800x600");
        holds("windowsize WINDOW 640 1100", "640x1100");
        holds("windowsize WINDOW 1433 812", "1433x812");
        for key in ["plus", "ctrl+Left", "f", "f", "f", "f", "0"] {
            holds(&format!("key {key}"), "1433x812");
        }

        let click = |label: &str| {
            let [x, y] = button(&state, label).map(f64::floor);
            format!("mousemove --window WINDOW {x} {y} click 1")
        };
        for mistake in ["Half size", "No flip", "No offset"] {
            assert!(verdict_after(&window, &click(mistake), "Mapping fails at 1433x812") > 50.0);
        }
        holds(&click("Stale viewport"), "1433x812");
        assert!(verdict_after(&window, "windowsize WINDOW 1700 1000", "Mapping fails at 1700x1000") > 50.0);
        holds("key o o", "1700x1000");
        assert!(!window.log().contains("warning"), "{}", window.log());
    }
}

#[test]
fn a_prepared_lecture_opens_as_it_ends_and_then_rests() {
    let (home, lecture) = (Home::new(), "scene alquerque\nzoom 2 100 100\nmistake no-flip\n");
    home.write("lecture.txt", lecture);
    let window = Window::open(&home, "--open lecture.txt --size 1280x720");
    eventually("the verdict", || window.out().starts_with("Mapping fails at 1280x720").then_some(()));
    eventually("rest", || (window.activity() == (0, 0) && window.is_asleep()).then_some(()));
    assert_eq!(window.out().lines().count(), 1);

    // The view is from 50 to 300 each way, so unflipped, a click at y = 200 lands on y = 150.
    window.click(&home.state(lecture), [150.0, 200.0]);
    window.game_when(|game| game["selected"] == 7);
    assert!(!window.recording().contains("zoom") && !window.recording().contains("mistake"));
}

#[test]
fn the_wheel_zooms_about_the_mouse_and_the_right_button_pans() {
    let home = Home::new();
    let window = Window::open(&home, "alquerque --size 1280x720");
    let state = home.state("scene alquerque");
    let [seven, thirteen] = [[150.0, 150.0], [250.0, 250.0]].map(|point| expected_pixel(&state, point));
    window.move_to(seven);
    verdict_after(&window, "key o click --repeat 3 4", "Mapping holds");
    window.xdotool("mousedown 3");
    window.move_to(thirteen);
    // Point 7 stayed under the mouse. Being enlarged, it reaches further than its 40 units did.
    window.xdotool("mouseup 3 mousemove_relative 65 0 click 1");
    window.game_when(|game| game["selected"] == 7);
}
