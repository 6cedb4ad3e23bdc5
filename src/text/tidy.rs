//! Undoes what phones, word processors and East Asian keyboards do to mathematics.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Unicode's sign for the plus that is not written in `7½`.
pub(super) const INVISIBLE_PLUS: char = '\u{2064}';
const FRACTION_SLASH: char = '\u{2044}';
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";

/// The same text in plain characters. NFKC does most of it, but alone it would make `71⁄2` of `7½`
/// and `102` of `10²`.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let is_raised = |character: char| SUPERSCRIPTS.contains(character);
    let mut plain = String::new();
    for (place, character) in text.char_indices() {
        let begins_raised = is_raised(character) && !text[..place].ends_with(is_raised);
        let is_numerator =
            begins_raised && text[place..].trim_start_matches(is_raised).starts_with(FRACTION_SLASH);
        let is_fraction = character != FRACTION_SLASH && character.nfkc().any(|part| part == FRACTION_SLASH);
        if is_numerator || is_fraction {
            if plain.ends_with(|last: char| last.is_ascii_digit()) {
                plain.push(INVISIBLE_PLUS);
            }
        } else if begins_raised {
            plain.push('^');
        }
        plain.extend(character.nfkc().filter_map(in_ascii));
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
