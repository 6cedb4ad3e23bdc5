//! One render pipeline for each kind of shape. A single shader that branched on the kind would
//! make every pixel pay for all of them.

use wgpu::VertexFormat::{Float32, Float32x2, Float32x3, Float32x4, Unorm8x4};

use super::Gpu;
use super::atlas::Glyph;
use crate::draw::shapes::{Circle, Cutout, Kind, Line, Quad, Rectangle};

/// The whole WGSL source for a kind of shape.
pub fn shader_source(kind: Kind) -> String {
    let shape = match kind {
        Kind::Circle => include_str!("../../shaders/circle.wgsl"),
        Kind::Line => include_str!("../../shaders/line.wgsl"),
        Kind::Rectangle => include_str!("../../shaders/rectangle.wgsl"),
        Kind::Quad | Kind::Veil => include_str!("../../shaders/quad.wgsl"),
        Kind::Glyph => include_str!("../../shaders/glyph.wgsl"),
        Kind::Backdrop => include_str!("../../shaders/backdrop.wgsl"),
    };
    [include_str!("../../shaders/shared.wgsl"), shape].join("\n")
}

/// An instance's fields, in the order of their `@location`s.
const fn fields(kind: Kind) -> &'static [wgpu::VertexFormat] {
    match kind {
        Kind::Circle => &[Float32x2, Float32x2, Unorm8x4],
        Kind::Line => &[Float32x2, Float32x2, Float32, Unorm8x4],
        Kind::Rectangle => &[Float32x2, Float32x2, Float32x3, Unorm8x4],
        Kind::Quad | Kind::Veil => &[Float32x4, Float32x4, Unorm8x4],
        Kind::Glyph => &[Float32x2, Float32x2, Float32x2, Unorm8x4],
        Kind::Backdrop => &[Float32x2, Float32x2, Float32x2],
    }
}

/// The bytes from one instance to the next, as the shader reads them.
const fn stride(kind: Kind) -> usize {
    let (mut bytes, mut index) = (0, 0);
    while index < fields(kind).len() {
        bytes += fields(kind)[index].size() as usize;
        index += 1;
    }
    bytes
}

// A field that is added on one side only would garble every shape. This way it does not compile.
const _: () = {
    assert!(size_of::<Circle>() == stride(Kind::Circle));
    assert!(size_of::<Line>() == stride(Kind::Line));
    assert!(size_of::<Rectangle>() == stride(Kind::Rectangle));
    assert!(size_of::<Quad>() == stride(Kind::Quad));
    assert!(size_of::<Glyph>() == stride(Kind::Glyph));
    assert!(size_of::<Cutout>() == stride(Kind::Backdrop));
};

pub fn build(
    gpu: &Gpu,
    kind: Kind,
    source: String,
    format: wgpu::TextureFormat,
    groups: &[Option<&wgpu::BindGroupLayout>],
) -> wgpu::RenderPipeline {
    let label = format!("{kind:?}");
    let label = Some(label.as_str());
    let source = wgpu::ShaderSource::Wgsl(source.into());
    let module = &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
    let layout = wgpu::PipelineLayoutDescriptor { label, bind_group_layouts: groups, immediate_size: 0 };

    let mut attributes = Vec::new();
    let mut array_stride = 0;
    for (shader_location, &format) in (0..).zip(fields(kind)) {
        attributes.push(wgpu::VertexAttribute { format, offset: array_stride, shader_location });
        array_stride += format.size();
    }
    let instances = wgpu::VertexBufferLayout {
        array_stride,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &attributes,
    };
    // What is opaque need not read what is under it.
    let is_opaque = matches!(kind, Kind::Quad | Kind::Backdrop);
    let blend = if is_opaque { None } else { Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING) };

    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&gpu.device.create_pipeline_layout(&layout)),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vertex_main"),
            compilation_options: Default::default(),
            buffers: &[Some(instances)],
        },
        // No culling: a mirrored mapping turns every triangle over.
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

pub fn view(label: &str, texture: &wgpu::Texture) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor { label: Some(label), ..Default::default() })
}
