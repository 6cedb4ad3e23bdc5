//! Small games on a hand-written wgpu renderer, all drawn and clicked through one [`mapping`].
//!
//! The mapping is the library's whole public interface. The rest is the `ortho-arcade` program.

/// The manual's Rust examples run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/mapping.md")]
struct Manual;

#[warn(missing_docs)]
pub mod mapping;

mod arcade;
mod cli;
mod draw;
mod games;
mod geometry;
mod gpu;
mod lessons;
mod scenes;
mod script;
mod settings;
mod shell;
mod storage;
#[cfg(test)]
mod testing;
mod text;
mod window;

/// What the program and the benchmarks need. This is no part of the public interface, and may
/// change at any time.
#[doc(hidden)]
pub mod internals {
    pub use crate::arcade::{Arcade, Console};
    pub use crate::cli::main;
    pub use crate::draw::shapes::Kind;
    pub use crate::draw::{Canvas, Color, screen_mapping};
    pub use crate::games::{Random, alquerque, dice, golf};
    pub use crate::geometry::Rect;
    pub use crate::gpu::{Backend, Gpu, Image, Offscreen, Renderer, shader_source};
    pub use crate::scenes::Thinker;
    pub use crate::shell::Shell;
    pub use crate::text::Named;
}
