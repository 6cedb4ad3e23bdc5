//! Draws a canvas: one upload of its instances, then one draw call for each batch.
//!
//! Colours are blended as sRGB values, on a target whose format is not sRGB. Edges and text then look as
//! they do in a browser, and no pixel needs a conversion.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bytemuck::{Pod, Zeroable, cast_slice};
use glam::{Mat4, Vec2};

use super::atlas::Atlas;
use super::buffer::GrowingBuffer;
use super::textures::{TextureCopy, Textures};
use super::{Gpu, pipeline};
use crate::renderer::batches::Batch;
use crate::renderer::shapes::{CIRCLES, GLYPHS, Glyph, LINES, ShapeKind};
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

/// How long a GPU may spend on cached textures in one frame.
const PREFETCH_TIME: Duration = Duration::from_millis(30);

pub struct Renderer {
    gpu: Gpu,
    /// The key is the name of the shape kind. Each pipeline is built when it is first needed.
    pipelines: HashMap<&'static str, wgpu::RenderPipeline>,
    format: wgpu::TextureFormat,
    instances: GrowingBuffer,
    /// The instances of all batches, before they are uploaded. It is kept for its memory.
    staging: Vec<u8>,
    layers: GrowingBuffer,
    layer_layout: wgpu::BindGroupLayout,
    layer_group: wgpu::BindGroup,
    atlas: Atlas,
    textures: Textures,
    /// How many cached textures fit in [`PREFETCH_TIME`], going by the last ones. A software driver stays at 1.
    pub prefetch_budget: usize,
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
            layer_group: layer_group(gpu, &layer_layout, &layers),
            layers,
            staging: Vec::new(),
            layer_layout,
            textures: Textures::new(&atlas.layout, format),
            atlas,
            prefetch_budget: 1,
        };
        // Compile these now, so that a broken driver fails while another adapter can still be tried.
        renderer.compile(&[&CIRCLES, &LINES, &GLYPHS]);
        renderer
    }

    /// Builds the pipelines that are not built yet. Some drivers take a second for one, so each gets a thread.
    pub fn compile(&mut self, kinds: &[&'static ShapeKind]) {
        let missing = kinds.iter().filter(|kind| !self.pipelines.contains_key(kind.name));
        let built: Vec<_> = std::thread::scope(|scope| {
            let threads: Vec<_> =
                missing.map(|kind| scope.spawn(|| (kind.name, self.build(kind, kind.shader)))).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("a faulty shader is an error, not a panic"))
                .collect()
        });
        self.pipelines.extend(built);
    }

    fn build(&self, kind: &ShapeKind, shader: &str) -> wgpu::RenderPipeline {
        pipeline::build(
            &self.gpu,
            kind,
            shader,
            self.format,
            &[Some(&self.layer_layout), Some(&self.atlas.layout)],
        )
    }

    /// Builds a kind's pipeline. The benchmark swaps in flat shaders, to see what the real ones cost.
    pub fn use_shader(&mut self, kind: &ShapeKind, shader: &str) {
        self.pipelines.insert(kind.name, self.build(kind, shader));
    }

    /// Draws onto a texture of the canvas's size, and does not wait for the result.
    pub fn draw(&mut self, canvas: &Canvas, target: &wgpu::Texture) {
        self.draw_shapes(canvas, target, cleared(canvas));
        let missing = canvas.prefetch.iter().filter(|cached| !self.textures.has(cached));
        let missing: Vec<_> = missing.take(canvas.prefetch_budget).collect();
        let start = Instant::now();
        missing.iter().for_each(|cached| drop(self.update_cached(cached)));
        if !missing.is_empty() && !self.gpu.label.is_software() && self.gpu.finish().is_ok() {
            let time_for_one = start.elapsed() / missing.len() as u32;
            self.prefetch_budget = (PREFETCH_TIME.div_duration_f64(time_for_one) as usize).max(1);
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
        for Batch { key, .. } in &canvas.batches.all {
            if !self.pipelines.contains_key(key.kind.name) {
                self.use_shader(key.kind, key.kind.shader);
            }
        }
        let sources = canvas.sources.iter().enumerate().map(|(index, source)| match source {
            Source::Image(image) => self.textures.image(&self.gpu, index, image),
            Source::CachedTexture { texture, .. } => self.update_cached(texture),
            Source::Data { width, values } => self.textures.data_texture(&self.gpu, *width, values),
        });
        let sources: Vec<wgpu::BindGroup> = sources.collect();
        let offsets = self.upload(canvas);
        self.gpu.queue.submit([self.encode(canvas, &offsets, &sources, target, load)]);
    }

    /// Copies a canvas's mappings and instances to the device. Returns where each batch begins in the buffer.
    pub fn upload(&mut self, canvas: &Canvas) -> Vec<u64> {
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

        let letters: Vec<_> = canvas.batches.all.iter().flat_map(|batch| &batch.letters).copied().collect();
        let mut glyphs: &[u8] = cast_slice(self.atlas.instances(&self.gpu, &letters));
        let (bytes, mut offsets) = (&mut self.staging, Vec::new());
        bytes.clear();
        for batch in &canvas.batches.all {
            offsets.push(bytes.len() as u64);
            bytes.extend(&batch.instances);
            bytes.extend(glyphs.split_off(..batch.letters.len() * size_of::<Glyph>()).unwrap_or_default());
        }
        self.instances.write(&self.gpu, bytes);
        offsets
    }

    fn encode(
        &self,
        canvas: &Canvas,
        offsets: &[u64],
        sources: &[wgpu::BindGroup],
        target: &wgpu::Texture,
        mut load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::CommandBuffer {
        let (mut encoder, view) = (self.gpu.encoder("shapes"), pipeline::view("target", target));
        let mut batches =
            canvas.batches.all.iter().zip(offsets).filter(|(batch, _)| batch.count > 0).peekable();
        // An unscaled cached texture is copied and needs no shader, but a copy ends the render pass.
        let copy_of = |batch: &Batch| {
            self.textures.copy(&canvas.sources[batch.key.source?], batch.key.clip, canvas.size, target)
        };
        loop {
            let mut pass = begin_pass(&mut encoder, &view, load);
            while let Some((batch, &offset)) = batches.next_if(|(batch, _)| copy_of(batch).is_none()) {
                let texture = batch.key.source.map_or(&self.atlas.group, |index| &sources[index]);
                self.draw_batch(&mut pass, canvas, batch, offset, texture);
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
        offset: u64,
        texture: &wgpu::BindGroup,
    ) {
        let Some([left, top, width, height]) = canvas.size.scissor(batch.key.clip) else { return };
        pass.set_scissor_rect(left, top, width, height);
        pass.set_pipeline(&self.pipelines[batch.key.kind.name]);
        pass.set_bind_group(0, &self.layer_group, &[(batch.key.layer * LAYER_SIZE) as u32]);
        pass.set_bind_group(1, texture, &[]);
        pass.set_vertex_buffer(0, self.instances.buffer.slice(offset..));
        pass.draw(batch.vertices.clone(), 0..batch.count);
    }

    /// Handles to all that the renderer keeps on the device. They compare equal while none is replaced.
    #[cfg(test)]
    pub fn resources(&self) -> impl PartialEq + use<> {
        let buffers = [&self.instances, &self.layers].map(|each| each.buffer.clone());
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
