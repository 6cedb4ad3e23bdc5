//! The mapping on exact fractions, for numbers that someone has typed.
//!
//! An `f64` cannot hold −0.9. It can give 39.99999999999999 for 40, which is another pixel.
//! The tests here check that this module and `mapping` agree.

mod clip;
mod rotated;
#[cfg(test)]
mod tests;

pub use self::clip::ExactOrtho;
pub use self::rotated::RotatedOrtho;
use crate::framework::rational::{Exact, Pair, all_nearest};
use crate::mapping::{Fit, Mapping, MappingError, Ortho, Viewport, WindowSize};

#[derive(Clone, Debug, PartialEq)]
pub struct ExactMapping {
    /// x_min, x_max, y_min and y_max. Neither range may be empty.
    pub ortho: [Exact; 4],
    /// u, v, w and h. A size may be negative, as when a textbook gives the edges in falling order.
    pub viewport: [Exact; 4],
}

impl ExactMapping {
    pub fn to_window(&self, [x, y]: Pair) -> Pair {
        let [x_min, x_max, y_min, y_max] = &self.ortho;
        let [u, v, w, h] = &self.viewport;
        [u + w * (x - x_min) / (x_max - x_min), v + h * (y - y_min) / (y_max - y_min)]
    }

    pub fn to_world(&self, [xs, ys]: Pair) -> Result<Pair, MappingError> {
        self.require_area()?;
        let [x_min, x_max, y_min, y_max] = &self.ortho;
        let [u, v, w, h] = &self.viewport;
        Ok([x_min + (x_max - x_min) * (xs - u) / w, y_min + (y_max - y_min) * (ys - v) / h])
    }

    pub fn require_area(&self) -> Result<(), MappingError> {
        match &self.viewport {
            [_, _, w, _] if w.is_zero() => Err(MappingError::NoInverse { argument: "w" }),
            [_, _, _, h] if h.is_zero() => Err(MappingError::NoInverse { argument: "h" }),
            _ => Ok(()),
        }
    }

    /// Maps a point to normalised device coordinates, the square from −1 to 1.
    pub fn to_ndc(&self, point: Pair) -> Pair {
        Self { ortho: self.ortho.clone(), viewport: [-1, -1, 2, 2].map(Exact::from) }.to_window(point)
    }

    /// Whether a point is inside the clipping window or on its edge.
    pub fn shows(&self, point: Pair) -> bool {
        self.to_ndc(point).iter().all(|ndc| (Exact::NEG_ONE..=Exact::ONE).contains(ndc))
    }

    /// Fits the world into the viewport, without rounding. The viewport must have a non-zero area.
    pub fn fitted_exactly(&self, fit: Fit) -> Self {
        let [left, right, bottom, top] = ExactOrtho(&self.ortho).sorted_bounds();
        let [_, _, w, h] = &self.viewport;
        let scales = [w / (right - left), h / (top - bottom)];
        // Letterbox, expand and crop all use the same scale on both axes.
        let scale = match fit {
            Fit::Stretch => return self.clone(),
            Fit::Letterbox | Fit::Expand => (&scales[0]).min(&scales[1]),
            Fit::Crop => (&scales[0]).max(&scales[1]),
        };
        let mut fitted = self.clone();
        for (axis, own_scale) in scales.iter().enumerate() {
            let factor = own_scale / scale;
            if fit == Fit::Letterbox {
                fitted.viewport[axis + 2] /= factor;
                let margin = half(&self.viewport[axis + 2] - &fitted.viewport[axis + 2]);
                fitted.viewport[axis] += margin;
            } else {
                let growth =
                    half((&self.ortho[2 * axis + 1] - &self.ortho[2 * axis]) * (factor - Exact::ONE));
                fitted.ortho[2 * axis] -= &growth;
                fitted.ortho[2 * axis + 1] += growth;
            }
        }
        fitted
    }

    /// The exact version of [`Fit::mapping`]. The viewport must be in whole pixels, and so is the result's.
    pub fn fitted(&self, fit: Fit) -> Self {
        let Self { ortho, viewport: [_, _, w, h] } = self.fitted_exactly(fit);
        let [w, h] = [w, h].map(|size| Exact::from(size.round()));
        let [u, v, full_w, full_h] = &self.viewport;
        Self { ortho, viewport: [u + half(full_w - &w).floor(), v + half(full_h - &h).floor(), w, h] }
    }

    /// Zooms in by a non-zero factor about a fixed world point.
    pub fn zoomed(&self, factor: Exact, [x, y]: Pair) -> Self {
        let [x_min, x_max, y_min, y_max] = &self.ortho;
        let nearer = |edge: &Exact, fixed: &Exact| fixed + (edge - fixed) / &factor;
        let ortho = [nearer(x_min, &x), nearer(x_max, &x), nearer(y_min, &y), nearer(y_max, &y)];
        Self { ortho, viewport: self.viewport.clone() }
    }

    /// The centre of the clipping window.
    pub fn center(&self) -> Pair {
        let [x_min, x_max, y_min, y_max] = &self.ortho;
        [x_min + x_max, y_min + y_max].map(half)
    }

    /// The viewport's left, right, bottom and top.
    pub fn edges(&self) -> [Exact; 4] {
        let [u, v, w, h] = &self.viewport;
        [u.clone(), u + w, v.clone(), v + h]
    }

    /// The nearest `f64` mapping, for drawing.
    pub fn nearest(&self) -> Result<Mapping, MappingError> {
        let ortho = Ortho::from_array(all_nearest(&self.ortho))?;
        Ok(Mapping::new(ortho, Viewport::from_array(all_nearest(&self.viewport))?))
    }
}

fn half(number: Exact) -> Exact {
    number / Exact::from(2)
}

impl WindowSize {
    pub(crate) fn exact_viewport(self) -> [Exact; 4] {
        [0, 0, self.width, self.height].map(Exact::from)
    }

    /// Converts a window position (y up) to a mouse position (y down), or back.
    pub(crate) fn flip_exactly(self, [xs, ys]: Pair) -> Pair {
        [xs, Exact::from(self.height) - ys]
    }

    /// The pixel's column and row from the top left. They may lie outside the window.
    pub(crate) fn exact_pixel(self, [xs, ys]: Pair) -> Pair {
        self.flip_exactly([xs.floor().into(), Exact::from(ys.floor()) + Exact::ONE])
    }
}
