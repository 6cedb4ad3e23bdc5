//! Shapes that stay from frame to frame, such as old dice on the table.
//!
//! They are handed over in *sheets*, which never change. The renderer draws each sheet once, onto a
//! texture that it keeps, so a frame costs the same however much lies there.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::Float32x2;

use crate::geometry::Rect;
use crate::mapping::{Mapping, Viewport, WindowSize};
use crate::renderer::shapes::ShapeKind;
use crate::renderer::{Canvas, Color, Pen};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cutout {
    corner: Vec2,
    size: Vec2,
}

static CUTOUTS: ShapeKind = ShapeKind {
    is_opaque: true,
    is_in_pixels: true,
    shows_backdrop: true,
    ..ShapeKind::of::<Cutout>("cutouts", include_str!("../../shaders/backdrop.wgsl"), &[Float32x2, Float32x2])
};

/// Past this many it is cheaper to begin again than to go through them in every frame.
const MOST_SHEETS: usize = 1000;

#[derive(Default)]
pub struct Backdrop {
    /// The mapping, the clip and the window that the sheets were drawn for.
    made_for: Option<(Mapping, Viewport, WindowSize)>,
    sheets: Vec<Arc<Canvas>>,
}

impl Backdrop {
    /// Whether it can be shown by this pen, and added to. A resize ends that.
    pub fn suits(&self, pen: &Pen) -> bool {
        self.made_for == Some((pen.mapping, pen.clip, pen.canvas.size)) && self.sheets.len() < MOST_SHEETS
    }

    /// Adds a sheet, which is drawn on as this pen would draw.
    pub fn add_sheet(&mut self, pen: &Pen, draw: impl FnOnce(&mut Pen)) {
        let mut sheet = Canvas::new(pen.canvas.size, Color::BLACK);
        draw(&mut Pen::new(&mut sheet, pen.mapping, pen.clip));
        self.made_for = Some((pen.mapping, pen.clip, pen.canvas.size));
        self.sheets.push(Arc::new(sheet));
    }
}

impl Pen<'_> {
    /// Covers a rectangle with what the backdrop holds there. A frame can show one backdrop.
    pub(crate) fn backdrop(&mut self, rect: Rect, backdrop: &Backdrop) {
        // Far past the window, as in a zoom, f32 would no longer tell one texel from the next.
        let visible = self.visible();
        let [a, b] = [rect.min, rect.max]
            .map(|corner| self.mapping.to_mouse(visible.nearest(corner), self.canvas.size));
        let pixels = Rect::between(a, b);
        self.canvas.backdrop.clone_from(&backdrop.sheets);
        self.add(&CUTOUTS, Cutout { corner: pixels.min.as_vec2(), size: pixels.size().as_vec2() });
    }
}
