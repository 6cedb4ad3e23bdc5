//! Golf Course: nine holes for one to four players. The holes are designed, or made from a seed.

#[warn(clippy::disallowed_methods)]
pub mod rules;
pub mod scene;
#[cfg(test)]
mod tests;
