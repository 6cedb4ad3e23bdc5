//! Rectangles, discs and polygon outlines, shared by the rules, the layouts and the printed state.
//!
//! Released golf holes are built from these, so this module uses only the portable arithmetic that rules may use.
#![warn(clippy::disallowed_methods)]

mod mappings;

use glam::{DVec2, dvec2};
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// The world that all games share, with y up.
pub const WORLD: Rect = Rect::new(0.0, WORLD_SIDE, 0.0, WORLD_SIDE);
pub const WORLD_SIDE: f64 = 500.0;

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: DVec2,
    pub max: DVec2,
}

impl Rect {
    pub const fn new(x_min: f64, x_max: f64, y_min: f64, y_max: f64) -> Self {
        Self { min: dvec2(x_min, y_min), max: dvec2(x_max, y_max) }
    }

    pub fn between(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn around(center: DVec2, size: DVec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    /// The bounding box of some points, or `None` if there are no points.
    pub fn bounding_box(points: impl IntoIterator<Item = DVec2>) -> Option<Self> {
        points.into_iter().map(|point| Self::between(point, point)).reduce(Self::union)
    }

    pub fn to_array(self) -> [f64; 4] {
        [self.min.x, self.max.x, self.min.y, self.max.y]
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn width(self) -> f64 {
        self.size().x
    }

    pub fn height(self) -> f64 {
        self.size().y
    }

    pub fn center(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    /// The point at these fractions of the width and the height.
    pub fn at(self, x: f64, y: f64) -> DVec2 {
        self.min + self.size() * dvec2(x, y)
    }

    /// The corners run anticlockwise from `min` when y points up.
    pub fn corners(self) -> [DVec2; 4] {
        [self.min, dvec2(self.max.x, self.min.y), self.max, dvec2(self.min.x, self.max.y)]
    }

    pub fn contains(self, point: DVec2) -> bool {
        self.nearest(point) == point
    }

    /// Whether the rectangles overlap. Touching edges do not count.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.max(other.min).cmplt(self.max.min(other.max)).all()
    }

    /// The distance from a point inside to the edge, along a direction.
    pub fn distance_to_edge(self, from: DVec2, direction: DVec2) -> f64 {
        let to_edge = DVec2::select(direction.cmpgt(DVec2::ZERO), self.max - from, from - self.min);
        (to_edge / direction.abs()).min_element()
    }

    pub fn nearest(self, point: DVec2) -> DVec2 {
        point.max(self.min).min(self.max)
    }

    /// Shrinks by `margin` on every side, down to a size of 0 at the least. A negative margin grows it.
    pub fn shrunk(self, margin: f64) -> Self {
        let center = self.center();
        Self { min: (self.min + margin).min(center), max: (self.max - margin).max(center) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn moved(self, offset: DVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Splits into a first part of this `width` and the rest, with a gap between them.
    pub fn split_x(self, width: f64, gap: f64) -> (Self, Self) {
        let (first, second) = self.transposed().split_y(width, gap);
        (first.transposed(), second.transposed())
    }

    /// Splits into a first part of this `height` and the rest, with a gap between them.
    pub fn split_y(self, height: f64, gap: f64) -> (Self, Self) {
        let edge = |offset: f64| (self.min.y + offset).min(self.max.y).max(self.min.y);
        let first = Self { max: self.max.with_y(edge(height)), ..self };
        (first, Self { min: self.min.with_y(edge(height + gap)), ..self })
    }

    /// Splits a part of this `width` off the right, with a gap. Returns the rest first, and then that part.
    pub fn split_right(self, width: f64, gap: f64) -> (Self, Self) {
        self.split_x(self.width() - width - gap, gap)
    }

    /// Like `split_right`, but splits a part off the bottom. In a layout, y points down.
    pub fn split_bottom(self, height: f64, gap: f64) -> (Self, Self) {
        self.split_y(self.height() - height - gap, gap)
    }

    pub fn left(self, width: f64) -> Self {
        self.split_x(width, 0.0).0
    }

    pub fn top(self, height: f64) -> Self {
        self.split_y(height, 0.0).0
    }

    /// The rectangle with `width` removed from its left side.
    pub fn indented(self, width: f64) -> Self {
        self.split_x(width, 0.0).1
    }

    /// Splits into equal columns, with gaps between them.
    pub fn columns(self, count: usize, gap: f64) -> impl Iterator<Item = Self> {
        self.transposed().rows(count, gap).map(Self::transposed)
    }

    /// Splits into columns with widths proportional to `weights`, and gaps between them.
    pub fn weighted_columns(self, weights: &[f64], gap: f64) -> Vec<Self> {
        let unit = (self.width() + gap - gap * weights.len() as f64) / weights.iter().sum::<f64>();
        let (mut parts, mut rest) = (Vec::new(), self);
        for weight in weights {
            let (part, after) = rest.split_x(weight * unit, gap);
            parts.push(part);
            rest = after;
        }
        parts
    }

    /// Splits into equal rows, with gaps between them.
    pub fn rows(self, count: usize, gap: f64) -> impl Iterator<Item = Self> {
        let pitch = (self.height() + gap) / count as f64;
        (0..count).map(move |index| self.split_y(0.0, index as f64 * pitch).1.top(pitch - gap))
    }

    /// Swaps x and y.
    pub fn transposed(self) -> Self {
        Self::new(self.min.y, self.max.y, self.min.x, self.max.x)
    }
}

impl Serialize for Rect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_array().serialize(serializer)
    }
}

/// A layout length that is a fraction of another length, clamped to a minimum and a maximum.
pub struct ClampedFraction {
    pub fraction: f64,
    pub min: f64,
    pub max: f64,
}

impl ClampedFraction {
    pub fn of(&self, length: f64) -> f64 {
        (self.fraction * length).clamp(self.min, self.max)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    pub center: DVec2,
    pub radius: f64,
}

impl Disc {
    /// Whether a point is inside, and not on the rim.
    pub fn contains(self, point: DVec2) -> bool {
        self.center.distance_squared(point) < self.radius * self.radius
    }
}

impl Serialize for Disc {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut disc = serializer.serialize_struct("Disc", 3)?;
        disc.serialize_field("x", &self.center.x)?;
        disc.serialize_field("y", &self.center.y)?;
        disc.serialize_field("radius", &self.radius)?;
        disc.end()
    }
}

/// The edges of a closed outline, each as its two endpoints.
pub fn sides(outline: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
pub fn nearest_on_segment(a: DVec2, b: DVec2, point: DVec2) -> DVec2 {
    if a == b {
        return a;
    }
    a + (b - a) * ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)
}

/// The even-odd test: counts how often a ray from the point to the right crosses the outline.
pub fn is_inside(outline: &[DVec2], point: DVec2) -> bool {
    let crosses = |&(a, b): &(DVec2, DVec2)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    sides(outline).filter(crosses).count() % 2 == 1
}

/// Orders the vertices anticlockwise, so that the inside is to the left of each edge.
pub fn anticlockwise(mut outline: Vec<DVec2>) -> Vec<DVec2> {
    let twice_the_area: f64 = sides(&outline).map(|(start, end)| start.perp_dot(end)).sum();
    if twice_the_area <= 0.0 {
        outline.reverse();
    }
    outline
}

/// Rounds a corner with a quadratic Bézier curve of `segments` segments. An arc would need non-portable sines.
pub fn curve(start: DVec2, corner: DVec2, end: DVec2, segments: f64) -> impl Iterator<Item = DVec2> {
    let fractions = (0..=segments as u32).map(move |step| f64::from(step) / segments);
    fractions.map(move |t| start.lerp(corner, t).lerp(corner.lerp(end, t), t))
}
