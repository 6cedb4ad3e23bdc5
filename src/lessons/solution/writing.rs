//! Formats expressions as plain text, and as speech for a screen reader.

use super::{Math, Notation};
use crate::framework::rational::Exact;

impl Math {
    /// Returns one line, or one line per row for a matrix or a table.
    pub fn text(&self) -> Vec<String> {
        match self {
            Self::Symbol(name) => vec![(*name).to_owned()],
            Self::Number(value, _) => vec![Notation::Paper.number(value)],
            Self::Words(words) => vec![words.clone()],
            Self::Negative(inner) => side_by_side([line("-"), inner.text()]),
            Self::Operation(left, sign, right) => {
                side_by_side([left.text(), line(&format!(" {sign} ")), right.text_after_operator()])
            }
            Self::Call(name, arguments) => {
                let arguments: Vec<String> =
                    arguments.iter().map(|argument| argument.text().concat()).collect();
                line(&format!("{name}({})", arguments.join(", ")))
            }
            Self::Matrix(rows) => in_columns(rows).iter().map(|row| format!("| {row} |")).collect(),
            Self::Table(rows) => in_columns(rows),
        }
    }

    fn text_after_operator(&self) -> Vec<String> {
        match self {
            Self::Number(..)
                if self.text().concat().starts_with('-') || self.text().concat().contains('/') =>
            {
                line(&format!("({})", self.text().concat()))
            }
            Self::Operation(left, sign, right) => side_by_side([
                left.text_after_operator(),
                line(&format!(" {sign} ")),
                right.text_after_operator(),
            ]),
            _ => self.text(),
        }
    }

    pub fn spoken(&self) -> String {
        let list = |parts: &[Self]| parts.iter().map(Self::spoken).collect::<Vec<_>>().join(", ");
        let rows = |rows: &[Vec<Self>]| rows.iter().map(|row| list(row)).collect::<Vec<_>>().join("; ");
        match self {
            Self::Symbol(name) => name.replace('_', " "),
            Self::Number(value, _) if *value < Exact::ZERO => {
                format!("minus {}", Self::from(-value).spoken())
            }
            Self::Number(value, _) => Notation::Screen.number(value).replace('/', " over "),
            Self::Words(words) => words.clone(),
            Self::Negative(inner) => format!("minus {}", inner.spoken()),
            Self::Operation(left, sign, right) => {
                let word = match sign {
                    '+' => "plus",
                    '-' => "minus",
                    '*' => "times",
                    _ => "over",
                };
                format!("{} {word} {}", left.spoken(), right.spoken())
            }
            Self::Call("", inner) if inner.len() == 1 => {
                format!("open bracket {} close bracket", list(inner))
            }
            Self::Call("", numbers) if numbers.len() == 2 => format!("the point {}", list(numbers)),
            Self::Call("", numbers) => list(numbers),
            Self::Call(name, arguments) => format!("{name} of {}", list(arguments)),
            Self::Matrix(cells) => format!("the matrix with the rows {}", rows(cells)),
            Self::Table(cells) => rows(cells),
        }
    }
}

pub(super) fn line(text: &str) -> Vec<String> {
    vec![text.to_owned()]
}

/// Joins blocks of lines horizontally, and centres each block vertically.
pub(super) fn side_by_side(parts: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let parts: Vec<Vec<String>> = parts.into_iter().collect();
    let mut lines = vec![String::new(); parts.iter().map(Vec::len).max().unwrap_or(1)];
    let height = lines.len();
    for part in &parts {
        let width = part.iter().map(String::len).max().unwrap_or_default();
        for (row, line) in lines.iter_mut().enumerate() {
            let own = row.checked_sub((height - part.len()) / 2).and_then(|row| part.get(row));
            *line += &format!("{:width$}", own.map_or("", String::as_str));
        }
    }
    lines
}

fn in_columns(rows: &[Vec<Math>]) -> Vec<String> {
    let cells: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| cell.text().concat()).collect()).collect();
    let width = |column: usize| {
        cells.iter().filter_map(|row| row.get(column)).map(String::len).max().unwrap_or_default()
    };
    let widths: Vec<usize> = (0..cells.first().map_or(0, Vec::len)).map(width).collect();
    let padded = |row: &Vec<String>| {
        row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).collect::<Vec<_>>()
    };
    cells.iter().map(|row| padded(row).join("  ")).collect()
}
