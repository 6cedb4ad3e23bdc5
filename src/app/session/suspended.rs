//! The games that Continue can bring back.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::OpenGame;
use super::open_game::Recency;
use crate::framework::SceneDescriptor;

/// This many games of each scene are loaded at start-up. They fill one page of the list.
pub const RECENT_GAMES: usize = 20;

/// The scene's name, when the game was played, and its serial number.
type SortKey = (&'static str, Reverse<Recency>, u64);

/// The unfinished games that the player has left.
#[derive(Default)]
pub struct SuspendedGames {
    games: BTreeMap<SortKey, OpenGame>,
    /// Games that the player started in place of another and left before the first move. Each scene has at most
    /// one, which is dropped when any other game of that scene is opened.
    just_begun: Vec<OpenGame>,
    /// The scene and seed of every game that was played, finished or not.
    played: BTreeSet<(&'static str, u32)>,
}

impl SuspendedGames {
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &OpenGame> + Clone {
        self.games.values()
    }

    /// A scene's games, the most recently played first.
    pub fn games_of(&self, descriptor: &SceneDescriptor) -> impl Iterator<Item = &OpenGame> + use<'_> {
        let name = descriptor.name;
        self.games
            .range((name, Reverse(Recency::Played(u64::MAX)), 0)..=(name, Reverse(Recency::Never), u64::MAX))
            .map(|(_, game)| game)
    }

    /// The game that Continue brings back.
    pub fn last_left(&self, descriptor: &SceneDescriptor) -> Option<&OpenGame> {
        self.just_begun.iter().find(|game| game.descriptor == descriptor).or_else(|| self.newest(descriptor))
    }

    pub(super) fn forget_just_begun(&mut self, descriptor: &SceneDescriptor) {
        self.just_begun.retain(|game| game.descriptor != descriptor);
    }

    pub fn newest(&self, descriptor: &SceneDescriptor) -> Option<&OpenGame> {
        self.games_of(descriptor).next()
    }

    /// The game played before `open`. If `open` is the oldest or was never played, this wraps to the newest.
    pub fn before(&self, open: &OpenGame) -> Option<&OpenGame> {
        self.older_than(open).or_else(|| self.newest(open.descriptor))
    }

    pub fn older_than(&self, open: &OpenGame) -> Option<&OpenGame> {
        self.games
            .range(sort_key(open)..)
            .map(|(_, game)| game)
            .next()
            .filter(|game| game.descriptor == open.descriptor)
    }

    pub(super) fn has_played_seed(&self, descriptor: &SceneDescriptor, seed: u32) -> bool {
        self.played.contains(&(descriptor.name, seed))
    }

    /// Suspends a game. One that the player never acted in is listed only if its scene has no other game.
    pub(super) fn put(&mut self, mut game: OpenGame) {
        if !game.has_been_played()
            && (!game.scene.progress().is_begun || self.newest(game.descriptor).is_some())
        {
            if game.replaced.is_some()
                && self.newest(game.descriptor).is_some()
                && !game.scene.progress().is_over
            {
                game.scene.cancel_tasks();
                self.just_begun.push(game);
            }
            return;
        }
        self.played.insert((game.descriptor.name, game.seed));
        if game.can_continue() {
            game.scene.cancel_tasks();
            self.games.insert(sort_key(&game), game);
        }
    }

    pub(super) fn take(&mut self, serial: u64) -> Option<OpenGame> {
        let played = self.games.extract_if(.., |_, game| game.serial == serial).next();
        played
            .map(|(_, game)| game)
            .or_else(|| self.just_begun.extract_if(.., |game| game.serial == serial).next())
    }

    /// Drops a discarded attempt once the open game pushes it out of the recent games. No other game is dropped.
    pub(super) fn drop_old_attempt(&mut self, descriptor: &SceneDescriptor) {
        let pushed_out = self.games_of(descriptor).nth(RECENT_GAMES - 1);
        if let Some(key) = pushed_out.filter(|game| game.is_discarded).map(sort_key) {
            self.games.remove(&key);
        }
    }
}

fn sort_key(game: &OpenGame) -> SortKey {
    (game.descriptor.name, Reverse(game.recency), game.serial)
}
