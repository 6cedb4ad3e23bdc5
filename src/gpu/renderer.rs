//! Draws a canvas: one upload for each kind of shape, then one draw call for each batch.
//!
//! Colours are blended as the screen stores them, on a target that is not marked sRGB. Edges and
//! text look as they do in a browser, and no pixel pays for a conversion.

use std::ops::Range;

use bytemuck::{Pod, Zeroable, cast_slice};
use glam::{Mat4, Vec2};

use super::atlas::Atlas;
use super::backdrop::BackdropTexture;
use super::buffer::GrowingBuffer;
use super::{Gpu, pipeline};
use crate::draw::shapes::Kind;
use crate::draw::{Batch, Canvas};
use crate::mapping::WindowSize;

/// `Layer` in `shaders/shared.wgsl`, padded to the 256 bytes that a dynamic offset must step by.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct LayerUniform {
    clip_from_local: Mat4,
    pixel: Vec2,
    padding: [Vec2; 23],
}

const LAYER_SIZE: usize = size_of::<LayerUniform>();
const _: () = assert!(LAYER_SIZE == 256);

pub struct Renderer {
    gpu: Gpu,
    /// These two are indexed by [`Kind`].
    pipelines: [wgpu::RenderPipeline; Kind::ALL.len()],
    instances: [GrowingBuffer; Kind::ALL.len()],
    layers: GrowingBuffer,
    layer_layout: wgpu::BindGroupLayout,
    layer_group: wgpu::BindGroup,
    atlas: Atlas,
    backdrop: BackdropTexture,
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
        let layer_layout = pipeline::single_layout(gpu, "one layer", uniform);
        let layers = GrowingBuffer::new(gpu, "layers", wgpu::BufferUsages::UNIFORM);
        let atlas = Atlas::new(gpu);
        let groups = [Some(&layer_layout), Some(&atlas.layout)];
        Self {
            gpu: gpu.clone(),
            pipelines: Kind::ALL.map(|kind| pipeline::build(gpu, kind, source(kind), format, &groups)),
            instances: Kind::ALL.map(|kind| {
                GrowingBuffer::new(gpu, &format!("{kind:?} instances"), wgpu::BufferUsages::VERTEX)
            }),
            layer_group: layer_group(gpu, &layer_layout, &layers),
            layers,
            layer_layout,
            backdrop: BackdropTexture::new(gpu, &atlas.layout, format, WindowSize::new(1, 1)),
            atlas,
        }
    }

    /// Draws onto a texture of the canvas's size, and does not wait for the result.
    pub fn draw(&mut self, canvas: &Canvas, target: &wgpu::Texture) {
        self.update_backdrop(canvas);
        self.draw_shapes(canvas, target, cleared(canvas));
    }

    /// Draws those of the backdrop's sheets that its texture does not hold yet.
    fn update_backdrop(&mut self, canvas: &Canvas) {
        if canvas.backdrop.is_empty() {
            return;
        }
        if self.backdrop.size() != canvas.size {
            let format = self.backdrop.texture.format();
            self.backdrop = BackdropTexture::new(&self.gpu, &self.atlas.layout, format, canvas.size);
        }
        let texture = self.backdrop.texture.clone();
        for (index, sheet) in
            canvas.backdrop.iter().enumerate().skip(self.backdrop.count_held(&canvas.backdrop))
        {
            self.draw_shapes(sheet, &texture, if index == 0 { cleared(sheet) } else { wgpu::LoadOp::Load });
        }
        self.backdrop.sheets.clone_from(&canvas.backdrop);
    }

    fn draw_shapes(&mut self, canvas: &Canvas, target: &wgpu::Texture, load: wgpu::LoadOp<wgpu::Color>) {
        self.upload(canvas);
        let mut encoder = self.gpu.encoder("shapes");
        self.encode(canvas, &pipeline::view("target", target), load, &mut encoder);
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// Copies a canvas's mappings and instances to the device. The benchmark also times this alone.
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
                Kind::Veil => cast_slice(&canvas.veils),
                Kind::Glyph => cast_slice(self.atlas.instances(&self.gpu, &canvas.letters)),
                Kind::Backdrop => cast_slice(&canvas.cutouts),
            };
            buffer.write(&self.gpu, bytes);
        }
    }

    fn encode(
        &self,
        canvas: &Canvas,
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("shapes"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            ..Default::default()
        });
        let mut bound = None;
        for batch in &canvas.batches {
            let Some([left, top, width, height]) = canvas.size.scissor(batch.clip) else { continue };
            pass.set_scissor_rect(left, top, width, height);
            if bound != Some((batch.kind, batch.layer)) {
                bound = Some((batch.kind, batch.layer));
                pass.set_pipeline(&self.pipelines[batch.kind as usize]);
                pass.set_bind_group(0, &self.layer_group, &[(batch.layer * LAYER_SIZE) as u32]);
                let texture =
                    if batch.kind == Kind::Backdrop { &self.backdrop.group } else { &self.atlas.group };
                pass.set_bind_group(1, texture, &[]);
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

fn cleared(canvas: &Canvas) -> wgpu::LoadOp<wgpu::Color> {
    let [r, g, b, a] = canvas.background.0.map(|channel| f64::from(channel) / 255.0);
    wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a })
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
    pipeline::single_group(gpu, "layers", layout, wgpu::BindingResource::Buffer(one_layer))
}
