//! The transposition table: what the search has already found out about a position.

use crate::games::alquerque::rules::Pieces;
use crate::games::alquerque::rules::moves::Move;

/// The key is the two bitboards, 50 bits in all, so different positions never have the same key.
pub fn key(pieces: Pieces) -> u64 {
    u64::from(pieces.friendly.0) << 25 | u64::from(pieces.enemy.0)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
    /// The [`move_hash`] of the best move.
    pub best: u32,
}

/// A hash that almost always distinguishes a move from the others in its position.
pub fn move_hash(played: Move) -> u32 {
    (u32::from(played.from.0) << 27 | u32::from(played.to.0) << 22) ^ played.captured.0
}

pub struct TranspositionTable {
    entries: Vec<Entry>,
}

impl TranspositionTable {
    /// A table sized for a search of this many nodes, up to 16 MB.
    pub fn for_nodes(nodes: u64) -> Self {
        Self { entries: vec![Entry::default(); nodes.clamp(16, 1 << 20).next_power_of_two() as usize] }
    }

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.entries.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.entries[slot] = entry;
    }
}
