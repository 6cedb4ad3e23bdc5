//! Compares every shape with its definition, pixel by pixel, under random mappings and model transforms.
//!
//! The reference takes points of each pixel back to the shape's own space, and asks whether they are inside.
//! It shares no code with the pen or the mapping.

use std::ops::Range;

use glam::{DVec2, dvec2};
use proptest::prelude::*;

use crate::mapping::{Mapping, Ortho, WindowSize};
use crate::renderer::{Canvas, Color, Image, Pen};
use crate::testing::seeded;

const SIZE: WindowSize = WindowSize::new(48, 36);
/// The shapes are translucent, so a pixel that is blended twice is too bright.
const PAINT: Color = Color([255, 255, 255, 128]);
/// A pixel is sampled at this many points each way.
const SAMPLES: u32 = 4;

#[derive(Clone, Copy, Debug)]
struct Setup {
    offset: DVec2,
    angle: f64,
    scale: DVec2,
    /// Half the size of the clipping window. A negative size mirrors.
    half_view: DVec2,
    /// The view is centred where a ray in this direction leaves the shape.
    direction: f64,
}

fn signed(sizes: Range<f64>) -> impl Strategy<Value = f64> {
    (sizes, any::<bool>()).prop_map(|(size, is_negative)| if is_negative { -size } else { size })
}

/// Half of the setups keep circles round, and half are zoomed in, by up to a thousand million.
fn setups() -> impl Strategy<Value = Setup> {
    let zoom = prop_oneof![Just(0.0), 0.0..9.0];
    let model = ([-9.0..9.0, -9.0..9.0], -7.0..7.0, [signed(0.7..1.5), signed(0.7..1.5)]);
    (model, [signed(0.6..1.6), signed(0.6..1.6)], zoom, any::<bool>(), 0.0..7.0).prop_map(
        |((offset, angle, scale), view, zoom, is_uniform, direction)| {
            let sized = |sizes: [f64; 2]| {
                let sizes = DVec2::from(sizes);
                if is_uniform { sizes.signum() * sizes.x.abs() } else { sizes }
            };
            let half_view = sized(view) * dvec2(4.0, 3.0) / 10.0_f64.powf(zoom);
            Setup { offset: offset.into(), angle, scale: sized(scale), half_view, direction }
        },
    )
}

/// How a shape's edge is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    AntiAliased,
    /// A pixel is filled if its centre is inside.
    Sharp,
}

/// `start` is a point inside the shape.
fn compare(
    setup: Setup,
    edge: Edge,
    start: DVec2,
    is_inside: impl Fn(DVec2) -> bool,
    draw: impl Fn(&mut Pen),
) -> Result<(), TestCaseError> {
    let Setup { offset, angle, scale, half_view, direction } = setup;
    let (mut inner, mut outer) = (start, start + 99.0 * DVec2::from_angle(direction));
    for _ in 0..60 {
        let middle = inner.midpoint(outer);
        if is_inside(middle) { inner = middle } else { outer = middle }
    }
    let center = offset + DVec2::from_angle(angle).rotate(scale * inner);
    let (min, max) = (center - half_view, center + half_view);

    let mut canvas = Canvas::new(SIZE, Color::BLACK);
    let mut pen = canvas.pen(Mapping::new(Ortho::new(min.x, max.x, min.y, max.y).unwrap(), SIZE.viewport()));
    draw(&mut pen.translated(offset).rotated(angle).scaled(scale));
    let image = Image::of(&canvas).unwrap();

    let turn_back = DVec2::from_angle(-angle);
    let covers = |position: DVec2| {
        let world = min + (max - min) * position / dvec2(SIZE.width.into(), SIZE.height.into());
        is_inside(turn_back.rotate(world - offset) / scale)
    };
    // A sharp edge may be a little off, because Vulkan only promises to place a vertex to 1/16 of a pixel.
    let spread = if edge == Edge::Sharp { 0.2 } else { 1.0 };
    let mut total_error = 0.0;
    for (index, [red, ..]) in (0..).zip(&image.pixels) {
        let middle = dvec2((index % SIZE.width).into(), (SIZE.height - 1 - index / SIZE.width).into()) + 0.5;
        let grid =
            (0..SAMPLES * SAMPLES).map(|sample| dvec2((sample % SAMPLES).into(), (sample / SAMPLES).into()));
        let hits =
            grid.filter(|cell| covers(middle + spread * ((cell + 0.5) / f64::from(SAMPLES) - 0.5))).count();
        let (expected, found) = (hits as f64 / f64::from(SAMPLES * SAMPLES), f64::from(*red) / 128.0);
        let tolerance = if edge == Edge::Sharp { 0.99 } else { 0.4 };
        let is_right = (found - expected).abs() < tolerance && found < 1.01;
        prop_assert!(is_right, "the pixel at {middle} is {found} covered, not {expected}");
        total_error += found - expected;
    }
    // An edge that is a tenth of a pixel off, all along, would be over this.
    prop_assert!(edge == Edge::Sharp || total_error.abs() < 4.0, "the area is off by {total_error} pixels");
    Ok(())
}

fn distance_to_segment(point: DVec2, start: DVec2, end: DVec2) -> f64 {
    let along = (point - start).dot(end - start) / (end - start).length_squared();
    point.distance(start + (end - start) * along.clamp(0.0, 1.0))
}

fn is_near_path(point: DVec2, path: &[DVec2], radius: f64) -> bool {
    path.windows(2).any(|pair| distance_to_segment(point, pair[0], pair[1]) < radius)
}

/// The even-odd rule: a ray from a point inside crosses an odd number of edges.
fn is_in_polygon(point: DVec2, vertices: &[DVec2]) -> bool {
    let edges = vertices.iter().zip(vertices.iter().cycle().skip(1));
    let crossed = edges.filter(|(a, b)| {
        (a.y < point.y) != (b.y < point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    });
    crossed.count() % 2 == 1
}

fn points(count: Range<usize>) -> impl Strategy<Value = Vec<DVec2>> {
    prop::collection::vec([-3.0..3.0, -3.0..3.0].prop_map(DVec2::from), count)
}

/// A polygon around the origin, usually a concave one.
fn stars() -> impl Strategy<Value = Vec<DVec2>> {
    prop::collection::vec(0.8..3.0, 5..30).prop_map(|radii: Vec<f64>| {
        let step = std::f64::consts::TAU / radii.len() as f64;
        (0..).zip(radii).map(|(index, radius)| radius * DVec2::from_angle(step * f64::from(index))).collect()
    })
}

const MIDDLE: DVec2 = DVec2::ZERO;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn disc(setup in setups(), radius in 0.5..3.0) {
        let is_inside = |point: DVec2| point.length() < radius;
        compare(setup, Edge::AntiAliased, MIDDLE, is_inside, |pen| pen.disc(MIDDLE, radius, PAINT))?;
    }

    #[test]
    fn ring(setup in setups(), radius in 1.5..3.0, width in 0.4..1.0) {
        let is_inside = |point: DVec2| (radius - width..radius).contains(&point.length());
        let start = dvec2(radius - width / 2.0, 0.0);
        compare(setup, Edge::AntiAliased, start, is_inside, |pen| pen.ring(MIDDLE, radius, width, PAINT))?;
    }

    #[test]
    fn ellipse(setup in setups(), radii in [0.6..3.0, 0.6..3.0]) {
        let is_inside = |point: DVec2| (point / DVec2::from(radii)).length() < 1.0;
        compare(setup, Edge::AntiAliased, MIDDLE, is_inside, |pen| pen.ellipse(MIDDLE, radii, PAINT))?;
    }

    #[test]
    fn line(setup in setups(), ends in points(2..3), width in 0.4..2.0) {
        let is_inside = |point| is_near_path(point, &ends, width / 2.0);
        compare(setup, Edge::AntiAliased, ends[0], is_inside, |pen| pen.line(ends[0], ends[1], width, PAINT))?;
    }

    /// Its width is two pixels or more, and its ends are up to a million million pixels away.
    #[test]
    fn thin_line(setup in setups(), ends in points(2..3)) {
        let width = setup.half_view.abs().max_element() / 6.0;
        let (is_inside, start) = (|point| is_near_path(point, &ends, width / 2.0), ends[0].midpoint(ends[1]));
        compare(setup, Edge::AntiAliased, start, is_inside, |pen| pen.line(ends[0], ends[1], width, PAINT))?;
    }

    #[test]
    fn polyline_and_line_loop(setup in setups(), path in points(3..6), width in 0.4..1.0) {
        let is_inside = |point| is_near_path(point, &path, width / 2.0);
        compare(setup, Edge::AntiAliased, path[0], is_inside, |pen| pen.polyline(&path, width, PAINT))?;
        let closed = [&path[..], &path[..1]].concat();
        let is_inside = |point| is_near_path(point, &closed, width / 2.0);
        compare(setup, Edge::AntiAliased, path[0], is_inside, |pen| pen.line_loop(&path, width, PAINT))?;
    }

    #[test]
    fn rect(setup in setups(), half in [0.4..3.0, 0.4..3.0]) {
        let half = DVec2::from(half);
        let is_inside = |point: DVec2| point.abs().cmplt(half).all();
        compare(setup, Edge::AntiAliased, MIDDLE, is_inside, |pen| pen.rect(half, -half, PAINT))?;
        let upright = Setup { angle: 0.0, ..setup };
        compare(upright, Edge::Sharp, MIDDLE, is_inside, |pen| pen.rect(half, -half, PAINT))?;
    }

    #[test]
    fn polygon(setup in setups(), star in stars(), tangle in points(4..8)) {
        for vertices in [star, tangle] {
            let is_inside = |point| is_in_polygon(point, &vertices);
            compare(setup, Edge::AntiAliased, MIDDLE, is_inside, |pen| pen.polygon(&vertices, PAINT))?;
        }
    }

    #[test]
    fn triangles_of_a_fan(setup in setups(), star in stars()) {
        let edges = star.iter().zip(star.iter().cycle().skip(1));
        let fan: Vec<_> = edges.flat_map(|(&a, &b)| [MIDDLE, a, b]).map(|vertex| (vertex, PAINT)).collect();
        compare(setup, Edge::Sharp, MIDDLE, |point| is_in_polygon(point, &star), |pen| pen.triangles(&fan))?;
    }

    /// The image has two by two pixels, and the lower left one is transparent.
    #[test]
    fn image(setup in setups()) {
        let mut image = Image::new(WindowSize::new(2, 2), PAINT);
        image.pixels[2] = [255, 255, 255, 0];
        let is_inside = |point: DVec2| point.abs().max_element() < 2.0 && point.max_element() > 0.0;
        compare(setup, Edge::Sharp, DVec2::ONE, is_inside, |pen| pen.image(&image, [-2.0; 2], [2.0; 2]))?;
    }
}
