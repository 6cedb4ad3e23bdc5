//! What the golf scenes draw alike.

use glam::{DVec2, dvec2};

use crate::draw::{Color, Pen, theme};
use crate::games::golf::{Golf, Lie, Physics, Putting};
use crate::geometry::{Disc, Rect};
use crate::scenes::scenery::{self, ease_out};

/// The strip along the top of the world that is kept clear for the heading.
pub const HEADING: Rect = Rect::new(110.0, 390.0, 468.0, 496.0);

/// `dropped` runs from 0 to 1 as a sunk ball falls to the bottom of the hole.
pub fn ball(pen: &mut Pen, Lie { mut ball, hole, sunk, .. }: Lie, dropped: f64, golfer: Option<usize>) {
    if sunk {
        let fall = ease_out(dropped);
        ball = Disc { center: ball.center.lerp(hole.center, fall), radius: ball.radius * (1.0 - 0.3 * fall) };
    } else {
        pen.glow(
            ball.center + ball.radius * dvec2(0.12, -0.2),
            1.05 * ball.radius,
            0.7 * ball.radius,
            theme::SHADOW,
        );
    }
    match golfer {
        Some(player) => scenery::golfers_ball(pen, ball.center, ball.radius, player),
        None => pen.disc(ball.center, ball.radius, theme::BALL),
    }
}

/// It widens towards the ball, which is the path's last point.
pub fn trail(pen: &mut Pen, path: Vec<DVec2>, ball_radius: f64) {
    for (index, ends) in path.windows(2).enumerate() {
        let share = (index + 1) as f64 / path.len() as f64;
        pen.line(ends[0], ends[1], 1.5 * ball_radius * share, theme::LIGHT_FELT.faded(0.4 * share));
    }
}

pub fn hole(pen: &mut Pen, hole: Disc, color: Color) {
    pen.glow(hole.center, hole.radius + 3.0, 5.0, theme::CREAM.faded(0.16));
    pen.disc(hole.center, hole.radius, color);
    pen.ring(hole.center, hole.radius, 0.14 * hole.radius, Color::BLACK.faded(0.3));
}

/// It stands on the hole's far rim, and fades as the ball comes near so as never to hide it.
pub fn flag(pen: &mut Pen, Lie { ball, hole, .. }: Lie) {
    let opacity = (ball.center.distance(hole.center) / 60.0 - 0.6).clamp(0.25, 1.0);
    let foot = hole.center + dvec2(0.0, hole.radius);
    pen.line(foot, foot + dvec2(0.0, 22.0), 1.6, theme::WOOD_LIGHT.faded(opacity));
    let [top, tip, bottom] =
        [[1.2, 22.0], [13.0, 17.5], [1.2, 13.0]].map(|offset| foot + DVec2::from(offset));
    for start in [top, top.midpoint(bottom), bottom] {
        pen.line(start, tip, 2.6, theme::FLAG.faded(opacity));
    }
    pen.line(top, bottom, 2.6, theme::FLAG.faded(opacity));
    pen.line(top.lerp(bottom, 0.5), tip.lerp(top.midpoint(bottom), 0.8), 6.0, theme::FLAG.faded(opacity));
}

/// Wooden blocks, with convex anticlockwise corners, of which the last may be repeated.
pub fn block(pen: &mut Pen, corners: [DVec2; 4]) {
    let outline = &corners[..if corners[2] == corners[3] { 3 } else { 4 }];
    let shadow: Vec<DVec2> = outline.iter().map(|corner| corner + dvec2(0.8, -1.5)).collect();
    scenery::border(pen, &shadow, 0.0, 3.0, Color::BLACK.faded(0.2));
    pen.quad(corners, theme::WOOD);
    // A line hides the quad's hard edge.
    scenery::border(pen, outline, -0.5, 1.6, theme::WOOD_DARK);
    if Rect::between(corners[0], corners[2]).size().min_element() > 10.0 && outline.len() == 4 {
        scenery::border(pen, outline, -3.5, 1.2, theme::WOOD_LIGHT.faded(0.7));
    }
}

/// Dots to the pointer for the aim, and a solid line for as far as the ball will roll straight.
pub fn putting_aim(pen: &mut Pen, game: &Putting, pointer: DVec2) {
    let (ball, unit) = (game.lie().ball, scenery::unzoomed(pen));
    dots(pen, &[ball.center, pointer], 1.3 * unit, theme::CREAM.faded(0.55));
    let reach = game.straight_reach(pointer);
    pen.line(ball.center, reach, 2.5 * unit, theme::ACCENT);
    pen.ring(reach, ball.radius, 1.5 * unit, theme::ACCENT);
    cross(pen, pointer, 5.0, theme::CREAM);
    let power = 100.0 * Physics::power(pointer.distance(ball.center));
    let side = if (pointer.y >= ball.center.y || pointer.y < 35.0) && pointer.y < HEADING.min.y - 35.0 {
        1.0
    } else {
        -1.0
    };
    scenery::tag(
        pen,
        pointer + dvec2(0.0, 22.0 * unit * side),
        &format!("{power:.0}%"),
        13.0 * unit,
        theme::ACCENT,
    );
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
    cross(pen, mark, 6.5, theme::HINT);
}

pub fn tee(pen: &mut Pen, center: DVec2) {
    pen.rect(Rect::around(center, DVec2::splat(34.0)), 6.0, Color::BLACK.faded(0.14));
}

pub fn bumper(pen: &mut Pen, Disc { center, radius }: Disc) {
    pen.glow(center + dvec2(1.0, -2.0), radius + 1.0, 5.0, theme::SHADOW);
    pen.disc(center, radius, theme::FLAG.mixed(Color::BLACK, 0.3));
    pen.disc(center, radius - 1.8, theme::FLAG);
    pen.ring(center, 0.55 * radius, 0.17 * radius, theme::ACCENT);
}

fn cross(pen: &mut Pen, center: DVec2, reach: f64, color: Color) {
    let unit = scenery::unzoomed(pen);
    for arm in DVec2::AXES.map(|axis| axis * reach * unit) {
        pen.line(center - arm, center + arm, 1.5 * unit, color);
    }
}

/// Evenly spaced along a path, up to a length that still makes a clear picture.
pub fn dots(pen: &mut Pen, path: &[DVec2], radius: f64, color: Color) {
    const SPACING: f64 = 9.0;
    const LONGEST: f64 = 2500.0;
    let (mut covered, mut next) = (0.0, SPACING);
    for ends in path.windows(2) {
        let length = ends[0].distance(ends[1]);
        while next < (covered + length).min(LONGEST) {
            pen.disc(ends[0].lerp(ends[1], (next - covered) / length), radius, color);
            next += SPACING;
        }
        covered += length;
    }
}
