//! Small games on a hand-written wgpu renderer, all drawn and clicked through one [`mapping`].
//!
//! The mapping is the library's whole public interface. The rest is the `ortho-arcade` program.

pub mod mapping;

mod draw;
mod geometry;
mod gpu;
mod text;
