//! The mapping on exact fractions, for numbers that someone has typed. An `f64` cannot hold −0.9,
//! and so makes 39.99999999999999 of 40, which is another pixel. The equations are the same ones.

use super::fit::centered_on_pixels;
use super::number::Number;
use super::{Fit, Mapping, MappingError, Ortho, Viewport, WindowSize, rects};

pub type Exact = dashu_ratio::RBig;
pub type Pair = [Exact; 2];

impl Number for Exact {
    fn times_share(self, part: Self, whole: Self) -> Self {
        self * part / whole
    }

    fn rounded_down(self) -> Self {
        self.floor().into()
    }
}

pub fn nearest(number: &Exact) -> f64 {
    number.to_f64().value()
}

pub fn all_nearest<const N: usize>(numbers: &[Exact; N]) -> [f64; N] {
    numbers.each_ref().map(nearest)
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExactMapping {
    /// x_min, x_max, y_min and y_max. Neither range may be empty.
    pub ortho: [Exact; 4],
    /// u, v, w and h. A size may be negative, as when a textbook gives the edges in falling order.
    pub viewport: [Exact; 4],
}

impl ExactMapping {
    pub fn to_window(&self, point: Pair) -> Pair {
        super::to_window(self.ortho.clone(), self.viewport.clone(), point)
    }

    pub fn to_world(&self, position: Pair) -> Result<Pair, MappingError> {
        self.require_area()?;
        Ok(super::to_world(self.ortho.clone(), self.viewport.clone(), position))
    }

    pub fn require_area(&self) -> Result<(), MappingError> {
        match &self.viewport {
            [_, _, w, _] if w.is_zero() => Err(MappingError::NoInverse { argument: "w" }),
            [_, _, _, h] if h.is_zero() => Err(MappingError::NoInverse { argument: "h" }),
            _ => Ok(()),
        }
    }

    /// A point in normalised device coordinates: mapped to the square from −1 to 1.
    pub fn to_ndc(&self, point: Pair) -> Pair {
        super::to_window(self.ortho.clone(), [-1, -1, 2, 2].map(Exact::from), point)
    }

    /// Whether a point is inside the clipping rectangle or on its edge.
    pub fn shows(&self, point: Pair) -> bool {
        self.to_ndc(point).into_iter().all(|share| share.without_sign() <= Exact::ONE)
    }

    /// The world fitted into the viewport, which must have some area, with nothing rounded.
    pub fn fitted_exactly(&self, fit: Fit) -> Self {
        let (ortho, viewport) = fit.arrange(self.ortho.clone(), self.viewport.clone());
        Self { ortho, viewport }
    }

    /// As [`Fit::mapping`]. The viewport must be whole pixels, and stays so.
    pub fn fitted(&self, fit: Fit) -> Self {
        let Self { ortho, viewport } = self.fitted_exactly(fit);
        Self { ortho, viewport: centered_on_pixels(viewport, self.viewport.clone()) }
    }

    /// Zoomed in by a factor that is not 0, with a world point staying in place.
    pub fn zoomed(&self, factor: Exact, fixed: Pair) -> Self {
        Self { ortho: rects::zoomed(self.ortho.clone(), factor, fixed), viewport: self.viewport.clone() }
    }

    /// The middle of the clipping rectangle.
    pub fn center(&self) -> Pair {
        let [x_min, x_max, y_min, y_max] = self.ortho.clone();
        [(x_min + x_max).half(), (y_min + y_max).half()]
    }

    /// The nearest mapping that can be drawn.
    pub fn nearest(&self) -> Result<Mapping, MappingError> {
        let ortho = Ortho::from_array(all_nearest(&self.ortho))?;
        Ok(Mapping::new(ortho, Viewport::from_array(all_nearest(&self.viewport))?))
    }
}

impl WindowSize {
    pub(crate) fn exact_viewport(self) -> [Exact; 4] {
        [0, 0, self.width, self.height].map(Exact::from)
    }

    /// From a window position to the mouse's, or back.
    pub(crate) fn flip_exactly(self, position: Pair) -> Pair {
        self.flipped(position)
    }

    /// The column and row from the top left, as if they went on past the window's edges.
    pub(crate) fn exact_pixel(self, position: Pair) -> Pair {
        self.column_and_row(position)
    }
}
