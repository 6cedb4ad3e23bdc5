//! Draws chosen shapes of a canvas with the real pipelines, and reads a few pixels back. The inspector uses this.

use std::ops::Range;

use super::{Renderer, begin_pass};
use crate::mapping::WindowSize;
use crate::renderer::gpu::texel_at;
use crate::renderer::gpu::{GpuError, Readback, pipeline};
use crate::renderer::shaders::Shaders;
use crate::renderer::{Canvas, Color, Image};

/// An instance in a draw call. Both count from 0, and the order is the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShapeId {
    pub call: usize,
    pub instance: u32,
}

/// Some shapes, and the colour that they are drawn on, with its alpha.
pub type ProbeDraw = (Range<ShapeId>, Color);

impl Renderer {
    pub fn shaders(&self) -> &Shaders {
        &self.shaders
    }

    /// A shape's bytes, as they are uploaded.
    pub fn uploaded(&mut self, canvas: &Canvas, shape: ShapeId) -> &[u8] {
        let (offset, stride) =
            (self.upload(canvas)[shape.call], canvas.batches.all[shape.call].key.kind.stride());
        &self.staging[offset as usize + shape.instance as usize * stride..][..stride]
    }

    /// For each draw, the pixels in `area`, which is `[left, top, width, height]` inside the canvas.
    pub fn probe(
        &mut self,
        canvas: &Canvas,
        area: [u32; 4],
        draws: &[ProbeDraw],
    ) -> Result<Vec<Image>, GpuError> {
        let [left, top, width, height] = area;
        let (size, pixel_count) = (WindowSize::new(width, height), (width * height) as usize);
        let sources = self.prepare(canvas);
        let offsets = self.upload(canvas);
        // The shaders work with window positions, so the target must be as large as the window.
        let target = self.gpu.readable_target(canvas.size, self.format);
        let view = pipeline::view("probe", &target);
        let mut images = Vec::new();
        for group in draws.chunks((self.gpu.size_limit() / height) as usize) {
            // The results are stacked in one texture. Each starts as its background, which saves clearing the target.
            let stack_size = [width, height * group.len() as u32];
            let stack = self.gpu.readable_target(WindowSize::new(stack_size[0], stack_size[1]), self.format);
            let backgrounds = group.iter().flat_map(|(_, color)| vec![self.texel_of(*color); pixel_count]);
            self.gpu.write_texels(&stack, [0, 0], stack_size, backgrounds.collect::<Vec<_>>().as_flattened());

            let mut encoder = self.gpu.encoder("probe");
            let extent = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
            for (index, (shapes, _)) in (0..).zip(group) {
                let (in_stack, in_target) =
                    (texel_at(&stack, 0, index * height), texel_at(&target, left, top));
                encoder.copy_texture_to_texture(in_stack, in_target, extent);
                let mut pass = begin_pass(&mut encoder, &view, wgpu::LoadOp::Load);
                for (call, batch) in
                    canvas.batches.all.iter().enumerate().take(shapes.end.call + 1).skip(shapes.start.call)
                {
                    let first = if call == shapes.start.call { shapes.start.instance } else { 0 };
                    let end = if call == shapes.end.call { shapes.end.instance } else { batch.count };
                    if let Some(scissor) =
                        canvas.size.scissor(batch.key.clip.intersection(canvas.size.viewport_of_pixels(area)))
                        && first < end
                    {
                        let offset = offsets[call] + u64::from(first) * batch.key.kind.stride() as u64;
                        self.draw_batch(&mut pass, batch, scissor, offset, end - first, &sources);
                    }
                }
                drop(pass);
                encoder.copy_texture_to_texture(in_target, in_stack, extent);
            }
            self.gpu.queue.submit([encoder.finish()]);
            let stack = Readback::begin(&self.gpu, &stack)?.finish()?;
            images
                .extend(stack.pixels.chunks(pixel_count).map(|pixels| Image { size, pixels: pixels.into() }));
        }
        Ok(images)
    }

    fn texel_of(&self, Color([red, green, blue, alpha]): Color) -> [u8; 4] {
        if self.format == wgpu::TextureFormat::Bgra8Unorm {
            [blue, green, red, alpha]
        } else {
            [red, green, blue, alpha]
        }
    }
}
