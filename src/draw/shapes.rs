//! One instance of each kind of shape, laid out as its shader reads it.
//! The files in `shaders/` explain the fields.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::Color;
use super::font::GlyphKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Circle,
    Line,
    Rectangle,
    Quad,
    /// A quad that lets what is under it show.
    Veil,
    Glyph,
    Backdrop,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Circle, Self::Line, Self::Rectangle, Self::Quad, Self::Veil, Self::Glyph, Self::Backdrop];
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Circle {
    pub center: Vec2,
    pub radii: [f32; 2],
    pub color: Color,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Line {
    pub start: Vec2,
    pub end: Vec2,
    pub radius: f32,
    pub color: Color,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Rectangle {
    pub center: Vec2,
    pub half_size: Vec2,
    pub corner: f32,
    pub depth: f32,
    pub blur: f32,
    pub color: Color,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    pub strip: [Vec2; 4],
    pub color: Color,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Cutout {
    pub corner: Vec2,
    pub size: Vec2,
    pub corner_texel: Vec2,
}

/// A letter at its place on the baseline: a corner of a pixel, in the window's own layer.
/// The glyph atlas turns it into an instance.
#[derive(Clone, Copy)]
pub struct Letter {
    pub key: GlyphKey,
    pub origin: Vec2,
    pub color: Color,
}
