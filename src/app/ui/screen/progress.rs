//! Draws progress indicators: the steps towards a goal, and stars.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::framework::draw::{Pen, theme};
use crate::framework::geometry::Rect;

/// Draws a ring for each step, filled once it is done. When all are done, a tick replaces them.
pub fn draw_progress(pen: &mut Pen, place: Rect, (done, needed): (u32, u32)) {
    if done >= needed {
        pen.translated(place.center()).polyline(&[[-7.0, 0.0], [-2.0, 5.0], [8.0, -6.0]], 3.0, theme::GOOD);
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

/// Draws three stars. Earned stars are filled, and the others are outlined.
pub fn draw_stars(pen: &mut Pen, place: Rect, earned: u32) {
    for (index, cell) in (0..).zip(place.columns(3, 0.0)) {
        let radius = 0.45 * cell.size().min_element();
        let vertex = |step: u32| {
            let distance = if step.is_multiple_of(2) { radius } else { 0.46 * radius };
            cell.center() + distance * DVec2::from_angle(TAU * (f64::from(step) / 10.0 - 0.25))
        };
        let vertices: Vec<DVec2> = (0..10).map(vertex).collect();
        if index < earned {
            pen.polygon(&vertices, theme::ACCENT);
        }
        let color = if index < earned { theme::ACCENT } else { theme::DISABLED };
        pen.line_loop(&vertices, 0.11 * radius, color);
    }
}
