//! Converts the Unicode maths characters from phones, word processors and East Asian keyboards to ASCII.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Unicode's sign for the unwritten plus in `7½`. Here it marks a fraction as one number, so `¾²` is (3/4)².
pub(super) const INVISIBLE_PLUS: char = '\u{2064}';
const FRACTION_SLASH: char = '\u{2044}';
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

/// Returns the text in plain characters. NFKC normalisation does most of the work, but on its own it would
/// turn `7½` into `71⁄2` and `10²` into `102`.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let after_superscript = rest.trim_start_matches(|character| SUPERSCRIPTS.contains(character));
        let is_superscript = after_superscript.len() < rest.len();
        let after = match after_superscript.strip_prefix(FRACTION_SLASH) {
            _ if !is_superscript => &rest[first.len_utf8()..],
            Some(denominator) => denominator.trim_start_matches(char::is_numeric),
            None => after_superscript,
        };
        let piece = &rest[..rest.len() - after.len()];
        let ascii: String = piece.nfkc().filter_map(to_ascii).collect();
        let is_fraction = ascii.len() > 1 && piece.nfkc().any(|part| part == FRACTION_SLASH);
        if is_fraction {
            plain += &format!("{INVISIBLE_PLUS}{ascii}");
        } else if is_superscript && ascii[1..].contains(['+', '-']) {
            plain += &format!("^({ascii})");
        } else if is_superscript {
            plain += &format!("^{ascii}");
        } else if SUBSCRIPTS.contains(first) && !plain.ends_with(char::is_alphabetic) {
            // `x₁` is a name, but `101₂` is not 1012.
            plain.push(first);
        } else {
            plain += &ascii;
        }
        // `½3` is not 1/23.
        if (is_fraction || is_superscript) && after.starts_with(|next: char| next.is_ascii_digit()) {
            plain.push(INVISIBLE_PLUS);
        }
        rest = after;
    }
    plain.into()
}

/// Converts the characters that NFKC leaves unchanged.
fn to_ascii(character: char) -> Option<char> {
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
        // Zero-width characters are removed.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => return None,
        other => other,
    })
}
