//! Golf Course: nine holes from one seed, for one to four players.

use std::sync::Arc;

use glam::DVec2;

use super::designs::HOLES;
use super::{Fairway, Golf, Lie, Putting};
use crate::random::Random;

pub const HOLE_COUNT: usize = HOLES.len();
pub const MOST_PLAYERS: usize = 4;
/// After this many strokes a hole is given up.
pub const MOST_STROKES: u32 = 10;

/// The par of a hole, counted from 0.
pub fn par(hole: usize) -> u32 {
    HOLES[hole].0
}

/// A seed's hole, counted from 0: the first one drawn that the hints sink within par.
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

#[derive(Clone, Debug)]
pub struct Course {
    seed: u32,
    pub players: usize,
    /// The strokes of each turn before this one: hole by hole, and within a hole player by player.
    earlier_turns: Vec<u32>,
    pub fairway: Arc<Fairway>,
    pub putting: Putting,
}

impl Course {
    pub fn new(seed: u32, players: usize) -> Self {
        Self::from_hole(seed, players, 0)
    }

    /// A round in which the earlier holes count as played in par.
    pub fn from_hole(seed: u32, players: usize, hole: usize) -> Self {
        let earlier_turns = (0..hole * players).map(|turn| par(turn / players)).collect();
        let fairway = Arc::new(fairway(seed, hole));
        Self { seed, players, earlier_turns, putting: fairway.tee_off(), fairway }
    }

    /// Counted from 0.
    pub fn hole(&self) -> usize {
        self.earlier_turns.len() / self.players
    }

    /// Counted from 0.
    pub fn player(&self) -> usize {
        self.earlier_turns.len() % self.players
    }

    /// Whether the player has sunk the ball or given the hole up.
    pub fn is_turn_over(&self) -> bool {
        let Lie { sunk, strokes, .. } = self.lie();
        sunk || (strokes >= MOST_STROKES && !self.is_rolling())
    }

    pub fn is_finished(&self) -> bool {
        self.is_turn_over() && self.earlier_turns.len() + 1 == HOLE_COUNT * self.players
    }

    pub fn has_next_turn(&self) -> bool {
        self.is_turn_over() && !self.is_finished()
    }

    /// The round with the next player or hole on the tee, if it is time for that.
    pub fn next_turn(&self) -> Option<Self> {
        let mut next = self.has_next_turn().then(|| self.clone())?;
        next.earlier_turns.push(self.lie().strokes);
        if next.player() == 0 {
            next.fairway = Arc::new(fairway(self.seed, next.hole()));
        }
        next.putting = next.fairway.tee_off();
        Some(next)
    }

    /// A player's strokes on a hole, once it is played.
    pub fn score(&self, player: usize, hole: usize) -> Option<u32> {
        let just_played = self.is_turn_over().then_some(self.lie().strokes);
        self.earlier_turns.iter().copied().chain(just_played).nth(hole * self.players + player)
    }

    /// A player's strokes, and the par of the holes that they were taken on.
    pub fn total(&self, player: usize) -> (u32, u32) {
        let played = (0..HOLE_COUNT).filter_map(|hole| Some((self.score(player, hole)?, par(hole))));
        played.fold((0, 0), |sums, (strokes, par)| (sums.0 + strokes, sums.1 + par))
    }

    /// The players with the fewest strokes.
    pub fn leaders(&self) -> Vec<usize> {
        let fewest = (0..self.players).map(|player| self.total(player).0).min();
        (0..self.players).filter(|&player| Some(self.total(player).0) == fewest).collect()
    }
}

impl Golf for Course {
    fn lie(&self) -> Lie {
        self.putting.lie()
    }

    fn velocity(&self) -> DVec2 {
        self.putting.velocity()
    }

    fn is_rolling(&self) -> bool {
        self.putting.is_rolling()
    }

    fn can_shoot(&self) -> bool {
        !self.is_rolling() && !self.is_turn_over()
    }

    fn shoot(&mut self, target: DVec2) {
        if self.can_shoot() {
            self.putting.shoot(target);
        }
    }

    fn tick(&mut self) {
        self.putting.tick();
    }

    fn hint(&self) -> DVec2 {
        self.putting.hint()
    }
}
