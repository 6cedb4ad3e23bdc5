//! A move, as the points that its piece visits.

use std::fmt;

use super::moves::Move;
use super::notation::joins_points;
use super::position::PIECES_A_SIDE;
use super::{Point, Points};
use crate::framework::text::{Problem, problem, quoted};

const MAX_LENGTH: usize = PIECES_A_SIDE as usize + 1;

/// A move as it is clicked and written: where it starts, and each point that it lands on.
/// A step is `7-13`, a jump `19x7` and a chain `1x13x25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    points: [Point; MAX_LENGTH],
    length: u8,
}

impl Route {
    #[inline]
    pub fn new(start: Point) -> Self {
        Self { points: [start; MAX_LENGTH], length: 1 }
    }

    /// This route with one more landing point.
    #[inline]
    pub fn to(mut self, point: Point) -> Self {
        self.points[usize::from(self.length)] = point;
        self.length += 1;
        self
    }

    /// Parses a move. The points identify it, so `-` and `x` are treated alike.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let numbers: Vec<&str> = text.split(joins_points).collect();
        if !(2..=MAX_LENGTH).contains(&numbers.len()) {
            return Err(problem!("{} is not a move: write it as 7-13, 19x7 or 1x13x25", quoted(text)));
        }
        let start = Self::new(Point::parse(numbers[0])?);
        numbers[1..].iter().try_fold(start, |route, number| Ok(route.to(Point::parse(number)?)))
    }

    pub fn points(&self) -> &[Point] {
        &self.points[..usize::from(self.length)]
    }

    pub fn start(&self) -> Point {
        self.points[0]
    }

    pub fn end(&self) -> Point {
        self.points[usize::from(self.length) - 1]
    }

    /// The start and end of each step or jump.
    pub fn hops(&self) -> impl Iterator<Item = (Point, Point)> {
        self.points().windows(2).map(|ends| (ends[0], ends[1]))
    }

    /// The points that it jumps over.
    pub fn jumped(&self) -> Points {
        self.hops().filter_map(|(from, to)| from.jumped_towards(to)).collect()
    }

    pub fn effect(&self) -> Move {
        Move { from: self.start(), to: self.end(), captured: self.jumped() }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let numbers: Vec<String> = self.points().iter().map(Point::to_string).collect();
        out.write_str(&numbers.join(if self.jumped().is_empty() { "-" } else { "x" }))
    }
}
