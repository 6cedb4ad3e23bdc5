//! Finds the results in a line that a program printed, ignoring its prompts and labels.

use crate::framework::text::tidy;

/// Returns `None` unless the line holds exactly `count` numbers. In a program's output, a comma is a decimal
/// mark or separates two numbers. It never groups thousands.
pub fn results(line: &str, count: usize) -> Option<Vec<f64>> {
    let line = tidy(line);
    // A prompt may contain numbers too, so the shortest suffix of the line is tried first.
    let after_prompts = line.rmatch_indices([':', '>', '?']).take(40).map(|(place, _)| &line[place + 1..]);
    let is_prompt = line.trim_end().ends_with([':', '?']);
    after_prompts.chain([&*line]).find_map(|text| parse_exactly(text, count)).filter(|_| !is_prompt)
}

fn parse_exactly(text: &str, count: usize) -> Option<Vec<f64>> {
    let words = text.split(|character: char| !character.is_alphanumeric() && !"_.,+-".contains(character));
    let is_number = |part: &&str| part.parse::<f64>().is_ok();
    // Each word is split at its commas, and only the numeric parts are kept.
    let words: Vec<Vec<&str>> = words
        .map(|word| {
            word.trim_end_matches(['.', ',']).trim_end_matches("px").split(',').filter(is_number).collect()
        })
        .collect();
    let parts = words.concat();
    let with_decimal_commas =
        words.iter().filter(|word| !word.is_empty()).map(|word| word.join(".")).collect();
    let with_separating_commas = parts.iter().map(|&part| part.to_owned()).collect();
    let with_both = if words.iter().any(|word| word.len() % 2 == 1) {
        Vec::new()
    } else {
        parts.chunks(2).map(|pair| pair.join(".")).collect()
    };
    [with_decimal_commas, with_separating_commas, with_both]
        .into_iter()
        .filter(|numbers: &Vec<String>| numbers.len() == count)
        .find_map(|numbers| numbers.iter().map(|number| number.parse().ok()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_programs_results_are_found_among_its_words() {
        for line in [
            "1.25 -300",
            "1.25,-300",
            "xs = 1.25, ys = -300.",
            "x1: 1.25 y1: -3e2",
            "Enter 10 numbers: (1.25, -300)",
            "Case 7: xs=1.25,ys=-300",
            "1,250 -300,000",
            "1,250,-300,000",
        ] {
            assert_eq!(results(line, 2), Some(vec![1.25, -300.0]), "{line}");
        }
        for line in ["Enter x_min:", "Give 2 corners and 1 point:", "1 2 3", "1 2 3 4", "7"] {
            assert_eq!(results(line, 2), None, "{line}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn no_text_makes_it_panic(text in "[-+*/^().,;=: 0-9eExy½²İß]{0,24}") {
            proptest::prop_assert!(results(&text, 2).is_none_or(|results| results.len() == 2));
        }
    }
}
