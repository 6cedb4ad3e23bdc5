//! Draws how a game stands: its figures, the plates of two sides, stars, or the progress of a goal.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use crate::framework::Plate;
use crate::framework::draw::{Body, Color, Form, Pattern, Pen, TextStyle, theme};
use crate::framework::geometry::{Rect, sides};

/// The first is the score, and large. The others stand beside it, if there is room.
pub fn draw_figures(pen: &mut Pen, place: Rect, figures: &[(String, String)]) {
    let Some(((name, value), others)) = figures.split_first() else { return };
    pen.rect(place, 10.0, theme::CARD);
    let inside = Rect::around(place.center(), place.size() - dvec2(24.0, 12.0));
    let others = if place.width() < 200.0 && (value.len() > 2 || name.len() > 12) { &[] } else { others };
    let (first, rest) = inside.split_x(if others.is_empty() { 1.0 } else { 0.6 } * inside.width(), 8.0);
    let (upper, lower) = first.split_y(17.0, 0.0);
    pen.label(upper, name, TextStyle::new(13.0, theme::MUTED));
    pen.label(lower, value, TextStyle::new(0.94 * lower.height(), theme::ACCENT).bold().even_digits());
    for (cell, (name, value)) in rest.columns(others.len(), 8.0).zip(others) {
        let (upper, lower) = cell.split_y(17.0, 0.0);
        pen.label(upper, name, TextStyle::new(13.0, theme::MUTED).right());
        pen.label(lower, value, TextStyle::new(22.0, theme::TEXT).bold().even_digits().right());
    }
}

pub fn draw_plate(pen: &mut Pen, place: Rect, plate: &Plate) {
    pen.rect(place, 10.0, if plate.is_to_move { theme::BUTTON } else { theme::CARD });
    if plate.is_to_move {
        pen.outline(place, 10.0, 2.0, theme::ACCENT);
    }
    let inside = Rect::around(place.center(), place.size() - dvec2(18.0, 8.0));
    let (badge, rest) = inside.split_x(0.7 * inside.height(), 8.0);
    piece(pen, badge.center(), badge.width() / 2.0, plate.color);

    let (upper, lower) = rest.split_y(0.56 * rest.height(), 0.0);
    let (name_style, turn_style) =
        (TextStyle::new(17.0, theme::TEXT).bold(), TextStyle::new(12.5, theme::ACCENT).right());
    let (name, turn) = upper.split_x(name_style.width(plate.name).min(0.66 * upper.width()), 4.0);
    pen.label(name, plate.name, name_style);
    if plate.is_to_move {
        pen.label(turn, "to move", turn_style);
    }
    let note_style = TextStyle::new(12.5, theme::MUTED);
    let (note, captives) = lower.split_x(note_style.width(&plate.note).min(0.72 * lower.width()), 8.0);
    pen.label(note, &plate.note, note_style);
    let (count, color) = plate.captives;
    let pitch = ((captives.width() - 8.0) / f64::from(count.max(1))).min(14.0);
    for index in 0..count {
        let center = captives.at(1.0, 0.5) - dvec2(6.0 + pitch * f64::from(index), 0.0);
        piece(pen, center, 6.0, color);
    }
}

/// A ring for each step, filled once it is done. After the last they give way to a tick.
pub fn draw_progress(pen: &mut Pen, place: Rect, (done, needed): (u32, u32)) {
    if done >= needed {
        let [start, corner, end] =
            [dvec2(-7.0, 0.0), dvec2(-2.0, 5.0), dvec2(8.0, -6.0)].map(|point| place.center() + point);
        pen.line(start, corner, 3.0, theme::GOOD);
        pen.line(corner, end, 3.0, theme::GOOD);
        return;
    }
    for (step, cell) in (0..).zip(place.columns(needed as usize, 0.0)) {
        if step < done {
            pen.disc(cell.center(), 6.5, theme::GOOD);
        } else {
            pen.ring(cell.center(), 6.5, 1.5, theme::DISABLED);
        }
    }
}

/// Three in a row. Those that are earned are filled, and the others hollow.
pub fn draw_stars(pen: &mut Pen, place: Rect, earned: u32) {
    for (index, cell) in (0..).zip(place.columns(3, 0.0)) {
        let radius = 0.45 * cell.size().min_element();
        let corner = |step: u32| {
            let reach = if step.is_multiple_of(2) { radius } else { 0.46 * radius };
            cell.center() + reach * DVec2::from_angle(TAU * (f64::from(step) / 10.0 - 0.25))
        };
        let corners: Vec<DVec2> = (0..10).map(corner).collect();
        if index < earned {
            pen.polygon(&corners, theme::ACCENT);
        }
        let color = if index < earned { theme::ACCENT } else { theme::DISABLED };
        sides(&corners).for_each(|(start, end)| pen.line(start, end, 0.11 * radius, color));
    }
}

fn piece(pen: &mut Pen, center: DVec2, radius: f64, color: Color) {
    pen.lit(
        Body::round(center, radius, 0.56 * radius, [color; 2]),
        Form::Dome { pattern: Pattern::None, gloss: 0.85 },
    );
}
