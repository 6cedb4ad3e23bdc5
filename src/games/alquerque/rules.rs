//! Alquerque: the board, the moves under both sets of rules, the referee, and the computer player.

pub mod board;
pub mod endings;
mod engine;
mod game;
mod illegal_move;
mod moves;
pub mod notation;
mod position;
pub mod puzzle;
mod referee;
mod route;

pub use board::{Point, Points};
pub use engine::{Analysis, LEVELS, Limits, Verdict, analyze};
pub use game::{Game, Outcome};
pub use illegal_move::IllegalMove;
pub use moves::{Pieces, Rules};
pub use position::{Position, Side};
pub use referee::MoveStatus;
pub use route::Route;
