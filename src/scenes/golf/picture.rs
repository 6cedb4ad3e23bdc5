//! What the golf scenes draw alike.

use glam::{DVec2, dvec2};

use super::preview::End;
use crate::draw::{Body, Color, Form, Pen, theme};
use crate::games::golf::{Golf, Lie, Physics, Putting};
use crate::geometry::Disc;
use crate::scenes::scenery::{self, ease_out};

/// `dropped` runs from 0 to 1 as a sunk ball falls to the bottom of the hole, and out of the sun.
pub fn ball(pen: &mut Pen, Lie { ball, hole, sunk, .. }: Lie, dropped: f64, golfer: Option<usize>) {
    let fall = if sunk { ease_out(dropped) } else { 0.0 };
    let (center, radius) = (ball.center.lerp(hole.center, fall), ball.radius * (1.0 - 0.25 * fall));
    match golfer {
        Some(player) => scenery::golfers_ball(pen, center, radius, player),
        None => scenery::ball(pen, center, radius, theme::BALL),
    }
    pen.disc(center, radius + pen.pixel() / 2.0, theme::WELL.faded(0.24 * fall));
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

/// A dot that stands out in a small picture of a whole hole.
pub fn mark_on_map(pen: &mut Pen, center: DVec2, color: Color) {
    let radius = 0.024 * pen.mapping().ortho().to_rect().size().min_element();
    pen.disc(center, 1.4 * radius, theme::INK);
    pen.disc(center, radius, color);
}

/// It stands in the cup, and is lifted out as the ball comes near, so as never to hide it.
pub fn flag(pen: &mut Pen, Lie { ball, hole, .. }: Lie) {
    let opacity = (ball.center.distance(hole.center) / 40.0 - 0.7).clamp(0.0, 1.0);
    let at = |x: f64, y: f64| hole.center + dvec2(x, y);
    let shade = theme::SHADOW.faded(0.7 * opacity);
    pen.line(at(0.0, 0.0), at(21.0, -26.0), 1.8, shade);
    pen.polygon(&[at(21.0, -26.0), at(36.0, -21.0), at(14.0, -17.5)], shade);
    pen.line(at(0.0, 0.0), at(0.0, 40.0), 2.4, theme::CREAM.faded(opacity));
    pen.line(at(0.8, 0.0), at(0.8, 40.0), 0.8, theme::WOOD_LIGHT.faded(opacity));
    // A fold in the cloth turns away from the sun.
    let (cloth, fold) = (theme::FLAG.faded(opacity), theme::FLAG.mixed(Color::BLACK, 0.25).faded(opacity));
    pen.polygon(
        &[
            at(1.2, 40.0),
            at(9.0, 38.6),
            at(15.0, 35.2),
            at(25.0, 32.6),
            at(15.0, 28.6),
            at(9.0, 28.2),
            at(1.2, 25.6),
        ],
        cloth,
    );
    pen.polygon(&[at(9.0, 38.6), at(15.0, 35.2), at(15.0, 28.6), at(9.0, 28.2)], fold);
    pen.disc(at(0.0, 41.0), 2.0, theme::ACCENT.faded(opacity));
}

/// Dots to the pointer for the aim, and a solid line for as far as the ball will roll straight.
pub fn putting_aim(pen: &mut Pen, game: &Putting, pointer: DVec2) {
    let (ball, unit) = (game.lie().ball, scenery::unzoomed(pen));
    dots(pen, &[ball.center, pointer], 1.3 * unit, theme::CREAM.faded(0.55));
    let reach = game.straight_reach(pointer);
    pen.line(ball.center, reach, 2.5 * unit, theme::ACCENT);
    let rolls_on = game.physics.roll(pointer.distance(ball.center)) > reach.distance(ball.center) + 0.5;
    let end = if rolls_on { End::RollsOn(pointer - ball.center) } else { End::Stops };
    end.draw(pen, reach, ball.radius, unit);
    cross(pen, pointer, 5.0, theme::CREAM);
    let power = 100.0 * Physics::power(pointer.distance(ball.center));
    let side = if (pointer.y >= ball.center.y || pointer.y < 35.0)
        && pointer.y < pen.visible().max.y - 70.0 * unit
    {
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

/// An arrow's head, whose length is that of `way`.
pub fn chevron(pen: &mut Pen, tip: DVec2, way: DVec2, width: f64, color: Color) {
    for side in [way.perp(), -way.perp()] {
        pen.line(tip, tip + side - 0.85 * way, width, color);
    }
}

/// At the edge of what shows, on the way from the ball to a cup that is out of sight.
pub fn pointer_to_cup(pen: &mut Pen, Lie { ball, hole, .. }: Lie) {
    let (seen, unit) = (pen.visible(), scenery::unzoomed(pen));
    let Some(way) = (hole.center - ball.center).try_normalize().filter(|_| !seen.contains(hole.center))
    else {
        return;
    };
    let room = seen.shrunk(30.0 * unit);
    let from = room.nearest(ball.center);
    let center = from + way * room.room(from, way);
    let at = |x: f64, y: f64| center + unit * dvec2(x, y);
    pen.polygon(
        &[26.0 * way, 9.0 * way + 11.0 * way.perp(), 9.0 * way - 11.0 * way.perp()]
            .map(|corner| center + unit * corner),
        theme::CREAM,
    );
    pen.disc(center, 15.0 * unit, theme::CREAM);
    pen.disc(center, 13.0 * unit, theme::INK);
    pen.line(at(-4.0, -8.0), at(-4.0, 8.0), 1.8 * unit, theme::CREAM);
    pen.polygon(&[at(-3.0, 8.5), at(8.5, 4.0), at(-3.0, -0.5)], theme::FLAG);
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
