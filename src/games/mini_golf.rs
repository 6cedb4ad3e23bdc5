//! Mini Golf: one green with one obstacle.
//!
//! [`rules`] lays the hole out. The physics is shared with the random golf course:
//!
//! | To change | Open |
//! |---|---|
//! | The direction of a bounce | `golf/rules/terrain.rs` |
//! | The ball's speed, also at a bounce, and how it sinks | `golf/rules/putting.rs` |
//! | Shots, hints and undo | `golf/scene.rs` |

#[warn(clippy::disallowed_methods)]
pub mod rules;
pub mod scene;
#[cfg(test)]
mod tests;
