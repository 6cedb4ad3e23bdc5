//! `gluOrtho2D`'s clipping rectangle.

use super::error::{MappingError, require_finite};

/// The clipping rectangle: the part of the world that is seen.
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

    /// How far along each range a point lies: 0 at the minimum and 1 at the maximum.
    pub fn share(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.x_min) / (self.x_max - self.x_min), (y - self.y_min) / (self.y_max - self.y_min)]
    }

    /// A point in normalised device coordinates, where the rectangle runs from −1 to 1 both ways.
    ///
    /// This is OpenGL's first half of the mapping, and [`Viewport::from_ndc`] is the second.
    ///
    /// [`Viewport::from_ndc`]: super::Viewport::from_ndc
    pub fn to_ndc(&self, point: [f64; 2]) -> [f64; 2] {
        self.share(point).map(|share| 2.0 * share - 1.0)
    }

    /// Whether a point is inside the rectangle or on its edge. Any other point is clipped.
    pub fn contains(&self, point: [f64; 2]) -> bool {
        self.share(point).iter().all(|share| (0.0..=1.0).contains(share))
    }
}
