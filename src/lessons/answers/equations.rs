//! Parses a matrix written as two equations, `xs = 40x + 100, ys = 25y - 30`, or as just their right-hand sides.

use super::canonical_name;
use crate::framework::rational::Exact;
use crate::framework::text::arithmetic::evaluate;
use crate::framework::text::lists::without_brackets;
use crate::framework::text::{Problem, problem, quoted};

/// Returns a, b, c and d, or `None` if the text is not in this form.
pub fn read(text: &str) -> Option<Result<Vec<Exact>, Problem>> {
    let text = text.to_lowercase();
    let [of_x, of_y] = if text.contains('=') { named_formulas(&text) } else { bare_formulas(&text) }?;
    Some(
        scale_and_translation(&of_x, "x")
            .and_then(|[a, c]| scale_and_translation(&of_y, "y").map(|[b, d]| vec![a, b, c, d])),
    )
}

fn named_formulas(text: &str) -> Option<[String; 2]> {
    let [first_name, middle, second] = text.split('=').map(str::trim).collect::<Vec<_>>()[..] else {
        return None;
    };
    let (first, second_name) = middle.rsplit_once([',', ';', ' ', '\n', '\t'])?;
    let first = first.trim_end().trim_end_matches("and").trim_end().trim_end_matches([',', ';']);
    match [first_name, second_name].map(canonical_name).each_ref().map(String::as_str) {
        ["x", "y"] => Some([first, second].map(String::from)),
        ["y", "x"] => Some([second, first].map(String::from)),
        _ => None,
    }
}

/// Each formula is identified by the variable that it contains.
fn bare_formulas(text: &str) -> Option<[String; 2]> {
    let text = without_brackets(text).0;
    let separator = [";", "\n", " and ", ", ", ","].into_iter().find(|gap| text.matches(gap).count() == 1)?;
    let with = |variable| Some(text.split(separator).find(|part| part.contains(variable))?.to_owned());
    Some([with('x')?, with('y')?])
}

fn scale_and_translation(formula: &str, variable: &str) -> Result<[Exact; 2], Problem> {
    let at = |value: i32| {
        let names = |name: &str| {
            (!name.is_empty() && canonical_name(name) == variable).then(|| Exact::from(value).into())
        };
        evaluate(formula, &names).map(|result| result.value)
    };
    let translation = at(0)?;
    let scale = at(1)? - &translation;
    if at(97)? == &scale * Exact::from(97) + &translation {
        Ok([scale, translation])
    } else {
        Err(problem!("{} does not have the form a {variable} + c", quoted(formula)))
    }
}
