//! Looks up names, ignoring case and the kind of hyphen, and suggests the nearest match for a misspelling.

use super::{Problem, problem, quoted};

/// A type whose values the user chooses by name.
pub trait Named: Copy + PartialEq + 'static {
    /// What error messages call this type.
    const KIND: &str;
    const NAMES: &[(&str, Self)];
    /// Alternative names, which are read but never written.
    const ALIASES: &[(&str, Self)] = &[];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(_, choice)| choice)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, choice)| *choice == self).expect("every choice is listed").0
    }

    fn from_name(text: &str) -> Result<Self, Problem> {
        let alias = Self::ALIASES.iter().find(|(alias, _)| *alias == normalized(text));
        alias.map_or_else(
            || find_named(Self::KIND, text, Self::NAMES.iter().copied()),
            |&(_, choice)| Ok(choice),
        )
    }

    /// The next choice. It wraps around from the last to the first.
    fn next(self) -> Self {
        Self::all().skip_while(|choice| *choice != self).nth(1).unwrap_or(Self::NAMES[0].1)
    }
}

impl Named for bool {
    const KIND: &str = "value";
    const NAMES: &[(&str, Self)] = &[("true", true), ("false", false)];
}

/// Trims a name, converts it to lower case, and replaces `_` and the en dash with `-`.
pub fn normalized(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', '–'], "-")
}

/// Finds the choice with this name. Otherwise the error suggests the nearest name, or lists them all.
pub fn find_named<T>(
    kind: &str,
    text: &str,
    choices: impl Iterator<Item = (&'static str, T)>,
) -> Result<T, Problem> {
    let wanted = normalized(text);
    let mut names = Vec::new();
    for (name, choice) in choices {
        if name.replace('_', "-") == wanted {
            return Ok(choice);
        }
        names.push(name);
    }
    let start: String = wanted.chars().take(64).collect();
    // The part after the last dot is compared too, so that `goal` suggests `dice.goal`.
    let similarity = |name: &str| {
        let parts = [name, name.rsplit('.').next().unwrap_or(name)];
        parts
            .map(|part| strsim::normalized_damerau_levenshtein(&normalized(part), &start))
            .into_iter()
            .fold(0.0, f64::max)
    };
    let suggestion = match names.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b))) {
        Some(nearest) if similarity(nearest) >= 0.5 || names.len() > 20 => {
            format!("did you mean \"{nearest}\"?")
        }
        _ => format!("use one of {}", names.join(", ")),
    };
    Err(problem!("unknown {kind} {}: {suggestion}", quoted(text.trim())))
}
