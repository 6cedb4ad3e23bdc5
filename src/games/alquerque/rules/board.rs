//! The 25 points and the lines between them.
//!
//! ```text
//! 5 - 10 - 15 - 20 - 25
//! | \  |  / | \  |  / |
//! 4 -  9 - 14 - 19 - 24
//! | /  |  \ | /  |  \ |
//! 3 -  8 - 13 - 18 - 23
//! | \  |  / | \  |  / |
//! 2 -  7 - 12 - 17 - 22
//! | /  |  \ | /  |  \ |
//! 1 -  6 - 11 - 16 - 21
//! ```
//!
//! A set of points is a 25-bit bitboard, so one bit shift moves every piece one step at once.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use glam::{DVec2, dvec2};

use crate::framework::text::{Problem, whole_number};

/// A click further than this from every point is ignored.
const CLICK_RADIUS: f64 = 40.0;

/// A point of the board, stored as its number minus one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point(pub(super) u8);

impl Point {
    pub const SPACING: f64 = 100.0;

    pub fn parse(text: &str) -> Result<Self, Problem> {
        whole_number(text, "a point", 1..=25).map(|number| Self(number as u8 - 1))
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The point's position in world coordinates.
    pub fn place(self) -> DVec2 {
        (dvec2((self.0 / 5).into(), (self.0 % 5).into()) + 0.5) * Self::SPACING
    }

    /// The point that a click at this position selects.
    pub fn near(place: DVec2) -> Option<Self> {
        Points::ALL.iter().find(|point| point.place().distance(place) <= CLICK_RADIUS)
    }

    pub fn set(self) -> Points {
        Points(1 << self.0)
    }

    /// The point between this one and `other`, if a jump could join them.
    pub fn jumped_towards(self, other: Self) -> Option<Self> {
        DIRECTIONS
            .iter()
            .any(|direction| direction.step(direction.step(self.set())) == other.set())
            .then_some(Self((self.0 + other.0) / 2))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(out)
    }
}

/// A set of points, as a bitboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points(pub(super) u32);

impl Points {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 25) - 1);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, point: Point) -> bool {
        !(self & point.set()).is_empty()
    }

    /// The points in ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| Point(self.0.trailing_zeros() as u8));
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }

    /// The points one step from any of these.
    pub fn neighbours(self) -> Self {
        DIRECTIONS.iter().fold(Self::NONE, |all, direction| all | direction.step(self))
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, |all, point| all | point.set())
    }
}

impl BitAnd for Points {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Points {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Points {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Points {
    type Output = Self;
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// One of the eight directions in which lines run.
#[derive(Clone, Copy)]
pub(super) struct Direction {
    /// What a step adds to a point's number.
    offset: i8,
    /// The points that have a line in this direction.
    starts: Points,
}

pub(super) const DIRECTIONS: [Direction; 8] = [
    Direction::new(0, 1),
    Direction::new(1, -1),
    Direction::new(1, 0),
    Direction::new(1, 1),
    Direction::new(0, -1),
    Direction::new(-1, 1),
    Direction::new(-1, 0),
    Direction::new(-1, -1),
];

impl Direction {
    const fn new(right: i8, up: i8) -> Self {
        let mut starts = 0;
        let mut index = 0;
        while index < 25 {
            let (column, row) = (index / 5 + right, index % 5 + up);
            let has_line = right == 0 || up == 0 || index % 2 == 0;
            if has_line && matches!((column, row), (0..5, 0..5)) {
                starts |= 1 << index;
            }
            index += 1;
        }
        Self { offset: 5 * right + up, starts: Points(starts) }
    }

    /// Moves each point one step in this direction. Points with no such line are dropped.
    #[inline]
    pub fn step(self, from: Points) -> Points {
        Points((from & self.starts).0.rotate_left(self.offset as u32))
    }

    /// The point `steps` before this one.
    #[inline]
    pub fn back(self, point: Point, steps: i8) -> Point {
        Point(point.0.wrapping_add_signed(-steps * self.offset))
    }
}

/// Each pair of points that a line joins, once.
#[cfg(test)]
pub fn links() -> impl Iterator<Item = (Point, Point)> {
    DIRECTIONS[..4]
        .iter()
        .flat_map(|direction| direction.step(Points::ALL).iter().map(|end| (direction.back(end, 1), end)))
}
