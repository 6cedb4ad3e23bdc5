//! The working under the two views, set in the largest type that fits.

use glam::dvec2;

use super::model::Model;
use super::sheet::Sheet;
use crate::draw::{Color, Pen, TextStyle, theme};
use crate::geometry::Rect;
use crate::lessons::exercise::{Exercise, Method};
use crate::lessons::working::{Equation, Notation, Stage};

const LARGEST: f64 = 24.0;
/// Under this size the formulas are left out, and the numbers stay.
const READABLE: f64 = 11.5;
const LINE_HEIGHT: f64 = 1.32;
const TITLE_SCALE: f64 = 0.78;

/// Words of one colour.
type Run = (String, Color);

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

pub fn draw(pen: &mut Pen, model: &Model, sheet: &Sheet) {
    pen.rect(sheet.working, 10.0, theme::CARD);
    let working = model.working(Notation::Screen);
    // The room for a remark is always kept, so that the type does not jump as the probe moves.
    let (mut room, foot) = sheet.working_words.split_y(0.89 * sheet.working_words.height(), 0.0);
    pen.paragraph(foot, &working.remarks.join(" "), TextStyle::new(15.0, theme::MUTED));
    if model.method == Method::Matrix {
        let (rest, side) = room.split_x(0.72 * room.width(), 10.0);
        draw_matrix(pen, model, side);
        room = rest;
    }

    let best_of = |ways: &[(Formula, usize)]| {
        let settings = ways.iter().map(|&(formula, columns)| set(&working.stages, formula, columns));
        settings
            .map(|lines| (size_of(&lines, room), lines))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default()
    };
    let (mut size, mut lines) =
        best_of(&[(Formula::Before, 1), (Formula::Before, 2), (Formula::Above, 1), (Formula::Above, 2)]);
    if size < READABLE {
        (size, lines) = best_of(&[(Formula::LeftOut, 1), (Formula::LeftOut, 2)]);
    }
    draw_lines(pen, &lines, size, room);
}

fn set(stages: &[Stage], formula: Formula, columns: usize) -> Vec<Line> {
    let in_symbols =
        |equation: &Equation| (format!("{} = {}", equation.name, equation.formula), theme::MUTED);
    let in_numbers = |equation: &Equation, start: &str| {
        let sum = equation.in_numbers();
        let before_result = sum.strip_suffix(&equation.result).unwrap_or_default();
        vec![(format!("{start} = {before_result}"), theme::TEXT), (equation.result.clone(), theme::PROBE)]
    };
    let mut lines = Vec::new();
    for Stage { title, equations } in stages {
        lines.push(Line { cells: vec![vec![((*title).to_owned(), theme::VIEWPORT)]], scale: TITLE_SCALE });
        for row in equations.chunks(columns) {
            if matches!(formula, Formula::Above) {
                lines.push(Line {
                    cells: row.iter().map(|equation| vec![in_symbols(equation)]).collect(),
                    scale: 0.9,
                });
            }
            let cell = |equation: &Equation| match formula {
                Formula::Before => [vec![in_symbols(equation)], in_numbers(equation, "")].concat(),
                Formula::Above | Formula::LeftOut => in_numbers(equation, equation.name),
            };
            lines.push(Line { cells: row.iter().map(cell).collect(), scale: 1.0 });
        }
    }
    lines
}

fn style(size: f64, color: Color) -> TextStyle {
    TextStyle::new(size, color).counter()
}

fn height_of(lines: &[Line]) -> f64 {
    lines.iter().map(|line| line.scale * LINE_HEIGHT).sum()
}

/// The largest at which they fit.
fn size_of(lines: &[Line], room: Rect) -> f64 {
    let mut size = LARGEST.min(room.height() / height_of(lines));
    for Line { cells, scale } in lines {
        for (column, runs) in room.columns(cells.len(), 14.0).zip(cells) {
            let width: f64 = runs.iter().map(|(text, color)| style(*scale, *color).width(text)).sum();
            size = size.min(column.width() / width);
        }
    }
    size
}

fn draw_lines(pen: &mut Pen, lines: &[Line], size: f64, mut room: Rect) {
    let pitch = (room.height() / height_of(lines)).min(1.25 * size);
    for Line { cells, scale } in lines {
        let (row, rest) = room.split_y(pitch * scale * LINE_HEIGHT, 0.0);
        room = rest;
        for (column, runs) in row.columns(cells.len(), 14.0).zip(cells) {
            let mut start = column.at(0.0, 0.5);
            for (text, color) in runs {
                let style = style(size * scale, *color);
                pen.text(start, text, style);
                start.x += style.width(text);
            }
        }
    }
}

fn draw_matrix(pen: &mut Pen, model: &Model, room: Rect) {
    let exercise = Exercise { is_from_top: false, is_in_pixels: false, ..model.exercise() };
    let Ok(entries) = exercise.matrix() else { return };
    let [a, b, c, d] = entries.map(|entry| Notation::Screen.number(&entry));
    let matrix = Rect::around(room.center(), room.size().min(dvec2(250.0, 0.55 * room.width())));
    for (side, inward) in [(0.0, 6.0), (1.0, -6.0)] {
        let (top, bottom) = (matrix.at(side, 0.0), matrix.at(side, 1.0));
        pen.line(top, bottom, 2.0, theme::MUTED);
        for end in [top, bottom] {
            pen.line(end, end + dvec2(inward, 0.0), 2.0, theme::MUTED);
        }
    }
    let cells = matrix.shrunk(5.0).rows(3, 0.0).flat_map(|row| row.columns(3, 4.0));
    for (cell, text) in cells.zip([&a, "0", &c, "0", &b, &d, "0", "0", "1"]) {
        pen.label(cell, text, TextStyle::new(0.5 * cell.height(), theme::TEXT).centered());
    }
}
