//! A point, a segment or a polygon in the lab.

use std::sync::Arc;

use glam::DVec2;

use crate::framework::draw::Color;
use crate::framework::rational::Pair;
use crate::lessons::diagram::shapes;
use crate::lessons::opengl::{Rgb, Style};
use crate::mapping::Ortho;

#[derive(Clone)]
pub struct Shape {
    pub vertices: Arc<[Pair]>,
    /// The same vertices in `f64`. A frame may have too many to convert them for each picture.
    pub points: Arc<[DVec2]>,
    pub style: Style,
}

impl Shape {
    pub fn new(vertices: Vec<Pair>, style: Style) -> Self {
        Self { points: shapes::points(&vertices).into(), vertices: vertices.into(), style }
    }

    /// The mean of its vertices' colours, if a program drew it.
    pub fn color(&self) -> Option<Color> {
        let colors = &self.style.colors;
        let mean =
            |channel: usize| colors.iter().map(|rgb| usize::from(rgb[channel])).sum::<usize>() / colors.len();
        (!colors.is_empty()).then(|| opaque([0, 1, 2].map(|channel| mean(channel) as u8)))
    }

    /// The parts that are inside a clipping window.
    pub fn visible_parts(&self, ortho: Ortho) -> Vec<Vec<DVec2>> {
        let first = self.points[0];
        let fan = || self.points[1..].windows(2).map(|side| [first, side[0], side[1]]);
        let turns = |sign: f64| fan().any(|[a, b, c]| sign * (b - a).perp_dot(c - a) > 0.0);
        // OpenGL needs a convex polygon. Drivers draw any other as a fan of triangles, which then overlap.
        let mut parts = if !self.style.colors.is_empty() && turns(1.0) && turns(-1.0) {
            fan().map(|triangle| shapes::clipped(&triangle, ortho)).collect()
        } else {
            vec![shapes::clipped(&self.points, ortho)]
        };
        parts.retain(|part| !part.is_empty() && self.style.hidden.is_none());
        parts
    }
}

pub fn opaque([red, green, blue]: Rgb) -> Color {
    Color([red, green, blue, 255])
}
