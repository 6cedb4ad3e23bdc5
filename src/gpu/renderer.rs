//! Draws a canvas: one upload for each kind of shape, then one draw call for each batch.
//!
//! Colours are blended as the screen stores them, on a target that is not marked sRGB. Edges and
//! text look as they do in a browser, and no pixel pays for a conversion.

use std::ops::Range;

use bytemuck::{Pod, Zeroable, cast_slice};
use glam::{Mat4, Vec2};

use super::atlas::Atlas;
use super::buffer::GrowingBuffer;
use super::{Gpu, pipeline};
use crate::draw::shapes::Kind;
use crate::draw::{Batch, Canvas};

/// `Layer` in `shaders/shared.wgsl`, padded to the 256 bytes that a dynamic offset must step by.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct LayerUniform {
    clip_from_local: Mat4,
    pixel: Vec2,
    padding: [Vec2; 23],
}

const LAYER_SIZE: usize = size_of::<LayerUniform>();

pub struct Renderer {
    gpu: Gpu,
    /// These two are indexed by [`Kind`].
    pipelines: [wgpu::RenderPipeline; Kind::ALL.len()],
    instances: [GrowingBuffer; Kind::ALL.len()],
    layers: GrowingBuffer,
    layer_layout: wgpu::BindGroupLayout,
    layer_group: wgpu::BindGroup,
    atlas: Atlas,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self::with_shaders(gpu, format, pipeline::shader_source)
    }

    /// The benchmark swaps in flat shaders, to see what the real ones cost.
    pub fn with_shaders(gpu: &Gpu, format: wgpu::TextureFormat, source: fn(Kind) -> String) -> Self {
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: None,
        };
        let layer_layout = pipeline::single_layout(gpu, uniform);
        let layers = GrowingBuffer::new(gpu, wgpu::BufferUsages::UNIFORM);
        let atlas = Atlas::new(gpu);
        let groups = [Some(&layer_layout), Some(&atlas.layout)];
        Self {
            gpu: gpu.clone(),
            pipelines: Kind::ALL.map(|kind| pipeline::build(gpu, kind, source(kind), format, &groups)),
            instances: Kind::ALL.map(|_| GrowingBuffer::new(gpu, wgpu::BufferUsages::VERTEX)),
            layer_group: layer_group(gpu, &layer_layout, &layers),
            layers,
            layer_layout,
            atlas,
        }
    }

    /// Draws onto a texture of the canvas's size, and does not wait for the result.
    pub fn draw(&mut self, canvas: &Canvas, target: &wgpu::Texture) {
        self.upload(canvas);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.encode(canvas, &target.create_view(&Default::default()), &mut encoder);
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// The first half of [`draw`](Self::draw), which the benchmark also times alone.
    pub fn upload(&mut self, canvas: &Canvas) {
        let uniforms: Vec<LayerUniform> = (canvas.layers.iter())
            .map(|mapping| LayerUniform {
                clip_from_local: mapping.clip_from_local(canvas.size),
                pixel: mapping.pixel_size().as_vec2(),
                ..Zeroable::zeroed()
            })
            .collect();
        if self.layers.write(&self.gpu, cast_slice(&uniforms)) {
            self.layer_group = layer_group(&self.gpu, &self.layer_layout, &self.layers);
        }
        for (kind, buffer) in Kind::ALL.into_iter().zip(&mut self.instances) {
            let bytes = match kind {
                Kind::Circle => cast_slice(&canvas.circles),
                Kind::Line => cast_slice(&canvas.lines),
                Kind::Rectangle => cast_slice(&canvas.rectangles),
                Kind::Quad => cast_slice(&canvas.quads),
                Kind::Glyph => cast_slice(self.atlas.instances(&self.gpu, &canvas.letters)),
            };
            buffer.write(&self.gpu, bytes);
        }
    }

    fn encode(&self, canvas: &Canvas, view: &wgpu::TextureView, encoder: &mut wgpu::CommandEncoder) {
        let [r, g, b, a] = canvas.background.0.map(|channel| f64::from(channel) / 255.0);
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
            store: wgpu::StoreOp::Store,
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            ..Default::default()
        });
        pass.set_bind_group(1, &self.atlas.group, &[]);
        let mut bound = None;
        for batch in &canvas.batches {
            let Some([left, top, width, height]) = canvas.size.scissor(batch.clip) else { continue };
            pass.set_scissor_rect(left, top, width, height);
            if bound.replace((batch.kind, batch.layer)) != Some((batch.kind, batch.layer)) {
                pass.set_pipeline(&self.pipelines[batch.kind as usize]);
                pass.set_bind_group(0, &self.layer_group, &[(batch.layer * LAYER_SIZE) as u32]);
                pass.set_vertex_buffer(0, self.instances[batch.kind as usize].buffer.slice(..));
            }
            pass.draw(vertices(canvas, batch), batch.instances.clone());
        }
    }

    /// Handles to all that the renderer keeps on the device. They compare equal while none is replaced.
    #[cfg(test)]
    pub fn resources(&self) -> impl PartialEq + use<> {
        let buffers = self.instances.each_ref().map(|instances| instances.buffer.clone());
        let groups = [self.layer_group.clone(), self.atlas.group.clone()];
        (self.pipelines.clone(), buffers, self.layers.buffer.clone(), groups, self.atlas.texture.clone())
    }
}

/// The vertices of one instance: a quad, or for small circles the triangle that `circle.wgsl` knows.
/// That covers a third more pixels, but is one triangle to set up and not two.
fn vertices(canvas: &Canvas, batch: &Batch) -> Range<u32> {
    const SMALL_RADIUS_IN_PIXELS: f64 = 7.0;
    let is_small = || {
        let largest = (SMALL_RADIUS_IN_PIXELS * canvas.layers[batch.layer].pixel_size().min_element()) as f32;
        batch.instances.clone().all(|index| canvas.circles[index as usize].radii[1] <= largest)
    };
    if batch.kind == Kind::Circle && is_small() { 4..7 } else { 0..4 }
}

fn layer_group(gpu: &Gpu, layout: &wgpu::BindGroupLayout, layers: &GrowingBuffer) -> wgpu::BindGroup {
    let one_layer = wgpu::BufferBinding {
        buffer: &layers.buffer,
        offset: 0,
        size: wgpu::BufferSize::new(LAYER_SIZE as u64),
    };
    pipeline::single_group(gpu, layout, wgpu::BindingResource::Buffer(one_layer))
}
