//! The ground under a game, which is costly to light and seldom changes.
//!
//! It is drawn in *tiles*, each a picture that the renderer keeps. A frame only copies them. A view
//! that glides shows the same tiles in other places, and needs few new ones.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, IVec2, Vec2, ivec2};
use wgpu::VertexFormat::Float32x2;

use crate::framework::geometry::Rect;
use crate::mapping::{Mapping, Ortho, WindowSize};
use crate::renderer::shapes::ShapeKind;
use crate::renderer::source::{CachedTexture, Source};
use crate::renderer::{Canvas, Pen};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Tile {
    corner: Vec2,
    size: Vec2,
}

static TILES: ShapeKind = ShapeKind {
    is_opaque: true,
    is_in_pixels: true,
    ..ShapeKind::of::<Tile>("tiles", include_str!("../../../shaders/tile.wgsl"), &[Float32x2, Float32x2])
};

pub struct Ground {
    pub(super) key: u64,
    coats: usize,
    paint: Arc<Paint>,
    /// Where ripples can spread.
    pub is_water: Box<dyn Fn(DVec2) -> bool>,
}

type Paint = dyn Fn(&mut Pen, usize) + Send + Sync;

impl Ground {
    /// `paint` covers all that its pen can see. The same name must mean the same picture.
    pub fn new(name: impl Hash, paint: impl Fn(&mut Pen) + Send + Sync + 'static) -> Self {
        Self::growing(name, 1, move |pen, _| paint(pen))
    }

    /// One that more is laid on as the game goes, in *coats*: a table is one, and each die on it another.
    /// `paint` is told how many a kept tile has already, and draws the rest.
    pub fn growing(
        name: impl Hash,
        coats: usize,
        paint: impl Fn(&mut Pen, usize) + Send + Sync + 'static,
    ) -> Self {
        Self { key: hash(name), coats, paint: Arc::new(paint), is_water: Box::new(|_| false) }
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

/// The world cut into equal tiles, without end.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    origin: DVec2,
    /// Across one tile, to the right and up in the window. Where the mapping mirrors, it is negative.
    pub step: DVec2,
    size: WindowSize,
}

impl Tiling {
    /// So many tiles across, that fit a pen's pixels exactly. `None` if it has none.
    pub fn of(pen: &Pen, across: u32) -> Option<Self> {
        let [u, v, w, h] = pen.clip.intersection(pen.canvas.size.viewport()).whole_pixels().to_array();
        let size = WindowSize::new((w as u32).div_ceil(across), (h as u32).div_ceil(across));
        let origin = DVec2::from(pen.mapping.to_world([u, v]).ok()?);
        let end =
            DVec2::from(pen.mapping.to_world([u + f64::from(size.width), v + f64::from(size.height)]).ok()?);
        (end.cmpne(origin).all()).then_some(Self { origin, step: end - origin, size })
    }

    /// The step across one of its pixels.
    pub fn pixel(self) -> DVec2 {
        self.step / self.size.viewport().to_rect().size()
    }

    /// The same for two tilings that differ only by rounding.
    pub fn key(self) -> u64 {
        const FINER_THAN_A_PIXEL: f64 = 1e5;
        let origin =
            (FINER_THAN_A_PIXEL * self.origin / self.step).round().to_array().map(|place| place as i64);
        hash((origin, self.step.as_vec2().to_array().map(f32::to_bits), self.size.width, self.size.height))
    }

    /// The tiles that a pen can see, and so many more all round.
    pub fn places(self, pen: &Pen, more: i32) -> impl Iterator<Item = IVec2> + use<> {
        let seen = pen.mapping.rect_of(pen.clip.intersection(pen.canvas.size.viewport()).whole_pixels());
        let tiles = Rect::between((seen.min - self.origin) / self.step, (seen.max - self.origin) / self.step)
            .shrunk(1e-4);
        let (first, end) = (tiles.min.floor().as_ivec2() - more, tiles.max.ceil().as_ivec2() + more);
        (first.y..end.y).flat_map(move |row| (first.x..end.x).map(move |column| ivec2(column, row)))
    }

    fn corners(self, place: IVec2) -> [DVec2; 2] {
        [place, place + 1].map(|corner| self.origin + self.step * corner.as_dvec2())
    }

    /// Each tile is a small window of its own, with its part of the world as the clipping rectangle.
    pub fn tile(self, ground: &Ground, place: IVec2) -> CachedTexture {
        let ([from, to], paint) = (self.corners(place), Arc::clone(&ground.paint));
        let paint = move |canvas: &mut Canvas, coats| {
            if let Ok(ortho) = Ortho::new(from.x, to.x, from.y, to.y) {
                paint(&mut canvas.pen(Mapping::new(ortho, self.size.viewport())), coats);
            }
        };
        CachedTexture {
            key: hash((ground.key, self.key(), place)),
            size: self.size,
            coats: ground.coats,
            paint: Arc::new(paint),
        }
    }

    pub fn show(self, pen: &mut Pen, ground: &Ground) {
        for place in self.places(pen, 0) {
            // On whole pixels, neighbours meet with no seam.
            let [from, to] =
                self.corners(place).map(|corner| pen.mapping.to_mouse(corner, pen.canvas.size).round());
            let pixels = Rect::between(from, to);
            let tile = Tile { corner: pixels.min.as_vec2(), size: pixels.size().as_vec2() };
            let unscaled_at =
                (pixels.size() == self.size.viewport().to_rect().size()).then(|| pixels.min.as_ivec2());
            pen.add(&TILES, tile).source =
                Some(Source::CachedTexture { kept: self.tile(ground, place), unscaled_at });
        }
    }
}

impl Pen<'_> {
    /// Covers all that shows with a ground, in one tile. It is for small pictures that stand still.
    pub(crate) fn ground(&mut self, ground: &Ground) {
        if let Some(tiling) = Tiling::of(self, 1) {
            tiling.show(self, ground);
        }
    }
}
