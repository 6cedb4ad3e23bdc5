//! Tests of the app's own shapes, with pixels read back from a real adapter.

use std::cell::{Cell, RefCell};
use std::f64::consts::PI;

use glam::dvec2;

use super::{Body, Form, Ground, Pattern, Tiler};
use crate::framework::geometry::Rect;
use crate::renderer::source::Source;
use crate::renderer::tests::{
    CENTER, PIXELS, assert_fills_the_textbooks_pixels, assert_in_place, assert_stays_in_the_viewport, canvas,
    picture,
};
use crate::renderer::{Color, Image, Pen};

#[test]
fn the_textbook_rectangle_fills_exactly_its_pixels() {
    let rect = Rect::new(0.0, 5.0, 0.0, 5.0);
    assert_fills_the_textbooks_pixels(|pen| pen.rounded_rect(rect, 0.0, Color::WHITE));
    assert_fills_the_textbooks_pixels(|pen| pen.fill(rect, Color::WHITE));
}

#[test]
fn rectangles_lie_where_the_equations_say() {
    let block = Rect::around(CENTER, dvec2(30.0, 10.0));
    assert_in_place(300.0 - (4.0 - PI) * 16.0, |pen| pen.rounded_rect(block, 4.0, Color::WHITE));
    assert_in_place(300.0 - 26.0 * 6.0, |pen| pen.rounded_border(block, 0.0, 2.0, Color::WHITE));
    assert_in_place(300.0 - 26.0 * 6.0, |pen| pen.border(block, 2.0, Color::WHITE));
}

#[test]
fn nothing_spills_past_the_viewport() {
    assert_stays_in_the_viewport(|pen| pen.rounded_rect(Rect::new(-9.0, 9.0, -9.0, 9.0), 1.0, Color::WHITE));
    assert_stays_in_the_viewport(|pen| pen.fill(Rect::new(-9.0, 9.0, -9.0, 9.0), Color::WHITE));
}

#[test]
fn dimming_outside_a_rectangle_covers_each_pixel_once() {
    let clear = Rect::new(40.3, 90.3, 20.7, 60.7);
    let image = picture(PIXELS, |pen| {
        pen.fill(Rect::new(0.0, 201.0, 0.0, 150.0), Color::hex(0xc8_0000));
        pen.fill_outside(clear, Color([100, 0, 0, 51]));
    });
    // 200 + (100 - 200) / 5
    let count = |red: u8| image.pixels.iter().filter(|pixel| pixel[0].abs_diff(red) <= 1).count();
    assert_eq!([count(200), count(180)], [50 * 40, 201 * 150 - 50 * 40]);
}

fn mark(pen: &mut Pen, index: usize) {
    pen.disc(dvec2(20.0 + 9.0 * index as f64, 30.0), 12.0, Color::hex(0x40_0000 + 50 * index as u32));
}

fn marked_ground(marks: usize) -> Ground {
    Ground::layered("marks", marks, move |pen, painted| (painted..marks).for_each(|index| mark(pen, index)))
}

fn assert_alike(cached: &Image, redrawn: &Image) {
    let is_near = |(a, b): (&u8, &u8)| a.abs_diff(*b) <= 1;
    assert!(cached.pixels.as_flattened().iter().zip(redrawn.pixels.as_flattened()).all(is_near));
}

#[test]
fn a_cached_ground_matches_a_redrawn_one() {
    for ortho in [[0.0, 100.0, 0.0, 100.0], [90.0, -10.0, 70.0, 5.0]] {
        let mapping = [ortho, [13.0, 21.0, 170.0, 110.0]];
        // Layers are added, and then a new game has fewer, which must clear the cached tile.
        for marks in [1, 2, 5, 3] {
            let cached = picture(mapping, |pen| pen.ground(&marked_ground(marks)));
            assert_alike(&cached, &picture(mapping, |pen| (0..marks).for_each(|index| mark(pen, index))));
        }
    }
}

#[test]
fn tiles_are_reused_while_the_view_changes_and_are_exact_once_it_has_settled() {
    let (tiler, ground) = (RefCell::new(Tiler::default()), marked_ground(5));
    let frame = |mapping| {
        let wants_more = Cell::new(false);
        let canvas = canvas(mapping, |pen| wants_more.set(tiler.borrow_mut().draw(pen, &ground, true)));
        let keys = canvas.sources.iter().filter_map(|source| match source {
            Source::CachedTexture { texture, .. } => Some(texture.key),
            _ => None,
        });
        (keys.collect::<Vec<u64>>(), canvas, wants_more.get())
    };
    let viewport = [0.0, 0.0, 201.0, 150.0];
    let (mut before, ..) = frame([[0.0, 100.0, 0.0, 100.0], viewport]);
    for ortho in [[3.3, 103.3, 1.1, 101.1], [10.0, 80.0, 0.0, 70.0]] {
        let mapping = [ortho, viewport];
        assert!(frame(mapping).0.iter().any(|key| before.contains(key)));
        let (keys, settled, _) =
            (0..40).map(|_| frame(mapping)).find(|(.., wants_more)| !wants_more).unwrap();
        assert_alike(
            &Image::of(&settled).unwrap(),
            &picture(mapping, |pen| (0..5).for_each(|index| mark(pen, index))),
        );
        before = keys;
    }
}

#[test]
fn with_time_for_every_tile_the_first_frame_after_a_zoom_is_exact() {
    let (tiler, ground) = (RefCell::new(Tiler::default()), marked_ground(5));
    for ortho in [[0.0, 100.0, 0.0, 100.0], [10.0, 80.0, 0.0, 70.0]] {
        let mapping = [ortho, [0.0, 0.0, 201.0, 150.0]];
        let frame = picture(mapping, |pen| {
            pen.canvas.prefetch_budget = 25;
            tiler.borrow_mut().draw(pen, &ground, false);
        });
        assert_alike(&frame, &picture(mapping, |pen| (0..5).for_each(|index| mark(pen, index))));
    }
}

#[test]
fn the_sun_is_at_the_upper_left_of_the_screen_however_the_world_is_mirrored() {
    for ortho in [[-100.0, 100.0, -75.0, 75.0], [100.0, -100.0, 75.0, -75.0], [-100.0, 100.0, 75.0, -75.0]] {
        let image = picture([ortho, [0.0, 0.0, 200.0, 150.0]], |pen| {
            pen.fill(pen.visible(), Color::WHITE);
            let dome = Form::Dome { pattern: Pattern::None, gloss: 0.0 };
            pen.lit(Body::round(dvec2(0.0, 0.0), 30.0, 30.0, [Color::hex(0x808080); 2]), dome);
        });
        let light = |reach: f64| image.at([100.0 - 0.6 * reach, 75.0 + 0.8 * reach]).unwrap().0[0];
        assert!(light(22.0) > light(-26.0) + 15, "the dome's two sides");
        assert!(light(32.0) == 255 && light(-34.0) < 200, "the ground beside them");
    }
}
