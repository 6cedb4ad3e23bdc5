//! `gluOrtho2D`'s clipping window.

use super::error::{MappingError, require_finite};

/// The clipping window: the visible rectangle of the world.
///
/// These are the arguments of `gluOrtho2D`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ortho {
    x_min: f64,
    x_max: f64,
    y_min: f64,
    y_max: f64,
}

impl Ortho {
    /// `gluOrtho2D(x_min, x_max, y_min, y_max)`. A minimum above its maximum mirrors the picture.
    ///
    /// # Errors
    ///
    /// If a bound or a range is not finite, or both ends of a range are equal.
    pub fn new(x_min: f64, x_max: f64, y_min: f64, y_max: f64) -> Result<Self, MappingError> {
        require_finite([("x_min", x_min), ("x_max", x_max), ("y_min", y_min), ("y_max", y_max)])?;
        for (axis, difference, min, max) in
            [('x', "x_max - x_min", x_min, x_max), ('y', "y_max - y_min", y_min, y_max)]
        {
            if min == max {
                return Err(MappingError::EmptyRange { axis, value: min + 0.0 });
            }
            if (max - min).is_infinite() {
                return Err(MappingError::RangeTooLarge { difference });
            }
        }
        Ok(Self { x_min, x_max, y_min, y_max })
    }

    /// `[x_min, x_max, y_min, y_max]`.
    pub fn to_array(&self) -> [f64; 4] {
        [self.x_min, self.x_max, self.y_min, self.y_max]
    }

    /// A point's position as fractions of the width and height: 0 at the minimum and 1 at the maximum.
    pub fn share(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.x_min) / (self.x_max - self.x_min), (y - self.y_min) / (self.y_max - self.y_min)]
    }

    /// A point in normalised device coordinates, where the clipping window runs from −1 to 1 both ways.
    ///
    /// This is OpenGL's first half of the mapping, and [`Viewport::from_ndc`] is the second.
    ///
    /// [`Viewport::from_ndc`]: super::Viewport::from_ndc
    pub fn to_ndc(&self, point: [f64; 2]) -> [f64; 2] {
        self.share(point).map(|fraction| 2.0 * fraction - 1.0)
    }

    /// Whether a point is inside the clipping window or on its edge. Any other point is clipped.
    pub fn contains(&self, point: [f64; 2]) -> bool {
        self.share(point).iter().all(|fraction| (0.0..=1.0).contains(fraction))
    }
}
