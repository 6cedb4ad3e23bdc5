//! The pen, and its model transform.
//!
//! A point goes through the model transform and the mapping in `f64`. The shape is then clipped in pixels, and
//! what is left becomes an instance. `strokes.rs`, `fills.rs`, `polygon.rs` and `text.rs` have the shapes.

use glam::{DAffine2, DMat2, DVec2, dvec2};

use super::Canvas;
use super::batches::{Batch, BatchKey};
use super::bounds::Bounds;
use super::shapes::ShapeKind;
use crate::mapping::{LocalSpace, Mapping, Viewport};

/// An `f32` is precise to a small fraction of a pixel for sizes and distances up to this many pixels.
pub const MAX_PRECISE_PIXELS: f64 = 4096.0;

/// Draws on a canvas through one mapping.
///
/// Every point and length is in the pen's world, so a stretched mapping makes a disc an ellipse. A point is
/// `[x, y]`, or anything that converts to that. A shape with a NaN, an infinity or a negative size among its
/// numbers is skipped. Shapes may be far larger than the view: they are clipped in `f64`.
///
/// # Model transforms
///
/// [`translated`](Self::translated), [`rotated`](Self::rotated) and [`scaled`](Self::scaled) each give a new
/// pen. As in OpenGL, the last transform acts on a point first. The first pen does not change, so keeping it is
/// like `glPushMatrix` and `glPopMatrix`.
///
/// ```
/// # use ortho_arcade::renderer::{Color, Pen};
/// fn windmill(pen: &mut Pen, angle: f64) {
///     pen.rect([-1.0, 0.0], [1.0, 10.0], Color::WHITE);
///     let mut hub = pen.translated([0.0, 10.0]);
///     for sail in 0..4 {
///         let angle = angle + f64::from(sail) * std::f64::consts::FRAC_PI_2;
///         hub.rotated(angle).rect([0.0, 0.0], [6.0, 1.0], Color::WHITE);
///     }
/// }
/// ```
pub struct Pen<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) mapping: Mapping,
    /// Drawing is clipped to this area, which is usually the viewport or a part of it.
    pub(crate) clip: Viewport,
    /// The pixels of that area that are in the window. `None` if there are none.
    visible: Option<Bounds>,
    layer: usize,
    world: LocalSpace,
    /// Whether `f32` can hold the mapping.
    is_precise: bool,
    /// Whether the mapping has different scales along x and y.
    is_stretched: bool,
    model: DAffine2,
    is_pixel_sized: bool,
    pub(super) sizes: Sizes,
}

/// What a pen does to widths and radii.
#[derive(Clone, Copy)]
pub struct Sizes {
    /// Takes a radius, as a vector, to pixels.
    pub axes: DMat2,
    /// The least and the most that any radius is multiplied by.
    pub min_scale: f64,
    pub max_scale: f64,
}

impl Sizes {
    pub fn new(axes: DMat2) -> Self {
        // These are the two singular values of the matrix. Their product is the determinant.
        let (x, y) = (axes.x_axis, axes.y_axis);
        let max_scale = ((x.x + y.y).hypot(x.y - y.x) + (x.x - y.y).hypot(x.y + y.x)) / 2.0;
        Self { axes, min_scale: (x / max_scale).perp_dot(y).abs(), max_scale }
    }

    #[inline]
    pub fn times(&self, factor: f64) -> Self {
        Self {
            axes: self.axes * factor,
            min_scale: self.min_scale * factor,
            max_scale: self.max_scale * factor,
        }
    }

    /// Whether circles stay circles.
    #[inline]
    pub fn is_uniform(&self) -> bool {
        self.min_scale > self.max_scale * (1.0 - 1e-6)
    }
}

impl<'a> Pen<'a> {
    pub(crate) fn new(canvas: &'a mut Canvas, mapping: Mapping, clip: Viewport) -> Self {
        let (layer, world) = (canvas.layer_of(mapping), mapping.local_space(canvas.size));
        let visible = canvas.size.scissor(clip).map(|[left, top, width, height]| {
            let min = dvec2(left.into(), top.into());
            Bounds { min, max: min + dvec2(width.into(), height.into()) }
        });
        let sizes = Sizes::new(DMat2::from_diagonal(world.scale));
        let is_near = world.origin.abs().max_element() < 4.0 * MAX_PRECISE_PIXELS;
        Self {
            canvas,
            mapping,
            clip,
            visible,
            layer,
            world,
            is_precise: is_near && sizes.min_scale > 1e-12 && sizes.max_scale < 1e12,
            is_stretched: !sizes.is_uniform(),
            model: DAffine2::IDENTITY,
            is_pixel_sized: false,
            sizes,
        }
    }

    /// The mapping that the pen draws with. It does not include any model transform.
    pub fn mapping(&self) -> Mapping {
        self.mapping
    }

    /// A pen whose origin is at this pen's point `[dx, dy]`, as after `glTranslate`.
    pub fn translated(&mut self, offset: impl Into<[f64; 2]>) -> Pen<'_> {
        self.derived(DAffine2::from_translation(offset.into().into()), self.is_pixel_sized)
    }

    /// A pen that is rotated about this pen's origin, as after `glRotate`. A positive angle turns x towards y.
    pub fn rotated(&mut self, radians: f64) -> Pen<'_> {
        self.derived(DAffine2::from_angle(radians), self.is_pixel_sized)
    }

    /// A pen whose x and y are multiplied by `[sx, sy]`, as after `glScale`. Widths, radii and text grow too.
    pub fn scaled(&mut self, factors: impl Into<[f64; 2]>) -> Pen<'_> {
        self.derived(DAffine2::from_scale(factors.into().into()), self.is_pixel_sized)
    }

    /// A pen whose widths, radii and text sizes are in physical pixels, as with `glLineWidth` and `glPointSize`,
    /// even after [`scaled`](Self::scaled). Its points still go through the model transform and the mapping.
    /// Use it for plots, whose two axes have different scales.
    pub fn pixel_sized(&mut self) -> Pen<'_> {
        self.derived(DAffine2::IDENTITY, true)
    }

    fn derived(&mut self, transform: DAffine2, is_pixel_sized: bool) -> Pen<'_> {
        let model = self.model * transform;
        let axes = DMat2::from_diagonal(self.world.scale) * model.matrix2;
        // Sizes in pixels are not scaled, but an ellipse still turns with the pen.
        let x_direction = axes.x_axis.normalize_or(DVec2::X);
        let sizes =
            Sizes::new(if is_pixel_sized { DMat2::from_cols(x_direction, x_direction.perp()) } else { axes });
        Pen { canvas: self.canvas, model, is_pixel_sized, sizes, ..*self }
    }

    /// Where a point of the pen's world is, in pixels from the top left of the window.
    #[inline]
    pub(crate) fn to_pixels(&self, point: impl Into<[f64; 2]>) -> DVec2 {
        let in_world = self.model.transform_point2(point.into().into());
        let pixels = self.world.world_to_pixels(in_world);
        // A valid point may be too far away to count in pixels. It must not make its whole shape invalid.
        if pixels.is_finite() || !in_world.is_finite() {
            pixels
        } else {
            pixels.map(|value| value.clamp(-1e150, 1e150))
        }
    }

    /// A point in the mapping's local space, for the app's own shapes. They have no model transform.
    pub(crate) fn to_local(&self, point: DVec2) -> glam::Vec2 {
        debug_assert!(self.model == DAffine2::IDENTITY, "this shape needs a pen with no model transform");
        self.mapping.to_local(point)
    }

    /// Pixels for each unit along the pen's x axis.
    pub(super) fn x_scale(&self) -> f64 {
        (self.world.scale * self.model.matrix2.x_axis).length()
    }

    /// The pixels that the pen may draw on, unless a shape with these bounds touches none of them.
    #[inline]
    pub(super) fn visible_around(&self, bounds: Bounds) -> Option<Bounds> {
        self.visible.filter(|visible| visible.overlaps(bounds))
    }

    /// The batch key for a kind of shape, and the space that its instances' points must be in.
    ///
    /// That is usually the mapping's local space, so the GPU applies the mapping. It is pixels where `f32` cannot
    /// hold the mapping, or where the mapping would stretch a shape that must stay round.
    #[inline]
    pub(super) fn target(&self, kind: &'static ShapeKind) -> (BatchKey, LocalSpace) {
        if kind.is_in_pixels || !self.is_precise || (kind.is_round && self.is_stretched) {
            (BatchKey { layer: Canvas::PIXEL_LAYER, ..self.key(kind) }, LocalSpace::PIXELS)
        } else {
            (self.key(kind), self.world)
        }
    }

    /// The batch key for instances whose points are in the mapping's local space.
    #[inline]
    pub(crate) fn key(&self, kind: &'static ShapeKind) -> BatchKey {
        let layer = if kind.is_in_pixels { Canvas::PIXEL_LAYER } else { self.layer };
        BatchKey { kind, layer, clip: self.clip, source: None, is_outline: false }
    }

    /// The batch for shapes that stay within `bounds`.
    #[inline]
    pub(crate) fn batch(&mut self, key: BatchKey, bounds: Bounds) -> &mut Batch {
        self.canvas.batches.batch_for(key, bounds)
    }
}
