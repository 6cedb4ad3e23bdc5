//! One render pipeline for each kind of shape. With a single shader that branched on the kind, every
//! pixel would pay the cost of all kinds.

use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, ColorWrites};

use super::Gpu;
use crate::renderer::shapes::{Blend, ShapeKind};

const SHARED: &str = include_str!("../../../shaders/shared.wgsl");

pub fn build(
    gpu: &Gpu,
    kind: &ShapeKind,
    shader: &str,
    format: wgpu::TextureFormat,
    groups: &[Option<&wgpu::BindGroupLayout>],
) -> wgpu::RenderPipeline {
    let label = Some(kind.name);
    let source = wgpu::ShaderSource::Wgsl([SHARED, shader].join("\n").into());
    let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
    let layout = wgpu::PipelineLayoutDescriptor { label, bind_group_layouts: groups, immediate_size: 0 };

    let mut attributes = Vec::new();
    let mut array_stride = 0;
    for (shader_location, &format) in (0..).zip(kind.fields) {
        attributes.push(wgpu::VertexAttribute { format, offset: array_stride, shader_location });
        array_stride += format.size();
    }
    let instances = wgpu::VertexBufferLayout {
        array_stride,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &attributes,
    };
    let (blend, write_mask) = blend_state(kind.blend);

    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&gpu.device.create_pipeline_layout(&layout)),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex_main"),
            compilation_options: Default::default(),
            buffers: &[Some(instances)],
        },
        // Culling is off, because a mirrored mapping reverses the winding of every triangle.
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(if kind.blend == Blend::Mask { "mask_main" } else { "fragment_main" }),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask })],
        }),
        multiview_mask: None,
        cache: None,
    })
}

fn blend_state(blend: Blend) -> (Option<BlendState>, ColorWrites) {
    let component = |src_factor, dst_factor, operation| BlendComponent { src_factor, dst_factor, operation };
    let least = component(BlendFactor::One, BlendFactor::One, BlendOperation::Min);
    let through_mask = component(BlendFactor::OneMinusDstAlpha, BlendFactor::DstAlpha, BlendOperation::Add);
    match blend {
        Blend::Over => (Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ColorWrites::ALL),
        Blend::Replace => (None, ColorWrites::ALL),
        Blend::Mask => (Some(BlendState { color: least, alpha: least }), ColorWrites::ALPHA),
        Blend::Cover => {
            (Some(BlendState { color: through_mask, alpha: BlendComponent::REPLACE }), ColorWrites::ALL)
        }
    }
}

/// The layout of a bind group that holds one resource.
pub fn single_layout(gpu: &Gpu, label: &str, ty: wgpu::BindingType) -> wgpu::BindGroupLayout {
    let entry = wgpu::BindGroupLayoutEntry {
        binding: 0,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    gpu.device
        .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: Some(label), entries: &[entry] })
}

pub fn single_group(
    gpu: &Gpu,
    label: &str,
    layout: &wgpu::BindGroupLayout,
    resource: wgpu::BindingResource,
) -> wgpu::BindGroup {
    let entries = &[wgpu::BindGroupEntry { binding: 0, resource }];
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some(label), layout, entries })
}

pub fn texture_group(
    gpu: &Gpu,
    label: &str,
    layout: &wgpu::BindGroupLayout,
    texture: &wgpu::Texture,
) -> wgpu::BindGroup {
    single_group(gpu, label, layout, wgpu::BindingResource::TextureView(&view(label, texture)))
}

pub fn view(label: &str, texture: &wgpu::Texture) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor { label: Some(label), ..Default::default() })
}
