//! Small games on a hand-written wgpu renderer, all drawn and clicked through one [`mapping`].
//!
//! The mapping is the library's whole public interface. The rest is the `ortho-arcade` program.

pub mod mapping;

mod draw;
mod games;
mod geometry;
mod gpu;
#[cfg(test)]
mod testing;
mod text;

/// What the benchmarks measure. This is no part of the public interface, and may change at any time.
#[doc(hidden)]
pub mod internals {
    pub use crate::games::{Random, alquerque, dice, golf};
    pub use crate::text::Named;
}
