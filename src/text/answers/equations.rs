//! A matrix as two equations: `xs = 40x + 100, ys = 25y - 30`.

use super::meaning;
use crate::mapping::exact::Exact;
use crate::text::arithmetic::evaluate;
use crate::text::{Problem, problem, quoted};

/// a, b, c and d. `None` if it is not written so.
pub fn read(text: &str) -> Option<Result<Vec<Exact>, Problem>> {
    let text = text.to_lowercase();
    let [first_name, middle, second] = text.split('=').map(str::trim).collect::<Vec<_>>()[..] else {
        return None;
    };
    let (first, second_name) = middle.rsplit_once([',', ';', ' ', '\n', '\t'])?;
    let first = first.trim_end().trim_end_matches("and").trim_end().trim_end_matches([',', ';']);
    let (of_x, of_y) = match [first_name, second_name].map(meaning).each_ref().map(String::as_str) {
        ["x", "y"] => (first, second),
        ["y", "x"] => (second, first),
        _ => return None,
    };
    Some(
        scale_and_shift(of_x, "x")
            .and_then(|[a, c]| scale_and_shift(of_y, "y").map(|[b, d]| vec![a, b, c, d])),
    )
}

fn scale_and_shift(formula: &str, variable: &str) -> Result<[Exact; 2], Problem> {
    let at = |value: i32| {
        let names =
            |name: &str| (!name.is_empty() && meaning(name) == variable).then(|| Exact::from(value).into());
        evaluate(formula, &names).map(|result| result.value)
    };
    let shift = at(0)?;
    let scale = at(1)? - &shift;
    if at(97)? == &scale * Exact::from(97) + &shift {
        Ok([scale, shift])
    } else {
        Err(problem!("{} is not a number times {variable}, plus another", quoted(formula)))
    }
}
