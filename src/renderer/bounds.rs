//! Bounding boxes in the window.

use glam::DVec2;

use crate::mapping::Ortho;

/// An upright rectangle, in pixels from the top left of the window.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    /// For a shape whose extent is not known.
    pub const EVERYWHERE: Self = Self { min: DVec2::MIN, max: DVec2::MAX };

    /// The smallest one that holds these points. `None` if there are none, or if one is not finite.
    #[inline]
    pub fn of(points: &[DVec2]) -> Option<Self> {
        let mut bounds = Self { min: *points.first()?, max: points[0] };
        for &point in points {
            bounds = Self { min: bounds.min.min(point), max: bounds.max.max(point) };
        }
        points.iter().all(|point| point.is_finite()).then_some(bounds)
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    #[inline]
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.min.cmple(other.min).all() && other.max.cmple(self.max).all()
    }

    /// The nearest point inside.
    pub fn clamp(self, point: DVec2) -> DVec2 {
        point.max(self.min).min(self.max)
    }

    /// The part of a segment that is inside. Far points must not reach the GPU, whose `f32` would misplace the line.
    #[inline]
    pub fn clip_segment(self, segment: [DVec2; 2]) -> Option<[DVec2; 2]> {
        if self.contains(Self::of(&segment)?) {
            return Some(segment);
        }
        let clipped = self.ortho()?.clip_segment(segment.map(Into::into))?.map(DVec2::from);
        Self::of(&clipped).map(|_| clipped)
    }

    /// The part of a polygon that is inside.
    pub fn clip_polygon(self, polygon: Vec<DVec2>) -> Vec<DVec2> {
        if Self::of(&polygon).is_some_and(|bounds| self.contains(bounds)) {
            return polygon;
        }
        let vertices: Vec<[f64; 2]> = polygon.into_iter().map(Into::into).collect();
        let clipped = self.ortho().map(|ortho| ortho.clip_polygon(&vertices)).unwrap_or_default();
        clipped.into_iter().map(DVec2::from).collect()
    }

    fn ortho(self) -> Option<Ortho> {
        Ortho::new(self.min.x, self.max.x, self.min.y, self.max.y).ok()
    }
}
