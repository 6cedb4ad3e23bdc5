//! Textures that a shader may read in addition to its instance.

use std::sync::Arc;

use glam::IVec2;

use super::{Canvas, Image};
use crate::mapping::WindowSize;

pub enum Source {
    Image(Arc<Image>),
    /// If the batch shows the texture unscaled, `unscaled_at` is its top left corner in window pixels.
    CachedTexture {
        texture: CachedTexture,
        unscaled_at: Option<IVec2>,
    },
    /// A data texture with four numbers per texel, row by row.
    Data {
        width: u32,
        values: Vec<[f32; 4]>,
    },
}

/// A picture that is expensive to draw. The renderer draws it once, and caches it while frames use it.
#[derive(Clone)]
pub struct CachedTexture {
    /// The same key must mean the same picture.
    pub key: u64,
    pub size: WindowSize,
    /// The number of paint layers. A picture may gain layers over time, such as dice on a table.
    pub paint_layers: usize,
    pub paint: Arc<Paint>,
}

/// Draws the remaining paint layers, given the number that are already drawn.
type Paint = dyn Fn(&mut Canvas, usize) + Send + Sync;
