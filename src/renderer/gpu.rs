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

/// One texel of a texture, as the place where a copy starts.
fn texel_at(texture: &wgpu::Texture, x: u32, y: u32) -> wgpu::TexelCopyTextureInfo<'_> {
    wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..texture.as_image_copy() }
}
