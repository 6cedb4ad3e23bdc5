mod scene;

use glam::{DVec2, dvec2};
use proptest::prelude::*;

use super::rules::{MiniHole, MiniRules};
use crate::framework::geometry::{Disc, Rect};
use crate::games::golf::rules::{Golf, Physics, Putting};
use crate::games::golf::testing::{any_click, hints_sink, ticks_of_shot};
use crate::testing::seeded;

const THIRD: f64 = 500.0 / 3.0;

/// A strip from y = 150 to 350, with the hole at (450, 310).
fn strip(ball: DVec2, obstacle: Rect, max_speed: f64) -> Putting {
    let (ball, hole) =
        (Disc { center: ball, radius: 7.0 }, Disc { center: dvec2(450.0, 310.0), radius: 14.0 });
    let layout = MiniHole { green: Rect::new(0.0, 500.0, 150.0, 350.0), obstacle, ball, hole };
    layout.tee_off(Physics { max_speed, speed_step: 0.05 })
}

const BLOCK: Rect = Rect::new(200.0, 260.0, 200.0, 260.0);

#[test]
fn the_worked_shots_roll_as_far_as_they_should() {
    for (click, ticks, roll) in [(100.0, 29, 20.712), (350.0, 99, 247.475), (0.0, 0, 0.0)] {
        let mut game = strip(dvec2(50.0, 280.0), BLOCK, 10.0);
        assert_eq!(ticks_of_shot(&mut game, dvec2(50.0 + click, 280.0)), ticks);
        assert!(game.lie.ball.center.abs_diff_eq(dvec2(50.0 + roll, 280.0), 0.001));
        assert!((game.physics.roll(click) - roll).abs() < 0.01);
        assert_eq!(game.lie.strokes, 1);
    }
}

#[test]
fn the_balls_edge_bounces_off_a_side() {
    // The ball rolls 247.475 in all, and hits the block after 143, at x = 193.
    let rest = strip(dvec2(50.0, 230.0), BLOCK, 10.0).after(dvec2(400.0, 230.0)).lie.ball.center;
    assert!(rest.abs_diff_eq(dvec2(193.0 - 104.475, 230.0), 0.001));
}

#[test]
fn a_corner_sends_the_ball_along_the_line_to_its_centre() {
    // The ball hits the corner (200, 260) at 45 degrees, and bounces straight up.
    let offset = 7.0 / std::f64::consts::SQRT_2;
    let start = dvec2(200.0 - offset - 10.0, 260.0 + offset);
    let rest = strip(start, BLOCK, 10.0).after(start + dvec2(100.0, 0.0)).lie.ball.center;
    assert!(rest.abs_diff_eq(start + dvec2(10.0, 10.712), 0.001), "{rest}");
}

#[test]
fn a_ball_driven_into_a_narrow_gap_comes_back_out() {
    for gap in [1.0, 7.0, 13.0, 13.999] {
        for max_speed in [10.0, 500.0] {
            let mut game = strip(dvec2(150.0, 157.0), Rect::new(200.0, 260.0, 150.0 + gap, 260.0), max_speed);
            game.shoot(dvec2(500.0, 157.0));
            while game.velocity().x >= 0.0 {
                assert!(game.is_rolling() && game.lie.ball.center.x < 200.0, "gap {gap}");
                game.tick();
            }
        }
    }
}

#[test]
fn a_ball_that_crosses_the_hole_within_a_tick_sinks_and_freezes() {
    let mut game = strip(dvec2(300.0, 310.0), BLOCK, 500.0);
    assert_eq!(ticks_of_shot(&mut game, dvec2(500.0, 310.0)), 1);
    let sunk = game.lie;
    assert!(sunk.sunk && sunk.hole.contains(sunk.ball.center));
    assert_eq!(game.after(DVec2::ZERO).lie, sunk);
}

#[test]
fn a_rolling_ball_can_be_hit() {
    let mut game = strip(dvec2(50.0, 280.0), BLOCK, 10.0);
    game.shoot(dvec2(400.0, 280.0));
    game.shoot(dvec2(50.0, 180.0));
    assert!(
        game.lie.strokes == 2 && game.velocity().abs_diff_eq(dvec2(0.0, -std::f64::consts::SQRT_2), 1e-12)
    );
}

#[test]
fn strips_run_either_way_with_equal_chance() {
    let wide =
        (0..2000).filter(|&seed| MiniHole::new(MiniRules::default(), seed).green.width() == 500.0).count();
    assert!((920..1080).contains(&wide), "{wide}");
}

fn any_settings() -> impl Strategy<Value = MiniRules> {
    let max_speed = prop_oneof![0.1..20.0, 20.0..500.0, Just(500.0)];
    let fraction = || prop_oneof![0.0..1.0, Just(1.0)];
    (1.0..=13.8, fraction(), fraction(), max_speed, 0.001..1.0).prop_map(
        |(ball_radius, high, low, max_speed, speed_step)| {
            let obstacle_max = 1.0 + high * (THIRD - 4.0 * ball_radius - 1.0);
            let obstacle_min = 1.0 + low * (obstacle_max - 1.0);
            MiniRules { ball_radius, obstacle_min, obstacle_max, physics: Physics { max_speed, speed_step } }
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn everything_lies_in_its_third(settings in any_settings(), seed: u32) {
        let MiniHole { green, obstacle, ball, hole } = MiniHole::new(settings, seed);
        let lengthwise = |rect: Rect| if green.width() == 500.0 { rect } else { rect.transposed() };
        let contains_rect = |outer: Rect, inner: Rect| [inner.min, inner.max].iter().all(|&corner| outer.shrunk(-1e-9).contains(corner));
        let third = |index: f64| Rect::new(index * THIRD, (index + 1.0) * THIRD, THIRD, 2.0 * THIRD);
        let square = |disc: Disc| Rect::around(disc.center, DVec2::splat(2.0 * disc.radius));
        prop_assert_eq!(lengthwise(green), Rect::new(0.0, 500.0, THIRD, 2.0 * THIRD));
        prop_assert!(contains_rect(third(0.0), lengthwise(square(ball))));
        prop_assert!(contains_rect(third(1.0), lengthwise(obstacle)));
        prop_assert!(contains_rect(third(2.0), lengthwise(square(hole))));
        prop_assert_eq!(hole.radius, 2.0 * settings.ball_radius);
        prop_assert!(contains_rect(green.shrunk(2.0 * hole.radius), square(hole)));
        prop_assert!(obstacle.size().min_element() > settings.obstacle_min - 1e-9);
        prop_assert!(obstacle.size().max_element() < settings.obstacle_max + 1e-9);
    }

    #[test]
    fn the_ball_never_leaves_the_green_or_enters_the_obstacle(
        settings in any_settings(), seed: u32, clicks in prop::collection::vec((any_click(), 0..8usize), 6),
    ) {
        let layout = MiniHole::new(settings, seed);
        let mut game = layout.tee_off(settings.physics);
        game.lie.hole.radius = 0.0;
        let radius = settings.ball_radius - 1e-9;
        for (click, corner) in clicks {
            // Half of the shots go straight at a corner of the obstacle.
            game.shoot(layout.obstacle.corners().get(corner).copied().unwrap_or(click));
            for _ in 0..300 {
                game.tick();
                let center = game.lie.ball.center;
                prop_assert!(layout.green.shrunk(radius).contains(center));
                prop_assert!(layout.obstacle.nearest(center).distance(center) >= radius);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_hints_sink_the_ball_in_a_few_shots(seed: u32) {
        let settings = MiniRules::default();
        prop_assert!(hints_sink(MiniHole::new(settings, seed).tee_off(settings.physics), 5));
    }

    #[test]
    fn a_hint_is_a_point_of_the_world_under_any_settings(settings in any_settings(), seed: u32) {
        prop_assert!(crate::framework::geometry::WORLD.contains(MiniHole::new(settings, seed).tee_off(settings.physics).hint()));
    }
}
