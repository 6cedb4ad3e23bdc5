//! Mini Golf: one green with one obstacle.
//!
//! [`rules`] lays the hole out. The physics is shared with the random golf course:
//!
//! | To change | Open |
//! |---|---|
//! | How the ball bounces | `golf/rules/terrain.rs` |
//! | How it speeds up, slows down and sinks | `golf/rules/putting.rs` |
//! | Shots, hints and undo | `golf/scene.rs` |

#[warn(clippy::disallowed_methods)]
pub mod rules;
pub mod scene;
#[cfg(test)]
mod tests;
