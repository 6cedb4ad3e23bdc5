//! Drawing with no window.

use super::{Gpu, GpuError, Readback, Renderer};
use crate::mapping::WindowSize;
use crate::renderer::{Canvas, Image};

/// Draws to a texture in place of a window, and reads the pixels back.
pub struct Offscreen {
    gpu: Gpu,
    pub renderer: Renderer,
    pub target: wgpu::Texture,
}

impl Offscreen {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            renderer: Renderer::new(gpu, Self::FORMAT),
            target: gpu.readable_target(WindowSize::new(1, 1), Self::FORMAT),
        }
    }

    pub fn capture(&mut self, canvas: &Canvas) -> Result<Image, GpuError> {
        self.draw(canvas)?;
        self.read()
    }

    /// Resizes the target to the canvas, and draws.
    pub fn draw(&mut self, canvas: &Canvas) -> Result<(), GpuError> {
        let WindowSize { width, height } = canvas.size;
        let limit = self.gpu.size_limit();
        if width == 0 || height == 0 {
            return Err(GpuError::NoArea { width, height });
        }
        if width.max(height) > limit {
            return Err(GpuError::TooLarge { width, height, limit });
        }
        if [self.target.width(), self.target.height()] != [width, height] {
            self.target = self.gpu.readable_target(canvas.size, Self::FORMAT);
        }
        self.renderer.draw(canvas, &self.target);
        self.gpu.check_error()
    }

    /// Reads the target's pixels back.
    pub fn read(&self) -> Result<Image, GpuError> {
        Readback::begin(&self.gpu, &self.target)?.finish()
    }
}
