//! epaint's tessellator with its defaults, which draw small circles from a texture of pre-rendered discs.
//!
//! egui's own painter is built on an older wgpu and so cannot share our device. This one does the same work
//! except for dithering: one indexed draw, with one filtered texture sample for each pixel.

use bytemuck::cast_slice;
use epaint::{Color32, Mesh, Stroke, TessellationOptions, Tessellator, TextureAtlas, Vertex, pos2};
use glam::DVec2;
use ortho_arcade::internals::{Gpu, Offscreen};
use ortho_arcade::renderer::{Canvas, Color};
use wgpu::util::DeviceExt;

use crate::workloads::{CABIN, HULL, LINE_WIDTH, OUTLINE, Shape, Shapes};
use crate::{Contender, SIZE};

const SHADER: &str = "
@group(0) @binding(0) var discs: texture_2d<f32>;
@group(0) @binding(1) var filtering: sampler;
struct Fragment { @builtin(position) clip: vec4f, @location(0) uv: vec2f, @location(1) color: vec4f }
@vertex fn vertex(@location(0) place: vec2f, @location(1) uv: vec2f, @location(2) color: vec4f) -> Fragment {
    return Fragment(vec4f(place / vec2f(640.0, -360.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv, color);
}
@fragment fn fragment(in: Fragment) -> @location(0) vec4f { return in.color * textureSample(discs, filtering, in.uv); }";

pub struct Epaint {
    gpu: Gpu,
    tessellator: Tessellator,
    mesh: Mesh,
    pipeline: wgpu::RenderPipeline,
    group: wgpu::BindGroup,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    /// This is used only for its render target and for reading pixels back.
    offscreen: Offscreen,
}

impl Epaint {
    pub fn new(gpu: &Gpu) -> Self {
        let device = &gpu.device;
        let mut offscreen = Offscreen::new(gpu);
        offscreen.draw(&Canvas::new(SIZE, Color::BLACK)).unwrap();

        let atlas = TextureAtlas::new([2048, 64], Default::default());
        let [width, height] = atlas.image().resolution().map(|side| side as u32);
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: None,
        };
        let texture = device.create_texture_with_data(
            &gpu.queue,
            &descriptor,
            Default::default(),
            cast_slice(atlas.image().pixels()),
        );
        let linear = wgpu::FilterMode::Linear;
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            ..Default::default()
        });

        let pipeline = pipeline(device);
        let view = texture.create_view(&Default::default());
        let entries = &[
            wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
        ];
        let buffer = |usage| {
            let usage = usage | wgpu::BufferUsages::COPY_DST;
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: 64 << 20,
                usage,
                mapped_at_creation: false,
            })
        };
        Self {
            gpu: gpu.clone(),
            tessellator: Tessellator::new(
                1.0,
                TessellationOptions::default(),
                atlas.image().resolution(),
                atlas.prepared_discs(),
            ),
            mesh: Mesh::default(),
            group: device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &pipeline.get_bind_group_layout(0),
                entries,
            }),
            pipeline,
            vertices: buffer(wgpu::BufferUsages::VERTEX),
            indices: buffer(wgpu::BufferUsages::INDEX),
            offscreen,
        }
    }

    pub fn upload(&mut self, shapes: &Shapes) {
        // The mesh's memory is reused, which egui does not do, so this favours epaint.
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        let place = |point: DVec2| pos2(point.x as f32, point.y as f32);
        let mut add = |shape| self.tessellator.tessellate_shape(shape, &mut self.mesh);
        for &(shape, Color([red, green, blue, alpha])) in shapes {
            let color = Color32::from_rgba_unmultiplied(red, green, blue, alpha);
            let stroke = Stroke::new(LINE_WIDTH as f32, color);
            match shape {
                Shape::Circle { center, radius } => {
                    add(epaint::Shape::circle_filled(place(center), radius as f32, color))
                }
                Shape::Line { start, end } => {
                    add(epaint::Shape::line_segment([start, end].map(place), stroke))
                }
                Shape::Ship { center, angle } => {
                    let turn = DVec2::from_angle(angle);
                    let moved = |point| place(center + turn.rotate(point));
                    let [a, c] = HULL;
                    let hull = [a, a.with_x(c.x), c, c.with_x(a.x)].map(moved);
                    add(epaint::Shape::convex_polygon(hull.into(), color, Stroke::NONE));
                    add(epaint::Shape::circle_filled(moved(CABIN.0), CABIN.1 as f32, Color32::WHITE));
                    add(epaint::Shape::closed_line(OUTLINE.map(moved).into(), stroke));
                }
                Shape::Polyline(points) => {
                    add(epaint::Shape::line(points.iter().copied().map(place).collect(), stroke))
                }
            }
        }
        self.gpu.queue.write_buffer(&self.vertices, 0, cast_slice(&self.mesh.vertices));
        self.gpu.queue.write_buffer(&self.indices, 0, cast_slice(&self.mesh.indices));
    }
}

fn pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(SHADER.into()),
    });
    let vertices = wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
    };
    let target = wgpu::ColorTargetState {
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        ..Offscreen::FORMAT.into()
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[Some(vertices)],
        },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        multiview_mask: None,
        cache: None,
    })
}

impl Contender for Epaint {
    fn frame(&mut self, shapes: &Shapes) {
        self.upload(shapes);
        let view = &self.offscreen.target.create_view(&Default::default());
        let ops =
            wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..self.mesh.indices.len() as u32, 0, 0..1);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        self.gpu.finish().unwrap();
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        self.offscreen.read().unwrap().pixels
    }
}
