//! Alquerque: the ancestor of draughts, with a computer player and puzzles.

#[warn(clippy::disallowed_methods)]
pub mod rules;
pub mod scene;
#[cfg(test)]
mod tests;
