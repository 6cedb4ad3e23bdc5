//! The mapping at its limits, against glam and against a real OpenGL. The plain tests of the
//! equations are in `src/mapping.rs`.

use glam::DVec3;
use ortho_arcade::mapping::{Fit, Mapping, MappingError, Ortho, Viewport, WindowSize};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn mapping([x_min, x_max, y_min, y_max]: [f64; 4], [u, v, w, h]: [f64; 4]) -> Mapping {
    Mapping::new(Ortho::new(x_min, x_max, y_min, y_max).unwrap(), Viewport::new(u, v, w, h).unwrap())
}

#[track_caller]
fn assert_near(found: [f64; 2], expected: [f64; 2], tolerance: f64) {
    let error = (found[0] - expected[0]).abs().max((found[1] - expected[1]).abs());
    assert!(error <= tolerance, "found {found:?}, expected {expected:?}");
}

#[test]
fn the_far_edge_belongs_to_the_next_pixel() {
    let viewport = Viewport::new(10.0, 20.0, 40.0, 60.0).unwrap();
    assert!(viewport.contains([10.0, 20.0]) && viewport.contains([49.5, 79.5]));
    assert!(!viewport.contains([50.0, 30.0]) && !viewport.contains([20.0, 80.0]));
}

#[test]
fn very_large_and_very_small_numbers_work() {
    for size in [2f64.powi(500), 2f64.powi(-500)] {
        let mapping = mapping([0.0, size, 0.0, size], [0.0, 0.0, size, size]);
        assert_eq!(mapping.to_window([size / 2.0, size / 4.0]), [size / 2.0, size / 4.0]);
    }
}

#[test]
fn errors_name_the_argument() {
    let ortho = |[a, b, c, d]: [f64; 4]| Ortho::new(a, b, c, d).unwrap_err();
    let viewport = |[a, b, c, d]: [f64; 4]| Viewport::new(a, b, c, d).unwrap_err();
    assert_eq!(ortho([1.0, 1.0, 0.0, 1.0]), MappingError::EmptyRange { axis: 'x', value: 1.0 });
    assert_eq!(ortho([0.0, 1.0, 2.0, 2.0]), MappingError::EmptyRange { axis: 'y', value: 2.0 });
    assert!(ortho([-1e308, 1e308, 0.0, 1.0]).to_string().starts_with("x_max - x_min"));
    assert_eq!(viewport([0.0, 0.0, -1.0, 1.0]), MappingError::NegativeSize { argument: "w", value: -1.0 });
    assert_eq!(viewport([0.0, 0.0, 1.0, -2.0]), MappingError::NegativeSize { argument: "h", value: -2.0 });
    assert!(Viewport::from_edges(5.0, 1.0, 0.0, 1.0).unwrap_err().to_string().contains("right - left"));
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        for index in 0..4 {
            let mut numbers = [0.0, 1.0, 0.0, 1.0];
            numbers[index] = bad;
            assert!(
                ortho(numbers)
                    .to_string()
                    .starts_with(["x_min is", "x_max is", "y_min is", "y_max is"][index])
            );
            assert!(viewport(numbers).to_string().starts_with(["u is", "v is", "w is", "h is"][index]));
        }
    }
}

#[test]
fn an_empty_viewport_maps_but_has_no_inverse() {
    let flat = mapping([0.0, 1.0, 0.0, 1.0], [3.0, 4.0, 10.0, 0.0]);
    assert_eq!(flat.to_window([0.5, 0.7]), [8.0, 4.0]);
    assert_eq!(flat.to_world([8.0, 4.0]), Err(MappingError::NoInverse { argument: "h" }));
    let thin = mapping([0.0, 1.0, 0.0, 1.0], [3.0, 4.0, 0.0, 10.0]);
    assert_eq!(thin.inverse_matrix(), Err(MappingError::NoInverse { argument: "w" }));
}

#[test]
fn positions_and_pixels_agree_with_opengl() {
    let window = WindowSize::new(800, 600);
    let rows: Vec<&str> = include_str!("data/opengl-mapping.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 300);
    for row in rows {
        let cells: Vec<&str> = row.split(',').collect();
        let number = |index: usize| cells[index].parse::<f64>().unwrap();
        let mapping = mapping([0, 1, 2, 3].map(number), [4, 5, 6, 7].map(number));
        let point = [8, 9].map(number);
        let position = mapping.to_window(point);
        assert_near(position, [10, 11].map(number), 0.001);

        let lit = (!cells[12].is_empty()).then(|| [12, 13].map(|index| number(index) as u32));
        let pixel = if mapping.ortho().contains(point) { window.pixel(position) } else { None };
        assert_eq!(pixel, lit, "{row}");
    }
}

fn any_mapping() -> impl Strategy<Value = Mapping> {
    let range = || (-1e3..1e3, 0.1..1e3, any::<bool>());
    let ends = |(start, length, mirrored): (f64, f64, bool)| {
        if mirrored { (start + length, start) } else { (start, start + length) }
    };
    (range(), range(), -500.0..500.0, -500.0..500.0, 1.0..4e3, 1.0..4e3).prop_map(
        move |(x, y, u, v, w, h)| {
            let ((x_min, x_max), (y_min, y_max)) = (ends(x), ends(y));
            mapping([x_min, x_max, y_min, y_max], [u, v, w, h])
        },
    )
}

fn any_point() -> impl Strategy<Value = [f64; 2]> {
    [-2e3..2e3, -2e3..2e3]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_round_trip_through_the_mouse_comes_back(mapping in any_mapping(), point in any_point(), height in 0..5000u32) {
        let window = WindowSize::new(640, height);
        let mouse = window.to_top_left(mapping.to_window(point));
        assert_near(mapping.to_world(window.from_top_left(mouse)).unwrap(), point, 1e-8);
    }

    #[test]
    fn proportions_are_kept(mapping in any_mapping(), a in any_point(), b in any_point(), share in 0.0..1.0) {
        let between = |a: [f64; 2], b: [f64; 2]| [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]));
        assert_near(mapping.to_window(between(a, b)), between(mapping.to_window(a), mapping.to_window(b)), 1e-6);
    }

    #[test]
    fn every_route_agrees_with_glams_orthographic_matrix(mapping in any_mapping(), point in any_point()) {
        let [x_min, x_max, y_min, y_max] = mapping.ortho().to_array();
        let projection = glam::dcamera::rh::proj::opengl::orthographic(x_min, x_max, y_min, y_max, -1.0, 1.0);
        let ndc = projection.transform_point3(DVec3::new(point[0], point[1], 0.0)).truncate().to_array();
        assert_near(mapping.ortho().to_ndc(point), ndc, 1e-8);

        let position = mapping.viewport().from_ndc(ndc);
        let times = |rows: [[f64; 3]; 3], [x, y]: [f64; 2]| [rows[0], rows[1]].map(|[a, b, c]| a * x + b * y + c);
        assert_near(mapping.to_window(point), position, 1e-5);
        assert_near(times(mapping.matrix(), point), position, 1e-5);
        assert_near(times(mapping.inverse_matrix().unwrap(), position), point, 1e-5);
    }

    #[test]
    fn each_fit_keeps_its_promise(width in 1..5000u32, height in 1..5000u32) {
        let world = Ortho::new(0.0, 500.0, 0.0, 500.0).unwrap();
        let space = WindowSize::new(width, height).viewport();
        prop_assert_eq!(Fit::Stretch.mapping(world, space), Mapping::new(world, space));

        let side = width.min(height);
        let square = [(width - side) / 2, (height - side) / 2, side, side].map(f64::from);
        prop_assert_eq!(Fit::Letterbox.mapping(world, space), mapping(world.to_array(), square));

        let cropped = Fit::Crop.mapping(world, space);
        prop_assert_eq!(cropped.viewport(), space);
        assert_near(cropped.scale(), [f64::from(width.max(height)) / 500.0; 2], 1e-9);
        assert_near(cropped.ortho().to_ndc([250.0, 250.0]), [0.0, 0.0], 1e-9);

        // The textbooks' reshape function.
        let aspect = f64::from(width) / f64::from(height);
        let [x, y] = if aspect >= 1.0 { [250.0 * aspect, 250.0] } else { [250.0, 250.0 / aspect] };
        let expanded = Fit::Expand.mapping(world, space);
        let [x_min, x_max, y_min, y_max] = expanded.ortho().to_array();
        prop_assert_eq!(expanded.viewport(), space);
        assert_near([x_min, y_min], [250.0 - x, 250.0 - y], 1e-8);
        assert_near([x_max, y_max], [250.0 + x, 250.0 + y], 1e-8);
    }
}
