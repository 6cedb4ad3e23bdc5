//! What the app adds to the renderer's pen: rounded rectangles, labels that fit their area, nested pens,
//! lit forms, cached grounds, and the theme.

mod ground;
mod labels;
mod lit;
mod nested_pens;
mod rectangles;
pub mod samples;
#[cfg(test)]
mod tests;
pub mod theme;
mod tiler;

pub use ground::{Ground, TILES};
pub use labels::min_paragraph_height;
pub use lit::{Body, DistanceField, Form, Pattern, TableTop};
pub use tiler::Tiler;

use crate::renderer::Canvas;
use crate::renderer::batches::BatchKey;
use crate::renderer::bounds::Bounds;
use crate::renderer::shapes::{ALL_KINDS, ShapeKind};
use crate::renderer::source::Source;
pub use crate::renderer::{Color, Pen, TextStyle};

/// Returns the number of shapes in a frame, and the number of draw calls.
pub fn cost(canvas: &Canvas) -> (u32, usize) {
    (canvas.batches.all.iter().map(|batch| batch.count).sum(), canvas.batches.all.len())
}

/// Every kind of shape that the app draws.
pub fn all_kinds() -> Vec<&'static ShapeKind> {
    [&ALL_KINDS[..], &lit::KINDS, &[&rectangles::RECTANGLES, &TILES]].concat()
}

impl Pen<'_> {
    /// Adds an instance whose extent is not known, so that it stays in order with every other shape.
    fn add(&mut self, kind: &'static ShapeKind, instance: impl bytemuck::Pod, source: Option<Source>) {
        let key =
            BatchKey { source: source.is_some().then_some(self.canvas.sources.len()), ..self.key(kind) };
        self.canvas.sources.extend(source);
        self.batch(key, Bounds::EVERYWHERE).push(instance);
    }
}
