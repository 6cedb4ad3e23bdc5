//! The part of a panel that shows the score.

use std::rc::Rc;

use glam::dvec2;

use super::draw::{Pen, TextStyle, theme};
use super::geometry::Rect;

type Draw = dyn Fn(&mut Pen, Rect);

#[derive(Clone)]
pub struct Scoreboard {
    pub draw: Rc<Draw>,
    /// The scoreboard's contents as text, for a screen reader.
    pub labels: Vec<String>,
    /// Whether it needs the height of two rows.
    pub is_tall: bool,
}

impl Scoreboard {
    /// Creates a scoreboard from pairs of a name and a value.
    pub fn of_figures(figures: Vec<(String, String)>) -> Self {
        let labels = figures.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        Self { draw: Rc::new(move |pen, place| draw_figures(pen, place, &figures)), labels, is_tall: false }
    }
}

/// Draws the first figure, the score, in large text. The others go beside it if they fit.
fn draw_figures(pen: &mut Pen, place: Rect, figures: &[(String, String)]) {
    let Some(((name, value), others)) = figures.split_first() else { return };
    pen.rounded_rect(place, 10.0, theme::CARD);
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
