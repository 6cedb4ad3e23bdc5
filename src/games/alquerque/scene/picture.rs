//! Draws the board, its highlights and its pieces.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, dvec2};

use super::Board;
use super::slide::{FADE_TICKS, HOP_TICKS, Slide};
use crate::framework::View;
use crate::framework::draw::{Body, Color, Form, Ground, Pattern, Pen, TableTop, TextStyle, theme};
use crate::framework::geometry::WORLD_SIDE;
use crate::games::alquerque::rules::{MoveStatus, Point, Points, Route, Side};

pub const PIECE_RADIUS: f64 = 29.0;
/// The height of a held piece, and the peak height of a jump.
const HELD_HEIGHT: f64 = 13.0;
const JUMP_HEIGHT: f64 = 46.0;
/// The on-screen offset from a point to its number. It avoids the board's lines and a piece on the point.
const NUMBER_OFFSET: DVec2 = dvec2(-34.0, 19.0);

/// A piece as it is drawn now, which may be between points.
struct Piece {
    side: Side,
    center: DVec2,
    lift: f64,
    opacity: f64,
}

pub fn ground() -> Ground {
    Ground::new("board", |pen| pen.table(WORLD_SIDE, TableTop::Board(theme::BOARD)))
}

pub fn draw(board: &Board, pen: &mut Pen, view: View) {
    let last = if board.is_mid_chain() { board.clicked } else { board.history.now().last };
    let last = board.refutation().map(|shown| shown.last).or(last);
    if let Some(last) = last {
        trail(pen, &last, 9.0, theme::BOARD_LINE);
        trail(pen, &last, 5.5, theme::ACCENT);
        pen.disc(last.start().place(), 9.0, theme::ACCENT);
        pen.ring(last.end().place(), PIECE_RADIUS + 4.5, 6.0, theme::ACCENT);
    }
    let pieces = pieces(board, view);
    let (resting, lifted) = pieces.split_at(pieces.partition_point(|piece| piece.lift == 0.0));
    resting.iter().for_each(|piece| draw_piece(pen, piece));
    marks(board, pen, view);
    let routes = [last, board.clicked, board.hint()].into_iter().flatten();
    let pointed = [view.pointer.and_then(Point::near), board.marked_piece()].into_iter().flatten();
    if !view.is_thumbnail {
        numbers(pen, routes.flat_map(|route| route.points().to_vec()).chain(pointed).collect());
    }
    lifted.iter().for_each(|piece| draw_piece(pen, piece));
}

/// Returns the pieces in drawing order, from the lowest to the highest.
fn pieces(board: &Board, view: View) -> Vec<Piece> {
    let position = board.shown_position();
    let on = |point: Point, side| Piece { side, center: point.place(), lift: 0.0, opacity: 1.0 };
    let mut pieces: Vec<Piece> =
        Points::ALL.iter().filter_map(|point| Some(on(point, position.owner(point)?))).collect();
    let mut captured = Vec::new();
    // The lifted piece, if any: its board point, its drawn position and its height.
    let mut held = board.selected().map(|selected| (selected, selected.place(), HELD_HEIGHT));
    if !view.is_still
        && let Some(slide @ Slide { route, before, .. }) = &board.slide
    {
        let age = f64::from(slide.age) + view.blend;
        for (index, (from, to)) in (0..).zip(route.hops()) {
            let since_start = age - f64::from(index * HOP_TICKS);
            // In free play, the captured piece is the one on the destination point.
            let victim = if board.settings.referee { from.jumped_towards(to) } else { Some(to) };
            let opacity =
                1.0 - ((since_start - f64::from(HOP_TICKS) / 2.0) / f64::from(FADE_TICKS)).clamp(0.0, 1.0);
            captured
                .extend(victim.and_then(|point| Some(Piece { opacity, ..on(point, before.owner(point)?) })));
            let progress = since_start / f64::from(HOP_TICKS);
            if (0.0..1.0).contains(&progress) {
                let height = if from.jumped_towards(to).is_some() { JUMP_HEIGHT } else { HELD_HEIGHT };
                let along = 0.5 - 0.5 * (PI * progress).cos();
                held =
                    Some((route.end(), from.place().lerp(to.place(), along), height * (PI * progress).sin()));
            }
        }
    }
    if let (Some(start), Some(pointer), Some(selected)) =
        (view.drag.map(|drag| drag.from), view.pointer, board.selected())
        && start.distance(pointer) > 6.0
        && Point::near(start) == Some(selected)
    {
        held = Some((selected, pointer, 1.6 * HELD_HEIGHT));
    }
    if let Some((point, center, lift)) = held
        && let Some(piece) = pieces.iter_mut().find(|piece| piece.center == point.place())
    {
        (piece.center, piece.lift) = (center, lift);
    }
    pieces.splice(..0, captured);
    pieces.sort_by(|a, b| a.lift.total_cmp(&b.lift));
    pieces
}

pub fn color_of(side: Side) -> Color {
    if side == Side::Green { theme::GREEN_PIECE } else { theme::BLUE_PIECE }
}

fn draw_piece(pen: &mut Pen, &Piece { side, center, lift, opacity }: &Piece) {
    // A higher piece looks larger, and a captured piece shrinks as it fades.
    let radius = PIECE_RADIUS * (1.0 + lift / 160.0) * (0.6 + 0.4 * opacity);
    // Green has a ring and blue has a circle of studs, for players who cannot tell the colours apart.
    let pattern = match side {
        Side::Green => Pattern::Ring { radius: 0.58 * radius, width: 0.11 * radius },
        Side::Blue => Pattern::Studs { radius: 0.58 * radius, count: 8, size: 0.1 * radius },
    };
    let colors = [color_of(side).faded(opacity), color_of(side).mixed(theme::CREAM, 0.8)];
    pen.lit(
        Body { lift, ..Body::round(center, radius, 0.56 * radius, colors) },
        Form::Dome { pattern, gloss: 0.85 },
    );
}

/// Draws a small number beside each point. The numbers in `highlighted` are drawn to stand out.
fn numbers(pen: &mut Pen, highlighted: Points) {
    let offset = NUMBER_OFFSET * DVec2::from(pen.mapping().scale()).signum();
    for point in highlighted.iter() {
        pen.disc(point.place() + offset, 11.0, theme::INK);
    }
    let (faint, strong) =
        (TextStyle::new(12.5, theme::BOARD_LINE.faded(0.85)), TextStyle::new(13.5, theme::CREAM).bold());
    for point in Points::ALL.iter() {
        let style = if highlighted.contains(point) { strong } else { faint };
        pen.text(point.place() + offset, &point.to_string(), style.centered());
    }
}

/// Highlights the selection, its destinations, the pieces that must jump, the hint and the hovered point.
fn marks(board: &Board, pen: &mut Pen, view: View) {
    if !board.accepts_clicks() || board.refutation().is_some() {
        return;
    }
    if let Some(point) = view.pointer.and_then(Point::near) {
        pen.ring(point.place(), 40.0, 2.0, theme::INK.faded(0.55));
    }
    if let Some(route) = board.clicked {
        pen.ring(route.end().place(), PIECE_RADIUS + 7.0, 5.0, theme::TARGET);
    }
    if board.settings.referee {
        let (points, radius) = match board.clicked.map(|route| board.game().check_move(&route)) {
            Some(Ok(MoveStatus::Unfinished(onward))) => (onward, PIECE_RADIUS - 4.0),
            _ => (board.game().forced_capturers(), PIECE_RADIUS + 6.0),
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
                for start in
                    [tail, tip - along * 13.0 + along.perp() * 10.0, tip - along * 13.0 - along.perp() * 10.0]
                {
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
