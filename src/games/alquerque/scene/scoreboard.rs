//! The scoreboard: a plate for each side, with the pieces that it has captured.

use std::rc::Rc;

use glam::{DVec2, dvec2};

use crate::framework::Scoreboard;
use crate::framework::draw::{Body, Color, Form, Pattern, Pen, TextStyle, theme};
use crate::framework::geometry::Rect;

/// One side of a game.
pub struct Plate {
    pub name: &'static str,
    pub note: String,
    pub color: Color,
    /// How many pieces it has taken, and their colour.
    pub captives: (u32, Color),
    pub is_to_move: bool,
}

pub fn of(plates: [Plate; 2]) -> Scoreboard {
    let label = |plate: &Plate| format!("{}: {}, {} taken", plate.name, plate.note, plate.captives.0);
    let labels = plates.iter().map(label).collect();
    let draw = move |pen: &mut Pen, place: Rect| {
        place.rows(2, 6.0).zip(&plates).for_each(|(row, plate)| draw_plate(pen, row, plate));
    };
    Scoreboard { draw: Rc::new(draw), labels, is_tall: true }
}

fn draw_plate(pen: &mut Pen, place: Rect, plate: &Plate) {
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

fn piece(pen: &mut Pen, center: DVec2, radius: f64, color: Color) {
    pen.lit(
        Body::round(center, radius, 0.56 * radius, [color; 2]),
        Form::Dome { pattern: Pattern::None, gloss: 0.85 },
    );
}
