//! A window with its surface, device and renderer. These can be lost at any time, and are then recreated.
//! The game's state is stored elsewhere, so the game does not notice.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wgpu::CurrentSurfaceTexture as Acquired;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::painter::Painter;
use super::{WindowError, opening};
use crate::mapping::WindowSize;
use crate::renderer::Canvas;
use crate::renderer::gpu::{AdapterChoice, AdapterLabel, GpuError};
use crate::renderer::shaders::Shaders;
use crate::renderer::shapes::ShapeKind;

/// After this many rebuilds with no good frame between them, the next adapter is tried.
const MAX_REBUILDS: u32 = 5;
const TIME_BETWEEN_REBUILDS: Duration = Duration::from_secs(1);
/// How often a hidden window wakes up while its game is running.
const HIDDEN_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Debug, PartialEq, Eq)]
pub enum Shown {
    Yes,
    TryAgain,
    TryLater,
    /// The driver is restarting, which takes a few seconds.
    TryMuchLater,
}

pub struct Screen {
    /// This is `None` only while it is being recreated.
    pub painter: Option<Painter>,
    pub window: Arc<Window>,
    is_occluded: bool,
    /// The time spent drawing the last frame, without the wait for vsync.
    pub drawing_time: Duration,
    /// The adapter in use. If its driver restarts, the screen waits for it.
    pub adapter: AdapterLabel,
    choice: AdapterChoice,
    kinds: Vec<&'static ShapeKind>,
    shaders: Shaders,
    /// No frame starts before this time, in case the driver does not wait for vsync.
    next_frame: Instant,
    rebuilds: u32,
}

impl Screen {
    /// Creates the renderer for a window, compiles the shaders of these kinds, and then shows the window.
    pub fn open(
        event_loop: &ActiveEventLoop,
        window: Window,
        choice: AdapterChoice,
        kinds: &[&'static ShapeKind],
        shaders: Shaders,
    ) -> Result<Self, WindowError> {
        let window = Arc::new(window);
        let mut painter =
            Painter::new(event_loop, &window, &choice).map_err(|error| opening::diagnose(error, &choice))?;
        painter.renderer.use_shaders(&shaders, kinds).map_err(GpuError::from)?;
        window.set_visible(true);
        Ok(Self {
            adapter: painter.gpu.label.clone(),
            choice,
            kinds: kinds.to_vec(),
            shaders,
            painter: Some(painter),
            window,
            is_occluded: false,
            drawing_time: Duration::ZERO,
            next_frame: Instant::now(),
            rebuilds: 0,
        })
    }

    /// After an error, the old shaders stay in use.
    #[cfg(feature = "app")]
    pub fn use_shaders(&mut self, shaders: Shaders) -> Result<(), GpuError> {
        if let Some(painter) = self.painter.as_mut().filter(|_| shaders != self.shaders) {
            painter.renderer.use_shaders(&shaders, &self.kinds)?;
        }
        self.shaders = shaders;
        Ok(())
    }

    pub fn handle_event(&mut self, event: &WindowEvent) {
        if let WindowEvent::Occluded(is_occluded) = *event {
            self.is_occluded = is_occluded;
        }
    }

    /// The window's size, or as much of it as the GPU can draw.
    pub fn size(&self) -> WindowSize {
        let (size, limit) = (
            self.window.inner_size(),
            self.painter.as_ref().map_or(u32::MAX, |painter| painter.gpu.size_limit()),
        );
        WindowSize::new(size.width.min(limit), size.height.min(limit))
    }

    pub fn painter(&mut self) -> Result<&mut Painter, GpuError> {
        self.painter.as_mut().ok_or(GpuError::NoDriver)
    }

    pub fn is_visible(&self) -> bool {
        let size = self.size();
        size.width > 0 && size.height > 0 && !self.is_occluded && self.window.is_minimized() != Some(true)
    }

    /// Slightly less than the monitor's refresh period, so that vsync sets the pace wherever it works.
    fn frame_interval(&self) -> Duration {
        let millihertz = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Duration::from_secs(920) / millihertz.filter(|&rate| rate >= 20_000).unwrap_or(60_000)
    }

    /// Asks winit for a `RedrawRequested`, if a frame is due. Returns whether it did.
    pub fn request_frame(&mut self) -> bool {
        let now = Instant::now();
        let is_due = self.is_visible() && now >= self.next_frame;
        if is_due {
            self.window.request_redraw();
            // Wayland sends no redraw to a hidden window, so do not rely on one.
            self.next_frame = now + self.frame_interval();
        }
        is_due
    }

    /// The time at which a running game should next be updated.
    pub fn next_wake(&self) -> Instant {
        if self.is_visible() { self.next_frame } else { Instant::now() + HIDDEN_INTERVAL }
    }

    pub fn show(&mut self, event_loop: &ActiveEventLoop, canvas: &Canvas) -> Result<Shown, WindowError> {
        let start = Instant::now();
        let shown = self.try_to_show(event_loop, canvas)?;
        self.next_frame = match shown {
            Shown::Yes => start + self.frame_interval(),
            Shown::TryAgain => self.next_frame,
            Shown::TryLater => start + HIDDEN_INTERVAL,
            Shown::TryMuchLater => start + TIME_BETWEEN_REBUILDS,
        };
        Ok(shown)
    }

    fn try_to_show(&mut self, event_loop: &ActiveEventLoop, canvas: &Canvas) -> Result<Shown, WindowError> {
        let Some(painter) = &mut self.painter else {
            return self.rebuild(event_loop, GpuError::driver("it could not be restarted"));
        };
        if canvas.size.width == 0 || canvas.size.height == 0 {
            return Ok(Shown::TryLater);
        }
        let acquired = painter.acquire(canvas.size);
        self.finish(event_loop, canvas, acquired)
    }

    /// Draws on the acquired texture, or recovers from the failure to acquire one.
    pub fn finish(
        &mut self,
        event_loop: &ActiveEventLoop,
        canvas: &Canvas,
        acquired: Acquired,
    ) -> Result<Shown, WindowError> {
        let Some(painter) = &mut self.painter else { return Ok(Shown::TryLater) };
        let is_suboptimal = matches!(acquired, Acquired::Suboptimal(_));
        let shown = match acquired {
            Acquired::Success(frame) | Acquired::Suboptimal(frame) => {
                let start = Instant::now();
                painter.renderer.draw(canvas, &frame.texture);
                self.drawing_time = start.elapsed();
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
        match painter.gpu.check_error().and(shown) {
            Ok(Shown::Yes) => {
                self.rebuilds = 0;
                Ok(Shown::Yes)
            }
            Ok(not_yet) => Ok(not_yet),
            Err(fault @ GpuError::Shader(_)) => Err(fault.into()),
            Err(fault) => self.rebuild(event_loop, fault),
        }
    }

    fn rebuild(&mut self, event_loop: &ActiveEventLoop, fault: GpuError) -> Result<Shown, WindowError> {
        // A window can have only one surface at a time, so drop the old one first.
        if self.painter.take().is_some() {
            log::warn!("{fault}; restarting it");
        }
        self.rebuilds += 1;
        let mut painter = if self.rebuilds <= MAX_REBUILDS {
            let Ok(painter) = Painter::new(event_loop, &self.window, &AdapterChoice::only(&self.adapter))
            else {
                return Ok(Shown::TryMuchLater);
            };
            painter
        } else {
            self.rebuilds = 0;
            self.choice.excluded.push(self.adapter.clone());
            Painter::new(event_loop, &self.window, &self.choice)
                .map_err(|_| GpuError::NoneStarts(format!("{}: {fault}", self.adapter)))?
        };
        painter.renderer.use_shaders(&self.shaders, &self.kinds).map_err(GpuError::from)?;
        (self.adapter, self.painter) = (painter.gpu.label.clone(), Some(painter));
        Ok(Shown::TryAgain)
    }
}
