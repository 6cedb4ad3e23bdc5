//! The contents of a frame, as plain data. A game writes it with a pen, and the renderer reads it, so
//! neither depends on the other.

use std::ops::Range;

use super::font::Letter;
use super::shapes::ShapeKind;
use super::source::{CachedTexture, Source};
use super::{Color, Pen};
use crate::mapping::{Mapping, Viewport, WindowSize};

/// The shapes of one frame. Each covers those that were drawn before it.
pub struct Canvas {
    pub(crate) size: WindowSize,
    pub(crate) background: Color,
    /// The mappings that shapes are drawn with. The first one uses the window's pixels as its world.
    pub(crate) layers: Vec<Mapping>,
    pub(crate) batches: Vec<Batch>,
    /// The instances of all batches, as the shaders read them.
    pub(crate) instances: Vec<u8>,
    /// Letters become instances later, when their glyphs have a position in the atlas.
    pub(crate) letters: Vec<Letter>,
    /// Textures that later frames will need. The renderer draws one of them per frame.
    pub(crate) prefetch: Vec<CachedTexture>,
    /// Each line of text with two opposite corners of its box in the window, for the layout tests.
    #[cfg(test)]
    pub(crate) written: Vec<(String, [glam::DVec2; 2])>,
}

/// Consecutive shapes of one kind in one layer, which take one draw call.
pub(crate) struct Batch {
    pub kind: &'static ShapeKind,
    pub layer: usize,
    pub clip: Viewport,
    /// The offset of the batch's first instance in the buffer.
    pub first_byte: usize,
    pub count: u32,
    /// The vertices that the shader makes for each instance.
    pub vertices: Range<u32>,
    /// The texture to bind. `None` means the glyph atlas.
    pub source: Option<Source>,
}

impl Canvas {
    pub(super) const PIXEL_LAYER: usize = 0;

    /// Creates a canvas for [`Image::of`](super::Image::of). A game in a window is given its canvas.
    pub fn new(size: WindowSize, background: Color) -> Self {
        Self {
            size,
            background,
            layers: vec![size.pixel_mapping()],
            batches: Vec::new(),
            instances: Vec::new(),
            letters: Vec::new(),
            prefetch: Vec::new(),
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
        // The lists keep their memory for the next frame.
        self.background = background;
        self.layers.clear();
        self.layers.push(self.size.pixel_mapping());
        self.batches.clear();
        self.instances.clear();
        self.letters.clear();
        self.prefetch.clear();
        #[cfg(test)]
        self.written.clear();
    }

    /// A pen that draws with a mapping, on top of earlier shapes. It draws only inside the viewport.
    pub fn pen(&mut self, mapping: Mapping) -> Pen<'_> {
        Pen::new(self, mapping, mapping.viewport())
    }

    /// Resizing also clears the canvas.
    pub(crate) fn resize(&mut self, size: WindowSize) {
        self.size = size;
        self.clear(self.background);
    }
}
