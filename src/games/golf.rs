//! What the three golf games share. It is not a game itself.

#[warn(clippy::disallowed_methods)]
pub mod rules;
pub mod scene;
#[cfg(test)]
pub mod testing;
