//! The working is words, and its results come from the mapping. So a small calculator, which knows
//! nothing of either, checks that every line adds up.

use proptest::prelude::*;

use super::exercise::{BETWEEN_PIXELS, CLIPPED, Exercise, Method};
use super::fitting::{fit_working, zoom_working};
use super::working::{Notation, Working};
use crate::mapping::exact::{Exact, ExactMapping, all_nearest};
use crate::mapping::{Fit, WindowSize};
use crate::testing::seeded;
use crate::text::{Named, exact};

/// Splits at the last sign outside brackets, the weakest first.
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

fn results(working: &Working) -> Vec<Exact> {
    let equations = working.stages.iter().flat_map(|stage| &stage.equations);
    let checked = equations.map(|equation| {
        let result = exact(equation.result.split(" = ").next().unwrap()).unwrap();
        assert_eq!(calculate(&equation.filled), result, "{} = {}", equation.name, equation.filled);
        result
    });
    checked.collect()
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
        let exercise = Exercise { mapping, window, is_inverse, is_from_top, is_in_pixels };
        for method in Method::all() {
            let working = exercise.working(given.clone(), method, Notation::Paper).unwrap();
            prop_assert!(results(&working).ends_with(&exercise.answer(given.clone()).unwrap()));
        }
        let exercise = Exercise { is_in_pixels: false, ..exercise };
        let ([a, b, c, d], [x, y]) = (exercise.matrix().unwrap(), given.clone());
        prop_assert_eq!(results(&exercise.matrix_working(Notation::Paper).unwrap()), [&a, &b, &c, &d].map(Exact::clone));
        prop_assert_eq!(exercise.answer(given).unwrap(), [a * x + c, b * y + d]);
    }

    #[test]
    fn every_line_of_a_fit_adds_up_and_the_library_agrees(
        ortho in ortho(), room in (-50..50, -50..50, 1..2000, 1..2000), fixed in prop::option::of([fraction(), fraction()]),
    ) {
        let given = ExactMapping { ortho, viewport: <[i32; 4]>::from(room).map(Exact::from) };
        let near = given.nearest().unwrap();
        for fit in Fit::all() {
            prop_assert!(results(&fit_working(&given, fit, Notation::Paper)).len() >= 2);
            let (ours, librarys) = (given.fitted(fit), fit.mapping(near.ortho(), near.viewport()));
            prop_assert_eq!(all_nearest(&ours.viewport), librarys.viewport().to_array());
            for (ours, librarys) in all_nearest(&ours.ortho).into_iter().zip(librarys.ortho().to_array()) {
                prop_assert!((ours - librarys).abs() <= 1e-9 * (1.0 + ours.abs()));
            }
        }
        let factor = Exact::from(7) / Exact::from(3);
        prop_assert!(results(&zoom_working(&given, factor.clone(), fixed.clone(), Notation::Paper)).len() >= 4);
        let fixed = fixed.unwrap_or(given.center());
        prop_assert_eq!(given.zoomed(factor, fixed.clone()).to_window(fixed.clone()), given.to_window(fixed));
    }
}

#[test]
fn what_the_screen_shows_is_true_as_it_stands() {
    let mapping =
        ExactMapping { ortho: [-1, 1, 0, 3].map(Exact::from), viewport: [0, 0, 800, 100].map(Exact::from) };
    let window = Some(WindowSize::new(800, 100));
    let exercise = Exercise { mapping, window, is_inverse: false, is_from_top: true, is_in_pixels: true };
    let working =
        |x| exercise.working([exact(x).unwrap(), Exact::ONE], Method::Direct, Notation::Screen).unwrap();
    let line = |x, stage: usize, axis: usize| working(x).stages[stage].equations[axis].in_numbers();
    assert_eq!(line("-0.9", 0, 0), "0 + 800 × (−0.9 − (−1)) / (1 − (−1)) = 40");
    assert_eq!(line("-0.9", 0, 1), "0 + 100 × (1 − 0) / (3 − 0) = 100/3 = 33.33…");
    assert_eq!(line("-0.90000000000001", 1, 0), "floor(39.99…) = 39");
    assert_eq!([working("-0.9").remarks, working("2").remarks], [[BETWEEN_PIXELS], [CLIPPED]]);
    assert!(working("-0.899").remarks.is_empty());
}
