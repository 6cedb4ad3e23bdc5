//! The player's scores and statistics, stored under names that the scenes choose.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// One result. A lower value is better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// A name such as `mini-golf.strokes`. It is stored on disk, so it must never change.
    pub name: String,
    pub value: i32,
    /// Identifies the game, for example by its seed, if the score counts only once per game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

/// Statistics over all scores with the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub count: u32,
    pub best: i32,
    pub latest: i32,
    /// The number of scores equal to 0. `streak` is the current run of zeros, and `best_streak` the longest.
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

/// Separates the parts of a line of records. The first part is the most important.
pub const PART_SEPARATOR: &str = " · ";

/// Joins the parts that exist into one line, such as `Best 2 · 1 ace`.
pub fn in_one_line(parts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    parts.into_iter().flatten().reduce(|first, second| first + PART_SEPARATOR + &second)
}
