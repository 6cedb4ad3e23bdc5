//! Undoes what phones, word processors and East Asian keyboards do to mathematics.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Unicode's sign for the unwritten plus in `7½`. Here it marks a fraction as one number, so `¾²` is (3/4)².
pub(super) const INVISIBLE_PLUS: char = '\u{2064}';
const FRACTION_SLASH: char = '\u{2044}';
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

/// The same text in plain characters. NFKC does most of it, but alone it would make `71⁄2` of `7½`
/// and `102` of `10²`.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let after_raised = rest.trim_start_matches(|character| SUPERSCRIPTS.contains(character));
        let is_raised = after_raised.len() < rest.len();
        let after = match after_raised.strip_prefix(FRACTION_SLASH) {
            _ if !is_raised => &rest[first.len_utf8()..],
            Some(denominator) => denominator.trim_start_matches(char::is_numeric),
            None => after_raised,
        };
        let piece = &rest[..rest.len() - after.len()];
        let ascii: String = piece.nfkc().filter_map(in_ascii).collect();
        let is_fraction = ascii.len() > 1 && piece.nfkc().any(|part| part == FRACTION_SLASH);
        if is_fraction {
            plain += &format!("{INVISIBLE_PLUS}{ascii}");
        } else if is_raised && ascii[1..].contains(['+', '-']) {
            plain += &format!("^({ascii})");
        } else if is_raised {
            plain += &format!("^{ascii}");
        } else if SUBSCRIPTS.contains(first) && !plain.ends_with(char::is_alphabetic) {
            // `x₁` is a name, but `101₂` is not 1012.
            plain.push(first);
        } else {
            plain += &ascii;
        }
        // `½3` is not 1/23.
        if (is_fraction || is_raised) && after.starts_with(|next: char| next.is_ascii_digit()) {
            plain.push(INVISIBLE_PLUS);
        }
        rest = after;
    }
    plain.into()
}

/// For what NFKC leaves as it is.
fn in_ascii(character: char) -> Option<char> {
    Some(match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '′' => '\'',
        '×' | '·' | '⋅' | '∗' => '*',
        '÷' | '∕' | FRACTION_SLASH => '/',
        '≈' | '≃' | '≅' => '=',
        '、' => ',',
        '⟨' | '〈' => '(',
        '⟩' | '〉' => ')',
        // Marks of no width.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => return None,
        other => other,
    })
}
