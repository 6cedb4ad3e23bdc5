//! Move generation with bitboards, for all pieces at once.

use super::board::{DIRECTIONS, Direction};
use super::{Point, Points, Route};
use crate::framework::text::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// A move is one step or one jump. Captures are optional.
    #[default]
    Simple,
    /// Captures are compulsory, and the piece must keep jumping for as long as it can.
    Classic,
}

impl Named for Rules {
    const KIND: &str = "rules";
    const NAMES: &[(&str, Self)] = &[("simple", Self::Simple), ("classic", Self::Classic)];
}

/// A position as the player to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub friendly: Points,
    pub enemy: Points,
}

/// What a move changes. A [`Route`] also records the points that the piece visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Point,
    pub to: Point,
    pub captured: Points,
}

impl Pieces {
    pub fn empty(self) -> Points {
        !(self.friendly | self.enemy)
    }

    pub fn count(self) -> u32 {
        (self.friendly | self.enemy).len()
    }

    /// The same position, as the other player sees it.
    pub fn swapped(self) -> Self {
        Self { friendly: self.enemy, enemy: self.friendly }
    }

    /// The position after a move, as the other player sees it.
    #[inline]
    pub fn after(self, played: Move) -> Self {
        Self {
            friendly: self.enemy ^ played.captured,
            enemy: self.friendly ^ played.from.set() ^ played.to.set(),
        }
    }

    #[inline]
    fn step_targets(self, direction: Direction) -> Points {
        direction.step(self.friendly) & self.empty()
    }

    #[inline]
    fn jump_targets(self, from: Points, direction: Direction) -> Points {
        direction.step(direction.step(from) & self.enemy) & self.empty()
    }

    #[inline]
    pub fn can_step(self) -> bool {
        !(self.friendly.neighbours() & self.empty()).is_empty()
    }

    #[inline]
    pub fn can_jump(self) -> bool {
        !DIRECTIONS
            .iter()
            .fold(Points::NONE, |all, &direction| all | self.jump_targets(self.friendly, direction))
            .is_empty()
    }

    #[inline]
    pub fn must_jump(self, rules: Rules) -> bool {
        rules == Rules::Classic && self.can_jump()
    }

    /// Visits every step (a move with no capture), even if a capture is compulsory.
    #[inline]
    pub fn for_each_step(self, mut visit: impl FnMut(Move)) {
        for direction in DIRECTIONS {
            for to in self.step_targets(direction).iter() {
                visit(Move { from: direction.back(to, 1), to, captured: Points::NONE });
            }
        }
    }

    #[inline]
    pub fn for_each_capture(self, rules: Rules, mut visit: impl FnMut(Move, &Route)) {
        for direction in DIRECTIONS {
            for to in self.jump_targets(self.friendly, direction).iter() {
                let first = Move { from: direction.back(to, 2), to, captured: direction.back(to, 1).set() };
                let route = Route::new(first.from).to(to);
                match rules {
                    Rules::Simple => visit(first, &route),
                    Rules::Classic => self.continue_chain(first, route, &mut visit),
                }
            }
        }
    }

    /// Visits every way to finish a chain of jumps.
    fn continue_chain(self, so_far: Move, route: Route, visit: &mut impl FnMut(Move, &Route)) {
        let now = self.after(so_far).swapped();
        let mut is_finished = true;
        for direction in DIRECTIONS {
            if let Some(to) = now.jump_targets(so_far.to.set(), direction).iter().next() {
                is_finished = false;
                self.continue_chain(
                    Move { to, captured: so_far.captured | direction.back(to, 1).set(), ..so_far },
                    route.to(to),
                    visit,
                );
            }
        }
        if is_finished {
            visit(so_far, &route);
        }
    }

    /// Every legal move, captures first.
    #[inline]
    pub fn for_each_move(self, rules: Rules, mut visit: impl FnMut(Move)) {
        let can_jump = self.can_jump();
        if can_jump {
            self.for_each_capture(rules, |capture, _| visit(capture));
        }
        if !(can_jump && rules == Rules::Classic) {
            self.for_each_step(visit);
        }
    }

    /// Every legal move as a route, captures first.
    pub fn routes(self, rules: Rules) -> Vec<Route> {
        let mut routes = Vec::new();
        self.for_each_capture(rules, |_, route| routes.push(*route));
        if !self.must_jump(rules) {
            self.for_each_step(|step| routes.push(Route::new(step.from).to(step.to)));
        }
        routes
    }

    /// The number of steps, counted without listing them.
    #[inline]
    pub fn step_count(self) -> u32 {
        DIRECTIONS.iter().map(|&direction| self.step_targets(direction).len()).sum()
    }

    fn move_count(self, rules: Rules) -> u32 {
        match rules {
            Rules::Simple => {
                self.step_count()
                    + DIRECTIONS
                        .iter()
                        .map(|&direction| self.jump_targets(self.friendly, direction).len())
                        .sum::<u32>()
            }
            Rules::Classic if self.can_jump() => {
                let mut count = 0;
                self.for_each_capture(rules, |_, _| count += 1);
                count
            }
            Rules::Classic => self.step_count(),
        }
    }

    /// The number of move sequences of this length, without the draw rules.
    pub fn perft(self, rules: Rules, depth: u32) -> u64 {
        if depth == 0 {
            1
        } else if self.enemy.is_empty() {
            0
        } else if depth == 1 {
            self.move_count(rules).into()
        } else {
            let mut count = 0;
            self.for_each_move(rules, |played| count += self.after(played).perft(rules, depth - 1));
            count
        }
    }
}
