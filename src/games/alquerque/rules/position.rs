use std::fmt;

use super::moves::Move;
use super::notation::{DASHES, QUOTES};
use super::{Pieces, Point, Points};
use crate::framework::text::{Problem, problem, quoted};

pub const PIECES_A_SIDE: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Green,
    Blue,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Green, Self::Blue];

    pub fn other(self) -> Self {
        if self == Self::Green { Self::Blue } else { Self::Green }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Green { "Green" } else { "Blue" }
    }

    fn letter(self) -> char {
        if self == Self::Green { 'G' } else { 'B' }
    }

    /// The side whose letter begins the text, and the rest of the text.
    fn strip(text: &str) -> Option<(Self, &str)> {
        Self::BOTH.into_iter().find_map(|side| Some((side, text.trim().strip_prefix(side.letter())?)))
    }
}

impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// The pieces and the player to move, written as in draughts: `G:G1,2,6:B24,25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub turn: Side,
    pub pieces: Pieces,
}

impl Position {
    /// Green has the two lower rows and the right of the middle one. Each group of bits is a column.
    #[allow(clippy::unusual_byte_groupings)]
    pub const START: Self = Self {
        turn: Side::Green,
        pieces: Pieces {
            friendly: Points(0b00111_00111_00011_00011_00011),
            enemy: Points(0b11000_11000_11000_11100_11100),
        },
    };

    /// Parses a position. It may have ranges such as `1-3`, and be in quotes or in a `[FEN "..."]` tag.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let malformed = || {
            problem!(
                "{} is not a position: write the side to move and each side's points, as in G:G1,2:B24,25",
                quoted(text)
            )
        };
        let capitals = without_wrapping(text).to_ascii_uppercase();
        // Some programs add counts of moves, as in `:H0:F1`.
        let is_count =
            |part: &str| part.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok());
        let parts: Option<Vec<(Side, &str)>> =
            capitals.split(':').filter(|part| !is_count(part)).map(Side::strip).collect();
        let Some(&[(turn, ""), first, second]) = parts.as_deref() else { return Err(malformed()) };
        if first.0 == second.0 {
            return Err(malformed());
        }

        let mut pieces = Pieces { friendly: Points::NONE, enemy: Points::NONE };
        for (side, list) in [first, second] {
            if list.trim().is_empty() {
                continue;
            }
            for point in points_in(list)? {
                if !pieces.empty().contains(point) {
                    return Err(problem!("point {point} is listed twice, but holds only one piece"));
                }
                let points = if side == turn { &mut pieces.friendly } else { &mut pieces.enemy };
                *points = *points | point.set();
                if points.len() > PIECES_A_SIDE {
                    return Err(problem!("{side} has more than {PIECES_A_SIDE} pieces"));
                }
            }
        }
        Ok(Self { turn, pieces })
    }

    pub fn of(&self, side: Side) -> Points {
        if side == self.turn { self.pieces.friendly } else { self.pieces.enemy }
    }

    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.of(side).contains(point))
    }

    /// How many of a side's pieces are off the board.
    pub fn lost(&self, side: Side) -> u32 {
        PIECES_A_SIDE - self.of(side).len()
    }

    pub fn after(&self, played: Move) -> Self {
        Self { turn: self.turn.other(), pieces: self.pieces.after(played) }
    }

    /// A move in free play: the piece at `from` replaces whatever is at `to`. If `from == to`, it is removed.
    pub fn rearranged(&self, from: Point, to: Point) -> Self {
        let moved = |points: Points| {
            let others = points & !from.set() & !to.set();
            if points.contains(from) && from != to { others | to.set() } else { others }
        };
        Self {
            pieces: Pieces { friendly: moved(self.pieces.friendly), enemy: moved(self.pieces.enemy) },
            ..*self
        }
    }
}

fn without_wrapping(text: &str) -> &str {
    let is_wrapping = |character: char| {
        character.is_whitespace() || QUOTES.contains(&character) || "[].".contains(character)
    };
    let text = text.trim_matches(is_wrapping);
    match text.split_at_checked(3) {
        Some((tag, rest)) if tag.eq_ignore_ascii_case("FEN") => {
            rest.trim_start_matches(':').trim_matches(is_wrapping)
        }
        _ => text,
    }
}

/// Parses a list such as `1-3,7`.
fn points_in(list: &str) -> Result<Vec<Point>, Problem> {
    let mut points = Vec::new();
    for item in list.split(',') {
        let (first, last) = item.split_once(DASHES).unwrap_or((item, item));
        let (first, last) = (Point::parse(first)?.number(), Point::parse(last)?.number());
        if first > last {
            return Err(problem!("the range {} is backwards: write {last}-{first}", quoted(item.trim())));
        }
        points.extend(Points::ALL.iter().filter(|point| (first..=last).contains(&point.number())));
    }
    Ok(points)
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let list = |side| self.of(side).iter().map(|point| point.to_string()).collect::<Vec<_>>().join(",");
        write!(out, "{}:G{}:B{}", self.turn.letter(), list(Side::Green), list(Side::Blue))
    }
}
