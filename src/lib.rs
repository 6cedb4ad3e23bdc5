//! Small games on a hand-written wgpu renderer, all drawn and clicked through one [`mapping`].
//!
//! | Feature | Gives |
//! |---|---|
//! | none | [`mapping`]: the equations of `gluOrtho2D` and `glViewport` |
//! | `renderer` | `renderer` too: a window, a pen and the GPU, for a game of your own |
//! | `app`, the default | The `ortho-arcade` program, which adds nothing to the library |
//!
//! # The source
//!
//! `src` has seven folders. Each uses only those above it in this table.
//!
//! | Folder | Holds |
//! |---|---|
//! | `mapping` | The equations, the fits and clipping, in plain `f64` |
//! | `renderer` | The canvas, the pen, the GPU pipeline, and a window for a game of your own. The WGSL is in `shaders/` |
//! | `framework` | What every scene is built on: the `Scene` trait, steps, events, widgets, settings and lit drawing |
//! | `lessons` | The Viewport Lab, Practice, worked solutions, exact arithmetic, and a small model of OpenGL |
//! | `games` | `dice`, `bumper_golf`, `mini_golf`, `golf_course` and `alquerque`, each with its rules, scene and tests |
//! | `app` | The list of scenes, the session, the UI, the overlay, storage and the window |
//! | `cli` | One module for each command |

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
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app sleeps, or caches textures"))]
pub mod renderer;

#[cfg(feature = "app")]
mod framework;

#[cfg(feature = "app")]
mod lessons;

#[cfg(feature = "app")]
mod games;

#[cfg(feature = "app")]
mod app;

#[cfg(feature = "app")]
mod cli;

#[cfg(all(feature = "renderer", test))]
mod testing;

/// What the program and the benchmarks need. This is no part of the public interface, and may
/// change at any time.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internals {
    pub use crate::app::session::{Console, Session};
    pub use crate::app::ui::Ui;
    pub use crate::cli::main;
    pub use crate::framework::TaskRunner;
    pub use crate::framework::draw::cost;
    pub use crate::framework::geometry::Rect;
    pub use crate::framework::random::Random;
    pub use crate::framework::text::Named;
    pub use crate::games::alquerque::rules as alquerque;
    pub use crate::games::bumper_golf::rules as bumper_golf;
    pub use crate::games::dice::rules as dice;
    pub use crate::games::golf::rules as golf;
    pub use crate::games::golf_course::rules as golf_course;
    pub use crate::games::mini_golf::rules as mini_golf;
    pub use crate::renderer::gpu::{AdapterChoice, Gpu, Offscreen};
    pub use crate::renderer::shaders::Shaders;
    pub use crate::renderer::shapes::{CIRCLES, LINES, PARALLELOGRAMS};
}
