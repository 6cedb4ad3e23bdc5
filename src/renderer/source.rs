//! What a shape's shader may read besides its instance. Only the arcade's shapes use this.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

use std::sync::Arc;

use glam::IVec2;

use super::Canvas;
use crate::mapping::WindowSize;

pub enum Source {
    /// If the batch only shows it pixel for pixel, `unscaled_at` is its corner, from the top left.
    CachedTexture { kept: CachedTexture, unscaled_at: Option<IVec2> },
    /// A grid of four numbers at each point, row by row.
    Numbers { width: u32, values: Vec<[f32; 4]> },
}

/// A picture that is costly to draw. The renderer draws it once, and keeps it while frames ask for it.
#[derive(Clone)]
pub struct CachedTexture {
    /// The same key must mean the same picture.
    pub key: u64,
    pub size: WindowSize,
    /// A picture may grow by coats, such as the dice on a table.
    pub coats: usize,
    pub paint: Arc<Paint>,
}

/// Draws the rest of a picture, given how many of its coats are there.
type Paint = dyn Fn(&mut Canvas, usize) + Send + Sync;
