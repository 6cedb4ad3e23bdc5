//! Connects to the display, and creates a window on it.

use winit::dpi::{LogicalPosition, LogicalSize};
use winit::error::EventLoopError;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use super::WindowError;
use crate::mapping::WindowSize;
use crate::renderer::gpu::{AdapterChoice, Gpu, GpuError};

/// The largest fraction of the monitor's width or height that a window takes.
const MAX_MONITOR_FRACTION: f64 = 0.9;
/// The heights of the title bar with its frame, and of the taskbar, in logical pixels on Windows 10 and 11.
const FRAME_HEIGHT: f64 = 40.0;
const TASKBAR_HEIGHT: f64 = 48.0;

fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// winit uses Wayland whenever it is available.
pub fn is_on_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// Creates the event loop. Other threads can wake it by sending a `T`.
pub fn connect<T>() -> Result<EventLoop<T>, WindowError> {
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_on_wayland() {
        return Err(WindowError::NoDisplay);
    }
    // winit panics if this is not the main thread, or if a library that it loads at run time is missing.
    let event_loop = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    match event_loop {
        Ok(Ok(event_loop)) => Ok(event_loop),
        Ok(Err(EventLoopError::RecreationAttempt)) => Err(WindowError::NotFirstOnMainThread),
        Ok(Err(error)) => Err(WindowError::system(error)),
        Err(_) if std::thread::current().name() != Some("main") => Err(WindowError::NotFirstOnMainThread),
        Err(_) => Err(WindowError::system("a system library is missing")),
    }
}

/// The attributes of a window that stays hidden until its renderer is ready.
pub fn attributes(title: &str) -> WindowAttributes {
    // X11 takes a title as a C string.
    let attributes = Window::default_attributes().with_title(title.replace('\0', "")).with_visible(false);
    #[cfg(target_os = "macos")]
    let attributes =
        winit::platform::macos::WindowAttributesExtMacOS::with_accepts_first_mouse(attributes, false);
    attributes
}

pub fn create(event_loop: &ActiveEventLoop, mut attributes: WindowAttributes) -> Result<Window, WindowError> {
    // Other desktops place a window where it fits. Windows only cascades each new one down and right.
    if cfg!(windows)
        && let (Some(size), Some(monitor)) = (attributes.inner_size, event_loop.primary_monitor())
    {
        let scale = monitor.scale_factor();
        attributes =
            attributes.with_position(centred(size.to_logical(scale), monitor.size().to_logical(scale)));
    }
    event_loop.create_window(attributes).map_err(WindowError::system)
}

/// The wanted size in logical pixels, reduced to fit the monitor.
pub fn size_on_monitor(event_loop: &ActiveEventLoop, wanted: WindowSize) -> LogicalSize<f64> {
    const FALLBACK_SIDE: f64 = 8192.0;
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let available = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let available = available.filter(|available| available.width > 0.0 && available.height > 0.0);
    fit_to_monitor(wanted, available.unwrap_or(LogicalSize::new(FALLBACK_SIDE, FALLBACK_SIDE)), cfg!(windows))
}

/// winit does not report where the taskbar is, so this leaves space for one both above and below.
fn fit_to_monitor(wanted: WindowSize, monitor: LogicalSize<f64>, has_taskbar: bool) -> LogicalSize<f64> {
    let bars = if has_taskbar { FRAME_HEIGHT + 2.0 * TASKBAR_HEIGHT } else { 0.0 };
    let width = f64::from(wanted.width).min(MAX_MONITOR_FRACTION * monitor.width);
    let height =
        f64::from(wanted.height).min(MAX_MONITOR_FRACTION * monitor.height).min(monitor.height - bars);
    LogicalSize::new(width.floor().max(1.0), height.floor().max(1.0))
}

/// The top left corner of a centred window. The title bar stays on the monitor, however large the window is.
fn centred(size: LogicalSize<f64>, monitor: LogicalSize<f64>) -> LogicalPosition<f64> {
    let spare = [monitor.width - size.width, monitor.height - size.height - FRAME_HEIGHT];
    spare.map(|spare| (spare / 2.0).max(0.0)).into()
}

/// Explains why a window got no device. A driver may work, but be unable to draw on a Wayland window.
pub(super) fn diagnose(error: GpuError, choice: &AdapterChoice) -> WindowError {
    if !matches!(error, GpuError::Shader(_)) && is_on_wayland() && Gpu::headless(choice).is_ok() {
        WindowError::NotOnWayland
    } else {
        error.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_the_window_clears_a_taskbar_above_or_below() {
        // 1920x1080 at 150%, 125% and 100%, and a small laptop.
        for [width, height] in [[1280.0, 720.0], [1536.0, 864.0], [1920.0, 1080.0], [1366.0, 768.0]] {
            let monitor = LogicalSize::new(width, height);
            let size = fit_to_monitor(WindowSize::new(2560, 1440), monitor, true);
            let corner = centred(size, monitor);
            assert!(
                corner.y >= 48.0 && corner.y + 40.0 + size.height <= height - 48.0,
                "{size:?} at {corner:?}"
            );
            assert_eq!(corner.x, width - corner.x - size.width);
        }
    }

    #[test]
    fn a_window_that_fits_keeps_its_size_and_one_too_large_keeps_its_title_bar() {
        let monitor = LogicalSize::new(1920.0, 1080.0);
        assert_eq!(
            fit_to_monitor(WindowSize::new(1280, 720), monitor, true),
            LogicalSize::new(1280.0, 720.0)
        );
        assert_eq!(centred(LogicalSize::new(4000.0, 3000.0), monitor), LogicalPosition::new(0.0, 0.0));
    }
}
