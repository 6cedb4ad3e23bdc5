//! The window's size, and conversion between a lower-left and a top-left origin.

use super::Viewport;

/// A window's size in physical pixels. Its methods flip the y axis.
///
/// OpenGL counts y up from the bottom of the window. The mouse, images and wgpu count it down from
/// the top. A pixel is a square, and its centre lies at +0.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    /// W, the number of columns.
    pub width: u32,
    /// H, the number of rows.
    pub height: u32,
}

impl WindowSize {
    /// A window `width` by `height` pixels.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The viewport that fills the window.
    pub fn viewport(&self) -> Viewport {
        Viewport { u: 0.0, v: 0.0, w: self.width.into(), h: self.height.into() }
    }

    /// A window position as the mouse would give it: `[xs, H - ys]`.
    pub fn to_top_left(&self, [xs, ys]: [f64; 2]) -> [f64; 2] {
        [xs, f64::from(self.height) - ys]
    }

    /// The window position of a mouse position. The flip is its own inverse.
    pub fn from_top_left(&self, position: [f64; 2]) -> [f64; 2] {
        self.to_top_left(position)
    }

    /// The `[column, row]`, from the top left, of the pixel that holds a window position,
    /// or `None` outside the window.
    ///
    /// ```
    /// # use ortho_arcade::mapping::WindowSize;
    /// let window = WindowSize::new(800, 600);
    /// assert_eq!(window.pixel([10.7, 0.2]), Some([10, 599]));
    /// assert_eq!(window.pixel([800.0, 0.2]), None);
    /// ```
    pub fn pixel(&self, [xs, ys]: [f64; 2]) -> Option<[u32; 2]> {
        let inside = self.viewport().contains([xs, ys]);
        inside.then(|| self.unclipped_pixel([xs, ys]).map(|whole| whole as u32))
    }

    /// `[floor(xs), H - 1 - floor(ys)]`, even for a position outside the window.
    pub(crate) fn unclipped_pixel(&self, [xs, ys]: [f64; 2]) -> [i64; 2] {
        let top_left_corner = [xs.floor(), ys.floor() + 1.0];
        self.to_top_left(top_left_corner).map(|whole| whole as i64)
    }
}
