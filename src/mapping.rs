//! The mapping from world to window, as OpenGL's `glOrtho2D` and `glViewport` define it.
//!
//! [`Ortho`] says which rectangle of the world is seen, and [`Viewport`] says where in the window
//! it appears. A [`Mapping`] joins the two:
//!
//! ```text
//! xs = u + w * (x - x_min) / (x_max - x_min)
//! ys = v + h * (y - y_min) / (y_max - y_min)
//! ```
//!
//! Window positions count from the lower left, as in OpenGL. The mouse, images and wgpu count from
//! the top left, and [`WindowSize`] converts. Nothing outside this module scales or flips a
//! coordinate: the games, the panel and the shaders all go through it. (The `check` command
//! repeats the equations on purpose, to judge the result.)
//!
//! ```
//! use ortho_arcade::mapping::{Mapping, Ortho, Viewport, WindowSize};
//!
//! let ortho = Ortho::new(0.0, 500.0, 0.0, 500.0)?;
//! let viewport = Viewport::new(100.0, 50.0, 400.0, 200.0)?;
//! let mapping = Mapping::new(ortho, viewport);
//! assert_eq!(mapping.to_window([125.0, 250.0]), [200.0, 150.0]);
//!
//! // A click 450 pixels from the top of an 800x600 window lands on the same world point.
//! let click = WindowSize::new(800, 600).from_top_left([200.0, 450.0]);
//! assert_eq!(mapping.to_world(click)?, [125.0, 250.0]);
//! # Ok::<(), ortho_arcade::mapping::MappingError>(())
//! ```

mod error;
mod fit;
mod ortho;
mod rects;
mod shader;
mod viewport;
mod window_size;

pub use error::MappingError;
pub use fit::Fit;
pub use ortho::Ortho;
pub use viewport::Viewport;
pub use window_size::WindowSize;

/// A clipping rectangle and the viewport that shows it. Points are `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    ortho: Ortho,
    viewport: Viewport,
}

impl Mapping {
    /// The mapping that shows `ortho` in `viewport`. If their shapes differ, so do the two scales.
    pub fn new(ortho: Ortho, viewport: Viewport) -> Self {
        Self { ortho, viewport }
    }

    /// The clipping rectangle.
    pub fn ortho(&self) -> Ortho {
        self.ortho
    }

    /// The viewport.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The window position `[xs, ys]` of a world point.
    ///
    /// A point outside the clipping rectangle maps outside the viewport.
    pub fn to_window(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [x_min, x_max, y_min, y_max] = self.ortho.to_array();
        let [u, v, w, h] = self.viewport.to_array();
        [u + proportion(w, x - x_min, x_max - x_min), v + proportion(h, y - y_min, y_max - y_min)]
    }

    /// The world point at a window position: the equations solved for x and y.
    ///
    /// # Errors
    ///
    /// [`MappingError::NoInverse`] if w or h is 0, since many points then share one position.
    pub fn to_world(&self, [xs, ys]: [f64; 2]) -> Result<[f64; 2], MappingError> {
        self.viewport.require_area()?;
        let [x_min, x_max, y_min, y_max] = self.ortho.to_array();
        let [u, v, w, h] = self.viewport.to_array();
        Ok([x_min + proportion(x_max - x_min, xs - u, w), y_min + proportion(y_max - y_min, ys - v, h)])
    }

    /// Pixels for each world unit, along x and along y. Negative where the picture is mirrored.
    pub fn scale(&self) -> [f64; 2] {
        let [x_min, x_max, y_min, y_max] = self.ortho.to_array();
        let [_, _, w, h] = self.viewport.to_array();
        [w / (x_max - x_min), h / (y_max - y_min)]
    }

    /// The mapping as the rows of a matrix that takes the column `(x, y, 1)` to `(xs, ys, 1)`.
    ///
    /// ```
    /// # use ortho_arcade::mapping::{Mapping, Ortho, Viewport};
    /// let ortho = Ortho::new(20.0, 80.0, 40.0, 80.0)?;
    /// let mapping = Mapping::new(ortho, Viewport::from_edges(30.0, 60.0, 40.0, 60.0)?);
    /// assert_eq!(mapping.matrix(), [[0.5, 0.0, 20.0], [0.0, 0.5, 20.0], [0.0, 0.0, 1.0]]);
    /// # Ok::<(), ortho_arcade::mapping::MappingError>(())
    /// ```
    pub fn matrix(&self) -> [[f64; 3]; 3] {
        affine(self.scale(), self.to_window([0.0, 0.0]))
    }

    /// The rows of the matrix that takes `(xs, ys, 1)` back to `(x, y, 1)`.
    ///
    /// # Errors
    ///
    /// [`MappingError::NoInverse`] if w or h is 0.
    pub fn inverse_matrix(&self) -> Result<[[f64; 3]; 3], MappingError> {
        let origin = self.to_world([0.0, 0.0])?;
        Ok(affine(self.units_per_pixel(), origin))
    }

    fn units_per_pixel(&self) -> [f64; 2] {
        let [x_min, x_max, y_min, y_max] = self.ortho.to_array();
        let [_, _, w, h] = self.viewport.to_array();
        [(x_max - x_min) / w, (y_max - y_min) / h]
    }
}

/// `length * part / whole`.
///
/// Multiplying first keeps whole-number exercises exact. Dividing first keeps the far edge exact,
/// and serves where the product is too large or too small for an `f64`.
fn proportion(length: f64, part: f64, whole: f64) -> f64 {
    let product = length * part;
    if product.is_normal() && part != whole { product / whole } else { length * (part / whole) }
}

fn affine([scale_x, scale_y]: [f64; 2], [shift_x, shift_y]: [f64; 2]) -> [[f64; 3]; 3] {
    [[scale_x, 0.0, shift_x], [0.0, scale_y, shift_y], [0.0, 0.0, 1.0]]
}
