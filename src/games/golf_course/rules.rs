//! Golf Course: nine holes, designed or generated from a seed, for one to four players.

pub mod designed;
pub mod designs;
pub mod fairway;

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use glam::DVec2;

use self::designed::{CANYON, DesignedPutting, Hole, LAKESIDE};
use self::designs::HOLES;
use self::fairway::Fairway;
use crate::framework::geometry::Rect;
use crate::framework::random::Random;
use crate::framework::text::Named;
use crate::games::golf::rules::{Contact, Golf, Lie, Physics, Putting};

pub const HOLE_COUNT: usize = HOLES.len();
pub const MAX_PLAYERS: usize = 4;
/// After this many strokes a hole is given up.
pub const MAX_STROKES: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CourseName {
    #[default]
    Random,
    Lakeside,
    Canyon,
}

impl Named for CourseName {
    const KIND: &str = "course";
    const NAMES: &[(&str, Self)] =
        &[("random", Self::Random), ("lakeside", Self::Lakeside), ("canyon", Self::Canyon)];
}

impl CourseName {
    /// The designed holes, or `None` for the random course.
    pub fn holes(self) -> Option<&'static [Hole]> {
        match self {
            Self::Random => None,
            Self::Lakeside => Some(&LAKESIDE),
            Self::Canyon => Some(&CANYON),
        }
    }

    /// The par of a hole, counted from 0.
    pub fn par(self, hole: usize) -> u32 {
        self.holes().map_or(HOLES[hole].0, |holes| holes[hole].par)
    }
}

/// Generates a seed's hole, counted from 0. It retries until the hints can sink the ball within par.
pub fn fairway(seed: u32, hole: usize) -> Fairway {
    let mut random = Random::new(u64::from(seed) << 8 | hole as u64);
    let (par, designs) = &HOLES[hole];
    loop {
        let fairway = Fairway::new(&designs[random.below(designs.len())], &mut random);
        let mut game = fairway.tee_off();
        while !game.lie.sunk && game.lie.strokes < *par {
            game = game.after(game.hint());
        }
        if game.lie.sunk {
            return fairway;
        }
    }
}

pub const MAX_STARS: u32 = 3;

/// The stars for a sunk ball: three for under par, two for par, and one for over par.
pub fn stars(strokes: u32, par: u32) -> u32 {
    match strokes.cmp(&par) {
        Ordering::Less => 3,
        Ordering::Equal => 2,
        Ordering::Greater => 1,
    }
}

/// What golfers call a score.
pub fn score_name(strokes: u32, par: u32) -> String {
    if strokes == 1 {
        return "Hole in one".to_owned();
    }
    let name = match i64::from(strokes) - i64::from(par) {
        ..=-3 => "Albatross",
        -2 => "Eagle",
        -1 => "Birdie",
        0 => "Par",
        1 => "Bogey",
        2 => "Double bogey",
        3 => "Triple bogey",
        over => return format!("{over} over par"),
    };
    name.to_owned()
}

/// The hole in play, with the ball on it.
#[derive(Clone, Debug)]
pub enum Green {
    Random(Arc<Fairway>, Putting),
    Designed(DesignedPutting),
}

impl Green {
    fn new(name: CourseName, seed: u32, hole: usize) -> Self {
        match name.holes() {
            Some(holes) => Self::Designed(DesignedPutting::tee_off(&holes[hole])),
            None => {
                let fairway = fairway(seed, hole);
                Self::Random(Arc::new(fairway.clone()), fairway.tee_off())
            }
        }
    }

    /// The same hole, with the ball back on the tee.
    fn restarted(&self) -> Self {
        match self {
            Self::Random(fairway, _) => Self::Random(Arc::clone(fairway), fairway.tee_off()),
            Self::Designed(putting) => Self::Designed(DesignedPutting::tee_off(putting.hole)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Course {
    pub name: CourseName,
    seed: u32,
    pub players: usize,
    /// The holes of this round, counted from 0.
    pub holes: Range<usize>,
    /// The strokes of each turn before this one: hole by hole, and within a hole player by player.
    earlier_turns: Vec<u32>,
    pub green: Green,
}

impl Course {
    pub fn new(name: CourseName, seed: u32, players: usize, holes: Range<usize>) -> Self {
        Self {
            name,
            seed,
            players,
            green: Green::new(name, seed, holes.start),
            holes,
            earlier_turns: Vec::new(),
        }
    }

    /// The current hole, counted from 0.
    pub fn hole(&self) -> usize {
        self.holes.start + self.earlier_turns.len() / self.players
    }

    /// The current player, counted from 0.
    pub fn player(&self) -> usize {
        self.earlier_turns.len() % self.players
    }

    /// The par of the current hole.
    pub fn par(&self) -> u32 {
        self.name.par(self.hole())
    }

    pub fn name_of_hole(&self) -> &str {
        match &self.green {
            Green::Random(fairway, _) => fairway.name,
            Green::Designed(putting) => &putting.hole.name,
        }
    }

    pub fn physics(&self) -> Physics {
        if self.name == CourseName::Random { self::fairway::PHYSICS } else { designed::PHYSICS }
    }

    pub fn is_whole_round(&self) -> bool {
        self.holes.len() == HOLE_COUNT
    }

    /// Whether the player has sunk the ball or given the hole up.
    pub fn is_turn_over(&self) -> bool {
        let Lie { sunk, strokes, .. } = self.lie();
        sunk || (strokes >= MAX_STROKES && !self.is_rolling())
    }

    /// The stars earned on a designed hole, once the turn is over.
    pub fn stars(&self) -> Option<u32> {
        let Lie { sunk, strokes, .. } = self.lie();
        let has_stars = self.is_turn_over() && self.name != CourseName::Random;
        has_stars.then(|| if sunk { stars(strokes, self.par()) } else { 0 })
    }

    pub fn is_finished(&self) -> bool {
        self.is_turn_over() && self.earlier_turns.len() + 1 == self.holes.len() * self.players
    }

    pub fn has_next_turn(&self) -> bool {
        self.is_turn_over() && !self.is_finished()
    }

    /// The round with the next player or hole on the tee. `None` during a turn, and after the last one.
    pub fn next_turn(&self) -> Option<Self> {
        let mut next = self.has_next_turn().then(|| self.clone())?;
        next.earlier_turns.push(self.lie().strokes);
        next.green = if next.player() == 0 {
            Green::new(self.name, self.seed, next.hole())
        } else {
            self.green.restarted()
        };
        Some(next)
    }

    /// A player's strokes on a hole, once it is played.
    pub fn score(&self, player: usize, hole: usize) -> Option<u32> {
        let just_played = self.is_turn_over().then_some(self.lie().strokes);
        let turn = hole.checked_sub(self.holes.start)? * self.players + player;
        self.earlier_turns.iter().copied().chain(just_played).nth(turn)
    }

    /// A player's strokes, and the par of the holes that they were taken on.
    pub fn total(&self, player: usize) -> (u32, u32) {
        let played =
            self.holes.clone().filter_map(|hole| Some((self.score(player, hole)?, self.name.par(hole))));
        played.fold((0, 0), |sums, (strokes, par)| (sums.0 + strokes, sums.1 + par))
    }

    /// The players with the fewest strokes.
    pub fn leaders(&self) -> Vec<usize> {
        let fewest = (0..self.players).map(|player| self.total(player).0).min();
        (0..self.players).filter(|&player| Some(self.total(player).0) == fewest).collect()
    }

    fn ball(&self) -> &dyn Golf {
        match &self.green {
            Green::Random(_, putting) => putting,
            Green::Designed(putting) => putting,
        }
    }

    fn ball_mut(&mut self) -> &mut dyn Golf {
        match &mut self.green {
            Green::Random(_, putting) => putting,
            Green::Designed(putting) => putting,
        }
    }
}

impl Golf for Course {
    /// Strokes are capped, so a penalty on the last stroke adds nothing.
    fn lie(&self) -> Lie {
        let lie = self.ball().lie();
        Lie { strokes: lie.strokes.min(MAX_STROKES), ..lie }
    }

    fn velocity(&self) -> DVec2 {
        self.ball().velocity()
    }

    fn is_rolling(&self) -> bool {
        self.ball().is_rolling()
    }

    fn can_shoot(&self) -> bool {
        !self.is_rolling() && !self.is_turn_over()
    }

    fn shoot(&mut self, target: DVec2) {
        if self.can_shoot() {
            self.ball_mut().shoot(target);
        }
    }

    fn strike(&mut self, velocity: DVec2) {
        if self.can_shoot() {
            self.ball_mut().strike(velocity);
        }
    }

    fn tick(&mut self) {
        self.ball_mut().tick();
    }

    fn contact(&self, before: DVec2) -> Option<Contact> {
        self.ball().contact(before)
    }

    fn world(&self) -> Rect {
        self.ball().world()
    }

    fn cancellable_hint(&self, is_cancelled: &AtomicBool) -> DVec2 {
        self.ball().cancellable_hint(is_cancelled)
    }
}
