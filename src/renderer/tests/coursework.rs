//! What a course's assignments need: plots, meshes, model transforms and images.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DVec2, dvec2};

use super::{PIXELS, SIZE, lit_bounds, measure, picture};
use crate::mapping::WindowSize;
use crate::renderer::{Color, Image, Pen, TextStyle};

/// 360 units across 201 pixels, and 2.4 units up 150 pixels.
const PLOT: [[f64; 4]; 2] = [[0.0, 360.0, -1.2, 1.2], PIXELS[1]];

#[test]
fn a_segment_of_tan_x_shows_only_if_it_crosses_the_view() {
    let mapping = [[-6.0, 6.0, -3.0, 3.0], PIXELS[1]];
    // At a pole, tan x is about 10^16.
    let point = |index: i32| dvec2(f64::from(index) * PI / 50.0, (f64::from(index) * PI / 50.0).tan());
    for index in [-26, -25, 24, 25] {
        let [start, end] = [point(index), point(index + 1)];
        let bounds = lit_bounds(&picture(mapping, |pen| pen.line(start, end, 0.1, Color::WHITE)));
        let rows = bounds.map(|[_, bottom, _, top]| [bottom, top]);
        assert_eq!(rows, (start.y * end.y < 0.0).then_some([0, 149]), "{index}");
    }
}

#[test]
fn a_dense_curve_keeps_its_shape_even_where_it_turns_back() {
    let angles = (0..20_000).map(|index| f64::from(index) * PI / 10_000.0);
    let circle: Vec<DVec2> =
        angles.clone().map(|angle| dvec2(100.0, 75.0) + 60.0 * DVec2::from_angle(angle)).collect();
    let curve = picture(PIXELS, |pen| pen.line_loop(&circle, 4.0, Color::WHITE));
    let ring = picture(PIXELS, |pen| pen.ring([100.0, 75.0], 62.0, 4.0, Color::WHITE));
    assert!(curve.pixels.iter().zip(&ring.pixels).all(|(a, b)| a[0].abs_diff(b[0]) <= 5));

    let to_and_fro: Vec<DVec2> = angles.map(|angle| dvec2(100.0 + 20.0 * angle.sin(), 75.0)).collect();
    assert_eq!(
        lit_bounds(&picture(PIXELS, |pen| pen.polyline(&to_and_fro, 4.0, Color::WHITE))),
        Some([78, 73, 121, 76])
    );
}

#[test]
fn a_slightly_turned_polygon_has_no_whiskers() {
    let turn = DVec2::from_angle(0.75_f64.to_radians());
    let bar = [[-50.0, -3.0], [50.0, -3.0], [50.0, 3.0], [-50.0, 3.0]];
    let bar = bar.map(|corner| dvec2(100.0, 100.0) + turn.rotate(corner.into()));
    let [left, _, right, _] = lit_bounds(&picture(PIXELS, |pen| pen.polygon(&bar, Color::WHITE))).unwrap();
    // The bar reaches from 49.96 to 150.04.
    assert!(left >= 49 && right <= 150, "{left} {right}");
}

#[test]
fn thin_shapes_are_no_brighter_than_their_area() {
    let sliver =
        picture(PIXELS, |pen| pen.polygon(&[[10.0, 20.45], [190.0, 20.45], [100.0, 20.46]], Color::WHITE));
    assert!(measure(&sliver).1 < 3.0);
    let needle = picture(PIXELS, |pen| pen.ellipse([100.0, 100.5], [30.0, 0.02], Color::WHITE));
    assert!(measure(&needle).1 < 3.0);
}

#[test]
fn a_line_keeps_its_width_under_any_stretch() {
    for seconds in [1e3, 86_400.0, 1e12] {
        let line = picture([[0.0, seconds, 0.0, 1.0], PIXELS[1]], |pen| {
            pen.line([0.0, 0.5], [seconds, 0.5], 0.04, Color::WHITE)
        });
        assert!((measure(&line).1 - 201.0 * 6.0).abs() < 12.0, "{seconds}");
    }
}

#[test]
fn a_curve_shows_even_if_it_ends_too_far_away_to_count_in_pixels() {
    let curve_to = |last: i32| {
        let points: Vec<[f64; 2]> = (-9..=last).map(f64::from).map(|x| [x, x.exp()]).collect();
        picture([[-6.0, 6.0, -3.0, 3.0], PIXELS[1]], |pen| {
            pen.pixel_sized().polyline(&points, 2.0, Color::WHITE)
        })
    };
    assert!(lit_bounds(&curve_to(709)).is_some() && lit_bounds(&curve_to(709)) == lit_bounds(&curve_to(9)));
}

#[test]
fn the_last_transform_acts_first_and_the_first_pen_is_unchanged() {
    let center_of = |draw: fn(&mut Pen)| measure(&picture(PIXELS, draw)).0;
    let moved_and_turned = center_of(|pen| {
        pen.translated([100.0, 20.0]).rotated(FRAC_PI_2).scaled([2.0, 1.0]).disc(
            [30.0, 10.0],
            4.0,
            Color::WHITE,
        );
    });
    assert!(moved_and_turned.distance(dvec2(90.0, 80.0)) < 0.05, "{moved_and_turned}");
    let unchanged = center_of(|pen| {
        pen.translated([100.0, 20.0]);
        pen.disc([30.0, 10.0], 4.0, Color::WHITE);
    });
    assert!(unchanged.distance(dvec2(30.0, 10.0)) < 0.05, "{unchanged}");
}

#[test]
fn text_stays_upright_with_a_turned_and_mirrored_pen() {
    let style = TextStyle::new(30.0, Color::WHITE);
    let turned = picture(PIXELS, |pen| {
        pen.translated([50.0, 50.0]).rotated(FRAC_PI_2).scaled([-1.0, 1.0]).text([0.0, 0.0], "Fig", style);
    });
    assert!(turned == picture(PIXELS, |pen| pen.text([50.0, 50.0], "Fig", style)));
}

#[test]
fn sizes_in_pixels_ignore_the_mapping_and_the_model_transform() {
    let area =
        |draw: fn(&mut Pen)| measure(&picture(PLOT, |pen| draw(&mut pen.scaled([2.0, 0.5]).pixel_sized()))).1;
    let y_axis = area(|pen| pen.line([90.0, -9.0], [90.0, 9.0], 3.0, Color::WHITE));
    assert!((y_axis - 3.0 * 150.0).abs() < 2.0, "{y_axis}");
    let dot = area(|pen| pen.disc([90.0, 0.0], 10.0, Color::WHITE));
    assert!((dot - PI * 100.0).abs() < 2.0, "{dot}");
}

#[test]
fn text_ends_where_its_width_says_under_a_stretched_mapping() {
    for (mapping, is_pixel_sized) in [([[0.0, 100.0, -75.0, 75.0], PIXELS[1]], false), (PLOT, true)] {
        let (style, width) = (TextStyle::new(20.0, Color::WHITE), std::cell::Cell::new(0.0));
        let image = picture(mapping, |pen| {
            let mut pen = if is_pixel_sized { pen.pixel_sized() } else { pen.scaled([1.0, 1.0]) };
            pen.text([0.0, 0.0], "Restart", style);
            width.set(pen.text_width("Restart", style));
        });
        let expected = width.get() * f64::from(SIZE.width) / mapping[0][1];
        assert!((f64::from(lit_bounds(&image).unwrap()[2]) - expected).abs() < 3.0, "{expected}");
    }
}

#[test]
fn a_triangle_interpolates_its_colours_even_when_it_is_clipped() {
    let [red, green, blue] = [0xff0000, 0x00ff00, 0x0000ff].map(Color::hex);
    for side in [100.0, 1e9] {
        // The pixel's centre has the weights 1/2, 1/4 and 1/4.
        let corner = dvec2(50.5, 50.5) - side / 4.0;
        let vertices = [(corner, red), (corner + side * DVec2::X, green), (corner + side * DVec2::Y, blue)];
        let Color(found) = picture(PIXELS, |pen| pen.triangles(&vertices)).at([50.5, 50.5]).unwrap();
        assert!(found.iter().zip([128, 64, 64]).all(|(a, b)| a.abs_diff(b) <= 1), "{found:?}");
    }
}

#[test]
fn an_image_that_is_too_large_for_one_texture_is_drawn_whole() {
    let mut image = Image::new(WindowSize::new(5000, 2), Color::BLACK);
    image.pixels[2040..2060].fill(Color::WHITE.0);
    let drawn = picture(PIXELS, |pen| pen.image(&image, [-2000.0, 10.0], [3000.0, 30.0]));
    assert_eq!((lit_bounds(&drawn), measure(&drawn).1), (Some([40, 20, 59, 29]), 200.0));
}

/// A path for a file that no other test uses.
fn scratch(name: &str) -> std::path::PathBuf {
    std::env::temp_dir().join(format!("ortho-arcade-{}-{name}.png", std::process::id()))
}

#[test]
fn a_saved_image_loads_the_same_and_a_failed_save_keeps_the_old_file() {
    let (path, mut image) = (scratch("saved"), Image::new(WindowSize::new(3, 2), Color([1, 2, 3, 4])));
    image.pixels[4] = [9, 8, 7, 255];
    image.save(&path).unwrap();
    assert!(Image::new(WindowSize::new(0, 0), Color::WHITE).save(&path).is_err());
    assert_eq!(Image::load(&path).unwrap().pixels, image.pixels);

    let bytes = std::fs::read(&path).unwrap();
    for damaged in [&bytes[..0], &bytes[..40], b"GIF89a"] {
        std::fs::write(&path, damaged).unwrap();
        assert!(Image::load(&path).unwrap_err().to_string().contains("saved.png cannot be read"));
    }
    std::fs::remove_file(&path).unwrap();
    assert!(Image::load(&path).is_err());
}

#[test]
fn every_colour_type_of_png_loads() {
    use png::BitDepth::{Eight, One, Sixteen};
    use png::ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb};
    let path = scratch("types");
    for (color_type, depth, data, expected) in [
        (Grayscale, One, &[0x80_u8][..], [255; 4]),
        (Grayscale, Sixteen, &[7, 7], [7, 7, 7, 255]),
        (GrayscaleAlpha, Eight, &[7, 9], [7, 7, 7, 9]),
        (Rgb, Sixteen, &[1, 1, 2, 2, 3, 3], [1, 2, 3, 255]),
        (Indexed, Eight, &[1], [4, 5, 6, 255]),
    ] {
        let mut encoder = png::Encoder::new(std::fs::File::create(&path).unwrap(), 1, 1);
        encoder.set_color(color_type);
        encoder.set_depth(depth);
        if color_type == Indexed {
            encoder.set_palette(vec![1, 2, 3, 4, 5, 6]);
        }
        encoder.write_header().unwrap().write_image_data(data).unwrap();
        assert_eq!(Image::load(&path).unwrap().pixels, [expected], "{color_type:?}");
    }
    std::fs::remove_file(&path).unwrap();
}
