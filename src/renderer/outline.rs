//! The outlines of round shapes that are too large for the GPU's `f32`, as polygons in pixels.
//!
//! Only the arcs near the visible area get many vertices, so a disc the size of a planet needs a few dozen.

use std::f64::consts::FRAC_PI_2;

use glam::{DMat2, DVec2};

use super::bounds::Bounds;
use super::pen::Sizes;

/// How far a polygon may be from the true curve, in pixels.
const TOLERANCE: f64 = 0.02;
/// Only a shape whose edge `f64` cannot place would need more.
const MAX_VERTICES: usize = 4096;

/// The outer edge of an ellipse, and then the edge of its hole in the opposite direction, if it has one.
pub fn of_ring(center: DVec2, radii: Sizes, inner: f64, visible: Bounds) -> Vec<Vec<DVec2>> {
    let mut outlines = vec![of_line([center; 2], radii, visible)];
    if inner > 0.0 {
        outlines.push(of_line([center; 2], radii.times(inner), visible).into_iter().rev().collect());
    }
    outlines
}

/// The edge of a line with round ends.
pub fn of_line(segment: [DVec2; 2], radii: Sizes, visible: Bounds) -> Vec<DVec2> {
    let radii = Sizes { axes: axes_along(segment, radii.axes), ..radii };
    let mut vertices = Vec::new();
    for (center, first_angle) in [(segment[1], -FRAC_PI_2), (segment[0], FRAC_PI_2)] {
        let arc = Arc { center, radii, visible };
        vertices.push(arc.at(first_angle));
        arc.subdivide(first_angle, first_angle + FRAC_PI_2, &mut vertices);
        arc.subdivide(first_angle + FRAC_PI_2, first_angle + 2.0 * FRAC_PI_2, &mut vertices);
    }
    vertices
}

/// Two radii of the same ellipse as `radii`, of which the first lies along a segment.
/// If the segment has no length, the first is the longest radius.
pub fn axes_along([start, end]: [DVec2; 2], radii: DMat2) -> DMat2 {
    let (a, b) = (radii.x_axis, radii.y_axis);
    let longest = || DVec2::from_angle(0.5 * (2.0 * a.dot(b)).atan2(a.dot(a) - b.dot(b)));
    let direction = (radii.inverse() * (end - start)).try_normalize().unwrap_or_else(longest);
    radii * DMat2::from_cols(direction, direction.perp())
}

struct Arc {
    center: DVec2,
    radii: Sizes,
    visible: Bounds,
}

impl Arc {
    fn at(&self, angle: f64) -> DVec2 {
        self.center + self.radii.axes * DVec2::from_angle(angle)
    }

    /// Adds the vertices after the one at the angle `from`, up to the one at `to`.
    fn subdivide(&self, from: f64, to: f64, vertices: &mut Vec<DVec2>) {
        // An arc is at most this far from its chord.
        let bulge = self.radii.max_scale * (to - from).powi(2) / 8.0;
        let chord = Bounds::of(&[self.at(from), self.at(to)]);
        let is_near = chord.is_some_and(|chord| chord.grown(bulge).overlaps(self.visible));
        if is_near && bulge > TOLERANCE && to - from > 1e-14 && vertices.len() < MAX_VERTICES {
            self.subdivide(from, from.midpoint(to), vertices);
            self.subdivide(from.midpoint(to), to, vertices);
        } else {
            vertices.push(self.at(to));
        }
    }
}
