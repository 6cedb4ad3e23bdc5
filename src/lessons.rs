//! What teaches the mapping, in numbers alone. Nothing here draws or prints.

pub mod working;
