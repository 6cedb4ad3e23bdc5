//! Small games on a hand-written wgpu renderer, all drawn and clicked through one [`mapping`].
//!
//! The mapping is the library's whole public interface. The rest is the `ortho-arcade` program,
//! which `default-features = false` leaves out.

/// The manual's Rust examples run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/mapping.md")]
struct Manual;

#[warn(missing_docs)]
pub mod mapping;

#[cfg(feature = "app")]
mod arcade;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod draw;
#[cfg(feature = "app")]
mod games;
#[cfg(feature = "app")]
mod geometry;
#[cfg(feature = "app")]
mod gpu;
#[cfg(feature = "app")]
mod lessons;
#[cfg(feature = "app")]
mod proof;
#[cfg(feature = "app")]
mod random;
#[cfg(feature = "app")]
mod scenes;
#[cfg(feature = "app")]
mod script;
#[cfg(feature = "app")]
mod settings;
#[cfg(feature = "app")]
mod shell;
#[cfg(feature = "app")]
mod storage;
#[cfg(all(feature = "app", test))]
mod testing;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod window;

/// What the program and the benchmarks need. This is no part of the public interface, and may
/// change at any time.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internals {
    pub use crate::arcade::{Arcade, Console};
    pub use crate::cli::main;
    pub use crate::draw::shapes::Kind;
    pub use crate::draw::{Canvas, Color, screen_mapping};
    pub use crate::games::{alquerque, dice, golf};
    pub use crate::geometry::Rect;
    pub use crate::gpu::{Backend, Gpu, Image, Offscreen, Renderer, shader_source};
    pub use crate::random::Random;
    pub use crate::scenes::Thinker;
    pub use crate::shell::Shell;
    pub use crate::text::Named;
}
