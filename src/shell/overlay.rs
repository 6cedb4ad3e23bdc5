//! Shows the mapping at work over any game: the clipping rectangle in amber, the viewport in blue,
//! and the equations for the pointer.

use glam::{DVec2, dvec2};

use super::layout::Layout;
use crate::draw::{Color, Pen, TextStyle, theme};
use crate::games::WORLD;
use crate::geometry::Rect;
use crate::lessons::working::{Notation, Working};
use crate::scenes::scenery::tag;

const TAG_SIZE: f64 = 12.0;
const LINE_HEIGHT: f64 = 19.0;

/// The pen is the screen's, with y down.
pub fn draw(pen: &mut Pen, layout: &Layout, pointer: Option<DVec2>) {
    let (mapping, stage) = (layout.stage, layout.screen.rect_of(layout.stage.viewport()));
    let on_screen = |point: DVec2| mapping.same_place_in(point, &layout.screen);
    let number = |value: f64| Notation::Screen.number(value);
    pen.outline(stage.shrunk(-2.0), 0.0, 2.0, theme::VIEWPORT);
    pen.disc(stage.at(0.0, 1.0), 6.0, theme::VIEWPORT);
    let pen = &mut pen.clipped_to(stage);
    let cross = |pen: &mut Pen, point: DVec2, width: f64, color: Color| {
        let place = on_screen(point);
        pen.line(place.with_y(stage.min.y), place.with_y(stage.max.y), width, color);
        pen.line(place.with_x(stage.min.x), place.with_x(stage.max.x), width, color);
    };

    for line in 1..10 {
        let point = DVec2::splat(50.0 * f64::from(line));
        cross(pen, point, 2.0, theme::WELL.faded(0.2));
        cross(pen, point, 1.0, theme::TEXT.faded(if line % 2 == 0 { 0.55 } else { 0.25 }));
    }
    // With no pointer in the world, its centre serves as the example.
    let point = (pointer.unwrap_or(WORLD.center()) * 100.0).round() / 100.0;
    cross(pen, point, 1.0, theme::PROBE);

    let clear_of_corners = stage.shrunk(70.0);
    for value in [100.0, 200.0, 300.0, 400.0] {
        let place = on_screen(DVec2::splat(value));
        let nearest = clear_of_corners.nearest(place);
        if nearest.x == place.x {
            tag(pen, place.with_y(stage.max.y), &number(value), 10.5, theme::ORTHO);
        }
        if nearest.y == place.y {
            tag(pen, place.with_x(stage.max.x), &number(value), 10.5, theme::ORTHO);
        }
    }
    for corner in mapping.ortho().to_rect().corners() {
        tag(
            pen,
            on_screen(corner),
            &format!("({}, {})", number(corner.x), number(corner.y)),
            TAG_SIZE,
            theme::ORTHO,
        );
    }
    let [u, v, w, h] = mapping.viewport().to_array();
    tag(
        pen,
        stage.at(0.0, 1.0) - dvec2(0.0, 2.55 * TAG_SIZE),
        &format!("(u, v) = ({u}, {v})"),
        TAG_SIZE,
        theme::VIEWPORT,
    );
    tag(
        pen,
        stage.at(0.6, 1.0) - dvec2(0.0, 2.55 * TAG_SIZE),
        &format!("w = {w}"),
        TAG_SIZE,
        theme::VIEWPORT,
    );
    tag(pen, stage.at(0.0, 0.5), &format!("h = {h}"), TAG_SIZE, theme::VIEWPORT);

    let working = Working::from_world(&mapping, point.into(), Notation::Screen);
    let mut lines = vec![(format!("(x, y) = ({}, {})", number(point.x), number(point.y)), theme::PROBE)];
    for equation in working.window().equations {
        lines.extend([(equation.in_symbols(), theme::MUTED), (equation.in_numbers(), theme::TEXT)]);
    }
    if let Some([column, row]) = working.pixel(layout.window).map(|stage| stage.equations) {
        lines.push((format!("Pixel: column {}, {}", column.result, row.in_numbers()), theme::VIEWPORT));
    }
    if stage.height() < 420.0 {
        lines.retain(|&(_, color)| color != theme::MUTED);
    }
    // In whichever half the pointer is not.
    let size = dvec2(410.0, lines.len() as f64 * LINE_HEIGHT + 14.0).min(stage.size() - 12.0);
    let height = if on_screen(point).y < stage.center().y {
        stage.max.y - 46.0 - size.y / 2.0
    } else {
        stage.min.y + (0.07 * stage.height()).max(26.0) + size.y / 2.0
    };
    let plate = Rect::around(dvec2(stage.center().x, height), size);
    pen.rect(plate, 8.0, theme::VEIL);
    for (row, (line, color)) in plate.shrunk(7.0).rows(lines.len(), 0.0).zip(&lines) {
        pen.label(row.shrunk(3.0), line, TextStyle::new(13.5, *color).counter());
    }
}
