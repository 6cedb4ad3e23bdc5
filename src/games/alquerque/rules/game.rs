//! A game: a position, its history and its outcome.

use std::fmt;

use super::{Position, Route, Rules, Side};

/// The game is drawn after this many plies (turns of one player) in a row without a capture.
pub const QUIET_LIMIT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    CapturedAll(Side),
    /// The winner's opponent cannot move.
    Blocked(Side),
    /// The winner's opponent has given up.
    Resigned(Side),
    Repetition,
    NoCaptures,
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::CapturedAll(side) | Self::Blocked(side) | Self::Resigned(side) => Some(side),
            Self::Repetition | Self::NoCaptures => None,
        }
    }

    pub fn headline(self) -> String {
        self.winner().map_or("Draw".to_owned(), |side| format!("{side} wins"))
    }

    pub fn reason(self) -> String {
        match self {
            Self::CapturedAll(side) => format!("{} has no pieces left.", side.other()),
            Self::Blocked(side) => format!("{} cannot move.", side.other()),
            Self::Resigned(side) => format!("{} has resigned.", side.other()),
            Self::Repetition => "The same position has occurred three times.".to_owned(),
            Self::NoCaptures => format!("{QUIET_LIMIT} turns have passed without a capture."),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}. {}", self.headline(), self.reason())
    }
}

/// A position, and as much of its history as the draw rules need.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub rules: Rules,
    pub position: Position,
    /// The earlier positions since the last capture, oldest first. Older ones cannot occur again.
    pub(crate) earlier: Vec<Position>,
}

impl Game {
    pub fn new(position: Position, rules: Rules) -> Self {
        Self { rules, position, earlier: Vec::new() }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let Position { turn, pieces } = self.position;
        if pieces.friendly.is_empty() {
            Some(Outcome::CapturedAll(turn.other()))
        } else if pieces.enemy.is_empty() {
            Some(Outcome::CapturedAll(turn))
        } else if !pieces.can_step() && !pieces.can_jump() {
            Some(Outcome::Blocked(turn.other()))
        } else if self.repeats() >= 2 {
            Some(Outcome::Repetition)
        } else {
            (self.plies_to_draw() == 0).then_some(Outcome::NoCaptures)
        }
    }

    /// How often the position has occurred before.
    pub fn repeats(&self) -> usize {
        self.earlier.iter().filter(|&&earlier| earlier == self.position).count()
    }

    /// The plies left until a draw, unless a piece is captured.
    pub fn plies_to_draw(&self) -> usize {
        QUIET_LIMIT.saturating_sub(self.earlier.len())
    }

    /// The legal moves: none once the game is over.
    pub fn routes(&self) -> Vec<Route> {
        if self.outcome().is_some() { Vec::new() } else { self.position.pieces.routes(self.rules) }
    }

    /// The game after one of its [`routes`](Self::routes).
    pub fn after(&self, route: &Route) -> Self {
        let played = route.effect();
        let earlier = if played.captured.is_empty() {
            [&self.earlier[..], &[self.position]].concat()
        } else {
            Vec::new()
        };
        Self { rules: self.rules, position: self.position.after(played), earlier }
    }
}
