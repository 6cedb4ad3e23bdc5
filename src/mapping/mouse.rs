//! Mappings for coordinates with y pointing down from the top: the mouse, and pages of text.

use glam::DVec2;

use super::{Mapping, Ortho, Viewport, WindowSize};

impl WindowSize {
    /// The mapping whose world is the window's own pixels, from the top left.
    pub(crate) fn pixel_mapping(self) -> Mapping {
        Mapping::page(DVec2::new(self.width.into(), self.height.into()), self.viewport())
    }
}

impl Mapping {
    /// The mapping for a page of this size, with y pointing down from the top. This is simply a clipping
    /// window that is mirrored in y.
    pub(crate) fn page(size: DVec2, viewport: Viewport) -> Self {
        let size = size.max(DVec2::ONE);
        Self::new(Ortho::new(0.0, size.x, size.y, 0.0).expect("a page has a finite size"), viewport)
    }

    /// The position of a world point, in pixels from the top left of the window.
    pub(crate) fn to_mouse(self, point: DVec2, window: WindowSize) -> DVec2 {
        window.to_top_left(self.to_window(point.into())).into()
    }

    /// The world point under the mouse, or `None` if the mouse is outside the viewport.
    pub(crate) fn pick(&self, mouse: DVec2, window: WindowSize) -> Option<DVec2> {
        // A mouse pixel includes its top edge, but a viewport does not. So test the pixel's centre.
        let pixel_center = window.from_top_left((mouse.floor() + 0.5).into());
        if self.viewport.contains(pixel_center) { self.under(mouse, window) } else { None }
    }

    /// The world point under the mouse, even outside the viewport.
    pub(crate) fn under(&self, mouse: DVec2, window: WindowSize) -> Option<DVec2> {
        self.to_world(window.from_top_left(mouse.into())).ok().map(DVec2::from)
    }
}
