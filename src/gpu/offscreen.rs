use super::{Gpu, GpuError, Image, Renderer};
use crate::draw::Canvas;
use crate::mapping::WindowSize;

/// Draws to a texture in place of a window, and reads the pixels back.
pub struct Offscreen {
    gpu: Gpu,
    pub renderer: Renderer,
    pub target: wgpu::Texture,
}

impl Offscreen {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), renderer: Renderer::new(gpu, Self::FORMAT), target: target(gpu, [1, 1]) }
    }

    pub fn capture(&mut self, canvas: &Canvas) -> Result<Image, GpuError> {
        self.draw(canvas)?;
        self.read()
    }

    /// Resizes the target to the canvas, which must have some area, and draws.
    pub fn draw(&mut self, canvas: &Canvas) -> Result<(), GpuError> {
        let WindowSize { width, height } = canvas.size;
        let limit = self.gpu.size_limit();
        if width.max(height) > limit {
            return Err(GpuError::TooLarge { width, height, limit });
        }
        if [self.target.width(), self.target.height()] != [width, height] {
            self.target = target(&self.gpu, [width, height]);
        }
        self.renderer.draw(canvas, &self.target);
        self.gpu.health()
    }

    /// What the target holds. It is read in bands, since a buffer may be smaller than a texture.
    pub fn read(&self) -> Result<Image, GpuError> {
        const BAND_ROWS: u32 = 1024;
        let size = WindowSize::new(self.target.width(), self.target.height());
        let mut image =
            Image { size, pixels: Vec::with_capacity(size.width as usize * size.height as usize) };
        for top in (0..size.height).step_by(BAND_ROWS as usize) {
            self.read_rows(top, BAND_ROWS.min(size.height - top), &mut image.pixels)?;
        }
        Ok(image)
    }

    fn read_rows(&self, top: u32, height: u32, pixels: &mut Vec<[u8; 4]>) -> Result<(), GpuError> {
        let width = self.target.width();
        let row_bytes = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("read-back"),
            size: u64::from(row_bytes) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row_bytes), rows_per_image: None };
        let mut encoder = self.gpu.encoder("read-back");
        encoder.copy_texture_to_buffer(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: 0, y: top, z: 0 },
                ..self.target.as_image_copy()
            },
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
        self.gpu.queue.submit([encoder.finish()]);
        // If the mapping fails, so does asking for its bytes.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.gpu.finish()?;
        for row in buffer.get_mapped_range(..).map_err(GpuError::driver)?.chunks(row_bytes as usize) {
            pixels.extend_from_slice(&row.as_chunks().0[..width as usize]);
        }
        Ok(())
    }
}

fn target(gpu: &Gpu, size: [u32; 2]) -> wgpu::Texture {
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    gpu.texture("off-screen target", size, Offscreen::FORMAT, usage)
}
