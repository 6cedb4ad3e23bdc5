use glam::dvec2;
use proptest::prelude::*;

use super::*;
use crate::draw::{Canvas, theme};
use crate::geometry::Rect;
use crate::testing::seeded;

const MOMENTS: [&str; 8] = [
    "",
    "scene mini-golf;click 1 1;scene alquerque;move 7-13;scene menu",
    "seed 4294967295;set dice.goal 1e9;set dice.start 98765432.1;scene dice;wait 130",
    "scene bumper-golf;do hint",
    "scene mini-golf",
    "set golf_course.players 4;scene golf-course",
    "set alquerque.computer green;scene alquerque;do assess;move 7-13;move 19x7;move 1x13;click 50 450;click 250 250",
    "scene viewport-lab;probe 900 -123.456",
];

fn overlap(a: Rect, b: Rect) -> bool {
    (a.max.min(b.max) - a.min.max(b.min)).min_element() > 0.01
}

fn drawn(player: &Player) -> Canvas {
    let mut canvas = Canvas::new(DEFAULT_SIZE, theme::BACKGROUND);
    player.arcade.draw(&mut canvas, 0.5);
    canvas
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_is_cut_off_or_overlaps(
        moment in prop::sample::select(&MOMENTS[..]),
        (width, height) in prop_oneof![Just((480u32, 360u32)), (480..900u32, 360..1100u32), (480..=3840u32, 360..=2160u32)],
        scale in prop::sample::select(&[1.0, 1.25, 1.75, 3.0][..]),
    ) {
        let player = playing(&format!("{moment};size {width}x{height};scale {scale}"));
        let (layout, window) = (player.arcade.layout(), player.arcade.size.viewport().to_rect());
        let holds = |outer: Rect, inner: Rect| outer.shrunk(-0.01).contains(inner.min) && outer.shrunk(-0.01).contains(inner.max);
        let is_game = player.arcade.game.is_some();
        let stage = layout.stage.viewport().to_rect();
        prop_assert!(holds(window, stage) && stage.size().min_element() >= 200.0);
        prop_assert!(stage.to_array().iter().all(|edge| edge.fract() == 0.0));

        for (index, placed) in layout.buttons.iter().enumerate() {
            let pixels = layout.screen.viewport_of(placed.rect).to_rect();
            prop_assert!(holds(window, pixels) && pixels.height() >= 15.0, "{}", placed.button.label);
            prop_assert!(!is_game || !overlap(pixels, stage));
            prop_assert_eq!(layout.button_at(layout.screen.to_mouse(placed.rect.center(), layout.window)), Some(index));
            prop_assert!(!is_game || !layout.buttons[..index].iter().any(|other| overlap(other.rect, placed.rect)));
        }
        let written = drawn(&player).written;
        for (index, (text, bounds)) in written.iter().enumerate() {
            prop_assert!(holds(window, *bounds), "{text} is cut off");
            let under = written[..index].iter().find(|(_, other)| overlap(*other, *bounds));
            prop_assert!(under.is_none(), "{text} overlaps {under:?}");
        }
    }

    #[test]
    fn any_size_can_be_drawn_and_clicked(
        moment in prop::sample::select(&MOMENTS[..]),
        [width, height] in [(); 2].map(|()| prop_oneof![0..3u32, 0..200u32, Just(16384u32)]),
        fit in prop::sample::select(&["letterbox", "stretch", "crop"][..]),
    ) {
        let mut player = playing(&format!("{moment};set view.fit {fit};do overlay;size {width}x{height};key f3;key tab;key down"));
        let canvas = drawn(player.does("click-pixel 0 0;click 250 250"));
        for [left, top, columns, rows] in canvas.batches.iter().filter_map(|batch| canvas.size.scissor(batch.clip)) {
            prop_assert!(left + columns <= width && top + rows <= height);
        }
        prop_assert!(player.state()["viewport"].as_array().unwrap().iter().all(Value::is_number));
    }

    #[test]
    fn a_click_in_the_window_reaches_the_point_that_the_equations_give(
        width in 480..3000u32, height in 360..2000u32, scale in 1.0..2.0, share in [0.01..0.99, 0.01..0.99],
        fit in prop::sample::select(&["letterbox", "stretch", "crop"][..]),
    ) {
        let mut player = playing(&format!("scene bumper-golf;set view.fit {fit};size {width}x{height};scale {scale}"));
        let numbers = |name: &str| serde_json::from_value::<[f64; 4]>(player.state()[name].take()).unwrap();
        let ([x_min, x_max, y_min, y_max], [u, v, w, h]) = (numbers("ortho"), numbers("viewport"));
        player.does(&format!("click-pixel {} {}", u + w * share[0], f64::from(height) - (v + h * share[1])));
        let point = dvec2(x_min + (x_max - x_min) * share[0], y_min + (y_max - y_min) * share[1]);
        let velocity: [f64; 2] = serde_json::from_value(player.game()["velocity"].take()).unwrap();
        prop_assert!(DVec2::from(velocity).abs_diff_eq(0.04 * (point - 250.0), 1e-9));
    }
}

#[test]
fn the_overlay_shows_todays_numbers_and_follows_a_resize() {
    let mut player = playing("scene dice;point 100 400");
    let has = |player: &Player, wanted: String| {
        drawn(player).written.iter().any(|(text, _)| text.starts_with(&wanted))
    };
    assert!(!has(&player, "xs =".to_owned()));
    player.does("key o");
    for view in ["size 1280x720", "size 640x1000;key f"] {
        let [u, v, w, h] =
            serde_json::from_value::<[f64; 4]>(player.does(view).state()["viewport"].take()).unwrap();
        for wanted in [
            format!("(u, v) = ({u}, {v})"),
            format!("w = {w}"),
            format!("h = {h}"),
            "(500, 500)".to_owned(),
            format!("xs = {u} + {w} × (100 − 0) / (500 − 0) = {}", (u + w / 5.0).floor()),
            format!("ys = {v} + {h} × (400 − 0) / (500 − 0) = {}", (v + h * 0.8).floor()),
        ] {
            assert!(has(&player, wanted.clone()), "{wanted}");
        }
    }
}

#[test]
fn no_two_buttons_share_a_key_and_tab_reaches_them_all() {
    for moment in MOMENTS {
        let mut player = playing(moment);
        let enabled: Vec<_> = player
            .arcade
            .layout()
            .buttons
            .into_iter()
            .enumerate()
            .filter(|(_, placed)| placed.button.is_enabled)
            .collect();
        for (index, placed) in &enabled {
            assert_eq!(player.does("key tab").arcade.focused, Some(*index));
            assert!(
                placed.button.key.is_none()
                    || enabled.iter().filter(|(_, other)| other.button.key == placed.button.key).count() == 1
            );
        }
    }
}
