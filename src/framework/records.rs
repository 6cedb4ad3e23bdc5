//! What the player has achieved, under names that the scenes choose.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// One result. The lower its value, the better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Such as `mini-golf.strokes`. It is stored, so it must never change.
    pub name: String,
    pub value: i32,
    /// For a score that counts once, what tells its game from all others, such as the seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

/// All the scores of one name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub count: u32,
    pub best: i32,
    pub latest: i32,
    /// How many were 0: in all, of the latest in a row, and the most in a row that there have been.
    pub zeros: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Default)]
pub struct Records {
    tallies: BTreeMap<String, Tally>,
    /// The name and the game of each score that counts once.
    counted: BTreeSet<(String, String)>,
}

impl Records {
    pub fn has_counted(&self, score: &Score) -> bool {
        score.game.clone().is_some_and(|game| self.counted.contains(&(score.name.clone(), game)))
    }

    pub fn add(&mut self, score: Score) {
        if self.has_counted(&score) {
            return;
        }
        let Score { name, value, game } = score;
        self.counted.extend(game.map(|game| (name.clone(), game)));
        let tally = self.tallies.entry(name).or_insert(Tally { best: value, ..Tally::default() });
        let streak = if value == 0 { tally.streak + 1 } else { 0 };
        *tally = Tally {
            count: tally.count + 1,
            best: tally.best.min(value),
            latest: value,
            zeros: tally.zeros + u32::from(value == 0),
            streak,
            best_streak: tally.best_streak.max(streak),
        };
    }

    pub fn get(&self, name: &str) -> Option<Tally> {
        self.tallies.get(name).copied()
    }

    pub fn count(&self, name: &str) -> u32 {
        self.get(name).map_or(0, |tally| tally.count)
    }
}

/// Between the parts of a line of records, of which the first matters most.
pub const BETWEEN_PARTS: &str = " · ";

/// Such as `Best 2 · 1 ace`, of those parts that there are.
pub fn in_one_line(parts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    parts.into_iter().flatten().reduce(|first, second| first + BETWEEN_PARTS + &second)
}
