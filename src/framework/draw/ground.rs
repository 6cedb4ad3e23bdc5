//! The ground is a game's background. It is expensive to light and rarely changes.
//!
//! It is drawn in *tiles*, each a texture that the renderer caches, so a frame only has to copy them.
//! A panning view shows the same tiles at other positions, and needs few new ones.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, IVec2, Vec2, ivec2};
use wgpu::VertexFormat::Float32x2;

use crate::framework::geometry::Rect;
use crate::mapping::{Mapping, Ortho, WindowSize};
use crate::renderer::shader_file::shader_file;
use crate::renderer::shapes::{Blend, ShapeKind};
use crate::renderer::source::{CachedTexture, Source};
use crate::renderer::{Canvas, Pen};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Tile {
    corner: Vec2,
    size: Vec2,
}

pub static TILES: ShapeKind = ShapeKind {
    blend: Blend::Replace,
    is_in_pixels: true,
    ..ShapeKind::of::<Tile>("tiles", &[shader_file!("tile.wgsl")], &[Float32x2, Float32x2])
};

pub struct Ground {
    pub(super) key: u64,
    paint_layers: usize,
    paint: Arc<Paint>,
    /// Whether a point is on water, where ripples can spread.
    pub is_water: Box<dyn Fn(DVec2) -> bool>,
}

type Paint = dyn Fn(&mut Pen, usize) + Send + Sync;

impl Ground {
    /// `paint` must cover its pen's whole visible area. The same name must always mean the same picture.
    pub fn new(name: impl Hash, paint: impl Fn(&mut Pen) + Send + Sync + 'static) -> Self {
        Self::layered(name, 1, move |pen, _| paint(pen))
    }

    /// A ground that gains *paint layers* during the game: the table is one layer, and each die on it is another.
    /// `paint` gets the number of layers that a cached tile already has, and draws the rest.
    pub fn layered(
        name: impl Hash,
        paint_layers: usize,
        paint: impl Fn(&mut Pen, usize) + Send + Sync + 'static,
    ) -> Self {
        Self { key: hash(name), paint_layers, paint: Arc::new(paint), is_water: Box::new(|_| false) }
    }

    pub fn with_water(self, is_water: impl Fn(DVec2) -> bool + 'static) -> Self {
        Self { is_water: Box::new(is_water), ..self }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// An infinite grid of equal tiles over the world.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    origin: DVec2,
    /// A tile's size in world units, going right and up in the window. It is negative on a mirrored axis.
    pub step: DVec2,
    size: WindowSize,
}

impl Tiling {
    /// A grid that is `across` tiles wide and high, aligned to the pen's pixels. `None` if the pen has no pixels.
    pub fn of(pen: &Pen, across: u32) -> Option<Self> {
        let [u, v, w, h] = pen.clip.intersection(pen.canvas.size.viewport()).whole_pixels().to_array();
        let size = WindowSize::new((w as u32).div_ceil(across), (h as u32).div_ceil(across));
        let origin = DVec2::from(pen.mapping.to_world([u, v]).ok()?);
        let end =
            DVec2::from(pen.mapping.to_world([u + f64::from(size.width), v + f64::from(size.height)]).ok()?);
        (end.cmpne(origin).all()).then_some(Self { origin, step: end - origin, size })
    }

    /// The size of one tile pixel in world units, with the same signs as `step`.
    pub fn pixel(self) -> DVec2 {
        self.step / self.size.viewport().to_rect().size()
    }

    /// A hash that is equal for two tilings that differ only by rounding.
    pub fn key(self) -> u64 {
        const FINER_THAN_A_PIXEL: f64 = 1e5;
        let origin =
            (FINER_THAN_A_PIXEL * self.origin / self.step).round().to_array().map(|value| value as i64);
        hash((origin, self.step.as_vec2().to_array().map(f32::to_bits), self.size.width, self.size.height))
    }

    /// The grid cells that a pen can see, plus `margin` cells on every side.
    pub fn visible_cells(self, pen: &Pen, margin: i32) -> impl Iterator<Item = IVec2> + use<> {
        let visible = pen.mapping.rect_of(pen.clip.intersection(pen.canvas.size.viewport()).whole_pixels());
        let tiles =
            Rect::between((visible.min - self.origin) / self.step, (visible.max - self.origin) / self.step)
                .shrunk(1e-4);
        let (first, end) = (tiles.min.floor().as_ivec2() - margin, tiles.max.ceil().as_ivec2() + margin);
        (first.y..end.y).flat_map(move |row| (first.x..end.x).map(move |column| ivec2(column, row)))
    }

    fn corners(self, cell: IVec2) -> [DVec2; 2] {
        [cell, cell + 1].map(|corner| self.origin + self.step * corner.as_dvec2())
    }

    /// Each tile is drawn like a small window, with its part of the world as the clipping window.
    pub fn tile(self, ground: &Ground, cell: IVec2) -> CachedTexture {
        let ([from, to], paint) = (self.corners(cell), Arc::clone(&ground.paint));
        let paint = move |canvas: &mut Canvas, paint_layers| {
            if let Ok(ortho) = Ortho::new(from.x, to.x, from.y, to.y) {
                paint(&mut canvas.pen(Mapping::new(ortho, self.size.viewport())), paint_layers);
            }
        };
        CachedTexture {
            key: hash((ground.key, self.key(), cell)),
            size: self.size,
            paint_layers: ground.paint_layers,
            paint: Arc::new(paint),
        }
    }

    pub fn show(self, pen: &mut Pen, ground: &Ground) {
        for cell in self.visible_cells(pen, 0) {
            // Rounding to whole pixels prevents seams between neighbouring tiles.
            let [from, to] =
                self.corners(cell).map(|corner| pen.mapping.to_mouse(corner, pen.canvas.size).round());
            let pixels = Rect::between(from, to);
            let tile = Tile { corner: pixels.min.as_vec2(), size: pixels.size().as_vec2() };
            let unscaled_at =
                (pixels.size() == self.size.viewport().to_rect().size()).then(|| pixels.min.as_ivec2());
            pen.add(
                &TILES,
                tile,
                Some(Source::CachedTexture { texture: self.tile(ground, cell), unscaled_at }),
            );
        }
    }
}

impl Pen<'_> {
    /// Covers the visible area with a ground, as one tile. Use it for small, static pictures.
    pub(crate) fn ground(&mut self, ground: &Ground) {
        if let Some(tiling) = Tiling::of(self, 1) {
            tiling.show(self, ground);
        }
    }
}
