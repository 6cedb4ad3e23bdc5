//! One render pipeline for each kind of shape. With a single shader that branched on the kind, every
//! pixel would pay the cost of all kinds.

use std::error::Error;
use std::ops::Range;

use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, ColorWrites};

use super::Gpu;
use crate::renderer::shaders::{ShaderError, Shaders, VERTEX_ENTRY, with_causes};
use crate::renderer::shapes::{Blend, ShapeKind};

/// Pairs of vertex indices: the edges of a quad's two triangles, and then of the triangle from vertex 4 to 6.
pub const OUTLINE_INDICES: [u32; 16] = [0, 1, 1, 2, 2, 0, 1, 3, 3, 2, 4, 5, 5, 6, 6, 4];
const OUTLINE_SHADER: &str =
    "@fragment fn main() -> @location(0) vec4f { return vec4f(1.0, 0.3, 0.8, 1.0); }";

/// Which of [`OUTLINE_INDICES`] join these vertices.
pub fn outline_of(vertices: &Range<u32>) -> Range<u32> {
    if vertices.start == 4 {
        10..16
    } else if vertices.end == 3 {
        0..6
    } else {
        0..10
    }
}

/// With `is_outline`, the pipeline has the kind's vertex shader, but draws only the edges of its triangles.
pub fn build(
    gpu: &Gpu,
    kind: &ShapeKind,
    shaders: &Shaders,
    is_outline: bool,
    format: wgpu::TextureFormat,
    groups: &[Option<&wgpu::BindGroupLayout>],
) -> Result<wgpu::RenderPipeline, ShaderError> {
    shaders.check(kind)?;
    // Inside this scope a fault is the shader's, and does not count as a failure of the device.
    let scope = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
    let label = Some(kind.name);
    let compile = |text: String| {
        gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label,
            source: wgpu::ShaderSource::Wgsl(text.into()),
        })
    };
    let module = &compile(shaders.source(kind));
    let (topology, fragment_module, fragment_entry, blend) = if is_outline {
        (wgpu::PrimitiveTopology::LineList, compile(OUTLINE_SHADER.into()), "main", Blend::Replace)
    } else {
        (wgpu::PrimitiveTopology::TriangleStrip, module.clone(), kind.fragment_entry(), kind.blend)
    };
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
    let (blend, write_mask) = blend_state(blend);

    let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&gpu.device.create_pipeline_layout(&layout)),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(VERTEX_ENTRY),
            compilation_options: Default::default(),
            buffers: &[Some(instances)],
        },
        // Culling is off, because a mirrored mapping reverses the winding of every triangle.
        primitive: wgpu::PrimitiveState { topology, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module: &fragment_module,
            entry_point: Some(fragment_entry),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask })],
        }),
        multiview_mask: None,
        cache: None,
    });
    match pollster::block_on(scope.pop()) {
        Some(error) => Err(shaders.error(kind, None, &error.source().map_or(error.to_string(), with_causes))),
        None => Ok(pipeline),
    }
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
