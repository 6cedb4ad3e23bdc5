//! The inspector's numbers, against the equations and against the frame's own pixels.

use glam::{DVec2, dvec2, uvec2};
use proptest::prelude::*;

use super::*;
use crate::app::ui::inspector::measurement::{Measurement, Selected};
use crate::renderer::{Color, Image};
use crate::testing::seeded;

const GAMES: [&str; 5] = ["dice", "bumper-golf", "mini-golf", "golf-course", "alquerque"];

impl Player {
    /// The pixel of a world point, by the equations.
    fn pixel_by_equations(&self, point: DVec2) -> DVec2 {
        let ([x_min, x_max, y_min, y_max], [u, v, w, h]) = (self.numbers("ortho"), self.numbers("viewport"));
        let ys = v + h * (point.y - y_min) / (y_max - y_min);
        dvec2(u + w * (point.x - x_min) / (x_max - x_min), f64::from(self.ui.size.height) - ys)
    }

    fn inspects(&mut self, point: DVec2) -> &mut Self {
        let pixel = self.does("inspect").pixel_by_equations(point);
        self.does(&format!("inspect {} {};state", pixel.x, pixel.y))
    }

    fn measurement(&self) -> (&Measurement, &Selected) {
        let measurement = self.ui.snapshot().measurement().unwrap().as_ref().unwrap();
        (measurement, measurement.selected.as_ref().unwrap())
    }

    fn center_of_ball(&self) -> DVec2 {
        DVec2::from(["x", "y"].map(|axis| self.game()["ball"][axis].as_f64().unwrap()))
    }

    fn picture(&self) -> Image {
        Image::of(&self.drawn()).unwrap()
    }
}

fn numbers_of<const N: usize>(list: &Value) -> [f64; N] {
    std::array::from_fn(|index| list[index].as_f64().unwrap())
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_balls_centre_goes_where_the_equations_say(
        width in 480..1000u32, height in 360..800u32, fit in prop::sample::select(&["letterbox", "stretch", "expand"][..]),
        zoom in prop_oneof![Just(1.0), 1.0..20.0], seed in 0..99u32,
    ) {
        let mut player = playing(&format!("seed {seed};scene bumper-golf;set view.fit {fit};size {width}x{height}"));
        let ball = player.center_of_ball();
        let state = player.does(&format!("zoom {zoom} {} {}", ball.x, ball.y)).inspects(ball).state()["inspector"].take();
        let call = state["selected"]["draw_call"].as_u64().unwrap() as usize;
        prop_assert_eq!(&state["draw_calls"][call - 1]["shader"], "lit/dome.wgsl");

        let (point, pixel) = (&state["selected"]["points"][0], player.pixel_by_equations(ball));
        let (size, window) = (dvec2(width.into(), height.into()), dvec2(pixel.x, f64::from(height) - pixel.y));
        let [clip_x, clip_y, z, w] = numbers_of(&point["clip"]);
        prop_assert!(ball.distance(numbers_of(&point["world"]).into()) < 1e-3);
        prop_assert!(window.distance(numbers_of(&point["window"]).into()) < 1e-2);
        prop_assert!(dvec2(clip_x, clip_y).distance(2.0 * window / size - 1.0) < 1e-5 && [z, w] == [0.0, 1.0]);

        let instance = &player.measurement().1.instance;
        let [viewport_half, ortho_half] = instance.mapping.factors(instance.window);
        prop_assert!((viewport_half * ortho_half).abs_diff_eq(instance.matrix, 1e-5));
        let ([x_min, x_max, ..], [_, _, w, _]) = (player.numbers("ortho"), player.numbers("viewport"));
        prop_assert!((f64::from(ortho_half.x_axis.x) - 2.0 / (x_max - x_min)).abs() < 1e-6);
        prop_assert!((f64::from(viewport_half.x_axis.x) - w / size.x).abs() < 1e-6);
    }
}

#[test]
fn the_last_colour_is_the_frames_own_in_every_game() {
    for game in GAMES {
        let mut player = playing(&format!("size 640x400;scene {game};wait 200;inspect"));
        let frame = player.picture();
        // This selects the last shape, and goes to its edge.
        let (measurement, _) = player.does("key 3;key e;state").measurement();
        let at = |pixel: glam::UVec2| frame.pixels[(pixel.y * 640 + pixel.x) as usize];
        assert_eq!(measurement.hits.last().unwrap().color_after, Color(at(measurement.pixel)), "{game}");
        assert_eq!(measurement.hits[0].kind.own_file().path, "tile.wgsl");
        for (index, pixel) in (0..).zip(&measurement.colors.pixels) {
            assert_eq!(*pixel, at(measurement.first_pixel + uvec2(index % 7, index / 7)), "{game}");
        }
    }
}

#[test]
fn on_the_balls_edge_the_coverage_is_that_of_a_circle() {
    let mut player = playing("scene bumper-golf");
    let (ball, radius) = (player.center_of_ball(), player.game()["ball"]["radius"].as_f64().unwrap());
    player.inspects(ball).does("key 3;key e;state");
    let center = player.pixel_by_equations(ball);
    let radius = player.pixel_by_equations(ball + dvec2(radius, 0.0)).x - center.x;
    let (measurement, selected) = player.measurement();
    let coverage = radius - center.distance(measurement.pixel.as_dvec2() + 0.5) + 0.5;
    let alpha = f64::from(measurement.hits.last().unwrap().alpha) / 255.0;
    assert!((0.3..0.7).contains(&coverage) && (alpha - coverage).abs() < 0.08, "{alpha} {coverage}");

    // The ball is white, so the blending formula can be checked.
    let [.., under, ball] = &measurement.hits[..] else { panic!("the ball lies on the ground") };
    let blended = alpha * 255.0 + (1.0 - alpha) * f64::from(under.color_after.0[0]);
    assert!(f64::from(ball.color_after.0[0]) < blended + 1.5);

    let edge = selected.edge.as_ref().unwrap();
    let on_edge = (0..).zip(&edge.pixels).filter(|(_, pixel)| pixel[3] > 0);
    let places = on_edge.map(|(index, _)| {
        uvec2(index % 280, index / 280).as_dvec2() / 40.0 + measurement.first_pixel.as_dvec2()
    });
    let errors: Vec<f64> = places.map(|place| (place.distance(center) - radius).abs()).collect();
    assert!(errors.len() > 280 && errors.iter().all(|&error| error < 0.1));
    assert!(player.shows("fn fragment_main") && player.says("the alpha is"));
}

#[test]
fn the_game_stands_still_and_closing_restores_everything() {
    for opening in ["key i", "inspect", "key o;key i"] {
        let mut player = playing("scene mini-golf;click 400 250;wait 3");
        let (game, viewport) = (player.game(), player.numbers("viewport"));
        player.does(opening).does("wait 99;key r;key h;key space;click-pixel 400 300;click 9 9;key left");
        assert!(
            player.game() == game
                && player.numbers("viewport") == viewport
                && player.ui.motion() == Motion::Resting
        );
        let state = player.does("key esc;wait 1").state();
        assert!(state["inspector"].is_null() && state["game"] != game);
        assert_eq!(state["overlay"].is_null(), opening != "key o;key i");
    }
}

#[test]
fn keys_the_slider_and_steps_build_the_picture_up() {
    let mut player = playing("size 640x400;scene alquerque;inspect");
    let shown = |player: &Player| player.state()["inspector"]["shown"].as_u64().unwrap() as usize;
    let count = player.state()["inspector"]["draw_calls"].as_array().unwrap().len();
    let piece = player.ui.stage().drawn.to_window([50.0, 50.0]);
    let (whole, color) = (player.picture(), |player: &Player| player.picture().at(piece).unwrap());
    assert_eq!(shown(&player), count);
    assert_eq!((shown(player.does("key home")), color(&player)), (0, theme::BACKGROUND));
    assert_eq!(shown(player.does("key right;key right;key up")), 1);
    assert!(shown(player.does("key end;size 1920x1080")) > count);
    assert!(player.does("size 640x400;draw-calls 9999").picture() == whole);
    assert!(
        player.does("key t").picture().pixels.contains(&[255, 77, 204, 255])
            || player.picture().pixels.contains(&[255, 76, 204, 255])
    );

    let (track, screen) = (player.layout().slider.unwrap().track, player.layout().screen);
    let at = |fraction| Mouse::At(Some(screen.to_mouse(track.at(fraction, 0.5), WindowSize::new(640, 400))));
    for mouse in [at(0.9), Mouse::Press, at(3.0 / count as f64), Mouse::Release, at(0.5)] {
        player.ui.handle(Input::Mouse(mouse));
    }
    assert_eq!(shown(&player), 3);
    assert_eq!(
        player.does("draw-calls 0").inspects(dvec2(50.0, 50.0)).state()["inspector"]["selected"],
        Value::Null
    );
}

#[test]
fn a_wrong_step_names_its_cause() {
    for (steps, cause) in [
        ("inspect", "open a game first"),
        ("scene viewport-lab;inspect", "open a game first"),
        ("scene dice;draw-calls 2", "the inspector is closed"),
        ("scene dice;inspect 1280 5", "outside the window"),
    ] {
        assert!(playing("").tries(steps).unwrap_err().0.contains(cause), "{steps}");
    }
}

#[test]
fn the_overlay_shows_both_equations_in_symbols_at_every_size() {
    for size in ["480x360", "400x640", "640x480", "1024x768", "1920x1080"] {
        let written = playing(&format!("scene mini-golf;size {size};key o")).written();
        let count = |wanted: &str| written.iter().filter(|(text, _)| text == wanted).count();
        assert_eq!(["u", "v", "w", "h", "max"].map(count), [1, 1, 1, 1, 2], "{size}");
    }
}

#[test]
fn its_text_stays_in_the_window_and_never_overlaps() {
    for (game, size) in [
        ("dice", "480x360"),
        ("golf-course", "400x640"),
        ("alquerque", "1024x768"),
        ("mini-golf", "1920x1080"),
    ] {
        let mut player = playing(&format!("size {size};scene {game};wait 200;inspect"));
        for view in ["key 1", "key 2", "key 3"] {
            let (written, window) =
                (player.does(view).does("state").written(), player.ui.size.viewport().to_rect());
            for (index, (text, bounds)) in written.iter().enumerate() {
                let under = written[..index].iter().find(|(_, other)| other.shrunk(0.1).overlaps(*bounds));
                assert!(
                    window.contains(bounds.max) && under.is_none() && !text.ends_with('…'),
                    "{size} {view}: {text} {under:?}"
                );
            }
        }
    }
}
