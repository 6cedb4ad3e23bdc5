//! Clipping, by cases that were worked by hand and by properties.

use ortho_arcade::mapping::Ortho;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Point = [f64; 2];

/// 0 to 10 both ways, rising and mirrored.
fn squares() -> [Ortho; 2] {
    [Ortho::new(0.0, 10.0, 0.0, 10.0).unwrap(), Ortho::new(10.0, 0.0, 10.0, 0.0).unwrap()]
}

fn points<const N: usize>(points: [[i32; 2]; N]) -> [Point; N] {
    points.map(|point| point.map(f64::from))
}

fn area(corners: &[Point]) -> f64 {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>() / 2.0
}

#[test]
fn each_region_has_its_code() {
    for square in squares() {
        let codes = [11.0, 10.0, -1.0]
            .map(|y| [-1.0, 0.0, 11.0].map(|x| square.region_code([x, y]).to_string()).join(" "));
        assert_eq!(codes, ["1001 1000 1010", "0001 0000 0010", "0101 0100 0110"]);
    }
}

#[test]
fn segments_worked_by_hand() {
    for (what, ends, shown) in [
        ("inside", [[1, 2], [3, 4]], Some([[1, 2], [3, 4]])),
        ("an end that needs two cuts", [[-10, -2], [10, 6]], Some([[0, 2], [10, 6]])),
        ("right to left", [[15, 5], [-5, 1]], Some([[10, 4], [0, 2]])),
        ("along an edge", [[-5, 10], [15, 10]], Some([[0, 10], [10, 10]])),
        ("through a corner", [[-1, 9], [1, 11]], Some([[0, 10], [0, 10]])),
        ("past a corner", [[-3, 9], [1, 13]], None),
        ("beside an edge", [[11, -5], [11, 15]], None),
        ("of no length, inside", [[4, 4], [4, 4]], Some([[4, 4], [4, 4]])),
        ("of no length, outside", [[-4, 4], [-4, 4]], None),
    ] {
        for square in squares() {
            assert_eq!(square.clip_segment(points(ends)), shown.map(points), "{what}");
            assert_eq!(square.clip_shares(points(ends)).is_some(), shown.is_some(), "{what}");
        }
    }
    assert_eq!(squares()[0].clip_segment([[f64::NAN, 0.0], [1.0, 1.0]]), None);
}

#[test]
fn polygons_worked_by_hand() {
    for square in squares() {
        assert_eq!(
            square.clip_polygon(&points([[5, 5], [15, 5], [5, 15]])),
            points([[5, 5], [10, 5], [10, 10], [5, 10]])
        );
        assert_eq!(
            area(&square.clip_polygon(&points([[-50, -5], [50, -5], [0, 90]]))),
            100.0,
            "it covers all"
        );
        let arch = points([[2, 5], [4, 5], [4, 12], [6, 12], [6, 5], [8, 5], [8, 15], [2, 15]]);
        assert_eq!(area(&square.clip_polygon(&arch)), 20.0, "two legs of 2 by 5 show");
        let round_a_corner = points([[-2, 5], [-1, 5], [-1, 11], [5, 11], [5, 12], [-2, 12]]);
        assert!(square.clip_polygon(&round_a_corner).is_empty() && square.clip_polygon(&[]).is_empty());
    }
}

#[test]
fn a_polygon_that_only_touches_leaves_nothing() {
    for polygon in [
        &points([[10, 2], [15, 5], [10, 8]])[..],
        &points([[10, 10], [15, 12], [12, 15]]),
        &points([[10, 2], [15, 5], [10, 8], [10, 5]]),
        &points([[0, 5], [0, 10], [5, 10], [5, 12], [-2, 12]]),
        &points([[0, 0], [0, 10], [10, 10], [10, 0], [12, 0], [12, 12], [-2, 12], [-2, 0]]),
    ] {
        assert!(squares().iter().all(|square| square.clip_polygon(polygon).is_empty()), "{polygon:?}");
    }
    let window = points([[0, 0], [10, 0], [10, 10], [0, 10]]);
    assert_eq!(squares()[0].clip_polygon(&window), window);
}

fn ortho() -> impl Strategy<Value = Ortho> {
    prop::array::uniform4(-9.0..9.0)
        .prop_filter_map("a range is empty", |[a, b, c, d]| Ortho::new(a, b, c, d).ok())
}

fn point() -> impl Strategy<Value = Point> {
    prop::array::uniform2(-12.0..12.0)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_two_methods_agree(ortho in ortho(), [from, to] in [point(), point()]) {
        let by_shares = ortho.clip_shares([from, to]).map(|shares| shares.map(|t| [0, 1].map(|axis| from[axis] + t * (to[axis] - from[axis]))));
        let by_codes = ortho.clip_segment([from, to]);
        prop_assert_eq!(by_codes.is_some(), by_shares.is_some());
        for (a, b) in by_codes.iter().flatten().flatten().zip(by_shares.iter().flatten().flatten()) {
            prop_assert!((a - b).abs() < 1e-9);
        }
    }

    #[test]
    fn what_shows_lies_inside_and_clipping_twice_changes_nothing(
        ortho in ortho(), corners in prop::collection::vec(point(), 3..9), scale in prop::sample::select(&[1.0, 1e-300, 1e17, 1e307][..]),
    ) {
        let corners: Vec<Point> = corners.into_iter().map(|corner| corner.map(|number| number * scale)).collect();
        let (segment, polygon) = (ortho.clip_segment([corners[0], corners[1]]), ortho.clip_polygon(&corners));
        prop_assert!(segment.iter().flatten().chain(&polygon).all(|&point| ortho.contains(point)));
        prop_assert_eq!(segment.and_then(|shown| ortho.clip_segment(shown)), segment);
        prop_assert_eq!(ortho.clip_polygon(&polygon), polygon);
    }
}
