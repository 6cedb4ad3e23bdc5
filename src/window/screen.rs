//! A window and all that it takes to draw on it. Any of that can be lost at any time, and is then
//! made again: the game lives elsewhere and does not notice.

use std::sync::Arc;
use std::time::Duration;

use wgpu::CurrentSurfaceTexture as Acquired;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Theme, Window};

use super::icon::icon;
use super::{Options, WindowError};
use crate::draw::Canvas;
use crate::gpu::{Backend, Gpu, GpuError, Image, Offscreen, Readback, Renderer};
use crate::mapping::WindowSize;
use crate::shell::DEFAULT_SIZE;
use crate::text::Named;

/// A device that fails this often with no good frame between is given up on.
const MOST_REBUILDS: u32 = 5;

#[derive(Debug, PartialEq, Eq)]
pub enum Shown {
    Yes,
    TryAgain,
    TryLater,
}

pub struct Screen {
    /// `None` only while it is being made again.
    pub(super) painter: Option<Painter>,
    pub window: Arc<Window>,
    pub is_occluded: bool,
    backend: Backend,
    rebuilds: u32,
}

pub(super) struct Painter {
    surface: wgpu::Surface<'static>,
    renderer: Renderer,
    pub gpu: Gpu,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, options: Options) -> Result<Self, WindowError> {
        let usual = Size::from(LogicalSize::new(DEFAULT_SIZE.width, DEFAULT_SIZE.height));
        let attributes = Window::default_attributes()
            .with_title("Ortho Arcade")
            .with_window_icon(icon())
            .with_theme(Some(Theme::Dark))
            .with_visible(false)
            .with_inner_size(
                options.size.map_or(usual, |size| PhysicalSize::new(size.width, size.height).into()),
            );
        let window = Arc::new(event_loop.create_window(attributes).map_err(WindowError::system)?);
        let painter = Painter::new(event_loop, &window, options.backend)?;
        window.set_visible(true);
        Ok(Self {
            backend: painter.gpu.backend,
            painter: Some(painter),
            window,
            is_occluded: false,
            rebuilds: 0,
        })
    }

    /// The window's size, or as much of it as the GPU can draw.
    pub fn size(&self) -> WindowSize {
        let (size, limit) = (
            self.window.inner_size(),
            self.painter.as_ref().map_or(u32::MAX, |painter| painter.gpu.size_limit()),
        );
        WindowSize::new(size.width.min(limit), size.height.min(limit))
    }

    pub fn is_visible(&self) -> bool {
        let size = self.size();
        size.width > 0 && size.height > 0 && !self.is_occluded && self.window.is_minimized() != Some(true)
    }

    /// A little under the monitor's own, so that vsync sets the pace wherever it works.
    pub fn frame_interval(&self) -> Duration {
        let millihertz = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Duration::from_secs(920) / millihertz.filter(|&rate| rate >= 20_000).unwrap_or(60_000)
    }

    pub fn toggle_full_screen(&self) {
        self.window
            .set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }

    pub fn capture(&self, canvas: &Canvas) -> Result<Image, GpuError> {
        Offscreen::new(&self.painter.as_ref().ok_or(GpuError::NoDriver)?.gpu).capture(canvas)
    }

    /// Draws as on the window, with its renderer and format, but on a texture that can be read.
    pub fn read_back(&mut self, canvas: &Canvas) -> Result<Readback, GpuError> {
        let painter = self.painter.as_mut().ok_or(GpuError::NoDriver)?;
        let target = painter.gpu.readable_target(canvas.size, painter.config.format);
        painter.renderer.draw(canvas, &target);
        Readback::begin(&painter.gpu, &target)
    }

    pub fn show(&mut self, event_loop: &ActiveEventLoop, canvas: &Canvas) -> Result<Shown, WindowError> {
        let Some(painter) = &mut self.painter else { return Ok(Shown::TryLater) };
        if canvas.size.width == 0 || canvas.size.height == 0 {
            return Ok(Shown::TryLater);
        }
        let acquired = painter.acquire(canvas.size);
        self.finish(event_loop, canvas, acquired)
    }

    /// Draws on what the surface gave, or mends what kept it from giving anything.
    pub(super) fn finish(
        &mut self,
        event_loop: &ActiveEventLoop,
        canvas: &Canvas,
        acquired: Acquired,
    ) -> Result<Shown, WindowError> {
        let Some(painter) = &mut self.painter else { return Ok(Shown::TryLater) };
        let is_suboptimal = matches!(acquired, Acquired::Suboptimal(_));
        let shown = match acquired {
            Acquired::Success(frame) | Acquired::Suboptimal(frame) => {
                painter.renderer.draw(canvas, &frame.texture);
                self.window.pre_present_notify();
                painter.gpu.queue.present(frame);
                Ok(Shown::Yes)
            }
            Acquired::Timeout | Acquired::Occluded => Ok(Shown::TryLater),
            Acquired::Outdated => Ok(Shown::TryAgain),
            Acquired::Lost | Acquired::Validation => Err(GpuError::driver("the window's surface was lost")),
        };
        if is_suboptimal || matches!(shown, Ok(Shown::TryAgain)) {
            painter.is_configured = false;
        }
        match painter.gpu.health().and(shown) {
            Ok(Shown::Yes) => {
                self.rebuilds = 0;
                Ok(Shown::Yes)
            }
            Ok(not_yet) => Ok(not_yet),
            Err(fault) => self.rebuild(event_loop, fault),
        }
    }

    fn rebuild(&mut self, event_loop: &ActiveEventLoop, fault: GpuError) -> Result<Shown, WindowError> {
        self.rebuilds += 1;
        if self.rebuilds > MOST_REBUILDS {
            return Err(fault.into());
        }
        log::warn!("{fault}; starting it again");
        // A window takes only one surface at a time, so the old one goes first.
        self.painter = None;
        self.painter = Some(Painter::new(event_loop, &self.window, self.backend)?);
        Ok(Shown::TryAgain)
    }
}

impl Painter {
    fn new(event_loop: &ActiveEventLoop, window: &Arc<Window>, backend: Backend) -> Result<Self, GpuError> {
        let describe = || {
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(
                event_loop.owned_display_handle(),
            ))
        };
        let (gpu, surface) =
            Gpu::open(backend, describe, |instance| instance.create_surface(Arc::clone(window)).map(Some))?;
        let unusable = || GpuError::driver("it cannot draw on this window");
        let surface = surface.ok_or_else(unusable)?;
        let mut config = surface.get_default_config(&gpu.adapter, 0, 0).ok_or_else(unusable)?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format =
            formats.into_iter().find(|format| Image::FORMATS.contains(format)).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;
        // With no frames queued behind it, a click shows in the next one.
        config.desired_maximum_frame_latency = 1;

        window.set_title(&format!("Ortho Arcade ({}, {})", gpu.backend.name(), gpu.adapter_name()));
        Ok(Self { renderer: Renderer::new(&gpu, config.format), surface, gpu, config, is_configured: false })
    }

    fn acquire(&mut self, size: WindowSize) -> Acquired {
        if !self.is_configured || (self.config.width, self.config.height) != (size.width, size.height) {
            self.is_configured = true;
            (self.config.width, self.config.height) = (size.width, size.height);
            self.surface.configure(&self.gpu.device, &self.config);
        }
        if self.gpu.health().is_ok() { self.surface.get_current_texture() } else { Acquired::Lost }
    }
}
