//! Clipping finds the part of a segment or a polygon that is inside the clipping window. Its edges count as inside.

use std::fmt;

use super::Ortho;

type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Top,
    Bottom,
    Right,
    Left,
}

use Edge::{Bottom, Left, Right, Top};

/// The outcode of a point: which edges of the clipping window it lies beyond.
/// It prints as four bits: top, bottom, right, left.
///
/// The edges are those of the world, so mirroring the clipping window does not change the codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionCode(u8);

impl RegionCode {
    /// Top is 8, bottom 4, right 2 and left 1. A visible point has 0.
    pub fn bits(self) -> u8 {
        self.0
    }

    /// The code of a point, given a test of whether the point is beyond an edge.
    pub(crate) fn from_test(is_beyond: impl Fn(Edge) -> bool) -> Self {
        Self(
            [Top, Bottom, Right, Left].into_iter().fold(0, |bits, edge| 2 * bits + u8::from(is_beyond(edge))),
        )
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

impl Ortho {
    /// The code of the region that a point lies in. The four edges divide the plane into nine regions.
    pub fn region_code(&self, point: [f64; 2]) -> RegionCode {
        RegionCode::from_test(|edge| self.is_beyond(edge, point))
    }

    /// The visible part of a segment, in the same direction, by the Cohen–Sutherland algorithm.
    ///
    /// ```
    /// # use ortho_arcade::mapping::Ortho;
    /// let ortho = Ortho::new(0.0, 10.0, 0.0, 10.0)?;
    /// assert_eq!(ortho.clip_segment([[-10.0, 0.0], [10.0, 4.0]]), Some([[0.0, 2.0], [10.0, 4.0]]));
    /// assert_eq!(ortho.region_code([-10.0, 0.0]).to_string(), "0001");
    /// # Ok::<(), ortho_arcade::mapping::MappingError>(())
    /// ```
    pub fn clip_segment(&self, mut endpoints: [[f64; 2]; 2]) -> Option<[[f64; 2]; 2]> {
        if !are_finite(&endpoints) {
            return None;
        }
        let mut codes = endpoints.map(|point| self.region_code(point));
        // Each edge is tried once, so rounding cannot make this loop for ever.
        for edge in [Top, Bottom, Right, Left] {
            if codes[0].and(codes[1]).bits() != 0 {
                return None;
            }
            if let Some(outside) = codes.iter().position(|code| code.has(edge)) {
                endpoints[outside] = self.intersection(edge, endpoints);
                codes[outside] = self.region_code(endpoints[outside]);
            }
        }
        (codes[0].and(codes[1]).bits() == 0).then(|| endpoints.map(|point| self.clamped(point)))
    }

    /// Where the visible part of a segment begins and ends, by the Liang–Barsky algorithm.
    /// The results are values of t, which is 0 at the first endpoint and 1 at the second.
    pub fn clip_shares(&self, endpoints: [[f64; 2]; 2]) -> Option<[f64; 2]> {
        let [[x1, y1], [x2, y2]] = endpoints;
        let [left, right, bottom, top] = self.edges();
        let (mut enters, mut leaves) = (0.0, 1.0);
        // The point at t is inside an edge when t·p ≤ q.
        for (p, q) in
            [(x1 - x2, x1 - left), (x2 - x1, right - x1), (y1 - y2, y1 - bottom), (y2 - y1, top - y1)]
        {
            if p < 0.0 {
                enters = f64::max(enters, q / p);
            } else if p > 0.0 {
                leaves = f64::min(leaves, q / p);
            } else if q < 0.0 {
                return None;
            }
        }
        (enters <= leaves && are_finite(&endpoints)).then_some([enters, leaves])
    }

    /// The vertices of the visible part of a polygon, by the Sutherland–Hodgman algorithm. The list is empty
    /// if nothing is visible, or the polygon only touches an edge. If a concave polygon is cut into pieces,
    /// lines along the window's edges join them.
    pub fn clip_polygon(&self, polygon: &[[f64; 2]]) -> Vec<[f64; 2]> {
        if !are_finite(polygon) {
            return Vec::new();
        }
        let mut vertices = polygon.to_vec();
        for edge in [Left, Right, Bottom, Top] {
            let mut output = Vec::new();
            for [from, to] in sides(&vertices) {
                if !self.is_beyond(edge, from) {
                    output.push(from);
                }
                if self.is_beyond(edge, from) != self.is_beyond(edge, to) {
                    output.push(self.intersection(edge, [from, to]));
                }
            }
            vertices = without_repeats(output);
        }
        let vertices = without_repeats(vertices.into_iter().map(|vertex| self.clamped(vertex)).collect());
        if self.has_area(&vertices) { vertices } else { Vec::new() }
    }

    /// Left, right, bottom and top in the world, even if the picture is mirrored.
    fn edges(&self) -> [f64; 4] {
        let [x_min, x_max, y_min, y_max] = self.to_array();
        [x_min.min(x_max), x_min.max(x_max), y_min.min(y_max), y_min.max(y_max)]
    }

    fn is_beyond(&self, edge: Edge, [x, y]: Point) -> bool {
        let [left, right, bottom, top] = self.edges();
        match edge {
            Top => y > top,
            Bottom => y < bottom,
            Right => x > right,
            Left => x < left,
        }
    }

    /// Where a segment crosses an edge. The endpoints must be on opposite sides of the edge.
    fn intersection(&self, edge: Edge, [a, b]: [Point; 2]) -> Point {
        let [left, right, bottom, top] = self.edges();
        // Starting from the nearer endpoint keeps the result precise when the other one is very far away.
        let distance = |[x, y]: Point| ((x - left).abs() + (y - bottom).abs(), x, y);
        let [[x1, y1], [x2, y2]] = if distance(a) < distance(b) { [a, b] } else { [b, a] };
        let at_x = |x: f64| [x, y1 + (y2 - y1) * (x - x1) / (x2 - x1)];
        let at_y = |y: f64| [x1 + (x2 - x1) * (y - y1) / (y2 - y1), y];
        match edge {
            Top => at_y(top),
            Bottom => at_y(bottom),
            Right => at_x(right),
            Left => at_x(left),
        }
    }

    /// Moves a point back inside, if rounding has left it just outside.
    fn clamped(&self, [x, y]: Point) -> Point {
        let [left, right, bottom, top] = self.edges();
        [x.min(right).max(left), y.min(top).max(bottom)]
    }

    /// False if clipping left only lines along the edges, as it does for a polygon that just touches the window.
    fn has_area(&self, vertices: &[Point]) -> bool {
        let [left, right, bottom, top] = self.edges();
        let is_along_an_edge = |[[x1, y1], [x2, y2]]: [Point; 2]| {
            (x1 == x2 && (x1 == left || x1 == right)) || (y1 == y2 && (y1 == bottom || y1 == top))
        };
        // Such lines enclose the clipping window if they pass its lower right corner an odd number of times.
        let passes = |&[[x1, y1], [_, y2]]: &[Point; 2]| x1 == right && (y1 > bottom) != (y2 > bottom);
        vertices.len() > 2
            && (!sides(vertices).all(is_along_an_edge) || sides(vertices).filter(passes).count() % 2 == 1)
    }
}

fn sides(vertices: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..vertices.len()).map(|index| [vertices[index], vertices[(index + 1) % vertices.len()]])
}

fn without_repeats(mut vertices: Vec<Point>) -> Vec<Point> {
    vertices.dedup();
    if vertices.len() > 1 && vertices.first() == vertices.last() {
        vertices.pop();
    }
    vertices
}

fn are_finite(points: &[Point]) -> bool {
    points.as_flattened().iter().all(|number| number.is_finite())
}
