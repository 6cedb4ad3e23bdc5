//! Finds the moves of a position, for all pieces at once.

use super::board::{DIRECTIONS, Direction};
use super::{Point, Points, Route};
use crate::framework::text::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// A step or one jump, as the player likes.
    #[default]
    Simple,
    /// A player who can jump must, and the piece jumps on for as long as it can.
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

/// What a move changes. A [`Route`] also says which way it went.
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

    /// As the other player sees it.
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
    fn step_ends(self, way: Direction) -> Points {
        way.step(self.friendly) & self.empty()
    }

    #[inline]
    fn jump_ends(self, from: Points, way: Direction) -> Points {
        way.step(way.step(from) & self.enemy) & self.empty()
    }

    #[inline]
    pub fn can_step(self) -> bool {
        !(self.friendly.neighbours() & self.empty()).is_empty()
    }

    #[inline]
    pub fn can_jump(self) -> bool {
        !DIRECTIONS.iter().fold(Points::NONE, |all, &way| all | self.jump_ends(self.friendly, way)).is_empty()
    }

    #[inline]
    pub fn must_jump(self, rules: Rules) -> bool {
        rules == Rules::Classic && self.can_jump()
    }

    /// Every step, whether or not a jump is due.
    #[inline]
    pub fn for_each_step(self, mut visit: impl FnMut(Move)) {
        for way in DIRECTIONS {
            for to in self.step_ends(way).iter() {
                visit(Move { from: way.back(to, 1), to, captured: Points::NONE });
            }
        }
    }

    #[inline]
    pub fn for_each_capture(self, rules: Rules, mut visit: impl FnMut(Move, &Route)) {
        for way in DIRECTIONS {
            for to in self.jump_ends(self.friendly, way).iter() {
                let first = Move { from: way.back(to, 2), to, captured: way.back(to, 1).set() };
                let route = Route::new(first.from).to(to);
                match rules {
                    Rules::Simple => visit(first, &route),
                    Rules::Classic => self.jump_on(first, route, &mut visit),
                }
            }
        }
    }

    /// Visits every way to finish a chain.
    fn jump_on(self, so_far: Move, route: Route, visit: &mut impl FnMut(Move, &Route)) {
        let now = self.after(so_far).swapped();
        let mut is_finished = true;
        for way in DIRECTIONS {
            if let Some(to) = now.jump_ends(so_far.to.set(), way).iter().next() {
                is_finished = false;
                self.jump_on(
                    Move { to, captured: so_far.captured | way.back(to, 1).set(), ..so_far },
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
        DIRECTIONS.iter().map(|&way| self.step_ends(way).len()).sum()
    }

    fn move_count(self, rules: Rules) -> u32 {
        match rules {
            Rules::Simple => {
                self.step_count()
                    + DIRECTIONS.iter().map(|&way| self.jump_ends(self.friendly, way).len()).sum::<u32>()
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
