//! Sorts shapes into batches. A batch is one draw call.
//!
//! Shapes must appear in the order in which they were drawn, but that only matters where they overlap.
//! So a shape may join an earlier batch of its kind, if it overlaps nothing in the batches after that one.
//! A coarse grid over the window remembers the last batch that touched each cell.

use std::ops::Range;

use bytemuck::Pod;
use glam::DVec2;

use super::bounds::Bounds;
use super::font::Letter;
use super::shapes::ShapeKind;
use crate::mapping::{Viewport, WindowSize};

/// The grid has this many cells each way.
const GRID_SIDE: usize = 64;
/// A shape that touches more cells is treated as if it covered the window, which is quicker.
const MAX_CELLS: usize = 512;
/// Only this many of the latest batches are searched, so that the time for one shape has a limit.
const MAX_SEARCH: usize = 256;
/// After a `run` of this many shapes, more of them skip the grid. That adds few draw calls.
const LONG_RUN: usize = 256;

/// What the shapes of a batch have in common.
#[derive(Clone, Copy, PartialEq)]
pub struct BatchKey {
    pub kind: &'static ShapeKind,
    /// An index into the canvas's mappings.
    pub layer: usize,
    pub clip: Viewport,
    /// An index into the canvas's textures. `None` means the glyph atlas.
    pub source: Option<usize>,
    /// Whether only the edges of its triangles are drawn, as in the inspector.
    pub is_outline: bool,
}

#[derive(Clone)]
pub struct Batch {
    pub key: BatchKey,
    pub count: u32,
    /// The instances, as the shader reads them.
    pub instances: Vec<u8>,
    /// Letters become instances later, when their glyphs have a position in the atlas.
    pub letters: Vec<Letter>,
    /// The indices of the vertices that the shader makes for each instance.
    pub vertices: Range<u32>,
}

impl Batch {
    #[inline]
    pub fn push(&mut self, instance: impl Pod) {
        self.instances.extend_from_slice(bytemuck::bytes_of(&instance));
        self.count += 1;
    }
}

pub struct Batches {
    /// In the order of drawing.
    pub all: Vec<Batch>,
    /// For each cell, the index of the last batch that touched it.
    grid: Vec<u32>,
    cells_per_pixel: DVec2,
    /// The index of the last batch that may have touched every cell.
    last_everywhere: usize,
    /// How many shapes in a row have had the same key as the last batch in `all`.
    run: usize,
    /// Emptied instance buffers from the frame before. New memory would be much slower to fill.
    spare: Vec<Vec<u8>>,
}

impl Batches {
    pub fn new(window: WindowSize) -> Self {
        let cells_per_pixel = GRID_SIDE as f64 / DVec2::new(window.width.into(), window.height.into());
        Self {
            all: Vec::new(),
            grid: vec![0; GRID_SIDE * GRID_SIDE],
            cells_per_pixel,
            last_everywhere: 0,
            run: 0,
            spare: Vec::new(),
        }
    }

    /// Like `new`, but it uses the memory of these batches again.
    pub fn recycled(&mut self, window: WindowSize) -> Self {
        let mut spare: Vec<Vec<u8>> = self.all.drain(..).rev().map(|batch| batch.instances).collect();
        spare.iter_mut().for_each(Vec::clear);
        Self { spare, ..Self::new(window) }
    }

    /// Replaces all batches. Later shapes are drawn on top of these.
    pub fn replace(&mut self, all: Vec<Batch>) {
        self.grid.fill(0);
        (self.last_everywhere, self.all) = (all.len(), all);
    }

    /// The batch for a shape that stays within `bounds`.
    #[inline]
    pub fn batch_for(&mut self, key: BatchKey, bounds: Bounds) -> &mut Batch {
        self.run = if self.all.last().is_some_and(|last| last.key == key) { self.run + 1 } else { 0 };
        if self.run < LONG_RUN {
            return self.by_grid(key, bounds);
        }
        self.last_everywhere = self.all.len() - 1;
        &mut self.all[self.last_everywhere]
    }

    fn by_grid(&mut self, key: BatchKey, bounds: Bounds) -> &mut Batch {
        let [first, last] = [bounds.min, bounds.max].map(|corner| {
            (corner * self.cells_per_pixel).to_array().map(|cell| (cell as usize).min(GRID_SIDE - 1))
        });
        let rows = (first[1]..=last[1]).map(|row| row * GRID_SIDE + first[0]..row * GRID_SIDE + last[0] + 1);
        let index = if (last[0] + 1 - first[0]) * (last[1] + 1 - first[1]) > MAX_CELLS {
            self.last_everywhere = self.find_or_add(key, self.all.len().saturating_sub(1));
            self.last_everywhere
        } else {
            let touched = rows.clone().flat_map(|row| &self.grid[row]).max().copied().unwrap_or(0);
            let index = self.find_or_add(key, self.last_everywhere.max(touched as usize));
            rows.for_each(|row| self.grid[row].fill(index as u32));
            index
        };
        &mut self.all[index]
    }

    /// The index of the first batch with this key, from `earliest` on.
    #[inline]
    fn find_or_add(&mut self, key: BatchKey, earliest: usize) -> usize {
        let mut candidates = earliest.max(self.all.len().saturating_sub(MAX_SEARCH))..self.all.len();
        candidates.find(|&index| self.all[index].key == key).unwrap_or_else(|| {
            let (vertices, instances) = (0..key.kind.vertex_count, self.spare.pop().unwrap_or_default());
            self.all.push(Batch { key, count: 0, instances, letters: Vec::new(), vertices });
            self.all.len() - 1
        })
    }
}
