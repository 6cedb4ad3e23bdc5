//! Pixels read back from a real adapter, against values worked out from the equations.

use std::f64::consts::PI;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use glam::{DVec2, dvec2};

use super::*;
use crate::draw::{Backdrop, Canvas, Color, Pen, TextStyle};
use crate::geometry::Rect;
use crate::mapping::{Mapping, Ortho, Viewport, WindowSize};

const SIZE: WindowSize = WindowSize::new(201, 150);
const EVERYWHERE: Rect = Rect::new(0.0, 201.0, 0.0, 150.0);
const PIXELS: [[f64; 4]; 2] = [[0.0, 201.0, 0.0, 150.0], [0.0, 0.0, 201.0, 150.0]];

fn offscreen() -> MutexGuard<'static, Offscreen> {
    static SHARED: LazyLock<Mutex<Offscreen>> = LazyLock::new(|| {
        Mutex::new(Offscreen::new(&Gpu::headless(&[Backend::Auto]).unwrap_or_else(|error| panic!("{error}"))))
    });
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn canvas([[x_min, x_max, y_min, y_max], [u, v, w, h]]: [[f64; 4]; 2], draw: impl Fn(&mut Pen)) -> Canvas {
    let mapping =
        Mapping::new(Ortho::new(x_min, x_max, y_min, y_max).unwrap(), Viewport::new(u, v, w, h).unwrap());
    let mut canvas = Canvas::new(SIZE, Color::BLACK);
    draw(&mut canvas.pen(mapping));
    canvas
}

fn picture(mapping: [[f64; 4]; 2], draw: impl Fn(&mut Pen)) -> Image {
    offscreen().capture(&canvas(mapping, draw)).unwrap()
}

/// The first and last lit column and row, counted from the lower left.
fn lit_bounds(image: &Image) -> Option<[u32; 4]> {
    let places = (0..SIZE.height).flat_map(|row| (0..SIZE.width).map(move |column| (column, row)));
    let lit = places.filter(|&(column, row)| image.pixel(column, SIZE.height - 1 - row)[0] > 1);
    lit.map(|(x, y)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

#[track_caller]
fn assert_shape(image: &Image, [xs, ys]: [f64; 2], area: f64) {
    let (found_center, found_area) = image.measure(EVERYWHERE);
    assert!(found_center.distance(dvec2(xs, 150.0 - ys)) < 0.05, "centre {found_center}");
    assert!((found_area / area - 1.0).abs() < 0.01, "area {found_area}, not {area}");
}

#[test]
fn the_textbook_rectangle_fills_exactly_its_pixels() {
    let rect = Rect::new(0.0, 5.0, 0.0, 5.0);
    for (ortho, bounds) in
        [([0.0, 10.0, 0.0, 10.0], [10, 20, 29, 49]), ([10.0, 0.0, 10.0, 0.0], [30, 50, 49, 79])]
    {
        let mapping = [ortho, [10.0, 20.0, 40.0, 60.0]];
        for image in [
            picture(mapping, |pen| pen.rect(rect, 0.0, Color::WHITE)),
            picture(mapping, |pen| pen.fill(rect, Color::WHITE)),
        ] {
            assert_eq!(lit_bounds(&image), Some(bounds));
            assert_eq!(image.measure(EVERYWHERE).1, 600.0);
        }
    }
}

#[test]
fn shapes_lie_where_the_equations_say() {
    // xs = 20 + 2 (x + 10) and ys = 10 + 3 (40 - y), so areas grow six times.
    let mapping = [[-10.0, 70.0, 40.0, 0.0], [20.0, 10.0, 160.0, 120.0]];
    let (center, position) = (dvec2(20.3, 17.1), [80.6, 78.7]);
    let block = Rect::around(center, dvec2(30.0, 10.0));
    let reach = dvec2(12.0, 5.0);
    let check =
        |draw: &dyn Fn(&mut Pen), area: f64| assert_shape(&picture(mapping, draw), position, 6.0 * area);
    check(&|pen| pen.disc(center, 8.0, Color::WHITE), PI * 64.0);
    check(&|pen| pen.ring(center, 8.0, 2.0, Color::WHITE), PI * (64.0 - 36.0));
    check(&|pen| pen.line(center - reach, center + reach, 3.0, Color::WHITE), 26.0 * 3.0 + PI * 2.25);
    check(&|pen| pen.line(center, center, 8.0, Color::WHITE), PI * 16.0);
    check(&|pen| pen.rect(block, 4.0, Color::WHITE), 300.0 - (4.0 - PI) * 16.0);
    check(&|pen| pen.outline(block, 0.0, 2.0, Color::WHITE), 300.0 - 26.0 * 6.0);
    check(&|pen| pen.frame(block, 2.0, Color::WHITE), 300.0 - 26.0 * 6.0);
}

#[test]
fn a_stretched_circle_is_an_ellipse_with_edges_one_pixel_soft() {
    let mapping = [[-1.0, 1.0, -1.0, 1.0], [0.5, 50.5, 200.0, 50.0]];
    let image = picture(mapping, |pen| pen.disc(DVec2::ZERO, 0.8, Color::WHITE));
    assert_eq!(lit_bounds(&image), Some([20, 55, 180, 95]));
    let across = [19, 20, 21].map(|column| image.pixel(column, 74)[0]);
    let down = [53, 54, 55].map(|row| image.pixel(100, row)[0]);
    for [outside, edge, inside] in [across, down] {
        assert!(outside == 0 && edge.abs_diff(128) <= 2 && inside == 255, "{across:?} {down:?}");
    }
}

#[test]
fn a_veil_dims_each_pixel_once_but_for_its_clear_part() {
    let clear = Rect::new(40.3, 90.3, 20.7, 60.7);
    let image = picture(PIXELS, |pen| {
        pen.fill(EVERYWHERE, Color::hex(0xc8_0000));
        pen.veil_round(clear, Color([100, 0, 0, 51]));
    });
    // 200 + (100 - 200) / 5
    let count = |red: u8| image.pixels.iter().filter(|pixel| pixel[0].abs_diff(red) <= 1).count();
    assert_eq!([count(200), count(180)], [50 * 40, 201 * 150 - 50 * 40]);
}

#[test]
fn a_line_thinner_than_a_pixel_fades() {
    let image = picture(PIXELS, |pen| pen.line(dvec2(0.0, 100.5), dvec2(201.0, 100.5), 0.25, Color::WHITE));
    assert!(image.pixel(100, 49)[0].abs_diff(64) <= 1);
}

#[test]
fn nothing_spills_past_the_viewport() {
    let shapes: [fn(&mut Pen); 5] = [
        |pen| pen.disc(DVec2::ZERO, 50.0, Color::WHITE),
        |pen| pen.line(dvec2(-9.0, 0.0), dvec2(9.0, 0.0), 50.0, Color::WHITE),
        |pen| pen.rect(Rect::new(-9.0, 9.0, -9.0, 9.0), 1.0, Color::WHITE),
        |pen| pen.fill(Rect::new(-9.0, 9.0, -9.0, 9.0), Color::WHITE),
        |pen| pen.text(DVec2::ZERO, "N", TextStyle::new(12.0, Color::WHITE).bold().centered()),
    ];
    for draw in shapes {
        let lit = |viewport| lit_bounds(&picture([[-1.0, 1.0, -1.0, 1.0], viewport], draw));
        assert_eq!(lit([30.0, 20.0, 40.0, 40.0]), Some([30, 20, 69, 59]));
        assert_eq!(lit([30.0, 20.0, 0.0, 40.0]), None);
        assert_eq!(lit([300.0, 20.0, 40.0, 40.0]), None);
    }
}

#[test]
fn a_viewport_partly_outside_the_window_crops_and_does_not_squeeze() {
    let mapping = [[0.0, 10.0, 0.0, 10.0], [-100.0, 50.0, 400.0, 400.0]];
    assert_shape(
        &picture(mapping, |pen| pen.disc(dvec2(4.0, 1.0), 0.5, Color::WHITE)),
        [60.0, 90.0],
        PI * 400.0,
    );
}

#[test]
fn later_shapes_cover_earlier_ones_whatever_their_kind() {
    let center = dvec2(100.0, 75.0);
    let square = |half: f64| Rect::around(center, DVec2::splat(2.0 * half));
    let image = picture(PIXELS, |pen| {
        pen.disc(center, 70.0, Color::hex(1));
        pen.fill(square(50.0), Color::hex(2));
        pen.line(center, center, 80.0, Color::hex(3));
        pen.rect(square(30.0), 0.0, Color::hex(4));
        pen.disc(center, 20.0, Color::hex(200));
        pen.disc(center, 10.0, Color::BLACK.faded(0.5));
    });
    assert_eq!([160, 145, 135, 125, 115].map(|column| image.pixel(column, 75)[2]), [1, 2, 3, 4, 200]);
    assert!(image.pixel(100, 75)[2].abs_diff(100) <= 1);
}

#[test]
fn buffers_grow_and_a_steady_frame_replaces_nothing() {
    let canvas = canvas(PIXELS, |pen| {
        for index in 0..20_000 {
            let cell = Rect::around(dvec2(f64::from(index % 200), f64::from(index / 200)) + 0.5, DVec2::ONE);
            let mapping = Mapping::new(Ortho::showing(cell), pen.viewport_of(cell));
            if index < 300 {
                pen.within(mapping).fill(cell, Color::WHITE)
            } else {
                pen.fill(cell, Color::WHITE)
            }
        }
    });
    let mut offscreen = offscreen();
    assert_shape(&offscreen.capture(&canvas).unwrap(), [100.0, 50.0], 20_000.0);
    let before = offscreen.renderer.resources();
    offscreen.capture(&canvas).unwrap();
    assert!(before == offscreen.renderer.resources());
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
            assert!(offscreen().capture(&kept).unwrap().pixels == afresh.pixels);
        }
    }
}

#[test]
fn text_is_upright_and_survives_a_full_atlas() {
    let letter =
        |pen: &mut Pen| pen.text(dvec2(100.0, 75.0), "T", TextStyle::new(100.0, Color::WHITE).centered());
    let first = picture(PIXELS, letter);
    let [_, bottom, _, top] = lit_bounds(&first).unwrap();
    assert!((top - bottom).abs_diff(72) <= 1, "a capital is 0.727 of the size");
    assert!(first.measure(EVERYWHERE).0.y < 70.0, "the bar of a T is at the top");

    let crowded = picture(PIXELS, |pen| {
        for size in 200..230 {
            pen.text(dvec2(0.0, 900.0), "MWQ@", TextStyle::new(size.into(), Color::WHITE));
        }
        letter(pen);
    });
    assert!(crowded.pixels == first.pixels);
}
