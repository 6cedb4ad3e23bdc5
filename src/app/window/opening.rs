//! Creates the window, and sets its size, name and icon.

use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Theme, Window};

use crate::app::storage;
use crate::app::ui::DEFAULT_SIZE;
use crate::mapping::WindowSize;
use crate::renderer::window::{WindowError, opening};

pub const TITLE: &str = "Ortho Arcade";

/// Creates the window, still hidden. `size` is in physical pixels.
pub fn create(event_loop: &ActiveEventLoop, size: Option<WindowSize>) -> Result<Window, WindowError> {
    let size: Size = match size {
        Some(size) => PhysicalSize::new(size.width, size.height).into(),
        None => {
            opening::size_on_monitor(event_loop, storage::window_size::read().unwrap_or(DEFAULT_SIZE)).into()
        }
    };
    let attributes = opening::attributes(TITLE)
        .with_window_icon(icon())
        .with_theme(Some(Theme::Dark))
        .with_inner_size(size);
    // The desktop uses this app ID to find the `.desktop` file and its icon. It applies to X11 too.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
        attributes,
        "ortho-arcade",
        "ortho-arcade",
    );
    opening::create(event_loop, attributes)
}

/// The size in logical pixels. `None` if the window is fullscreen, maximised or very small.
pub fn size_to_remember(window: &Window) -> Option<WindowSize> {
    let LogicalSize { width, height } = window.inner_size().to_logical(window.scale_factor());
    let is_normal = window.fullscreen().is_none() && !window.is_maximized() && width >= 200 && height >= 200;
    is_normal.then(|| WindowSize::new(width, height))
}

/// The icon shows a ball in a viewport.
fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../../assets/icon.png"));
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
