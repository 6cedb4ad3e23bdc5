//! The kinds of shape. Each has a shader, and a struct with the layout of one instance in that shader.
//! The files in `shaders/` explain the fields.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{self, Float32, Float32x2, Float32x3, Float32x4, Unorm8x4};

/// The vertex indices that `quad_corner` in `shaders/shared.wgsl` accepts.
pub const QUAD_VERTICES: Range<u32> = 0..4;

/// Everything that the renderer needs to draw a kind of shape. To add a kind, define another of these.
pub struct ShapeKind {
    pub name: &'static str,
    /// The WGSL source, which is appended to `shaders/shared.wgsl`.
    pub shader: &'static str,
    /// An instance's fields, in the order of their `@location`s.
    pub fields: &'static [VertexFormat],
    /// Whether the shape hides everything under it, and so needs no blending.
    pub is_opaque: bool,
    /// Whether its points are pixels from the top left of the window, whatever the pen's mapping.
    pub is_in_pixels: bool,
}

impl ShapeKind {
    pub const fn of<Instance: Pod>(
        name: &'static str,
        shader: &'static str,
        fields: &'static [VertexFormat],
    ) -> Self {
        let (mut bytes, mut index) = (0, 0);
        while index < fields.len() {
            bytes += fields[index].size() as usize;
            index += 1;
        }
        // If the struct and `fields` disagreed, every shape would be garbled. This makes it a compile error.
        assert!(bytes == size_of::<Instance>());
        Self { name, shader, fields, is_opaque: false, is_in_pixels: false }
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Circle {
    pub center: Vec2,
    pub radii: [f32; 2],
    pub color: [u8; 4],
}

pub static CIRCLES: ShapeKind = ShapeKind::of::<Circle>(
    "circles",
    include_str!("../../shaders/circle.wgsl"),
    &[Float32x2, Float32x2, Unorm8x4],
);

/// Circles under a mapping that stretches them. They cost more per pixel.
pub static ELLIPSES: ShapeKind =
    ShapeKind { name: "ellipses", shader: include_str!("../../shaders/ellipse.wgsl"), ..CIRCLES };

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Line {
    pub start: Vec2,
    pub end: Vec2,
    pub radius: f32,
    pub color: [u8; 4],
}

pub static LINES: ShapeKind = ShapeKind::of::<Line>(
    "lines",
    include_str!("../../shaders/line.wgsl"),
    &[Float32x2, Float32x2, Float32, Unorm8x4],
);

/// A part of a polygon.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Trapezium {
    pub bounds: [Vec2; 2],
    pub left: [f32; 3],
    pub right: [f32; 3],
    pub color: [u8; 4],
}

pub static TRAPEZIA: ShapeKind = ShapeKind {
    is_in_pixels: true,
    ..ShapeKind::of::<Trapezium>(
        "trapezia",
        include_str!("../../shaders/trapezium.wgsl"),
        &[Float32x4, Float32x3, Float32x3, Unorm8x4],
    )
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Glyph {
    pub top_left: Vec2,
    pub size: Vec2,
    pub top_left_texel: Vec2,
    pub color: [u8; 4],
}

pub static GLYPHS: ShapeKind = ShapeKind {
    is_in_pixels: true,
    ..ShapeKind::of::<Glyph>(
        "glyphs",
        include_str!("../../shaders/glyph.wgsl"),
        &[Float32x2, Float32x2, Float32x2, Unorm8x4],
    )
};
