//! The mapping on exact fractions, for numbers that someone has typed. An `f64` cannot hold −0.9,
//! and so makes 39.99999999999999 of 40, which is another pixel. The equations are the same ones.

use super::clip::Bounds;
pub use super::clip::Edge;
use super::fit::centered_on_pixels;
pub use super::fraction::{Exact, Pair};
use super::fraction::{Fraction, calculate, exacts, fractions, on_pad};
pub use super::turned::Turned;
use super::{Fit, Mapping, MappingError, Ortho, RegionCode, Viewport, WindowSize, rects};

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
        calculate(|| super::to_window(fractions(&self.ortho), fractions(&self.viewport), fractions(&point)))
    }

    pub fn to_world(&self, position: Pair) -> Result<Pair, MappingError> {
        self.require_area()?;
        Ok(calculate(|| {
            super::to_world(fractions(&self.ortho), fractions(&self.viewport), fractions(&position))
        }))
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
        Self { ortho: self.ortho.clone(), viewport: [-1, -1, 2, 2].map(Exact::from) }.to_window(point)
    }

    /// Whether a point is inside the clipping rectangle or on its edge.
    pub fn shows(&self, point: Pair) -> bool {
        self.to_ndc(point).iter().all(|ndc| (Exact::NEG_ONE..=Exact::ONE).contains(ndc))
    }

    /// The world fitted into the viewport, which must have some area, with nothing rounded.
    pub fn fitted_exactly(&self, fit: Fit) -> Self {
        let arranged = || fit.arrange(fractions(&self.ortho), fractions(&self.viewport));
        Self { ortho: calculate(|| arranged().0), viewport: calculate(|| arranged().1) }
    }

    /// As [`Fit::mapping`]. The viewport must be whole pixels, and stays so.
    pub fn fitted(&self, fit: Fit) -> Self {
        let Self { ortho, viewport } = self.fitted_exactly(fit);
        let viewport = calculate(|| centered_on_pixels(fractions(&viewport), fractions(&self.viewport)));
        Self { ortho, viewport }
    }

    /// Zoomed in by a factor that is not 0, with a world point staying in place.
    pub fn zoomed(&self, factor: Exact, fixed: Pair) -> Self {
        let ortho =
            calculate(|| rects::zoomed(fractions(&self.ortho), Fraction::new(factor), fractions(&fixed)));
        Self { ortho, viewport: self.viewport.clone() }
    }

    /// The middle of the clipping rectangle.
    pub fn center(&self) -> Pair {
        let [x_min, x_max, y_min, y_max] = &self.ortho;
        [x_min + x_max, y_min + y_max].map(|sum| sum / Exact::from(2))
    }

    /// The viewport's left, right, bottom and top.
    pub fn edges(&self) -> [Exact; 4] {
        let [u, v, w, h] = &self.viewport;
        [u.clone(), u + w, v.clone(), v + h]
    }

    /// The nearest mapping that can be drawn.
    pub fn nearest(&self) -> Result<Mapping, MappingError> {
        let ortho = Ortho::from_array(all_nearest(&self.ortho))?;
        Ok(Mapping::new(ortho, Viewport::from_array(all_nearest(&self.viewport))?))
    }
}

/// A clipping rectangle, to clip against. Each method is the one of its name in `clip.rs`.
pub struct ExactOrtho<'a>(pub &'a [Exact; 4]);

impl ExactOrtho<'_> {
    fn bounds(&self) -> Bounds<Fraction> {
        Bounds::of(fractions(self.0))
    }

    pub fn rising(&self) -> [Exact; 4] {
        let [x_a, x_b, y_a, y_b] = self.0;
        [x_a.min(x_b), x_a.max(x_b), y_a.min(y_b), y_a.max(y_b)].map(Exact::clone)
    }

    pub fn code(&self, point: &Pair) -> RegionCode {
        on_pad(|| self.bounds().code(fractions(point)))
    }

    pub fn cohen_sutherland(
        &self,
        ends: &[Pair; 2],
        mut watch: impl FnMut(usize, Edge, Pair),
    ) -> Option<[Pair; 2]> {
        let watch = |end, edge, point| watch(end, edge, exacts(point));
        on_pad(|| {
            self.bounds()
                .cohen_sutherland(ends.each_ref().map(fractions), watch)
                .map(|shown| shown.map(exacts))
        })
    }

    pub fn liang_barsky(&self, ends: &[Pair; 2], mut watch: impl FnMut(Edge, Pair)) -> Option<Pair> {
        let watch = |edge, p, q| watch(edge, exacts([p, q]));
        on_pad(|| self.bounds().liang_barsky(ends.each_ref().map(fractions), watch).map(exacts))
    }

    pub fn sutherland_hodgman(&self, polygon: &[Pair], mut watch: impl FnMut(Edge, Vec<Pair>)) -> Vec<Pair> {
        let all = |corners: &[[Fraction; 2]]| corners.iter().copied().map(exacts).collect::<Vec<_>>();
        on_pad(|| {
            let polygon: Vec<_> = polygon.iter().map(fractions).collect();
            all(&self.bounds().sutherland_hodgman(&polygon, |edge, corners| watch(edge, all(corners))))
        })
    }

    /// What shows of a point, a segment or a polygon.
    pub fn visible(&self, shape: &[Pair]) -> Vec<Pair> {
        match (shape, <&[Pair; 2]>::try_from(shape)) {
            ([point], _) if self.code(point).bits() == 0 => shape.to_vec(),
            (_, Ok(ends)) => self.cohen_sutherland(ends, |_, _, _| {}).map(Vec::from).unwrap_or_default(),
            _ => self.sutherland_hodgman(shape, |_, _| {}),
        }
    }
}

impl WindowSize {
    pub(crate) fn exact_viewport(self) -> [Exact; 4] {
        [0, 0, self.width, self.height].map(Exact::from)
    }

    /// From a window position to the mouse's, or back.
    pub(crate) fn flip_exactly(self, position: Pair) -> Pair {
        calculate(|| self.flipped(fractions(&position)))
    }

    /// The column and row from the top left, as if they went on past the window's edges.
    pub(crate) fn exact_pixel(self, position: Pair) -> Pair {
        calculate(|| self.column_and_row(fractions(&position)))
    }
}
