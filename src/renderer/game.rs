//! What the window asks of a game, and what it tells it.

use super::Canvas;
use crate::mapping::{Mapping, WindowSize};

/// How often [`Game::tick`] is called, whatever the monitor's refresh rate.
pub const TICKS_PER_SECOND: u32 = 60;

/// A game for [`run`](super::run). It needs `views` and `draw`, and any of the rest.
///
/// The mouse's methods get a world point, and the place in `views` of the mapping that gave it. The
/// first finger on a touch screen is the mouse too.
#[allow(unused_variables, reason = "the names are for the reader")]
pub trait Game {
    /// The mappings that the mouse goes back through, in a window of this size. Where their viewports
    /// overlap, the last one is on top. Outside them all, the mouse does nothing.
    ///
    /// This is GLUT's reshape function, but it is asked whenever it is needed, so a view may move.
    fn views(&self, window: WindowSize) -> Vec<Mapping>;

    /// Draws a frame, on a black canvas of the window's size.
    fn draw(&self, canvas: &mut Canvas);

    /// Lets one tick pass, with these keys held down. Even the shortest tap is held for one tick.
    ///
    /// After a stall of over a quarter of a second, the rest of the lost time is dropped.
    fn tick(&mut self, held: &[Key]) {}

    /// A key has gone down. Holding it does not call this again.
    fn key(&mut self, key: Key) {}

    /// The left button has gone down on a point.
    fn click(&mut self, point: [f64; 2], view: usize) {}

    /// The mouse is on a point. This comes before each tick, since a view may move under a mouse at
    /// rest. While the button is down, the view that was clicked keeps the mouse, even outside it.
    fn hover(&mut self, point: [f64; 2], view: usize) {}

    /// The button of the last click has come up, or the window has lost it. Each click gets one.
    fn release(&mut self, point: [f64; 2], view: usize) {}

    /// The right button has gone down on a point.
    fn right_click(&mut self, point: [f64; 2], view: usize) {}

    /// Once this is true, the window closes and [`run`](super::run) returns.
    fn wants_to_quit(&self) -> bool {
        false
    }
}

/// A key on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A letter, digit or sign, as the key types it with no Shift or Ctrl: `Key::Char('w')`. That depends
    /// on the keyboard's layout, so offer the arrows too.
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
}
