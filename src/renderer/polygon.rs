//! Fills a polygon by the textbooks' scan-line method.
//!
//! The middle of each row of pixels crosses some of its sides. From left to right, the first
//! crossing enters the polygon, the second leaves it, and so on. Rows that cross the same sides are
//! drawn together, as a trapezium for each pair.

use std::ops::Range;

use glam::{DVec2, dvec2};

use super::shapes::{TRAPEZIA, Trapezium};
use super::{Color, Pen};

/// In pixels from the top left of the window.
#[derive(Clone, Copy, PartialEq)]
struct Side {
    top: DVec2,
    bottom: DVec2,
}

impl Side {
    fn between(a: DVec2, b: DVec2) -> Self {
        let [a, b] = if a.x == b.x { [a, b].map(|end| end.with_x(end.x.round())) } else { [a, b] };
        if a.y < b.y { Self { top: a, bottom: b } } else { Self { top: b, bottom: a } }
    }

    fn x_at(self, y: f64) -> f64 {
        let share = (y - self.top.y) / (self.bottom.y - self.top.y);
        self.top.x + (self.bottom.x - self.top.x) * share.clamp(0.0, 1.0)
    }

    /// `[a, b, c]`, such that `a x + b y + c` is how far a point lies to the right of it.
    fn equation(self) -> [f32; 3] {
        let rightward = (self.top - self.bottom).normalize_or_zero().perp();
        rightward.extend(-rightward.dot(self.top)).as_vec3().into()
    }
}

impl Pen<'_> {
    /// Fills the outline through these corners, in either direction. It may be concave. If it crosses
    /// itself, what lies inside an even number of times stays empty, like the middle of a star.
    ///
    /// A side that is upright, or within a pixel of level, goes to the nearest edge between pixels. So
    /// rectangles meet with no seam, and a bar thinner than a pixel is better drawn as a line. Other sides
    /// are smooth, and a faint seam shows where two polygons share one.
    pub fn polygon(&mut self, corners: &[impl Into<[f64; 2]> + Copy], color: Color) {
        let window = self.canvas.size;
        let corners: Vec<DVec2> =
            corners.iter().map(|&corner| self.mapping.to_mouse(corner.into().into(), window)).collect();
        let Some([_, top, _, height]) = window.scissor(self.clip) else { return };
        if !corners.iter().all(|corner| corner.is_finite()) {
            return;
        }
        let sides: Vec<Side> = (corners.iter().zip(corners.iter().cycle().skip(1)))
            .map(|(&a, &b)| Side::between(a, b))
            .collect();

        let rows = corners.iter().map(|corner| (corner.y.round() as u32).clamp(top, top + height));
        let (Some(first), Some(end)) = (rows.clone().min(), rows.max()) else { return };
        let (mut open_since, mut open_sides) = (first, Vec::new());
        for row in first..end {
            let crossed = crossed_at(&sides, f64::from(row) + 0.5);
            if crossed != open_sides {
                self.fill_rows(open_since..row, &open_sides, color);
                (open_since, open_sides) = (row, crossed);
            }
        }
        self.fill_rows(open_since..end, &open_sides, color);
    }

    fn fill_rows(&mut self, rows: Range<u32>, sides: &[Side], color: Color) {
        let (top, bottom) = (f64::from(rows.start), f64::from(rows.end));
        let last_column = f64::from(self.canvas.size.width);
        for &[left, right] in sides.as_chunks().0 {
            // A soft side reaches into the next pixel.
            let from = (left.x_at(top).min(left.x_at(bottom)) - 1.0).floor().clamp(0.0, last_column);
            let to = (right.x_at(top).max(right.x_at(bottom)) + 1.0).ceil().clamp(0.0, last_column);
            let bounds = [dvec2(from, top), dvec2(to, bottom)].map(|corner| corner.as_vec2());
            let (left, right) = (left.equation(), right.equation());
            self.add(&TRAPEZIA, Trapezium { bounds, left, right, color: color.0 });
        }
    }
}

/// The sides that a level line crosses, from left to right.
fn crossed_at(sides: &[Side], y: f64) -> Vec<Side> {
    let mut crossed: Vec<Side> =
        sides.iter().copied().filter(|side| side.top.y < y && y <= side.bottom.y).collect();
    crossed.sort_by(|a, b| a.x_at(y).total_cmp(&b.x_at(y)));
    crossed
}
