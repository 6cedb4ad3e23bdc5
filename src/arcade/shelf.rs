//! The games that Continue can bring back.

use std::collections::BTreeSet;

use super::OpenGame;
use crate::scenes::Listing;

/// Of each scene, the open game included.
pub const MOST_KEPT: usize = 20;

/// The unfinished games that were put aside.
#[derive(Default)]
pub struct Shelf {
    /// The one played last comes first.
    games: Vec<OpenGame>,
    /// Games that the player began in place of another, and left before the first move. There is one of
    /// a scene at most, until any other game of that scene is opened.
    just_begun: Vec<OpenGame>,
    /// The scene and seed of every game that was played, finished or not.
    played: BTreeSet<(&'static str, u32)>,
}

impl Shelf {
    pub fn games(&self) -> &[OpenGame] {
        &self.games
    }

    /// The game that Continue brings back.
    pub fn last_left(&self, listing: &Listing) -> Option<&OpenGame> {
        self.just_begun.iter().find(|game| game.listing == listing).or_else(|| self.newest(listing))
    }

    pub(super) fn forget_just_begun(&mut self, listing: &Listing) {
        self.just_begun.retain(|game| game.listing != listing);
    }

    pub fn newest(&self, listing: &Listing) -> Option<&OpenGame> {
        self.games.iter().find(|game| game.listing == listing)
    }

    /// The game that was played before this one. After the oldest, or one that was never played,
    /// comes the newest.
    pub fn before(&self, open: &OpenGame) -> Option<&OpenGame> {
        let older =
            self.games.iter().find(|game| game.listing == open.listing && game.recency < open.recency);
        older.or_else(|| self.newest(open.listing))
    }

    pub(super) fn has_played_seed(&self, listing: &Listing, seed: u32) -> bool {
        self.played.contains(&(listing.name, seed))
    }

    /// A game that the player never took up is kept only while it stands in no other's way.
    pub(super) fn put(&mut self, mut game: OpenGame) {
        if !game.is_taken_up() && (!game.scene.has_progress() || self.newest(game.listing).is_some()) {
            if game.replaces_another && self.newest(game.listing).is_some() && !game.scene.is_over() {
                game.scene.stop_thinking();
                self.just_begun.push(game);
            }
            return;
        }
        self.played.insert((game.listing.name, game.seed));
        if game.can_continue() {
            game.scene.stop_thinking();
            self.games.insert(self.games.partition_point(|other| other.recency > game.recency), game);
        }
    }

    pub(super) fn take(&mut self, serial: u64) -> Option<OpenGame> {
        let mut found = [&mut self.games, &mut self.just_begun]
            .into_iter()
            .filter_map(|games| games.extract_if(.., |game| game.serial == serial).next());
        found.next()
    }

    /// Forgets the oldest games of a scene, if with the open one there would be too many.
    pub(super) fn make_room_for(&mut self, listing: &Listing) {
        let of_scene = self.games.iter().filter(|game| game.listing == listing);
        let too_old: Vec<u64> = of_scene.skip(MOST_KEPT - 1).map(|game| game.serial).collect();
        self.games.retain(|game| !too_old.contains(&game.serial));
    }
}
