//! The state of the mouse: its position, and what it has pressed or is dragging.

use glam::DVec2;

use crate::framework::{Drag, Id};

/// How far a mouse or a finger may move between the two clicks of a double click, in logical pixels.
const DOUBLE_CLICK_DISTANCE: f64 = 6.0;
/// How far the mouse may move after a drag before that counts as aiming, in logical pixels.
const DRAG_OVERSHOOT: f64 = 24.0;

#[derive(Default)]
pub struct Pointer {
    /// In pixels from the top left of the window.
    pub mouse: Option<DVec2>,
    /// The pointer's world position. The keyboard and scripts can also move it.
    pub in_world: Option<DVec2>,
    pub held: Option<Held>,
    /// The world point that stays under the mouse while the right button pans.
    pub grabbed: Option<DVec2>,
    pub is_shift_down: bool,
    /// The kind and position of the last release, if it matters. It is cleared when the mouse moves away.
    released: Option<(Release, DVec2)>,
    /// The fraction of a notch that the wheel has turned since the last whole one.
    wheel: f64,
}

/// What the left button was pressed on.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Widget(Id),
    /// The text of the open field.
    Text,
    Slider,
    World {
        at: DVec2,
        dragged_to: DVec2,
        is_on_grip: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Release {
    /// The click opened a field, or pressed a widget that then disappeared. If it began a double click, the
    /// second click must not become a shot.
    ChangedUi,
    /// The release ended a drag on a grip. The mouse movement just after it is not aiming.
    EndedDrag,
}

impl Pointer {
    /// `scale` is the display's scale factor.
    pub fn move_mouse(&mut self, to: Option<DVec2>, scale: f64) {
        self.mouse = to;
        let has_moved_on = |&mut (release, at): &mut (Release, DVec2)| match to {
            Some(to) if release == Release::ChangedUi => at.distance(to) > DOUBLE_CLICK_DISTANCE * scale,
            Some(to) => at.distance(to) > DRAG_OVERSHOOT * scale,
            // On a touch screen, there is no position between the two taps.
            None => release != Release::ChangedUi,
        };
        self.released.take_if(has_moved_on);
    }

    pub fn note_release(&mut self, release: Release) {
        self.released = self.mouse.map(|mouse| (release, mouse));
    }

    pub fn forget_release(&mut self) {
        self.released = None;
    }

    /// Whether a press now would be the second half of a double click.
    pub fn is_double_clicking(&self) -> bool {
        matches!(self.released, Some((Release::ChangedUi, _)))
    }

    /// The world point that the player is aiming at.
    pub fn aim(&self) -> Option<DVec2> {
        let is_overshooting = matches!(self.released, Some((Release::EndedDrag, _))) && self.held.is_none();
        if is_overshooting { None } else { self.in_world }
    }

    pub fn drag_to(&mut self, point: DVec2) {
        if let Some(Held::World { dragged_to, .. }) = &mut self.held {
            *dragged_to = point;
        }
    }

    pub fn drag(&self) -> Option<Drag> {
        let Some(Held::World { at, dragged_to, is_on_grip }) = self.held else { return None };
        Some(Drag { from: at, to: dragged_to, is_shift_held: self.is_shift_down, is_on_grip })
    }

    /// Accumulates wheel movement, and returns the whole notches completed. Upward is positive.
    pub fn turn_wheel(&mut self, notches: f64) -> i32 {
        let turned = self.wheel + notches;
        self.wheel = turned.fract();
        turned as i32
    }
}
