//! Renders a canvas to pixels, with no window.

use std::sync::{Mutex, PoisonError};

use super::gpu::{AdapterChoice, Gpu, GpuError, Offscreen};
use super::{Canvas, Color, Error};
use crate::mapping::WindowSize;

/// The pixels of a frame.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// The width and height.
    pub size: WindowSize,
    /// Red, green, blue and an alpha of 255, in rows from the top, as image files have them.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// Draws a canvas as the window would, on the same GPU, and reads it back. It needs no display.
    ///
    /// ```
    /// use ortho_arcade::mapping::{Mapping, Ortho, WindowSize};
    /// use ortho_arcade::renderer::{Canvas, Color, Image};
    ///
    /// let window = WindowSize::new(200, 100);
    /// let view = Mapping::new(Ortho::new(0.0, 20.0, 0.0, 10.0)?, window.viewport());
    /// let mut canvas = Canvas::new(window, Color::BLACK);
    /// canvas.pen(view).disc([5.0, 8.0], 1.0, Color::WHITE);
    ///
    /// let image = Image::of(&canvas)?;
    /// assert_eq!(image.at([50.0, 80.0]), Some(Color::WHITE));
    /// assert_eq!(image.at([50.0, 20.0]), Some(Color::BLACK));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no graphics driver, or the canvas has no area or is too large for the GPU.
    pub fn of(canvas: &Canvas) -> Result<Self, Error> {
        // Opening a device is slow, so all pictures share one. After a failure it is opened again.
        static SHARED: Mutex<Option<Offscreen>> = Mutex::new(None);
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let mut offscreen = shared.take().map_or_else(open, Ok).map_err(Error::new)?;
        let image = offscreen.capture(canvas).map_err(Error::new)?;
        *shared = Some(offscreen);
        Ok(image)
    }

    /// The colour at a window position, such as [`Mapping::to_window`] gives, or `None` outside.
    ///
    /// [`Mapping::to_window`]: crate::mapping::Mapping::to_window
    pub fn at(&self, position: [f64; 2]) -> Option<Color> {
        let [column, row] = self.size.pixel(position)?;
        self.pixels.get(row as usize * self.size.width as usize + column as usize).copied().map(Color)
    }
}

fn open() -> Result<Offscreen, GpuError> {
    Ok(Offscreen::new(&Gpu::headless(&AdapterChoice::from_env(None)?)?))
}

/// Prints only the size. Otherwise a failed assertion would print a million numbers.
impl std::fmt::Debug for Image {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Image").field("size", &self.size).finish_non_exhaustive()
    }
}
