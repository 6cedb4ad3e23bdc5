//! Bumper Golf: a ball slows down on an open table, and drops only if it is slow.
//!
//! All its physics is in [`rules`]. Shots, hints and undo are in [`golf::scene`](super::golf::scene).

#[warn(clippy::disallowed_methods)]
pub mod rules;
pub mod scene;
#[cfg(test)]
mod tests;
