//! The list of keys. A test compares it with the keys that work.

use crate::scenes::{KeyLine, Kind};
use crate::shell::Shell;

const EVERYWHERE: &[KeyLine] = &[
    ("Tab", "Go from button to button"),
    ("Enter or Space", "Press a button"),
    ("Esc", "Close, or go to the menu"),
    ("F1", "Options"),
    ("M", "Sound on or off"),
    ("Ctrl + or −", "Larger or smaller text"),
    ("Ctrl 0", "The usual text size"),
    (if cfg!(target_os = "macos") { "Ctrl+Cmd+F" } else { "F11" }, "Full screen"),
    ("F12", "Save a screenshot"),
    ("F3", "What the last frame cost"),
];

const OVERLAY: &[KeyLine] = &[
    ("O", "The overlay"),
    ("+ or −", "Zoom, in the overlay"),
    ("Ctrl arrows", "Pan"),
    ("0", "Put the view back"),
];
const MENU: &[KeyLine] =
    &[("1 to 7", "Open a scene"), ("O", "See the mapping hold"), ("Arrows", "Go from card to card")];

/// Two columns, each with its title.
pub fn lists(shell: &Shell) -> [(&'static str, Vec<KeyLine>); 2] {
    let Some(listing) = shell.arcade.game().map(|game| game.listing) else {
        return [("The menu", MENU.to_vec()), ("Everywhere", EVERYWHERE.to_vec())];
    };
    let (mut own, mut general) = (listing.keys.to_vec(), EVERYWHERE.to_vec());
    match listing.kind {
        Kind::Game => own.push(("U and Y", "Undo and redo")),
        Kind::Page => {}
        Kind::Show => own.extend([("Space or P", "Go on, or pause"), ("S", "The next speed")]),
    }
    own.extend([("R", "Restart"), ("B", "Back to an earlier game")]);
    if listing.kind != Kind::Page {
        own.extend([("N", "New game, with the next seed"), ("F", "The next fit")]);
        general.extend(OVERLAY);
    }
    [(listing.title, own), ("Everywhere", general)]
}
