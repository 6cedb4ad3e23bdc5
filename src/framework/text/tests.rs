use proptest::prelude::*;

use super::*;
use crate::framework::rational::{Exact, nearest};
use crate::lessons::answers;
use crate::testing::seeded;

#[test]
fn a_number_reads_the_same_however_it_is_written() {
    let quarters = |count: i32| Ok(Exact::from(count) / Exact::from(4));
    for text in [
        "-1/4",
        "1 / -4",
        "-.25f",
        "-1.f/4.0F",
        "−0,25",
        "-25E-2",
        "-0.025e+1",
        "-002/+8.",
        "-¼",
        "-2^-2",
        "3/4 - 1",
    ] {
        assert_eq!(exact(text), quarters(-1), "{text}");
    }
    for text in
        ["7½", "7 ½", "7 1/2", "7¹⁄₂", "０．７５×１０¹", "(1 + 2) * 5 / 2", "75 * 10**-1", "(float)15/2"]
    {
        assert_eq!(exact(text), quarters(30), "{text}");
    }
    for text in ["1 200,5", "1,200.5", "1.200,5", "1'200.5", "1\u{202f}200.5"] {
        assert_eq!(exact(text), quarters(4802), "{text}");
    }
}

#[test]
fn a_unicode_fraction_is_one_number_and_an_integer_cast_truncates() {
    for (text, numerator, denominator) in [
        ("¾²", 9, 16),
        ("1.5/½", 3, 1),
        ("1/⁷⁄₂", 2, 7),
        ("1½²", 9, 4),
        ("2¹⁺²", 8, 1),
        ("800(15/25)", 480, 1),
        ("(int)480.9", 480, 1),
        ("(GLint)-480.9", -480, 1),
        ("2000/3", 2000, 3),
        ("640-20", 620, 1),
    ] {
        assert_eq!(exact(text), Ok(Exact::from(numerator) / Exact::from(denominator)), "{text}");
    }
}

#[test]
fn invalid_or_ambiguous_numbers_are_rejected() {
    for (text, cause) in [
        ("1/0", "divides by zero"),
        ("0^-1", "divides by zero"),
        ("1e999999999", "finite"),
        ("1e-999999999", "exponent"),
        ("0e99999999999999999999", "exponent"),
        ("1e300/1e-300", "finite"),
        ("inf", "finite"),
        ("9^9^9", "limit"),
        ("2^0.5", "not a whole number"),
        ("3/4/2026", "date"),
        ("2026-10-05", "date"),
        ("2026-03", "date"),
        ("10-2026", "date"),
        ("03/26", "date"),
        ("2^½", "not a whole number"),
        ("8^⅓", "not a whole number"),
        ("½3", "not a number"),
        ("10²3", "not a number"),
        ("101₂", "not a number"),
        ("1.5½", "not a number"),
        ("0.8(3)", "repeating"),
        ("1/2 3/4", "two numbers"),
        ("(1,200.5)", "negative number in brackets"),
        ("11-1/5", "mixed number"),
        ("1 200/300", "mixed number"),
        ("(5)", "negative number in brackets"),
        ("1/2,3", "two numbers"),
        ("1 -2", "two numbers"),
        ("12 34", "not a number"),
        ("3 5/2", "not a number"),
        ("f", "not a number"),
        ("1,000", "could be"),
        (&"1".repeat(401), "longer"),
        (&format!("{}1+1{}", "(".repeat(30), ")".repeat(30)), "nested"),
    ] {
        assert!(exact(text).unwrap_err().0.contains(cause), "{text}");
    }
}

#[test]
fn truncation_by_c_integer_division_is_detected() {
    let differs = |text| arithmetic::evaluate(text, &|_| None).unwrap().differs_in_c;
    assert_eq!(["640/480", "1 + 1/2 * 2", "(float)(1/2)"].map(differs), [true; 3]);
    assert_eq!(["640/2", "640/480.0", "640/(float)480", "1f/2"].map(differs), [false; 4]);
}

#[test]
fn a_point_reads_the_same_however_it_is_written() {
    for text in [
        "-0.5,0.25",
        "-0.5 .25",
        "(-0.5, 0.25)",
        "-5e-1,+0.25",
        "-0,5;0,25",
        "\u{2212}0.5,0.25",
        "-0,5\t0,25",
        "-0,5 0,25",
        "(-0,5, 0,25)",
        "\"-0,5\",\"0,25\"",
        ",-0.5,0.25,,",
        " -0.5\u{a0} 0.25 ",
        "((1 - 2)/2, 1/(2*2))",
        "1 - 1.5 1 / 4",
    ] {
        assert_eq!(numbers(text, "X,Y"), Ok([-0.5, 0.25]), "{text}");
    }
}

#[test]
fn what_is_not_clearly_a_point_is_refused() {
    for text in ["1", "1,2,3", "1,5,2,5", "1;x", "1,000;2", "1.200;2,5", "1 2 3", "(1),(2)", ""] {
        assert!(exact_numbers::<2>(text, "X,Y").is_err(), "{text}");
    }
}

#[test]
fn numbers_print_short() {
    let printed = [-0.0, 35.0, 0.1 + 0.2, 1e21, -2.5e-9].map(|value| Shortest(value).to_string());
    assert_eq!(printed, ["0", "35", "0.30000000000000004", "1e21", "-2.5e-9"]);
    assert_eq!(
        [-1.256, 2.0, 0.000_123, -1e-15].map(|value| rounded(value, 2)),
        ["−1.26", "2", "0.00012", "0"]
    );
}

/// Generates a bracketed expression and its value.
fn expression() -> impl Strategy<Value = (String, Exact)> {
    let number = (-99..99).prop_map(|whole: i32| (whole.to_string(), Exact::from(whole)));
    number.prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), 0..4, inner).prop_map(|((left, a), sign, (right, b))| match sign {
            0 => (format!("({left} + {right})"), a + b),
            1 => (format!("({left} − {right})"), a - b),
            2 if !b.is_zero() => (format!("({left} / {right})"), a / b),
            _ => (format!("({left} × {right})"), a * b),
        })
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_nearest_f64_is_the_one_that_rust_reads(text in "-?[0-9]{1,25}\\.[0-9]{0,25}(e-?[12]?[0-9]{1,2})?") {
        prop_assume!(text.parse::<f64>().unwrap().is_finite());
        prop_assert_eq!(nearest(&exact(&text).unwrap()), text.parse::<f64>().unwrap());
    }

    #[test]
    fn what_is_written_reads_back(numerator in any::<i32>(), denominator in 1..2000u32) {
        let value = Exact::from(numerator) / Exact::from(denominator);
        prop_assert_eq!(exact(&written(&value)), Ok(value));
    }

    #[test]
    fn arithmetic_is_exact_alone_and_in_an_answer((x, a) in expression(), (y, b) in expression()) {
        prop_assert_eq!(exact(&x), Ok(a.clone()));
        prop_assert_eq!(answers::read(&format!("({x}; {y})"), &["x", "y"]), Ok(vec![a, b]));
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "([-+*/^().,;=<' \\[\\]0-9eExyfP½²⁻₂⁄≤İß\n]|gluOrtho2D\\(|\\(int\\)|to){0,24}") {
        for names in [&["x", "y"][..], &["a", "b", "c", "d"], &["x_min", "x_max", "y_min", "y_max"]] {
            prop_assert!(answers::read(&text, names).ok().is_none_or(|values| values.len() == names.len()));
        }
        prop_assert!(exact(&text).ok().is_none_or(|value| nearest(&value).is_finite()));
    }
}
