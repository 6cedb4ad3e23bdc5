//! Rectangles with rounded corners, borders and shadows.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec2};
use wgpu::VertexFormat::{Float32x2, Float32x3, Unorm8x4};

use crate::framework::geometry::Rect;
use crate::renderer::bounds::Bounds;
use crate::renderer::shader_file::shader_file;
use crate::renderer::shapes::ShapeKind;
use crate::renderer::{Color, Pen};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Rectangle {
    center: Vec2,
    half_size: Vec2,
    corner_radius: f32,
    depth: f32,
    blur: f32,
    color: [u8; 4],
}

pub static RECTANGLES: ShapeKind = ShapeKind::of::<Rectangle>(
    "rectangles",
    &[shader_file!("rectangle.wgsl")],
    &[Float32x2, Float32x2, Float32x3, Unorm8x4],
);

impl Pen<'_> {
    pub(crate) fn rounded_rect(&mut self, rect: Rect, corner_radius: f64, color: Color) {
        self.rectangle(rect, corner_radius, None, 0.0, color);
    }

    /// Like [`rounded_rect`](Self::rounded_rect), but faster for a large opaque rectangle. A flat fill is much cheaper per
    /// pixel, so only the top and bottom are drawn as rounded rectangles.
    pub(crate) fn card(&mut self, rect: Rect, corner_radius: f64, color: Color) {
        let end = (2.4 * corner_radius).min(rect.height());
        self.fill(Rect::around(rect.center(), rect.size() - DVec2::new(0.0, end)), color);
        self.rounded_rect(rect.top(end), corner_radius, color);
        self.rounded_rect(rect.split_bottom(end, 0.0).1, corner_radius, color);
    }

    /// Covers the visible area with a colour, except for the rectangle `clear`.
    pub(crate) fn fill_outside(&mut self, clear: Rect, color: Color) {
        let all = self.visible();
        let (min, max) = (all.nearest(clear.min), all.nearest(clear.max));
        self.fill(Rect::new(all.min.x, min.x, all.min.y, all.max.y), color);
        self.fill(Rect::new(max.x, all.max.x, all.min.y, all.max.y), color);
        self.fill(Rect::new(min.x, max.x, all.min.y, min.y), color);
        self.fill(Rect::new(min.x, max.x, max.y, all.max.y), color);
    }

    /// A border that reaches `width` inward from the rectangle's edge.
    pub(crate) fn rounded_border(&mut self, rect: Rect, corner_radius: f64, width: f64, color: Color) {
        self.rectangle(rect, corner_radius, Some(width), 0.0, color);
    }

    /// A thin border that reaches `width` inward. No pixel inside it is shaded, so it suits large rectangles.
    pub(crate) fn border(&mut self, rect: Rect, width: f64, color: Color) {
        self.line_loop(&rect.shrunk(width / 2.0).corners(), width, color);
    }

    /// A rectangle whose edge fades over the length `blur`.
    pub(crate) fn shadow(&mut self, rect: Rect, corner_radius: f64, blur: f64, color: Color) {
        self.rectangle(rect, corner_radius, None, blur, color);
    }

    fn rectangle(&mut self, rect: Rect, corner_radius: f64, border: Option<f64>, blur: f64, color: Color) {
        let thickness = rect.size().min_element();
        let rectangle = Rectangle {
            center: self.to_local(rect.center()),
            half_size: (rect.size() / 2.0).as_vec2(),
            corner_radius: corner_radius.min(thickness / 2.0) as f32,
            depth: border.unwrap_or(rect.size().max_element() + blur) as f32,
            blur: blur as f32,
            color: color.0,
        };
        let outer = rect.shrunk(-blur);
        if let Some(bounds) = Bounds::of(&[self.to_pixels(outer.min), self.to_pixels(outer.max)]) {
            self.batch(self.key(&RECTANGLES), bounds.grown(1.0)).push(rectangle);
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, color: Color) {
        self.rect(rect.min, rect.max, color);
    }
}
