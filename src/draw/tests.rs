//! The arcade's own shapes, read back from a real adapter.

use std::f64::consts::PI;

use glam::dvec2;

use super::Backdrop;
use crate::geometry::Rect;
use crate::renderer::tests::{
    CENTER, PIXELS, assert_fills_the_textbooks_pixels, assert_in_place, assert_stays_in_the_viewport, canvas,
    picture,
};
use crate::renderer::{Color, Image, Pen};

#[test]
fn the_textbook_rectangle_fills_exactly_its_pixels() {
    let rect = Rect::new(0.0, 5.0, 0.0, 5.0);
    assert_fills_the_textbooks_pixels(|pen| pen.rect(rect, 0.0, Color::WHITE));
    assert_fills_the_textbooks_pixels(|pen| pen.fill(rect, Color::WHITE));
}

#[test]
fn rectangles_lie_where_the_equations_say() {
    let block = Rect::around(CENTER, dvec2(30.0, 10.0));
    assert_in_place(300.0 - (4.0 - PI) * 16.0, |pen| pen.rect(block, 4.0, Color::WHITE));
    assert_in_place(300.0 - 26.0 * 6.0, |pen| pen.outline(block, 0.0, 2.0, Color::WHITE));
    assert_in_place(300.0 - 26.0 * 6.0, |pen| pen.frame(block, 2.0, Color::WHITE));
}

#[test]
fn nothing_spills_past_the_viewport() {
    assert_stays_in_the_viewport(|pen| pen.rect(Rect::new(-9.0, 9.0, -9.0, 9.0), 1.0, Color::WHITE));
    assert_stays_in_the_viewport(|pen| pen.fill(Rect::new(-9.0, 9.0, -9.0, 9.0), Color::WHITE));
}

#[test]
fn a_veil_dims_each_pixel_once_but_for_its_clear_part() {
    let clear = Rect::new(40.3, 90.3, 20.7, 60.7);
    let image = picture(PIXELS, |pen| {
        pen.fill(Rect::new(0.0, 201.0, 0.0, 150.0), Color::hex(0xc8_0000));
        pen.veil_round(clear, Color([100, 0, 0, 51]));
    });
    // 200 + (100 - 200) / 5
    let count = |red: u8| image.pixels.iter().filter(|pixel| pixel[0].abs_diff(red) <= 1).count();
    assert_eq!([count(200), count(180)], [50 * 40, 201 * 150 - 50 * 40]);
}

#[test]
fn a_backdrop_shows_what_drawing_its_sheets_afresh_would() {
    let mapping = [[0.0, 100.0, 0.0, 100.0], [13.0, 21.0, 170.0, 110.0]];
    let area = Rect::new(0.0, 100.0, 0.0, 100.0);
    let mark = |pen: &mut Pen, index: u32| {
        pen.disc(dvec2(20.0 + 9.0 * f64::from(index), 30.0), 12.0, Color::hex(0x40_0000 + 50 * index));
    };
    // The second backdrop must wipe the first from the texture.
    for marks in [0..5, 3..4] {
        let mut backdrop = Backdrop::default();
        for last in marks.clone() {
            let mut kept = canvas(mapping, |_| {});
            let mut pen = kept.pen(kept.layers[1]);
            backdrop.add_sheet(&pen, |sheet| mark(sheet, last));
            pen.backdrop(area, &backdrop);
            let afresh = picture(mapping, |pen| (marks.start..=last).for_each(|index| mark(pen, index)));
            assert!(Image::of(&kept).unwrap().pixels == afresh.pixels);
        }
    }
}
