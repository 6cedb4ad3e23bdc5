//! Where the mouse is, and what it holds.

use glam::DVec2;

use crate::scenes::{Drag, Id};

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
    pub is_shift_down: bool,
    /// The world point that the right button drags.
    pub grabbed: Option<DVec2>,
    /// Where the mouse was when it opened a field, or pressed a widget that then went away.
    /// A double click must not be a shot.
    pub first_click: Option<DVec2>,
    /// Where the mouse let go of a grip. Until it moves on, it aims at nothing.
    pub let_go_at: Option<DVec2>,
    /// The part of a notch that the wheel has turned since the last whole one.
    wheel: f64,
}

/// What the button went down on.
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

impl Pointer {
    /// `scale` is the display's.
    pub fn move_mouse(&mut self, to: Option<DVec2>, scale: f64) {
        self.mouse = to;
        self.first_click.take_if(|from| to.is_some_and(|to| from.distance(to) > DOUBLE_CLICK_SLACK * scale));
        self.let_go_at.take_if(|from| to.is_none_or(|to| from.distance(to) > FOLLOW_THROUGH * scale));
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
