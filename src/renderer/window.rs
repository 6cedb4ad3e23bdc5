//! The winit code, shared by library games and the app: a window that can be drawn on, mouse input
//! and a clock.

mod clock;
mod mouse;
pub mod opening;
mod painter;
mod screen;

pub use self::clock::{Clock, Motion};
pub use self::mouse::{Mouse, MouseReader};
pub use self::screen::Screen;
#[cfg(feature = "app")]
pub use self::screen::Shown;
use super::gpu::GpuError;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("no display was found: run this on a desktop (X11 or Wayland)")]
    NoDisplay,
    #[error(
        "no window could be opened ({0}): check the display, and on Debian or Ubuntu install \
         libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"
    )]
    System(String),
    #[error(
        "the graphics driver cannot draw on a Wayland window: put \"WAYLAND_DISPLAY=\" before the command to \
         use X11, or install a Vulkan driver (Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1)"
    )]
    NotOnWayland,
    #[error("a program can run one window, once, from its main thread")]
    NotFirstOnMainThread,
    #[error(transparent)]
    Gpu(#[from] GpuError),
}

impl WindowError {
    pub fn system(cause: impl ToString) -> Self {
        // winit's messages start with a location in its own source, which is of no use to the user.
        let cause = cause.to_string();
        let after_location = cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        Self::System(after_location.map_or(&*cause, |(_, rest)| rest).to_owned())
    }
}
