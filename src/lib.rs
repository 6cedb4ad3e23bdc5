//! Small games on a hand-written wgpu renderer, all drawn and clicked through one [`mapping`].
//!
//! | Feature | Gives |
//! |---|---|
//! | none | [`mapping`]: the equations of `gluOrtho2D` and `glViewport` |
//! | `renderer` | `renderer` too: a window, a pen and the GPU, for a game of your own |
//! | `app`, the default | The `ortho-arcade` program, which adds nothing to the library |

/// The manual's Rust examples run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/mapping.md")]
#[cfg_attr(feature = "renderer", doc = include_str!("../docs/tour.md"))]
#[cfg_attr(feature = "renderer", doc = include_str!("../README.md"))]
struct Manual;

#[warn(missing_docs)]
pub mod mapping;

#[cfg(feature = "renderer")]
#[warn(missing_docs)]
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app sleeps, or uses the wheel"))]
pub mod renderer;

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
mod lessons;
#[cfg(feature = "app")]
mod proof;
#[cfg(feature = "app")]
mod random;
#[cfg(feature = "app")]
mod rational;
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
#[cfg(all(feature = "renderer", test))]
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
    pub use crate::draw::cost;
    pub use crate::games::{alquerque, dice, golf};
    pub use crate::geometry::Rect;
    pub use crate::random::Random;
    pub use crate::renderer::gpu::{AdapterChoice, Gpu, Offscreen};
    pub use crate::renderer::shapes::{CIRCLES, LINES};
    pub use crate::scenes::Thinker;
    pub use crate::shell::Shell;
    pub use crate::text::Named;
}
