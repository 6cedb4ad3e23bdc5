use std::f64::consts::TAU;
use std::sync::atomic::AtomicBool;

use glam::{DVec2, dvec2};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::framework::geometry::{WORLD, is_inside, nearest_on_segment, sides};
use crate::games::golf::rules::{Contact, Golf};
use crate::games::golf_course::rules::designed::{CANYON, DesignedPutting, Hole, LAKESIDE, PHYSICS};
use crate::games::golf_course::rules::{Course, CourseName, HOLE_COUNT};
use crate::testing::seeded;

fn holes() -> Vec<&'static Hole> {
    LAKESIDE.iter().chain(CANYON.iter()).collect()
}

/// Whether a disc lies wholly on the green, clear of every wall and bumper.
fn is_clear(hole: &Hole, center: DVec2, radius: f64) -> bool {
    let mut edges = hole
        .outlines
        .iter()
        .flat_map(|outline| sides(outline))
        .chain(hole.walls.iter().flat_map(|wall| sides(wall)));
    hole.is_green(center)
        && !hole.walls.iter().any(|wall| is_inside(wall, center))
        && edges.all(|(a, b)| nearest_on_segment(a, b, center).distance(center) >= radius - 1e-6)
        && hole.bumpers.iter().all(|bumper| bumper.center.distance(center) >= bumper.radius + radius - 1e-6)
}

fn struck(hole: &'static Hole, from: [f64; 2], velocity: [f64; 2]) -> DesignedPutting {
    let mut game = DesignedPutting::tee_off(hole);
    game.lie.ball.center = from.into();
    game.strike(velocity.into());
    game
}

fn at_rest(mut game: DesignedPutting) -> DesignedPutting {
    while game.is_rolling() {
        game.tick();
    }
    game
}

/// The game just after the first contact.
fn at_contact(mut game: DesignedPutting) -> (DesignedPutting, Contact) {
    while game.contact(DVec2::ZERO).is_none() && game.is_rolling() {
        game.tick();
    }
    let contact = game.contact(DVec2::ZERO).unwrap();
    (game, contact)
}

#[test]
fn each_course_has_nine_valid_holes_of_which_two_are_large() {
    for course in [&LAKESIDE, &CANYON] {
        assert_eq!(course.len(), HOLE_COUNT);
        assert!(course.iter().filter(|hole| hole.world.width() > 1.5 * WORLD.width()).count() >= 2);
    }
    for hole in holes() {
        assert!(!hole.name.is_empty() && !hole.idea.is_empty() && (2..=5).contains(&hole.par));
        assert!(
            hole.outlines.concat().iter().all(|&corner| hole.world.shrunk(20.0).contains(corner)),
            "{}",
            hole.name
        );
        let exits = hole
            .tunnels
            .iter()
            .flat_map(|tunnel| [0, 1].map(|end| tunnel.ends[end] + tunnel.facing[end] * 18.0));
        for place in [hole.tee.center, hole.cup.center].into_iter().chain(exits) {
            assert!(
                is_clear(hole, place, 14.0) && !hole.is_water(place) && !hole.is_sand(place),
                "{}",
                hole.name
            );
        }
    }
}

#[test]
fn a_ball_rolls_as_far_as_its_speed_says_and_a_sixth_of_that_in_sand() {
    // 2 + 1.96 + ... + 0.04, and 2.4 + 2.16 + ... + 0.24.
    let on_felt = at_rest(struck(&LAKESIDE[0], [85.0, 240.0], [2.0, 0.0]));
    let in_sand = at_rest(struck(&LAKESIDE[0], [245.0, 240.0], [2.4, 0.0]));
    assert!(on_felt.lie.ball.center.abs_diff_eq(dvec2(85.0 + 51.0, 240.0), 1e-9));
    assert!(in_sand.lie.ball.center.abs_diff_eq(dvec2(245.0 + 13.2, 240.0), 1e-9));
}

#[test]
fn water_costs_a_stroke_and_a_bridge_is_dry() {
    let wet = at_rest(struck(&LAKESIDE[5], [250.0, 100.0], [0.0, 6.0])).lie;
    assert_eq!((wet.ball.center, wet.strokes), (dvec2(250.0, 100.0), 2));
    let dry = at_rest(struck(&LAKESIDE[5], [150.0, 85.0], [0.0, 4.6])).lie;
    assert!(dry.ball.center.y > 320.0 && dry.strokes == 1);
}

#[test]
fn a_fast_ball_runs_over_the_cup() {
    let (fast, contact) = at_contact(struck(&LAKESIDE[0], [380.0, 240.0], [5.0, 0.0]));
    assert!(contact == Contact::Rim && !fast.lie.sunk);
    assert!(at_rest(struck(&LAKESIDE[0], [380.0, 240.0], [2.8, 0.0])).lie.sunk);
}

#[test]
fn a_ball_rests_on_a_gentle_slope_and_comes_back_down_a_steep_one() {
    let bent = at_rest(struck(&LAKESIDE[2], [150.0, 350.0], [2.0, 0.0])).lie.ball.center;
    assert!((170.0..340.0).contains(&bent.y) && bent.x > 180.0, "{bent}");
    let back = at_rest(struck(&CANYON[0], [190.0, 75.0], [0.0, 4.0])).lie.ball.center;
    assert!(back.y < 150.0, "{back}");
}

#[test]
fn a_bumper_adds_speed_and_a_tunnel_keeps_it() {
    let (bumped, contact) = at_contact(struck(&CANYON[3], [200.0, 245.0], [3.0, 0.0]));
    assert!(contact == Contact::Bumper && bumped.velocity().x < -4.5);
    let (through, contact) = at_contact(struck(&LAKESIDE[4], [380.0, 115.0], [5.0, 0.0]));
    assert!(contact == Contact::Tunnel && through.velocity().abs_diff_eq(dvec2(-4.96, 0.0), 1e-9));
    assert!(through.lie.ball.center.abs_diff_eq(dvec2(390.0, 372.0), 1e-9));
}

#[test]
fn a_hole_counts_ten_even_if_its_last_stroke_is_in_the_water() {
    let mut round = Course::new(CourseName::Lakeside, 0, 1, 1..2);
    round = round.after(round.lie().ball.center + 1.0);
    while !round.is_turn_over() {
        round = round.after(dvec2(400.0, 385.0));
    }
    assert!(round.is_finished() && round.total(0) == (10, round.par()));
}

#[test]
fn the_hints_sink_every_hole_within_par_even_with_small_errors() {
    holes().into_par_iter().for_each(|hole| {
        let from_tee = DesignedPutting::tee_off(hole).hint();
        for (degrees, scale) in [(0.0f64, 1.0), (0.3, 1.005), (-0.3, 0.995)] {
            let mut game = DesignedPutting::tee_off(hole);
            while !game.lie.sunk && game.lie.strokes < hole.par {
                let (ball, target) =
                    (game.lie.ball.center, if game.lie.strokes == 0 { from_tee } else { game.hint() });
                #[expect(clippy::disallowed_methods, reason = "a slip need not be the same everywhere")]
                let error = DVec2::from_angle(degrees.to_radians()) * scale;
                game = game.after(ball + error.rotate(target - ball));
            }
            assert!(game.lie.sunk && game.lie.strokes <= hole.par, "{}, off by {degrees}", hole.name);
        }
    });
}

#[test]
fn a_cancelled_hint_tries_no_shot() {
    let game = DesignedPutting::tee_off(&CANYON[0]);
    assert_eq!(game.cancellable_hint(&AtomicBool::new(true)), game.lie.ball.center);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_shot_leaves_the_green_enters_a_wall_or_rolls_for_thirty_seconds(
        hole in prop::sample::select(holes()),
        place in [0.0..1.0, 0.0..1.0],
        shots in prop::collection::vec((prop_oneof![0.0..TAU, (0..8).prop_map(|eighth| f64::from(eighth) * TAU / 8.0)], prop_oneof![Just(10.0), 0.01..10.0]), 3),
    ) {
        let mut game = DesignedPutting::tee_off(hole);
        let start = hole.world.at(place[0], place[1]);
        if is_clear(hole, start, 7.0) && !hole.is_water(start) {
            game.lie.ball.center = start;
        }
        game.lie.hole.radius = 0.0;
        for (angle, speed) in shots {
            #[expect(clippy::disallowed_methods, reason = "any direction will do")]
            game.strike(DVec2::from_angle(angle) * speed);
            let mut ticks = 0;
            while game.is_rolling() {
                game.tick();
                ticks += 1;
                prop_assert!(ticks <= 30 * 60 && game.velocity().length() <= PHYSICS.max_speed + 1e-9, "{}", hole.name);
                prop_assert!(is_clear(hole, game.lie.ball.center, 7.0), "{} at {}", hole.name, game.lie.ball.center);
            }
            prop_assert!(!hole.is_water(game.lie.ball.center));
        }
    }
}
