//! The pen turns a shape in the world into an instance on the canvas.

use bytemuck::Pod;
use glam::DVec2;

use super::canvas::Batch;
use super::shapes::{CIRCLES, Circle, ELLIPSES, LINES, Line, QUAD_VERTICES, ShapeKind};
use super::{Canvas, Color};
use crate::mapping::{Mapping, Viewport};

/// Circles up to this radius in pixels are drawn on one triangle (`hull_corner` in `shaders/shared.wgsl`).
/// It has a third more pixels than a quad, but the GPU sets up one triangle instead of two.
const SMALL_RADIUS: f64 = 7.0;
const TRIANGLE_VERTICES: std::ops::Range<u32> = 4..7;

/// Draws on a canvas through one mapping.
///
/// Every point and length is in that mapping's world, so a stretched mapping makes a disc an
/// ellipse. A point is `[x, y]`, or anything that converts to that. A shape with a NaN, an infinity
/// or a negative size among its numbers is skipped. The GPU works in `f32`, so a shape that extends over
/// ten thousand times further than the view may be off by some pixels.
pub struct Pen<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) mapping: Mapping,
    /// Drawing is clipped to this area, which is usually the viewport or a part of it.
    pub(crate) clip: Viewport,
    layer: usize,
    /// [`SMALL_RADIUS`] in world units.
    small_radius: f64,
    circles: &'static ShapeKind,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(canvas: &'a mut Canvas, mapping: Mapping, clip: Viewport) -> Self {
        canvas.layers.push(mapping);
        let pixel = mapping.pixel_size();
        let small_radius = SMALL_RADIUS * pixel.min_element();
        let circles = if (pixel.x / pixel.y - 1.0).abs() < 1e-6 { &CIRCLES } else { &ELLIPSES };
        Self { layer: canvas.layers.len() - 1, canvas, mapping, clip, small_radius, circles }
    }

    /// The mapping that the pen draws with.
    pub fn mapping(&self) -> Mapping {
        self.mapping
    }

    /// A filled circle.
    #[inline]
    pub fn disc(&mut self, center: impl Into<[f64; 2]>, radius: f64, color: Color) {
        self.circle(center.into().into(), 0.0, radius, color);
    }

    /// A ring that reaches `width` inward from `radius`.
    pub fn ring(&mut self, center: impl Into<[f64; 2]>, radius: f64, width: f64, color: Color) {
        self.circle(center.into().into(), radius - width, radius, color);
    }

    /// A straight line with round ends.
    #[inline]
    pub fn line(&mut self, start: impl Into<[f64; 2]>, end: impl Into<[f64; 2]>, width: f64, color: Color) {
        let [start, end] = [start.into(), end.into()].map(|point| self.mapping.to_local(point.into()));
        let radius = width as f32 / 2.0;
        if (end - start).length().is_finite() && radius.is_finite() && radius > 0.0 {
            self.add(&LINES, Line { start, end, radius, color: color.0 });
        }
    }

    #[inline]
    fn circle(&mut self, center: DVec2, inner: f64, outer: f64, color: Color) {
        // With an inner radius of 0, the soft inner edge would leave a pinhole in a disc.
        let hole = if inner <= 0.0 { -outer } else { inner };
        let (center, radii) = (self.mapping.to_local(center), [hole as f32, outer as f32]);
        if !(center.is_finite() && inner.is_finite() && radii[1].is_finite() && inner < outer && outer > 0.0)
        {
            return;
        }
        let is_small = outer <= self.small_radius;
        let batch = self.add(self.circles, Circle { center, radii, color: color.0 });
        // A batch is one draw call, so one large circle makes the whole batch use quads.
        if !is_small {
            batch.vertices = QUAD_VERTICES;
        } else if batch.count == 1 {
            batch.vertices = TRIANGLE_VERTICES;
        }
    }

    /// Adds an instance of a kind, and returns its batch.
    #[inline]
    pub(crate) fn add(&mut self, kind: &'static ShapeKind, instance: impl Pod) -> &mut Batch {
        let first_byte = self.canvas.instances.len();
        self.canvas.instances.extend_from_slice(bytemuck::bytes_of(&instance));
        self.extend_batch(kind, first_byte)
    }

    /// Adds one shape to the last batch, or starts a new batch if the shape does not match it.
    #[inline]
    pub(super) fn extend_batch(&mut self, kind: &'static ShapeKind, first_byte: usize) -> &mut Batch {
        let layer = if kind.is_in_pixels { Canvas::PIXEL_LAYER } else { self.layer };
        let (batches, clip) = (&mut self.canvas.batches, self.clip);
        if !batches.last().is_some_and(|last| {
            last.kind.is(kind) && last.layer == layer && last.clip == clip && last.source.is_none()
        }) {
            batches.push(Batch {
                kind,
                layer,
                clip,
                first_byte,
                count: 0,
                vertices: QUAD_VERTICES,
                source: None,
            });
        }
        let batch = batches.last_mut().expect("there was one, or one was begun");
        batch.count += 1;
        batch
    }
}
