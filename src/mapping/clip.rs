//! Clipping: which part of a segment or a polygon lies in the clipping rectangle, whose edges belong to it.
//!
//! Like the equations, each method is written once, for an `f64` and for an exact fraction. It tells
//! `watch` of each step, which is how the working comes from the very code that gives the answer.

use std::fmt;

use super::Ortho;
use super::number::{Number, floats, values};

type Point<N> = [N; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Right,
    Left,
}

use Edge::{Bottom, Left, Right, Top};

/// Which edges of the clipping rectangle a point lies beyond. It prints as four digits: top, bottom, right, left.
///
/// They are the world's edges, so a mirrored range has the same codes as a rising one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionCode(u8);

impl RegionCode {
    /// Top is 8, bottom 4, right 2 and left 1. A point that shows has 0.
    pub fn bits(self) -> u8 {
        self.0
    }

    pub(crate) fn has(self, edge: Edge) -> bool {
        self.0 & (8 >> edge as u8) != 0
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Display for RegionCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04b}", self.0)
    }
}

/// The rectangle, with both ranges rising.
#[derive(Clone, Copy)]
pub(super) struct Bounds<N> {
    x_min: N,
    x_max: N,
    y_min: N,
    y_max: N,
}

impl<N: Number> Bounds<N> {
    pub(super) fn of([x_a, x_b, y_a, y_b]: [N; 4]) -> Self {
        Self { x_min: least(x_a, x_b), x_max: most(x_a, x_b), y_min: least(y_a, y_b), y_max: most(y_a, y_b) }
    }

    fn is_beyond(self, edge: Edge, [x, y]: Point<N>) -> bool {
        match edge {
            Top => y > self.y_max,
            Bottom => y < self.y_min,
            Right => x > self.x_max,
            Left => x < self.x_min,
        }
    }

    pub(super) fn code(self, point: Point<N>) -> RegionCode {
        RegionCode(
            [Top, Bottom, Right, Left]
                .into_iter()
                .fold(0, |bits, edge| 2 * bits + u8::from(self.is_beyond(edge, point))),
        )
    }

    /// Where a segment with an end on each side of an edge crosses it.
    fn crossing(self, edge: Edge, [[x1, y1], [x2, y2]]: [Point<N>; 2]) -> Point<N> {
        let at_x = |x: N| [x, y1 + (y2 - y1) * (x - x1) / (x2 - x1)];
        let at_y = |y: N| [x1 + (x2 - x1) * (y - y1) / (y2 - y1), y];
        match edge {
            Top => at_y(self.y_max),
            Bottom => at_y(self.y_min),
            Right => at_x(self.x_max),
            Left => at_x(self.x_min),
        }
    }

    /// Rounding may leave a point a hair outside.
    fn clamped(self, [x, y]: Point<N>) -> Point<N> {
        [most(self.x_min, least(x, self.x_max)), most(self.y_min, least(y, self.y_max))]
    }

    /// Cohen and Sutherland's method. Each edge is tried once, so it ends whatever the rounding.
    /// `watch` is told which end was cut at which edge, and where it now is.
    pub(super) fn cohen_sutherland(
        self,
        mut ends: [Point<N>; 2],
        mut watch: impl FnMut(usize, Edge, Point<N>),
    ) -> Option<[Point<N>; 2]> {
        let mut codes = ends.map(|end| self.code(end));
        for edge in [Top, Bottom, Right, Left] {
            if codes[0].and(codes[1]).bits() != 0 {
                return None;
            }
            if let Some(outside) = codes.iter().position(|code| code.has(edge)) {
                ends[outside] = self.crossing(edge, ends);
                codes[outside] = self.code(ends[outside]);
                watch(outside, edge, ends[outside]);
            }
        }
        (codes[0].and(codes[1]).bits() == 0).then(|| ends.map(|end| self.clamped(end)))
    }

    /// Liang and Barsky's method. The point at t is within an edge if t p ≤ q, and this is the least and the
    /// most t that is within all four. `watch` is told each edge's p and q.
    pub(super) fn liang_barsky(
        self,
        [[x1, y1], [x2, y2]]: [Point<N>; 2],
        mut watch: impl FnMut(Edge, N, N),
    ) -> Option<[N; 2]> {
        let zero = N::from(0.0);
        let (mut enters, mut leaves, mut runs_outside) = (zero, N::from(1.0), false);
        for (edge, p, q) in [
            (Left, x1 - x2, x1 - self.x_min),
            (Right, x2 - x1, self.x_max - x1),
            (Bottom, y1 - y2, y1 - self.y_min),
            (Top, y2 - y1, self.y_max - y1),
        ] {
            watch(edge, p, q);
            if p < zero {
                enters = most(enters, q / p);
            } else if p > zero {
                leaves = least(leaves, q / p);
            } else {
                runs_outside |= q < zero;
            }
        }
        (enters <= leaves && !runs_outside).then_some([enters, leaves])
    }

    /// Sutherland and Hodgman's method. `watch` is told the corners that each edge leaves.
    pub(super) fn sutherland_hodgman(
        self,
        polygon: &[Point<N>],
        mut watch: impl FnMut(Edge, &[Point<N>]),
    ) -> Vec<Point<N>> {
        let mut corners = polygon.to_vec();
        for edge in [Left, Right, Bottom, Top] {
            let mut kept = Vec::new();
            for [from, to] in sides(&corners) {
                if !self.is_beyond(edge, from) {
                    kept.push(from);
                }
                if self.is_beyond(edge, from) != self.is_beyond(edge, to) {
                    kept.push(self.crossing(edge, [from, to]));
                }
            }
            corners = without_repeats(kept);
            watch(edge, &corners);
        }
        let corners = without_repeats(corners.into_iter().map(|corner| self.clamped(corner)).collect());
        if self.has_area(&corners) { corners } else { Vec::new() }
    }

    /// False if clipping left only lines along the edges, as it does for a polygon that just touches the rectangle.
    fn has_area(self, corners: &[Point<N>]) -> bool {
        let is_along_an_edge = |[[x1, y1], [x2, y2]]: [Point<N>; 2]| {
            (x1 == x2 && (x1 == self.x_min || x1 == self.x_max))
                || (y1 == y2 && (y1 == self.y_min || y1 == self.y_max))
        };
        // Such lines enclose the rectangle if they pass its lower right corner an odd number of times.
        let passes =
            |&[[x1, y1], [_, y2]]: &[Point<N>; 2]| x1 == self.x_max && (y1 > self.y_min) != (y2 > self.y_min);
        corners.len() > 2
            && (!sides(corners).all(is_along_an_edge) || sides(corners).filter(passes).count() % 2 == 1)
    }
}

fn least<N: Number>(a: N, b: N) -> N {
    if a < b { a } else { b }
}

fn most<N: Number>(a: N, b: N) -> N {
    if a > b { a } else { b }
}

fn sides<N: Copy>(corners: &[Point<N>]) -> impl Iterator<Item = [Point<N>; 2]> {
    (0..corners.len()).map(|index| [corners[index], corners[(index + 1) % corners.len()]])
}

fn without_repeats<N: Number>(mut corners: Vec<Point<N>>) -> Vec<Point<N>> {
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    corners
}

/// With a NaN or an infinity there is no point to clip.
fn are_finite(points: &[[f64; 2]]) -> bool {
    points.as_flattened().iter().all(|number| number.is_finite())
}

impl Ortho {
    /// The region that a point lies in, of the nine that the four edges make.
    pub fn region_code(&self, point: [f64; 2]) -> RegionCode {
        Bounds::of(floats(self.to_array())).code(floats(point))
    }

    /// The part of a segment that shows, in the same direction, by Cohen and Sutherland's method.
    ///
    /// ```
    /// # use ortho_arcade::mapping::Ortho;
    /// let ortho = Ortho::new(0.0, 10.0, 0.0, 10.0)?;
    /// assert_eq!(ortho.clip_segment([[-10.0, 0.0], [10.0, 4.0]]), Some([[0.0, 2.0], [10.0, 4.0]]));
    /// assert_eq!(ortho.region_code([-10.0, 0.0]).to_string(), "0001");
    /// # Ok::<(), ortho_arcade::mapping::MappingError>(())
    /// ```
    pub fn clip_segment(&self, ends: [[f64; 2]; 2]) -> Option<[[f64; 2]; 2]> {
        let shown = Bounds::of(floats(self.to_array())).cohen_sutherland(ends.map(floats), |_, _, _| {});
        shown.map(|shown| shown.map(values)).filter(|_| are_finite(&ends))
    }

    /// Where that part begins and ends, from 0 at the first end to 1 at the second, by Liang and Barsky's method.
    pub fn clip_shares(&self, ends: [[f64; 2]; 2]) -> Option<[f64; 2]> {
        let shares = Bounds::of(floats(self.to_array())).liang_barsky(ends.map(floats), |_, _, _| {});
        shares.map(values).filter(|_| are_finite(&ends))
    }

    /// The corners of the part of a polygon that shows, by Sutherland and Hodgman's method. There are none if
    /// nothing shows, as when it only touches an edge. Where a concave polygon falls into pieces, lines along the edges join them.
    pub fn clip_polygon(&self, corners: &[[f64; 2]]) -> Vec<[f64; 2]> {
        if !are_finite(corners) {
            return Vec::new();
        }
        let polygon: Vec<_> = corners.iter().copied().map(floats).collect();
        Bounds::of(floats(self.to_array()))
            .sutherland_hodgman(&polygon, |_, _| {})
            .into_iter()
            .map(values)
            .collect()
    }
}
