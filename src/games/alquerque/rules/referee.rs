//! Says whether a move is legal, and if it is not, why.

use super::{Game, Objection, Point, Points, Route, Rules};

/// Whether the points clicked so far are a complete move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    WholeMove,
    /// The move can continue to one of these points.
    Unfinished(Points),
}

impl Game {
    /// Checks a move, or the start of one. All its points except the last must have been checked already.
    pub fn rule_on(&self, clicked: &Route) -> Result<Ruling, Objection> {
        let routes = self.routes();
        if routes.contains(clicked) {
            return Ok(Ruling::WholeMove);
        }
        let next_point = |route: &Route| route.points().strip_prefix(clicked.points())?.first().copied();
        let onward: Points = routes.iter().filter_map(next_point).collect();
        if onward.is_empty() { Err(self.objection(clicked)) } else { Ok(Ruling::Unfinished(onward)) }
    }

    /// The legal move that matches a written one. A chain may omit its middle points if that is unambiguous.
    pub fn find(&self, written: &Route) -> Result<Route, Objection> {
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
                    if self.rule_on(&so_far)? == Ruling::WholeMove {
                        return Err(Objection::EndsSooner(so_far.end()));
                    }
                    so_far = so_far.to(to);
                }
                self.rule_on(written)?;
                Err(Objection::MustJumpOn(written.end()))
            }
            _ => Err(Objection::Ambiguous(routes)),
        }
    }

    /// The pieces that can capture, if a capture is compulsory now.
    pub fn bound_to_jump(&self) -> Points {
        if self.position.pieces.must_jump(self.rules) {
            self.routes().iter().map(Route::start).collect()
        } else {
            Points::NONE
        }
    }

    fn objection(&self, clicked: &Route) -> Objection {
        let Some((from, to)) = clicked.hops().last() else { return self.objection_to_piece(clicked.start()) };

        // In the middle of a chain, the start and the points already jumped are empty.
        let earlier: Vec<(Point, Point)> = clicked.hops().take(clicked.points().len() - 2).collect();
        let jumped = earlier.iter().filter_map(|(from, to)| from.jumped_towards(*to));
        let vacated: Points = jumped.chain([clicked.start()]).collect();
        let is_occupied = |point: Point| self.position.owner(point).is_some() && !vacated.contains(point);

        if from == to {
            Objection::StaysPut(from)
        } else if is_occupied(to) {
            Objection::Taken(to)
        } else if let Some(over) = from.jumped_towards(to) {
            if is_occupied(over) { Objection::JumpsOwnSide } else { Objection::NothingToJump(over) }
        } else if !earlier.is_empty() {
            Objection::MustJumpOn(from)
        } else if self.rules == Rules::Simple || !from.set().neighbours().contains(to) {
            Objection::NoLine(from, to)
        } else if self.bound_to_jump().contains(from) {
            Objection::MustJump(from)
        } else {
            self.objection_to_piece(from)
        }
    }

    /// Why no move begins at this point.
    fn objection_to_piece(&self, point: Point) -> Objection {
        if self.outcome().is_some() {
            return Objection::GameOver;
        }
        let Some(owner) = self.position.owner(point) else { return Objection::NoPiece(point) };
        let jumpers = self.bound_to_jump();
        if owner != self.position.turn {
            Objection::OutOfTurn(point, owner)
        } else if jumpers.is_empty() {
            Objection::Blocked(point)
        } else {
            Objection::OthersMustJump(jumpers)
        }
    }
}
