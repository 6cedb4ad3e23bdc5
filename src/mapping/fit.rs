//! Four ways to fit the world into a window with a different aspect ratio.

use super::{Mapping, Ortho, Viewport};

/// What to do when the world and the available space have different aspect ratios.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// Shrink the viewport to the world's shape. Everything shows, and circles stay round.
    #[default]
    Letterbox,
    /// Fill the space. Everything shows, and circles become ellipses.
    Stretch,
    /// Fill the space, and narrow the clipping window to its shape. Circles stay round.
    Crop,
    /// Fill the space, and widen the clipping window to its shape. Everything shows, and circles
    /// stay round. This is the reshape function of the textbooks.
    Expand,
}

impl Fit {
    /// The mapping that shows `world` in the middle of `space`. Its viewport is aligned to whole pixels.
    ///
    /// ```
    /// # use ortho_arcade::mapping::{Fit, Ortho, WindowSize};
    /// let world = Ortho::new(0.0, 500.0, 0.0, 500.0)?;
    /// let space = WindowSize::new(800, 400).viewport();
    /// assert_eq!(Fit::Letterbox.mapping(world, space).viewport().to_array(), [200.0, 0.0, 400.0, 400.0]);
    /// assert_eq!(Fit::Crop.mapping(world, space).ortho().to_array(), [0.0, 500.0, 125.0, 375.0]);
    /// assert_eq!(Fit::Expand.mapping(world, space).ortho().to_array(), [-250.0, 750.0, 0.0, 500.0]);
    /// # Ok::<(), ortho_arcade::mapping::MappingError>(())
    /// ```
    pub fn mapping(self, world: Ortho, space: Viewport) -> Mapping {
        let space = space.whole_pixels();
        let stretched = Mapping::new(world, space);
        if space.require_area().is_err() {
            return stretched;
        }
        let [mut x_min, mut x_max, mut y_min, mut y_max] = world.to_array();
        let [mut u, mut v, mut w, mut h] = space.to_array();
        let width = (x_max - x_min).abs();
        let height = (y_max - y_min).abs();
        let (scale_x, scale_y) = (w / width, h / height);
        let is_space_wider = scale_x > scale_y;
        match (self, is_space_wider) {
            (Self::Stretch, _) => {}
            (Self::Letterbox, true) => (u, w) = narrowed(u, w, h * width / height),
            (Self::Letterbox, false) => (v, h) = narrowed(v, h, w * height / width),
            // Expand shows more of the axis with the larger scale. Crop shows less of the other axis.
            (Self::Expand, true) | (Self::Crop, false) => {
                (x_min, x_max) = scaled(x_min, x_max, scale_x / scale_y)
            }
            (Self::Expand, false) | (Self::Crop, true) => {
                (y_min, y_max) = scaled(y_min, y_max, scale_y / scale_x)
            }
        }
        Ortho::new(x_min, x_max, y_min, y_max)
            .map_or(stretched, |ortho| Mapping::new(ortho, Viewport { u, v, w, h }))
    }
}

/// Shortens an interval about its centre. Returns the new start and size, in whole pixels.
fn narrowed(start: f64, size: f64, new_size: f64) -> (f64, f64) {
    let new_size = new_size.min(size).round();
    (start + ((size - new_size) / 2.0).floor(), new_size)
}

/// Scales an interval about its centre.
fn scaled(min: f64, max: f64, factor: f64) -> (f64, f64) {
    let growth = (max - min) * (factor - 1.0) / 2.0;
    (min - growth, max + growth)
}
