//! Shorthands for the app, whose points and rectangles are not plain arrays.

use glam::DVec2;

use super::number::Number;
use super::{Mapping, MappingError, Ortho, Viewport, WindowSize};
use crate::geometry::Rect;

/// A clipping rectangle narrowed by a factor. The point keeps its share of each range, and so its place.
pub(super) fn zoomed<N: Number>([x_min, x_max, y_min, y_max]: [N; 4], factor: N, [x, y]: [N; 2]) -> [N; 4] {
    let nearer = |edge: N, fixed: &N| fixed.clone() + (edge - fixed) / &factor;
    [nearer(x_min, &x), nearer(x_max, &x), nearer(y_min, &y), nearer(y_max, &y)]
}

impl Ortho {
    pub(crate) fn from_array([x_min, x_max, y_min, y_max]: [f64; 4]) -> Result<Self, MappingError> {
        Self::new(x_min, x_max, y_min, y_max)
    }

    /// The clipping rectangle that shows a rectangle with y up. It must have some area.
    pub(crate) fn showing(rect: Rect) -> Self {
        Self::from_array(rect.to_array()).expect("the rectangle has some area")
    }

    /// The rectangle that it shows, mirrored or not.
    pub(crate) fn to_rect(self) -> Rect {
        let [x_min, x_max, y_min, y_max] = self.to_array();
        Rect::between(DVec2::new(x_min, y_min), DVec2::new(x_max, y_max))
    }

    /// With both ranges reversed, which turns the picture by half a circle.
    pub(crate) fn turned(self) -> Self {
        let [x_min, x_max, y_min, y_max] = self.to_array();
        Self::new(x_max, x_min, y_max, y_min).expect("the same ranges were valid before")
    }

    pub(crate) fn zoomed(self, factor: f64, fixed: DVec2) -> Result<Self, MappingError> {
        Self::from_array(zoomed(self.to_array(), factor, fixed.into()))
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
        Rect::new(self.u, self.u + self.w, self.v, self.v + self.h)
    }

    /// What the two have in common, which may have no area.
    pub(crate) fn intersection(&self, other: Self) -> Self {
        let (u, v) = (self.u.max(other.u), self.v.max(other.v));
        let right = (self.u + self.w).min(other.u + other.w);
        let top = (self.v + self.h).min(other.v + other.h);
        Self { u, v, w: (right - u).max(0.0), h: (top - v).max(0.0) }
    }

    /// The viewport between two opposite corners, which must be finite.
    pub(crate) fn between([xa, ya]: [f64; 2], [xb, yb]: [f64; 2]) -> Self {
        Self { u: xa.min(xb), v: ya.min(yb), w: (xb - xa).abs(), h: (yb - ya).abs() }
    }
}

impl Mapping {
    /// Where a world point shows, from the top left of the window.
    pub(crate) fn to_mouse(self, point: DVec2, window: WindowSize) -> DVec2 {
        window.to_top_left(self.to_window(point.into())).into()
    }

    /// The world point that shows under the mouse, if the mouse is in the viewport.
    pub(crate) fn pick(&self, mouse: DVec2, window: WindowSize) -> Option<DVec2> {
        // Counted from the top, it is the upper edge that belongs to a pixel. So ask of its centre.
        let pixel_center = window.from_top_left((mouse.floor() + 0.5).into());
        if self.viewport.contains(pixel_center) { self.under(mouse, window) } else { None }
    }

    /// The world point under the mouse, whether it shows or not.
    pub(crate) fn under(&self, mouse: DVec2, window: WindowSize) -> Option<DVec2> {
        self.to_world(window.from_top_left(mouse.into())).ok().map(DVec2::from)
    }

    /// The point of another mapping's world that shows in the same place. It is the origin if that
    /// mapping has no inverse.
    pub(crate) fn same_place_in(&self, point: DVec2, other: &Self) -> DVec2 {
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
