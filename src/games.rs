//! The rules alone. Nothing here knows of windows, pixels or drawing.
//!
//! A seed must give the same game on every machine, so the rules keep to + − × / and square roots,
//! which IEEE 754 defines to the last bit. `clippy.toml` lists what that leaves out.
#![warn(clippy::disallowed_methods)]

pub mod alquerque;
pub mod dice;
pub mod golf;

use crate::geometry::Rect;

/// The world that all games share, with y up.
pub const WORLD: Rect = Rect::new(0.0, WORLD_SIDE, 0.0, WORLD_SIDE);
pub const WORLD_SIDE: f64 = 500.0;
pub const TICKS_PER_SECOND: f64 = 60.0;
