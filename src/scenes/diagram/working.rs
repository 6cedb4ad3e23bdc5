//! Working, set in the largest type that fits.

use crate::draw::{Color, Pen, TextStyle, theme};
use crate::geometry::Rect;
use crate::lessons::working::{Equation, Stage};

const LARGEST: f64 = 24.0;
/// Under this size the formulas are left out, and the numbers stay.
const READABLE: f64 = 11.5;
const LINE_HEIGHT: f64 = 1.32;
const TITLE_SCALE: f64 = 0.78;

/// Words of one colour, and their line on paper, from 0.
type Run = (String, Color, usize);

/// One line across the card: a title, or a cell for each column.
struct Line {
    cells: Vec<Vec<Run>>,
    scale: f64,
}

#[derive(Clone, Copy)]
enum Formula {
    Above,
    Before,
    LeftOut,
}

/// As on paper, each equation counts as two lines: its formula, and then its numbers.
pub fn line_count(stages: &[Stage]) -> usize {
    stages.iter().map(|stage| 2 * stage.equations.len()).sum()
}

/// The first `shown` lines, each where it stands when all of them show.
pub fn draw(pen: &mut Pen, stages: &[Stage], room: Rect, shown: usize) {
    let best_of = |ways: &[(Formula, usize)]| {
        let settings = ways.iter().map(|&(formula, columns)| set(stages, formula, columns));
        settings
            .map(|lines| (size_of(&lines, room), lines))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default()
    };
    let (mut size, mut lines) =
        best_of(&[(Formula::Before, 1), (Formula::Before, 2), (Formula::Above, 1), (Formula::Above, 2)]);
    if size < READABLE && shown >= line_count(stages) {
        (size, lines) = best_of(&[(Formula::LeftOut, 1), (Formula::LeftOut, 2)]);
    }
    draw_lines(pen, &lines, size, room, shown);
}

fn set(stages: &[Stage], formula: Formula, columns: usize) -> Vec<Line> {
    let in_symbols = |&(index, equation): &(usize, &Equation)| {
        vec![(format!("{} = {}", equation.name, equation.formula), theme::MUTED, 2 * index)]
    };
    let in_numbers = |&(index, equation): &(usize, &Equation), start: &str| {
        let sum = equation.in_numbers();
        let before_result = sum.strip_suffix(&equation.result).unwrap_or_default();
        vec![
            (format!("{start} = {before_result}"), theme::TEXT, 2 * index + 1),
            (equation.result.clone(), theme::PROBE, 2 * index + 1),
        ]
    };
    let (mut lines, mut count) = (Vec::new(), 0);
    for Stage { title, equations } in stages {
        let title = ((*title).to_owned(), theme::VIEWPORT, 2 * count);
        lines.push(Line { cells: vec![vec![title]], scale: TITLE_SCALE });
        let numbered: Vec<(usize, &Equation)> = (count..).zip(equations).collect();
        count += equations.len();
        for row in numbered.chunks(columns) {
            if matches!(formula, Formula::Above) {
                lines.push(Line { cells: row.iter().map(in_symbols).collect(), scale: 0.9 });
            }
            let cell = |each: &(usize, &Equation)| match formula {
                Formula::Before => [in_symbols(each), in_numbers(each, "")].concat(),
                Formula::Above | Formula::LeftOut => in_numbers(each, each.1.name),
            };
            lines.push(Line { cells: row.iter().map(cell).collect(), scale: 1.0 });
        }
    }
    lines
}

fn style(size: f64, color: Color) -> TextStyle {
    TextStyle::new(size, color).even_digits()
}

fn height_of(lines: &[Line]) -> f64 {
    lines.iter().map(|line| line.scale * LINE_HEIGHT).sum()
}

/// The largest at which they fit.
fn size_of(lines: &[Line], room: Rect) -> f64 {
    let mut size = LARGEST.min(room.height() / height_of(lines));
    for Line { cells, scale } in lines {
        for (column, runs) in room.columns(cells.len(), 14.0).zip(cells) {
            let width: f64 = runs.iter().map(|(text, color, _)| style(*scale, *color).width(text)).sum();
            size = size.min(column.width() / width);
        }
    }
    size
}

fn draw_lines(pen: &mut Pen, lines: &[Line], size: f64, mut room: Rect, shown: usize) {
    let pitch = (room.height() / height_of(lines)).min(1.25 * size);
    for Line { cells, scale } in lines {
        let (row, rest) = room.split_y(pitch * scale * LINE_HEIGHT, 0.0);
        room = rest;
        for (column, runs) in row.columns(cells.len(), 14.0).zip(cells) {
            let mut start = column.at(0.0, 0.5);
            for (text, color, _) in runs.iter().filter(|(_, _, on_paper)| *on_paper < shown) {
                let style = style(size * scale, *color);
                pen.text(start, text, style);
                start.x += style.width(text);
            }
        }
    }
}
