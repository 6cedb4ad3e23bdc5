//! Writes a table, and escapes any text that a spreadsheet could run as a formula or a terminal as a command.

use std::io::{self, Write};

use crate::framework::text::{escaped, is_plain_number};

/// A spreadsheet may split a line at any of these, whatever the table's own separator is.
const BREAKS: &[u8] = b";\t,|\n\r";

pub struct TableWriter<'a> {
    csv: csv::Writer<&'a mut dyn Write>,
    separator: u8,
    is_terminal: bool,
}

impl<'a> TableWriter<'a> {
    pub fn new(
        out: &'a mut dyn Write,
        separator: u8,
        has_byte_order_mark: bool,
        is_terminal: bool,
    ) -> io::Result<Self> {
        if has_byte_order_mark {
            write!(out, "\u{feff}")?;
        }
        Ok(Self {
            csv: csv::WriterBuilder::new().delimiter(separator).from_writer(out),
            separator,
            is_terminal,
        })
    }

    pub fn row(&mut self, cells: &[Vec<u8>], added: &[&str]) -> io::Result<()> {
        let all = cells.iter().map(Vec::as_slice).chain(added.iter().map(|cell| cell.as_bytes()));
        let safe = all.map(|cell| escape_formulas(cell, self.separator)).map(|cell| {
            if self.is_terminal { escaped(&String::from_utf8_lossy(&cell), "\n").into() } else { cell }
        });
        self.csv.write_record(safe).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.csv.flush()
    }
}

/// Inserts an apostrophe wherever a formula could start. The table's own separator is safe, because it is quoted.
fn escape_formulas(cell: &[u8], separator: u8) -> Vec<u8> {
    let mut plain = Vec::with_capacity(cell.len());
    for (index, piece) in cell.split_inclusive(|byte| BREAKS.contains(byte) && *byte != separator).enumerate()
    {
        let text = String::from_utf8_lossy(if index == 0 { cell } else { piece });
        // The last coordinate of a point, such as ` -3.8)`, is harmless.
        let text =
            if index == 0 { &text } else { text.trim_end_matches([';', '\t', ',', '|', '\n', '\r', ')']) };
        let is_formula = text
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(['=', '+', '-', '@']);
        if is_formula && !is_plain_number(text) {
            plain.push(b'\'');
        }
        plain.extend(piece);
    }
    plain
}
