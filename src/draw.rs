//! What the arcade adds to the renderer's pen: rectangles, labels that fit their room, pens within
//! pens, a backdrop, and its colours.

mod backdrop;
mod labels;
mod layers;
mod rectangles;
#[cfg(test)]
mod tests;
pub mod theme;

pub use backdrop::Backdrop;

use crate::renderer::Canvas;

/// How many shapes a frame has, and how many draw calls.
pub fn cost(canvas: &Canvas) -> (u32, usize) {
    (canvas.batches.iter().map(|batch| batch.count).sum(), canvas.batches.len())
}
