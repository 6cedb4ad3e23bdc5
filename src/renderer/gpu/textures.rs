//! The textures that stand for batches' sources.

use std::collections::HashMap;

use wgpu::util::DeviceExt;
use wgpu::{TextureFormat, TextureUsages};

use super::{Gpu, pipeline};
use crate::renderer::source::Kept;

/// A picture outlasts so many canvases that do not show it, such as those of the live proof.
const PATIENCE: u32 = 3;

pub struct Textures {
    layout: wgpu::BindGroupLayout,
    format: TextureFormat,
    pictures: HashMap<u64, Picture>,
}

pub struct Picture {
    pub texture: wgpu::Texture,
    pub group: wgpu::BindGroup,
    /// How many it has been given.
    pub coats: usize,
    unused_for: u32,
}

impl Textures {
    pub fn new(layout: &wgpu::BindGroupLayout, format: TextureFormat) -> Self {
        Self { layout: layout.clone(), format, pictures: HashMap::new() }
    }

    pub fn has(&self, kept: &Kept) -> bool {
        self.pictures.contains_key(&kept.key)
    }

    /// A new one has no coats.
    pub fn picture(&mut self, gpu: &Gpu, kept: &Kept) -> &mut Picture {
        let picture = self.pictures.entry(kept.key).or_insert_with(|| {
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
            let texture = gpu.texture("kept", [kept.size.width, kept.size.height], self.format, usage);
            Picture { group: group(gpu, &self.layout, &texture), texture, coats: 0, unused_for: 0 }
        });
        picture.unused_for = 0;
        picture
    }

    /// To be called once for each canvas, with the pictures that it wants for later.
    pub fn drop_unused(&mut self, ahead: &[Kept]) {
        self.pictures.retain(|&key, picture| {
            picture.unused_for =
                if ahead.iter().any(|kept| kept.key == key) { 0 } else { picture.unused_for + 1 };
            picture.unused_for <= PATIENCE
        });
    }

    pub fn numbers(&self, gpu: &Gpu, width: u32, values: &[[f32; 4]]) -> wgpu::BindGroup {
        let descriptor = wgpu::TextureDescriptor {
            label: Some("numbers"),
            size: wgpu::Extent3d { width, height: values.len() as u32 / width, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: TextureFormat::Rgba32Float,
            usage: TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: None,
        };
        let bytes = bytemuck::cast_slice(values);
        group(
            gpu,
            &self.layout,
            &gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), bytes),
        )
    }
}

fn group(gpu: &Gpu, layout: &wgpu::BindGroupLayout, texture: &wgpu::Texture) -> wgpu::BindGroup {
    let view = pipeline::view("source", texture);
    pipeline::single_group(gpu, "source", layout, wgpu::BindingResource::TextureView(&view))
}
