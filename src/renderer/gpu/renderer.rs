//! Draws a canvas: one upload of its instances, then one draw call for each batch.
//!
//! Colours are blended as sRGB values, on a target whose format is not sRGB. Edges and text then look as
//! they do in a browser, and no pixel needs a conversion.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable, cast_slice};
use glam::{Mat4, Vec2};

use super::atlas::Atlas;
use super::buffer::GrowingBuffer;
use super::textures::{TextureCopy, Textures};
use super::{Gpu, pipeline};
use crate::renderer::canvas::Batch;
use crate::renderer::shapes::{CIRCLES, GLYPHS, LINES, ShapeKind};
use crate::renderer::source::{CachedTexture, Source};
use crate::renderer::{Canvas, Color};

/// `Layer` in `shaders/shared.wgsl`, padded to 256 bytes because dynamic offsets need that alignment.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct LayerUniform {
    clip_from_local: Mat4,
    pixels_from_local: Mat4,
    pixel: Vec2,
    padding: [Vec2; 15],
}

const LAYER_SIZE: usize = size_of::<LayerUniform>();
const _: () = assert!(LAYER_SIZE == 256);

pub struct Renderer {
    gpu: Gpu,
    /// The key is the name of the shape kind. Each pipeline is built when it is first needed.
    pipelines: HashMap<&'static str, wgpu::RenderPipeline>,
    format: wgpu::TextureFormat,
    instances: GrowingBuffer,
    glyphs: GrowingBuffer,
    layers: GrowingBuffer,
    layer_layout: wgpu::BindGroupLayout,
    layer_group: wgpu::BindGroup,
    atlas: Atlas,
    textures: Textures,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: None,
        };
        let layer_layout = pipeline::single_layout(gpu, "one layer", uniform);
        let layers = GrowingBuffer::new(gpu, "layers", wgpu::BufferUsages::UNIFORM);
        let atlas = Atlas::new(gpu);
        let mut renderer = Self {
            gpu: gpu.clone(),
            pipelines: HashMap::new(),
            format,
            instances: GrowingBuffer::new(gpu, "instances", wgpu::BufferUsages::VERTEX),
            glyphs: GrowingBuffer::new(gpu, "glyphs", wgpu::BufferUsages::VERTEX),
            layer_group: layer_group(gpu, &layer_layout, &layers),
            layers,
            layer_layout,
            textures: Textures::new(&atlas.layout, format),
            atlas,
        };
        // Compile these now, so that a broken driver fails while another adapter can still be tried.
        for kind in [&CIRCLES, &LINES, &GLYPHS] {
            renderer.use_shader(kind, kind.shader);
        }
        renderer
    }

    /// Builds a kind's pipeline. The benchmark swaps in flat shaders, to see what the real ones cost.
    pub fn use_shader(&mut self, kind: &ShapeKind, shader: &str) {
        let groups = [Some(&self.layer_layout), Some(&self.atlas.layout)];
        self.pipelines.insert(kind.name, pipeline::build(&self.gpu, kind, shader, self.format, &groups));
    }

    /// Draws onto a texture of the canvas's size, and does not wait for the result.
    pub fn draw(&mut self, canvas: &Canvas, target: &wgpu::Texture) {
        self.draw_shapes(canvas, target, cleared(canvas));
        if let Some(missing) = canvas.prefetch.iter().find(|cached| !self.textures.has(cached)) {
            self.update_cached(missing);
        }
        self.textures.drop_unused(&canvas.prefetch);
    }

    /// Draws the paint layers that a cached texture is missing.
    fn update_cached(&mut self, cached: &CachedTexture) -> wgpu::BindGroup {
        let entry = self.textures.entry(&self.gpu, cached);
        let (texture, group) = (entry.texture.clone(), entry.group.clone());
        let painted = if entry.paint_layers <= cached.paint_layers { entry.paint_layers } else { 0 };
        entry.paint_layers = cached.paint_layers;
        if painted < cached.paint_layers {
            let mut canvas = Canvas::new(cached.size, Color::BLACK);
            (cached.paint)(&mut canvas, painted);
            self.draw_shapes(
                &canvas,
                &texture,
                if painted == 0 { cleared(&canvas) } else { wgpu::LoadOp::Load },
            );
        }
        group
    }

    fn draw_shapes(&mut self, canvas: &Canvas, target: &wgpu::Texture, load: wgpu::LoadOp<wgpu::Color>) {
        let mut sources = Vec::new();
        for batch in &canvas.batches {
            if !self.pipelines.contains_key(batch.kind.name) {
                self.use_shader(batch.kind, batch.kind.shader);
            }
            sources.push(batch.source.as_ref().map(|source| match source {
                Source::CachedTexture { kept: cached, .. } => self.update_cached(cached),
                Source::Data { width, values } => self.textures.data_texture(&self.gpu, *width, values),
            }));
        }
        self.upload(canvas);
        self.gpu.queue.submit([self.encode(canvas, &sources, target, load)]);
    }

    /// Copies a canvas's mappings and instances to the device. The benchmark also times this alone.
    pub fn upload(&mut self, canvas: &Canvas) {
        let uniforms: Vec<LayerUniform> = (canvas.layers.iter())
            .map(|mapping| LayerUniform {
                clip_from_local: mapping.clip_from_local(canvas.size),
                pixels_from_local: mapping.pixels_from_local(canvas.size),
                pixel: mapping.pixel_size().as_vec2(),
                ..Zeroable::zeroed()
            })
            .collect();
        if self.layers.write(&self.gpu, cast_slice(&uniforms)) {
            self.layer_group = layer_group(&self.gpu, &self.layer_layout, &self.layers);
        }
        self.instances.write(&self.gpu, &canvas.instances);
        self.glyphs.write(&self.gpu, cast_slice(self.atlas.instances(&self.gpu, &canvas.letters)));
    }

    fn encode(
        &self,
        canvas: &Canvas,
        sources: &[Option<wgpu::BindGroup>],
        target: &wgpu::Texture,
        mut load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::CommandBuffer {
        let (mut encoder, view) = (self.gpu.encoder("shapes"), pipeline::view("target", target));
        let mut batches = canvas.batches.iter().zip(sources).peekable();
        // An unscaled cached texture is copied and needs no shader, but a copy ends the render pass.
        let copy_of = |batch: &Batch| self.textures.copy(batch, canvas.size, target);
        loop {
            let mut pass = begin_pass(&mut encoder, &view, load);
            while let Some((batch, source)) = batches.next_if(|(batch, _)| copy_of(batch).is_none()) {
                self.draw_batch(&mut pass, canvas, batch, source.as_ref().unwrap_or(&self.atlas.group));
            }
            drop(pass);
            while let Some(TextureCopy { from, to, size }) =
                batches.peek().and_then(|(batch, _)| copy_of(batch))
            {
                encoder.copy_texture_to_texture(from, to, size);
                batches.next();
            }
            if batches.peek().is_none() {
                return encoder.finish();
            }
            load = wgpu::LoadOp::Load;
        }
    }

    fn draw_batch(
        &self,
        pass: &mut wgpu::RenderPass,
        canvas: &Canvas,
        batch: &Batch,
        texture: &wgpu::BindGroup,
    ) {
        let Some([left, top, width, height]) = canvas.size.scissor(batch.clip) else { return };
        let instances = if batch.kind.is(&GLYPHS) { &self.glyphs } else { &self.instances };
        pass.set_scissor_rect(left, top, width, height);
        pass.set_pipeline(&self.pipelines[batch.kind.name]);
        pass.set_bind_group(0, &self.layer_group, &[(batch.layer * LAYER_SIZE) as u32]);
        pass.set_bind_group(1, texture, &[]);
        pass.set_vertex_buffer(0, instances.buffer.slice(batch.first_byte as u64..));
        pass.draw(batch.vertices.clone(), 0..batch.count);
    }

    /// Handles to all that the renderer keeps on the device. They compare equal while none is replaced.
    #[cfg(test)]
    pub fn resources(&self) -> impl PartialEq + use<> {
        let buffers = [&self.instances, &self.glyphs, &self.layers].map(|each| each.buffer.clone());
        let groups = [self.layer_group.clone(), self.atlas.group.clone()];
        (self.pipelines.clone(), buffers, groups, self.atlas.texture.clone())
    }
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attachment = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some("shapes"),
        color_attachments: &[Some(attachment)],
        ..Default::default()
    })
}

fn cleared(canvas: &Canvas) -> wgpu::LoadOp<wgpu::Color> {
    let [r, g, b, _] = canvas.background.0.map(|channel| f64::from(channel) / 255.0);
    wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 })
}

fn layer_group(gpu: &Gpu, layout: &wgpu::BindGroupLayout, layers: &GrowingBuffer) -> wgpu::BindGroup {
    let one_layer = wgpu::BufferBinding {
        buffer: &layers.buffer,
        offset: 0,
        size: wgpu::BufferSize::new(LAYER_SIZE as u64),
    };
    pipeline::single_group(gpu, "layers", layout, wgpu::BindingResource::Buffer(one_layer))
}
