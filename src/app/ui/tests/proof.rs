//! The overlay's check of the mapping, with pixels from a real adapter.

use glam::dvec2;

use super::*;
use crate::framework::Layer;
use crate::framework::random::Random;
use crate::renderer::Image;
use crate::renderer::gpu::{AdapterChoice, Gpu, Offscreen};

fn offscreen() -> Offscreen {
    Offscreen::new(&Gpu::headless(&AdapterChoice::default()).unwrap_or_else(|error| panic!("{error}")))
}

impl Player {
    /// Renders the probes, lets `corrupt` change the frame, and returns the verdict as text.
    fn proves(&mut self, offscreen: &mut Offscreen, corrupt: impl Fn(&mut Image)) -> String {
        let mut frame = offscreen.capture(&self.ui.pending_probes().unwrap().canvas()).unwrap();
        corrupt(&mut frame);
        self.ui.judge(Ok(frame))
    }
}

fn error_in(line: &str) -> f64 {
    line.split(' ').rev().nth(1).unwrap().parse().unwrap()
}

#[test]
fn it_holds_at_any_size_fit_and_zoom() {
    let (mut offscreen, mut random) = (offscreen(), Random::new(1u32));
    for turn in 0..200 {
        let size = format!("{}x{}", 200 + random.below(1300), 150 + random.below(900));
        let zoom = [1.0, random.between(0.5, 3.0), 100.0][turn % 3];
        let steps = format!(
            "scene dice;set view.fit {};size {size};zoom {zoom} 471.3 12.9;pan -3 900",
            FITS[turn % 4]
        );
        let line = playing(&steps).proves(&mut offscreen, |_| {});
        assert!(line.starts_with(&format!("Mapping holds at {size}: largest error 0.0")), "{steps}: {line}");
        assert!(error_in(&line) <= 0.02, "{steps}: {line}");
    }
}

#[test]
fn each_mistake_is_off_by_what_the_equations_give() {
    let mut offscreen = offscreen();
    let viewport = |size: &str| playing(&format!("scene dice;size {size}")).numbers("viewport");
    let [u, v, w, h] = viewport("1280x720");
    // The mark at the upper right is 14.3 pixels from the edges, and moves furthest.
    let fraction = 1.0 - 14.3 / w;
    let moved_to = |[u2, v2, w2, h2]: [f64; 4]| {
        dvec2(u2 - u + (w2 - w) * fraction, v2 - v + (h2 - h) * fraction).length()
    };
    for (steps, error) in [
        ("size 800x600;mistake stale-viewport;size 1280x720", moved_to(viewport("800x600"))),
        ("mistake half-size", moved_to([u, v, w, h].map(|side| (side / 2.0).floor()))),
        ("mistake no-flip", h - 2.0 * 14.3),
        ("mistake no-offset", u.hypot(v)),
    ] {
        let line = playing(&format!("scene dice;{steps}")).proves(&mut offscreen, |_| {});
        assert!(
            line.starts_with("Mapping fails at 1280x720") && (error_in(&line) - error).abs() < 0.06,
            "{line}, {error}"
        );
    }
    let before_a_resize = playing("scene dice;mistake stale-viewport").proves(&mut offscreen, |_| {});
    assert!(before_a_resize.starts_with("Mapping holds"));
}

#[test]
fn a_spoilt_frame_fails_with_no_mistake_switched_on() {
    let mut offscreen = offscreen();
    let mut prove = |corrupt: fn(&mut Image)| {
        playing("scene dice;size 800x600;do overlay").proves(&mut offscreen, corrupt)
    };
    assert!((error_in(&prove(|frame| frame.pixels.rotate_right(1))) - 1.0).abs() <= 0.02);
    assert!(error_in(&prove(|frame| frame.pixels.reverse())) > 100.0);
    assert_eq!(
        prove(|frame| frame.pixels.fill([0; 4])),
        "Mapping fails at 800x600: largest error 1000.00 px."
    );
}

#[test]
fn a_verdict_lasts_until_the_view_changes() {
    let (mut offscreen, mut player) = (offscreen(), playing("scene mini-golf"));
    assert_eq!(player.ui.pending_probes(), None);
    for change in ["key o", "size 900x500", "key f", "key +", "pan 1 0", "mistake no-flip", "key o;key o"] {
        player.does(change).proves(&mut offscreen, |_| {});
        assert_eq!(player.does("click 9 9;wait 9;key r").ui.pending_probes(), None, "{change}");
    }
    let line = player.does("size 20x20").proves(&mut offscreen, |_| {});
    assert_eq!(line, "Mapping not measured at 20x20: the viewport is too small for a mark.");
}

#[test]
fn the_balls_edge_is_one_pixel_soft_at_any_zoom() {
    let mut offscreen = offscreen();
    for zoom in [0.5, 1.0, 13.0, 100.0] {
        let mut player = playing("scene bumper-golf");
        // This edge faces the light, so the ball's shadow is not there.
        let edge = dvec2(250.0 - player.game()["ball"]["radius"].as_f64().unwrap(), 250.0);
        player.does(&format!("zoom {zoom} {} {}", edge.x, edge.y));
        let mut canvas = Canvas::new(DEFAULT_SIZE, theme::BLACK_HOLE);
        let (scene, stage) = (player.ui.session.scene().unwrap(), player.ui.stage().drawn);
        scene.draw_layer(&mut canvas.pen(stage), player.ui.snapshot().view(), Layer::Front);
        let (image, pixel) =
            (offscreen.capture(&canvas).unwrap(), stage.to_mouse(edge, DEFAULT_SIZE).as_uvec2());
        let reds: Vec<u8> = (pixel.x - 3..=pixel.x + 3)
            .map(|column| crate::renderer::tests::pixel(&image, column, pixel.y)[0])
            .collect();
        let soft = reds.iter().filter(|red| (1..190).contains(*red)).count();
        assert!(reds[0] == 0 && reds[6] > 190 && soft <= 1, "{zoom}: {reds:?}");
    }
}
