use glam::{DVec2, dvec2};
use proptest::prelude::*;

use super::*;
use crate::framework::geometry::Rect;
use crate::renderer::window::Mouse;
use crate::testing::seeded;

const WHOLE_WORLD: [f64; 4] = [0.0, 500.0, 0.0, 500.0];

impl Player {
    fn points_at(&mut self, mouse: DVec2) -> &mut Self {
        self.ui.use_mouse(Mouse::At(Some(mouse)));
        self
    }

    /// The world point under the mouse, computed by the equations from the JSON state.
    fn world_under(&self, mouse: DVec2) -> DVec2 {
        let ([x_min, x_max, y_min, y_max], [u, v, w, h]) = (self.numbers("ortho"), self.numbers("viewport"));
        let ys = f64::from(self.ui.size.height) - mouse.y;
        dvec2(x_min + (x_max - x_min) * (mouse.x - u) / w, y_min + (y_max - y_min) * (ys - v) / h)
    }
}

#[test]
fn zoom_and_pan_change_only_the_clipping_window() {
    let mut player = playing("scene mini-golf");
    let (viewport, mark) = (player.numbers("viewport"), player.ui.session.game().unwrap().bookmark());
    assert_eq!(player.state()["overlay"], Value::Null);
    for (step, ortho) in [
        ("zoom 2 100 400", [50.0, 300.0, 200.0, 450.0]),
        ("pan 10 -20", [60.0, 310.0, 180.0, 430.0]),
        ("key 0", WHOLE_WORLD),
        ("zoom 1e9 0 0", [0.0, 5.0, 0.0, 5.0]),
        ("zoom 1e-9 0 0", [0.0, 1000.0, 0.0, 1000.0]),
        ("key ctrl+left;key ctrl+up", [-100.0, 900.0, 100.0, 1100.0]),
        ("key 0;key +;key =", [125.0, 375.0, 125.0, 375.0]),
        ("key -;key minus", WHOLE_WORLD),
        ("zoom 3 1 1;mistake half-size;key o", WHOLE_WORLD),
        ("key +;key ctrl+up;do overlay", WHOLE_WORLD),
    ] {
        let found = player.does(step).numbers("ortho");
        assert!(
            found.iter().zip(ortho).all(|(found, wanted)| (found - wanted).abs() < 1e-9),
            "{step}: {found:?}"
        );
        assert_eq!(player.numbers("viewport"), viewport, "{step}");
    }
    assert_eq!(player.state()["overlay"], json!({ "mistake": "none", "pointer": null, "pixel": null }));
    assert!(player.ui.session.game().unwrap().bookmark() == mark, "something was recorded");
}

#[test]
fn a_bad_zoom_pan_or_mistake_names_its_cause_and_changes_nothing() {
    for (step, cause) in [
        ("zoom 0 1 1", "over 0"),
        ("zoom -2 1 1", "over 0"),
        ("zoom 2 nan 1", "finite"),
        ("zoom 2", "FACTOR X Y"),
        ("zoom 2 1e308 0", "within 100000 units"),
        ("pan 1e9 0", "within 100000 units"),
        ("pan inf 0", "finite"),
        ("mistake noflip", "did you mean \"no-flip\""),
    ] {
        let mut player = playing("scene dice");
        assert!(player.tries(step).unwrap_err().0.contains(cause), "{step}");
        assert_eq!(player.numbers("ortho"), WHOLE_WORLD);
    }
    assert!(playing("scene viewport-lab").tries("pan 1 1").unwrap_err().0.contains("no overlay"));
}

#[test]
fn the_wheel_a_pinch_and_a_right_drag_keep_a_point_under_the_mouse() {
    let (start, end) = (dvec2(300.25, 200.5), dvec2(512.0, 433.0));
    let mut player = playing("scene alquerque;set view.fit stretch");
    let point = player.points_at(start).world_under(start);
    player.ui.use_mouse(Mouse::Wheel(3.0));
    assert_eq!(player.numbers("ortho"), WHOLE_WORLD);

    player.does("do overlay");
    for mouse in [Mouse::Wheel(4.0), Mouse::Pinch(2.5), Mouse::Pinch(f64::NAN), Mouse::RightPress] {
        player.ui.use_mouse(mouse);
        assert!(player.world_under(start).abs_diff_eq(point, 1e-9));
    }
    // Neither a click nor a restart ends the right-button drag.
    player.does("press;release;key r");
    player.points_at(end).ui.use_mouse(Mouse::RightRelease);
    assert!(player.points_at(start).world_under(end).abs_diff_eq(point, 1e-9));
    let [x_min, x_max, ..] = player.numbers("ortho");
    assert!((x_max - x_min - 100.0).abs() < 1e-9);
}

#[test]
fn two_mistakes_move_the_picture() {
    let right = |size: &str| playing(&format!("scene dice;size {size}")).numbers("viewport");
    let mut player = playing("scene dice;size 800x600;mistake stale-viewport;size 1000x900;size 1433x812");
    assert_eq!(player.numbers("viewport"), right("800x600"));
    assert!(player.shows("Should be glViewport(") && player.shows("reshape"));
    assert_eq!(
        player.does("mistake half-size").numbers("viewport"),
        right("1433x812").map(|side| (side / 2.0).floor())
    );
    assert_eq!(player.clicks("No bug").numbers("viewport"), right("1433x812"));
}

#[test]
fn two_mistakes_move_the_clicks() {
    let mouse = dvec2(400.0, 200.0);
    let right = playing("scene bumper-golf");
    let [u, v, ..] = right.numbers("viewport");
    for (mistake, as_if) in [("no-flip", dvec2(400.0, 520.0)), ("no-offset", mouse + dvec2(u, -v))] {
        let player = playing(&format!("scene bumper-golf;mistake {mistake};click-pixel 400 200"));
        let velocity: [f64; 2] = serde_json::from_value(player.game()["velocity"].take()).unwrap();
        assert!(
            DVec2::from(velocity).abs_diff_eq(0.04 * (right.world_under(as_if) - 250.0), 1e-9),
            "{mistake}"
        );
        assert!(player.shows("A different pixel") && player.shows("The click lands here"));
    }
}

#[test]
fn a_click_that_lands_out_of_view_says_so() {
    let mut player = playing("scene bumper-golf;mistake no-offset");
    let [u, v, w, h] = player.numbers("viewport");
    assert!(player.points_at(dvec2(u + w - 9.0, v + h / 2.0)).shows("The click lands out of view"));
}

#[test]
fn the_view_follows_the_keys_pointer_and_the_menu_ends_it_all() {
    let mut player = playing(&format!("scene bumper-golf;zoom 10 250 250;{}", "key right;".repeat(8)));
    let [x_min, x_max, ..] = player.numbers("ortho");
    assert!(x_min < 330.0 && 330.0 < x_max && (x_max - x_min - 50.0).abs() < 1e-9);
    player.does("mistake half-size;key esc;key 3");
    assert_eq!((player.numbers("ortho"), &player.state()["overlay"]), (WHOLE_WORLD, &Value::Null));
}

#[test]
fn a_click_beside_the_world_or_on_the_panel_is_no_shot() {
    for steps in [
        "set view.fit expand;click-pixel 40 360",
        "zoom 0.5 250 250;click-pixel 160 60",
        "size 3000x2000;set view.fit stretch;mistake stale-viewport;size 1280x720;click-pixel 1100 300",
    ] {
        assert_eq!(playing(&format!("scene bumper-golf;{steps}")).game()["strokes"], 0, "{steps}");
    }
}

#[test]
fn it_shows_the_two_calls_and_follows_a_resize() {
    let mut player = playing("scene dice;point 100 400");
    assert!(!player.shows("glViewport"));
    player.does("key o");
    for view in ["size 1280x720", "size 640x1000;key f"] {
        let [u, v, w, h] = player.does(view).numbers("viewport");
        for wanted in [
            "gluOrtho2D(0, 500, 0, 500)".to_owned(),
            format!("glViewport({u}, {v}, {w}, {h})"),
            format!("xs equals {u} plus {w} times open bracket 100 minus 0"),
            format!("ys equals {v} plus {h} times open bracket 400 minus 0"),
        ] {
            assert!(player.says(&wanted) && player.shows(&w.to_string()), "{wanted}");
        }
        let row = f64::from(player.ui.size.height) - 1.0 - (v + h * 0.8).floor();
        assert_eq!(player.state()["overlay"]["pixel"], json!([(u + w / 5.0) as i64, row as i64]));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_solution_comes_back_to_the_mouses_own_pixel(
        width in 480..3840u32, height in 360..2160u32, fit in prop::sample::select(&FITS[..]),
        zoom in prop_oneof![Just(1.0), 0.5..100.0],
    ) {
        let mut player = playing(&format!("scene alquerque;set view.fit {fit};size {width}x{height};zoom {zoom} 123.4 345.6"));
        let [u, v, w, h] = player.numbers("viewport");
        let corner = dvec2(u, f64::from(height) - v - h);
        // This visits every column and row, at the pixel's corner, which is what a real mouse reports.
        for step in 0..w.max(h) as u32 {
            let mouse = corner + DVec2::splat(step.into()).min(dvec2(w, h) - 1.0);
            let trip = player.points_at(mouse).ui.snapshot().pointer_round_trip().unwrap();
            prop_assert_eq!(trip.pixel, [mouse.x as i64, mouse.y as i64]);
            let results = |step: usize| trip.solution.steps[step].equations.iter().map(|line| line.sides.last().cloned()).collect::<Vec<_>>();
            prop_assert_eq!(results(3), results(1));
        }
        let state = player.points_at(corner + 7.9).state();
        let pointer: [f64; 2] = serde_json::from_value(state["overlay"]["pointer"].clone()).unwrap();
        prop_assert!(DVec2::from(pointer).abs_diff_eq(player.world_under(corner + 7.5), 1e-9));
    }

    #[test]
    fn no_word_of_the_overlay_lies_on_the_ball_the_hole_or_the_pointer(
        width in 480..2000u32, height in 360..1200u32, fit in prop::sample::select(&FITS[..]), seed in 0..99u32,
        [x, y] in [0.0..500.0, 0.0..500.0], zoom in prop_oneof![Just(1.0), 0.5..4.0],
    ) {
        let mut player = playing(&format!("seed {seed};scene bumper-golf;set view.fit {fit};size {width}x{height}"));
        player.does(&format!("click {y} {x};wait 9;zoom {zoom} 99 99;point {x} {y}"));
        let (stage, game) = (player.ui.stage().drawn, player.game());
        let center = |name: &str| dvec2(game[name]["x"].as_f64().unwrap(), game[name]["y"].as_f64().unwrap());
        for point in [center("ball"), center("hole"), dvec2(x, y)] {
            let spot = Rect::around(stage.to_mouse(point, player.ui.size), DVec2::splat(8.0));
            let hiding = player.written().into_iter().find(|(_, bounds)| bounds.overlaps(spot));
            prop_assert!(hiding.is_none() || !stage.ortho().contains(point.into()) || game["sunk"] == true, "{hiding:?}");
        }
    }
}
