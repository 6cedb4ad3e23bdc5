//! The app's only number parser. It evaluates expressions exactly: `1/3`, `640/2 - 20`, `1.12*10^1`, `11 1/5`.

use super::digits::{literal, not_finite};
use super::tidy::{INVISIBLE_PLUS, tidy};
use super::{Problem, problem, quoted};
use crate::framework::rational::{Exact, nearest};

pub const MAX_LENGTH: usize = 400;
const MAX_DEPTH: usize = 20;
/// The size limit for intermediate numerators and denominators. Larger ones would make exact arithmetic slow.
const MAX_BITS: usize = 8000;
const INTEGER_TYPES: [&str; 5] = ["int", "long", "unsigned", "GLint", "GLsizei"];
const FLOAT_TYPES: [&str; 4] = ["float", "double", "GLfloat", "GLdouble"];

/// Parses a number or an expression exactly. The result is also finite as an `f64`.
pub fn exact(text: &str) -> Result<Exact, Problem> {
    let plain = tidy(text);
    let plain = plain.trim();
    if plain.len() <= MAX_LENGTH
        && let Ok(value) = literal(plain)
    {
        return Ok(value);
    }
    reject_ambiguous(plain)?;
    Ok(evaluate(text, &|_| None)?.value)
}

/// Parses to the nearest `f64`. The result may be NaN or infinite, so that the caller can word that error itself.
pub fn number(text: &str) -> Result<f64, Problem> {
    text.trim().parse().or_else(|_| exact(text).map(|value| nearest(&value)))
}

/// Rejects text that is valid arithmetic but often means something else, such as a date.
pub fn reject_ambiguous(text: &str) -> Result<(), Problem> {
    let mut shape: Vec<char> = text.chars().map(|c| if c.is_ascii_digit() { '9' } else { c }).collect();
    shape.dedup();
    let shape = String::from_iter(shape).replace("( ", "(").replace(" )", ")");
    // 1 200/300 could be 1200/300, or one and two thirds.
    let is_three_digits = |part: &str| part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_digit());
    let has_long_numerator = text
        .split(' ')
        .skip(1)
        .filter_map(|word| word.split_once('/'))
        .any(|(numerator, _)| is_three_digits(numerator));
    let has_any = |parts: &[&str]| parts.iter().any(|part| shape.replace(INVISIBLE_PLUS, "").contains(part));
    let other = match shape.trim_start_matches('-') {
        "9/9/9" | "9-9-9" => "a date",
        "9/9" | "9-9" if is_short_date(text) => "a date",
        "9-9/9" | "9-\u{2064}9/9" => "a mixed number",
        _ if has_long_numerator && shape.contains("9 9/9") => "a mixed number, or thousands",
        "(9)" | "(9.9)" | "(9,9)" | "(.9)" | "(9,9.9)" | "(9.9,9)" | "(9 9.9)" if !shape.starts_with('-') => {
            "a negative number in brackets, or a point"
        }
        "9.9(9)" | "9,9(9)" => "a repeating decimal",
        _ if has_any(&["9 -9", "9 +9", "9 -.", "9 +.", "9/9,9", "9,9/9", "9/9 9/9"]) => "two numbers",
        _ => return Ok(()),
    };
    Err(problem!("{} is ambiguous: it could be {other}", quoted(text)))
}

/// Whether it is a date such as `2026-10` or `03/2026`. `2000/3` is a fraction, and `640-20` is a subtraction.
fn is_short_date(text: &str) -> bool {
    let Some((first, second)) = text.split_once(['-', '/']) else { return false };
    let is_padded = |part: &str| part.len() == 2 && part.starts_with('0');
    let is_month_of =
        |month: &str, year: &str| matches!((month.parse(), year.parse()), (Ok(1..=12), Ok(1900..=2099)));
    !first.is_empty()
        && (is_padded(first)
            || is_padded(second)
            || (text.contains('-') && (is_month_of(first, second) || is_month_of(second, first))))
}

/// The value of an expression, and how C would treat that expression.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub value: Exact,
    pub is_integer: bool,
    /// Whether C's integer division would have dropped a fraction that this parser keeps.
    pub differs_in_c: bool,
}

impl From<Exact> for Value {
    fn from(value: Exact) -> Self {
        Self { value, is_integer: false, differs_in_c: false }
    }
}

impl Value {
    /// Applies a C cast. Returns `None` if `type_name` is not a numeric type.
    fn cast(self, type_name: &str) -> Option<Self> {
        let is_integer = INTEGER_TYPES.contains(&type_name);
        let value = if is_integer { self.value.trunc().into() } else { self.value };
        is_type(type_name).then_some(Self { value, is_integer, ..self })
    }
}

fn is_type(name: &str) -> bool {
    INTEGER_TYPES.contains(&name) || FLOAT_TYPES.contains(&name)
}

/// Looks up the value of a variable by its name.
pub type Names<'a> = &'a dyn Fn(&str) -> Option<Value>;

pub fn evaluate(text: &str, names: Names) -> Result<Value, Problem> {
    let text = text.trim();
    if text.len() > MAX_LENGTH {
        return Err(problem!("{} is longer than the limit of {MAX_LENGTH} characters", quoted(text)));
    }
    let plain = tidy(text).replace("**", "^");
    let mut parser = Parser { original: text, plain: &plain, rest: &plain, names, depth: 0 };
    let result = parser.sum()?;
    if !parser.rest.trim().is_empty() {
        return Err(parser.not_a_number());
    }
    if nearest(&result.value).is_finite() { Ok(result) } else { Err(not_finite(text)) }
}

/// A recursive descent parser. It has one method for each precedence level, from the lowest to the highest.
struct Parser<'a> {
    original: &'a str,
    plain: &'a str,
    rest: &'a str,
    names: Names<'a>,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Result<Value, Problem> {
        let mut left = self.product()?;
        while let Some(sign) = self.take_one_of("+-") {
            let right = self.product()?;
            left = self.apply(left, sign, right)?;
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Value, Problem> {
        let (mut left, mut last_operator) = (self.signed()?, '*');
        while let Some(sign) =
            self.take_one_of("*/").or_else(|| self.is_implicit_product(last_operator).then_some('*'))
        {
            let right = self.signed()?;
            (left, last_operator) = (self.apply(left, sign, right)?, sign);
        }
        Ok(left)
    }

    /// Detects an implicit product, as in `40x` and `800(15/25)`. `4 (2)` is two numbers, and `1/2(3)` is ambiguous.
    fn is_implicit_product(&self, last_operator: char) -> bool {
        let before = &self.plain[..self.plain.len() - self.rest.len()];
        let is_joined =
            self.rest.starts_with('(') && before.ends_with(|last: char| last.is_ascii_digit() || last == ')');
        let rest = self.rest.trim_start_matches([' ', '(']);
        (is_joined && last_operator == '*') || (self.names)(&rest[..length_of_name(rest)]).is_some()
    }

    fn signed(&mut self) -> Result<Value, Problem> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(problem!(
                "{} has more nested brackets than the limit of {MAX_DEPTH}",
                quoted(self.original)
            ));
        }
        let result = if let Some(sign) = self.take_one_of("+-") {
            let inner = self.signed()?;
            if sign == '-' { Value { value: -inner.value, ..inner } } else { inner }
        } else if let Some(type_name) = self.take_cast() {
            self.signed()?.cast(type_name).ok_or_else(|| self.not_a_number())?
        } else {
            self.power()?
        };
        self.depth -= 1;
        Ok(result)
    }

    fn power(&mut self) -> Result<Value, Problem> {
        let base = self.atom()?;
        if self.take_one_of("^").is_none() {
            return Ok(base);
        }
        let exponent = self.signed()?.value;
        let times = i16::try_from(exponent.trunc()).ok().filter(|_| exponent.is_int());
        let times = times.filter(|times| bits(&base.value) * usize::from(times.unsigned_abs()) <= MAX_BITS);
        let Some(times) = times else {
            return Err(problem!(
                "{} has a power that is not a whole number, or is over the limit",
                quoted(self.original)
            ));
        };
        let size = (0..times.unsigned_abs()).fold(Exact::ONE, |power, _| power * &base.value);
        self.apply(Exact::ONE.into(), if times < 0 { '/' } else { '*' }, size.into())
    }

    fn atom(&mut self) -> Result<Value, Problem> {
        if self.take_one_of("(").is_some() {
            let inner = self.sum()?;
            return self.take_one_of(")").map(|_| inner).ok_or_else(|| self.not_a_number());
        }
        match self.take(length_of_name(self.rest)) {
            "" => self.digits(),
            name if name.parse::<f64>().is_ok() => Err(not_finite(self.original)),
            name => (self.names)(name).ok_or_else(|| problem!("{} is not a number", quoted(name))),
        }
    }

    fn digits(&mut self) -> Result<Value, Problem> {
        let mixed = mixed_number(self.rest);
        let digits =
            self.take(mixed.as_ref().map_or_else(|| length_of_digits(self.rest), |(length, _)| *length));
        if let Some((_, value)) = mixed {
            return Ok(value.into());
        }
        if digits.is_empty() {
            return Err(self.not_a_number());
        }
        // A C float literal may end in `f`.
        let suffix = length_of_name(self.rest);
        let is_float = matches!(&self.rest[..suffix], "f" | "F");
        if is_float {
            self.take(suffix);
        }
        let is_integer = !is_float && digits.bytes().all(|byte| byte.is_ascii_digit());
        Ok(Value { value: literal(digits)?, is_integer, differs_in_c: false })
    }

    fn apply(&self, left: Value, sign: char, right: Value) -> Result<Value, Problem> {
        let value = match sign {
            '+' => left.value + right.value,
            '-' => left.value - right.value,
            '*' => left.value * right.value,
            _ if right.value.is_zero() => return Err(problem!("{} divides by zero", quoted(self.original))),
            _ => left.value / right.value,
        };
        if bits(&value) > MAX_BITS {
            return Err(problem!("{} needs more digits than the limit", quoted(self.original)));
        }
        let is_integer = left.is_integer && right.is_integer;
        let differs_in_c = left.differs_in_c || right.differs_in_c || (is_integer && !value.is_int());
        Ok(Value { value, is_integer, differs_in_c })
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn take_one_of(&mut self, signs: &str) -> Option<char> {
        self.rest = self.rest.trim_start();
        let sign = self.rest.chars().next().filter(|sign| signs.contains(*sign))?;
        self.take(1);
        Some(sign)
    }

    /// Consumes a cast such as `(float)`, and returns the type name.
    fn take_cast(&mut self) -> Option<&'a str> {
        let (name, rest) = self.rest.strip_prefix('(')?.split_once(')')?;
        is_type(name.trim()).then(|| {
            self.rest = rest;
            name.trim()
        })
    }

    fn not_a_number(&self) -> Problem {
        problem!("{} is not a number", quoted(self.original))
    }
}

fn bits(value: &Exact) -> usize {
    let [numerator, denominator] = [value.numerator().clone().into_parts().1, value.denominator().clone()];
    8 * numerator.to_le_bytes().len().max(denominator.to_le_bytes().len())
}

/// The length of the name at the start of `text`, such as `WIDTH` or `canvas.width`.
pub fn length_of_name(text: &str) -> usize {
    let is_in_name = |character: char| character.is_alphanumeric() || "_.".contains(character);
    if text.starts_with(|first: char| first.is_alphabetic() || first == '_') {
        text.len() - text.trim_start_matches(is_in_name).len()
    } else {
        0
    }
}

/// The length of the literal at the start of `text`, including its decimal mark, separators and exponent.
fn length_of_digits(text: &str) -> usize {
    let is_digit = |place: usize| text.as_bytes().get(place).is_some_and(u8::is_ascii_digit);
    let mut length = 0;
    loop {
        length += match text.as_bytes()[length..] {
            [b'0'..=b'9' | b'.' | b',', ..] => 1,
            [b' ' | b'\'' | b'e' | b'E', ..] if length > 0 && is_digit(length + 1) => 1,
            [b'e' | b'E', b'+' | b'-', ..] if length > 0 && is_digit(length + 2) => 2,
            _ => return length,
        };
    }
}

/// The length and the value of `7 1/2`, `7½` or `½`, at the start of a text.
fn mixed_number(text: &str) -> Option<(usize, Exact)> {
    fn whole(text: &str) -> Option<(u64, &str)> {
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        Some((digits.parse().ok()?, rest))
    }
    let (units, rest) = whole(text).unwrap_or((0, text));
    let is_alone = text.starts_with(INVISIBLE_PLUS);
    let fraction = rest.strip_prefix(' ').unwrap_or(rest).trim_start_matches(INVISIBLE_PLUS);
    let (numerator, rest) = whole(fraction).filter(|_| fraction.len() < rest.len())?;
    let (denominator, rest) = whole(rest.strip_prefix('/')?)?;
    (numerator < denominator || (is_alone && denominator > 0)).then(|| {
        (text.len() - rest.len(), Exact::from(units) + Exact::from(numerator) / Exact::from(denominator))
    })
}
