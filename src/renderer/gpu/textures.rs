//! The GPU textures for batches that have a `Source`: the texture cache, images and data textures.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{IVec2, uvec2};
use wgpu::{TextureFormat, TextureUsages};

use super::{Gpu, pipeline};
use crate::mapping::{Viewport, WindowSize};
use crate::renderer::Image;
use crate::renderer::source::{CachedTexture, Source};

/// A cached texture survives this many canvases that do not use it, such as those of the live proof.
const MAX_UNUSED_FRAMES: u32 = 3;

pub struct Textures {
    layout: wgpu::BindGroupLayout,
    format: TextureFormat,
    entries: HashMap<u64, CacheEntry>,
    /// The images that were uploaded last, by their index among a canvas's sources.
    images: HashMap<usize, (Arc<Image>, wgpu::BindGroup)>,
}

pub struct CacheEntry {
    pub texture: wgpu::Texture,
    pub group: wgpu::BindGroup,
    /// The number of paint layers drawn so far.
    pub paint_layers: usize,
    unused_frames: u32,
}

pub struct TextureCopy<'a> {
    pub from: wgpu::TexelCopyTextureInfo<'a>,
    pub to: wgpu::TexelCopyTextureInfo<'a>,
    pub size: wgpu::Extent3d,
}

impl Textures {
    pub fn new(layout: &wgpu::BindGroupLayout, format: TextureFormat) -> Self {
        Self { layout: layout.clone(), format, entries: HashMap::new(), images: HashMap::new() }
    }

    /// Forgets every cached texture, so that each is drawn again.
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    pub fn has(&self, cached: &CachedTexture) -> bool {
        self.entries.contains_key(&cached.key)
    }

    /// Finds or creates the entry for a texture. A new entry has no paint layers.
    pub fn entry(&mut self, gpu: &Gpu, cached: &CachedTexture) -> &mut CacheEntry {
        let entry = self.entries.entry(cached.key).or_insert_with(|| {
            let usage =
                TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC;
            let texture = gpu.texture("cached", [cached.size.width, cached.size.height], self.format, usage);
            CacheEntry {
                group: pipeline::texture_group(gpu, "cached", &self.layout, &texture),
                texture,
                paint_layers: 0,
                unused_frames: 0,
            }
        });
        entry.unused_frames = 0;
        entry
    }

    /// A texture copy with the same effect as drawing the source, if there is one and the target allows copies.
    /// On a software driver it is much faster than drawing.
    pub fn copy<'a>(
        &'a self,
        source: &Source,
        clip: Viewport,
        window: WindowSize,
        target: &'a wgpu::Texture,
    ) -> Option<TextureCopy<'a>> {
        let Source::CachedTexture { texture: cached, unscaled_at: Some(corner) } = source else {
            return None;
        };
        let [left, top, width, height] =
            window.scissor(clip).filter(|_| target.usage().contains(TextureUsages::COPY_DST))?;
        let first = uvec2(left, top).as_ivec2().max(*corner);
        let end = uvec2(left + width, top + height)
            .as_ivec2()
            .min(corner + uvec2(cached.size.width, cached.size.height).as_ivec2());
        let at = |texture: &'a wgpu::Texture, texel: IVec2| {
            super::texel_at(texture, texel.x as u32, texel.y as u32)
        };
        let size = wgpu::Extent3d {
            width: (end.x - first.x) as u32,
            height: (end.y - first.y) as u32,
            depth_or_array_layers: 1,
        };
        let from = &self.entries.get(&cached.key)?.texture;
        end.cmpgt(first).all().then(|| TextureCopy {
            from: at(from, first - corner),
            to: at(target, first),
            size,
        })
    }

    /// Evicts unused textures. Call it once for each canvas, with that canvas's prefetch list.
    pub fn drop_unused(&mut self, prefetch: &[CachedTexture]) {
        self.entries.retain(|&key, entry| {
            entry.unused_frames =
                if prefetch.iter().any(|cached| cached.key == key) { 0 } else { entry.unused_frames + 1 };
            entry.unused_frames <= MAX_UNUSED_FRAMES
        });
    }

    /// An image is uploaded again only if it differs from the one that last had its index.
    pub fn image(&mut self, gpu: &Gpu, index: usize, image: &Arc<Image>) -> wgpu::BindGroup {
        if self.images.get(&index).is_none_or(|(old, _)| old != image) {
            let size = [image.size.width, image.size.height];
            let group = self.upload(gpu, size, TextureFormat::Rgba8Unorm, image.pixels.as_flattened());
            self.images.insert(index, (Arc::clone(image), group));
        }
        self.images[&index].1.clone()
    }

    pub fn data_texture(&self, gpu: &Gpu, width: u32, values: &[[f32; 4]]) -> wgpu::BindGroup {
        let size = [width, values.len() as u32 / width];
        self.upload(gpu, size, TextureFormat::Rgba32Float, bytemuck::cast_slice(values))
    }

    fn upload(&self, gpu: &Gpu, size: [u32; 2], format: TextureFormat, texels: &[u8]) -> wgpu::BindGroup {
        let texture =
            gpu.texture("source", size, format, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST);
        gpu.write_texels(&texture, [0, 0], size, texels);
        pipeline::texture_group(gpu, "source", &self.layout, &texture)
    }
}
