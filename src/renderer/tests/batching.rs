//! Shapes share draw calls, and the picture is still that of the painter's order.

use glam::{DVec2, dvec2};
use proptest::prelude::*;

use super::{PIXELS, canvas, picture};
use crate::mapping::WindowSize;
use crate::renderer::{Canvas, Color, Image, Pen, TextStyle};
use crate::testing::seeded;

const KINDS: u8 = 9;

/// Draws one of [`KINDS`] kinds of shape around the pen's origin.
fn draw_kind(pen: &mut Pen, kind: u8, size: f64, color: Color) {
    let corners = [dvec2(-size, -size), dvec2(size, 0.3 * size), dvec2(-0.5 * size, size)];
    match kind {
        0 => pen.disc(DVec2::ZERO, size, color),
        1 => pen.line(corners[0], corners[1], 3.0, color),
        2 => pen.line_loop(&corners, 3.0, color),
        3 => pen.rect(corners[0], corners[1], color),
        4 => pen.ellipse(DVec2::ZERO, [size, size / 2.0], color),
        5 => pen.polygon(&corners, color),
        6 => pen.triangles(&corners.map(|corner| (corner, color))),
        7 => pen.image(&Image::new(WindowSize::new(1, 1), Color::hex(0x884422)), corners[0], corners[1]),
        _ => pen.text(DVec2::ZERO, "Åj", TextStyle::new(size + 4.0, color)),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn sharing_draw_calls_changes_no_pixel(
        shapes in prop::collection::vec((0..KINDS, [0.0..201.0, 0.0..150.0], 0.0..7.0, 1.0..25.0, any::<[u8; 4]>()), 80),
    ) {
        let picture_with = |after_each: fn(&mut Pen)| picture(PIXELS, |pen| {
            for &(kind, place, angle, size, color) in &shapes {
                draw_kind(&mut pen.translated(place).rotated(angle), kind, size, Color(color));
                after_each(pen);
            }
        });
        // No shape can pass a transparent rectangle that covers the window, so each has its own draw call.
        let one_by_one = picture_with(|pen| pen.rect([0.0, 0.0], [201.0, 150.0], Color([0; 4])));
        prop_assert_eq!(picture_with(|_| {}), one_by_one);
    }
}

#[test]
fn scattered_shapes_share_draw_calls_whatever_their_kinds_and_transforms() {
    let mut canvas = Canvas::new(WindowSize::new(1280, 720), Color::BLACK);
    let mut pen = canvas.pen(canvas.size().pixel_mapping());
    for index in 0..4500_u32 {
        let place = [index * 389 % 1280, index * 211 % 720].map(f64::from);
        draw_kind(
            &mut pen.translated(place).rotated(index.into()),
            (index % u32::from(KINDS)) as u8,
            4.0,
            Color::WHITE,
        );
    }
    assert!(canvas.batches.all.len() < 200, "{}", canvas.batches.all.len());
}

#[test]
fn a_shape_never_passes_under_a_long_run_of_others() {
    let image = picture(PIXELS, |pen| {
        pen.rect([0.0, 0.0], [2.0, 2.0], Color::WHITE);
        (0..1000).for_each(|_| pen.disc([1.0, 1.0], 2.0, Color::WHITE));
        pen.disc([150.0, 100.0], 5.0, Color::WHITE);
        pen.rect([140.0, 90.0], [160.0, 110.0], Color::BLACK);
    });
    assert_eq!(image.at([150.0, 100.0]), Some(Color::BLACK));
}

#[test]
fn each_visible_sprite_is_uploaded_once() {
    let sprites: Vec<Image> =
        (0..300).map(|rgb| Image::new(WindowSize::new(2, 2), Color::hex(rgb))).collect();
    let map = canvas(PIXELS, |pen| {
        for (x, sprite) in (0..300).zip(&sprites).cycle().take(3000) {
            pen.image(sprite, [x.into(), 0.0], [f64::from(x) + 1.0, 1.0]);
        }
    });
    assert_eq!(map.sources.len(), 201);
}

#[test]
fn a_polygon_takes_no_more_instances_than_its_pixels_warrant() {
    // Every row of pixels crosses hundreds of this star's 5,000 edges.
    let vertex = |index: u32| {
        let radius = if index.is_multiple_of(2) { 70.0 } else { 30.0 };
        dvec2(100.0, 75.0) + radius * DVec2::from_angle(std::f64::consts::TAU * f64::from(index) / 5000.0)
    };
    let star = canvas(PIXELS, |pen| pen.polygon(&Vec::from_iter((0..5000).map(vertex)), Color::WHITE));
    let instances: u32 = star.batches.all.iter().map(|batch| batch.count).sum();
    assert!(instances <= 140 * 140 / 16 + 140, "{instances}");
}
