//! The mapping in the form that the shaders take.
//!
//! Shaders compute in `f32`. Near x = 10,000 its values are 0.001 apart, which is half a pixel if the view
//! is one unit wide. So shaders get *local* points, from which the clipping window's corner has already
//! been subtracted in `f64`, and a matrix for those points.

use glam::{DVec2, Mat4, Vec2, Vec4, dvec2};

use super::{Mapping, Viewport, WindowSize};

/// A mapping's local points, and where they are in the window. It is the `f64` form of `pixels_from_local`.
#[derive(Clone, Copy)]
pub(crate) struct LocalSpace {
    /// The local origin, in the world and in pixels from the top left.
    corner: DVec2,
    pub origin: DVec2,
    /// Pixels for each world unit.
    pub scale: DVec2,
}

impl LocalSpace {
    /// The space whose points are already pixels from the top left.
    pub const PIXELS: Self = Self { corner: DVec2::ZERO, origin: DVec2::ZERO, scale: DVec2::ONE };

    #[inline]
    pub fn world_to_pixels(self, point: DVec2) -> DVec2 {
        self.origin + self.scale * (point - self.corner)
    }

    #[inline]
    pub fn pixels_to_local(self, position: DVec2) -> Vec2 {
        self.vector_to_local(position - self.origin)
    }

    #[inline]
    pub fn vector_to_local(self, vector: DVec2) -> Vec2 {
        (vector / self.scale).as_vec2()
    }
}

impl Mapping {
    pub(crate) fn local_space(&self, window: WindowSize) -> LocalSpace {
        let [along_x, along_y, origin] = self.columns_of(|point| self.to_mouse(point, window));
        LocalSpace { corner: self.corners().0, origin, scale: dvec2(along_x.x, along_y.y) }
    }

    /// The clipping window's corner with the lowest x and y, and the one with the highest.
    #[inline]
    fn corners(self) -> (DVec2, DVec2) {
        let [x_min, x_max, y_min, y_max] = self.ortho.to_array();
        let (a, b) = (dvec2(x_min, y_min), dvec2(x_max, y_max));
        (a.min(b), a.max(b))
    }

    /// A world point, measured from the clipping window's lowest corner.
    #[inline]
    #[cfg(any(feature = "renderer", test))]
    pub(crate) fn to_local(self, point: DVec2) -> Vec2 {
        (point - self.corners().0).as_vec2()
    }

    #[cfg(feature = "app")]
    pub(crate) fn local_to_world(self, local: Vec2) -> DVec2 {
        self.corners().0 + local.as_dvec2()
    }

    /// Takes a local point to wgpu's clip space, where −1 to 1 spans the whole window with y up.
    ///
    /// The viewport is part of the matrix because wgpu limits the size and position of its own viewport.
    pub(crate) fn clip_from_local(&self, window: WindowSize) -> Mat4 {
        let window = dvec2(window.width.into(), window.height.into());
        self.matrix_of(|point| 2.0 * DVec2::from(self.to_window(point.into())) / window - 1.0)
    }

    /// The two factors of [`clip_from_local`](Self::clip_from_local), in the order that they are written: the one
    /// that does the work of `glViewport`, and the one that does the work of `gluOrtho2D`.
    #[cfg(feature = "app")]
    pub(crate) fn factors(&self, window: WindowSize) -> [Mat4; 2] {
        let square =
            Self::new(super::Ortho::new(-1.0, 1.0, -1.0, 1.0).expect("no range is empty"), self.viewport);
        // The local origin of the square is its corner, and NDC is measured from its centre.
        let viewport_half =
            square.clip_from_local(window) * Mat4::from_translation(glam::vec3(1.0, 1.0, 0.0));
        [viewport_half, self.matrix_of(|point| self.ortho.to_ndc(point.into()).into())]
    }

    /// Takes a local point to pixels from the top left, the coordinates of a fragment's `position`.
    pub(crate) fn pixels_from_local(&self, window: WindowSize) -> Mat4 {
        self.matrix_of(|point| self.to_mouse(point, window))
    }

    /// The columns of a matrix are the transformed x axis, y axis and origin. They are computed with the
    /// mapping's equations, so the GPU always draws what the equations give.
    fn matrix_of(&self, transform: impl Fn(DVec2) -> DVec2) -> Mat4 {
        let [along_x, along_y, origin] = self.columns_of(transform);
        let column = |xy: DVec2, w: f32| xy.as_vec2().extend(0.0).extend(w);
        Mat4::from_cols(column(along_x, 0.0), column(along_y, 0.0), Vec4::Z, column(origin, 1.0))
    }

    fn columns_of(&self, transform: impl Fn(DVec2) -> DVec2) -> [DVec2; 3] {
        let (low, high) = self.corners();
        let origin = transform(low);
        let along_x = (transform(dvec2(high.x, low.y)) - origin) / (high.x - low.x);
        let along_y = (transform(dvec2(low.x, high.y)) - origin) / (high.y - low.y);
        [along_x, along_y, origin]
    }

    /// The width and height of one pixel in world units, also computed with the equations.
    pub(crate) fn pixel_size(&self) -> DVec2 {
        let [along_x, along_y, _] = self.columns_of(|point| self.to_window(point.into()).into());
        dvec2(along_x.x, along_y.y).abs().recip()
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

    /// The inverse of [`scissor`](Self::scissor).
    #[cfg(feature = "app")]
    pub(crate) fn viewport_of_pixels(&self, pixels: [u32; 4]) -> Viewport {
        let [left, top, w, h] = pixels.map(f64::from);
        let [u, v] = self.from_top_left([left, top + h]);
        Viewport { u, v, w, h }
    }
}

impl Viewport {
    /// The overlap of two viewports, which may have no area.
    pub(crate) fn intersection(&self, other: Self) -> Self {
        let (u, v) = (self.u.max(other.u), self.v.max(other.v));
        let right = (self.u + self.w).min(other.u + other.w);
        let top = (self.v + self.h).min(other.v + other.h);
        Self { u, v, w: (right - u).max(0.0), h: (top - v).max(0.0) }
    }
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
