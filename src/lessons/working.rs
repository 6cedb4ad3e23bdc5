//! Working as a student hands it in: each formula, the numbers put in, and the result. Every line
//! is true as it stands, so a number whose decimals do not end is a fraction.

use crate::mapping::exact::{Exact, ExactMapping, nearest};
use crate::text::{Shortest, is_decimal, written};

#[derive(Clone, Copy)]
pub enum Notation {
    /// With nothing left out, in plain ASCII.
    Paper,
    /// With a true minus and ×. A long number is cut short, and ends in "…".
    Screen,
}

impl Notation {
    pub fn number(self, value: &Exact) -> String {
        let full = written(value);
        let is_short = if is_decimal(value) { full.len() <= 12 } else { is_simple_fraction(value) };
        match self {
            Self::Paper => full,
            Self::Screen if is_short => self.signs(&full),
            Self::Screen => self.signs(&cut_short(value, 2)),
        }
    }

    /// `(1, 2)`, as a point or after the name of a call.
    pub fn list(self, values: &[Exact]) -> String {
        format!("({})", values.iter().map(|value| self.number(value)).collect::<Vec<_>>().join(", "))
    }

    /// A fraction is followed by its first decimals.
    fn result(self, value: &Exact) -> String {
        let number = self.number(value);
        match self {
            Self::Paper if number.contains('/') => {
                format!("{number} = {}", cut_short(value, 4).replace('…', "..."))
            }
            Self::Screen if number.contains('/') => {
                format!("{number} = {}", self.signs(&cut_short(value, 2)))
            }
            Self::Paper | Self::Screen => number,
        }
    }

    fn signs(self, formula: &str) -> String {
        match self {
            Self::Paper => formula.to_owned(),
            Self::Screen => formula.replace('-', "−").replace('*', "×"),
        }
    }
}

fn is_simple_fraction(value: &Exact) -> bool {
    *value.denominator() < 100u32.into() && value.to_string().len() <= 10
}

/// So many decimals, or more to show four digits. It is not rounded, or 39.996 would show as 40
/// and yet lie in pixel 39.
fn cut_short(value: &Exact, least_decimals: i32) -> String {
    let size = nearest(value).abs();
    if !(1e-6..1e12).contains(&size) {
        return format!("about {:.3e}", nearest(value));
    }
    let decimals = (3 - size.log10().floor() as i32).max(least_decimals) as usize;
    let unit = Exact::from(10u64.pow(decimals as u32));
    let cut = Exact::from((value * &unit).trunc()) / unit;
    if cut == *value {
        Shortest(nearest(value)).to_string()
    } else {
        format!("{:.decimals$}…", nearest(&cut))
    }
}

/// One line of working: `name = formula = filled = result`.
pub struct Equation {
    pub name: &'static str,
    pub formula: String,
    pub filled: String,
    pub result: String,
}

impl Equation {
    /// What follows the formula. A step that would say nothing new is left out.
    pub fn in_numbers(&self) -> String {
        if self.result.starts_with(&self.filled) {
            self.result.clone()
        } else {
            format!("{} = {}", self.filled, self.result)
        }
    }
}

/// One stage of the way.
pub struct Stage {
    pub title: &'static str,
    pub equations: Vec<Equation>,
}

pub struct Working {
    pub stages: Vec<Stage>,
    /// What there is to say of the answer.
    pub remarks: Vec<&'static str>,
    /// The value of every symbol so far, the latest last.
    symbols: Vec<(&'static str, Exact)>,
    notation: Notation,
}

impl Working {
    /// It knows the eight numbers of the mapping.
    pub fn new(mapping: &ExactMapping, notation: Notation) -> Self {
        let mut working = Self { stages: Vec::new(), remarks: Vec::new(), symbols: Vec::new(), notation };
        working.take(["x_min", "x_max", "y_min", "y_max"], mapping.ortho.clone());
        working.take(["u", "v", "w", "h"], mapping.viewport.clone());
        working
    }

    /// Gives symbols their values.
    pub fn take<const N: usize>(&mut self, names: [&'static str; N], values: [Exact; N]) {
        self.symbols.extend(names.into_iter().zip(values));
    }

    /// Adds a stage of definitions such as `xs = u + w`. Their values come from the mapping, and
    /// not from these words.
    pub fn derive<const N: usize>(
        &mut self,
        title: &'static str,
        definitions: [&'static str; N],
        values: [Exact; N],
    ) {
        let mut equations = Vec::new();
        for (definition, value) in definitions.into_iter().zip(values) {
            let (name, formula) = definition.split_once(" = ").expect("a definition has two sides");
            let (filled, result) = (self.filled(formula), self.notation.result(&value));
            equations.push(Equation { name, formula: self.notation.signs(formula), filled, result });
            self.symbols.push((name, value));
        }
        self.stages.push(Stage { title, equations });
    }

    /// The formula with a number in place of each symbol.
    fn filled(&self, formula: &str) -> String {
        let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
        let mut filled = String::new();
        for piece in formula.split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            match self.symbols.iter().rfind(|(symbol, _)| *symbol == word) {
                Some((_, value)) => {
                    let number = self.notation.number(value);
                    let follows_a_sign = filled.ends_with(' ');
                    let needs_brackets = follows_a_sign && (*value < Exact::ZERO || number.contains('/'));
                    filled += &if needs_brackets { format!("({number})") } else { number };
                }
                None => filled += word,
            }
            filled += &piece[word.len()..];
        }
        self.notation.signs(&filled)
    }

    /// Each equation as its formula, and then its numbers.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        self.stages.iter().flat_map(|stage| &stage.equations).flat_map(|equation| {
            [&equation.formula, &equation.in_numbers()].map(|side| format!("{} = {side}", equation.name))
        })
    }

    /// In symbols alone.
    pub fn formulas(&self) -> Vec<String> {
        let equations = self.stages.iter().flat_map(|stage| &stage.equations);
        equations.map(|equation| format!("{} = {}", equation.name, equation.formula)).collect()
    }

    /// As it is written on paper.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for Stage { title, equations } in &self.stages {
            lines.push(format!("{title}:"));
            for equation in equations {
                lines.push(format!("  {} = {}", equation.name, equation.formula));
                lines.push(format!("  {} = {}", " ".repeat(equation.name.len()), equation.in_numbers()));
            }
        }
        lines.extend(self.remarks.iter().map(|&remark| remark.to_owned()));
        lines
    }
}

/// Such as `x = 1, y = 2`.
pub fn named<'a>(names: impl IntoIterator<Item = &'a str>, values: &[Exact]) -> String {
    let pairs = names.into_iter().zip(values).map(|(name, value)| format!("{name} = {}", written(value)));
    pairs.collect::<Vec<_>>().join(", ")
}
