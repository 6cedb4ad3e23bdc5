//! The contents of a frame, as plain data. A game writes it with a pen, and the renderer reads it, so
//! neither depends on the other.

use super::batches::Batches;
use super::source::{CachedTexture, Source};
use super::{Color, Pen};
use crate::mapping::{Mapping, WindowSize};

/// The shapes of one frame. Each covers those that were drawn before it.
pub struct Canvas {
    pub(crate) size: WindowSize,
    pub(crate) background: Color,
    /// The mappings that shapes are drawn with. The first one uses the window's pixels as its world.
    pub(crate) layers: Vec<Mapping>,
    pub(crate) batches: Batches,
    /// The textures that batches read.
    pub(crate) sources: Vec<Source>,
    /// Textures that later frames will need, and how many of them the renderer has time for in one frame.
    pub(crate) prefetch: Vec<CachedTexture>,
    pub(crate) prefetch_budget: usize,
    pub(crate) tick_fraction: f64,
    /// Each line of text with two opposite corners of its box in the window, for the layout tests.
    #[cfg(test)]
    pub(crate) written: Vec<(String, [glam::DVec2; 2])>,
}

impl Canvas {
    pub(crate) const PIXEL_LAYER: usize = 0;

    /// Creates a canvas for [`Image::of`](super::Image::of). A game in a window is given its canvas.
    pub fn new(size: WindowSize, background: Color) -> Self {
        Self {
            size,
            background,
            layers: vec![size.pixel_mapping()],
            batches: Batches::new(size),
            sources: Vec::new(),
            prefetch: Vec::new(),
            prefetch_budget: 1,
            tick_fraction: 0.0,
            #[cfg(test)]
            written: Vec::new(),
        }
    }

    /// The size in physical pixels.
    pub fn size(&self) -> WindowSize {
        self.size
    }

    /// Removes all shapes and sets the background colour. The background is opaque, whatever its alpha.
    pub fn clear(&mut self, background: Color) {
        let (prefetch_budget, tick_fraction) = (self.prefetch_budget, self.tick_fraction);
        let batches = self.batches.recycled(self.size);
        *self = Self { batches, prefetch_budget, tick_fraction, ..Self::new(self.size, background) };
    }

    /// How far time is from the last tick towards the next, from 0 to 1. It is 0 outside a window.
    ///
    /// Frames and ticks are not in step. For smooth motion on any monitor, keep each object's position from
    /// the previous tick, and draw it at `previous + (current - previous) * canvas.tick_fraction()`.
    pub fn tick_fraction(&self) -> f64 {
        self.tick_fraction
    }

    /// A pen that draws with a mapping, on top of earlier shapes. It draws only inside the viewport.
    pub fn pen(&mut self, mapping: Mapping) -> Pen<'_> {
        Pen::new(self, mapping, mapping.viewport())
    }

    /// The index of a mapping's layer. Pens that follow each other share a layer, and so can share batches.
    pub(crate) fn layer_of(&mut self, mapping: Mapping) -> usize {
        const MAX_SEARCH: usize = 16;
        let mut latest = (0..self.layers.len()).rev().take(MAX_SEARCH);
        latest.find(|&index| self.layers[index] == mapping).unwrap_or_else(|| {
            self.layers.push(mapping);
            self.layers.len() - 1
        })
    }

    /// Resizing also clears the canvas.
    pub(crate) fn resize(&mut self, size: WindowSize) {
        self.size = size;
        self.clear(self.background);
    }
}
