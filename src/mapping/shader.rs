//! The mapping in the form that the shaders take.
//!
//! Shaders compute in `f32`, whose steps at x = 10,000 are 0.001 apart: half a pixel, if the view is
//! one unit wide. So they get *local* points, from which the clipping rectangle's corner has
//! already been subtracted in `f64`, and a matrix to match.

use glam::{DMat4, DVec2, Mat4, Vec2};

use super::{Mapping, Viewport, WindowSize};

impl Mapping {
    /// A world point, measured from (x_min, y_min).
    #[inline]
    pub(crate) fn to_local(self, point: DVec2) -> Vec2 {
        let [x_min, _, y_min, _] = self.ortho.to_array();
        (point - DVec2::new(x_min, y_min)).as_vec2()
    }

    /// Takes a local point to wgpu's clip space, where −1 to 1 spans the whole window with y up.
    ///
    /// The viewport is folded into the matrix because wgpu limits the size and place of its own.
    pub(crate) fn clip_from_local(&self, window: WindowSize) -> Mat4 {
        let [u, v, _, _] = self.viewport.to_array();
        let window_from_local = scale_then_shift(self.scale().into(), DVec2::new(u, v));
        let size = DVec2::new(window.width.into(), window.height.into());
        let clip_from_window = scale_then_shift(2.0 / size, DVec2::NEG_ONE);
        (clip_from_window * window_from_local).as_mat4()
    }

    /// The width and height of one pixel, in world units.
    pub(crate) fn pixel_size(&self) -> DVec2 {
        DVec2::from(self.units_per_pixel()).abs()
    }
}

impl WindowSize {
    /// The pixels of a viewport that are inside the window, as wgpu's scissor takes them:
    /// `[left, top, width, height]`. `None` if there are none.
    pub(crate) fn scissor(&self, viewport: Viewport) -> Option<[u32; 4]> {
        let Viewport { u, v, w, h } = viewport.intersection(self.viewport()).whole_pixels();
        let [left, top] = self.to_top_left([u, v + h]);
        (w > 0.0 && h > 0.0).then(|| [left, top, w, h].map(|pixels| pixels as u32))
    }
}

fn scale_then_shift(scale: DVec2, shift: DVec2) -> DMat4 {
    DMat4::from_translation(shift.extend(0.0)) * DMat4::from_scale(scale.extend(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mapping::Ortho;

    #[test]
    fn a_one_unit_view_far_from_the_origin_keeps_its_precision() {
        let ortho = Ortho::new(10_000.0, 10_001.0, -10_001.0, -10_000.0).unwrap();
        let mapping = Mapping::new(ortho, Viewport::new(100.0, 50.0, 600.0, 500.0).unwrap());
        let local = mapping.to_local(DVec2::new(10_000.300_4, -10_000.249_6));
        let matrix = mapping.clip_from_local(WindowSize::new(800, 600));
        let clip = matrix.transform_point3(local.extend(0.0));
        assert!(((clip.x + 1.0) * 400.0 - (100.0 + 600.0 * 0.3004)).abs() < 1e-3);
        assert!(((clip.y + 1.0) * 300.0 - (50.0 + 500.0 * 0.7504)).abs() < 1e-3);
    }

    #[test]
    fn the_scissor_counts_from_the_top_and_stays_in_the_window() {
        let window = WindowSize::new(100, 80);
        let scissor = |u, v, w, h| window.scissor(Viewport::new(u, v, w, h).unwrap());
        assert_eq!(scissor(10.0, 20.0, 40.0, 50.0), Some([10, 10, 40, 50]));
        assert_eq!(scissor(-30.0, 70.0, 1e9, 50.0), Some([0, 0, 100, 10]));
        assert_eq!(scissor(0.4, 0.6, 2.0, 2.0), Some([0, 77, 2, 2]));
        assert_eq!(scissor(100.0, 0.0, 10.0, 10.0), None);
        assert_eq!(scissor(10.0, 10.0, 10.0, 0.0), None);
    }
}
