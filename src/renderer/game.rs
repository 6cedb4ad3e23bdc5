//! The interface between a game and its window.

use super::Canvas;
use crate::mapping::{Mapping, WindowSize};

/// How often [`Game::tick`] is called, whatever the monitor's refresh rate.
pub const TICKS_PER_SECOND: u32 = 60;

/// A game for [`run`](super::run). Only `views` and `draw` are required.
///
/// The mouse methods get a world point, and the index in `views` of the mapping that produced it. On a
/// touch screen, the first finger acts as the mouse.
#[allow(unused_variables, reason = "the names are for the reader")]
pub trait Game {
    /// The mappings that convert mouse positions to world points, in a window of this size. Where their
    /// viewports overlap, the last one is on top. The mouse is ignored outside all of them.
    ///
    /// This is like GLUT's reshape function, but it is called whenever it is needed, so a view may move.
    fn views(&self, window: WindowSize) -> Vec<Mapping>;

    /// Draws a frame, on a black canvas of the window's size.
    fn draw(&self, canvas: &mut Canvas);

    /// Advances the game by one tick, with these keys held down. Even the shortest tap is held for one tick.
    ///
    /// After a stall of over a quarter of a second, the rest of the lost time is dropped.
    fn tick(&mut self, held: &[Key]) {}

    /// Called when a key is pressed. Holding the key does not call this again.
    ///
    /// For a shortcut such as Ctrl+Z, note the key here, and act in the next [`tick`](Self::tick) if its `held`
    /// has [`Key::Control`]. That works however quickly the keys are typed.
    fn key(&mut self, key: Key) {}

    /// Called when the left button is pressed on a point.
    fn click(&mut self, point: [f64; 2], view: usize) {}

    /// Called before each tick with the point under the mouse, because a view may move while the mouse does
    /// not. While the button is down it is also called for every movement of the mouse, so a stroke has all its
    /// points. The point is then in the view that was clicked, even outside its viewport.
    fn hover(&mut self, point: [f64; 2], view: usize) {}

    /// Called once for each click, when the button is released or the window loses the mouse.
    fn release(&mut self, point: [f64; 2], view: usize) {}

    /// Called when the right button is pressed on a point.
    fn right_click(&mut self, point: [f64; 2], view: usize) {}

    /// Called when the wheel turns over a point. `notches` is positive away from the user, and may be a fraction.
    fn wheel(&mut self, notches: f64, point: [f64; 2], view: usize) {}

    /// Called once when the window closes, however that happens. Save here: on macOS, Cmd+Q ends the program
    /// before [`run`](super::run) can return.
    fn closing(&mut self) {}

    /// Once this is true, the window closes and [`run`](super::run) returns.
    fn wants_to_quit(&self) -> bool {
        false
    }
}

/// A key on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A letter, digit or symbol, as the key types it without Shift or Ctrl: `Key::Char('w')`. This depends
    /// on the keyboard layout, so offer the arrow keys too.
    Char(char),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The space bar.
    Space,
    /// Enter, or Return.
    Enter,
    /// Esc.
    Escape,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Either Shift.
    Shift,
    /// Either Ctrl.
    Control,
    /// Either Alt, or Option on a Mac.
    Alt,
    /// Delete, which removes the character after the cursor.
    Delete,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// A function key, from `F(1)` to `F(12)`.
    F(u8),
}
