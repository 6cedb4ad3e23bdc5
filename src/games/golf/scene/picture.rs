//! Drawing code that the golf scenes share.

use glam::{DVec2, dvec2};

use crate::framework::draw::{Body, Color, Form, Pen, theme};
use crate::framework::geometry::{Disc, Rect};
use crate::framework::marks::{self, ease_out};
use crate::games::golf::rules::Lie;

/// `dropped` goes from 0 to 1 as a sunk ball falls to the bottom of the cup and into shadow.
pub fn ball(pen: &mut Pen, Lie { ball, hole, sunk, .. }: Lie, dropped: f64, golfer: Option<usize>) {
    let fall = if sunk { ease_out(dropped) } else { 0.0 };
    let (center, radius) = (ball.center.lerp(hole.center, fall), ball.radius * (1.0 - 0.1 * fall));
    match golfer {
        Some(player) => marks::golfers_ball(pen, center, radius, player),
        None => marks::ball(pen, center, radius, theme::BALL),
    }
    pen.disc(center, radius + pen.pixel() / 2.0, theme::WELL.faded(0.16 * fall));
}

/// Draws a trail that widens towards the ball, which is at the path's last point.
pub fn trail(pen: &mut Pen, path: Vec<DVec2>, ball_radius: f64) {
    for (index, segment) in path.windows(2).enumerate() {
        let fraction = (index + 1) as f64 / path.len() as f64;
        pen.line(
            segment[0],
            segment[1],
            1.5 * ball_radius * fraction,
            theme::LIGHT_FELT.faded(0.4 * fraction),
        );
    }
}

/// The rim is drawn outside the disc that the rules use for the cup.
pub fn cup(pen: &mut Pen, Disc { center, radius }: Disc, color: Color) {
    let rim = (0.15 * radius).min(3.0);
    let body = Body::round(center, radius + rim, 0.5 * rim, [color, theme::CREAM]);
    pen.lit(body, Form::Hollow { rim, depth: radius, stones: 0 });
}

/// Draws the ball and the cup enlarged, so that they are visible on a small map of the whole hole.
pub fn marks_on_map(pen: &mut Pen, ball: DVec2, cup: DVec2) {
    let radius = 0.024 * pen.mapping().ortho().to_rect().size().min_element();
    pen.disc(cup, 1.2 * radius, theme::BLACK_HOLE);
    small_flag(pen, cup + dvec2(1.0, 2.0) * radius, radius / 4.0);
    pen.disc(ball, 1.4 * radius, theme::INK);
    pen.disc(ball, radius, theme::BALL);
}

fn small_flag(pen: &mut Pen, center: DVec2, unit: f64) {
    let mut at_center = pen.translated(center);
    let mut pen = at_center.scaled([unit, unit]);
    pen.line([-4.0, -8.0], [-4.0, 8.0], 1.8, theme::CREAM);
    pen.polygon(&[[-3.0, 8.5], [8.5, 4.0], [-3.0, -0.5]], theme::FLAG);
}

/// Draws the flag in the cup. It fades out as the ball comes near, so that it never hides the ball.
pub fn flag(pen: &mut Pen, Lie { ball, hole, .. }: Lie) {
    let opacity = (ball.center.distance(hole.center) / 40.0 - 0.7).clamp(0.0, 1.0);
    let mut pen = pen.translated(hole.center);
    pen.line([7.0, -9.0], [21.0, -26.0], 2.2, theme::SHADOW.faded(0.35 * opacity));
    pen.line([0.0, 0.0], [0.0, 40.0], 2.4, theme::CREAM.faded(opacity));
    pen.line([0.8, 0.0], [0.8, 40.0], 0.8, theme::WOOD_LIGHT.faded(opacity));
    // The cloth waves, and is darker where it turns from the sun.
    for fraction in (0..48).map(|strip| f64::from(strip) / 48.0) {
        let (x, middle, half) =
            (1.8 + 23.0 * fraction, 33.0 + 1.5 * fraction * (8.0 * fraction).sin(), 7.0 * (1.0 - fraction));
        let color = theme::FLAG.mixed(Color::BLACK, 0.14 - 0.14 * (8.0 * fraction).cos());
        pen.line([x, middle - half], [x, middle + half], 1.2, color.faded(opacity * opacity));
    }
    pen.disc([0.0, 41.0], 2.0, theme::ACCENT.faded(opacity));
}

/// `mark` is the point to click, or to pull back to.
pub fn hint(pen: &mut Pen, path: &[DVec2], mark: DVec2, ball_radius: f64) {
    pen.line(path[0], mark, 1.0, theme::HINT.faded(0.4));
    // The path is split where it jumps through a tunnel.
    for part in path.chunk_by(|a, b| a.distance(*b) < 40.0) {
        dots(pen, part, 1.8, theme::HINT);
    }
    if let Some(&rest) = path.last() {
        pen.ring(rest, ball_radius, 1.5, theme::HINT);
    }
    pen.disc(mark, 11.0, theme::SCRIM.faded(0.6));
    pen.ring(mark, 11.0, 1.5, theme::HINT);
    plus(pen, mark, 6.5, theme::HINT);
}

/// Draws an arrowhead. `direction` also gives its size.
pub fn chevron(pen: &mut Pen, tip: DVec2, direction: DVec2, width: f64, color: Color) {
    let back = tip - 0.85 * direction;
    pen.polyline(&[back + direction.perp(), tip, back - direction.perp()], width, color);
}

/// Draws an arrow towards an off-screen cup, on the line from the ball, at the edge of the view or of the map.
pub fn pointer_to_cup(pen: &mut Pen, Lie { ball, hole, .. }: Lie, map: Option<Rect>) {
    let (visible, unit) = (pen.visible(), marks::unzoomed(pen));
    let (area, direction) = (visible.shrunk(30.0 * unit), (hole.center - ball.center).normalize_or(DVec2::X));
    if visible.contains(hole.center) || !area.contains(ball.center) {
        return;
    }
    let mut center = ball.center + direction * area.distance_to_edge(ball.center, direction);
    if let Some(map) = map.map(|map| map.shrunk(-30.0 * unit)).filter(|map| map.contains(center)) {
        center -= direction * map.distance_to_edge(center, -direction);
    }
    if center.distance(ball.center) > ball.radius + 15.0 * unit {
        let arrow = [[26.0, 0.0], [9.0, 11.0], [9.0, -11.0]];
        pen.translated(center)
            .rotated(direction.to_angle())
            .scaled([unit, unit])
            .polygon(&arrow, theme::CREAM);
        pen.disc(center, 15.0 * unit, theme::CREAM);
        pen.disc(center, 13.0 * unit, theme::INK);
        small_flag(pen, center, unit);
    }
}

pub fn plus(pen: &mut Pen, center: DVec2, reach: f64, color: Color) {
    let unit = marks::unzoomed(pen);
    for arm in DVec2::AXES.map(|axis| axis * reach * unit) {
        pen.line(center - arm, center + arm, 1.5 * unit, color);
    }
}

/// Draws evenly spaced dots along a path. Very long paths are cut off, to keep the picture clear.
pub fn dots(pen: &mut Pen, path: &[DVec2], radius: f64, color: Color) {
    const SPACING: f64 = 9.0;
    const MAX_LENGTH: f64 = 2500.0;
    let (mut covered, mut next) = (0.0, SPACING);
    for segment in path.windows(2) {
        let length = segment[0].distance(segment[1]);
        while next < (covered + length).min(MAX_LENGTH) {
            pen.disc(segment[0].lerp(segment[1], (next - covered) / length), radius, color);
            next += SPACING;
        }
        covered += length;
    }
}
