//! A small expression tree, with only what the worked solutions need.

use crate::framework::rational::Exact;

#[derive(Clone, Debug, PartialEq)]
pub enum Math {
    /// A name such as `x_min`.
    Symbol(&'static str),
    /// A value and the symbol that it replaces. The symbol may be empty.
    Number(Exact, &'static str),
    /// Literal text, such as a region code.
    Words(String),
    Negative(Box<Math>),
    /// A binary operation. The operator is one of `+ - * /`.
    Operation(Box<Math>, char, Box<Math>),
    /// A call such as `floor(x)`. With an empty name it is a point, or plain brackets.
    Call(&'static str, Vec<Math>),
    Matrix(Vec<Vec<Math>>),
    Table(Vec<Vec<Math>>),
}

impl Math {
    /// Parses a built-in formula such as `u + w * (x - x_min)`. It splits at the last operator of lowest precedence.
    pub fn parse(formula: &'static str) -> Self {
        let formula = formula.trim();
        for signs in [[" + ", " - "], [" * ", " / "]] {
            if let Some(place) = signs.iter().flat_map(|sign| outside_brackets(formula, sign)).max() {
                let [left, right] =
                    [&formula[..place], &formula[place + 3..]].map(|side| Box::new(Self::parse(side)));
                return Self::Operation(left, char::from(formula.as_bytes()[place + 1]), right);
            }
        }
        if let Some(rest) = formula.strip_prefix('-') {
            return Self::Negative(Box::new(Self::parse(rest)));
        }
        if let Some((name, inside)) = formula.strip_suffix(')').and_then(|call| call.split_once('(')) {
            let starts = [0].into_iter().chain(outside_brackets(inside, ",").map(|comma| comma + 1));
            let ends = outside_brackets(inside, ",").chain([inside.len()]);
            return Self::Call(
                name,
                starts.zip(ends).map(|(start, end)| Self::parse(&inside[start..end])).collect(),
            );
        }
        Exact::from_str_decimal(formula).map_or(Self::Symbol(formula), Self::from)
    }

    pub fn words(text: impl ToString) -> Self {
        Self::Words(text.to_string())
    }

    pub fn point(numbers: &[Exact; 2], names: [&'static str; 2]) -> Self {
        Self::Call(
            "",
            numbers.iter().zip(names).map(|(number, name)| Self::Number(number.clone(), name)).collect(),
        )
    }

    /// Whether this expression contains `part`. A transformation such as `S(a, b)` counts as one name.
    pub fn uses(&self, part: &Self) -> bool {
        match self {
            _ if self == part => true,
            Self::Symbol(_) | Self::Number(..) | Self::Words(_) | Self::Call("T" | "S", _) => false,
            Self::Negative(inner) => inner.uses(part),
            Self::Operation(left, _, right) => left.uses(part) || right.uses(part),
            Self::Call(_, arguments) => arguments.iter().any(|argument| argument.uses(part)),
            Self::Matrix(rows) | Self::Table(rows) => rows.iter().flatten().any(|cell| cell.uses(part)),
        }
    }

    /// Replaces each symbol that has a value with that value.
    pub fn filled(&self, value_of: &impl Fn(&str) -> Option<Exact>) -> Self {
        let all = |parts: &Vec<Self>| parts.iter().map(|part| part.filled(value_of)).collect();
        match self {
            Self::Symbol(name) => value_of(name).map_or(self.clone(), |value| Self::Number(value, name)),
            Self::Number(..) | Self::Words(_) => self.clone(),
            Self::Negative(inner) => match inner.filled(value_of) {
                Self::Number(value, name) => Self::Number(-value, name),
                other => Self::Negative(Box::new(other)),
            },
            Self::Operation(left, sign, right) => {
                Self::Operation(Box::new(left.filled(value_of)), *sign, Box::new(right.filled(value_of)))
            }
            Self::Call(name, arguments) => Self::Call(name, all(arguments)),
            Self::Matrix(rows) => Self::Matrix(rows.iter().map(all).collect()),
            Self::Table(rows) => Self::Table(rows.iter().map(all).collect()),
        }
    }
}

impl From<Exact> for Math {
    fn from(value: Exact) -> Self {
        Self::Number(value, "")
    }
}

fn outside_brackets(formula: &str, sign: &str) -> impl Iterator<Item = usize> {
    let is_outside =
        |&place: &usize| formula[..place].matches('(').count() == formula[..place].matches(')').count();
    formula.match_indices(sign).map(|(place, _)| place).filter(is_outside)
}
