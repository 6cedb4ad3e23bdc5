//! Why a move is not allowed.

use super::{Point, Points, Route, Side};
use crate::framework::text::{Problem, first_few};

/// Why the referee refuses a move.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece on {0}")]
    NoPiece(Point),
    #[error("the piece on {0} is {1}'s, and it is {turn}'s turn", turn = .1.other())]
    OutOfTurn(Point, Side),
    #[error("the piece on {0} is blocked")]
    Blocked(Point),
    #[error("a capture is compulsory: jump with {}", either(*.0))]
    OthersMustJump(Points),
    #[error("a capture is compulsory: the piece on {0} must jump")]
    MustJump(Point),
    #[error("the piece must jump on from {0}")]
    MustJumpOn(Point),
    #[error("the piece must leave {0}")]
    StaysPut(Point),
    #[error("point {0} is taken")]
    Taken(Point),
    #[error("there is no piece on {0} to jump over")]
    NothingToJump(Point),
    #[error("a piece cannot jump over its own side")]
    JumpsOwnSide,
    #[error("no line leads from {0} to {1} in one step or jump")]
    NoLine(Point, Point),
    #[error("the move ends at {0}")]
    EndsSooner(Point),
    #[error("several moves have those ends, so write one in full: {}", first_few(8, .0.iter().map(Route::to_string)))]
    Ambiguous(Vec<Route>),
}

impl From<IllegalMove> for Problem {
    fn from(objection: IllegalMove) -> Self {
        Self(objection.to_string())
    }
}

fn either(points: Points) -> String {
    points.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" or ")
}
