//! The list of scenes. The menu, scripts, settings and saves all use it.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::framework::SceneDescriptor;
use crate::framework::settings::{AnyTable, Catalog, view};
use crate::games::{alquerque, bumper_golf, dice, golf_course, mini_golf};
use crate::lessons::{lab, practice};

/// All scenes, in menu order.
pub const SCENES: &[&SceneDescriptor] = &[
    &dice::scene::DESCRIPTOR,
    &bumper_golf::scene::DESCRIPTOR,
    &mini_golf::scene::DESCRIPTOR,
    &golf_course::scene::DESCRIPTOR,
    &alquerque::scene::DESCRIPTOR,
    &lab::DESCRIPTOR,
    &practice::scene::DESCRIPTOR,
];

/// The game that the menu opens to show the overlay.
pub const LESSON_GAME: &SceneDescriptor = &mini_golf::scene::DESCRIPTOR;

/// Every setting of every scene.
pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let of_scenes = SCENES.iter().filter_map(|descriptor| descriptor.settings);
    Catalog(of_scenes.chain([&view::SETTINGS as &dyn AnyTable]).collect())
});
