//! What a frame shows, as plain data. A game writes it with a pen, and the renderer reads it, so
//! neither knows the other.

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
    /// The mappings that shapes are drawn through. The first is the window's own, in pixels.
    pub(crate) layers: Vec<Mapping>,
    pub(crate) batches: Vec<Batch>,
    /// The instances of all batches, as the shaders read them.
    pub(crate) instances: Vec<u8>,
    /// These become instances only once the atlas has a place for them.
    pub(crate) letters: Vec<Letter>,
    /// Pictures that later frames will want. The renderer gets one of them ready with each frame.
    pub(crate) ahead: Vec<CachedTexture>,
    /// Each line of text with two opposite corners in the window, for the tests of the layout.
    #[cfg(test)]
    pub(crate) written: Vec<(String, [glam::DVec2; 2])>,
}

/// Shapes of one kind that follow each other in one layer: one draw call.
pub(crate) struct Batch {
    pub kind: &'static ShapeKind,
    pub layer: usize,
    pub clip: Viewport,
    /// Where its instances begin, and how many there are.
    pub first_byte: usize,
    pub count: u32,
    /// The vertices that the shader makes for each instance.
    pub vertices: Range<u32>,
    /// Its texture, if that is not the atlas of glyphs.
    pub source: Option<Source>,
}

impl Canvas {
    pub(super) const PIXEL_LAYER: usize = 0;

    /// A canvas of your own, for [`Image::of`](super::Image::of). In a window, the game is given one.
    pub fn new(size: WindowSize, background: Color) -> Self {
        Self {
            size,
            background,
            layers: vec![size.pixel_mapping()],
            batches: Vec::new(),
            instances: Vec::new(),
            letters: Vec::new(),
            ahead: Vec::new(),
            #[cfg(test)]
            written: Vec::new(),
        }
    }

    /// Its size, in physical pixels.
    pub fn size(&self) -> WindowSize {
        self.size
    }

    /// Wipes it, and fills it with a colour. A background is opaque, whatever its alpha.
    pub fn clear(&mut self, background: Color) {
        // The lists keep their memory for the next frame.
        self.background = background;
        self.layers.clear();
        self.layers.push(self.size.pixel_mapping());
        self.batches.clear();
        self.instances.clear();
        self.letters.clear();
        self.ahead.clear();
        #[cfg(test)]
        self.written.clear();
    }

    /// A pen that draws through a mapping, over all that is there. It draws only inside the viewport.
    pub fn pen(&mut self, mapping: Mapping) -> Pen<'_> {
        Pen::new(self, mapping, mapping.viewport())
    }

    /// This wipes it too.
    pub(crate) fn resize(&mut self, size: WindowSize) {
        self.size = size;
        self.clear(self.background);
    }
}
