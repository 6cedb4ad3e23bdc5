//! Conversions between the mapping's types and the app's rectangles and vectors.

use glam::DVec2;

use super::Rect;
use crate::mapping::{Mapping, MappingError, Ortho, Viewport};

impl Ortho {
    pub(crate) fn from_array([x_min, x_max, y_min, y_max]: [f64; 4]) -> Result<Self, MappingError> {
        Self::new(x_min, x_max, y_min, y_max)
    }

    /// The clipping window that shows `rect` with y up. Panics if `rect` has no area.
    pub(crate) fn showing(rect: Rect) -> Self {
        Self::from_array(rect.to_array()).expect("the rectangle has some area")
    }

    /// The clipping window as a `Rect`, without any mirroring.
    pub(crate) fn to_rect(self) -> Rect {
        let [x_min, x_max, y_min, y_max] = self.to_array();
        Rect::between(DVec2::new(x_min, y_min), DVec2::new(x_max, y_max))
    }

    /// Reverses both axes, which rotates the picture by 180°.
    pub(crate) fn turned(self) -> Self {
        let [x_min, x_max, y_min, y_max] = self.to_array();
        Self::new(x_max, x_min, y_max, y_min).expect("the same ranges were valid before")
    }

    /// Zooms in by `factor`. The world point `fixed` stays where it is on the screen.
    pub(crate) fn zoomed(self, factor: f64, fixed: DVec2) -> Result<Self, MappingError> {
        let [x_min, x_max, y_min, y_max] = self.to_array();
        let nearer = |edge: f64, fixed: f64| fixed + (edge - fixed) / factor;
        Self::new(
            nearer(x_min, fixed.x),
            nearer(x_max, fixed.x),
            nearer(y_min, fixed.y),
            nearer(y_max, fixed.y),
        )
    }

    pub(crate) fn moved(self, offset: DVec2) -> Result<Self, MappingError> {
        let [x_min, x_max, y_min, y_max] = self.to_array();
        Self::new(x_min + offset.x, x_max + offset.x, y_min + offset.y, y_max + offset.y)
    }
}

impl Viewport {
    pub(crate) fn from_array([u, v, w, h]: [f64; 4]) -> Result<Self, MappingError> {
        Self::new(u, v, w, h)
    }

    pub(crate) fn to_rect(self) -> Rect {
        let [u, v, w, h] = self.to_array();
        Rect::new(u, u + w, v, v + h)
    }

    /// The viewport between two opposite corners, which must be finite.
    pub(crate) fn between([xa, ya]: [f64; 2], [xb, yb]: [f64; 2]) -> Self {
        Self { u: xa.min(xb), v: ya.min(yb), w: (xb - xa).abs(), h: (yb - ya).abs() }
    }
}

impl Mapping {
    /// Converts a point of this mapping's world to the point of `other`'s world at the same window position.
    /// Returns the origin if `other` has no inverse.
    pub(crate) fn convert_to(&self, point: DVec2, other: &Self) -> DVec2 {
        other.to_world(self.to_window(point.into())).unwrap_or_default().into()
    }

    /// The part of the window that a world rectangle covers.
    pub(crate) fn viewport_of(&self, rect: Rect) -> Viewport {
        Viewport::between(self.to_window(rect.min.into()), self.to_window(rect.max.into()))
    }

    /// The world rectangle that covers a part of the window. It is empty if there is no inverse.
    pub(crate) fn rect_of(&self, viewport: Viewport) -> Rect {
        let corner = |ndc| self.to_world(viewport.from_ndc(ndc)).unwrap_or_default().into();
        Rect::between(corner([-1.0, -1.0]), corner([1.0, 1.0]))
    }
}
