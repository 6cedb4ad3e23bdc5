//! The games that Continue can bring back.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::OpenGame;
use super::open_game::Recency;
use crate::framework::SceneDescriptor;

/// So many games of a scene are loaded at the start, and fill a page of the list.
pub const RECENT_GAMES: usize = 20;

/// The scene's name, when the game was played, and its serial number.
type Place = (&'static str, Reverse<Recency>, u64);

/// The unfinished games that were put aside.
#[derive(Default)]
pub struct SuspendedGames {
    games: BTreeMap<Place, OpenGame>,
    /// Games that the player began in place of another, and left before the first move. There is one of
    /// a scene at most, until any other game of that scene is opened.
    just_begun: Vec<OpenGame>,
    /// The scene and seed of every game that was played, finished or not.
    played: BTreeSet<(&'static str, u32)>,
}

impl SuspendedGames {
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &OpenGame> + Clone {
        self.games.values()
    }

    /// A scene's games, the one played last first.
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

    /// The game that was played before this one. After the oldest, or one that was never played,
    /// comes the newest.
    pub fn before(&self, open: &OpenGame) -> Option<&OpenGame> {
        self.older_than(open).or_else(|| self.newest(open.descriptor))
    }

    pub fn older_than(&self, open: &OpenGame) -> Option<&OpenGame> {
        self.games
            .range(place_of(open)..)
            .map(|(_, game)| game)
            .next()
            .filter(|game| game.descriptor == open.descriptor)
    }

    pub(super) fn has_played_seed(&self, descriptor: &SceneDescriptor, seed: u32) -> bool {
        self.played.contains(&(descriptor.name, seed))
    }

    /// A game that the player never took up is kept only while it stands in no other's way.
    pub(super) fn put(&mut self, mut game: OpenGame) {
        if !game.is_taken_up() && (!game.scene.progress().is_begun || self.newest(game.descriptor).is_some())
        {
            if game.replaces_another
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
            self.games.insert(place_of(&game), game);
        }
    }

    pub(super) fn take(&mut self, serial: u64) -> Option<OpenGame> {
        let played = self.games.extract_if(.., |_, game| game.serial == serial).next();
        played
            .map(|(_, game)| game)
            .or_else(|| self.just_begun.extract_if(.., |game| game.serial == serial).next())
    }

    /// Forgets a discarded attempt once the open game pushes it out of the recent ones. No other game ever goes.
    pub(super) fn drop_old_attempt(&mut self, descriptor: &SceneDescriptor) {
        let pushed_out = self.games_of(descriptor).nth(RECENT_GAMES - 1);
        if let Some(place) = pushed_out.filter(|game| game.is_discarded).map(place_of) {
            self.games.remove(&place);
        }
    }
}

fn place_of(game: &OpenGame) -> Place {
    (game.descriptor.name, Reverse(game.recency), game.serial)
}
