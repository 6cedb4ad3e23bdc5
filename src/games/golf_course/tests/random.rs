use glam::DVec2;
use proptest::prelude::*;

use crate::framework::geometry::{WORLD, is_inside, nearest_on_segment, sides};
use crate::framework::random::Random;
use crate::games::golf::rules::Golf;
use crate::games::golf::rules::distances::PathDistances;
use crate::games::golf::testing::{any_click, hints_sink};
use crate::games::golf_course::rules::designs::HOLES;
use crate::games::golf_course::rules::fairway::Fairway;
use crate::games::golf_course::rules::{self, Course, CourseName, HOLE_COUNT};
use crate::testing::seeded;

/// Whether a disc lies wholly on open green.
fn is_clear(fairway: &Fairway, center: DVec2, radius: f64) -> bool {
    let mut edges = sides(&fairway.outline).chain(fairway.blocks.iter().flat_map(|block| sides(block)));
    is_inside(&fairway.outline, center)
        && !fairway.blocks.iter().any(|block| is_inside(block, center))
        && edges.all(|(a, b)| nearest_on_segment(a, b, center).distance(center) >= radius - 1e-9)
        && fairway
            .bumpers
            .iter()
            .all(|bumper| bumper.center.distance(center) >= bumper.radius + radius - 1e-9)
}

fn any_fairway() -> impl Strategy<Value = Fairway> {
    (0..HOLE_COUNT, 0..3usize, any::<u32>())
        .prop_map(|(hole, design, seed)| Fairway::new(&HOLES[hole].1[design], &mut Random::new(seed)))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_hole_is_in_the_world_and_can_be_reached(fairway in any_fairway()) {
        prop_assert!(fairway.outline.iter().all(|&corner| WORLD.shrunk(10.0).contains(corner)));
        prop_assert!(is_clear(&fairway, fairway.tee.center, 20.0) && is_clear(&fairway, fairway.hole.center, 20.0));
        let distances = PathDistances::new(&fairway.tee_off().terrain, fairway.hole.center);
        prop_assert!(distances.at(fairway.tee.center) < 2000.0);
    }

    #[test]
    fn no_shot_escapes_sticks_or_rolls_for_ever(
        fairway in any_fairway(), max_speed in prop_oneof![Just(10.0), 10.0..=500.0], clicks in prop::collection::vec(any_click(), 4),
    ) {
        let mut game = fairway.tee_off();
        game.physics.speed_step *= max_speed / game.physics.max_speed;
        game.physics.max_speed = max_speed;
        game.lie.hole.radius = 0.0;
        for click in clicks {
            game.shoot(click);
            for _ in 0..401 {
                let (before, velocity) = (game.lie.ball.center, game.velocity());
                let rolled: f64 = game.terrain.path(before, velocity.normalize_or(DVec2::X), velocity.length(), 999).map(|segment| segment.length).sum();
                prop_assert!((rolled - velocity.length()).abs() < 1e-6, "stuck at {before}");
                game.tick();
                prop_assert!(is_clear(&fairway, game.lie.ball.center, 7.0));
            }
            prop_assert!(!game.is_rolling());
        }
    }
}

#[test]
fn the_hints_sink_every_hole_within_par() {
    for seed in 0..8 {
        let mut names = std::collections::BTreeSet::new();
        for hole in 0..HOLE_COUNT {
            let fairway = rules::fairway(seed, hole);
            assert!(hints_sink(fairway.tee_off(), CourseName::Random.par(hole)), "seed {seed}, hole {hole}");
            assert!(names.insert(fairway.name));
        }
    }
}

#[test]
fn players_take_turns_by_hole_and_give_up_after_ten() {
    let mut course = Course::new(CourseName::Random, 3, 2, 0..HOLE_COUNT);
    assert!(course.next_turn().is_none());
    course.shoot(course.lie().ball.center + 50.0);
    course.shoot(DVec2::ZERO);
    assert_eq!(course.lie().strokes, 1, "a rolling ball cannot be hit");

    for turn in 0..18 {
        assert_eq!((course.hole(), course.player(), course.is_finished()), (turn / 2, turn % 2, false));
        while !course.is_turn_over() {
            course = course.after(if turn % 2 == 0 { course.lie().ball.center } else { course.hint() });
        }
        course = course.next_turn().unwrap_or(course);
    }
    assert!(course.is_finished() && !course.can_shoot());
    assert_eq!((course.total(0), course.leaders()), ((90, 30), vec![1]));
}

#[test]
fn scores_have_golfers_names() {
    let names = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|strokes| rules::score_name(strokes, 5));
    let expected =
        "Hole in one, Albatross, Eagle, Birdie, Par, Bogey, Double bogey, Triple bogey, 4 over par";
    assert_eq!(names.join(", "), expected);
}
