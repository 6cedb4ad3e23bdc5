//! Draws a canvas: one upload of its instances, then one draw call for each batch.
//!
//! Colours are blended as sRGB values, on a target whose format is not sRGB. Edges and text then look as
//! they do in a browser, and no pixel needs a conversion.

#[cfg(feature = "app")]
pub mod probe;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bytemuck::{Pod, Zeroable, cast_slice};
use glam::{Mat4, Vec2};

use super::atlas::Atlas;
use super::buffer::GrowingBuffer;
use super::textures::{TextureCopy, Textures};
use super::{Gpu, pipeline};
use crate::renderer::batches::Batch;
use crate::renderer::shaders::{ShaderError, Shaders};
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
    shaders: Shaders,
    /// The key is the name of the shape kind, and `is_outline`. Each pipeline is built when it is first needed.
    pipelines: HashMap<(&'static str, bool), wgpu::RenderPipeline>,
    format: wgpu::TextureFormat,
    instances: GrowingBuffer,
    /// The instances of all batches, before they are uploaded. It is kept for its memory.
    staging: Vec<u8>,
    outline_indices: GrowingBuffer,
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
            shaders: Shaders::default(),
            outline_indices: GrowingBuffer::new(gpu, "outline indices", wgpu::BufferUsages::INDEX),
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
        renderer.outline_indices.write(gpu, cast_slice(&pipeline::OUTLINE_INDICES));
        // Compile these now, so that a broken driver fails while another adapter can still be tried.
        renderer
            .use_shaders(&Shaders::default(), &[&CIRCLES, &LINES, &GLYPHS])
            .unwrap_or_else(|error| gpu.report(error));
        renderer
    }

    /// Switches to these shaders, and builds the pipelines of these kinds. After an error nothing has changed.
    pub fn use_shaders(
        &mut self,
        shaders: &Shaders,
        kinds: &[&'static ShapeKind],
    ) -> Result<(), ShaderError> {
        let mut pipelines = HashMap::new();
        std::thread::scope(|scope| {
            let this = &*self;
            // Some drivers take a second to build a pipeline, so each gets a thread.
            let start = |&kind: &&'static ShapeKind| {
                scope.spawn(move || match this.pipelines.get(&(kind.name, false)) {
                    Some(built) if shaders.source(kind) == this.shaders.source(kind) => Ok(built.clone()),
                    _ => this.build(kind, shaders, false),
                })
            };
            for (kind, thread) in kinds.iter().zip(kinds.iter().map(start).collect::<Vec<_>>()) {
                pipelines.insert(
                    (kind.name, false),
                    thread.join().expect("a faulty shader is an error, not a panic")?,
                );
            }
            Ok(())
        })?;
        (self.shaders, self.pipelines) = (shaders.clone(), pipelines);
        self.textures.clear();
        Ok(())
    }

    fn build(
        &self,
        kind: &ShapeKind,
        shaders: &Shaders,
        is_outline: bool,
    ) -> Result<wgpu::RenderPipeline, ShaderError> {
        let groups = [Some(&self.layer_layout), Some(&self.atlas.layout)];
        pipeline::build(&self.gpu, kind, shaders, is_outline, self.format, &groups)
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
        let sources = self.prepare(canvas);
        let offsets = self.upload(canvas);
        self.gpu.queue.submit([self.encode(canvas, &offsets, &sources, target, load)]);
    }

    /// Builds the pipelines and the textures that a canvas needs. Returns the textures.
    fn prepare(&mut self, canvas: &Canvas) -> Vec<wgpu::BindGroup> {
        for Batch { key, .. } in &canvas.batches.all {
            if !self.pipelines.contains_key(&(key.kind.name, key.is_outline)) {
                match self.build(key.kind, &self.shaders, key.is_outline) {
                    Ok(built) => drop(self.pipelines.insert((key.kind.name, key.is_outline), built)),
                    Err(error) => self.gpu.report(error),
                }
            }
        }
        let sources = canvas.sources.iter().enumerate().map(|(index, source)| match source {
            Source::Image(image) => self.textures.image(&self.gpu, index, image),
            Source::CachedTexture { texture, .. } => self.update_cached(texture),
            Source::Data { width, values } => self.textures.data_texture(&self.gpu, *width, values),
        });
        sources.collect()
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
            let source = batch.key.source.filter(|_| !batch.key.is_outline)?;
            self.textures.copy(&canvas.sources[source], batch.key.clip, canvas.size, target)
        };
        loop {
            let mut pass = begin_pass(&mut encoder, &view, load);
            while let Some((batch, &offset)) = batches.next_if(|(batch, _)| copy_of(batch).is_none()) {
                if let Some(scissor) = canvas.size.scissor(batch.key.clip) {
                    self.draw_batch(&mut pass, batch, scissor, offset, batch.count, sources);
                }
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

    /// One draw call, of `count` instances that begin at `offset` in the buffer.
    fn draw_batch(
        &self,
        pass: &mut wgpu::RenderPass,
        batch: &Batch,
        [left, top, width, height]: [u32; 4],
        offset: u64,
        count: u32,
        sources: &[wgpu::BindGroup],
    ) {
        let Some(pipeline) = self.pipelines.get(&(batch.key.kind.name, batch.key.is_outline)) else { return };
        pass.set_scissor_rect(left, top, width, height);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.layer_group, &[(batch.key.layer * LAYER_SIZE) as u32]);
        pass.set_bind_group(1, batch.key.source.map_or(&self.atlas.group, |index| &sources[index]), &[]);
        pass.set_vertex_buffer(0, self.instances.buffer.slice(offset..));
        if batch.key.is_outline {
            pass.set_index_buffer(self.outline_indices.buffer.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(pipeline::outline_of(&batch.vertices), 0, 0..count);
        } else {
            pass.draw(batch.vertices.clone(), 0..count);
        }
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
