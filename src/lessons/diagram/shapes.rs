//! Draws a student's points, lines and polygons, and the nine outcode regions. The pen uses page coordinates.

use glam::{DVec2, dvec2};

use super::Pane;
use crate::framework::draw::{Color, Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::rational::{Pair, all_nearest};
use crate::mapping::Ortho;

/// A point's label can extend this far from the point.
const LABEL_REACH: DVec2 = dvec2(75.0, 34.0);

pub fn points(shape: &[Pair]) -> Vec<DVec2> {
    shape.iter().map(|vertex| all_nearest(vertex).into()).collect()
}

/// The visible part of a shape.
pub fn clipped(shape: &[DVec2], ortho: Ortho) -> Vec<DVec2> {
    let vertices: Vec<[f64; 2]> = shape.iter().map(|vertex| vertex.to_array()).collect();
    let shown = match vertices[..] {
        [point] if ortho.region_code(point).bits() == 0 => vec![point],
        [from, to] => ortho.clip_segment([from, to]).map(Vec::from).unwrap_or_default(),
        _ => ortho.clip_polygon(&vertices),
    };
    shown.into_iter().map(DVec2::from).collect()
}

/// Draws the four edges, extended, and each region's code. A code is omitted near the labels of `vertices`.
pub fn draw_regions(pen: &mut Pen, pane: &Pane, ortho: Ortho, vertices: &[DVec2]) {
    let (all, middle) = (pane.picture, pane.rect_to_page(ortho.to_rect()));
    let (low, high) = (all.nearest(middle.min), all.nearest(middle.max));
    pen.fill(Rect::between(low, high), theme::BUTTON);
    for corner in [middle.min, middle.max] {
        pen.line(corner.with_y(all.min.y), corner.with_y(all.max.y), 1.0, theme::ORTHO.faded(0.35));
        pen.line(corner.with_x(all.min.x), corner.with_x(all.max.x), 1.0, theme::ORTHO.faded(0.35));
    }
    let style = TextStyle::new(12.0, theme::DISABLED.mixed(theme::MUTED, 0.5));
    for (across, [left, right]) in
        [[all.min.x, low.x], [low.x, high.x], [high.x, all.max.x]].into_iter().enumerate()
    {
        for (down, [top, bottom]) in
            [[all.min.y, low.y], [low.y, high.y], [high.y, all.max.y]].into_iter().enumerate()
        {
            let region = Rect::new(left, right, top, bottom);
            let rim_x = region.shrunk(18.0).at(across as f64 / 2.0, 0.0).x;
            let place = region.shrunk(8.0).at(0.0, down as f64 / 2.0).with_x(rim_x);
            let is_taken = |&vertex: &DVec2| (pane.to_page(vertex) - place).abs().cmplt(LABEL_REACH).all();
            if !vertices.iter().any(is_taken) && region.size().cmpgt(dvec2(36.0, 16.0)).all() {
                pen.text(
                    place,
                    &ortho.region_code(pane.under(region.center()).into()).to_string(),
                    style.centered(),
                );
            }
        }
    }
}

/// `to_page` maps a vertex to page coordinates.
pub fn draw(pen: &mut Pen, shape: &[DVec2], to_page: impl Fn(DVec2) -> DVec2, width: f64, color: Color) {
    let points: Vec<DVec2> = shape.iter().copied().map(to_page).collect();
    pen.polygon(&points, color.faded(0.3));
    pen.line_loop(&points, if points.len() == 1 { 2.0 * width } else { width }, color);
}
