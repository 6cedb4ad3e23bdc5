//! Parses a clipping window written as intervals: `[-6, 10] × [-1, 7]`, `x in [-6, 10], y in [-1, 7]` or
//! `-6 ≤ x ≤ 10, -1 ≤ y ≤ 7`.

use crate::framework::rational::Exact;
use crate::framework::text::Problem;
use crate::framework::text::lists::loose_numbers;

const SIGNS: [&str; 11] = ["<=", "≤", "<", "∈", "=", ":", "from", "to", "in", "and", ".."];

/// Returns x_min, x_max, y_min and y_max, or `None` for any other form. The text must have been through `tidy`.
pub fn read(text: &str) -> Option<Result<Vec<Exact>, Problem>> {
    let text = text.to_lowercase().replace("...", "..");
    if let Some((across, up)) = product(&text) {
        return Some(in_parts(&[(across, 2), (up, 2)]));
    }
    let [x, y] = ['x', 'y'].map(|axis| position_of(axis, &text));
    let (x, y) = (x?, y?);
    let (first, second) = (x.min(y), x.max(y));
    let (before, between, after) = (&text[..first], &text[first + 1..second], &text[second + 1..]);
    let counts = if text.contains(['<', '≤']) { [1, 2, 1] } else { [0, 2, 2] };
    Some(in_parts(&[(before, counts[0]), (between, counts[1]), (after, counts[2])]).map(|mut bounds| {
        if y < x {
            bounds.rotate_left(2);
        }
        bounds
    }))
}

/// The two sides of `[1, 2] × [3, 4]`.
fn product(text: &str) -> Option<(&str, &str)> {
    let end = text.find([']', ')'])? + 1;
    let start = end + text[end..].find(['[', '('])?;
    let is_list = |side: &str| side.contains([',', ';']) && side.matches(['[', '(']).count() == 1;
    let sides = (&text[..end], &text[start..]);
    let is_product = ["*", "x", "by"].contains(&text[end..start].trim());
    (is_product && text.starts_with(['[', '(']) && is_list(sides.0) && is_list(sides.1)).then_some(sides)
}

/// The position of a letter, if it occurs exactly once and is a word by itself.
fn position_of(letter: char, text: &str) -> Option<usize> {
    let index = text.find(letter).filter(|&index| text.rfind(letter) == Some(index))?;
    let is_in_word = |character: char| character.is_alphabetic() || character == '_';
    (!text[..index].ends_with(is_in_word) && !text[index + 1..].starts_with(is_in_word)).then_some(index)
}

/// Each part must hold exactly the given count of numbers.
fn in_parts(parts: &[(&str, usize)]) -> Result<Vec<Exact>, Problem> {
    let mut bounds = Vec::new();
    for &(part, count) in parts {
        let bare = SIGNS.iter().fold(part.to_owned(), |part, sign| part.replace(sign, " "));
        bounds.extend(loose_numbers(&bare, count, "the two bounds of each interval")?);
    }
    Ok(bounds)
}
