//! Parses a student's typed answer: `(35, 60)`, `y=60 x=35`, `P(1/3; 2)`, intervals, equations or an OpenGL call.

mod equations;
mod intervals;

use super::calls::{self, Call};
use crate::framework::rational::{Exact, nearest};
use crate::framework::text::arithmetic::MAX_LENGTH;
use crate::framework::text::lists::{loose_numbers, without_brackets};
use crate::framework::text::{Problem, exact, listed, problem, quoted, tidy};

/// Words that may appear among the numbers and are ignored.
const FILLER_WORDS: &str = "from to and px pixels answer result is are the my it at in so thus therefore new \
                          point position coordinates appears window screen world range viewport matrix";

/// Returns one number for each name, in the order of `names`.
pub fn read(text: &str, names: &[&str]) -> Result<Vec<Exact>, Problem> {
    if text.trim().chars().count() > MAX_LENGTH {
        return Err(problem!("the answer is longer than the limit of {MAX_LENGTH} characters"));
    }
    // The undecodable character may have been a minus sign, so it cannot be ignored.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(problem!("the answer has a character that is not UTF-8: save the file as UTF-8"));
    }
    // In British typography, 12·5 means 12.5.
    let is_between_digits = |(index, dot): (usize, &str)| {
        text[..index].ends_with(char::is_numeric) && text[index + dot.len()..].starts_with(char::is_numeric)
    };
    if text.match_indices('·').any(is_between_digits) && !text.contains(['+', '*', '/', '^', '.', '×']) {
        return Err(problem!(
            "the dot in {} may be a decimal point or a times sign: write . or *",
            quoted(text)
        ));
    }
    let plain = without_marks(&tidy(text));
    let text = plain.trim().trim_start_matches('=').trim_end_matches('.').trim();
    if is_blank(text) {
        return Err(problem!("there is no answer"));
    }
    let text = &call_as_list(without_leading_filler(text), names);
    match (&calls::find_all(text)?[..], names) {
        ([], _) => {}
        ([Call::Ortho(numbers)], ["x_min", ..]) | ([Call::Viewport(numbers)], ["u", ..]) => {
            return Ok(numbers.to_vec());
        }
        _ => return Err(problem!("{} is not a call that gives {}", quoted(text), listed(names))),
    }
    let in_its_own_form = match names {
        ["x_min", ..] => intervals::read(text),
        ["a", ..] => equations::read(text),
        _ => None,
    };
    in_its_own_form.unwrap_or_else(|| named_or_in_order(&text.replace("...", ""), names))
}

fn is_filler_word(word: &str) -> bool {
    FILLER_WORDS.split(' ').any(|filler| filler.eq_ignore_ascii_case(word))
}

/// Removes leading filler words, as in `The new range is ...`.
fn without_leading_filler(text: &str) -> &str {
    let rest = text.trim_start_matches(|character: char| character.is_alphanumeric() || character == '_');
    if is_filler_word(&text[..text.len() - rest.len()]) {
        without_leading_filler(rest.trim_start_matches([' ', ':', '=', ',']))
    } else {
        text
    }
}

/// With decimal commas, people write `gluOrtho2D(-0,4; 1,6; 7,8; 9,4)`. That is not C, so it is read as a list.
fn call_as_list(text: &str, names: &[&str]) -> String {
    let (name, list) = text.trim_end_matches(';').split_once('(').unwrap_or_default();
    let is_call = matches!(
        (name.trim().to_lowercase().as_str(), names),
        ("gluortho2d" | "glortho2d", ["x_min", ..]) | ("glviewport", ["u", ..])
    );
    if is_call && list.matches(';').count() == 3 { format!("({list}") } else { text.to_owned() }
}

/// Moodle writes a dash for a missing answer.
pub fn is_blank(text: &str) -> bool {
    ["", "-", "'-"].contains(&text.trim())
}

/// Removes quotes, the prime in `x'`, and the apostrophe that marks a spreadsheet cell as text. It keeps 1'200.
fn without_marks(text: &str) -> String {
    let is_digit = |character: char| character.is_ascii_digit();
    let is_kept = |&(index, character): &(usize, char)| {
        character != '\'' || (text[..index].ends_with(is_digit) && text[index + 1..].starts_with(is_digit))
    };
    let kept: String = text.char_indices().filter(is_kept).map(|(_, character)| character).collect();
    kept.replace(['"', '`', '$', '\r'], " ")
        .replace("x10^", "*10^")
        .replace("x 10^", "*10^")
        .replace('~', "=")
}

fn named_or_in_order(text: &str, names: &[&str]) -> Result<Vec<Exact>, Problem> {
    let (labels, parts) = labels_and_parts(without_name_of_point(text))?;
    let is_each_labelled = labels.len() == names.len()
        && parts[1..].iter().all(|part| part.trim_start().starts_with(['=', ':']));
    let list = if is_each_labelled {
        let values: Result<Vec<String>, Problem> = parts.iter().map(|part| end_of_chain(part)).collect();
        values?.join(";")
    } else {
        parts.join(" ").replace(['=', ':'], " ")
    };
    let values =
        loose_numbers(&list, names.len(), &format!("{} numbers, for {}", names.len(), listed(names)))?;
    if labels.is_empty() {
        // Two pairs are ambiguous: they could be two corners, or an interval for each axis.
        if without_brackets(&list).1 > 1 && names.contains(&"x_min") {
            return Err(problem!(
                "{} could be two corners or two intervals: give {}",
                quoted(text),
                listed(names)
            ));
        }
        return Ok(values);
    }
    if labels.len() != names.len() {
        return Err(problem!(
            "{} does not have one name for each number: name all of them, or none",
            quoted(text)
        ));
    }
    let value_of =
        |name: &&str| match labels.iter().position(|label| canonical_name(label) == canonical_name(name)) {
            Some(index) => Ok(values[index].clone()),
            None => Err(problem!("{} does not give {name}: the names are {}", quoted(text), listed(names))),
        };
    names.iter().map(value_of).collect()
}

/// Removes the name from `P(1, 2)` or `Pw = (1, 2)`.
fn without_name_of_point(text: &str) -> &str {
    let rest = text.trim_start_matches(|character: char| character.is_alphanumeric() || character == '_');
    let (name, list) = (&text[..text.len() - rest.len()], rest.trim_start_matches([' ', '=', ':']));
    let is_name = name.starts_with(char::is_alphabetic)
        && name.len() <= 3
        && !canonical_name(name).starts_with(['x', 'y']);
    if is_name && list.starts_with(['(', '[']) && list.ends_with([')', ']']) && without_brackets(list).1 == 1
    {
        list
    } else {
        text
    }
}

/// Returns the last value of a chain such as `= 56/5 = 11.2`, after checking that the values agree.
fn end_of_chain(part: &str) -> Result<String, Problem> {
    let bare = without_brackets(part).0;
    let links = bare
        .split(['=', ':'])
        .map(|link| link.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c)));
    let links: Vec<&str> = links.filter(|link| !link.is_empty()).collect();
    for pair in links.windows(2) {
        if nearest(&(exact(pair[0])? - exact(pair[1])?)).abs() > 0.01 {
            return Err(problem!(
                "{} and {} are not equal: give one of them",
                quoted(pair[0]),
                quoted(pair[1])
            ));
        }
    }
    Ok(links.last().copied().unwrap_or_default().to_owned())
}

/// Maps all the names for one quantity to the same string: `xs`, `xw` and `u` all become `x`.
pub fn canonical_name(label: &str) -> String {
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

/// Splits the text at its labels. `parts` holds the text before the first label and the text after each label.
fn labels_and_parts(text: &str) -> Result<(Vec<&str>, Vec<String>), Problem> {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let (mut labels, mut parts, mut part, mut rest) = (Vec::new(), Vec::new(), String::new(), text);
    while let Some(start) = rest.find(char::is_alphabetic) {
        let length = rest[start..].find(|character| !is_in_word(character)).unwrap_or(rest.len() - start);
        let (before, word, after) = (&rest[..start], &rest[start..start + length], &rest[start + length..]);
        let is_named_value = after.trim_start().starts_with(['=', ':']);
        part += before;
        if is_filler_word(word) {
            part += if ["and", "to"].contains(&word.to_lowercase().as_str()) { "; " } else { " " };
        } else if before.ends_with(|character: char| character.is_ascii_digit() || character == '.')
            && !is_named_value
        {
            // These letters are part of a number, as in 1e3 or 2.5f.
            part += word;
        } else if is_named_value
            || !text.contains(|character: char| character.is_ascii_digit())
            || text.contains('=')
        {
            labels.push(word);
            parts.push(std::mem::take(&mut part));
        } else {
            return Err(problem!("{} is not a number", quoted(word)));
        }
        rest = after;
    }
    parts.push(part + rest);
    Ok((labels, parts))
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
            "“(–35.5, 60)”",
            "（－３５．５，６０）",
            "x′ = -35½, y’ = 6×10¹",
            "P'(-35.5, 60)",
            "Pw = (-35 1/2, 60)",
            "x ≈ -35.5 and y ≈ 60",
            "x = -71/2 = -35.5\r\ny = 20 + 40",
            "(1 - 72)/2 (2 + 1)*20",
            "-3.55 x 10^1; 640/8 - 20",
            "-35,500; 60,0",
            "(x = -35.5, y = 60)",
            "The point is (-35.5, 60)",
            "So it appears at the position: -35.5, 60 in the window.",
            "Point P = (-35.5, 60)",
            "xs = 4.5 - 100(2/5) = -35.5; ys = 20 + 80(1/2) = 60",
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
            "[-6, 10] × [-1, 7]",
            "[-6;10]x[-1;7]",
            "y ∈ [-1, 7], x ∈ [-6, 10]",
            "-6 ≤ x ≤ 10, -1 <= y <= 7",
            "x from -6 to 10 and y from -1 to 7",
            "x: -6..10; y: -1..7",
            "gluOrtho2D(-6,0; 10,0; -1,0; 7,0);",
            "The new range is [-6, 10] × [-1, 7]",
            "gluOrtho2D(-6, 10, -1, 7/2 + 7/2)",
        ] {
            assert_eq!(read(text, &RANGE), Ok([-6, 10, -1, 7].map(Exact::from).into()), "{text}");
        }
        assert!(read("(-6, -1), (10, 7)", &RANGE).unwrap_err().0.contains("two corners or two intervals"));
    }

    #[test]
    fn a_matrix_may_be_its_two_equations() {
        let names = ["a", "b", "c", "d"];
        for text in [
            "xs = 40x + 100, ys = 25y - 30",
            "y' = 25*y − 30 and x' = 40(x + 2) + 20",
            "xs=100+80/2 x;ys=(50y-60)/2",
            "40x+100, 25y-30",
            "(25y - 30; 40,0x + 100)",
            "40(x + 2.5) and 25y - 30",
        ] {
            assert_eq!(read(text, &names), Ok([40, 25, 100, -30].map(Exact::from).into()), "{text}");
        }
        for text in ["xs = 40x*x, ys = y", "xs = 40y, ys = 25x", "xs = 1/x, ys = y"] {
            assert!(read(text, &names).is_err(), "{text}");
        }
    }

    #[test]
    fn thousands_are_read_where_a_separator_settles_them() {
        for text in
            ["1 010; 490", "1 010, 490", "x = 1 010 y = 490", "1'010 490", "1,010; 490.0", "1.010,0; 490"]
        {
            assert_eq!(read(text, &["x", "y"]), Ok([1010, 490].map(Exact::from).into()), "{text}");
        }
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
            ("1.200; 2,5", "could be"),
            ("1 010 490", "expected 2 numbers"),
            ("580 - 220", "expected 2 numbers"),
            ("1 -2; 3", "two numbers"),
            ("x = 1 = 2, y = 3", "not equal"),
            ("\u{fffd}35 60", "not UTF-8"),
            ("1/2(3); 4", "not a number"),
            ("y=60 35", "one name for each"),
            ("x=1 x=2", "does not give y"),
            (&"1 ".repeat(300), "limit"),
        ] {
            assert!(read(text, &["x", "y"]).unwrap_err().0.contains(cause), "{text}");
        }
    }
}
