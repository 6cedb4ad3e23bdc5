//! The kinds of shape. Each has a shader, and a struct with the layout of one instance in that shader.
//! The files in `shaders/` explain the fields.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{self, Float32, Float32x2, Float32x3, Float32x4, Unorm8x4};

use super::shader_file::{SHARED, ShaderFile, shader_file};

/// How a shape's colour is combined with what is already drawn.
///
/// The target's alpha is 1 between shapes, so a polyline can use it as scratch space. `Mask` writes the
/// polyline's coverage there. `Cover` then blends the colour through that mask, and sets the alpha back to 1.
/// So each pixel is blended once, however many segments overlap it.
#[derive(Clone, Copy, PartialEq)]
pub enum Blend {
    /// The usual blending, with premultiplied alpha.
    Over,
    /// The shape hides everything under it, which is faster.
    Replace,
    Mask,
    Cover,
}

/// Everything that the renderer needs to draw a kind of shape. To add a kind, define another of these.
pub struct ShapeKind {
    pub name: &'static str,
    /// Its shader is `shaders/shared.wgsl`, followed by these files.
    pub files: &'static [ShaderFile],
    /// An instance's fields, in the order of their `@location`s.
    pub fields: &'static [VertexFormat],
    /// An instance begins with this many points, such as a centre or two endpoints.
    pub point_count: usize,
    /// How many vertices the shader makes for each instance.
    pub vertex_count: u32,
    pub blend: Blend,
    /// Whether its points are pixels from the top left of the window, whatever the pen's mapping.
    pub is_in_pixels: bool,
    /// Whether its shader needs a mapping with the same scale along x and y.
    pub is_round: bool,
}

impl ShapeKind {
    pub const fn of<Instance: Pod>(
        name: &'static str,
        files: &'static [ShaderFile],
        fields: &'static [VertexFormat],
    ) -> Self {
        let (mut bytes, mut index) = (0, 0);
        while index < fields.len() {
            bytes += fields[index].size() as usize;
            index += 1;
        }
        // If the struct and `fields` disagreed, every shape would be garbled. This makes it a compile error.
        assert!(bytes == size_of::<Instance>());
        Self {
            name,
            files,
            point_count: 1,
            fields,
            vertex_count: 4,
            blend: Blend::Over,
            is_in_pixels: false,
            is_round: false,
        }
    }

    pub fn all_files(&self) -> impl Iterator<Item = ShaderFile> {
        [SHARED].into_iter().chain(self.files.iter().copied())
    }

    /// The file that no other shader shares.
    pub fn own_file(&self) -> ShaderFile {
        self.files[self.files.len() - 1]
    }

    pub fn fragment_entry(&self) -> &'static str {
        if self.blend == Blend::Mask { "mask_main" } else { "fragment_main" }
    }

    /// The size of one instance in bytes.
    pub fn stride(&self) -> usize {
        self.fields.iter().map(|format| format.size() as usize).sum()
    }
}

impl PartialEq for ShapeKind {
    fn eq(&self, other: &Self) -> bool {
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

pub static CIRCLES: ShapeKind = ShapeKind {
    is_round: true,
    ..ShapeKind::of::<Circle>("circles", &[shader_file!("circle.wgsl")], &[Float32x2, Float32x2, Unorm8x4])
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Line {
    pub start: Vec2,
    pub end: Vec2,
    pub radius: f32,
    pub color: [u8; 4],
}

pub static LINES: ShapeKind = ShapeKind {
    point_count: 2,
    is_round: true,
    ..ShapeKind::of::<Line>("lines", &[shader_file!("line.wgsl")], &[Float32x2, Float32x2, Float32, Unorm8x4])
};

pub static LINE_MASKS: ShapeKind = ShapeKind { name: "line masks", blend: Blend::Mask, ..LINES };

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Stretched {
    pub start: Vec2,
    pub end: Vec2,
    pub along: Vec2,
    pub across: Vec2,
    pub inner: f32,
    pub color: [u8; 4],
}

pub static STRETCHED: ShapeKind = ShapeKind {
    point_count: 2,
    ..ShapeKind::of::<Stretched>(
        "stretched shapes",
        &[shader_file!("stretched.wgsl")],
        &[Float32x2, Float32x2, Float32x2, Float32x2, Float32, Unorm8x4],
    )
};
pub static STRETCHED_MASKS: ShapeKind =
    ShapeKind { name: "stretched masks", blend: Blend::Mask, ..STRETCHED };

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    pub strip: [Vec2; 4],
    pub color: [u8; 4],
}

pub static QUADS: ShapeKind = ShapeKind {
    point_count: 4,
    ..ShapeKind::of::<Quad>("quads", &[shader_file!("quad.wgsl")], &[Float32x4, Float32x4, Unorm8x4])
};
pub static OPAQUE_QUADS: ShapeKind = ShapeKind { name: "opaque quads", blend: Blend::Replace, ..QUADS };
pub static COVERS: ShapeKind = ShapeKind { name: "covers", blend: Blend::Cover, ..QUADS };

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Parallelogram {
    pub center: Vec2,
    pub axes: [Vec2; 2],
    pub color: [u8; 4],
}

pub static PARALLELOGRAMS: ShapeKind = ShapeKind::of::<Parallelogram>(
    "parallelograms",
    &[shader_file!("parallelogram.wgsl")],
    &[Float32x2, Float32x2, Float32x2, Unorm8x4],
);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Triangle {
    pub points: [Vec2; 3],
    pub colors: [[u8; 4]; 3],
}

pub static TRIANGLES: ShapeKind = ShapeKind {
    point_count: 3,
    vertex_count: 3,
    ..ShapeKind::of::<Triangle>(
        "triangles",
        &[shader_file!("triangle.wgsl")],
        &[Float32x2, Float32x2, Float32x2, Unorm8x4, Unorm8x4, Unorm8x4],
    )
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct ImageTriangle {
    /// For each vertex, its point and its position in the texture.
    pub vertices: [[Vec2; 2]; 3],
    pub origin: Vec2,
}

pub static IMAGES: ShapeKind = ShapeKind {
    vertex_count: 3,
    ..ShapeKind::of::<ImageTriangle>(
        "images",
        &[shader_file!("image.wgsl")],
        &[Float32x4, Float32x4, Float32x4, Float32x2],
    )
};

/// A part of a polygon.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Span {
    pub top_left: Vec2,
    pub width: f32,
    pub coverage: [u8; 16],
    pub color: [u8; 4],
}

pub static SPANS: ShapeKind = ShapeKind {
    is_in_pixels: true,
    ..ShapeKind::of::<Span>(
        "spans",
        &[shader_file!("span.wgsl")],
        &[Float32x3, Unorm8x4, Unorm8x4, Unorm8x4, Unorm8x4, Unorm8x4],
    )
};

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
    point_count: 2,
    is_in_pixels: true,
    ..ShapeKind::of::<Trapezium>(
        "trapezia",
        &[shader_file!("trapezium.wgsl")],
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
        &[shader_file!("glyph.wgsl")],
        &[Float32x2, Float32x2, Float32x2, Unorm8x4],
    )
};

/// Every kind that the library draws.
pub static ALL_KINDS: [&ShapeKind; 14] = [
    &CIRCLES,
    &LINES,
    &LINE_MASKS,
    &STRETCHED,
    &STRETCHED_MASKS,
    &QUADS,
    &OPAQUE_QUADS,
    &COVERS,
    &PARALLELOGRAMS,
    &TRIANGLES,
    &IMAGES,
    &SPANS,
    &TRAPEZIA,
    &GLYPHS,
];
