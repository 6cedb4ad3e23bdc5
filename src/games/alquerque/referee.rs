//! Says whether a move is legal, and if it is not, why.

use super::{Game, Point, Points, Route, Rules};
use crate::text::{Problem, problem};

/// What the points clicked so far amount to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    WholeMove,
    /// It can go on to these points.
    Unfinished(Points),
}

impl Game {
    /// Rules on a move or the beginning of one. All but its last point must have passed already.
    pub fn rule_on(&self, clicked: &Route) -> Result<Ruling, Problem> {
        let routes = self.routes();
        let onward =
            routes.iter().filter_map(|route| route.points().strip_prefix(clicked.points())?.first().copied());
        match onward.collect::<Points>() {
            _ if routes.contains(clicked) => Ok(Ruling::WholeMove),
            Points::NONE => Err(self.objection(clicked)),
            onward => Ok(Ruling::Unfinished(onward)),
        }
    }

    /// The legal move that a written one means. A chain may leave out its middle, if only one fits.
    pub fn find(&self, written: &Route) -> Result<Route, Problem> {
        let routes = self.routes();
        if routes.contains(written) {
            return Ok(*written);
        }
        let has_same_ends = |route: &Route| [route.start(), route.end()] == written.points();
        match routes.into_iter().filter(has_same_ends).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => {
                let mut so_far = Route::new(written.start());
                self.rule_on(&so_far)?;
                for (_, to) in written.hops() {
                    if self.rule_on(&so_far)? == Ruling::WholeMove {
                        return Err(problem!("the move ends at {}", so_far.end()));
                    }
                    so_far = so_far.to(to);
                }
                self.rule_on(written)?;
                Err(problem!("the piece must jump on from {}", written.end()))
            }
            ref several => {
                let mut listed: Vec<String> = several.iter().take(8).map(Route::to_string).collect();
                listed.extend((several.len() > 8).then(|| format!("{} more", several.len() - 8)));
                Err(problem!("several moves have those ends, so write one in full: {}", listed.join(", ")))
            }
        }
    }

    /// The pieces of which one has to jump now.
    pub fn bound_to_jump(&self) -> Points {
        let is_bound = self.position.pieces.must_jump(self.rules);
        self.routes().iter().filter(|_| is_bound).map(Route::start).collect()
    }

    fn objection(&self, clicked: &Route) -> Problem {
        let (turn, start) = (self.position.turn, clicked.start());
        let jumpers = self.bound_to_jump();
        let Some((from, to)) = clicked.hops().last() else {
            return match self.position.owner(start) {
                _ if self.outcome().is_some() => problem!("the game is over"),
                None => problem!("there is no piece on {start}"),
                Some(side) if side != turn => {
                    problem!("the piece on {start} is {side}'s, and it is {turn}'s turn")
                }
                Some(_) if jumpers.is_empty() => problem!("the piece on {start} is blocked"),
                Some(_) => {
                    let numbers: Vec<String> = jumpers.iter().map(|point| point.to_string()).collect();
                    problem!("a capture is compulsory: jump with {}", numbers.join(" or "))
                }
            };
        };

        // The board as it stands in the middle of a chain.
        let earlier: Vec<(Point, Point)> = clicked.hops().take(clicked.points().len() - 2).collect();
        let gone: Points =
            earlier.iter().filter_map(|(from, to)| from.jumped_towards(*to)).chain([start]).collect();
        let owner = |point: Point| self.position.owner(point).filter(|_| !gone.contains(point));
        match from.jumped_towards(to) {
            _ if from == to => problem!("the piece must leave {from}"),
            _ if owner(to).is_some() => problem!("point {to} is taken"),
            Some(over) if owner(over).is_none() => problem!("there is no piece on {over} to jump over"),
            Some(_) => problem!("a piece cannot jump over its own side"),
            None if !earlier.is_empty() => problem!("the piece must jump on from {from}"),
            None if self.rules == Rules::Classic && from.set().neighbours().contains(to) => {
                if jumpers.contains(from) {
                    problem!("a capture is compulsory: the piece on {from} must jump")
                } else {
                    self.objection(&Route::new(from))
                }
            }
            None => problem!("no line leads from {from} to {to} in one step or jump"),
        }
    }
}
