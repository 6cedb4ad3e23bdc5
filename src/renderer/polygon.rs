//! Fills a polygon by the textbooks' scan-line method.
//!
//! The centre line of each pixel row crosses some of the polygon's edges. From left to right, the first
//! crossing enters the polygon, the second leaves it, and so on. Rows that cross the same edges are drawn
//! together, as one trapezium for each pair of edges.

use std::ops::Range;

use glam::{DVec2, dvec2};

use super::shapes::{TRAPEZIA, Trapezium};
use super::{Color, Pen};

/// A polygon edge, in pixels from the top left of the window.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    top: DVec2,
    bottom: DVec2,
}

impl Edge {
    fn between(a: DVec2, b: DVec2) -> Self {
        let [a, b] = if a.x == b.x { [a, b].map(|end| end.with_x(end.x.round())) } else { [a, b] };
        if a.y < b.y { Self { top: a, bottom: b } } else { Self { top: b, bottom: a } }
    }

    fn x_at(self, y: f64) -> f64 {
        let fraction = (y - self.top.y) / (self.bottom.y - self.top.y);
        self.top.x + (self.bottom.x - self.top.x) * fraction.clamp(0.0, 1.0)
    }

    /// Returns `[a, b, c]`, such that `a x + b y + c` is a point's signed distance to the right of the edge.
    fn equation(self) -> [f32; 3] {
        let rightward = (self.top - self.bottom).normalize_or_zero().perp();
        rightward.extend(-rightward.dot(self.top)).as_vec3().into()
    }
}

impl Pen<'_> {
    /// Fills the polygon with these vertices, in either winding order. It may be concave. If it crosses
    /// itself, the even-odd rule applies, so the middle of a star stays empty.
    ///
    /// An edge that is vertical, or within a pixel of horizontal, snaps to the nearest pixel boundary. So
    /// rectangles meet with no seam, and a bar thinner than a pixel is better drawn as a line. Other edges
    /// are anti-aliased, and a faint seam shows where two polygons share one.
    pub fn polygon(&mut self, vertices: &[impl Into<[f64; 2]> + Copy], color: Color) {
        let window = self.canvas.size;
        let vertices: Vec<DVec2> =
            vertices.iter().map(|&vertex| self.mapping.to_mouse(vertex.into().into(), window)).collect();
        let Some([_, top, _, height]) = window.scissor(self.clip) else { return };
        if !vertices.iter().all(|vertex| vertex.is_finite()) {
            return;
        }
        let edges: Vec<Edge> = (vertices.iter().zip(vertices.iter().cycle().skip(1)))
            .map(|(&a, &b)| Edge::between(a, b))
            .collect();

        let rows = vertices.iter().map(|vertex| (vertex.y.round() as u32).clamp(top, top + height));
        let (Some(first), Some(end)) = (rows.clone().min(), rows.max()) else { return };
        let (mut active_since, mut active_edges) = (first, Vec::new());
        for row in first..end {
            let crossed = crossed_at(&edges, f64::from(row) + 0.5);
            if crossed != active_edges {
                self.fill_rows(active_since..row, &active_edges, color);
                (active_since, active_edges) = (row, crossed);
            }
        }
        self.fill_rows(active_since..end, &active_edges, color);
    }

    fn fill_rows(&mut self, rows: Range<u32>, edges: &[Edge], color: Color) {
        let (top, bottom) = (f64::from(rows.start), f64::from(rows.end));
        let last_column = f64::from(self.canvas.size.width);
        for &[left, right] in edges.as_chunks().0 {
            // An anti-aliased edge reaches into the next pixel.
            let from = (left.x_at(top).min(left.x_at(bottom)) - 1.0).floor().clamp(0.0, last_column);
            let to = (right.x_at(top).max(right.x_at(bottom)) + 1.0).ceil().clamp(0.0, last_column);
            let bounds = [dvec2(from, top), dvec2(to, bottom)].map(|vertex| vertex.as_vec2());
            let (left, right) = (left.equation(), right.equation());
            self.add(&TRAPEZIA, Trapezium { bounds, left, right, color: color.0 });
        }
    }
}

/// The edges that a horizontal line crosses, from left to right.
fn crossed_at(edges: &[Edge], y: f64) -> Vec<Edge> {
    let mut crossed: Vec<Edge> =
        edges.iter().copied().filter(|edge| edge.top.y < y && y <= edge.bottom.y).collect();
    crossed.sort_by(|a, b| a.x_at(y).total_cmp(&b.x_at(y)));
    crossed
}
