//! What a frame shows, as plain data. Scenes draw with a [`Pen`] on a [`Canvas`], and the renderer
//! reads the canvas, so neither knows the other.

mod backdrop;
mod canvas;
mod color;
pub mod font;
mod pen;
pub mod shapes;
mod text;
pub mod theme;

pub use backdrop::Backdrop;
pub use canvas::{Batch, Canvas, page_mapping, screen_mapping};
pub use color::Color;
pub use pen::Pen;
pub use text::TextStyle;
