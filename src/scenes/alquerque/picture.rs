//! The board, its marks and its pieces.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::Board;
use super::slide::{FADE_TICKS, HOP_TICKS, Slide};
use crate::draw::{Color, Pen, TextStyle, theme};
use crate::games::WORLD;
use crate::games::alquerque::{Point, Points, Route, Ruling, Side, links};
use crate::scenes::View;
use crate::scenes::scenery::{ease_out, stripes};

pub const PIECE_RADIUS: f64 = 29.0;
const SPOT_RADIUS: f64 = 15.0;

/// A piece as it is drawn now, which may be between points.
struct Piece {
    side: Side,
    center: DVec2,
    radius: f64,
    opacity: f64,
    point: Option<Point>,
}

pub fn draw(board: &Board, pen: &mut Pen, view: View) {
    stripes(pen, WORLD, theme::BOARD);
    for (a, b) in links() {
        pen.line(a.place(), b.place(), 3.0, theme::BOARD_LINE);
    }
    let last = if board.is_mid_chain() { board.clicked } else { board.history.now().last };
    if let Some(last) = board.refutation().map(|shown| shown.last).or(last) {
        trail(pen, &last, 11.0, theme::ACCENT);
        pen.disc(last.start().place(), SPOT_RADIUS + 6.0, theme::ACCENT);
        pen.ring(last.end().place(), PIECE_RADIUS + 4.5, 6.0, theme::ACCENT);
    }
    let (standing, moving) = pieces(board, view);
    let empty = !standing.iter().filter_map(|piece| piece.point).collect::<Points>();
    for point in empty.iter() {
        pen.disc(point.place(), SPOT_RADIUS, theme::BOARD_LINE);
    }
    for point in empty.iter() {
        pen.text(point.place(), &point.to_string(), TextStyle::new(17.0, theme::CREAM).centered());
    }
    draw_pieces(pen, &standing);
    marks(board, pen, view);
    draw_pieces(pen, &moving);
}

/// The pieces that stand on their points, and those that are sliding, fading or being dragged.
fn pieces(board: &Board, view: View) -> (Vec<Piece>, Vec<Piece>) {
    let position = board.shown_position();
    let on = |point: Point, side| Piece {
        side,
        center: point.place(),
        radius: PIECE_RADIUS,
        opacity: 1.0,
        point: Some(point),
    };
    let mut standing: Vec<Piece> =
        Points::ALL.iter().filter_map(|point| Some(on(point, position.owner(point)?))).collect();
    let mut moving = Vec::new();
    let mut lift = |point: Point, center: DVec2| {
        let index = standing.iter().position(|piece| piece.point == Some(point))?;
        Some(Piece { center, radius: 1.08 * PIECE_RADIUS, point: None, ..standing.remove(index) })
    };

    let mut dragged = None;
    if let (Some(start), Some(pointer), Some(selected)) =
        (view.drag.map(|drag| drag.from), view.pointer, board.selected())
        && start.distance(pointer) > 6.0
        && Point::near(start) == Some(selected)
    {
        dragged = lift(selected, pointer);
    }
    if !view.is_still
        && let Some(slide @ Slide { route, before, .. }) = &board.slide
    {
        let age = f64::from(slide.age) + view.blend;
        for (index, (from, to)) in (0..).zip(route.hops()) {
            let since_start = age - f64::from(index * HOP_TICKS);
            // In free play the piece that goes is the one that was replaced.
            let victim = if board.settings.referee { from.jumped_towards(to) } else { Some(to) };
            let opacity =
                1.0 - ((since_start - f64::from(HOP_TICKS) / 2.0) / f64::from(FADE_TICKS)).clamp(0.0, 1.0);
            let fading = victim.and_then(|point| Some(on(point, before.owner(point)?)));
            moving.splice(
                ..0,
                fading.map(|piece| Piece {
                    opacity,
                    radius: PIECE_RADIUS * (0.6 + 0.4 * opacity),
                    point: None,
                    ..piece
                }),
            );
            if (0.0..f64::from(HOP_TICKS)).contains(&since_start) {
                moving.extend(lift(
                    route.end(),
                    from.place().lerp(to.place(), ease_out(since_start / f64::from(HOP_TICKS))),
                ));
            }
        }
    }
    moving.extend(dragged);
    (standing, moving)
}

pub fn color_of(side: Side) -> Color {
    if side == Side::Green { theme::GREEN_PIECE } else { theme::BLUE_PIECE }
}

/// Shadows, then bodies, then numbers: three draw calls however many there are.
fn draw_pieces(pen: &mut Pen, pieces: &[Piece]) {
    // The light comes from above, whichever way the board is turned.
    let upright = pen.mapping().scale()[1].signum();
    for piece in pieces {
        pen.glow(
            piece.center + dvec2(1.0, -3.0) * upright,
            piece.radius + 0.5,
            7.0,
            theme::SHADOW.faded(piece.opacity),
        );
    }
    for &Piece { side, center, radius, opacity, .. } in pieces {
        let color = color_of(side);
        pen.disc(center, radius, color.mixed(Color::BLACK, 0.35).faded(opacity));
        pen.disc(center + dvec2(0.0, 0.02 * radius * upright), 0.9 * radius, color.faded(opacity));
        // Green wears a ring and blue a circle of studs, for those who cannot tell the colours apart.
        let marking = color.mixed(theme::CREAM, 0.7).faded(opacity);
        match side {
            Side::Green => pen.ring(center, 0.72 * radius, 0.08 * radius, marking),
            Side::Blue => {
                for stud in 0..8 {
                    pen.disc(
                        center + 0.68 * radius * DVec2::from_angle(TAU * f64::from(stud) / 8.0),
                        0.1 * radius,
                        marking,
                    );
                }
            }
        }
    }
    for (piece, point) in pieces.iter().filter_map(|piece| Some((piece, piece.point?))) {
        pen.text(piece.center, &point.to_string(), TextStyle::new(18.0, theme::CREAM).bold().centered());
    }
}

/// The selection, where it can go, the pieces that must jump, the hint and the pointer's point.
fn marks(board: &Board, pen: &mut Pen, view: View) {
    if !board.takes_clicks() || board.refutation().is_some() {
        return;
    }
    if let Some(point) = view.pointer.and_then(Point::near) {
        pen.ring(point.place(), 40.0, 2.0, theme::INK.faded(0.55));
    }
    if let Some(route) = board.clicked {
        pen.ring(route.end().place(), PIECE_RADIUS + 7.0, 5.0, theme::TARGET);
    }
    if board.settings.referee {
        let (points, radius) = match board.clicked.map(|route| board.game().rule_on(&route)) {
            Some(Ok(Ruling::Unfinished(onward))) => (onward, PIECE_RADIUS - 4.0),
            _ => (board.game().bound_to_jump(), PIECE_RADIUS + 6.0),
        };
        points.iter().for_each(|point| dashed_ring(pen, point.place(), radius, theme::TARGET));
    }
    if let Some(point) = board.marked_piece() {
        pen.ring(point.place(), PIECE_RADIUS + 14.0, 9.0, theme::INK);
        pen.ring(point.place(), PIECE_RADIUS + 12.5, 6.0, theme::HINT);
    }
    if let Some(route) = board.hint() {
        for (from, to) in route.hops() {
            let along = (to.place() - from.place()).normalize();
            let (tail, tip) = (from.place() + along * 18.0, to.place() - along * 20.0);
            for (width, color) in [(8.0, theme::INK), (5.0, theme::HINT)] {
                // A jump is drawn in two parts, which leaves the jumped piece's number clear.
                let gap = from
                    .jumped_towards(to)
                    .map(|over| [-20.0, 20.0].map(|offset| over.place() + along * offset));
                if let Some([before, _]) = gap {
                    pen.line(tail, before, width, color);
                }
                for start in [
                    gap.map_or(tail, |[_, after]| after),
                    tip - along * 13.0 + along.perp() * 10.0,
                    tip - along * 13.0 - along.perp() * 10.0,
                ] {
                    pen.line(start, tip, width, color);
                }
            }
        }
    }
}

fn trail(pen: &mut Pen, route: &Route, width: f64, color: Color) {
    for (from, to) in route.hops() {
        pen.line(from.place(), to.place(), width, color);
    }
}

fn dashed_ring(pen: &mut Pen, center: DVec2, radius: f64, color: Color) {
    for dash in 0..12 {
        let [start, end] = [0.0, 0.45]
            .map(|part| center + radius * DVec2::from_angle(TAU * (f64::from(dash) + part) / 12.0));
        pen.line(start, end, 3.5, color);
    }
}
