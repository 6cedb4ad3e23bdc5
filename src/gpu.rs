//! The wgpu side: it reads a canvas and knows no game. The window and off-screen pictures share
//! one [`Renderer`].

mod atlas;
mod backdrop;
mod backend;
mod buffer;
mod device;
mod image;
mod offscreen;
mod pipeline;
mod readback;
mod renderer;
#[cfg(test)]
mod tests;

pub use backend::Backend;
pub use device::{Gpu, GpuError};
pub use image::Image;
pub use offscreen::Offscreen;
pub use pipeline::shader_source;
pub use readback::Readback;
pub use renderer::Renderer;
