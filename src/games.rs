//! The games. Each has its `rules`, its `scene` and its `tests`.
//!
//! Rules know nothing of windows or drawing. A seed must give the same game on every machine, so rules
//! use only + − × / and square roots, which IEEE 754 defines to the last bit. `clippy.toml` lists the rest.

pub mod alquerque;
pub mod bumper_golf;
pub mod dice;
pub mod golf;
pub mod golf_course;
pub mod mini_golf;
