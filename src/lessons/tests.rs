//! A worked solution shows formulas, but its results come from the mapping. These tests use a small,
//! independent calculator to check that the two agree on every line.

use proptest::prelude::*;

use super::clipping::{ClipMethod, shape_solution};
use super::exact::{ExactMapping, ExactOrtho, RotatedOrtho};
use super::exercise::{BETWEEN_PIXELS, CLIPPED, Exercise, Method};
use super::fitting::{fit_solution, zoom_solution};
use super::solution::{Math, Solution};
use crate::framework::rational::{Exact, all_nearest};
use crate::framework::text::{Named, exact};
use crate::mapping::{Fit, WindowSize};
use crate::testing::seeded;

/// Evaluates an expression by splitting at the last operator of lowest precedence outside brackets.
fn calculate(sum: &str) -> Exact {
    for signs in [&[" + ", " - "][..], &[" * ", " / ", "/"]] {
        for at in (0..sum.len()).rev() {
            let is_outside = sum[..at].matches('(').count() == sum[..at].matches(')').count();
            let Some(&sign) = signs.iter().find(|&sign| is_outside && sum[at..].starts_with(sign)) else {
                continue;
            };
            let (left, right) = (calculate(sum[..at].trim()), calculate(sum[at + sign.len()..].trim()));
            return match sign.trim() {
                "+" => left + right,
                "-" => left - right,
                "*" => left * right,
                _ => left / right,
            };
        }
    }
    let Some((function, rest)) = sum.split_once('(') else { return exact(sum).unwrap() };
    let inside = calculate(rest.strip_suffix(')').unwrap());
    match function {
        "floor" => inside.floor().into(),
        "abs" => inside.signum() * inside,
        _ => inside,
    }
}

/// Evaluates one side of an equation, as the rows of a matrix. Returns `None` if it has no value.
fn value(side: &Math) -> Option<Vec<Vec<Exact>>> {
    let number = |math: &Math| calculate(&math.text().concat());
    let affine = |[a, b, c, d]: [Exact; 4]| {
        Some(vec![vec![a, 0.into(), c], vec![0.into(), b, d], [0, 0, 1].map(Exact::from).into()])
    };
    match side {
        Math::Matrix(rows) => Some(rows.iter().map(|row| row.iter().map(number).collect()).collect()),
        Math::Call("T", by) => affine([1.into(), 1.into(), number(&by[0]), number(&by[1])]),
        Math::Call("S", by) => affine([number(&by[0]), number(&by[1]), 0.into(), 0.into()]),
        Math::Operation(left, '*', right) if matches!(**right, Math::Call("T" | "S", _)) => {
            let (left, right) = (value(left)?, value(right)?);
            let cell = |row: usize, column: usize| {
                (0..3).fold(Exact::ZERO, |sum, k| sum + &left[row][k] * &right[k][column])
            };
            Some((0..3).map(|row| (0..3).map(|column| cell(row, column)).collect()).collect())
        }
        Math::Call(name @ ("min" | "max"), all) => {
            let all = all.iter().map(number);
            Some(vec![vec![if *name == "min" { all.min()? } else { all.max()? }]])
        }
        _ => Some(vec![vec![number(side)]]),
    }
}

/// Asserts that the sides of every equation are equal, and returns the numeric results.
fn results(solution: &Solution) -> Vec<Exact> {
    let mut results = Vec::new();
    for equation in solution.equations() {
        let [first, .., last] = &equation.sides[..] else {
            results.extend(equation.sides.iter().filter_map(|side| {
                if let Math::Number(value, _) = side { Some(value.clone()) } else { None }
            }));
            continue;
        };
        assert_eq!(value(first), value(last), "{:?} = {:?}", first.text(), last.text());
        if let Math::Number(result, _) = last {
            results.push(result.clone());
        }
    }
    assert_eq!(solution.sentences().len(), solution.line_count());
    results
}

fn fraction() -> impl Strategy<Value = Exact> {
    let below = prop::sample::select(&[1, 1, 2, 3, 7, 10, 100][..]);
    (-900..900, below).prop_map(|(above, below)| Exact::from(above) / Exact::from(below))
}

fn ortho() -> impl Strategy<Value = [Exact; 4]> {
    prop::array::uniform4(fraction()).prop_filter("a range is empty", |[a, b, c, d]| a != b && c != d)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_line_of_an_exercise_adds_up(
        ortho in ortho(), viewport in prop::array::uniform4(fraction()), given in [fraction(), fraction()],
        [is_inverse, is_from_top, is_in_pixels] in any::<[bool; 3]>(),
    ) {
        let (mapping, window) = (ExactMapping { ortho, viewport }, Some(WindowSize::new(640, 480)));
        prop_assume!(mapping.require_area().is_ok());
        let given = if is_inverse && is_in_pixels { given.map(|number| number.floor().into()) } else { given };
        let exercise = Exercise { is_inverse, is_from_top, is_in_pixels, ..Exercise::forward(mapping, window) };
        for method in Method::all() {
            let solution = exercise.solution(given.clone(), method).unwrap();
            prop_assert!(results(&solution).ends_with(&exercise.answer(given.clone()).unwrap()));
        }
        let exercise = Exercise { is_in_pixels: false, ..exercise };
        let ([a, b, c, d], [x, y]) = (exercise.matrix().unwrap(), given.clone());
        prop_assert_eq!(results(&exercise.matrix_solution().unwrap()), [&a, &b].map(Exact::clone));
        prop_assert_eq!(exercise.answer(given).unwrap(), [a * x + c, b * y + d]);
    }

    #[test]
    fn every_line_for_a_turned_rectangle_on_a_page_adds_up(
        [corner, along, up, given] in [(); 4].map(|()| [fraction(), fraction()]), is_inverse: bool,
    ) {
        prop_assume!(&along[0] * &up[1] != &along[1] * &up[0]);
        let mapping = ExactMapping { ortho: [0, 1, 0, 1].map(Exact::from), viewport: [10, 20, 300, 400].map(Exact::from) };
        let (rotated, canvas) = (Some(RotatedOrtho { corner, along, up }), Some([5, 7, 320, 120].map(Exact::from)));
        let exercise = Exercise { is_inverse, is_from_top: true, rotated, canvas, ..Exercise::forward(mapping, Some(WindowSize::new(640, 480))) };
        prop_assert!(results(&exercise.solution(given.clone(), Method::Direct).unwrap()).ends_with(&exercise.answer(given).unwrap()));
    }

    #[test]
    fn every_line_of_clipping_adds_up_and_both_methods_end_alike(ortho in ortho(), ends in [(); 2].map(|()| [fraction(), fraction()])) {
        let [by_codes, by_parameters] = [ClipMethod::CohenSutherland, ClipMethod::LiangBarsky].map(|method| shape_solution(&ExactOrtho(&ortho), &ends, method));
        results(&by_codes);
        prop_assert!(results(&by_parameters).ends_with(&ExactOrtho(&ortho).visible(&ends).concat()));
        prop_assert_eq!(by_codes.lines().pop(), by_parameters.lines().pop());
    }

    #[test]
    fn every_line_of_a_fit_adds_up_and_the_library_agrees(
        ortho in ortho(), area in (-50..50, -50..50, 1..2000, 1..2000), fixed in prop::option::of([fraction(), fraction()]),
    ) {
        let given = ExactMapping { ortho, viewport: <[i32; 4]>::from(area).map(Exact::from) };
        let near = given.nearest().unwrap();
        for fit in Fit::all() {
            prop_assert!(results(&fit_solution(&given, fit)).len() >= 2);
            let (ours, expected) = (given.fitted(fit), fit.mapping(near.ortho(), near.viewport()));
            prop_assert_eq!(all_nearest(&ours.viewport), expected.viewport().to_array());
            for (ours, expected) in all_nearest(&ours.ortho).into_iter().zip(expected.ortho().to_array()) {
                prop_assert!((ours - expected).abs() <= 1e-9 * (1.0 + ours.abs()));
            }
        }
        let factor = Exact::from(7) / Exact::from(3);
        prop_assert!(results(&zoom_solution(&given, factor.clone(), fixed.clone())).len() >= 4);
        let fixed = fixed.unwrap_or(given.center());
        prop_assert_eq!(given.zoomed(factor, fixed.clone()).to_window(fixed.clone()), given.to_window(fixed));
    }
}

#[test]
fn what_the_screen_shows_is_true_as_it_stands() {
    let mapping =
        ExactMapping { ortho: [-1, 1, 0, 3].map(Exact::from), viewport: [0, 0, 800, 100].map(Exact::from) };
    let window = Some(WindowSize::new(800, 100));
    let exercise = Exercise { is_from_top: true, is_in_pixels: true, ..Exercise::forward(mapping, window) };
    let solution = |x| exercise.solution([exact(x).unwrap(), Exact::ONE], Method::Direct).unwrap();
    let line = |x, line: usize| solution(x).sentences().swap_remove(line);
    assert!(
        solution("-0.9")
            .lines()
            .contains(&"     = 0 + 100 * (1 - 0) / (3 - 0) = 100/3 = 33.3333...".to_owned())
    );
    assert!(line("-0.9", 0).starts_with(
        "Window position: xs equals u plus w times open bracket x minus x min close bracket over"
    ));
    assert_eq!(line("-0.90000000000001", 5), "column equals floor of 39.99… equals 39");
    assert_eq!([solution("-0.9").remarks, solution("2").remarks], [[BETWEEN_PIXELS], [CLIPPED]]);
    assert!(solution("-0.899").remarks.is_empty());
}
