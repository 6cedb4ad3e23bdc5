//! A list of points as a person or a spreadsheet writes it.

use std::io::Read;

use crate::script;
use crate::text::{Lines, Problem, number, problem};

/// How many lines of title may stand above a header.
const MOST_TITLE_LINES: usize = 5;

pub struct PointList<R> {
    lines: Lines<R>,
    /// Once the header or the first point is past, every line must be a point.
    is_in_body: bool,
}

impl<R: Read> PointList<R> {
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source), is_in_body: false }
    }

    pub fn is_drained(&self) -> bool {
        self.lines.is_drained()
    }

    /// The next point, with the number of its line.
    pub fn next_point(&mut self) -> Result<Option<(usize, [f64; 2])>, Problem> {
        // A line that is no point is a title only if a header follows it.
        let mut titles: Vec<Problem> = Vec::new();
        for (number, line) in self.lines.by_ref() {
            let at_line = |problem: Problem| problem.at(format!("line {number}"));
            let line = line.map_err(at_line)?;
            let line = line.split('#').next().unwrap_or_default();
            if line
                .trim_matches(|character: char| character.is_whitespace() || ",;\"".contains(character))
                .is_empty()
            {
                continue;
            }
            match (script::point(line), header(line).filter(|_| !self.is_in_body)) {
                (Ok(point), _) if titles.is_empty() => {
                    self.is_in_body = true;
                    return Ok(Some((number, point.into())));
                }
                (Ok(_), _) => break,
                (_, Some([first, second])) if first.starts_with('y') && second.starts_with('x') => {
                    return Err(at_line(problem!("the header has y before x: put the x column first")));
                }
                (_, Some(_)) => (titles, self.is_in_body) = (Vec::new(), true),
                // Excel's note of its separator.
                _ if line.to_lowercase().starts_with("sep=") && !self.is_in_body => {}
                (Err(problem), None) if self.is_in_body => return Err(at_line(problem)),
                (Err(problem), None) => titles.push(at_line(problem)),
            }
            if titles.len() > MOST_TITLE_LINES {
                break;
            }
        }
        titles.into_iter().next().map_or(Ok(None), Err)
    }
}

/// The names of two columns, in lower case, if that is what the line holds.
fn header(line: &str) -> Option<[String; 2]> {
    let line = line.to_lowercase();
    let has_separator = line.contains([',', ';', '\t']);
    let cells = line
        .split(|character: char| ",;\t".contains(character) || (!has_separator && character.is_whitespace()));
    let names: Vec<String> = cells
        .map(|cell| cell.trim_matches([' ', '"', '(', ')']).to_owned())
        .filter(|name| !name.is_empty())
        .collect();
    let [first, second] = <[String; 2]>::try_from(names).ok()?;
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && number(name).is_err();
    // Any two words would pass for a header, so each must name its axis.
    let names_axis = |name: &str| {
        name.split(|character: char| !character.is_alphabetic())
            .any(|word| word.len() <= 3 && word.contains(['x', 'y', 'u', 'v']))
    };
    [&first, &second]
        .iter()
        .all(|name| is_name(name) && (names_axis(name) || name.ends_with(['x', 'y'])))
        .then_some([first, second])
}
