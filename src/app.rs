//! The program around the scenes.
//!
//! Input comes from the [`window`] or from a script. The [`ui`] turns it into steps, the [`session`] plays
//! them in the open scene, and [`storage`] saves them.

pub mod migration;
pub mod proof;
pub mod scenes;
pub mod script_reader;
pub mod session;
pub mod steps;
pub mod storage;
pub mod ui;
pub mod window;
