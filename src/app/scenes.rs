//! The list of scenes. The menu, scripts, settings and saves all go by it.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::framework::Listing;
use crate::framework::settings::{AnyTable, Catalog, view};
use crate::games::{alquerque, bumper_golf, dice, golf_course, mini_golf};
use crate::lessons::{lab, practice};

/// In the menu's order.
pub const LISTINGS: &[&Listing] = &[
    &dice::scene::LISTING,
    &bumper_golf::scene::LISTING,
    &mini_golf::scene::LISTING,
    &golf_course::scene::LISTING,
    &alquerque::scene::LISTING,
    &lab::LISTING,
    &practice::scene::LISTING,
];

/// The game that the menu opens to show the overlay.
pub const LESSON_GAME: &Listing = &mini_golf::scene::LISTING;

/// Every setting of every scene.
pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let of_scenes = LISTINGS.iter().filter_map(|listing| listing.settings);
    Catalog(of_scenes.chain([&view::SETTINGS as &dyn AnyTable]).collect())
});
