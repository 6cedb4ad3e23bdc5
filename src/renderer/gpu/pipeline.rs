//! One render pipeline for each kind of shape. With a single shader that branched on the kind, every
//! pixel would pay the cost of all kinds.

use super::Gpu;
use crate::renderer::shapes::ShapeKind;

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
    let blend = if kind.is_opaque { None } else { Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING) };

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
            entry_point: Some("fragment_main"),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })],
        }),
        multiview_mask: None,
        cache: None,
    })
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
