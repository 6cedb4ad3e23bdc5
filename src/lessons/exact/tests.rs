//! The exact versions and the `f64` versions are separate implementations, and must agree.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Small whole numbers, so that points often lie on an edge or a corner.
fn any_point() -> impl Strategy<Value = [i32; 2]> {
    [-9..=9, -9..=9]
}

fn any_mapping() -> impl Strategy<Value = ExactMapping> {
    let ortho =
        [-6..=6, -6..=6, -6..=6, -6..=6].prop_filter("it needs area", |[a, b, c, d]| a != b && c != d);
    (ortho, [-50..50, -50..50, 1..900, 1..900]).prop_map(|(ortho, viewport): ([i32; 4], [i32; 4])| {
        ExactMapping { ortho: ortho.map(Exact::from), viewport: viewport.map(Exact::from) }
    })
}

fn agree(exact: &[Exact], floats: &[f64]) -> bool {
    let is_near =
        |(exact, float): (&Exact, &f64)| (crate::framework::rational::nearest(exact) - float).abs() < 1e-9;
    exact.len() == floats.len() && exact.iter().zip(floats).all(is_near)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_equations_and_the_flip_agree(exact in any_mapping(), point in any_point()) {
        let (mapping, window) = (exact.nearest().unwrap(), WindowSize::new(640, 480));
        let (typed, point) = (point.map(Exact::from), point.map(f64::from));
        prop_assert!(agree(&exact.to_window(typed.clone()), &mapping.to_window(point)));
        prop_assert!(agree(&exact.to_world(typed.clone()).unwrap(), &mapping.to_world(point).unwrap()));
        prop_assert!(agree(&window.flip_exactly(typed.clone()), &window.to_top_left(point)));
        let pixel = window.unclipped_pixel(point.map(|number| number / 2.0)).map(|whole| whole as f64);
        prop_assert!(agree(&window.exact_pixel(typed.map(half)), &pixel));
    }

    #[test]
    fn the_fits_and_the_zoom_agree(exact in any_mapping(), point in any_point()) {
        let mapping = exact.nearest().unwrap();
        for fit in [Fit::Letterbox, Fit::Stretch, Fit::Crop, Fit::Expand] {
            let (exact, fitted) = (exact.fitted(fit), fit.mapping(mapping.ortho(), mapping.viewport()));
            prop_assert!(agree(&exact.ortho, &fitted.ortho().to_array()));
            prop_assert!(agree(&exact.viewport, &fitted.viewport().to_array()));
        }
        let zoomed = mapping.ortho().zoomed(3.0, point.map(f64::from).into()).unwrap();
        prop_assert!(agree(&exact.zoomed(3.into(), point.map(Exact::from)).ortho, &zoomed.to_array()));
    }

    #[test]
    fn clipping_agrees(exact in any_mapping(), points in [any_point(), any_point(), any_point()]) {
        let (ortho, exact) = (exact.nearest().unwrap().ortho(), ExactOrtho(&exact.ortho));
        let (typed, points) = (points.map(|point| point.map(Exact::from)), points.map(|point| point.map(f64::from)));
        let (typed_segment, segment) = ([typed[0].clone(), typed[1].clone()], [points[0], points[1]]);
        prop_assert_eq!(exact.code(&typed[0]), ortho.region_code(points[0]));
        let clipped = ortho.clip_segment(segment).map(Vec::from).unwrap_or_default();
        prop_assert!(agree(exact.visible(&typed_segment).as_flattened(), clipped.as_flattened()));
        let parameters = exact.liang_barsky(&typed_segment, |_, _| {}).map(Vec::from).unwrap_or_default();
        prop_assert!(agree(&parameters, &ortho.clip_shares(segment).map(Vec::from).unwrap_or_default()));

        // Rounding may split a vertex on a corner in two, so the polygons are compared by area.
        let area = |vertices: Vec<[f64; 2]>| {
            let vertices: Vec<glam::DVec2> = vertices.into_iter().map(Into::into).collect();
            crate::framework::geometry::sides(&vertices).map(|(a, b)| a.perp_dot(b)).sum::<f64>()
        };
        let exact_area = area(exact.visible(&typed).iter().map(all_nearest).collect());
        prop_assert!((exact_area - area(ortho.clip_polygon(&points))).abs() < 1e-9);
    }
}
