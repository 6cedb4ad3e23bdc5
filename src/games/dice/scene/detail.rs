//! The panel's table of what each face pays, and its chart of the money.

use glam::{DVec2, dvec2};

use super::{DiceScene, DieLook, die, payout};
use crate::framework::draw::{Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::text::Shortest;
use crate::games::dice::rules::{Dice, Roll, Streak};
use crate::mapping::{Mapping, Ortho};

pub fn draw(scene: &DiceScene, pen: &mut Pen, area: Rect) {
    let (payouts, chart) = area.split_y(116.0, 8.0);
    draw_payouts(scene, pen, payouts);
    if chart.height() >= 50.0 && !scene.game.rolls().is_empty() {
        draw_chart(&scene.game, pen, chart.top(220.0));
    }
}

/// The payout table's entries: the six faces, a pair of fours and a pair of sixes.
fn throws() -> impl Iterator<Item = (Streak, u8)> {
    (1..=6).map(|face| (Streak::None, face)).chain([(Streak::Four, 4), (Streak::Six, 6)])
}

pub fn payout_labels(game: &Dice) -> impl Iterator<Item = String> {
    throws().map(|(streak, face)| {
        let again = if streak == Streak::None { String::new() } else { format!(" after a {face}") };
        format!("A {face}{again} pays {}.", payout(game.settings.multiplier(streak, face)).text)
    })
}

/// Draws the payout table. It outlines the pair that the next roll could complete.
fn draw_payouts(scene: &DiceScene, pen: &mut Pen, area: Rect) {
    let cells = area.rows(2, 4.0).flat_map(|row| row.columns(4, 4.0));
    for (cell, (streak, face)) in cells.zip(throws()) {
        let pays = payout(scene.game.settings.multiplier(streak, face));
        pen.rounded_rect(cell, 7.0, theme::CARD);
        if streak != Streak::None && streak == scene.game.streak() && scene.game.outcome().is_none() {
            pen.rounded_border(cell, 7.0, 2.0, pays.tone.color());
        }
        let (upper, lower) = cell.shrunk(3.0).split_y(0.58 * (cell.height() - 6.0), 0.0);
        draw_throw(scene, pen, upper, face, streak != Streak::None);
        let style = TextStyle::new((0.8 * lower.height()).min(15.0), pays.tone.color());
        pen.label(lower, &pays.text, style.bold().centered());
    }
}

/// Draws one or two dice, or numerals if the pips would be too small to count.
fn draw_throw(scene: &DiceScene, pen: &mut Pen, area: Rect, face: u8, is_pair: bool) {
    let radius = (0.46 * area.height()).min(0.24 * area.width());
    if radius < 9.0 {
        let numerals = if is_pair { format!("{face}, {face}") } else { face.to_string() };
        pen.label(area, &numerals, TextStyle::new(17.0, theme::TEXT).bold().centered());
        return;
    }
    let offsets: &[f64] = if is_pair { &[-1.05, 1.05] } else { &[0.0] };
    for offset in offsets {
        let roll = Roll { center: area.center() + DVec2::X * offset * radius, face, money: 0.0 };
        die::draw(pen, &roll, radius, DieLook { pip_radius: 0.17 * radius, ..scene.look }, 0.0);
    }
}

/// Plots the money on a logarithmic scale, so that each multiplier is a step of constant height.
fn draw_chart(game: &Dice, pen: &mut Pen, area: Rect) {
    const MAX_POINTS: usize = 150;
    pen.card(area, 8.0, theme::WELL);
    let style = TextStyle::new(11.0, theme::MUTED).right();
    let (scale, plot) =
        area.shrunk(12.0).split_x(style.width(&format!("${}", Shortest(game.settings.goal))).max(38.0), 6.0);
    let (rolls, top) = (game.rolls(), game.settings.goal.ln());

    // The chart has its own world coordinates (rolls and log money), which a mapping converts to the panel's.
    let world = Ortho::showing(Rect::new(0.0, rolls.len().max(20) as f64, 0.0, top));
    let (chart, panel) = (Mapping::new(world, pen.viewport_of(plot)), pen.mapping());
    let place =
        |roll: usize, money: f64| chart.convert_to(dvec2(roll as f64, money.ln().clamp(0.0, top)), &panel);
    for (money, color) in [(game.settings.goal, theme::GOOD), (1.0, theme::BAD)] {
        let level = place(0, money);
        pen.line(level, level.with_x(plot.max.x), 1.0, color.faded(0.45));
        let label = Rect::new(scale.min.x, scale.max.x, level.y, level.y);
        pen.label(label, &format!("${}", Shortest(money)), style);
    }
    let mut points = vec![place(0, game.settings.start)];
    let counts = (1..rolls.len())
        .step_by(rolls.len() / MAX_POINTS + 1)
        .chain((!rolls.is_empty()).then_some(rolls.len()));
    points.extend(counts.map(|count| place(count, rolls[count - 1].money)));
    pen.polyline(&points, 2.0, theme::ACCENT);
    pen.disc(points[points.len() - 1], 3.5, theme::ACCENT);
}
