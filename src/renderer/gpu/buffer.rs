//! A GPU buffer that is reused from frame to frame.

use super::Gpu;

/// A buffer that is rewritten in each frame, and is replaced only when it is too small.
pub struct GrowingBuffer {
    pub buffer: wgpu::Buffer,
    label: String,
}

impl GrowingBuffer {
    const INITIAL_SIZE: u64 = 1 << 14;

    pub fn new(gpu: &Gpu, label: &str, usage: wgpu::BufferUsages) -> Self {
        Self::with_size(gpu, label, usage | wgpu::BufferUsages::COPY_DST, Self::INITIAL_SIZE)
    }

    fn with_size(gpu: &Gpu, label: &str, usage: wgpu::BufferUsages, size: u64) -> Self {
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false };
        Self { buffer: gpu.device.create_buffer(&descriptor), label: label.to_owned() }
    }

    /// Returns whether the buffer was replaced. If so, any bind group that holds it must be recreated.
    pub fn write(&mut self, gpu: &Gpu, bytes: &[u8]) -> bool {
        let needed = bytes.len() as u64;
        let grows = needed > self.buffer.size();
        if grows {
            *self = Self::with_size(gpu, &self.label, self.buffer.usage(), needed.next_power_of_two());
        }
        if needed > 0 {
            gpu.queue.write_buffer(&self.buffer, 0, bytes);
        }
        grows
    }
}
