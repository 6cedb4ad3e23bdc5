//! Discs, rings, ellipses, lines and polylines. Each is all points within some radius of a point or a segment.

use glam::{DMat2, DVec2, dvec2};

use super::bounds::Bounds;
use super::pen::{MAX_PRECISE_PIXELS, Sizes};
use super::shapes::{
    CIRCLES, COVERS, Circle, LINE_MASKS, LINES, Line, Quad, STRETCHED, STRETCHED_MASKS, Stretched,
};
use super::{Color, Pen, outline};
use crate::mapping::LocalSpace;

/// Circles up to this radius in pixels are drawn on one triangle (`hull_corner` in `shaders/shared.wgsl`).
/// It has a third more pixels than a quad, but the GPU sets up one triangle instead of two.
const SMALL_RADIUS: f64 = 7.0;
/// With a smaller radius than this in pixels, a shader's `f32` would overflow.
const MIN_RADIUS: f64 = 1e-15;
/// Anti-aliasing reaches less than this many pixels past a shape.
const MARGIN: f64 = 1.0;
/// Setting up one more quad costs about as much as filling this many pixels.
const PIXELS_PER_QUAD: f64 = 400.0;

impl Pen<'_> {
    /// A filled circle.
    #[inline]
    pub fn disc(&mut self, center: impl Into<[f64; 2]>, radius: f64, color: Color) {
        self.ring(center, radius, radius, color);
    }

    /// A ring that reaches `width` inward from `radius`.
    #[inline]
    pub fn ring(&mut self, center: impl Into<[f64; 2]>, radius: f64, width: f64, color: Color) {
        if width > 0.0 && width.is_finite() {
            // With an inner radius of 0, the soft inner edge would leave a pinhole in a disc.
            let inner = if width < radius { 1.0 - width / radius } else { -1.0 };
            self.oval(self.to_pixels(center), self.sizes.times(radius), inner, color);
        }
    }

    /// A filled ellipse, with the radii `[rx, ry]` along the pen's two axes.
    pub fn ellipse(&mut self, center: impl Into<[f64; 2]>, radii: impl Into<[f64; 2]>, color: Color) {
        let radii = DVec2::from(radii.into());
        if radii.min_element() > 0.0 {
            self.oval(
                self.to_pixels(center),
                Sizes::new(self.sizes.axes * DMat2::from_diagonal(radii)),
                -1.0,
                color,
            );
        }
    }

    /// A straight line with round ends.
    #[inline]
    pub fn line(&mut self, start: impl Into<[f64; 2]>, end: impl Into<[f64; 2]>, width: f64, color: Color) {
        self.stroke(&[self.to_pixels(start), self.to_pixels(end)], width, color);
    }

    /// A line through these points, with round ends and joins, like `GL_LINE_STRIP`.
    ///
    /// It is blended once, even where it crosses itself: each pixel takes the segment that covers most of it.
    /// Separate translucent lines are darker where they meet.
    ///
    /// One point gives a dot. One NaN skips the whole line, so split a plot where its function has no value.
    pub fn polyline(&mut self, points: &[impl Into<[f64; 2]> + Copy], width: f64, color: Color) {
        let repeated = points.first().filter(|_| points.len() == 1);
        let points = points.iter().chain(repeated).map(|&point| self.to_pixels(point));
        self.stroke(&simplified(points), width, color);
    }

    /// A [`polyline`](Self::polyline) that returns to its first point, like `GL_LINE_LOOP`.
    pub fn line_loop(&mut self, points: &[impl Into<[f64; 2]> + Copy], width: f64, color: Color) {
        let points = points.iter().chain(points.first()).map(|&point| self.to_pixels(point));
        self.stroke(&simplified(points), width, color);
    }

    /// `radii` takes the unit circle to the shape in pixels. `inner` is the hole's radius on that circle, or -1.
    #[inline]
    fn oval(&mut self, center: DVec2, radii: Sizes, inner: f64, color: Color) {
        let Some((bounds, visible)) = self.reach_of(&[center], &radii).filter(|_| color.0[3] > 0) else {
            return;
        };
        if radii.max_scale > MAX_PRECISE_PIXELS {
            self.fill_outlines(outline::of_ring(center, radii, inner, visible), color);
        } else if radii.is_uniform() {
            let (key, space) = self.target(&CIRCLES);
            let outer = radii.max_scale / space.scale.x.abs();
            let batch = self.batch(key, bounds);
            let center = space.pixels_to_local(center);
            batch.push(Circle { center, radii: [(inner * outer) as f32, outer as f32], color: color.0 });
            // A batch is one draw call, so one large circle makes the whole batch use quads.
            if radii.max_scale > SMALL_RADIUS {
                batch.vertices = 0..4;
            } else if batch.count == 1 {
                batch.vertices = 4..7;
            }
        } else {
            let (key, space) = self.target(&STRETCHED);
            self.batch(key, bounds).push(stretched(space, [center; 2], radii.axes, inner, color));
        }
    }

    /// Draws the segments between these points, which are in pixels.
    ///
    /// Several segments take two passes, so that they blend once. The first writes their coverage to a mask. The
    /// second paints through the mask and erases it, with an alpha of 1. See `Blend` in `shapes.rs`.
    #[inline]
    fn stroke(&mut self, points: &[DVec2], width: f64, color: Color) {
        let radii = self.sizes.times(width / 2.0);
        let Some((bounds, visible)) = self.reach_of(points, &radii) else { return };
        // An end that is cut off must lie so far out that its round cap does not show.
        let (reach, is_single) = (radii.max_scale + MARGIN, points.len() == 2);
        let segments =
            || points.windows(2).filter_map(|pair| visible.grown(reach).clip_segment([pair[0], pair[1]]));
        if radii.max_scale > MAX_PRECISE_PIXELS {
            let outlines = segments().map(|segment| outline::of_line(segment, radii, visible));
            return self.fill_outlines(outlines.collect(), color);
        }
        let kinds = if radii.is_uniform() { [&LINES, &LINE_MASKS] } else { [&STRETCHED, &STRETCHED_MASKS] };
        let (key, space) = self.target(if is_single { kinds[0] } else { kinds[1] });
        // The corners of a segment's quad reach further than its round end.
        let batch = self.batch(key, bounds.grown(if is_single { 0.0 } else { reach }));
        for segment in segments() {
            if radii.is_uniform() {
                let [start, end] = segment.map(|point| space.pixels_to_local(point));
                batch.push(Line {
                    start,
                    end,
                    radius: (radii.max_scale / space.scale.x.abs()) as f32,
                    color: color.0,
                });
            } else {
                batch.push(stretched(space, segment, radii.axes, -1.0, color));
            }
        }
        if !is_single {
            let cost = |[start, end]: [DVec2; 2]| {
                2.0 * reach * (start.distance(end) + 2.0 * reach) + PIXELS_PER_QUAD
            };
            let Bounds { min, max } =
                Bounds { min: visible.clamp(bounds.min), max: visible.clamp(bounds.max) };
            // The second pass must reach every pixel of the mask. One large quad may be cheaper than many small ones.
            let quads: Vec<[DVec2; 4]> = if (max - min).element_product() < segments().map(cost).sum() {
                vec![[min, dvec2(max.x, min.y), dvec2(min.x, max.y), max]]
            } else {
                segments().map(|segment| quad_around(segment, reach)).collect()
            };
            let (key, space) = self.target(&COVERS);
            let batch = self.batch(key, bounds.grown(reach));
            for quad in quads {
                let [red, green, blue, _] = color.0;
                batch.push(Quad {
                    strip: quad.map(|point| space.pixels_to_local(point)),
                    color: [red, green, blue, 255],
                });
            }
        }
    }

    /// The bounds of all that is within `radii` of these points, and the pen's visible area. `None` if nothing shows.
    #[inline]
    fn reach_of(&self, points: &[DVec2], radii: &Sizes) -> Option<(Bounds, Bounds)> {
        let bounds = Bounds::of(points)?.grown(radii.max_scale + MARGIN);
        let is_valid = radii.min_scale > MIN_RADIUS && radii.max_scale.is_finite();
        Some((bounds, self.visible_around(bounds).filter(|_| is_valid)?))
    }
}

/// Joins short segments that lie along one straight line (the Reumann–Witkam method). A dense curve then needs
/// far fewer instances, and looks the same.
fn simplified(points: impl Iterator<Item = DVec2>) -> Vec<DVec2> {
    /// How far a point may be from the line, and how long a joined segment may be, in pixels.
    const TOLERANCE: f64 = 0.02;
    const MAX_LENGTH: f64 = 64.0;
    let (mut kept, mut direction) = (Vec::with_capacity(points.size_hint().0), DVec2::ZERO);
    for point in points {
        if let [.., start, end] = &mut kept[..] {
            let (offset, step): (DVec2, DVec2) = (point - *start, point - *end);
            let is_along = direction.perp_dot(offset).abs() < TOLERANCE && direction.dot(step) > 0.0;
            if is_along && direction.dot(offset) < MAX_LENGTH {
                *end = point;
                continue;
            }
        }
        direction = kept.last().map_or(DVec2::ZERO, |&last| (point - last).normalize_or_zero());
        kept.push(point);
    }
    kept
}

fn stretched(space: LocalSpace, segment: [DVec2; 2], radii: DMat2, inner: f64, color: Color) -> Stretched {
    let axes = outline::axes_along(segment, radii);
    let [start, end] = segment.map(|point| space.pixels_to_local(point));
    let [along, across] = [axes.x_axis, axes.y_axis].map(|axis| space.vector_to_local(axis));
    Stretched { start, end, along, across, inner: inner as f32, color: color.0 }
}

/// The rectangle that reaches this far past a segment on every side, as a triangle strip.
fn quad_around([start, end]: [DVec2; 2], reach: f64) -> [DVec2; 4] {
    let along = reach * (end - start).normalize_or(DVec2::X);
    [
        start - along - along.perp(),
        start - along + along.perp(),
        end + along - along.perp(),
        end + along + along.perp(),
    ]
}
