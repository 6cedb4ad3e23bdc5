//! What the player has achieved, under names that the scenes choose.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One result. The lower its value, the better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Such as `mini-golf.strokes`. It is stored, so it must never change.
    pub name: String,
    pub value: i32,
}

/// All the scores of one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub count: u32,
    pub best: i32,
    pub latest: i32,
}

#[derive(Default)]
pub struct Records(BTreeMap<String, Tally>);

impl Records {
    pub fn add(&mut self, Score { name, value }: Score) {
        let tally = self.0.entry(name).or_insert(Tally { count: 0, best: value, latest: value });
        *tally = Tally { count: tally.count + 1, best: tally.best.min(value), latest: value };
    }

    pub fn get(&self, name: &str) -> Option<Tally> {
        self.0.get(name).copied()
    }

    pub fn count(&self, name: &str) -> u32 {
        self.get(name).map_or(0, |tally| tally.count)
    }
}
