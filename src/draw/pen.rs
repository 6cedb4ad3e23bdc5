use glam::DVec2;

use super::shapes::{Circle, Kind, Line, Quad, Rectangle};
use super::{Batch, Canvas, Color};
use crate::geometry::Rect;
use crate::mapping::{Mapping, Viewport};

/// Draws on a canvas through one mapping. Every place and length is in that mapping's world units.
pub struct Pen<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) mapping: Mapping,
    pub(super) clip: Viewport,
    layer: usize,
    /// The kind of the canvas's last batch, while that batch is this pen's own.
    open: Option<Kind>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(canvas: &'a mut Canvas, mapping: Mapping, clip: Viewport) -> Self {
        canvas.layers.push(mapping);
        Self { layer: canvas.layers.len() - 1, canvas, mapping, clip, open: None }
    }

    /// The viewport that a rectangle of this layer covers.
    pub fn viewport_of(&self, rect: Rect) -> Viewport {
        self.mapping.viewport_of(rect)
    }

    /// A pen for another mapping, clipped to its own viewport and to this pen's.
    pub fn within(&mut self, mapping: Mapping) -> Pen<'_> {
        self.open = None;
        Pen::new(self.canvas, mapping, self.clip.intersection(mapping.viewport()))
    }

    /// A pen for the same mapping that draws only inside a rectangle.
    pub fn clipped_to(&mut self, rect: Rect) -> Pen<'_> {
        self.open = None;
        Pen { clip: self.clip.intersection(self.viewport_of(rect)), canvas: self.canvas, ..*self }
    }

    pub fn mapping(&self) -> Mapping {
        self.mapping
    }

    /// The part of the world that shows.
    pub fn visible(&self) -> Rect {
        self.mapping.rect_of(self.clip)
    }

    /// The length that is at least one pixel in every direction.
    pub fn pixel(&self) -> f64 {
        self.mapping.pixel_size().max_element()
    }

    #[inline]
    pub fn disc(&mut self, center: DVec2, radius: f64, color: Color) {
        self.circle(center, -radius, radius, color);
    }

    /// A ring that reaches `width` inward from `radius`.
    pub fn ring(&mut self, center: DVec2, radius: f64, width: f64, color: Color) {
        self.circle(center, radius - width, radius, color);
    }

    #[inline]
    fn circle(&mut self, center: DVec2, inner: f64, outer: f64, color: Color) {
        self.count(Kind::Circle, self.canvas.circles.len());
        let center = self.mapping.to_local(center);
        self.canvas.circles.push(Circle { center, radii: [inner as f32, outer as f32], color });
    }

    #[inline]
    pub fn line(&mut self, start: DVec2, end: DVec2, width: f64, color: Color) {
        self.count(Kind::Line, self.canvas.lines.len());
        let (start, end) = (self.mapping.to_local(start), self.mapping.to_local(end));
        self.canvas.lines.push(Line { start, end, radius: width as f32 / 2.0, color });
    }

    pub fn rect(&mut self, rect: Rect, corner: f64, color: Color) {
        self.rectangle(rect, corner, None, 0.0, color);
    }

    /// As [`rect`](Self::rect), for a large opaque one. A flat fill is much cheaper for each pixel,
    /// so only its two ends are round rectangles.
    pub fn card(&mut self, rect: Rect, corner: f64, color: Color) {
        let end = (2.4 * corner).min(rect.height());
        self.fill(Rect::around(rect.center(), rect.size() - DVec2::new(0.0, end)), color);
        self.rect(rect.split_y(end, 0.0).0, corner, color);
        self.rect(rect.split_y(rect.height() - end, 0.0).1, corner, color);
    }

    /// Lays a colour over all that shows, but for a rectangle.
    pub fn veil_round(&mut self, clear: Rect, color: Color) {
        let all = self.visible();
        let (min, max) = (all.nearest(clear.min), all.nearest(clear.max));
        self.fill(Rect::new(all.min.x, min.x, all.min.y, all.max.y), color);
        self.fill(Rect::new(max.x, all.max.x, all.min.y, all.max.y), color);
        self.fill(Rect::new(min.x, max.x, all.min.y, min.y), color);
        self.fill(Rect::new(min.x, max.x, max.y, all.max.y), color);
    }

    /// A border that reaches `width` inward from the rectangle's edge.
    pub fn outline(&mut self, rect: Rect, corner: f64, width: f64, color: Color) {
        self.rectangle(rect, corner, Some(width), 0.0, color);
    }

    /// As [`outline`](Self::outline), for a large opaque one with square corners. As four sides, it
    /// shades no pixel between them.
    pub fn frame(&mut self, rect: Rect, width: f64, color: Color) {
        let inside = rect.shrunk(width);
        // The level sides end within the upright ones, so that no seam shows.
        let (left, right) = (rect.min.x.midpoint(inside.min.x), rect.max.x.midpoint(inside.max.x));
        self.rect(Rect::new(left, right, rect.min.y, inside.min.y), 0.0, color);
        self.rect(Rect::new(left, right, inside.max.y, rect.max.y), 0.0, color);
        self.rect(Rect::new(rect.min.x, inside.min.x, rect.min.y, rect.max.y), 0.0, color);
        self.rect(Rect::new(inside.max.x, rect.max.x, rect.min.y, rect.max.y), 0.0, color);
    }

    /// A rectangle whose edge fades over the length `blur`.
    pub fn shadow(&mut self, rect: Rect, corner: f64, blur: f64, color: Color) {
        self.rectangle(rect, corner, None, blur, color);
    }

    /// A disc whose edge fades over the length `blur`.
    pub fn glow(&mut self, center: DVec2, radius: f64, blur: f64, color: Color) {
        self.shadow(Rect::around(center, DVec2::splat(2.0 * radius)), radius, blur, color);
    }

    fn rectangle(&mut self, rect: Rect, corner: f64, border: Option<f64>, blur: f64, color: Color) {
        self.count(Kind::Rectangle, self.canvas.rectangles.len());
        let thickness = rect.size().min_element();
        self.canvas.rectangles.push(Rectangle {
            center: self.mapping.to_local(rect.center()),
            half_size: (rect.size() / 2.0).as_vec2(),
            corner: corner.min(thickness / 2.0) as f32,
            depth: border.unwrap_or(rect.size().max_element() + blur) as f32,
            blur: blur as f32,
            color,
        });
    }

    /// A large area with hard edges: the cheapest shape for each pixel.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.quad(rect.corners(), color);
    }

    /// As [`fill`](Self::fill), for any convex corners in their order. Repeat one for a triangle.
    pub fn quad(&mut self, [a, b, c, d]: [DVec2; 4], color: Color) {
        let quad = Quad { strip: [a, b, d, c].map(|corner| self.mapping.to_local(corner)), color };
        if color.is_opaque() {
            self.count(Kind::Quad, self.canvas.quads.len());
            self.canvas.quads.push(quad);
        } else {
            self.count(Kind::Veil, self.canvas.veils.len());
            self.canvas.veils.push(quad);
        }
    }

    /// Counts the shape at `index` into this pen's open batch, or begins a batch with it.
    #[inline]
    pub(super) fn count(&mut self, kind: Kind, index: usize) {
        let index = index as u32;
        match self.canvas.batches.last_mut() {
            Some(batch) if self.open == Some(kind) => batch.instances.end = index + 1,
            _ => {
                let layer = if matches!(kind, Kind::Glyph | Kind::Backdrop) {
                    Canvas::PIXEL_LAYER
                } else {
                    self.layer
                };
                let instances = index..index + 1;
                self.canvas.batches.push(Batch { kind, layer, clip: self.clip, instances });
                self.open = Some(kind);
            }
        }
    }
}
