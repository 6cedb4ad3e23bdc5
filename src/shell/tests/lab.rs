use glam::{DVec2, dvec2};

use super::*;
use crate::draw::{Canvas, theme};

impl Player {
    /// The page's points at which the probe is drawn: in the world, and in the window.
    fn probes(&self) -> Vec<DVec2> {
        let mut canvas = Canvas::new(DEFAULT_SIZE, theme::BACKGROUND);
        self.shell.draw(&mut canvas, 0.0);
        let height = self.shell.view(0.0).world.height();
        let probes = canvas.circles.iter().filter(|circle| circle.color == theme::PROBE);
        probes.map(|circle| circle.center.as_dvec2() + dvec2(0.0, height)).collect()
    }

    fn drags(&mut self, from: DVec2, to: DVec2) -> &mut Self {
        self.does(&format!("point {} {};press;point {} {};release", from.x, from.y, to.x, to.y))
    }
}

/// Where a world point and its window position lie on the page, found by putting the probe there.
fn places(x: f64, y: f64) -> Vec<DVec2> {
    playing(&format!("scene viewport-lab;probe {x} {y}")).probes()
}

#[test]
fn the_textbook_case_maps() {
    let player = playing("scene viewport-lab;ortho 20 80 40 80;viewport 30 40 30 20;probe 30 80");
    let expected = json!({ "ortho": [20.0, 80.0, 40.0, 80.0], "viewport": [30.0, 40.0, 30.0, 20.0], "probe": [30.0, 80.0], "mapped": [35.0, 60.0] });
    assert_eq!(player.game(), expected);
}

#[test]
fn corners_edges_and_the_probe_can_be_dragged_on_either_side() {
    // At first the clipping rectangle is 100..700 by 100..500, and the viewport (100, 150, 450, 300).
    for (side, from, to, field, expected) in [
        (0, [700.0, 500.0], [600.0, 400.0], "ortho", json!([100.0, 600.0, 100.0, 400.0])),
        (0, [100.0, 200.0], [780.0, 300.0], "ortho", json!([780.0, 700.0, 100.0, 500.0])),
        (0, [500.0, 200.0], [520.0, 160.0], "ortho", json!([120.0, 720.0, 60.0, 460.0])),
        (0, [340.0, 400.0], [200.0, 300.0], "probe", json!([200.0, 300.0])),
        (1, [100.0, 100.0], [300.0, 300.0], "viewport", json!([250.0, 300.0, 300.0, 150.0])),
        (1, [500.0, 500.0], [500.0, 300.0], "viewport", json!([100.0, 150.0, 450.0, 150.0])),
        (1, [340.0, 400.0], [200.0, 300.0], "probe", json!([200.0, 300.0])),
    ] {
        let [from, to] = [from, to].map(|[x, y]| places(x, y)[side]);
        assert_eq!(playing("scene viewport-lab").drags(from, to).game()[field], expected);
    }
}

#[test]
fn an_impossible_value_is_explained_and_the_last_good_one_stays() {
    let mut player = playing("scene viewport-lab");
    let before = player.game();
    for (field, text, cause) in [
        ("x_max", "100", "must differ"),
        ("w", "-5", "0 or more"),
        ("v", "abc", "not a number"),
        ("probe x", "nan", "1e9"),
    ] {
        assert!(player.types(field, text).status().contains(cause), "{}", player.status());
        assert_eq!(player.does("key esc").game(), before);
    }
    assert!(player.drags(places(700.0, 200.0)[1], places(50.0, 200.0)[1]).status().contains("0 or more"));
    assert_eq!(player.game(), before);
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
