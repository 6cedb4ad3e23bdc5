//! Dice: a die rolls itself, and each face multiplies your money.

#[warn(clippy::disallowed_methods)]
pub mod rules;
pub mod scene;
#[cfg(test)]
mod tests;
