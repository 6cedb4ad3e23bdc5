//! The wgpu code. It reads a canvas and knows nothing about games. Windows and off-screen images use
//! the same [`Renderer`].

mod atlas;
mod backend;
mod buffer;
mod choice;
mod device;
mod offscreen;
mod pipeline;
mod readback;
mod renderer;
mod textures;

pub use backend::Backend;
pub use choice::{AdapterChoice, AdapterLabel};
pub use device::{Gpu, GpuError};
pub use offscreen::Offscreen;
pub use readback::{READABLE_FORMATS, Readback};
pub use renderer::Renderer;
#[cfg(feature = "app")]
pub use renderer::probe;
