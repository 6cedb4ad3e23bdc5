//! Builds a move out of clicks and drags.

use glam::DVec2;

use super::Board;
use crate::games::alquerque::{Point, Route, Ruling};
use crate::scenes::{Console, Pointer};
use crate::text::{Problem, problem};

/// The mouse button is down on the selected piece.
#[derive(Clone, Copy)]
pub struct Grip {
    pub start: DVec2,
    /// Then letting go in place is the second click on it.
    was_selected: bool,
}

impl Board {
    /// A drag comes to the same two clicks: one where it begins, and one where it ends.
    pub(super) fn amounts_to_click(&mut self, event: Pointer, pointer: Option<DVec2>) -> bool {
        let (point, selected) = (pointer.and_then(Point::near), self.clicked.map(|route| route.end()));
        match event {
            Pointer::Move => false,
            Pointer::Press => {
                let was_selected = point.is_some() && point == selected;
                self.grip = pointer.filter(|_| point.is_some()).map(|start| Grip { start, was_selected });
                point.is_some() && !was_selected
            }
            Pointer::Release => match self.grip.take().filter(|grip| Point::near(grip.start) == selected) {
                Some(grip) if point == selected => grip.was_selected && !self.is_mid_chain(),
                Some(_) => {
                    self.is_dropping = point.is_some();
                    self.is_dropping
                }
                None => false,
            },
        }
    }

    pub(super) fn click(&mut self, point: Point, console: &mut Console) -> Result<(), Problem> {
        let position = self.game().position;
        let may_move =
            position.owner(point).is_some_and(|side| side == position.turn || !self.settings.referee);
        match self.clicked {
            Some(from) if !self.settings.referee => self.play(from.to(point), console),
            Some(so_far) if self.is_mid_chain() => self.extend(so_far.to(point), console)?,
            Some(from) if from.start() == point => self.clicked = None,
            _ if may_move => self.clicked = Some(Route::new(point)),
            Some(from) => {
                self.clicked = None;
                self.extend(from.to(point), console)?;
            }
            None if self.settings.referee => self.extend(Route::new(point), console)?,
            None => return Err(problem!("there is no piece on {point}")),
        }
        Ok(())
    }

    fn extend(&mut self, route: Route, console: &mut Console) -> Result<(), Problem> {
        let (ruling, before) = (self.game().rule_on(&route)?, self.shown_position());
        match ruling {
            Ruling::WholeMove => self.play(route, console),
            Ruling::Unfinished(_) => self.clicked = Some(route),
        }
        // The earlier hops have been seen already.
        self.slide = route.hops().last().map(|(from, to)| self.slide_of(Route::new(from).to(to), before));
        Ok(())
    }
}
