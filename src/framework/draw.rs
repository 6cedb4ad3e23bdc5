//! The app's drawing tools. They extend the renderer's pen with rectangles, labels that shrink to fit,
//! nested pens, lit 3D forms, cached backgrounds and the app's colours.

mod ground;
mod labels;
mod lit;
mod nested_pens;
mod rectangles;
#[cfg(test)]
mod tests;
pub mod theme;
mod tiler;

pub use ground::Ground;
pub use labels::min_paragraph_height;
pub use lit::{Body, DistanceField, Form, Pattern, TableTop};
pub use tiler::Tiler;

use crate::renderer::Canvas;
pub use crate::renderer::{Color, Pen, TextStyle};

/// Returns the number of shapes in a frame, and the number of draw calls.
pub fn cost(canvas: &Canvas) -> (u32, usize) {
    (canvas.batches.iter().map(|batch| batch.count).sum(), canvas.batches.len())
}
