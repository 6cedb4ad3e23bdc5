//! What teaches the mapping, in numbers alone. Nothing here draws or prints.

pub mod mistake;
pub mod round_trip;
pub mod working;
