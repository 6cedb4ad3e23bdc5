//! The card of working under the two views.

use glam::dvec2;

use super::model::Model;
use super::page::LabPage;
use crate::draw::{Pen, TextStyle, theme};
use crate::geometry::Rect;
use crate::lessons::exercise::{Exercise, Method};
use crate::lessons::working::Notation;
use crate::scenes::diagram;

pub fn draw(pen: &mut Pen, model: &Model, page: &LabPage) {
    pen.card(page.working, 10.0, theme::CARD);
    let working = model.working(Notation::Screen);
    // The room for a remark is always kept, so that the type does not jump as the probe moves.
    let (mut room, foot) = page.working_words.split_y(0.89 * page.working_words.height(), 0.0);
    pen.paragraph(foot, &working.remarks.join(" "), TextStyle::new(15.0, theme::MUTED));
    if model.method == Method::Matrix {
        let (rest, side) = room.split_x(0.72 * room.width(), 10.0);
        draw_matrix(pen, model, side);
        room = rest;
    }
    diagram::working::draw(pen, &working.stages, room, usize::MAX);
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
    let cells = matrix.shrunk(5.0).rows(3, 0.0).flat_map(|row| row.columns(3, 14.0));
    for (cell, text) in cells.zip([&a, "0", &c, "0", &b, &d, "0", "0", "1"]) {
        pen.label(cell, text, TextStyle::new(0.5 * cell.height(), theme::TEXT).centered());
    }
}
