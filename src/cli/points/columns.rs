//! Finds the x and y columns in a list of points, from the header or else from the first point.

use csv::StringRecord;

use crate::cli::table::{SEPARATORS, cells_of, without_comment};
use crate::framework::rational::Pair;
use crate::framework::text::{
    DecimalMarks, Problem, exact, exact_point, is_grouped_by_spaces, is_plain_number, problem, quoted, tidy,
};

#[derive(Clone)]
pub struct Columns {
    pub separator: u8,
    /// The zero-based column indices of x and y.
    pub indices: [usize; 2],
    /// The number of columns in the header, or else in the first point's row.
    count: usize,
    /// Whether the header names columns other than x and y.
    has_others: bool,
    /// Whether the rows are free-form text, such as `(1, 2)`, rather than cells of a table.
    is_free_form: bool,
    /// The header's cells, if there is one.
    names: Vec<String>,
}

impl Columns {
    fn plain(separator: u8, indices: [usize; 2]) -> Self {
        Self {
            separator,
            indices,
            count: indices[0].max(indices[1]) + 1,
            has_others: false,
            is_free_form: separator == b',',
            names: Vec::new(),
        }
    }

    pub fn from_first_point(line: &str) -> Self {
        let line = without_comment(line);
        let is_number = |cell: &str| exact(&DecimalMarks::with_decimal_comma().disambiguated(cell)).is_ok();
        for separator in [b';', b'\t', b','] {
            let cells = cells_of(line, separator);
            if let [(first, x), (second, y)] = non_empty_cells(&cells, separator)[..]
                && is_number(x)
                && !(separator == b',' && is_grouped_by_spaces(x))
                && is_number(y)
            {
                return Self::plain(separator, [first, second]);
            }
        }
        // The line is free-form, with brackets or spaces. If it has decimal commas, a comma is not the separator.
        let has_decimal_commas = line
            .split_whitespace()
            .any(|word| word.contains(',') && is_plain_number(word) && exact(word).is_ok());
        Self { is_free_form: true, ..Self::plain(if has_decimal_commas { b';' } else { b',' }, [0, 1]) }
    }

    /// Returns `None` unless the line names both x and y. Naming either of them twice is an error.
    pub fn from_header(line: &str) -> Option<Result<Self, Problem>> {
        SEPARATORS.into_iter().find_map(|separator| {
            let cells = cells_of(without_comment(line), separator);
            let names = non_empty_cells(&cells, separator);
            match ['x', 'y'].map(|axis| columns_for_axis(axis, &names)) {
                [x, y] if x.is_empty() || y.is_empty() => None,
                [x, y] if x.len() > 1 || y.len() > 1 => {
                    let (axis, both) = if x.len() > 1 { ('x', x) } else { ('y', y) };
                    let [first, second] = [both[0].1, both[1].1].map(quoted);
                    Some(Err(problem!("{axis} could be {first} or {second}: name only one column {axis}")))
                }
                [x, y] => Some(Ok(Self::with_header(&cells, separator, [x[0].0, y[0].0]))),
            }
        })
    }

    fn with_header(header: &StringRecord, separator: u8, indices: [usize; 2]) -> Self {
        let names = non_empty_cells(header, separator);
        let plain = Self {
            names: names.iter().map(|(_, name)| tidy(name).into()).collect(),
            ..Self::plain(separator, indices)
        };
        if names.len() == 2 && indices == [0, 1] {
            return plain;
        }
        // Unnamed columns count too, such as the index column that pandas writes first.
        Self { count: names[names.len() - 1].0 + 1, has_others: true, is_free_form: false, ..plain }
    }

    /// Whether a row repeats the header, which happens when two files are concatenated.
    pub fn is_header(&self, row: &StringRecord) -> bool {
        non_empty_cells(row, self.separator)
            .iter()
            .map(|(_, cell)| tidy(cell))
            .eq(self.names.iter().map(String::as_str))
    }

    /// A header of just `x y` does not show the separator, so the first point decides it.
    pub fn leaves_format_open(&self) -> bool {
        self.separator == b' ' && !self.has_others
    }

    /// In a free-form list with decimal commas, spaces separate the numbers. Any other cell is one number.
    pub fn numbers_in<'a>(&self, cell: &'a str) -> Vec<&'a str> {
        if self.is_free_form && self.separator == b';' { cell.split(' ').collect() } else { vec![cell] }
    }

    pub fn point(&self, row: &StringRecord, marks: &DecimalMarks) -> Result<Pair, Problem> {
        let cells = non_empty_cells(row, self.separator);
        let by_columns = self.in_columns(&cells, marks);
        if by_columns.is_ok() || self.has_others {
            return by_columns;
        }
        // If the list has only x and y, a row may end in a comment or be free-form.
        let line = row.iter().collect::<Vec<_>>().join(&char::from(self.separator).to_string());
        let typed = without_comment(&line);
        if typed.len() < line.len() {
            return self.point(&cells_of(typed, self.separator), marks);
        }
        let may_be_free_form = self.is_free_form && self.indices == [0, 1] && !is_ambiguous(&cells);
        let has_one_comma = self.separator == b',' && cells.len() == 2 && !typed.contains([';', '\t']);
        match (may_be_free_form, has_one_comma) {
            (false, _) => by_columns,
            (true, false) => {
                let numbers: Vec<String> =
                    self.numbers_in(typed).into_iter().map(|number| marks.disambiguated(number)).collect();
                exact_point(&numbers.join(" "))
            }
            (true, true) if cells.iter().any(|(_, cell)| is_grouped_by_spaces(cell)) => by_columns,
            // The single comma separates the two numbers. It is not a decimal mark.
            (true, true) => exact_point(&typed.replace(',', ";")).or(by_columns),
        }
    }

    fn in_columns(&self, cells: &[(usize, &str)], marks: &DecimalMarks) -> Result<Pair, Problem> {
        let number = |axis: char, column: usize| match cells.iter().find(|&&(other, _)| other == column) {
            Some((_, cell)) if self.is_free_form && self.separator == b',' && is_grouped_by_spaces(cell) => {
                Err(problem!("{} could be one number or two: remove the space", quoted(cell)).at(axis))
            }
            Some((_, cell)) => {
                exact(&marks.disambiguated(without_comment(cell).trim())).map_err(|problem| problem.at(axis))
            }
            None => Err(problem!("{axis} is missing: it belongs in column {}", column + 1)),
        };
        let point = [number('x', self.indices[0])?, number('y', self.indices[1])?];
        let count = cells.last().map_or(0, |&(column, _)| column + 1);
        // With spaces as the separator, a short row is an error because the empty cell cannot be identified.
        if count > self.count || (count < self.count && self.separator == b' ') {
            return Err(problem!("it has {count} columns, where the list has {}", self.count));
        }
        if !self.has_others && cells.len() > 2 {
            return Err(problem!("it has more than x and y: add a header that names the columns"));
        }
        Ok(point)
    }
}

/// Whether it is unsafe to read a row as a free-form point when it does not fit the columns.
fn is_ambiguous(cells: &[(usize, &str)]) -> bool {
    let has_gap = cells.iter().enumerate().any(|(index, &(column, _))| column != index);
    // In a list with decimal commas, 1,5 is one coordinate and not a point.
    let is_one_number = matches!(cells, [(_, cell)] if is_plain_number(cell));
    // In accounting notation, (5) means -5.
    let has_one_in_brackets =
        cells.len() > 1 && cells.iter().any(|(_, cell)| cell.starts_with('(') && cell.ends_with(')'));
    has_gap || is_one_number || has_one_in_brackets
}

/// The non-empty cells, each with its column index. A run of spaces counts as one separator.
fn non_empty_cells(row: &StringRecord, separator: u8) -> Vec<(usize, &str)> {
    let cells = row.iter().map(str::trim).filter(|cell| separator != b' ' || !cell.is_empty());
    cells.enumerate().filter(|(_, cell)| !cell.is_empty()).collect()
}

/// Finds the columns named exactly `x`. If there are none, it accepts names like `World X`, `pos_x`, `xs` or `x (m)`.
fn columns_for_axis<'a>(axis: char, names: &[(usize, &'a str)]) -> Vec<(usize, &'a str)> {
    let is_exact = |name: &str| name.trim_matches('"').to_lowercase() == axis.to_string();
    let has_plain_name = names.iter().any(|&(_, name)| is_exact(name));
    let fits = |name: &str| if has_plain_name { is_exact(name) } else { axis_of(name) == Some(axis) };
    names.iter().copied().filter(|&(_, name)| fits(name)).collect()
}

fn axis_of(name: &str) -> Option<char> {
    let name = name.to_lowercase();
    // Text such as `x=1` is a coordinate, not a column name.
    if name
        .split(|character: char| !character.is_alphanumeric())
        .any(|word| word.starts_with(char::is_numeric))
    {
        return None;
    }
    // A second letter must name a coordinate space, such as s for screen or w for world. This excludes `yr` (year).
    let is_short = |word: &&str| {
        word.len() == 1 || (word.len() == 2 && word.ends_with(['s', 'w', 'v', 'm', 'p', 'n', 'd', 'c']))
    };
    let words = name.split(|character: char| !character.is_alphabetic()).filter(is_short);
    words.filter_map(|word| word.chars().next()).find(|letter| ['x', 'y'].contains(letter))
}
