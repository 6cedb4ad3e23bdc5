//! The surface of a window, with the device and the renderer that draw on it.

use std::sync::Arc;

use wgpu::CurrentSurfaceTexture as Acquired;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::mapping::WindowSize;
use crate::renderer::Canvas;
use crate::renderer::gpu::{AdapterChoice, Backend, Gpu, GpuError, READABLE_FORMATS, Readback, Renderer};

pub struct Painter {
    surface: wgpu::Surface<'static>,
    pub renderer: Renderer,
    pub gpu: Gpu,
    pub config: wgpu::SurfaceConfiguration,
    pub is_configured: bool,
}

impl Painter {
    pub fn new(
        event_loop: &ActiveEventLoop,
        window: &Arc<Window>,
        choice: &AdapterChoice,
    ) -> Result<Self, GpuError> {
        Gpu::open(
            choice,
            || wgpu::InstanceDescriptor::new_with_display_handle(Box::new(event_loop.owned_display_handle())),
            |gpu, instance| Self::with_device(gpu, instance, window),
        )
    }

    fn with_device(gpu: Gpu, instance: &wgpu::Instance, window: &Arc<Window>) -> Result<Self, GpuError> {
        let surface = instance.create_surface(Arc::clone(window)).map_err(|_| GpuError::CannotShow)?;
        let size = window.inner_size();
        let [width, height] = [size.width, size.height].map(|side| side.clamp(1, gpu.size_limit()));
        let mut config =
            surface.get_default_config(&gpu.adapter, width, height).ok_or(GpuError::CannotShow)?;
        let wgpu::SurfaceCapabilities { formats, usages, .. } = surface.get_capabilities(&gpu.adapter);
        // Only software drivers gain by copying cached textures. A GPU may be faster with a render-only surface.
        if gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            config.usage |= usages & wgpu::TextureUsages::COPY_DST;
        }
        config.format =
            formats.into_iter().find(|format| READABLE_FORMATS.contains(format)).unwrap_or(config.format);
        // Every driver supports Fifo, and it never tears.
        config.present_mode = wgpu::PresentMode::Fifo;
        // With no queued frames, a click shows in the next frame. Metal is reported to stall with that
        // setting in full screen.
        config.desired_maximum_frame_latency = if gpu.label.backend == Backend::Metal { 2 } else { 1 };

        let renderer = Renderer::new(&gpu, config.format);
        // Configure once as a test, while the next adapter can still be tried.
        surface.configure(&gpu.device, &config);
        gpu.check_error()?;
        Ok(Self { renderer, surface, gpu, config, is_configured: false })
    }

    /// Draws a canvas to a texture in place of the window, with the same pipelines, and starts to read it back.
    pub fn capture(&mut self, canvas: &Canvas) -> Result<Readback, GpuError> {
        let target = self.gpu.readable_target(canvas.size, self.config.format);
        self.renderer.draw(canvas, &target);
        Readback::begin(&self.gpu, &target)
    }

    pub fn acquire(&mut self, size: WindowSize) -> Acquired {
        if !self.is_configured || (self.config.width, self.config.height) != (size.width, size.height) {
            self.is_configured = true;
            (self.config.width, self.config.height) = (size.width, size.height);
            self.surface.configure(&self.gpu.device, &self.config);
        }
        if self.gpu.check_error().is_ok() { self.surface.get_current_texture() } else { Acquired::Lost }
    }
}
