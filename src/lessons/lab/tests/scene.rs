//! The lab, used through the UI.

use glam::{DVec2, dvec2};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::app::ui::Input;
use crate::app::ui::tests::{FITS, Player, playing};
use crate::renderer::window::Mouse;
use crate::testing::seeded;

impl Player {
    fn types_all(&mut self, fields: &[&str], texts: &[&str]) -> &mut Self {
        for (field, text) in fields.iter().zip(texts) {
            assert!(!self.types(field, text).ui.is_typing(), "{field}: {}", self.status());
        }
        self
    }
}

/// The page positions of a world point in both views of a new lab, interpolated between two probes.
fn places(x: f64, y: f64) -> Vec<DVec2> {
    let [low, high] =
        ["100 100", "700 500"].map(|point| playing(&format!("scene viewport-lab;probe {point}")).probes());
    let fraction = (dvec2(x, y) - 100.0) / dvec2(600.0, 400.0);
    low.into_iter().zip(high).map(|(low, high)| low + fraction * (high - low)).collect()
}

#[test]
fn the_textbook_case_maps() {
    let player = playing("scene viewport-lab;ortho 20 80 40 80;viewport 30 40 30 20;probe 30 80");
    let expected = json!({ "ortho": [20.0, 80.0, 40.0, 80.0], "viewport": [30.0, 40.0, 30.0, 20.0], "probe": [30.0, 80.0], "mapped": [35.0, 60.0], "window": [800, 600], "pixel": [35, 539], "figure": null, "blank": null, "viewports": [[30.0, 40.0, 30.0, 20.0]] });
    assert_eq!(player.game(), expected);
}

#[test]
fn corners_edges_and_the_probe_can_be_dragged_on_either_side() {
    // At first the clipping window is 100..700 by 100..500, and the viewport (100, 150, 450, 300).
    for (side, from, to, field, expected) in [
        (0, [700.0, 500.0], [600.0, 400.0], "ortho", json!([100.0, 600.0, 100.0, 400.0])),
        (0, [100.0, 200.0], [750.0, 300.0], "ortho", json!([750.0, 700.0, 100.0, 500.0])),
        (0, [500.0, 200.0], [520.0, 160.0], "ortho", json!([120.0, 720.0, 60.0, 460.0])),
        (0, [340.0, 400.0], [200.0, 300.0], "probe", json!([200.0, 300.0])),
        (1, [100.0, 100.0], [300.0, 300.0], "viewport", json!([250.0, 300.0, 300.0, 150.0])),
        (1, [500.0, 500.0], [500.0, 300.0], "viewport", json!([100.0, 150.0, 450.0, 150.0])),
        (1, [340.0, 400.0], [200.0, 300.0], "probe", json!([200.0, 300.0])),
    ] {
        let [from, to] = [from, to].map(|[x, y]| places(x, y)[side]);
        let mut player = playing("scene viewport-lab");
        let before = player.game();
        assert_eq!(player.drags(from, to).game()[field], expected);
        assert_eq!(player.does("key u").game(), before);
        assert_eq!(player.does("key y").game()[field], expected);
    }
}

#[test]
fn an_impossible_value_is_explained_and_the_last_good_one_stays() {
    let mut player = playing("scene viewport-lab");
    let before = player.game();
    for (field, text, cause) in [
        ("x_max", "100.0000001", "further apart"),
        ("w", "-5", "0 or more"),
        ("v", "abc", "not a number"),
        ("probe x", "2e9", "1e9"),
        ("W", "0.5", "whole number"),
    ] {
        assert!(player.types(field, text).status().contains(cause), "{}", player.status());
        assert_eq!(player.does("key esc").game(), before);
    }
}

#[test]
fn tab_goes_from_number_to_number_and_presets_set_all_eight() {
    let mut player = playing("scene viewport-lab");
    player
        .clicks("x_min")
        .does("key 1;key tab;key 2;key tab;key tab;key -;key 4;key 4;key backspace;key enter");
    assert_eq!(player.game()["ortho"], json!([1.0, 2.0, 100.0, -4.0]));
    assert_eq!(player.clicks("Y down").does("probe 10 20").game()["mapped"], json!([10.0, 580.0]));
}

#[test]
fn an_exercise_with_a_window_of_its_own_ends_in_its_pixel() {
    let mut player = playing("scene viewport-lab;reshape stretch");
    player.clicks("x_min").ui.paste(Ok("glOrtho(-10, 10, -6, 6, -1, 1);".to_owned()));
    player.types_all(&["W", "H", "probe x", "probe y"], &["600", "400", "4", "-2"]);
    assert_eq!(player.game()["pixel"], json!([420, 266]));
    assert!(
        player.shows("aspect ratio 5/3")
            && player.shows("aspect ratio 1.5")
            && player.shows("pixel boundary")
    );
    assert!(player.does("key ctrl+c").copied().contains("= 400 - 1 - floor(400/3) = 266"));
    assert_eq!(player.does("probe 11 0").game()["pixel"], Value::Null);
}

#[test]
fn the_solution_runs_from_where_the_probe_was_given() {
    let mut player = playing("scene viewport-lab;ortho -10 10 -10 10;reshape letterbox;window 500x500");
    player.clicks("Mouse").types_all(&["mx", "my"], &["100", "50"]);
    assert_eq!((&player.game()["probe"], &player.game()["pixel"]), (&json!([-6.0, 8.0]), &json!([100, 50])));
    assert!(player.says("H minus my") && !player.says("floor") && !player.says("nx"));
    assert!(player.clicks("Normalised").says("nx equals 2 times open bracket xs minus u"));
    assert_eq!(player.does("viewport 0 0 0 0").game()["probe"], json!([-6.0, 8.0]));
    assert!(player.tries("probe window 1 1").unwrap_err().0.contains("no inverse"));
}

#[test]
fn a_resize_fits_the_requested_clipping_window() {
    for (reshape, ortho, viewport) in [
        ("nothing", [0.0, 8.0, 0.0, 8.0], [100.0, 150.0, 450.0, 300.0]),
        ("letterbox", [0.0, 8.0, 0.0, 8.0], [250.0, 0.0, 500.0, 500.0]),
        ("stretch", [0.0, 8.0, 0.0, 8.0], [0.0, 0.0, 1000.0, 500.0]),
        ("crop", [0.0, 8.0, 2.0, 6.0], [0.0, 0.0, 1000.0, 500.0]),
        ("expand", [-4.0, 12.0, 0.0, 8.0], [0.0, 0.0, 1000.0, 500.0]),
    ] {
        let game = playing(&format!(
            "scene viewport-lab;ortho 0 8 0 8;reshape {reshape};window 70x900;window 1000x500"
        ))
        .game();
        assert_eq!((&game["ortho"], &game["viewport"]), (&json!(ortho), &json!(viewport)), "{reshape}");
    }
}

#[test]
fn a_drag_in_the_window_lands_on_whole_pixels_and_can_resize_it() {
    let mut player = playing("scene viewport-lab");
    let probe = places(340.0, 400.0)[1];
    let mapped: [f64; 2] =
        serde_json::from_value(player.drags(probe, probe + 17.3).game()["mapped"].take()).unwrap();
    assert!(mapped != [280.0, 375.0] && mapped.iter().all(|pixels| pixels.fract() == 0.0), "{mapped:?}");

    // A pixel of the window is 4/3 of a unit, and its corner lies 700 and 450 pixels from the viewport's.
    let corner = |width: f64, height: f64| {
        places(100.0 + (width - 100.0) / 0.75, 100.0 + (height - 150.0) / 0.75)[1] + dvec2(13.0, -13.0)
    };
    assert_eq!(player.drags(corner(800.0, 600.0), corner(600.0, 400.0)).game()["window"], json!([600, 400]));
}

#[test]
fn shift_keeps_the_shape_and_the_wheel_keeps_the_point() {
    let mut player = playing("scene viewport-lab");
    player.ui.handle(Input::Shift(true));
    player.drags(places(100.0, 100.0)[0], places(400.0, 120.0)[0]);
    assert_eq!(player.game()["ortho"], json!([400.0, 700.0, 300.0, 500.0]));

    for pointer in places(200.0, 400.0) {
        let mut player = playing(&format!("scene viewport-lab;point {} {}", pointer.x, pointer.y));
        player.ui.handle(Input::Mouse(Mouse::Wheel(1.0)));
        assert_eq!(player.game()["ortho"], json!([120.0, 600.0, 160.0, 480.0]));
    }
}

#[test]
fn a_clipping_window_with_y_down_can_be_typed_in_order() {
    let mut player = playing("scene viewport-lab;key 1");
    player.types_all(&["y_min", "y_max"], &["600", "0"]);
    assert_eq!(player.game()["ortho"], json!([0.0, 800.0, 600.0, 0.0]));
}

#[test]
fn a_paste_takes_every_call_or_none() {
    let mut player = playing("scene viewport-lab");
    let before = player.game();
    for (text, cause) in
        [("gluOrtho2D(0, 1, 0, 1); glViewport(5, 0, w, h);", "\"w\""), ("hello", "nothing in")]
    {
        player.ui.paste(Ok(text.to_owned()));
        assert!(player.status().contains(cause) && player.game() == before, "{}", player.status());
    }
    player.ui.paste(Ok(
        "glutInitWindowSize(64, 48);\nglViewport(0, 0, 64, 48);\ngluOrtho2D(0.f, 1, 0, 3./4);".to_owned(),
    ));
    assert_eq!(
        (&player.game()["window"], &player.game()["ortho"]),
        (&json!([64, 48]), &json!([0.0, 1.0, 0.0, 0.75]))
    );
    assert_eq!(player.does("do undo").game(), before);

    player.ui.paste(Ok("glutInitWindowSize(600, 400);".to_owned()));
    assert_eq!(player.game()["viewport"], json!([0.0, 0.0, 600.0, 400.0]));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_model_can_be_drawn_dragged_and_saved(
        numbers in prop::array::uniform10(prop::sample::select(&["0", "1", "-1", "1/3", "2e-6", "640", "1e9", "-1e9", "999999999.99999"][..])),
        window in prop::sample::select(&["1x1", "16384x1", "640x480"][..]),
        reshape in prop::sample::select(&FITS[..]),
        space in prop::sample::select(&["world", "window", "mouse"][..]),
        [from, to] in [(); 2].map(|()| (0.0..900.0, 60.0..400.0)),
    ) {
        let mut player = playing("scene viewport-lab");
        let [ortho, viewport, probe] = [&numbers[..4], &numbers[4..8], &numbers[8..]].map(|part| part.join(" "));
        for step in [format!("ortho {ortho}"), format!("viewport {viewport}"), format!("probe {space} {probe}"), format!("window {window}"), format!("reshape {reshape}")] {
            // It does not matter here whether the step is rejected.
            player.tries(&step).unwrap_or_default();
            player.drags(from.into(), to.into()).ui.handle(Input::Mouse(Mouse::Wheel(2.0)));
            player.does("key left").drawn();
        }
        let steps = player.does("key u").ui.session.game().unwrap().steps_since(&Default::default());
        prop_assert_eq!(playing(&crate::framework::step::to_text(&steps)).game(), player.game());
    }
}
