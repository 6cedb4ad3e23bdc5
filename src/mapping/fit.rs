use super::{Mapping, Ortho, Viewport};

/// What to do when the world and the space for it differ in shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// Shrink the viewport to the world's shape. Everything shows, and circles stay round.
    #[default]
    Letterbox,
    /// Fill the space. Everything shows, and circles become ellipses.
    Stretch,
    /// Fill the space, and narrow the clipping rectangle to its shape. Circles stay round.
    Crop,
    /// Fill the space, and widen the clipping rectangle to its shape. Everything shows, and circles
    /// stay round. This is the reshape function of the textbooks.
    Expand,
}

impl Fit {
    /// The mapping that shows `world` in the middle of `space`. Its viewport is whole pixels.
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
        // Of each axis, the share that is left when it is brought down to the smaller scale.
        let [scale_x, scale_y] = stretched.scale().map(f64::abs);
        let (keep_x, keep_y) = ((scale_y / scale_x).min(1.0), (scale_x / scale_y).min(1.0));
        // Shows so many times as much of each axis, round the same centre.
        let showing = |times_x: f64, times_y: f64| {
            let [x_min, x_max, y_min, y_max] = world.to_array();
            let cut_x = (x_max - x_min) * (1.0 - times_x) / 2.0;
            let cut_y = (y_max - y_min) * (1.0 - times_y) / 2.0;
            Ortho::new(x_min + cut_x, x_max - cut_x, y_min + cut_y, y_max - cut_y)
                .map_or(stretched, |ortho| Mapping::new(ortho, space))
        };
        match self {
            Self::Stretch => stretched,
            Self::Letterbox => {
                let (w, h) = ((space.w * keep_x).round(), (space.h * keep_y).round());
                let u = space.u + ((space.w - w) / 2.0).floor();
                let v = space.v + ((space.h - h) / 2.0).floor();
                Mapping::new(world, Viewport { u, v, w, h })
            }
            // The axis with the smaller scale is brought up, by showing less of it.
            Self::Crop => showing(keep_y, keep_x),
            // The axis with the larger scale is brought down, by showing more of it.
            Self::Expand => showing((scale_x / scale_y).max(1.0), (scale_y / scale_x).max(1.0)),
        }
    }
}
