mod scene;

use glam::{DVec2, dvec2};
use proptest::prelude::*;

use super::rules::{BumperGolf, BumperRules};
use crate::games::golf::rules::Golf;
use crate::games::golf::testing::{any_click, hints_sink, ticks_of_shot};
use crate::testing::seeded;

fn with_hole_at(settings: BumperRules, x: f64, y: f64) -> BumperGolf {
    let mut game = BumperGolf::new(settings, 0);
    game.lie.hole.center = dvec2(x, y);
    game
}

#[test]
fn the_worked_shots_rest_where_they_should() {
    for (click, ticks, rest) in [
        ([463.0, 250.0], 141, [328.677, 250.0]),
        ([300.0, 270.0], 73, [327.117, 280.847]),
        ([100.0, 480.0], 153, [56.363, 290.910]),
    ] {
        let mut game = with_hole_at(BumperRules::default(), 450.0, 20.0);
        assert_eq!(ticks_of_shot(&mut game, click.into()), ticks);
        assert!(game.lie.ball.center.abs_diff_eq(rest.into(), 0.001), "{:?}", game.lie);
    }
}

#[test]
fn a_slow_ball_sinks_and_a_fast_one_runs_over() {
    // A click 60 away gives speed 2.4, and the 45 units to the hole cost 0.9 of it.
    let game = with_hole_at(BumperRules::default(), 300.0, 250.0);
    assert!(game.after(dvec2(310.0, 250.0)).lie.sunk);
    let fast = game.after(dvec2(350.0, 250.0)).lie;
    assert!(!fast.sunk && fast.ball.center.x > 400.0);
    assert!(!with_hole_at(BumperRules::default(), 300.0, 255.1).after(dvec2(310.0, 250.0)).lie.sunk);
}

#[test]
fn a_ball_that_stops_over_the_hole_drops() {
    let settings =
        BumperRules { min_speed: 100.0, sink_speed: 0.01, shot_scale: 1.0, ..BumperRules::default() };
    assert!(with_hole_at(settings, 300.0, 250.0).after(dvec2(300.0, 250.0)).lie.sunk);
}

#[test]
fn a_moving_ball_cannot_be_hit() {
    let mut game = with_hole_at(BumperRules::default(), 20.0, 20.0);
    game.shoot(dvec2(350.0, 250.0));
    game.shoot(dvec2(0.0, 0.0));
    assert_eq!((game.lie.strokes, game.velocity()), (1, dvec2(4.0, 0.0)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_hole_is_placed_well_and_the_ball_stays_in(
        seed: u32, ball_radius in 0.01..83.0, roominess in 0.001..=1.0, shot_scale in 0.01..=1.0, click in any_click(),
    ) {
        let hole_scale = 1.0 + roominess * ((250.0 / ball_radius - 1.0) / 2.0 - 1.0);
        let mut game = BumperGolf::new(BumperRules { ball_radius, hole_scale, shot_scale, ..BumperRules::default() }, seed).next_hole();
        let hole = game.lie.hole;
        let is_inside = |center: DVec2, radius: f64| center.min_element() >= radius && center.max_element() <= 500.0 - radius;
        prop_assert!(is_inside(hole.center, hole.radius));
        prop_assert!(hole.center.distance(dvec2(250.0, 250.0)) > hole.radius + ball_radius);
        game.shoot(click);
        while game.is_rolling() {
            game.tick();
            prop_assert!(is_inside(game.lie.ball.center, ball_radius));
        }
    }

    #[test]
    fn the_hint_sinks_the_ball_from_anywhere(seed: u32, click in any_click()) {
        prop_assert!(hints_sink(BumperGolf::new(BumperRules::default(), seed).after(click), 1));
    }
}
