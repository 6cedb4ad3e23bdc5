//! Where the mouse is, and what it holds.

use glam::DVec2;

use crate::framework::{Drag, Id};

/// How many points a mouse or a finger may move between the two halves of a double click.
const DOUBLE_CLICK_SLACK: f64 = 6.0;
/// How far a hand may go on after it has let go.
const FOLLOW_THROUGH: f64 = 24.0;

#[derive(Default)]
pub struct Pointer {
    /// In pixels from the top left of the window.
    pub mouse: Option<DVec2>,
    /// The keys and scripts move this too.
    pub in_world: Option<DVec2>,
    pub held: Option<Held>,
    /// The world point by which the right button drags the view.
    pub grabbed: Option<DVec2>,
    pub is_shift_down: bool,
    /// How the button last came up, if that matters, and where. It is forgotten once the mouse moves on.
    released: Option<(Release, DVec2)>,
    /// The part of a notch that the wheel has turned since the last whole one.
    wheel: f64,
}

/// What the left button went down on.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Widget(Id),
    /// The text of the open field.
    Text,
    World {
        at: DVec2,
        dragged_to: DVec2,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Release {
    /// It opened a field, or pressed a widget that then went away. If that was half of a double click, the other
    /// half must not be a shot.
    Uncovering,
    /// It let go of a grip, and the hand that goes on is not aiming.
    Pulling,
}

impl Pointer {
    /// `scale` is the display's.
    pub fn move_mouse(&mut self, to: Option<DVec2>, scale: f64) {
        self.mouse = to;
        let has_moved_on = |&mut (release, at): &mut (Release, DVec2)| match to {
            Some(to) if release == Release::Uncovering => at.distance(to) > DOUBLE_CLICK_SLACK * scale,
            Some(to) => at.distance(to) > FOLLOW_THROUGH * scale,
            // A finger leaves between its two taps.
            None => release != Release::Uncovering,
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
        matches!(self.released, Some((Release::Uncovering, _)))
    }

    /// The world point that it aims at.
    pub fn aim(&self) -> Option<DVec2> {
        let is_following_through =
            matches!(self.released, Some((Release::Pulling, _))) && self.held.is_none();
        if is_following_through { None } else { self.in_world }
    }

    pub fn drag_to(&mut self, point: DVec2) {
        if let Some(Held::World { dragged_to, .. }) = &mut self.held {
            *dragged_to = point;
        }
    }

    pub fn drag(&self) -> Option<Drag> {
        let Some(Held::World { at, dragged_to }) = self.held else { return None };
        Some(Drag { from: at, to: dragged_to, is_with_shift: self.is_shift_down })
    }

    /// Returns the whole notches that this completes, upward.
    pub fn turn_wheel(&mut self, notches: f64) -> i32 {
        let turned = self.wheel + notches;
        self.wheel = turned.fract();
        turned as i32
    }
}
