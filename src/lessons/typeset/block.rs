//! Typesets an expression as a block of text and rules (straight lines). Lengths are in ems, and y runs down
//! from the maths axis, which is the height of a minus sign.

use glam::{DVec2, dvec2};

use crate::framework::draw::{Color, TextStyle};
use crate::framework::rational::Exact;
use crate::lessons::solution::{Math, Notation};

const HALF_LINE: f64 = 0.58;
const SUBSCRIPT: f64 = 0.72;
const AROUND_SIGN: f64 = 0.26;
const BETWEEN_COLUMNS: f64 = 0.75;

#[derive(Clone)]
pub enum Content {
    /// Text, its scale, and the symbol that it shows or replaces.
    Text(String, f64, &'static str),
    /// A straight line from the item's position, with this offset to its other end.
    Rule(DVec2),
}

#[derive(Clone)]
pub struct Item {
    pub at: DVec2,
    pub content: Content,
    pub role: TextRole,
    /// The line of the step that this item belongs to.
    pub line: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextRole {
    Reason,
    Plain,
    Result,
}

#[derive(Clone, Default)]
pub struct Block {
    pub width: f64,
    pub above: f64,
    pub below: f64,
    pub items: Vec<Item>,
}

pub fn style(size: f64, color: Color, role: TextRole) -> TextStyle {
    if role == TextRole::Result { TextStyle::new(size, color).bold() } else { TextStyle::new(size, color) }
}

impl Block {
    pub fn text(text: &str, scale: f64, symbol: &'static str, role: TextRole) -> Self {
        let item =
            Item { at: DVec2::ZERO, content: Content::Text(text.to_owned(), scale, symbol), role, line: 0 };
        let half = HALF_LINE * scale;
        Self {
            width: style(scale, Color::WHITE, role).width(text),
            above: half,
            below: half,
            items: vec![item],
        }
    }

    pub fn gap(width: f64) -> Self {
        Self { width, ..Self::default() }
    }

    pub fn sign(sign: &str) -> Self {
        Self::row([
            Self::gap(AROUND_SIGN),
            Self::text(sign, 1.0, "", TextRole::Plain),
            Self::gap(AROUND_SIGN),
        ])
    }

    pub fn height(&self) -> f64 {
        self.above + self.below
    }

    /// Adds another block, with its origin at `at`.
    pub fn put(&mut self, other: Self, at: DVec2) {
        self.width = self.width.max(at.x + other.width);
        self.above = self.above.max(other.above - at.y);
        self.below = self.below.max(other.below + at.y);
        self.items.extend(other.items.into_iter().map(|item| Item { at: item.at + at, ..item }));
    }

    pub fn put_under(&mut self, other: Self, x: f64, gap: f64) {
        let y = self.below + gap + other.above;
        self.put(other, dvec2(x, y));
    }

    pub fn row(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut row = Self::default();
        parts.into_iter().for_each(|part| row.put(part, dvec2(row.width, 0.0)));
        row
    }

    pub fn on_line(mut self, line: usize) -> Self {
        self.items.iter_mut().for_each(|item| item.line = line);
        self
    }

    fn path(&mut self, points: &[DVec2]) {
        let rules = points.windows(2).map(|ends| Item {
            at: ends[0],
            content: Content::Rule(ends[1] - ends[0]),
            role: TextRole::Plain,
            line: 0,
        });
        self.items.extend(rules);
    }

    fn fraction(above: Self, below: Self) -> Self {
        let width = above.width.max(below.width) + 0.25;
        let mut fraction = Self::gap(width + 0.1);
        fraction.path(&[dvec2(0.05, 0.06), dvec2(width + 0.05, 0.06)]);
        let places = [
            dvec2(width - above.width, -2.0 * above.below),
            dvec2(width - below.width, 2.0 * below.above + 0.2),
        ];
        fraction.put(above, places[0] / 2.0 + dvec2(0.05, 0.0));
        fraction.put(below, places[1] / 2.0 + dvec2(0.05, 0.0));
        fraction
    }

    /// Adds a vertical bar on each side. Serifs at the top or bottom turn the bars into floor or matrix brackets.
    fn with_bars(self, [has_top, has_bottom]: [bool; 2]) -> Self {
        let (top, bottom) = (0.06 - self.above, self.below - 0.02);
        let mut with_bars = Self::row([Self::gap(0.42), self, Self::gap(0.42)]);
        for (x, inward) in [(0.12, 0.2), (with_bars.width - 0.12, -0.2)] {
            let serif = |y: f64, is_there: bool| dvec2(if is_there { x + inward } else { x }, y);
            with_bars.path(&[
                serif(top, has_top),
                dvec2(x, top),
                dvec2(x, bottom),
                serif(bottom, has_bottom),
            ]);
        }
        with_bars
    }

    fn bracketed(self) -> Self {
        if self.height() < 1.7 {
            let [open, close] = ["(", ")"].map(|bracket| Self::text(bracket, 1.0, "", TextRole::Plain));
            return Self::row([open, self, close]);
        }
        let (top, bottom) = (0.1 - self.above, self.below - 0.1);
        let mut bracketed = Self::row([Self::gap(0.45), self, Self::gap(0.45)]);
        for (x, inward) in [(0.1, 0.26), (bracketed.width - 0.1, -0.26)] {
            let arc = (0..=8)
                .map(|step| f64::from(step) / 8.0)
                .map(|t| dvec2(x + inward * (2.0 * t - 1.0).powi(2), top + t * (bottom - top)));
            bracketed.path(&arc.collect::<Vec<_>>());
        }
        bracketed
    }

    fn grid(rows: &[Vec<Math>], role: TextRole) -> Self {
        let cells: Vec<Vec<Self>> =
            rows.iter().map(|row| row.iter().map(|cell| Self::of(cell, role)).collect()).collect();
        let width_of = |column: usize| {
            cells.iter().filter_map(|row| row.get(column)).fold(0.0, |most, cell| cell.width.max(most))
        };
        let widths: Vec<f64> = (0..cells.first().map_or(0, Vec::len)).map(width_of).collect();
        let mut stack = Self::default();
        for cells in cells {
            let (mut row, mut x) = (Self::default(), 0.0);
            for (cell, width) in cells.into_iter().zip(&widths) {
                let left = x + (width - cell.width) / 2.0;
                row.put(cell, dvec2(left, 0.0));
                x += width + BETWEEN_COLUMNS;
            }
            stack.put_under(row, 0.0, 0.04);
        }
        let (mut grid, middle) = (Self::default(), stack.below / 2.0);
        grid.put(stack, dvec2(0.0, -middle));
        grid
    }

    fn number(value: &Exact, symbol: &'static str, role: TextRole) -> Self {
        let (written, digits) =
            (Notation::Screen.number(value), |text: &str| Self::text(text, 1.0, symbol, role));
        let Some((above, below)) = written.split_once('/') else { return digits(&written) };
        let minus = above.starts_with('−').then(|| digits("−"));
        Self::row(
            minus.into_iter().chain([Self::fraction(digits(above.trim_start_matches('−')), digits(below))]),
        )
    }

    pub fn of(math: &Math, role: TextRole) -> Self {
        let of = |math: &Math| Self::of(math, role);
        match math {
            Math::Symbol(name) => symbol(name),
            Math::Number(value, name) => Self::number(value, name, role),
            Math::Words(words) => Self::text(words, 1.0, "", role),
            Math::Negative(inner) => Self::row([Self::text("−", 1.0, "", TextRole::Plain), of(inner)]),
            Math::Operation(left, '/', right) => match &**left {
                // As textbooks write it: w times a fraction.
                Math::Operation(factor, '*', above) => Self::row([
                    of(factor),
                    Self::sign("×"),
                    Self::fraction(of(without_brackets(above)), of(without_brackets(right))),
                ]),
                _ => Self::fraction(of(without_brackets(left)), of(without_brackets(right))),
            },
            Math::Operation(left, '*', right) if matches!(**right, Math::Call("T" | "S", _)) => {
                Self::row([of(left), Self::gap(AROUND_SIGN), of(right)])
            }
            Math::Operation(left, sign, right) => {
                let after = if begins_with_minus(right) { of(right).bracketed() } else { of(right) };
                Self::row([of(left), Self::sign(&Notation::Screen.signs(&sign.to_string())), after])
            }
            Math::Call(name, arguments) => {
                let parts = arguments
                    .iter()
                    .flat_map(|argument| [Self::text(", ", 1.0, "", TextRole::Plain), of(argument)]);
                let inside = Self::row(parts.skip(1));
                match *name {
                    "floor" => inside.with_bars([false, true]),
                    "abs" => inside.with_bars([false, false]),
                    _ => Self::row([Self::text(name, 1.0, "", TextRole::Plain), inside.bracketed()]),
                }
            }
            Math::Matrix(rows) => Self::grid(rows, role).with_bars([true, true]),
            Math::Table(rows) => Self::grid(rows, if rows.len() > 1 { TextRole::Plain } else { role }),
        }
    }
}

/// `x_min` has a subscript, and so do two-letter names such as `xs` and `my`.
fn symbol(name: &'static str) -> Block {
    let is_two_letters = ["xs", "ys", "mx", "my", "nx", "ny"].contains(&name);
    let (letter, index) = match name.split_once('_') {
        Some(("new", letter)) => (letter, "new"),
        Some(parts) => parts,
        None if is_two_letters => name.split_at(1),
        None => return Block::text(name, 1.0, name, TextRole::Plain),
    };
    let mut block = Block::text(letter, 1.0, name, TextRole::Plain);
    block.put(Block::text(index, SUBSCRIPT, name, TextRole::Plain), dvec2(block.width + 0.03, 0.28));
    block
}

/// Removes outer brackets, which a fraction bar makes unnecessary.
fn without_brackets(math: &Math) -> &Math {
    match math {
        Math::Call("", inside) if inside.len() == 1 => &inside[0],
        other => other,
    }
}

fn begins_with_minus(math: &Math) -> bool {
    match math {
        Math::Number(value, _) => *value < Exact::ZERO,
        Math::Operation(left, '*', _) => begins_with_minus(left),
        Math::Operation(left, '/', _) => {
            matches!(**left, Math::Operation(_, '*', _)) && begins_with_minus(left)
        }
        _ => false,
    }
}
