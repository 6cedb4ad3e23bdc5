//! Nested pens, which draw with another mapping or clip to a smaller area.

use crate::framework::geometry::Rect;
use crate::mapping::{Mapping, Viewport};
use crate::renderer::Pen;

impl Pen<'_> {
    /// A pen for another mapping, clipped to its own viewport and to this pen's.
    pub(crate) fn within(&mut self, mapping: Mapping) -> Pen<'_> {
        Pen::new(self.canvas, mapping, self.clip.intersection(mapping.viewport()))
    }

    /// A pen for another mapping, clipped to `area` in this pen's world. It may draw outside its own viewport.
    pub(crate) fn widened(&mut self, mapping: Mapping, area: Rect) -> Pen<'_> {
        Pen::new(self.canvas, mapping, self.viewport_of(area).whole_pixels())
    }

    /// A pen for the same mapping that draws only inside a rectangle.
    pub(crate) fn clipped_to(&mut self, rect: Rect) -> Pen<'_> {
        let clip = self.clip.intersection(self.viewport_of(rect));
        Pen::new(self.canvas, self.mapping, clip)
    }

    /// The viewport that a rectangle of this pen's world covers.
    pub(crate) fn viewport_of(&self, rect: Rect) -> Viewport {
        self.mapping.viewport_of(rect)
    }

    /// The visible part of the world.
    pub(crate) fn visible(&self) -> Rect {
        self.mapping.rect_of(self.clip)
    }

    /// The longer side of a pixel, in world units.
    pub(crate) fn pixel(&self) -> f64 {
        self.mapping.pixel_size().max_element()
    }
}
