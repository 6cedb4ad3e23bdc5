//! Says whether a move is legal, and if it is not, why.

use super::{Game, IllegalMove, Point, Points, Route, Rules};

/// Whether the points clicked so far are a complete move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveStatus {
    WholeMove,
    /// The move can continue to one of these points.
    Unfinished(Points),
}

impl Game {
    /// Checks a move, or the start of one. All its points except the last must have been checked already.
    pub fn check_move(&self, clicked: &Route) -> Result<MoveStatus, IllegalMove> {
        let routes = self.routes();
        if routes.contains(clicked) {
            return Ok(MoveStatus::WholeMove);
        }
        let next_point = |route: &Route| route.points().strip_prefix(clicked.points())?.first().copied();
        let onward: Points = routes.iter().filter_map(next_point).collect();
        if onward.is_empty() { Err(self.objection(clicked)) } else { Ok(MoveStatus::Unfinished(onward)) }
    }

    /// The legal move that matches a written one. A chain may omit its middle points if that is unambiguous.
    pub fn find(&self, written: &Route) -> Result<Route, IllegalMove> {
        let mut routes = self.routes();
        if routes.contains(written) {
            return Ok(*written);
        }
        routes.retain(|route| [route.start(), route.end()] == written.points());
        match routes[..] {
            [only] => Ok(only),
            [] => {
                let mut so_far = Route::new(written.start());
                for (_, to) in written.hops() {
                    if self.check_move(&so_far)? == MoveStatus::WholeMove {
                        return Err(IllegalMove::EndsSooner(so_far.end()));
                    }
                    so_far = so_far.to(to);
                }
                self.check_move(written)?;
                Err(IllegalMove::MustJumpOn(written.end()))
            }
            _ => Err(IllegalMove::Ambiguous(routes)),
        }
    }

    /// The pieces that can capture, if a capture is compulsory now.
    pub fn forced_capturers(&self) -> Points {
        if self.position.pieces.must_jump(self.rules) {
            self.routes().iter().map(Route::start).collect()
        } else {
            Points::NONE
        }
    }

    fn objection(&self, clicked: &Route) -> IllegalMove {
        let Some((from, to)) = clicked.hops().last() else { return self.objection_to_piece(clicked.start()) };

        // In the middle of a chain, the start and the points already jumped are empty.
        let earlier: Vec<(Point, Point)> = clicked.hops().take(clicked.points().len() - 2).collect();
        let jumped = earlier.iter().filter_map(|(from, to)| from.jumped_towards(*to));
        let vacated: Points = jumped.chain([clicked.start()]).collect();
        let is_occupied = |point: Point| self.position.owner(point).is_some() && !vacated.contains(point);

        if from == to {
            IllegalMove::StaysPut(from)
        } else if is_occupied(to) {
            IllegalMove::Taken(to)
        } else if let Some(over) = from.jumped_towards(to) {
            if is_occupied(over) { IllegalMove::JumpsOwnSide } else { IllegalMove::NothingToJump(over) }
        } else if !earlier.is_empty() {
            IllegalMove::MustJumpOn(from)
        } else if self.rules == Rules::Simple || !from.set().neighbours().contains(to) {
            IllegalMove::NoLine(from, to)
        } else if self.forced_capturers().contains(from) {
            IllegalMove::MustJump(from)
        } else {
            self.objection_to_piece(from)
        }
    }

    /// Why no move begins at this point.
    fn objection_to_piece(&self, point: Point) -> IllegalMove {
        if self.outcome().is_some() {
            return IllegalMove::GameOver;
        }
        let Some(owner) = self.position.owner(point) else { return IllegalMove::NoPiece(point) };
        let jumpers = self.forced_capturers();
        if owner != self.position.turn {
            IllegalMove::OutOfTurn(point, owner)
        } else if jumpers.is_empty() {
            IllegalMove::Blocked(point)
        } else {
            IllegalMove::OthersMustJump(jumpers)
        }
    }
}
