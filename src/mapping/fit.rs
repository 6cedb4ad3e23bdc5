//! The four ways to meet a window of another shape than the world's.

use super::number::{Number, floats, values};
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
        let space = floats(space.to_array());
        let (ortho, viewport) = self.arrange(floats(world.to_array()), space);
        let [x_min, x_max, y_min, y_max] = values(ortho);
        let [u, v, w, h] = values(centered_on_pixels(viewport, space));
        Ortho::new(x_min, x_max, y_min, y_max)
            .map_or(stretched, |ortho| Mapping::new(ortho, Viewport { u, v, w, h }))
    }

    /// The clipping rectangle and the viewport, before any rounding. The space must have some area.
    pub(super) fn arrange<N: Number>(self, world: [N; 4], space: [N; 4]) -> ([N; 4], [N; 4]) {
        let [mut x_min, mut x_max, mut y_min, mut y_max] = world;
        let [mut u, mut v, mut w, mut h] = space;
        let width = (x_max - x_min).abs();
        let height = (y_max - y_min).abs();
        let (scale_x, scale_y) = (w / width, h / height);
        let is_space_wider = scale_x > scale_y;
        match (self, is_space_wider) {
            (Self::Stretch, _) => {}
            (Self::Letterbox, true) => (u, w) = narrowed(u, w, h * width / height),
            (Self::Letterbox, false) => (v, h) = narrowed(v, h, w * height / width),
            // Expand shows more of the axis with the larger scale, and crop less of the other.
            (Self::Expand, true) | (Self::Crop, false) => {
                (x_min, x_max) = scaled(x_min, x_max, scale_x, scale_y)
            }
            (Self::Expand, false) | (Self::Crop, true) => {
                (y_min, y_max) = scaled(y_min, y_max, scale_y, scale_x)
            }
        }
        ([x_min, x_max, y_min, y_max], [u, v, w, h])
    }
}

/// The start and the size of a shorter side with the same middle.
fn narrowed<N: Number>(start: N, size: N, new_size: N) -> (N, N) {
    if new_size < size { (start + (size - new_size) / 2.0, new_size) } else { (start, size) }
}

/// A range with the same middle, made longer or shorter so that its scale becomes `new_scale`.
fn scaled<N: Number>(min: N, max: N, scale: N, new_scale: N) -> (N, N) {
    let length = max - min;
    let growth = (length * scale / new_scale - length) / 2.0;
    (min - growth, max + growth)
}

/// A viewport of the nearest whole size, in the middle of a space of whole pixels.
pub(super) fn centered_on_pixels<N: Number>([_, _, w, h]: [N; 4], space: [N; 4]) -> [N; 4] {
    let [u, v, space_w, space_h] = space;
    let [w, h] = [w, h].map(|size| (size + 0.5).floor());
    [u + ((space_w - w) / 2.0).floor(), v + ((space_h - h) / 2.0).floor(), w, h]
}
