//! Finds the display, and makes a window on it.

use winit::dpi::LogicalSize;
use winit::error::EventLoopError;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use super::WindowError;
use crate::mapping::WindowSize;
use crate::renderer::gpu::{Backend, Gpu, GpuError};

/// The most of the monitor that a window takes each way.
const LARGEST_SHARE: f64 = 0.9;

fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// winit takes Wayland wherever there is one.
pub fn is_on_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// Other threads can wake the loop with a `T`.
pub fn connect<T>() -> Result<EventLoop<T>, WindowError> {
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_on_wayland() {
        return Err(WindowError::NoDisplay);
    }
    // winit panics on any other thread, and if a library that it loads at run time is missing.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let event_loop = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    std::panic::set_hook(report);
    match event_loop {
        Ok(Ok(event_loop)) => Ok(event_loop),
        Ok(Err(EventLoopError::RecreationAttempt)) => Err(WindowError::NotFirstOnMainThread),
        Ok(Err(error)) => Err(WindowError::system(error)),
        Err(_) if std::thread::current().name() != Some("main") => Err(WindowError::NotFirstOnMainThread),
        Err(_) => Err(WindowError::system("a system library is missing")),
    }
}

/// A window that is not shown until there is something to draw on it with.
pub fn attributes(title: &str) -> WindowAttributes {
    // X11 takes a title as a C string.
    let attributes = Window::default_attributes().with_title(title.replace('\0', "")).with_visible(false);
    #[cfg(target_os = "macos")]
    let attributes =
        winit::platform::macos::WindowAttributesExtMacOS::with_accepts_first_mouse(attributes, false);
    attributes
}

pub fn create(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Window, WindowError> {
    event_loop.create_window(attributes).map_err(WindowError::system)
}

/// A size in the display's points, as far as the monitor has room.
pub fn within_monitor(event_loop: &ActiveEventLoop, wanted: WindowSize) -> LogicalSize<f64> {
    const LARGEST_ROOM: f64 = 8192.0;
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let room = room.filter(|room| room.width > 0.0 && room.height > 0.0);
    let room = room.unwrap_or(LogicalSize::new(LARGEST_ROOM, LARGEST_ROOM));
    let within = |side: u32, room: f64| f64::from(side).min((LARGEST_SHARE * room).floor()).max(1.0);
    LogicalSize::new(within(wanted.width, room.width), within(wanted.height, room.height))
}

/// Why a window got no device. A driver may work, and yet be unable to draw on a Wayland window.
pub(super) fn diagnosis(error: GpuError, backends: &[Backend]) -> WindowError {
    let is_absent = matches!(error, GpuError::NoDriver | GpuError::MissingBackend { .. });
    if is_absent && is_on_wayland() && Gpu::headless(backends).is_ok() {
        WindowError::NotOnWayland
    } else {
        error.into()
    }
}
