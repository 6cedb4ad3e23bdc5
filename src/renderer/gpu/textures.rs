//! The textures that stand for batches' sources.

use std::collections::HashMap;

use glam::{IVec2, uvec2};
use wgpu::{TextureFormat, TextureUsages};

use super::{Gpu, pipeline};
use crate::mapping::WindowSize;
use crate::renderer::canvas::Batch;
use crate::renderer::source::{CachedTexture, Source};

/// A picture outlasts so many canvases that do not show it, such as those of the live proof.
const MAX_UNUSED_FRAMES: u32 = 3;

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

pub struct TextureCopy<'a> {
    pub from: wgpu::TexelCopyTextureInfo<'a>,
    pub to: wgpu::TexelCopyTextureInfo<'a>,
    pub size: wgpu::Extent3d,
}

impl Textures {
    pub fn new(layout: &wgpu::BindGroupLayout, format: TextureFormat) -> Self {
        Self { layout: layout.clone(), format, pictures: HashMap::new() }
    }

    pub fn has(&self, kept: &CachedTexture) -> bool {
        self.pictures.contains_key(&kept.key)
    }

    /// A new one has no coats.
    pub fn picture(&mut self, gpu: &Gpu, kept: &CachedTexture) -> &mut Picture {
        let picture = self.pictures.entry(kept.key).or_insert_with(|| {
            let usage =
                TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC;
            let texture = gpu.texture("kept", [kept.size.width, kept.size.height], self.format, usage);
            Picture {
                group: pipeline::texture_group(gpu, "kept", &self.layout, &texture),
                texture,
                coats: 0,
                unused_for: 0,
            }
        });
        picture.unused_for = 0;
        picture
    }

    /// A copy that does what a batch would, if there is one and the target allows it. On a software
    /// driver it takes a fraction of the time.
    pub fn copy<'a>(
        &'a self,
        batch: &Batch,
        window: WindowSize,
        target: &'a wgpu::Texture,
    ) -> Option<TextureCopy<'a>> {
        let Some(Source::CachedTexture { kept, unscaled_at: Some(corner) }) = &batch.source else {
            return None;
        };
        let [left, top, width, height] =
            window.scissor(batch.clip).filter(|_| target.usage().contains(TextureUsages::COPY_DST))?;
        let first = uvec2(left, top).as_ivec2().max(*corner);
        let end = uvec2(left + width, top + height)
            .as_ivec2()
            .min(corner + uvec2(kept.size.width, kept.size.height).as_ivec2());
        let at = |texture: &'a wgpu::Texture, place: IVec2| wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: place.x as u32, y: place.y as u32, z: 0 },
            ..texture.as_image_copy()
        };
        let size = wgpu::Extent3d {
            width: (end.x - first.x) as u32,
            height: (end.y - first.y) as u32,
            depth_or_array_layers: 1,
        };
        let from = &self.pictures.get(&kept.key)?.texture;
        end.cmpgt(first).all().then(|| TextureCopy {
            from: at(from, first - corner),
            to: at(target, first),
            size,
        })
    }

    /// To be called once for each canvas, with the pictures that it wants for later.
    pub fn drop_unused(&mut self, ahead: &[CachedTexture]) {
        self.pictures.retain(|&key, picture| {
            picture.unused_for =
                if ahead.iter().any(|kept| kept.key == key) { 0 } else { picture.unused_for + 1 };
            picture.unused_for <= MAX_UNUSED_FRAMES
        });
    }

    pub fn numbers(&self, gpu: &Gpu, width: u32, values: &[[f32; 4]]) -> wgpu::BindGroup {
        let size = [width, values.len() as u32 / width];
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let texture = gpu.texture("numbers", size, TextureFormat::Rgba32Float, usage);
        gpu.write_texels(&texture, [0, 0], size, bytemuck::cast_slice(values));
        pipeline::texture_group(gpu, "numbers", &self.layout, &texture)
    }
}
