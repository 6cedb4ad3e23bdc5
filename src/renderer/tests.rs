//! Compares pixels read back from a real adapter with values computed from the equations.

mod batching;
mod coursework;
mod per_pixel;

use std::f64::consts::{PI, TAU};

use glam::{DVec2, dvec2};
use proptest::prelude::*;

use super::gpu::{AdapterChoice, Gpu, Offscreen};
use super::{Canvas, Color, Image, Pen, TextStyle};
use crate::mapping::{Mapping, Ortho, Viewport, WindowSize};
use crate::testing::seeded;

pub const SIZE: WindowSize = WindowSize::new(201, 150);
pub const PIXELS: [[f64; 4]; 2] = [[0.0, 201.0, 0.0, 150.0], [0.0, 0.0, 201.0, 150.0]];
/// xs = 20 + 2 (x + 10) and ys = 10 + 3 (40 - y), so areas grow six times.
const STRETCHED: [[f64; 4]; 2] = [[-10.0, 70.0, 40.0, 0.0], [20.0, 10.0, 160.0, 120.0]];
pub const CENTER: DVec2 = dvec2(20.3, 17.1);

pub fn canvas(
    [[x_min, x_max, y_min, y_max], [u, v, w, h]]: [[f64; 4]; 2],
    draw: impl Fn(&mut Pen),
) -> Canvas {
    let mapping =
        Mapping::new(Ortho::new(x_min, x_max, y_min, y_max).unwrap(), Viewport::new(u, v, w, h).unwrap());
    let mut canvas = Canvas::new(SIZE, Color::BLACK);
    draw(&mut canvas.pen(mapping));
    canvas
}

pub fn picture(mapping: [[f64; 4]; 2], draw: impl Fn(&mut Pen)) -> Image {
    Image::of(&canvas(mapping, draw)).unwrap()
}

/// The pixel at a column and row, counted from the top left.
pub fn pixel(image: &Image, column: u32, row: u32) -> [u8; 4] {
    image.pixels[(row * image.size.width + column) as usize]
}

/// The first and last lit column and row, counted from the lower left.
pub fn lit_bounds(image: &Image) -> Option<[u32; 4]> {
    let places = (0..SIZE.height).flat_map(|row| (0..SIZE.width).map(move |column| (column, row)));
    let lit = places.filter(|&(column, row)| pixel(image, column, SIZE.height - 1 - row)[0] > 1);
    lit.map(|(x, y)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

/// The centre, as a window position, and the area of all that is red or white.
pub fn measure(image: &Image) -> (DVec2, f64) {
    let (mut moment, mut area) = (DVec2::ZERO, 0.0);
    for (place, [red, ..]) in (0..).zip(&image.pixels) {
        let (column, row) = (place % SIZE.width, SIZE.height - 1 - place / SIZE.width);
        moment += f64::from(*red) / 255.0 * (dvec2(column.into(), row.into()) + 0.5);
        area += f64::from(*red) / 255.0;
    }
    (moment / area, area)
}

#[track_caller]
fn assert_shape(image: &Image, position: [f64; 2], area: f64) {
    let (found_center, found_area) = measure(image);
    assert!(found_center.distance(position.into()) < 0.05, "centre {found_center}");
    assert!((found_area / area - 1.0).abs() < 0.01, "area {found_area}, not {area}");
}

/// Checks a shape that is centred on [`CENTER`] and has this world area, under a stretched and mirrored mapping.
#[track_caller]
pub fn assert_in_place(area: f64, draw: impl Fn(&mut Pen)) {
    assert_shape(&picture(STRETCHED, draw), [80.6, 78.7], 6.0 * area);
}

/// Checks the pixels of a shape that fills (0, 0) to (5, 5).
#[track_caller]
pub fn assert_fills_the_textbooks_pixels(draw: impl Fn(&mut Pen)) {
    for (ortho, bounds) in
        [([0.0, 10.0, 0.0, 10.0], [10, 20, 29, 49]), ([10.0, 0.0, 10.0, 0.0], [30, 50, 49, 79])]
    {
        let image = picture([ortho, [10.0, 20.0, 40.0, 60.0]], &draw);
        assert_eq!((lit_bounds(&image), measure(&image).1), (Some(bounds), 600.0));
    }
}

/// Checks the clipping of a shape that covers -1 to 1 on both axes.
#[track_caller]
pub fn assert_stays_in_the_viewport(draw: impl Fn(&mut Pen)) {
    let lit = |viewport| lit_bounds(&picture([[-1.0, 1.0, -1.0, 1.0], viewport], &draw));
    assert_eq!(lit([30.0, 20.0, 40.0, 40.0]), Some([30, 20, 69, 59]));
    assert_eq!(lit([30.0, 20.0, 0.0, 40.0]), None);
    assert_eq!(lit([300.0, 20.0, 40.0, 40.0]), None);
}

fn square(center: DVec2, half: f64) -> [[f64; 2]; 4] {
    [[-half, -half], [half, -half], [half, half], [-half, half]].map(|[x, y]| [center.x + x, center.y + y])
}

/// Every `stride`th vertex of a regular polygon.
fn regular(vertices: u32, stride: u32, radius: f64) -> Vec<[f64; 2]> {
    let angles = (0..vertices).map(|vertex| 0.2 + TAU * f64::from(vertex * stride) / f64::from(vertices));
    angles.map(|angle| (CENTER + radius * DVec2::from_angle(angle)).into()).collect()
}

#[test]
fn the_textbook_rectangle_fills_exactly_its_pixels() {
    assert_fills_the_textbooks_pixels(|pen| pen.polygon(&square(dvec2(2.5, 2.5), 2.5), Color::WHITE));
}

#[test]
fn shapes_lie_where_the_equations_say() {
    let reach = dvec2(12.0, 5.0);
    assert_in_place(PI * 64.0, |pen| pen.disc(CENTER, 8.0, Color::WHITE));
    assert_in_place(PI * (64.0 - 36.0), |pen| pen.ring(CENTER, 8.0, 2.0, Color::WHITE));
    assert_in_place(26.0 * 3.0 + PI * 2.25, |pen| {
        pen.line(CENTER - reach, CENTER + reach, 3.0, Color::WHITE)
    });
    assert_in_place(PI * 16.0, |pen| pen.line(CENTER, CENTER, 8.0, Color::WHITE));
    for vertices in [3, 4, 7, 200] {
        let area = f64::from(vertices) / 2.0 * 144.0 * (TAU / f64::from(vertices)).sin();
        assert_in_place(area, |pen| pen.polygon(&regular(vertices, 1, 12.0), Color::WHITE));
    }
}

#[test]
fn circles_under_a_uniform_scale_lie_where_the_equations_say() {
    // xs = 2 (100 - x) and ys = 2 y, so areas grow four times.
    let mapping = [[100.0, 0.0, 0.0, 75.0], [0.0, 0.0, 200.0, 150.0]];
    for radius in [3.0, 15.0] {
        let (disc, hole) = (4.0 * PI * radius * radius, 4.0 * PI * (radius - 1.0) * (radius - 1.0));
        assert_shape(&picture(mapping, |pen| pen.disc(CENTER, radius, Color::WHITE)), [159.4, 34.2], disc);
        assert_shape(
            &picture(mapping, |pen| pen.ring(CENTER, radius, 1.0, Color::WHITE)),
            [159.4, 34.2],
            disc - hole,
        );
    }
}

#[test]
fn a_star_drawn_in_one_stroke_has_an_empty_middle() {
    // Its sides cross at this radius. The star is ten triangles, and its middle a pentagon.
    let (outer, inner) = (15.0, 15.0 * (TAU / 5.0).cos() / (TAU / 10.0).cos());
    let area = 5.0 * outer * inner * (TAU / 10.0).sin() - 2.5 * inner * inner * (TAU / 5.0).sin();
    assert_in_place(area, |pen| pen.polygon(&regular(5, 2, outer), Color::WHITE));
}

#[test]
fn a_faded_concave_polygon_has_no_seam_and_a_slanted_side_is_soft() {
    let arrow = [[20.0, 20.0], [100.3, 60.2], [180.0, 20.0], [150.0, 90.7], [100.0, 140.0], [40.0, 120.0]];
    let image = picture(PIXELS, |pen| pen.polygon(&arrow, Color([200, 0, 0, 128])));
    let red = |xs: f64, ys: f64| image.at([xs, ys]).unwrap().0[0];
    assert!((62..134).all(|ys| red(100.0, ys.into()).abs_diff(100) <= 1));
    assert_eq!(red(100.0, 40.0), 0);
    // The side from (20, 20) to (40, 120) goes through the centre of this pixel.
    assert!(red(20.5, 22.5).abs_diff(50) <= 1);
}

#[test]
fn a_stretched_circle_is_an_ellipse_with_edges_one_pixel_soft() {
    let mapping = [[-1.0, 1.0, -1.0, 1.0], [0.5, 50.5, 200.0, 50.0]];
    let image = picture(mapping, |pen| pen.disc(DVec2::ZERO, 0.8, Color::WHITE));
    assert_eq!(lit_bounds(&image), Some([20, 55, 180, 95]));
    let across = [19, 20, 21].map(|column| pixel(&image, column, 74)[0]);
    let down = [53, 54, 55].map(|row| pixel(&image, 100, row)[0]);
    for [outside, edge, inside] in [across, down] {
        assert!(outside == 0 && edge.abs_diff(128) <= 2 && inside == 255, "{across:?} {down:?}");
    }
}

#[test]
fn a_line_thinner_than_a_pixel_fades() {
    let image = picture(PIXELS, |pen| pen.line(dvec2(0.0, 100.5), dvec2(201.0, 100.5), 0.25, Color::WHITE));
    assert!(pixel(&image, 100, 49)[0].abs_diff(64) <= 1);
}

#[test]
fn nothing_spills_past_the_viewport() {
    assert_stays_in_the_viewport(|pen| pen.disc(DVec2::ZERO, 50.0, Color::WHITE));
    assert_stays_in_the_viewport(|pen| pen.line([-9.0, 0.0], [9.0, 0.0], 50.0, Color::WHITE));
    assert_stays_in_the_viewport(|pen| pen.polygon(&square(DVec2::ZERO, 1e20), Color::WHITE));
    assert_stays_in_the_viewport(|pen| {
        pen.text(DVec2::ZERO, "N", TextStyle::new(12.0, Color::WHITE).bold().centered())
    });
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
    let image = picture(PIXELS, |pen| {
        pen.disc(center, 70.0, Color::hex(1));
        pen.polygon(&square(center, 50.0), Color::hex(2));
        pen.line(center, center, 80.0, Color::hex(3));
        pen.polygon(&square(center, 30.0), Color::hex(4));
        pen.disc(center, 20.0, Color::hex(200));
        pen.disc(center, 10.0, Color::BLACK.faded(0.5));
    });
    assert_eq!([160, 145, 135, 125, 115].map(|column| pixel(&image, column, 75)[2]), [1, 2, 3, 4, 200]);
    assert!(pixel(&image, 100, 75)[2].abs_diff(100) <= 1);
}

#[test]
fn buffers_grow_and_a_steady_frame_replaces_nothing() {
    let mut canvas = Canvas::new(SIZE, Color::BLACK);
    let unit = Ortho::new(-1.0, 1.0, -1.0, 1.0).unwrap();
    for index in 0..2000 {
        let cell = Viewport::new((index % 200).into(), (index / 200).into(), 1.0, 1.0).unwrap();
        canvas.pen(Mapping::new(unit, cell)).disc(DVec2::ZERO, 9.0, Color::WHITE);
    }
    let mut offscreen = Offscreen::new(&Gpu::headless(&AdapterChoice::default()).unwrap());
    assert_shape(&offscreen.capture(&canvas).unwrap(), [100.0, 5.0], 2000.0);
    let before = offscreen.renderer.resources();
    offscreen.capture(&canvas).unwrap();
    assert!(before == offscreen.renderer.resources());
}

#[test]
fn text_is_upright_and_survives_a_full_atlas() {
    let letter =
        |pen: &mut Pen| pen.text(dvec2(100.0, 75.0), "T", TextStyle::new(100.0, Color::WHITE).centered());
    let first = picture(PIXELS, letter);
    let [_, bottom, _, top] = lit_bounds(&first).unwrap();
    assert!((top - bottom).abs_diff(72) <= 1, "a capital is 0.727 of the size");
    assert!(measure(&first).0.y > 80.0, "the bar of a T is at the top");

    let crowded = picture(PIXELS, |pen| {
        for size in 200..230 {
            pen.text(dvec2(0.0, 900.0), "MWQ@", TextStyle::new(size.into(), Color::WHITE));
        }
        letter(pen);
    });
    assert!(crowded.pixels == first.pixels);
}

#[test]
fn a_shape_with_an_invalid_number_is_skipped() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let image = picture(PIXELS, |pen| {
            for (point, size) in
                [([bad, 50.0], 20.0), ([50.0, bad], 20.0), ([50.0; 2], bad), ([50.0; 2], -20.0)]
            {
                pen.disc(point, size, Color::WHITE);
                pen.ring(point, size, 30.0, Color::WHITE);
                pen.ring(point, 30.0, size, Color::WHITE);
                pen.line(point, [90.0; 2], size, Color::WHITE);
                pen.ellipse(point, [size, 30.0], Color::WHITE);
                pen.polyline(&[[10.0; 2], [90.0; 2], point], size, Color::WHITE);
                pen.text(point, "N", TextStyle::new(size, Color::WHITE));
            }
            pen.polygon(&[[0.0, 0.0], [90.0, 0.0], [90.0, 90.0], [bad, 90.0]], Color::WHITE);
            pen.rect([0.0, 0.0], [bad, 90.0], Color::WHITE);
            pen.triangles(&[[0.0, 0.0], [90.0, 0.0], [bad, 90.0]].map(|point| (point, Color::WHITE)));
            pen.image(&Image::new(SIZE, Color::WHITE), [0.0, 0.0], [bad, 90.0]);
            pen.rotated(bad).disc([50.0; 2], 20.0, Color::WHITE);
            pen.polygon(&[[0.0; 2]; 0], Color::WHITE);
        });
        assert_eq!(lit_bounds(&image), None, "{bad}");
    }
}

#[test]
fn a_picture_with_no_area_or_too_much_is_an_error() {
    for (width, height, cause) in
        [(0, 10, "no area"), (10, 0, "no area"), (u32::MAX, u32::MAX, "larger than")]
    {
        let error = Image::of(&Canvas::new(WindowSize::new(width, height), Color::BLACK)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

fn any_number() -> impl Strategy<Value = f64> {
    let extremes = [0.0, 1e-320, 1e-40, 1e19, 1e39, f64::MAX, f64::INFINITY, f64::NAN];
    prop_oneof![
        -300.0..300.0,
        (prop::sample::select(extremes.to_vec()), any::<bool>())
            .prop_map(|(size, is_negative)| if is_negative { -size } else { size })
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn drawing_never_fails_whatever_the_numbers(
        [x_min, x_max, y_min, y_max, u, v, w, h] in prop::array::uniform8(any_number()),
        points in prop::array::uniform4([any_number(), any_number()]),
        [size, width] in [any_number(), any_number()],
        text in ".{0,8}",
        (offset, angle, scale) in prop_oneof![
            Just(([0.0; 2], 0.0, [1.0; 2])),
            ([any_number(), any_number()], any_number(), [any_number(), any_number()]),
        ],
        is_pixel_sized: bool,
    ) {
        let ortho = Ortho::new(x_min, x_max, y_min, y_max).unwrap_or(Ortho::new(0.0, 99.0, 0.0, 99.0).unwrap());
        let viewport = Viewport::new(u, v, w.abs(), h.abs()).unwrap_or(SIZE.viewport());
        let mut canvas = Canvas::new(SIZE, Color::BLACK);
        let mut pen = canvas.pen(Mapping::new(ortho, viewport));
        let mut moved = pen.translated(offset);
        let mut turned = moved.rotated(angle);
        let mut scaled = turned.scaled(scale);
        let mut pen = if is_pixel_sized { scaled.pixel_sized() } else { scaled };
        pen.ellipse(points[0], [size, width], Color::WHITE);
        pen.line_loop(&points, width, Color::WHITE);
        pen.rect(points[1], points[2], Color::WHITE);
        pen.triangles(&points.map(|point| (point, Color::WHITE)));
        pen.image(&Image::new(WindowSize::new(2, 3), Color::WHITE), points[2], points[3]);
        prop_assert!(pen.text_width(&text, TextStyle::new(size, Color::WHITE)).is_finite());
        pen.disc(points[0], size, Color::WHITE.faded(width));
        pen.ring(points[1], size, width, Color::WHITE.mixed(Color::BLACK, width));
        pen.line(points[2], points[3], width, Color::WHITE);
        pen.polygon(&points, Color::WHITE);
        pen.text(points[0], &text, TextStyle::new(size, Color::WHITE).centered());
        let image = Image::of(&canvas).unwrap();
        prop_assert!(image.at(points[1]).is_some() == SIZE.viewport().contains(points[1]));
    }
}

#[test]
fn tiles_meet_with_no_seam_and_a_full_ring_has_no_pinhole() {
    let mut canvas = Canvas::new(WindowSize::new(200, 200), Color([255, 0, 0, 9]));
    let mut pen = canvas.pen(canvas.size().pixel_mapping());
    let edge = |index: u32| f64::from(index) * 200.0 / 15.0;
    for (x, y) in (0..15).flat_map(|x| (0..7).map(move |y| (x, y))) {
        pen.polygon(
            &[(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(|(x, y)| [edge(x), edge(y)]),
            Color::WHITE,
        );
    }
    pen.ring([100.5, 150.5], 20.0, 20.0, Color::WHITE);
    let image = Image::of(&canvas).unwrap();
    assert!(image.pixels[..200 * 93].iter().all(|&pixel| pixel == Color::WHITE.0));
    assert_eq!(
        [image.at([100.5, 49.5]), image.at([5.0, 5.0])],
        [Some(Color::WHITE), Some(Color::hex(0xff0000))]
    );
}

#[test]
fn a_title_in_a_large_window_is_as_wide_as_its_style_says() {
    let (mut canvas, style) =
        (Canvas::new(WindowSize::new(900, 600), Color::BLACK), TextStyle::new(500.0, Color::WHITE));
    canvas.pen(canvas.size().pixel_mapping()).text([0.0, 300.0], "H\nH", style);
    let image = Image::of(&canvas).unwrap();
    let last_lit = (0..900).rfind(|&column| pixel(&image, column, 300)[0] > 0).unwrap();
    // A letter ends a tenth of its size before the next would begin.
    assert!((0.0..50.0).contains(&(style.width("H H") - f64::from(last_lit))), "{last_lit}");
}
