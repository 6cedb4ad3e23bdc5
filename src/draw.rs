//! All that the arcade draws with: the renderer's pen, and added to it rectangles, labels that fit
//! their room, pens within pens, a backdrop, and the arcade's colours.

mod backdrop;
mod labels;
mod layers;
mod rectangles;
#[cfg(test)]
mod tests;
pub mod theme;

pub use backdrop::Backdrop;
pub use labels::least_height;

use crate::renderer::Canvas;
pub use crate::renderer::{Color, Pen, TextStyle};

/// How many shapes a frame has, and how many draw calls.
pub fn cost(canvas: &Canvas) -> (u32, usize) {
    (canvas.batches.iter().map(|batch| batch.count).sum(), canvas.batches.len())
}
