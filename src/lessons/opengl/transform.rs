//! One entry of a matrix stack.
//!
//! OpenGL has a single matrix here. The lab needs it as two factors, `ortho * model`: the first gives the
//! clipping window, and the second transforms a vertex to world coordinates.

use glam::{DMat4, DVec3, DVec4, dvec3};

use super::ProjectionFault;

#[derive(Clone, Copy, Default)]
pub struct Transform<'a> {
    /// The product of the ortho calls.
    ortho: DMat4,
    model: DMat4,
    pub ortho_calls: usize,
    /// Left, right, bottom and top as they were typed, if there is just one ortho call.
    pub typed_bounds: Option<[&'a str; 4]>,
    /// Why an earlier ortho call has no effect.
    pub lost_ortho: Option<ProjectionFault>,
}

impl<'a> Transform<'a> {
    pub fn model(model: DMat4) -> Self {
        Self { model, ..Self::default() }
    }

    /// The matrix of `glOrtho`. Gives `None` where OpenGL reports an error: if two opposite planes are equal.
    pub fn ortho([left, right, bottom, top, near, far]: [f64; 6], typed: [&'a str; 4]) -> Option<Self> {
        // The eye looks along -z, so the near plane is at z = -near.
        let (low, high) = (dvec3(left, bottom, -near), dvec3(right, top, -far));
        let size = high - low;
        let ortho = DMat4::from_translation(-(high + low) / size) * DMat4::from_scale(2.0 / size);
        let transform = Self { ortho, ortho_calls: 1, typed_bounds: Some(typed), ..Self::default() };
        size.cmpne(DVec3::ZERO).all().then_some(transform)
    }

    /// Runs `glLoadIdentity`.
    pub fn reset(&mut self) {
        let lost_ortho = if self.ortho_calls > 0 { Some(ProjectionFault::Wiped) } else { self.lost_ortho };
        *self = Self { lost_ortho, ..Self::default() };
    }

    /// The matrix product. `other` acts on a vertex first.
    pub fn times(&self, other: &Self) -> Self {
        // O1 M1 O2 M2 = (O1 O2) (O2⁻¹ M1 O2 M2), which has all the ortho calls on the left.
        let is_in_order = other.ortho_calls == 0 || self.model == DMat4::IDENTITY;
        let model = if is_in_order { self.model } else { other.ortho.inverse() * self.model * other.ortho };
        let ortho_calls = self.ortho_calls + other.ortho_calls;
        Self {
            ortho: self.ortho * other.ortho,
            model: model * other.model,
            ortho_calls,
            typed_bounds: self.typed_bounds.or(other.typed_bounds).filter(|_| ortho_calls == 1),
            lost_ortho: self.lost_ortho.or(other.lost_ortho),
        }
    }

    pub fn has_perspective(&self) -> bool {
        self.model.row(3).distance(DVec4::W) > 1e-9
    }

    pub fn fault(&self) -> Option<ProjectionFault> {
        match self.ortho_calls {
            0 => self.lost_ortho.or(Some(ProjectionFault::Missing)),
            1 => None,
            _ => Some(ProjectionFault::Multiplied),
        }
    }

    /// Left, right, bottom and top of the clipping window: the coordinates that map to -1 and 1.
    pub fn bounds(&self) -> [f64; 4] {
        let edge = |axis: usize, ndc: f64| (ndc - self.ortho.w_axis[axis]) / self.ortho.col(axis)[axis];
        let [left, right, bottom, top] = [edge(0, -1.0), edge(0, 1.0), edge(1, -1.0), edge(1, 1.0)];
        let (width, height) = ((right - left).abs(), (top - bottom).abs());
        [rounded(left, width), rounded(right, width), rounded(bottom, height), rounded(top, height)]
    }

    /// Returns a vertex's world x and y, and its depth, which is visible from -1 to 1.
    pub fn apply(&self, vertex: DVec3) -> DVec3 {
        let world = self.model.transform_point3(vertex);
        let depth = self.ortho.transform_point3(world).z;
        if self.model == DMat4::IDENTITY {
            return world.with_z(depth);
        }
        let size = world.abs().max(self.model.w_axis.truncate().abs()).max_element();
        dvec3(rounded(world.x, size), rounded(world.y, size), depth)
    }
}

/// Rounds to the tenth digit of `size`, so that a quarter turn gives 0 and not 6e-17.
fn rounded(value: f64, size: f64) -> f64 {
    let scale = 10f64.powf(9.0 - size.log10().floor());
    if scale.is_normal() { (value * scale).round() / scale } else { value }
}
