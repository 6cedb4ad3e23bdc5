//! The mapping from world to window, as `gluOrtho2D` and `glViewport` define it. (Assignments often
//! call the first `glOrtho2D`, which OpenGL does not have.)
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
//! coordinate: the games, the panel and the shaders all go through it. (The overlay's check and the
//! lessons' exact arithmetic repeat the equations on purpose, and tests compare them.) The tests at the
//! end of this file are worked examples: `cargo test-mapping` runs them.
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

mod clip;
mod error;
mod fit;
#[cfg(feature = "renderer")]
mod mouse;
mod ortho;
#[cfg(feature = "renderer")]
mod shader;
mod viewport;
mod window_size;

#[cfg(feature = "app")]
pub(crate) use clip::Edge;
pub use clip::RegionCode;
pub use error::MappingError;
pub use fit::Fit;
pub use ortho::Ortho;
#[cfg(feature = "renderer")]
pub(crate) use shader::LocalSpace;
pub use viewport::Viewport;
pub use window_size::WindowSize;

/// A clipping window and the viewport that shows it. Points are `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    ortho: Ortho,
    viewport: Viewport,
}

impl Mapping {
    /// The mapping that shows `ortho` in `viewport`. If their aspect ratios differ, so do the x and y scales.
    pub fn new(ortho: Ortho, viewport: Viewport) -> Self {
        Self { ortho, viewport }
    }

    /// The clipping window.
    pub fn ortho(&self) -> Ortho {
        self.ortho
    }

    /// The viewport.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The window position `[xs, ys]` of a world point.
    ///
    /// A point outside the clipping window maps outside the viewport.
    pub fn to_window(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [x_min, x_max, y_min, y_max] = self.ortho.to_array();
        let [u, v, w, h] = self.viewport.to_array();
        // The GPU's matrix is built from these two lines. Break one, and the picture breaks too.
        let xs = u + w * (x - x_min) / (x_max - x_min);
        let ys = v + h * (y - y_min) / (y_max - y_min);
        [xs, ys]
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
        // Every click goes through these two lines.
        let x = x_min + (x_max - x_min) * (xs - u) / w;
        let y = y_min + (y_max - y_min) * (ys - v) / h;
        Ok([x, y])
    }

    /// Pixels per world unit, along x and along y. A scale is negative if its axis is mirrored.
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

fn affine([scale_x, scale_y]: [f64; 2], [translate_x, translate_y]: [f64; 2]) -> [[f64; 3]; 3] {
    [[scale_x, 0.0, translate_x], [0.0, scale_y, translate_y], [0.0, 0.0, 1.0]]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `gluOrtho2D(-2, 6, 1, 3)` and `glViewport(10, 20, 400, 100)`. All eight numbers are different, so
    /// the tests notice if the code uses the wrong one.
    fn example() -> Mapping {
        let ortho = Ortho::new(-2.0, 6.0, 1.0, 3.0).unwrap();
        Mapping::new(ortho, Viewport::new(10.0, 20.0, 400.0, 100.0).unwrap())
    }

    #[test]
    fn the_corners_meet_those_of_the_viewport() {
        assert_eq!(example().to_window([-2.0, 1.0]), [10.0, 20.0], "(x_min, y_min) must go to (u, v)");
        assert_eq!(
            example().to_window([6.0, 3.0]),
            [410.0, 120.0],
            "(x_max, y_max) must go to (u + w, v + h)"
        );
    }

    #[test]
    fn the_centre_goes_to_the_centre() {
        assert_eq!(example().to_window([2.0, 2.0]), [210.0, 70.0], "it must go to (u + w / 2, v + h / 2)");
    }

    #[test]
    fn a_point_is_at_the_same_fraction_of_the_clipping_window_and_the_viewport() {
        let [xs, ys] = example().to_window([0.0, 2.5]);
        assert_eq!(xs, 110.0, "xs = 10 + 400 * (0 + 2) / (6 + 2)");
        assert_eq!(ys, 95.0, "ys = 20 + 100 * (2.5 - 1) / (3 - 1)");
    }

    #[test]
    fn the_inverse_leads_back() {
        let [x, y] = example().to_world([110.0, 95.0]).unwrap();
        assert_eq!(x, 0.0, "x = -2 + (6 + 2) * (110 - 10) / 400");
        assert_eq!(y, 2.5, "y = 1 + (3 - 1) * (95 - 20) / 100");
    }

    #[test]
    fn the_mouse_counts_y_from_the_top() {
        let window = WindowSize::new(800, 600);
        assert_eq!(window.from_top_left([110.0, 505.0]), [110.0, 95.0], "ys = H - 505");
        assert_eq!(window.pixel([110.5, 95.5]), Some([110, 504]), "row = H - 1 - floor(ys)");
    }

    #[test]
    fn a_point_that_is_clipped_lands_outside_the_viewport() {
        assert!(!example().ortho().contains([7.0, 0.0]));
        assert_eq!(example().to_window([7.0, 0.0]), [460.0, -30.0], "the equations go on past the edges");
        assert!(!example().viewport().contains([460.0, -30.0]));
    }

    #[test]
    fn each_axis_has_a_scale_of_its_own() {
        let wide = Mapping::new(example().ortho(), Viewport::new(0.0, 0.0, 800.0, 50.0).unwrap());
        assert_eq!(wide.scale(), [100.0, 25.0], "w / (x_max - x_min) and h / (y_max - y_min)");
    }

    #[test]
    fn a_reversed_range_mirrors_the_picture() {
        let mirrored = Mapping::new(Ortho::new(6.0, -2.0, 1.0, 3.0).unwrap(), example().viewport());
        assert_eq!(mirrored.to_window([0.0, 2.5]), [310.0, 95.0], "xs = 10 + 400 * (0 - 6) / (-2 - 6)");
        assert!(mirrored.ortho().contains([0.0, 2.5]));
    }
}
