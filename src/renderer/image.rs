//! Images: a frame that is read back, or a picture to draw.

mod png_file;

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

use glam::{DVec2, dvec2};

use super::gpu::{AdapterChoice, Gpu, GpuError, Offscreen};
use super::{Canvas, Color, Error};
use crate::mapping::WindowSize;

/// The longest side of an image, in pixels.
const MAX_SIDE: u32 = 16_384;

/// A picture in memory. [`Pen::image`](super::Pen::image) draws it.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// The width and height.
    pub size: WindowSize,
    /// Red, green, blue and alpha, in rows from the top, as image files have them. The pixel in a column and
    /// a row is at `row * width + column`. In a frame that is read back, alpha is 255.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// An image of one colour, whose `pixels` you can then change. A side is at most 16,384 pixels.
    pub fn new(size: WindowSize, color: Color) -> Self {
        let size = WindowSize::new(size.width.min(MAX_SIDE), size.height.min(MAX_SIDE));
        Self { size, pixels: vec![color.0; size.width as usize * size.height as usize] }
    }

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

    /// False if someone has changed `size` or `pixels` so that they no longer agree.
    fn is_whole(&self) -> bool {
        self.pixels.len() as u64 == u64::from(self.size.width) * u64::from(self.size.height)
    }

    /// The image in parts of at most this size, each with the position of its first pixel.
    pub(super) fn parts(&self, max_side: u32) -> Vec<(DVec2, Cow<'_, Self>)> {
        let WindowSize { width, height } = self.size;
        if !self.is_whole() || self.pixels.is_empty() {
            return Vec::new();
        } else if width.max(height) <= max_side {
            return vec![(DVec2::ZERO, Cow::Borrowed(self))];
        }
        let mut parts = Vec::new();
        for top in (0..height).step_by(max_side as usize) {
            for left in (0..width).step_by(max_side as usize) {
                let size = WindowSize::new(max_side.min(width - left), max_side.min(height - top));
                let rows = self.pixels.chunks(width as usize).skip(top as usize).take(size.height as usize);
                let pixels =
                    rows.flat_map(|row| &row[left as usize..][..size.width as usize]).copied().collect();
                parts.push((dvec2(left.into(), top.into()), Cow::Owned(Self { size, pixels })));
            }
        }
        parts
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
