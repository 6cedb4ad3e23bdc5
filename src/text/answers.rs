//! An answer as a student types it: `(35, 60)`, `35 60`, `y=60 x=35`, `1/3; 2` or a whole call.

use super::calls::{self, Call};
use super::{Problem, exact, listed, problem, quoted};
use crate::mapping::exact::Exact;

const LONGEST: usize = 400;
/// Words that may stand among the numbers, and add nothing.
const IDLE_WORDS: [&str; 5] = ["and", "px", "pixels", "answer", "is"];

/// A number for each name, in the order of the names.
pub fn read(text: &str, names: &[&str]) -> Result<Vec<Exact>, Problem> {
    // A spreadsheet's cell may begin with a mark that keeps it text.
    let text = text.trim().trim_start_matches(['\'', '=']).trim_end_matches('.');
    if text.len() > LONGEST {
        return Err(problem!("the answer is longer than the limit of {LONGEST} characters"));
    }
    if text.is_empty() {
        return Err(problem!("there is no answer"));
    }
    match (&calls::find_all(text)?[..], names) {
        ([], _) => {}
        ([Call::Ortho(numbers)], ["x_min", ..]) | ([Call::Viewport(numbers)], ["u", ..]) => {
            return Ok(numbers.to_vec());
        }
        _ => return Err(problem!("{} is no call that gives {}", quoted(text), listed(names))),
    }
    let (labels, rest) = without_words(text)?;
    let values = numbers(&rest, names.len()).map_err(|cause| {
        problem!("expected {} numbers, for {}, but found {}{cause}", names.len(), listed(names), quoted(text))
    })?;
    if labels.is_empty() {
        // Two pairs could be two corners, or a range for each axis.
        if rest.matches(['(', '[']).count() > 1 && names.contains(&"x_min") {
            return Err(problem!("{} could be corners or ranges: give {}", quoted(text), listed(names)));
        }
        return Ok(values);
    }
    if labels.len() != names.len() {
        return Err(problem!(
            "{} does not have one name for each number: name all of them, or none",
            quoted(text)
        ));
    }
    let value_of = |name: &&str| match labels.iter().position(|label| meaning(label) == meaning(name)) {
        Some(place) => Ok(values[place].clone()),
        None => Err(problem!("{} does not give {name}: the names are {}", quoted(text), listed(names))),
    };
    names.iter().map(value_of).collect()
}

/// The same for all the names that one number goes by.
fn meaning(label: &str) -> String {
    let plain = label.replace('_', "").to_lowercase();
    let meant = match plain.as_str() {
        "xs" | "xw" | "xv" | "sx" | "u" | "newu" => "x",
        "ys" | "yw" | "yv" | "sy" | "v" | "newv" => "y",
        "width" | "neww" => "w",
        "height" | "newh" => "h",
        "left" => "xmin",
        "right" => "xmax",
        "bottom" => "ymin",
        "top" => "ymax",
        other => other,
    };
    meant.to_owned()
}

/// The names in the text, and what is left of it.
fn without_words(text: &str) -> Result<(Vec<&str>, String), Problem> {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let (mut labels, mut kept, mut rest) = (Vec::new(), String::new(), text);
    while let Some(start) = rest.find(char::is_alphabetic) {
        let length = rest[start..].find(|character| !is_in_word(character)).unwrap_or(rest.len() - start);
        let (before, word, after) = (&rest[..start], &rest[start..start + length], &rest[start + length..]);
        let is_named_value = after.trim_start().starts_with(['=', ':']);
        kept += before;
        if IDLE_WORDS.contains(&word.to_lowercase().as_str()) {
            kept.push(' ');
        } else if before.ends_with(|character: char| character.is_ascii_digit() || character == '.')
            && !is_named_value
        {
            // The end of a number, as in 1e3 or 2.5f.
            kept += word;
        } else if is_named_value
            || !text.contains(|character: char| character.is_ascii_digit())
            || text.contains('=')
        {
            labels.push(word);
            kept.push(' ');
        } else {
            return Err(problem!("{} is not a number", quoted(word)));
        }
        rest = after;
    }
    Ok((labels, kept + rest))
}

/// The error is a cause to add to a message, or empty.
fn numbers(text: &str, count: usize) -> Result<Vec<Exact>, String> {
    let spaced = text.replace(['(', ')', '[', ']', '{', '}', '=', ':', ';', '|', '"'], " ");
    let joined = spaced.split('/').map(str::trim).collect::<Vec<_>>().join("/");
    let words: Vec<&str> = joined
        .split_whitespace()
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty())
        .collect();
    // If there are enough numbers without them, commas within a word are decimal commas.
    let parts =
        if words.len() == count { words } else { words.iter().flat_map(|word| word.split(',')).collect() };
    if parts.len() != count {
        return Err(String::new());
    }
    parts.into_iter().map(|part| exact(part).map_err(|problem| format!(": {problem}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RANGE: [&str; 4] = ["x_min", "x_max", "y_min", "y_max"];

    #[test]
    fn a_pair_reads_the_same_however_it_is_typed() {
        let expected = vec![Exact::from(-71) / Exact::from(2), Exact::from(60)];
        for text in [
            "(-35.5, 60)",
            "-35.5 60",
            "-35.5,60",
            "x=-35.5 y=60",
            "Y = 60, X = -35,5",
            "xs: -35.5; ys: 60.",
            "xs=-35.5,ys=60",
            "(x, y) = (-35.5, 60)",
            "-71/2; 60",
            "-71 / 2, 6e1",
            "-35,5 60",
            "-35,5, 60",
            "(\u{2212}35,5|60)",
            "'-35.5 px and 60px",
            "[-35.5f\n60.0f]",
        ] {
            assert_eq!(read(text, &["xs", "ys"]), Ok(expected.clone()), "{text}");
        }
    }

    #[test]
    fn a_range_may_be_a_call_or_have_its_names_in_any_order() {
        for text in [
            "gluOrtho2D(-6, 10, -1, 7);",
            "glOrtho(-6, 10, -1, 7, -1, 1)",
            "xmin=-6 ymin=-1 xmax=10 ymax=7",
            "left=-6,right=10,bottom=-1,top=7",
        ] {
            assert_eq!(read(text, &RANGE), Ok([-6, 10, -1, 7].map(Exact::from).into()), "{text}");
        }
        assert!(read("(-6, -1), (10, 7)", &RANGE).unwrap_err().0.contains("corners or ranges"));
    }

    #[test]
    fn what_is_unclear_names_its_cause() {
        for (text, cause) in [
            (" ", "no answer"),
            ("35", "expected 2 numbers"),
            ("35,5,60", "expected 2 numbers"),
            ("35 1/2 60", "expected 2 numbers"),
            ("no idea", "expected 2 numbers"),
            ("about 35 60", "\"about\" is not a number"),
            ("35 6O", "\"6O\" is not a number"),
            ("1/0 2", "divides by zero"),
            ("1,000 2", "could be"),
            ("y=60 35", "one name for each"),
            ("x=1 x=2", "does not give y"),
            (&"1 ".repeat(300), "limit"),
        ] {
            assert!(read(text, &["x", "y"]).unwrap_err().0.contains(cause), "{text}");
        }
    }
}
