//! A game, with the steps that are its save.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::framework::settings::{Setting, Settings};
use crate::framework::step::MAX_WAIT_TICKS;
use crate::framework::{EventKind, Events, Scene, SceneDescriptor, SceneKind, Status, Step};
use crate::renderer::TICKS_PER_SECOND;

/// Watching a game that plays itself for this long counts as playing it.
const TICKS_OF_WATCHING: u64 = 5 * TICKS_PER_SECOND as u64;
/// With more moves than this, a game is kept even if the player restarts it.
const MAX_MOVES_OF_ATTEMPT: usize = 3;

/// A scene in play, with the steps that would bring a new one to the same place.
pub struct OpenGame {
    pub descriptor: &'static SceneDescriptor,
    /// Tells this game from every other that the program opens.
    pub serial: u64,
    pub scene: Box<dyn Scene>,
    pub seed: u32,
    pub tick: u64,
    /// What the records make of its latest score, until the player acts again.
    pub remark: Option<Status>,
    /// Whether it is a short attempt that the player gave up by Restart or New. Only such a game may be deleted.
    pub is_discarded: bool,
    moves: usize,
    steps: Vec<Step>,
    pub(super) recency: Recency,
    /// Whether it was begun from another game of its scene, as by Restart.
    pub(super) replaces_another: bool,
    is_touched: bool,
    shown_at_tick: u64,
}

/// When the player last acted in a game. Later is greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Recency {
    #[default]
    Never,
    /// In an earlier run of the program. So many saves of its scene are newer.
    Saved(Reverse<usize>),
    /// In this run, by a count that only rises.
    Played(u64),
}

/// How far a game's steps had come at some time.
#[derive(Clone, Default, PartialEq)]
pub struct Bookmark {
    count: usize,
    /// A later step may have been joined to it since.
    last: Option<Step>,
    recency: Recency,
}

fn next_number() -> u64 {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    COUNT.fetch_add(1, Ordering::Relaxed)
}

impl OpenGame {
    pub(super) fn new(descriptor: &'static SceneDescriptor, settings: &Settings, seed: u32) -> Self {
        // Every setting is written down, so that neither a user's file nor a new default alters the game.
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
            replaces_another: false,
            is_touched: false,
            shown_at_tick: 0,
        }
    }

    /// For a step that the scene has taken, with what came of it.
    pub(super) fn write_down(&mut self, step: Step, events: &Events) {
        if let Step::Wait(ticks) = step {
            self.tick += u64::from(ticks);
        }
        let is_watched =
            self.descriptor.kind == SceneKind::Show && self.tick >= self.shown_at_tick + TICKS_OF_WATCHING;
        let has_acted = events.0.iter().any(|event| event.kind.is_players_act());
        // A score must reach the save, or the next run would score it again.
        let has_scored = self.is_taken_up() && events.0.iter().any(|event| event.kind == EventKind::Scored);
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

    /// Notes Restart or New. A restart that only applies another seed or setting discards nothing.
    pub(super) fn note_restart(&mut self, seed: u32, settings: &Settings) {
        let own = settings.with(self.settings());
        let is_retry = seed == self.seed
            && self.descriptor.settings.is_none_or(|table| table.all(&own) == table.all(settings));
        self.is_discarded |= is_retry && self.moves <= MAX_MOVES_OF_ATTEMPT;
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { count: self.steps.len(), last: self.steps.last().cloned(), recency: self.recency }
    }

    /// Whether the player has done no more than look at it since a mark.
    pub fn is_only_looked_at_since(&self, mark: &Bookmark) -> bool {
        !self.is_touched && self.recency == mark.recency
    }

    /// The steps that lead from a mark to the present. From the default mark, that is all of them.
    pub fn steps_since(&self, mark: &Bookmark) -> Vec<Step> {
        let (before, after) = self.steps.split_at(mark.count);
        let joined = match (&mark.last, before.last()) {
            (Some(Step::Wait(then)), Some(Step::Wait(now))) if now > then => Some(Step::Wait(now - then)),
            _ => None,
        };
        joined.into_iter().chain(after.iter().cloned()).collect()
    }

    /// Whether the same steps led to both.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.steps == other.steps
    }

    /// Whether a setting is one of this game's.
    pub(super) fn has(&self, setting: &Setting) -> bool {
        self.descriptor.settings.is_some_and(|table| table.keys().contains(&setting.key()))
    }

    /// What it was opened with, and then what was changed during play.
    pub(super) fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.steps.iter().filter_map(|step| if let Step::Set(setting) = step { Some(setting) } else { None })
    }

    /// Whether the player has ever acted in it. Only then is it saved.
    pub fn is_taken_up(&self) -> bool {
        self.recency != Recency::Never
    }

    /// Whether the player has acted in it since it last came on show.
    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    pub fn can_continue(&self) -> bool {
        self.scene.progress().is_begun && !self.scene.progress().is_over
    }

    pub(super) fn leave_untouched(&mut self) {
        self.is_touched = false;
        self.shown_at_tick = self.tick;
    }

    /// As a game from someone's script, whose steps were no acts of this player.
    pub fn merely_opened(self) -> Self {
        Self { recency: Recency::Never, remark: None, ..self }
    }

    /// As a game from an earlier run of the program, and so older than any of this run.
    /// `age` counts the saves of its scene that are newer.
    pub fn kept_from_before(self, age: usize) -> Self {
        Self { recency: Recency::Saved(Reverse(age)), is_touched: false, remark: None, ..self }
    }
}
