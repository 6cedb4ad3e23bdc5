//! Numbers that are read and written with nothing lost: 0.1 is one tenth, and 1/3 a third.

use super::numbers::{in_ascii, numbers_read_by};
use super::{Problem, Shortest, number, problem, quoted};
use crate::mapping::exact::{Exact, nearest};

/// Past these, exact work would be slow. They leave room for every `f64`.
const LONGEST: usize = 400;
const LARGEST_EXPONENT: u32 = 400;

/// A [`number`], one as C writes it (`640.0f`), or a fraction of two. It is finite as an `f64` too.
pub fn exact(text: &str) -> Result<Exact, Problem> {
    let text = text.trim();
    if text.len() > LONGEST {
        return Err(problem!("{} is longer than the limit of {LONGEST} characters", quoted(text)));
    }
    let Some((above, below)) = text.split_once('/') else { return decimal(text) };
    // In 1/2,3 the comma parts two numbers.
    let has_digits = |part: &str| part.contains(|character: char| character.is_ascii_digit());
    if text.contains(',') || below.contains('/') || !has_digits(above) || !has_digits(below) {
        return Err(problem!("{} is not a number", quoted(text)));
    }
    let (above, below) = (decimal(above.trim())?, decimal(below.trim())?);
    if below.is_zero() {
        return Err(problem!("{} divides by zero", quoted(text)));
    }
    let value = above / below;
    if nearest(&value).is_finite() { Ok(value) } else { Err(not_finite(text)) }
}

fn decimal(text: &str) -> Result<Exact, Problem> {
    let without_suffix =
        text.strip_suffix(['f', 'F']).filter(|rest| rest.ends_with(|c: char| !c.is_alphabetic()));
    let digits = without_suffix.unwrap_or(text);
    if !number(digits)?.is_finite() {
        return Err(not_finite(text));
    }
    let digits = in_ascii(digits);
    if let Some((_, exponent)) = digits.split_once(['e', 'E'])
        && !exponent.parse::<i32>().is_ok_and(|exponent| exponent.unsigned_abs() <= LARGEST_EXPONENT)
    {
        return Err(problem!("{} has an exponent past the limit of {LARGEST_EXPONENT}", quoted(text)));
    }
    Exact::from_str_decimal(digits.trim()).map_err(|_| problem!("{} is not a number", quoted(text)))
}

fn not_finite(text: &str) -> Problem {
    problem!("{} is not a finite number under 1.7e308", quoted(text))
}

/// As [`super::numbers()`], but each may be a fraction.
pub fn exact_numbers<const N: usize>(text: &str, form: &str) -> Result<[Exact; N], Problem> {
    numbers_read_by(exact, text, form)
}

/// What a person would type for an `f64`: 0.1, and not the binary fraction near it. 0 if it is not finite.
pub fn as_typed(value: f64) -> Exact {
    decimal(&Shortest(value).to_string()).unwrap_or_default()
}

/// Whether its decimals end within an `f64`'s digits.
pub fn is_decimal(value: &Exact) -> bool {
    as_typed(nearest(value)) == *value
}

/// A decimal if that is exact, and else a fraction.
pub fn written(value: &Exact) -> String {
    if is_decimal(value) { Shortest(nearest(value)).to_string() } else { value.to_string() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_number_reads_the_same_however_it_is_written() {
        let expected = Exact::from(-1) / Exact::from(4);
        for text in
            ["-1/4", "1 / -4", "-.25f", "-1.f/4.0F", "\u{2212}0,25", "-25E-2", "-0.025e+1", "-002/+8."]
        {
            assert_eq!(exact(text), Ok(expected.clone()), "{text}");
        }
    }

    #[test]
    fn what_is_absurd_is_refused() {
        for (text, cause) in [
            ("1/0", "divides by zero"),
            ("1e999999999", "finite"),
            ("1e-999999999", "exponent"),
            ("0e99999999999999999999", "exponent"),
            ("1e300/1e-300", "finite"),
            ("inf", "finite"),
            ("1/2/3", "not a number"),
            ("1/2,3", "not a number"),
            ("f", "not a number"),
            ("1,000", "could be"),
            (&"1".repeat(401), "longer"),
        ] {
            assert!(exact(text).unwrap_err().0.contains(cause), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_nearest_f64_is_the_one_that_rust_reads(text in "-?[0-9]{1,25}\\.[0-9]{0,25}(e-?[12]?[0-9]{1,2})?") {
            prop_assume!(text.parse::<f64>().unwrap().is_finite());
            prop_assert_eq!(nearest(&exact(&text).unwrap()), text.parse::<f64>().unwrap());
        }

        #[test]
        fn what_is_written_reads_back(above in any::<i32>(), below in 1..2000u32) {
            let value = Exact::from(above) / Exact::from(below);
            prop_assert_eq!(exact(&written(&value)), Ok(value));
        }
    }
}
