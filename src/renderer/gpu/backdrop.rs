//! The texture that keeps a canvas's backdrop from frame to frame.

use std::sync::Arc;

use super::{Gpu, pipeline};
use crate::mapping::WindowSize;
use crate::renderer::Canvas;

pub struct BackdropTexture {
    pub texture: wgpu::Texture,
    pub group: wgpu::BindGroup,
    /// The sheets that it holds, from the bottom.
    pub sheets: Vec<Arc<Canvas>>,
}

impl BackdropTexture {
    pub fn new(
        gpu: &Gpu,
        layout: &wgpu::BindGroupLayout,
        format: wgpu::TextureFormat,
        size: WindowSize,
    ) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        let texture = gpu.texture("backdrop", [size.width, size.height], format, usage);
        let view = pipeline::view("backdrop", &texture);
        let group =
            pipeline::single_group(gpu, "backdrop", layout, wgpu::BindingResource::TextureView(&view));
        Self { texture, group, sheets: Vec::new() }
    }

    pub fn size(&self) -> WindowSize {
        WindowSize::new(self.texture.width(), self.texture.height())
    }

    /// How many of these sheets it holds already. That is none if it holds any other.
    pub fn count_held(&self, wanted: &[Arc<Canvas>]) -> usize {
        let shared = self.sheets.iter().zip(wanted).take_while(|(held, wanted)| Arc::ptr_eq(held, wanted));
        if shared.count() == self.sheets.len() { self.sheets.len() } else { 0 }
    }
}
