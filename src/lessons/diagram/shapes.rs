//! Draws a student's points, lines and polygons, and the nine outcode regions. The pen uses page coordinates.

use glam::{DVec2, dvec2};

use super::{Label, Pane};
use crate::framework::draw::{Color, Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::rational::{Pair, all_nearest};
use crate::lessons::solution::Sketch;
use crate::mapping::{Edge, Ortho};

/// A point's label can extend this far from the point.
const LABEL_REACH: DVec2 = dvec2(75.0, 34.0);
const CODE_SIZE: DVec2 = dvec2(38.0, 15.0);
/// At most this many vertices of a shape get a label.
pub const MAX_LABELS: usize = 8;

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

/// Draws the four edges, extended, and each region's code. The codes keep away from `vertices` if they can.
/// Returns the rectangles of the codes.
pub fn draw_regions(pen: &mut Pen, pane: &Pane, ortho: Ortho, vertices: &[DVec2]) -> Vec<Rect> {
    let (all, middle) = (pane.picture, pane.rect_to_page(ortho.to_rect()));
    let (low, high) = (all.nearest(middle.min), all.nearest(middle.max));
    pen.fill(Rect::between(low, high), theme::BUTTON);
    for corner in [middle.min, middle.max] {
        pen.line(corner.with_y(all.min.y), corner.with_y(all.max.y), 1.0, theme::ORTHO.faded(0.35));
        pen.line(corner.with_x(all.min.x), corner.with_x(all.max.x), 1.0, theme::ORTHO.faded(0.35));
    }
    let style = TextStyle::new(12.5, theme::MUTED).centered();
    let labelled: Vec<DVec2> = vertices
        .iter()
        .take(MAX_LABELS)
        .map(|&vertex| pane.to_page(vertex))
        .chain(middle.corners())
        .collect();
    // This is 1 or more where no label can reach.
    let clearance = |place: DVec2| {
        labelled.iter().map(|&point| ((point - place).abs() / LABEL_REACH).max_element()).fold(1.0, f64::min)
    };
    let mut codes = Vec::new();
    for (across, [left, right]) in
        [(0.0, [all.min.x, low.x]), (0.5, [low.x, high.x]), (1.0, [high.x, all.max.x])]
    {
        for (down, [top, bottom]) in
            [(0.0, [all.min.y, low.y]), (0.5, [low.y, high.y]), (1.0, [high.y, all.max.y])]
        {
            let region = Rect::new(left, right, top, bottom);
            if region.size().cmplt(CODE_SIZE).any() {
                continue;
            }
            // The usual place is at the rim of the picture.
            let centers = Rect::around(region.center(), region.size() - CODE_SIZE);
            let others =
                [0.5, 0.25, 0.75, 0.0, 1.0].into_iter().flat_map(|x| [down, 0.5, 1.0 - down].map(|y| (x, y)));
            let place =
                others.map(|(x, y)| centers.at(x, y)).fold(centers.at(across, down), |best, other| {
                    if clearance(other) > clearance(best) { other } else { best }
                });
            pen.text(place, &ortho.region_code(pane.under(region.center()).into()).to_string(), style);
            codes.push(Rect::around(place, CODE_SIZE));
        }
    }
    codes
}

/// Draws what is left of a shape part-way through clipping. Returns the labels of the points found so far, and
/// adds those points to `keep_clear`.
pub fn draw_sketch(
    pen: &mut Pen,
    pane: &Pane,
    ortho: Ortho,
    sketch: &Sketch,
    is_unfinished: bool,
    keep_clear: &mut Vec<Rect>,
) -> Vec<Label> {
    let (all, window) = (pane.picture, ortho.to_rect());
    if let Some(edge) = sketch.edge {
        let corner =
            pane.to_page(if matches!(edge, Edge::Left | Edge::Bottom) { window.min } else { window.max });
        let [from, to] = match edge {
            Edge::Left | Edge::Right => [corner.with_y(all.min.y), corner.with_y(all.max.y)],
            Edge::Bottom | Edge::Top => [corner.with_x(all.min.x), corner.with_x(all.max.x)],
        };
        pen.line(from, to, 9.0, theme::ORTHO.faded(0.25));
        pen.line(from, to, 2.0, theme::ORTHO);
    }
    if is_unfinished {
        draw(pen, &points(&sketch.shape), |point| pane.to_page(point), 2.5, theme::TEXT);
    }
    let mut labels = Vec::new();
    for (point, text) in &sketch.marks {
        let place = pane.to_page(all_nearest(point).into());
        if all.contains(place) {
            // A line may cross an edge beyond its endpoints.
            if let [start, _] = points(&sketch.shape)[..] {
                pen.line(pane.to_page(start), place, 1.0, theme::TEXT.faded(0.4));
            }
            super::dot(pen, place, 4.5, theme::GOOD);
            keep_clear.push(super::around_dot(place));
            labels.push(Label::beside(place, pane.to_page(window.center()), text.clone(), theme::GOOD));
        }
    }
    labels
}

/// `to_page` maps a vertex to page coordinates.
pub fn draw(pen: &mut Pen, shape: &[DVec2], to_page: impl Fn(DVec2) -> DVec2, width: f64, color: Color) {
    let points: Vec<DVec2> = shape.iter().copied().map(to_page).collect();
    pen.polygon(&points, color.faded(0.3));
    pen.line_loop(&points, if points.len() == 1 { 2.0 * width } else { width }, color);
}
