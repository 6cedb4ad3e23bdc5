use std::ops::Range;
use std::sync::Arc;

use glam::DVec2;

use super::shapes::{Circle, Cutout, Kind, Letter, Line, Quad, Rectangle};
use super::{Color, Pen};
use crate::mapping::{Mapping, Ortho, Viewport, WindowSize};

/// The shapes of one frame, in painter's order. Reusing it keeps its memory.
pub struct Canvas {
    pub size: WindowSize,
    pub background: Color,
    /// The mappings that shapes are drawn through. The first is the window's own, in pixels.
    pub layers: Vec<Mapping>,
    pub batches: Vec<Batch>,
    pub circles: Vec<Circle>,
    pub lines: Vec<Line>,
    pub rectangles: Vec<Rectangle>,
    pub quads: Vec<Quad>,
    pub veils: Vec<Quad>,
    pub letters: Vec<Letter>,
    pub cutouts: Vec<Cutout>,
    /// The sheets that the cutouts show, from the bottom.
    pub backdrop: Vec<Arc<Canvas>>,
    /// Each line of text with its bounds in the window, for the tests of the layout.
    #[cfg(test)]
    pub written: Vec<(String, crate::geometry::Rect)>,
}

/// Shapes of one kind that follow each other in one layer: one draw call.
pub struct Batch {
    pub kind: Kind,
    pub layer: usize,
    pub clip: Viewport,
    pub instances: Range<u32>,
}

impl Canvas {
    pub(super) const PIXEL_LAYER: usize = 0;

    pub fn new(size: WindowSize, background: Color) -> Self {
        Self {
            size,
            background,
            layers: vec![screen_mapping(size, 1.0)],
            batches: Vec::new(),
            circles: Vec::new(),
            lines: Vec::new(),
            rectangles: Vec::new(),
            quads: Vec::new(),
            veils: Vec::new(),
            letters: Vec::new(),
            cutouts: Vec::new(),
            backdrop: Vec::new(),
            #[cfg(test)]
            written: Vec::new(),
        }
    }

    pub fn clear(&mut self, size: WindowSize, background: Color) {
        (self.size, self.background) = (size, background);
        self.layers.clear();
        self.layers.push(screen_mapping(size, 1.0));
        self.batches.clear();
        self.circles.clear();
        self.lines.clear();
        self.rectangles.clear();
        self.quads.clear();
        self.veils.clear();
        self.letters.clear();
        self.cutouts.clear();
        self.backdrop.clear();
        #[cfg(test)]
        self.written.clear();
    }

    /// Begins a layer over all that is there. What it draws is clipped to the viewport.
    pub fn pen(&mut self, mapping: Mapping) -> Pen<'_> {
        Pen::new(self, mapping, mapping.viewport())
    }

    pub fn shape_count(&self) -> usize {
        self.batches.iter().map(|batch| batch.instances.len()).sum()
    }
}

/// The mapping for things laid out like a page of this size, with y down from the top.
/// That is nothing but a mirrored clipping rectangle.
pub fn page_mapping(size: DVec2, viewport: Viewport) -> Mapping {
    let size = size.max(DVec2::ONE);
    Mapping::new(Ortho::new(0.0, size.x, size.y, 0.0).expect("a page has a finite size"), viewport)
}

/// The page that fills the window, with `unit` pixels to a unit.
pub fn screen_mapping(size: WindowSize, unit: f64) -> Mapping {
    page_mapping(size.viewport().to_rect().size() / unit, size.viewport())
}
