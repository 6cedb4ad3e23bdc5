//! `glViewport`'s rectangle of the window.

use super::error::{MappingError, require_finite};

/// The part of the window that shows the clipping window: the arguments of `glViewport`.
///
/// It may lie partly outside the window, which crops the picture and does not squeeze it.
/// Unlike OpenGL it takes fractions, because textbook exercises use viewports such as 0 to 0.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub(crate) u: f64,
    pub(crate) v: f64,
    pub(crate) w: f64,
    pub(crate) h: f64,
}

impl Viewport {
    /// `glViewport(u, v, w, h)`, where (u, v) is the lower left corner.
    /// A size of 0 is allowed: nothing is drawn.
    ///
    /// # Errors
    ///
    /// If an argument is not finite, or w or h is negative.
    pub fn new(u: f64, v: f64, w: f64, h: f64) -> Result<Self, MappingError> {
        require_finite([("u", u), ("v", v), ("w", w), ("h", h)])?;
        Ok(Self { u, v, w: size("w", w)?, h: size("h", h)? })
    }

    /// The viewport as textbooks give it, by its four edges.
    ///
    /// # Errors
    ///
    /// If an edge is not finite, or `right < left` or `top < bottom`.
    pub fn from_edges(left: f64, right: f64, bottom: f64, top: f64) -> Result<Self, MappingError> {
        require_finite([("left", left), ("right", right), ("bottom", bottom), ("top", top)])?;
        let w = size("w = right - left", right - left)?;
        let h = size("h = top - bottom", top - bottom)?;
        Ok(Self { u: left, v: bottom, w, h })
    }

    /// `[u, v, w, h]`.
    pub fn to_array(&self) -> [f64; 4] {
        [self.u, self.v, self.w, self.h]
    }

    /// The window position of a point in normalised device coordinates.
    pub fn from_ndc(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.u + self.w * (x + 1.0) / 2.0, self.v + self.h * (y + 1.0) / 2.0]
    }

    /// Whether a window position is inside. The right and top edges belong to the next pixel,
    /// and so are outside.
    pub fn contains(&self, [xs, ys]: [f64; 2]) -> bool {
        (self.u..self.u + self.w).contains(&xs) && (self.v..self.v + self.h).contains(&ys)
    }

    pub(crate) fn require_area(&self) -> Result<(), MappingError> {
        match [("w", self.w), ("h", self.h)].into_iter().find(|&(_, size)| size == 0.0) {
            Some((argument, _)) => Err(MappingError::NoInverse { argument }),
            None => Ok(()),
        }
    }

    /// The whole pixels whose centres lie inside.
    pub(crate) fn whole_pixels(&self) -> Self {
        let edge = |position: f64| (position - 0.5).ceil() + 0.0; // Adding 0 turns -0 into 0.
        let (u, v) = (edge(self.u), edge(self.v));
        Self { u, v, w: edge(self.u + self.w) - u, h: edge(self.v + self.h) - v }
    }
}

fn size(argument: &'static str, value: f64) -> Result<f64, MappingError> {
    if value < 0.0 {
        Err(MappingError::NegativeSize { argument, value })
    } else if value.is_infinite() {
        Err(MappingError::RangeTooLarge { difference: argument })
    } else {
        Ok(value)
    }
}
