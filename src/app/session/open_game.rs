//! A game and its recorded steps, which form its save.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::framework::settings::{Setting, Settings};
use crate::framework::step::MAX_WAIT_TICKS;
use crate::framework::{EventKind, Events, Scene, SceneDescriptor, SceneKind, Status, Step};
use crate::renderer::TICKS_PER_SECOND;

/// Watching a game that plays itself for this long counts as playing it.
const MIN_WATCHED_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
/// A game with more moves than this is kept even if the player restarts it.
const MAX_MOVES_OF_ATTEMPT: usize = 3;

/// A running scene, with the steps that reproduce its state from a new game.
pub struct OpenGame {
    pub descriptor: &'static SceneDescriptor,
    /// An identifier that is unique among the games opened in this run.
    pub serial: u64,
    pub scene: Box<dyn Scene>,
    pub seed: u32,
    pub tick: u64,
    /// How the latest score compares with the records. It is cleared when the player acts again.
    pub remark: Option<Status>,
    /// Whether this is a short attempt that the player abandoned by Restart or New. Only such games may be deleted.
    pub is_discarded: bool,
    moves: usize,
    steps: Vec<Step>,
    pub(super) recency: Recency,
    /// The serial number of the game of the same scene that this one replaced, for example by Restart.
    pub replaced: Option<u64>,
    is_touched: bool,
    shown_at_tick: u64,
}

/// When the player last acted in a game. Later is greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Recency {
    #[default]
    Never,
    /// In an earlier run of the program. The number counts the scene's newer saves.
    Saved(Reverse<usize>),
    /// In this run. The number comes from an increasing counter.
    Played(u64),
}

/// A position in a game's list of steps.
#[derive(Clone, Default, PartialEq)]
pub struct Bookmark {
    count: usize,
    /// The last step at that time. A later wait may have been merged into it since.
    last: Option<Step>,
    recency: Recency,
}

fn next_number() -> u64 {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    COUNT.fetch_add(1, Ordering::Relaxed)
}

impl OpenGame {
    pub(super) fn new(descriptor: &'static SceneDescriptor, settings: &Settings, seed: u32) -> Self {
        // Every setting is recorded, so that neither the user's settings file nor a new default changes the game.
        let mut steps = vec![Step::Seed(seed)];
        steps.extend(descriptor.settings.iter().flat_map(|table| table.all(settings)).map(Step::Set));
        steps.push(Step::Open(descriptor));
        Self {
            descriptor,
            serial: next_number(),
            scene: (descriptor.open)(settings, seed),
            seed,
            tick: 0,
            remark: None,
            is_discarded: false,
            moves: 0,
            steps,
            recency: Recency::Never,
            replaced: None,
            is_touched: false,
            shown_at_tick: 0,
        }
    }

    /// Records a step that the scene has applied. `events` are the events that it caused.
    pub(super) fn record_step(&mut self, step: Step, events: &Events) {
        if let Step::Wait(ticks) = step {
            self.tick += u64::from(ticks);
        }
        let is_watched =
            self.descriptor.kind == SceneKind::Show && self.tick >= self.shown_at_tick + MIN_WATCHED_TICKS;
        let has_acted = events.0.iter().any(|event| event.kind.is_player_action());
        // A score must reach the save, or the next run would score it again.
        let has_scored =
            self.has_been_played() && events.0.iter().any(|event| event.kind == EventKind::Scored);
        if has_acted {
            self.remark = None;
        }
        self.moves += events.0.iter().filter(|event| event.kind.is_move()).count();
        if is_watched || has_acted || has_scored {
            self.is_discarded = false;
            self.is_touched = true;
            self.recency = Recency::Played(next_number());
        }
        if events.0.iter().any(|event| event.kind == EventKind::Requested) {
            return;
        }
        match (self.steps.last_mut(), step) {
            (Some(Step::Wait(so_far)), Step::Wait(more)) if *so_far + more <= MAX_WAIT_TICKS => {
                *so_far += more
            }
            (_, step) => self.steps.push(step),
        }
    }

    /// Notes a Restart or New. A restart that only applies a different seed or setting does not discard the game.
    pub(super) fn note_restart(&mut self, seed: u32, settings: &Settings) {
        let own = settings.with(self.settings());
        let is_retry = seed == self.seed
            && self.descriptor.settings.is_none_or(|table| table.all(&own) == table.all(settings));
        self.is_discarded |= is_retry && self.moves <= MAX_MOVES_OF_ATTEMPT;
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { count: self.steps.len(), last: self.steps.last().cloned(), recency: self.recency }
    }

    /// Whether the player has only viewed the game since a bookmark.
    pub fn is_only_viewed_since(&self, mark: &Bookmark) -> bool {
        !self.is_touched && self.recency == mark.recency
    }

    /// The steps since a bookmark. The default bookmark gives all of them.
    pub fn steps_since(&self, mark: &Bookmark) -> Vec<Step> {
        let (before, after) = self.steps.split_at(mark.count);
        let joined = match (&mark.last, before.last()) {
            (Some(Step::Wait(then)), Some(Step::Wait(now))) if now > then => Some(Step::Wait(now - then)),
            _ => None,
        };
        joined.into_iter().chain(after.iter().cloned()).collect()
    }

    /// Whether both games have the same steps.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.steps == other.steps
    }

    /// Whether a setting belongs to this game's scene.
    pub(super) fn has(&self, setting: &Setting) -> bool {
        self.descriptor.settings.is_some_and(|table| table.keys().contains(&setting.key()))
    }

    /// The initial settings, followed by those changed during play.
    pub(super) fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.steps.iter().filter_map(|step| if let Step::Set(setting) = step { Some(setting) } else { None })
    }

    /// Whether the player has ever acted in this game. Only then is it saved.
    pub fn has_been_played(&self) -> bool {
        self.recency != Recency::Never
    }

    /// Whether the player has acted in this game since it was last opened or resumed.
    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    pub fn can_continue(&self) -> bool {
        self.scene.progress().is_begun && !self.scene.progress().is_over
    }

    pub(super) fn reset_touched(&mut self) {
        self.is_touched = false;
        self.shown_at_tick = self.tick;
    }

    /// Marks the game as opened from a script, so that its steps do not count as this player's actions.
    pub fn opened_from_script(self) -> Self {
        Self { recency: Recency::Never, remark: None, ..self }
    }

    /// Marks the game as saved by an earlier run, and so older than every game of this run. `age` is the number
    /// of newer saves of the same scene.
    pub fn loaded_from_save(self, age: usize) -> Self {
        Self { recency: Recency::Saved(Reverse(age)), is_touched: false, remark: None, ..self }
    }
}
