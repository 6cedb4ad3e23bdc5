//! A small library for a game of your own: a window, a pen, and a hand-written wgpu pipeline.
//!
//! Implement [`Game`], and pass it to [`run`]. The game draws on a [`Canvas`], with a [`Pen`] for
//! each [`Mapping`](crate::mapping::Mapping), and gets its clicks as world points. It never handles
//! pixels, so it works at any window size and display scale.
//!
//! ```no_run
//! use ortho_arcade::mapping::{Fit, Mapping, Ortho, WindowSize};
//! use ortho_arcade::renderer::{Canvas, Color, Error, Game, run};
//!
//! struct Dots(Vec<[f64; 2]>);
//!
//! impl Game for Dots {
//!     fn views(&self, window: WindowSize) -> Vec<Mapping> {
//!         let world = Ortho::new(0.0, 500.0, 0.0, 500.0).unwrap();
//!         vec![Fit::Letterbox.mapping(world, window.viewport())]
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         let mut pen = canvas.pen(self.views(canvas.size())[0]);
//!         for &dot in &self.0 {
//!             pen.disc(dot, 10.0, Color::WHITE);
//!         }
//!     }
//!
//!     fn click(&mut self, point: [f64; 2], _view: usize) {
//!         self.0.push(point);
//!     }
//! }
//!
//! fn main() -> Result<(), Error> {
//!     run("Dots", [800, 600], &mut Dots(Vec::new()))
//! }
//! ```
//!
//! To test a game, call its methods, and look at its picture with [`Image::of`].
//!
//! # How it works
//!
//! A canvas is plain data: a list of mappings, and the shapes drawn through each. A simple shape is
//! one *instance*, a few numbers such as a centre, a radius and a colour. For a frame, the instances
//! go to the GPU in one buffer, and each mapping as a matrix. A vertex shader makes a small polygon
//! around each shape, and a fragment shader computes how much of each pixel the shape covers.
//! `docs/tour.md` follows this pipeline through the source. The app draws with the same code.

pub(crate) mod batches;
pub(crate) mod bounds;
mod canvas;
mod color;
mod controls;
mod fills;
mod font;
mod game;
mod game_loop;
#[allow(missing_docs, reason = "only the benchmarks see it")]
pub(crate) mod gpu;
mod image;
mod outline;
mod pen;
mod polygon;
#[allow(missing_docs, reason = "only the benchmarks see it")]
pub(crate) mod shader_file;
#[allow(missing_docs, reason = "only the benchmarks see it")]
pub(crate) mod shaders;
#[allow(missing_docs, reason = "only the benchmarks see it")]
pub(crate) mod shapes;
pub(crate) mod source;
mod strokes;
#[cfg(test)]
pub(crate) mod tests;
mod text;
pub(crate) mod window;

use std::fmt;

pub use self::canvas::Canvas;
pub use self::color::Color;
pub use self::game::{Game, Key, TICKS_PER_SECOND};
pub use self::game_loop::run;
pub use self::image::Image;
pub use self::pen::Pen;
pub use self::text::TextStyle;

/// A failure to open a window or draw a picture. The message says what to try.
#[derive(Clone, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// Prints the message too, because `main` and `unwrap` print errors with `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
