//! What the golf scenes draw alike.

use glam::{DVec2, dvec2};

use crate::framework::draw::{Body, Color, Form, Pen, theme};
use crate::framework::geometry::{Disc, Rect};
use crate::framework::scenery::{self, ease_out};
use crate::games::golf::rules::Lie;

/// `dropped` runs from 0 to 1 as a sunk ball falls to the bottom of the hole, and out of the sun.
pub fn ball(pen: &mut Pen, Lie { ball, hole, sunk, .. }: Lie, dropped: f64, golfer: Option<usize>) {
    let fall = if sunk { ease_out(dropped) } else { 0.0 };
    let (center, radius) = (ball.center.lerp(hole.center, fall), ball.radius * (1.0 - 0.1 * fall));
    match golfer {
        Some(player) => scenery::golfers_ball(pen, center, radius, player),
        None => scenery::ball(pen, center, radius, theme::BALL),
    }
    pen.disc(center, radius + pen.pixel() / 2.0, theme::WELL.faded(0.16 * fall));
}

/// It widens towards the ball, which is the path's last point.
pub fn trail(pen: &mut Pen, path: Vec<DVec2>, ball_radius: f64) {
    for (index, ends) in path.windows(2).enumerate() {
        let share = (index + 1) as f64 / path.len() as f64;
        pen.line(ends[0], ends[1], 1.5 * ball_radius * share, theme::LIGHT_FELT.faded(0.4 * share));
    }
}

/// Its rim lies round the hole that the rules have.
pub fn cup(pen: &mut Pen, Disc { center, radius }: Disc, color: Color) {
    let rim = (0.15 * radius).min(3.0);
    let body = Body::round(center, radius + rim, 0.5 * rim, [color, theme::CREAM]);
    pen.lit(body, Form::Hollow { rim, depth: radius, stones: 0 });
}

/// The ball and the cup, large enough for a small picture of a whole hole.
pub fn marks_on_map(pen: &mut Pen, ball: DVec2, cup: DVec2) {
    let radius = 0.024 * pen.mapping().ortho().to_rect().size().min_element();
    pen.disc(cup, 1.2 * radius, theme::BLACK_HOLE);
    small_flag(pen, cup + dvec2(1.0, 2.0) * radius, radius / 4.0);
    pen.disc(ball, 1.4 * radius, theme::INK);
    pen.disc(ball, radius, theme::BALL);
}

fn small_flag(pen: &mut Pen, center: DVec2, unit: f64) {
    let at = |x: f64, y: f64| center + unit * dvec2(x, y);
    pen.line(at(-4.0, -8.0), at(-4.0, 8.0), 1.8 * unit, theme::CREAM);
    pen.polygon(&[at(-3.0, 8.5), at(8.5, 4.0), at(-3.0, -0.5)], theme::FLAG);
}

/// It stands in the cup, and is lifted out as the ball comes near, so as never to hide it.
pub fn flag(pen: &mut Pen, Lie { ball, hole, .. }: Lie) {
    let opacity = (ball.center.distance(hole.center) / 40.0 - 0.7).clamp(0.0, 1.0);
    let at = |x: f64, y: f64| hole.center + dvec2(x, y);
    pen.line(at(7.0, -9.0), at(21.0, -26.0), 2.2, theme::SHADOW.faded(0.35 * opacity));
    pen.line(at(0.0, 0.0), at(0.0, 40.0), 2.4, theme::CREAM.faded(opacity));
    pen.line(at(0.8, 0.0), at(0.8, 40.0), 0.8, theme::WOOD_LIGHT.faded(opacity));
    // The cloth waves, and is darker where it turns from the sun.
    for share in (0..48).map(|thread| f64::from(thread) / 48.0) {
        let (x, middle, half) =
            (1.8 + 23.0 * share, 33.0 + 1.5 * share * (8.0 * share).sin(), 7.0 * (1.0 - share));
        let color = theme::FLAG.mixed(Color::BLACK, 0.14 - 0.14 * (8.0 * share).cos());
        pen.line(at(x, middle - half), at(x, middle + half), 1.2, color.faded(opacity * opacity));
    }
    pen.disc(at(0.0, 41.0), 2.0, theme::ACCENT.faded(opacity));
}

/// `mark` is the point to click, or to pull back to.
pub fn hint(pen: &mut Pen, path: &[DVec2], mark: DVec2, ball_radius: f64) {
    pen.line(path[0], mark, 1.0, theme::HINT.faded(0.4));
    // A tunnel breaks it.
    for part in path.chunk_by(|a, b| a.distance(*b) < 40.0) {
        dots(pen, part, 1.8, theme::HINT);
    }
    if let Some(&rest) = path.last() {
        pen.ring(rest, ball_radius, 1.5, theme::HINT);
    }
    pen.disc(mark, 11.0, theme::VEIL.faded(0.6));
    pen.ring(mark, 11.0, 1.5, theme::HINT);
    plus(pen, mark, 6.5, theme::HINT);
}

/// An arrow's head, whose length is that of `way`.
pub fn chevron(pen: &mut Pen, tip: DVec2, way: DVec2, width: f64, color: Color) {
    for side in [way.perp(), -way.perp()] {
        pen.line(tip, tip + side - 0.85 * way, width, color);
    }
}

/// On the way from the ball to a cup that is out of sight: at the edge of what shows, or of the map.
pub fn pointer_to_cup(pen: &mut Pen, Lie { ball, hole, .. }: Lie, map: Option<Rect>) {
    let (seen, unit) = (pen.visible(), scenery::unzoomed(pen));
    let (room, way) = (seen.shrunk(30.0 * unit), (hole.center - ball.center).normalize_or(DVec2::X));
    if seen.contains(hole.center) || !room.contains(ball.center) {
        return;
    }
    let mut center = ball.center + way * room.room(ball.center, way);
    if let Some(map) = map.map(|map| map.shrunk(-30.0 * unit)).filter(|map| map.contains(center)) {
        center -= way * map.room(center, -way);
    }
    let arrow = [26.0 * way, 9.0 * way + 11.0 * way.perp(), 9.0 * way - 11.0 * way.perp()];
    if center.distance(ball.center) > ball.radius + 15.0 * unit {
        pen.polygon(&arrow.map(|corner| center + unit * corner), theme::CREAM);
        pen.disc(center, 15.0 * unit, theme::CREAM);
        pen.disc(center, 13.0 * unit, theme::INK);
        small_flag(pen, center, unit);
    }
}

pub fn plus(pen: &mut Pen, center: DVec2, reach: f64, color: Color) {
    let unit = scenery::unzoomed(pen);
    for arm in DVec2::AXES.map(|axis| axis * reach * unit) {
        pen.line(center - arm, center + arm, 1.5 * unit, color);
    }
}

/// Evenly spaced along a path, up to a length that still makes a clear picture.
pub fn dots(pen: &mut Pen, path: &[DVec2], radius: f64, color: Color) {
    const SPACING: f64 = 9.0;
    const MAX_LENGTH: f64 = 2500.0;
    let (mut covered, mut next) = (0.0, SPACING);
    for ends in path.windows(2) {
        let length = ends[0].distance(ends[1]);
        while next < (covered + length).min(MAX_LENGTH) {
            pen.disc(ends[0].lerp(ends[1], (next - covered) / length), radius, color);
            next += SPACING;
        }
        covered += length;
    }
}
