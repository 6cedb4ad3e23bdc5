//! How a scene is seen, and what the player does to it besides clicking.

use glam::DVec2;

use super::geometry::{Disc, Rect, WORLD};
use super::{Id, Step};
use crate::mapping::Ortho;

/// What of its world a game wants shown.
#[derive(Clone, Copy)]
pub struct Framing {
    /// Where it can be clicked.
    pub world: Rect,
    /// The square of that which should be seen now.
    pub clipping_window: Rect,
    /// Whether it is seen from the other side, through a mirrored clipping rectangle.
    pub is_turned: bool,
    /// Where a press of the mouse begins a drag, and is not a click.
    pub grip: Option<Disc>,
    /// While the scene fills the screen for a lecture: how many lines of its solution show.
    pub presented_lines: Option<usize>,
}

impl Framing {
    pub const USUAL: Self =
        Self { world: WORLD, clipping_window: WORLD, is_turned: false, grip: None, presented_lines: None };

    pub fn ortho(self) -> Ortho {
        let upright = Ortho::showing(self.clipping_window);
        if self.is_turned { upright.turned() } else { upright }
    }
}

/// What a scene may know of how it is being shown.
#[derive(Clone, Copy)]
pub struct View {
    /// A game's square world, or the size of a page.
    pub world: Rect,
    /// The whole window, in the same units.
    pub window: Rect,
    /// What the map of a large world covers.
    pub map: Option<Rect>,
    /// The size that a page would have at the usual text size.
    pub usual_page: Rect,
    /// The field or button that the mouse is on, or else the open field.
    pub pointed_widget: Option<Id>,
    /// `None` outside the world.
    pub pointer: Option<DVec2>,
    /// While the button is held.
    pub drag: Option<Drag>,
    /// How far time is on its way to the next tick, from 0 to 1.
    pub blend: f64,
    /// Whether to leave out all motion but the game's own, and show each slide or fall as finished.
    pub is_still: bool,
    /// For a card in the menu, which has room only for the picture.
    pub is_copy: bool,
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub from: DVec2,
    /// Where the pointer is, even outside a game's world. On a page, where it left that.
    pub to: DVec2,
    pub is_with_shift: bool,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    /// Any key or press, before it has its effect. What was refused until now is no news.
    Begin,
    /// `direction` is a unit vector, and `is_fine` asks for a small move.
    Arrow { direction: DVec2, is_fine: bool },
    /// By one notch.
    Wheel { is_upward: bool },
    /// It is a click, unless the reply is [`Reply::Held`].
    Press(DVec2),
    /// The view still has the drag that it ends.
    Release,
    /// To show so many lines of working on the whole screen, or to stop that.
    Present(Option<usize>),
    /// A button of the scene's own that changes no game, by its name.
    Switch(&'static str),
    /// Asks for the text with this name, for the clipboard.
    Copy(&'static str),
}

pub enum Reply {
    Step(Step),
    PointAt(DVec2),
    /// The scene has moved an aim of its own, which takes the pointer's place.
    Aimed,
    /// The press may be the start of a drag.
    Held,
    Copy(String),
}
