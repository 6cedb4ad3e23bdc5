//! Checks that the drawn holes match the shapes that the physics uses.

use glam::{DVec2, dvec2};

use crate::framework::draw::DistanceField;
use crate::framework::geometry::{Rect, is_inside, sides};
use crate::framework::random::Random;
use crate::games::golf::rules::{Contact, Golf};
use crate::games::golf::scene::land::Land;
use crate::games::golf::scene::preview::{End, Preview};
use crate::games::golf_course::rules::designed::{CANYON, DesignedPutting, LAKESIDE};
use crate::games::golf_course::rules::fairway;
use crate::games::golf_course::scene::ground::land_of;

/// The distances to the green, to water and to sand, interpolated bilinearly as in the shader.
fn drawn_at(DistanceField { area, columns, points, .. }: &DistanceField, point: DVec2) -> [f64; 3] {
    let columns = *columns as usize;
    let place =
        (point - area.min) / area.size() * (dvec2(columns as f64, (points.len() / columns) as f64) - 1.0);
    let corners =
        [dvec2(0.0, 0.0), dvec2(1.0, 0.0), dvec2(0.0, 1.0), dvec2(1.0, 1.0)].map(|step| place.floor() + step);
    [0, 1, 2].map(|which| {
        let weight = |corner: &DVec2| (1.0 - (place - corner).abs()).element_product();
        corners
            .iter()
            .map(|corner| {
                weight(corner) * f64::from(points[corner.y as usize * columns + corner.x as usize][which])
            })
            .sum()
    })
}

/// Where the picture and the rules differ, the rules must match the picture at some point one unit away.
fn assert_within_a_unit(name: &str, point: DVec2, is_drawn: bool, is_played: impl Fn(DVec2) -> bool) {
    let mut nearby = (0..64).map(|step| point + DVec2::from_angle(f64::from(step) * 0.1));
    assert!(
        is_played(point) == is_drawn || nearby.any(|other| is_played(other) == is_drawn),
        "{name} at {point}"
    );
}

/// Sample points from the whole world, with extra ones near each vertex.
fn samples<'a>(world: Rect, outlines: impl Iterator<Item = &'a [DVec2]>) -> Vec<DVec2> {
    let mut random = Random::new(1u32);
    let near_corners: Vec<Rect> =
        outlines.flat_map(sides).map(|(corner, _)| Rect::around(corner, DVec2::splat(6.0))).collect();
    let areas = std::iter::repeat_n(world, 20_000).chain(near_corners.repeat(30));
    areas.map(|area| random.point_in(area)).collect()
}

#[test]
fn every_edge_of_a_designed_hole_is_drawn_within_a_unit_of_the_one_that_the_ball_meets() {
    for hole in LAKESIDE.iter().chain(CANYON.iter()) {
        let distance_field = land_of(hole, false).distance_field(hole.world, 1.0);
        let is_green = |point| hole.is_green(point) && !hole.walls.iter().any(|wall| is_inside(wall, point));
        let is_wet = |point| hole.water.iter().any(|strip| strip.reaches(point, 0.0));
        let outlines = hole.outlines.iter().map(Vec::as_slice).chain(hole.walls.iter().map(|wall| &wall[..]));
        for point in samples(hole.world, outlines) {
            let [green, water, sand] = drawn_at(&distance_field, point).map(|distance| distance < 0.0);
            assert_within_a_unit(&hole.name, point, green, is_green);
            if green {
                assert_within_a_unit(&hole.name, point, water, is_wet);
                assert_within_a_unit(&hole.name, point, sand, |point| hole.is_sand(point));
            }
        }
    }
}

#[test]
fn every_edge_of_a_random_hole_is_drawn_within_a_unit() {
    for hole in (0..9).map(|hole| fairway(7, hole)) {
        let world = crate::framework::geometry::WORLD;
        let distance_field = Land::plain(std::slice::from_ref(&hole.outline), &hole.blocks, hole.hole.center)
            .distance_field(world, 1.0);
        let is_green = |point| {
            is_inside(&hole.outline, point) && !hole.blocks.iter().any(|block| is_inside(block, point))
        };
        for point in samples(world, [&hole.outline[..]].into_iter()) {
            assert_within_a_unit(hole.name, point, drawn_at(&distance_field, point)[0] < 0.0, is_green);
        }
    }
}

#[test]
fn a_preview_says_that_the_ball_stops_or_drowns_only_where_it_does() {
    let (mut random, mut seen) = (Random::new(2u32), [0; 3]);
    for _ in 0..300 {
        let mut game = DesignedPutting::tee_off(&LAKESIDE[1]);
        let velocity = DVec2::from_angle(random.between(0.0, 6.3)) * random.between(0.5, 10.0);
        let Preview { path, end } = Preview::of(game.clone(), velocity);
        game.strike(velocity);
        (1..path.len()).for_each(|_| game.tick());
        let has_drowned = matches!(game.contact(velocity), Some(Contact::Water(_)));
        assert_eq!(
            (end == End::InWater, end == End::Stops),
            (has_drowned, !has_drowned && !game.is_rolling()),
            "{velocity}"
        );
        seen[usize::from(has_drowned) + 2 * usize::from(game.is_rolling())] += 1;
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn a_part_of_the_land_measures_as_the_whole_does() {
    let mut random = Random::new(3u32);
    for hole in LAKESIDE.iter().chain(CANYON.iter()) {
        let land = land_of(hole, true);
        for _ in 0..300 {
            let area = Rect::around(
                random.point_in(hole.world.shrunk(-200.0)),
                DVec2::splat(random.between(1.0, 200.0)),
            );
            let point = random.point_in(area);
            let [whole, part] = [land.at(point), land.near(area).at(point)]
                .map(|spot| [spot.to_green.max(-4.0), spot.to_water, spot.to_sand, spot.level]);
            assert_eq!(whole, part, "{} at {point}", hole.name);
        }
    }
}
