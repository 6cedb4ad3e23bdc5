//! All that the arcade draws with: the renderer's pen, and added to it rectangles, labels that fit
//! their room, pens within pens, lit forms, grounds that are kept, and the arcade's colours.

mod ground;
mod labels;
mod layers;
mod lit;
mod rectangles;
#[cfg(test)]
mod tests;
pub mod theme;
mod tiler;

pub use ground::Ground;
pub use labels::least_height;
pub use lit::{Body, DistanceField, Form, Pattern, TableTop};
pub use tiler::Tiler;

use crate::renderer::Canvas;
pub use crate::renderer::{Color, Pen, TextStyle};

/// How many shapes a frame has, and how many draw calls.
pub fn cost(canvas: &Canvas) -> (u32, usize) {
    (canvas.batches.iter().map(|batch| batch.count).sum(), canvas.batches.len())
}
