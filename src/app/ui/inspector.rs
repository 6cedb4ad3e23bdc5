//! The frame inspector shows how the GPU draws a game: its draw calls, one shape, and one pixel.
//!
//! It is a mode of the overlay, whose zoom and pan it shares. This file has its state. `measurement.rs` asks the
//! GPU about the selected pixel, `instance.rs` reads the selected shape, and `screen/inspector` draws the views.
//! `inspecting.rs` handles its commands.

pub mod instance;
pub mod measurement;

use glam::{DVec2, UVec2};

use self::measurement::{Measurement, PixelQuery};
use crate::framework::InspectorView;
use crate::mapping::{Mapping, WindowSize};
use crate::renderer::gpu::probe::ShapeId;

#[derive(Default)]
pub struct Inspector {
    pub view: InspectorView,
    /// How many draw calls are shown. `None` means all.
    pub shown: Option<usize>,
    pub shows_outlines: bool,
    /// The selected place. It is a world point, so that it stays on its shape during a resize or a zoom.
    pub selected_point: Option<DVec2>,
    /// A shape that is selected in place of the topmost one. Its id holds only for the mapping that it was chosen with.
    pub chosen: Option<(ShapeId, Mapping)>,
    /// Which of the selected shape's points is followed.
    pub point: usize,
    /// The latest answer, which may belong to an earlier query.
    pub measured: Option<(PixelQuery, Result<Measurement, String>)>,
    pub was_overlay_open: bool,
}

impl Inspector {
    /// How many of a game's `count` draw calls are shown.
    pub fn shown_of(&self, count: usize) -> usize {
        self.shown.map_or(count, |shown| shown.min(count))
    }

    /// What the GPU must be asked, if a pixel in the window is selected. `mapping` is the game's.
    pub fn query(&self, mapping: Mapping, window: WindowSize) -> Option<PixelQuery> {
        let pixel = UVec2::from(window.pixel(mapping.to_window(self.selected_point?.into()))?);
        let chosen = self.chosen.filter(|&(_, chosen_in)| chosen_in == mapping).map(|(shape, _)| shape);
        Some(PixelQuery { pixel, chosen, shown: self.shown, mapping, window })
    }

    pub fn select(
        &mut self,
        mapping: Mapping,
        window: WindowSize,
        pixel: Option<DVec2>,
        shape: Option<ShapeId>,
    ) {
        if let Some(pixel) = pixel {
            self.selected_point = mapping.under(pixel.floor() + 0.5, window);
        }
        (self.chosen, self.point) = (shape.map(|shape| (shape, mapping)), 0);
        if self.view == InspectorView::DrawCalls {
            self.view = InspectorView::Shape;
        }
    }
}
