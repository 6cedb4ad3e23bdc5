//! The mapping for what counts y down from the top: the mouse, and pages of text.

use glam::DVec2;

use super::{Mapping, Ortho, Viewport, WindowSize};

impl WindowSize {
    /// The mapping whose world is the window's own pixels, from the top left.
    pub(crate) fn pixel_mapping(self) -> Mapping {
        Mapping::page(DVec2::new(self.width.into(), self.height.into()), self.viewport())
    }
}

impl Mapping {
    /// For things laid out like a page of this size, with y down from the top. That is nothing but
    /// a mirrored clipping rectangle.
    pub(crate) fn page(size: DVec2, viewport: Viewport) -> Self {
        let size = size.max(DVec2::ONE);
        Self::new(Ortho::new(0.0, size.x, size.y, 0.0).expect("a page has a finite size"), viewport)
    }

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
}
