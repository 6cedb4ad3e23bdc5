//! The two teaching scenes, the Viewport Lab ([`lab`]) and Practice ([`practice`]), and what they are built on.
//!
//! The other modules do exact arithmetic, write and typeset worked solutions, draw diagrams, and read and run
//! OpenGL calls. The commands and the overlay use some of them too.

pub mod answers;
pub mod calls;
pub mod clipping;
pub mod code;
pub mod diagram;
pub mod exact;
pub mod exercise;
pub mod fitting;
pub mod lab;
pub mod opengl;
pub mod practice;
pub mod presenting;
pub mod round_trip;
pub mod solution;
#[cfg(test)]
mod tests;
pub mod typeset;

use crate::framework::text::Named;

/// A coordinate system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    World,
    /// In pixels from the lower left.
    Window,
    /// In pixels from the top left.
    Mouse,
}

impl Named for Space {
    const KIND: &str = "space";
    const NAMES: &[(&str, Self)] =
        &[("world", Self::World), ("window", Self::Window), ("mouse", Self::Mouse)];
}
