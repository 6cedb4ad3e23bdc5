//! How a scene is viewed, and the player's input other than clicks.

use glam::DVec2;

use super::geometry::{Disc, Rect, WORLD};
use super::{Id, Step};
use crate::mapping::Ortho;

/// The part of its world that a game asks to show.
#[derive(Clone, Copy)]
pub struct Framing {
    /// The area in which clicks are accepted.
    pub world: Rect,
    /// The square part of `world` that should be visible now.
    pub clipping_window: Rect,
    /// Whether the view is rotated by 180 degrees, which is done by mirroring the clipping window.
    pub is_turned: bool,
    /// Whether the heading gets a strip of its own above the viewport, because it would hide part of the game.
    pub has_heading_strip: bool,
    /// The drag handle: a mouse press here starts a drag instead of a click. It may reach outside the world.
    pub grip: Option<Disc>,
    /// In full-screen presentation mode, the number of lines of the worked solution that are visible.
    pub presented_lines: Option<usize>,
}

impl Framing {
    pub const DEFAULT: Self = Self {
        world: WORLD,
        clipping_window: WORLD,
        is_turned: false,
        has_heading_strip: false,
        grip: None,
        presented_lines: None,
    };

    pub fn is_on_grip(self, point: DVec2) -> bool {
        self.grip.is_some_and(|grip| grip.contains(point))
    }

    pub fn ortho(self) -> Ortho {
        let upright = Ortho::showing(self.clipping_window);
        if self.is_turned { upright.turned() } else { upright }
    }
}

/// What a scene may know about how it is being displayed.
#[derive(Clone, Copy)]
pub struct View {
    /// A game's square world, or the size of a page.
    pub world: Rect,
    /// The whole window, in the same units.
    pub window: Rect,
    /// The area that the map of a large world covers.
    pub map: Option<Rect>,
    /// The size that a page would have at the default text size.
    pub default_page: Rect,
    /// The widget under the mouse, or else the field that is being edited.
    pub hovered_widget: Option<Id>,
    /// The pointer's position in world coordinates, or `None` if it is outside the world.
    pub pointer: Option<DVec2>,
    /// The current drag, while the mouse button is held.
    pub drag: Option<Drag>,
    /// The interpolation factor between this tick and the next, from 0 to 1.
    pub blend: f64,
    /// Whether to skip decorative animation and draw slides and falls as finished. Only the game itself moves.
    pub is_still: bool,
    /// Whether this is the thumbnail on a menu card, which has space only for the picture.
    pub is_thumbnail: bool,
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub from: DVec2,
    /// The pointer's position, even outside a game's world. On a page, it is the last position inside the page.
    pub to: DVec2,
    pub is_shift_held: bool,
    /// Whether it began with a mouse press on the scene's grip.
    pub is_on_grip: bool,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    /// Sent before any key or press takes effect. The scene should clear its last error message.
    Begin,
    /// `direction` is a unit vector, and `is_fine` asks for a small move.
    Arrow { direction: DVec2, is_fine: bool },
    /// The mouse wheel turned by one notch.
    Wheel { is_upward: bool },
    /// A mouse press. It becomes a click unless the scene replies, for example with [`Reply::Held`].
    Press(DVec2),
    /// The mouse button was released. The view still holds the drag that is ending.
    Release,
    /// Presents this many lines of the worked solution in full screen. `None` ends the presentation.
    Present(Option<usize>),
    /// The name of a pressed button that belongs to the scene and does not change the game.
    Switch(&'static str),
    /// Asks for the text with this name, for the clipboard.
    Copy(&'static str),
}

pub enum Reply {
    Step(Step),
    PointAt(DVec2),
    /// The scene moved its own aim, which replaces the pointer.
    Aimed,
    /// The press may be the start of a drag.
    Held,
    Copy(String),
}
