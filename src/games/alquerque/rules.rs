//! Alquerque: the board, the moves under both sets of rules, the referee, and the computer player.

pub mod board;
pub mod endings;
mod engine;
mod game;
mod moves;
pub mod notation;
mod objection;
mod position;
pub mod puzzle;
mod referee;
mod route;

pub use board::{Point, Points};
pub use engine::{Analysis, LEVELS, Limits, Verdict, analyze};
pub use game::{Game, Outcome};
pub use moves::{Pieces, Rules};
pub use objection::Objection;
pub use position::{Position, Side};
pub use referee::Ruling;
pub use route::Route;
