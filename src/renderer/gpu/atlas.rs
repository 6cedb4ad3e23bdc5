//! One texture that holds the glyphs in use, packed in rows.
//!
//! Resizing the window keeps requesting new text sizes. So a full atlas is emptied and refilled, and it
//! grows only if the glyphs of a single frame do not fit.

use std::collections::HashMap;

use bytemuck::Zeroable;
use glam::{IVec2, UVec2, uvec2};

use super::{Gpu, pipeline};
use crate::renderer::font::{GlyphKey, Letter};
use crate::renderer::shapes::Glyph;

const INITIAL_SIDE: u32 = 1024;

#[derive(Clone, Copy)]
struct Slot {
    offset: IVec2,
    size: UVec2,
    texel: UVec2,
}

pub struct Atlas {
    pub layout: wgpu::BindGroupLayout,
    pub group: wgpu::BindGroup,
    pub texture: wgpu::Texture,
    slots: HashMap<GlyphKey, Slot>,
    /// Where the next glyph goes, and where the next row begins.
    next: UVec2,
    next_row: u32,
    instances: Vec<Glyph>,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        let binding = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: false },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        Self::with_side(gpu, pipeline::single_layout(gpu, "one texture", binding), INITIAL_SIDE)
    }

    fn with_side(gpu: &Gpu, layout: wgpu::BindGroupLayout, side: u32) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = gpu.texture("glyphs", [side, side], wgpu::TextureFormat::R8Unorm, usage);
        let group = pipeline::texture_group(gpu, "glyphs", &layout, &texture);
        Self {
            layout,
            group,
            texture,
            slots: HashMap::new(),
            next: UVec2::ZERO,
            next_row: 0,
            instances: Vec::new(),
        }
    }

    /// Returns one instance for each letter, and adds any missing glyphs to the texture.
    pub fn instances(&mut self, gpu: &Gpu, letters: &[Letter]) -> &[Glyph] {
        if !self.place_all(gpu, letters) {
            self.slots.clear();
            (self.next, self.next_row) = (UVec2::ZERO, 0);
            while !self.place_all(gpu, letters) && self.texture.width() * 2 <= gpu.size_limit() {
                *self = Self::with_side(gpu, self.layout.clone(), self.texture.width() * 2);
            }
        }
        // If even the largest texture is too small, the remaining letters are left blank.
        self.instances.resize(letters.len(), Glyph::zeroed());
        &self.instances
    }

    fn place_all(&mut self, gpu: &Gpu, letters: &[Letter]) -> bool {
        self.instances.clear();
        for letter in letters {
            let known = self.slots.get(&letter.key).copied();
            let Some(slot) = known.or_else(|| self.add(gpu, letter.key)) else { return false };
            self.instances.push(Glyph {
                top_left: letter.origin + slot.offset.as_vec2(),
                size: slot.size.as_vec2(),
                top_left_texel: slot.texel.as_vec2(),
                color: letter.color.0,
            });
        }
        true
    }

    fn add(&mut self, gpu: &Gpu, key: GlyphKey) -> Option<Slot> {
        let bitmap = key.rasterize();
        let side = self.texture.width();
        if self.next.x + bitmap.size.x > side {
            self.next = uvec2(0, self.next_row);
        }
        if (self.next + bitmap.size).max_element() > side {
            return None;
        }
        let slot = Slot { offset: bitmap.offset, size: bitmap.size, texel: self.next };
        self.next.x += slot.size.x;
        self.next_row = self.next_row.max(slot.texel.y + slot.size.y);
        self.slots.insert(key, slot);

        if !bitmap.coverage.is_empty() {
            gpu.write_texels(&self.texture, slot.texel.into(), slot.size.into(), &bitmap.coverage);
        }
        Some(slot)
    }
}
