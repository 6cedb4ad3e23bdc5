//! The scoreboard, which has a row for each side and shows the pieces that it has captured.

use std::rc::Rc;

use glam::{DVec2, dvec2};

use crate::framework::Scoreboard;
use crate::framework::draw::{Body, Color, Form, Pattern, Pen, TextStyle, theme};
use crate::framework::geometry::Rect;

pub struct PlayerRow {
    pub name: &'static str,
    pub note: String,
    pub color: Color,
    /// The number of pieces that this side has captured, and their colour.
    pub captured: (u32, Color),
    pub is_to_move: bool,
}

pub fn of(players: [PlayerRow; 2]) -> Scoreboard {
    let label = |player: &PlayerRow| format!("{}: {}, {} taken", player.name, player.note, player.captured.0);
    let labels = players.iter().map(label).collect();
    let draw = move |pen: &mut Pen, area: Rect| {
        area.rows(2, 6.0).zip(&players).for_each(|(row, player)| draw_row(pen, row, player));
    };
    Scoreboard { draw: Rc::new(draw), labels, is_tall: true }
}

fn draw_row(pen: &mut Pen, area: Rect, player: &PlayerRow) {
    pen.rounded_rect(area, 10.0, if player.is_to_move { theme::BUTTON } else { theme::CARD });
    if player.is_to_move {
        pen.rounded_border(area, 10.0, 2.0, theme::ACCENT);
    }
    let inside = Rect::around(area.center(), area.size() - dvec2(18.0, 8.0));
    let (badge, rest) = inside.split_x(0.7 * inside.height(), 8.0);
    piece(pen, badge.center(), badge.width() / 2.0, player.color);

    let (upper, lower) = rest.split_y(0.56 * rest.height(), 0.0);
    let (name_style, turn_style) =
        (TextStyle::new(17.0, theme::TEXT).bold(), TextStyle::new(12.5, theme::ACCENT).right());
    let (name, turn) = upper.split_x(name_style.width(player.name).min(0.66 * upper.width()), 4.0);
    pen.label(name, player.name, name_style);
    if player.is_to_move {
        pen.label(turn, "to move", turn_style);
    }
    let note_style = TextStyle::new(12.5, theme::MUTED);
    let (note, captured) = lower.split_x(note_style.width(&player.note).min(0.72 * lower.width()), 8.0);
    pen.label(note, &player.note, note_style);
    let (count, color) = player.captured;
    let pitch = ((captured.width() - 8.0) / f64::from(count.max(1))).min(14.0);
    for index in 0..count {
        let center = captured.at(1.0, 0.5) - dvec2(6.0 + pitch * f64::from(index), 0.0);
        piece(pen, center, 6.0, color);
    }
}

fn piece(pen: &mut Pen, center: DVec2, radius: f64, color: Color) {
    pen.lit(
        Body::round(center, radius, 0.56 * radius, [color; 2]),
        Form::Dome { pattern: Pattern::None, gloss: 0.85 },
    );
}
