//! Reads a texture's pixels back from the GPU.
//!
//! The copy is asynchronous, so the caller can do other work until it is ready.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Gpu, GpuError};
use crate::mapping::WindowSize;
use crate::renderer::Image;

/// These formats have one byte per channel, and no sRGB conversion.
pub const READABLE_FORMATS: [wgpu::TextureFormat; 2] =
    [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];

/// A whole texture may exceed the buffer size limit, so each buffer takes a band of this many rows.
const BAND_ROWS: u32 = 1024;

pub struct Readback {
    gpu: Gpu,
    size: WindowSize,
    format: wgpu::TextureFormat,
    bands: Vec<wgpu::Buffer>,
    mapped_bands: Arc<AtomicUsize>,
}

impl Readback {
    pub fn begin(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Self, GpuError> {
        let (size, format) = (WindowSize::new(texture.width(), texture.height()), texture.format());
        if !READABLE_FORMATS.contains(&format) {
            return Err(GpuError::driver(format!("a picture in {format:?} cannot be read back")));
        }
        let mut encoder = gpu.encoder("read-back");
        let tops = (0..size.height).step_by(BAND_ROWS as usize);
        let bands: Vec<_> = tops.map(|top| copy_band(gpu, &mut encoder, texture, top)).collect();
        gpu.queue.submit([encoder.finish()]);

        let mapped_bands = Arc::new(AtomicUsize::new(0));
        for band in &bands {
            let mapped_bands = Arc::clone(&mapped_bands);
            // A failure here is reported later, by `get_mapped_range`.
            band.map_async(wgpu::MapMode::Read, .., move |_| {
                mapped_bands.fetch_add(1, Ordering::Release);
            });
        }
        Ok(Self { gpu: gpu.clone(), size, format, bands, mapped_bands })
    }

    /// Whether [`finish`](Self::finish) has nothing left to wait for.
    pub fn is_ready(&self) -> bool {
        let has_failed =
            self.gpu.device.poll(wgpu::PollType::Poll).is_err() || self.gpu.check_error().is_err();
        has_failed || self.mapped_bands.load(Ordering::Acquire) == self.bands.len()
    }

    pub fn finish(self) -> Result<Image, GpuError> {
        if !self.is_ready() {
            self.gpu.finish()?;
        }
        self.gpu.check_error()?;
        let width = self.size.width as usize;
        let mut pixels: Vec<[u8; 4]> = Vec::with_capacity(width * self.size.height as usize);
        for band in self.bands {
            let bytes = band.get_mapped_range(..).map_err(GpuError::driver)?;
            for row in bytes.chunks(row_bytes(self.size.width) as usize) {
                pixels.extend_from_slice(&row.as_chunks().0[..width]);
            }
        }
        if self.format == wgpu::TextureFormat::Bgra8Unorm {
            for pixel in &mut pixels {
                pixel.swap(0, 2);
            }
        }
        Ok(Image { size: self.size, pixels })
    }
}

fn row_bytes(width: u32) -> u32 {
    (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

fn copy_band(
    gpu: &Gpu,
    encoder: &mut wgpu::CommandEncoder,
    texture: &wgpu::Texture,
    top: u32,
) -> wgpu::Buffer {
    let (width, height) = (texture.width(), BAND_ROWS.min(texture.height() - top));
    let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("read-back"),
        size: u64::from(row_bytes(width)) * u64::from(height),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout = wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(row_bytes(width)),
        rows_per_image: None,
    };
    encoder.copy_texture_to_buffer(
        super::texel_at(texture, 0, top),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
    );
    buffer
}
