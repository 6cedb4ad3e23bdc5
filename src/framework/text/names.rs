//! Names in any case and spelling of their hyphens, with the nearest for a misspelt one.

use super::{Problem, problem, quoted};

/// A choice that people make by name.
pub trait Named: Copy + PartialEq + 'static {
    /// What to call it in a message.
    const KIND: &str;
    const NAMES: &[(&str, Self)];
    /// Further names, which are read but never written.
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

    /// The choice after this one, going round.
    fn next(self) -> Self {
        Self::all().skip_while(|choice| *choice != self).nth(1).unwrap_or(Self::NAMES[0].1)
    }
}

impl Named for bool {
    const KIND: &str = "value";
    const NAMES: &[(&str, Self)] = &[("true", true), ("false", false)];
}

/// A name with the differences that do not matter taken out: case, spare spaces, and `_` or a dash for `-`.
pub fn normalized(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', '–'], "-")
}

/// The choice with this name, or a problem that offers the nearest.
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
    // `goal` is near to `dice.goal`.
    let likeness = |name: &str| {
        let parts = [name, name.rsplit('.').next().unwrap_or(name)];
        parts
            .map(|part| strsim::normalized_damerau_levenshtein(&normalized(part), &start))
            .into_iter()
            .fold(0.0, f64::max)
    };
    let cure = match names.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.5 || names.len() > 20 => {
            format!("did you mean \"{nearest}\"?")
        }
        _ => format!("use one of {}", names.join(", ")),
    };
    Err(problem!("unknown {kind} {}: {cure}", quoted(text.trim())))
}
