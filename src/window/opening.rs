//! Finds the display, and makes the window: its size, its name and its icon.

use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Icon, Theme, Window};

use super::{Wake, WindowError};
use crate::gpu::{Backend, Gpu, GpuError};
use crate::mapping::WindowSize;
use crate::shell::DEFAULT_SIZE;
use crate::storage;

/// The most of the monitor that the window takes each way, unless it is told a size.
const LARGEST_SHARE: f64 = 0.9;

fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// winit takes Wayland wherever there is one.
pub fn is_on_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// This comes first, so that without a display nothing else is begun.
pub fn connect() -> Result<EventLoop<Wake>, WindowError> {
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_on_wayland() {
        return Err(WindowError::NoDisplay);
    }
    // winit panics if a library that it loads at run time is missing.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let event_loop = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    std::panic::set_hook(report);
    event_loop.map_err(|_| WindowError::system("a system library is missing"))?.map_err(WindowError::system)
}

/// It is not shown yet. `size` is in physical pixels.
pub fn create(event_loop: &ActiveEventLoop, size: Option<WindowSize>) -> Result<Window, WindowError> {
    let size: Size = match size {
        Some(size) => PhysicalSize::new(size.width, size.height).into(),
        None => usual_size(event_loop).into(),
    };
    let attributes = Window::default_attributes()
        .with_title("Ortho Arcade")
        .with_window_icon(icon())
        .with_theme(Some(Theme::Dark))
        .with_visible(false)
        .with_inner_size(size);
    // By this name a desktop finds the `.desktop` file and its icon, under X11 too.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        attributes,
        "ortho-arcade",
        "ortho-arcade",
    );
    #[cfg(target_os = "macos")]
    let attributes =
        winit::platform::macos::WindowAttributesExtMacOS::with_accepts_first_mouse(attributes, false);
    event_loop.create_window(attributes).map_err(WindowError::system)
}

/// The size that it last had, as far as the monitor has room.
fn usual_size(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let WindowSize { width, height } = storage::window_size::read().unwrap_or(DEFAULT_SIZE);
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let at_most = |side: u32, room: f64| f64::from(side).min((LARGEST_SHARE * room).floor());
    match room {
        Some(room) if room.width > 0.0 && room.height > 0.0 => {
            LogicalSize::new(at_most(width, room.width), at_most(height, room.height))
        }
        _ => LogicalSize::new(width.into(), height.into()),
    }
}

/// In the display's points. A window that fills the screen has no size of its own.
pub fn size_to_remember(window: &Window) -> Option<WindowSize> {
    let LogicalSize { width, height } = window.inner_size().to_logical(window.scale_factor());
    let is_its_own = window.fullscreen().is_none() && !window.is_maximized() && width >= 200 && height >= 200;
    is_its_own.then(|| WindowSize::new(width, height))
}

/// A driver may work, and yet be unable to draw on a Wayland window.
pub fn with_cure(error: GpuError, backends: &[Backend]) -> WindowError {
    let is_absent = matches!(error, GpuError::NoDriver | GpuError::MissingBackend { .. });
    if is_absent && is_on_wayland() && Gpu::headless(backends).is_ok() {
        WindowError::NotOnWayland
    } else {
        error.into()
    }
}

/// A ball in a viewport.
fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../assets/icon.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_embedded_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
