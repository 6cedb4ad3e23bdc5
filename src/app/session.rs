//! Holds the open game, the suspended games, and the seed and settings for the next game.
//!
//! Its only input is [`Step`]s: it knows nothing about pixels or buttons. An open game records its steps, so
//! scenes need no code for replaying, recording or saving.

mod console;
mod open_game;
mod record_book;
mod setup;
pub mod suspended;

use std::io::Read;
use std::ops::ControlFlow;

pub use self::console::Console;
pub use self::open_game::{Bookmark, OpenGame};
use self::record_book::RecordBook;
use self::setup::Setup;
pub use self::suspended::RECENT_GAMES;
use self::suspended::SuspendedGames;
use super::migration::{self, LeftOut};
use super::scenes::CATALOG;
use super::steps;
use crate::framework::script::VERSION;
use crate::framework::settings::view::{self, ViewSettings};
use crate::framework::settings::{Setting, Settings};
use crate::framework::text::Problem;
use crate::framework::{
    Event, EventKind, Events, Motion, Scene, SceneDescriptor, SceneKind, Step, TaskRunner,
};

/// A long wait is split into chunks of this many ticks, so that its events do not pile up.
const MAX_TICKS_PER_CHUNK: u32 = 3600;

pub struct Session {
    pub console: Console,
    pub runner: TaskRunner,
    /// The events that have not been collected yet, or `None` if nothing collects them.
    pub events: Option<Vec<Event>>,
    pub book: RecordBook,
    /// The lines of the last script that could not be played.
    pub left_out: Vec<LeftOut>,
    /// The version of the script that is running. Outside a script it is the current version.
    pub script_version: u32,
    setup: Setup,
    /// `None` in the menu.
    game: Option<OpenGame>,
    suspended: SuspendedGames,
}

impl Session {
    /// Creates a session with no game open.
    pub fn new(settings: Settings, seed: u32, console: Console) -> Self {
        let setup = Setup::new(seed, settings);
        Self {
            console,
            runner: TaskRunner::Script,
            events: None,
            book: RecordBook::default(),
            left_out: Vec::new(),
            script_version: VERSION,
            setup,
            game: None,
            suspended: SuspendedGames::default(),
        }
    }

    /// Silently replays a script that contains only steps, such as a save.
    pub fn replay(save: impl Read) -> Result<Self, Problem> {
        let mut session = Self::new(Settings::default(), 0, Console::silent());
        session.left_out =
            super::script_reader::read(save, &steps::WORDS, &steps::verbs(), |version, word, rest| {
                session.script_version = version;
                session.apply(steps::parse(word, rest, session.descriptor())?).map(ControlFlow::Continue)
            })?;
        Ok(session)
    }

    pub fn apply(&mut self, step: Step) -> Result<(), Problem> {
        match step {
            Step::Click(_) | Step::Undo(_) | Step::Own(_) => {
                self.descriptor().ok_or_else(steps::no_game)?;
                if self.allows(&step) {
                    self.play(step)?;
                }
            }
            Step::Wait(ticks) => self.wait(ticks)?,
            Step::Seed(seed) => self.setup.set_seed(seed),
            Step::Set(ref setting) => {
                self.setup.set(setting);
                if setting.acts_at_once() && self.game.as_ref().is_some_and(|game| game.has(setting)) {
                    self.play(step)?;
                }
            }
            Step::Open(descriptor) => self.open(descriptor)?,
            Step::Restart => self.restart_with_seed(self.seed())?,
            Step::New => self.restart_with_seed(self.seed().wrapping_add(1))?,
            Step::Menu => {
                self.suspend_open_game();
                self.setup.end_override();
            }
        }
        self.poll_tasks()
    }

    /// Whether a step would do anything now.
    pub fn allows(&self, step: &Step) -> bool {
        let scene_allows = || self.scene().is_some_and(|scene| scene.allows(step));
        match step {
            Step::Click(point) => {
                self.scene().is_some_and(|scene| scene.framing().world.contains(*point)) && scene_allows()
            }
            Step::Undo(_) | Step::Own(_) => scene_allows(),
            _ => true,
        }
    }

    /// Applies a step to the open game, records it, and dispatches the resulting events.
    fn play(&mut self, step: Step) -> Result<(), Problem> {
        let Some(game) = &mut self.game else { return Ok(()) };
        let mut events = Events::default();
        let result = match step {
            Step::Wait(ticks) => game.scene.advance(ticks, &mut events),
            _ => game.scene.apply(&step, &mut events),
        };
        if result.is_ok() {
            game.record_step(step, &events);
            if game.is_touched() {
                self.suspended.drop_old_attempt(game.descriptor);
            }
        }
        self.dispatch(events);
        result
    }

    fn wait(&mut self, mut ticks: u32) -> Result<(), Problem> {
        while ticks > 0 && !self.console.has_failed() {
            let part = if self.motion() == Motion::Resting { ticks } else { ticks.min(MAX_TICKS_PER_CHUNK) };
            self.play(Step::Wait(part))?;
            ticks -= part;
        }
        Ok(())
    }

    /// Lets the scene start or collect background tasks, and plays any resulting steps.
    pub fn poll_tasks(&mut self) -> Result<(), Problem> {
        while let Some(game) = &mut self.game
            && let Some(step) = game.scene.poll_tasks(&self.runner, &self.book.records)
        {
            self.play(step)?;
        }
        Ok(())
    }

    fn dispatch(&mut self, events: Events) {
        for mut event in events.0 {
            if let Some(line) = event.line.take() {
                self.console.say(line);
            }
            let mut is_new_best = false;
            if let (Some(score), Some(game)) = (&event.score, &mut self.game) {
                is_new_best = event.in_words.is_some() && self.book.is_beaten_by(score);
                game.remark = event.in_words.map(|in_words| self.book.remark_on(score, in_words));
                self.book.enter(score.clone());
            }
            if let Some(events) = &mut self.events {
                events.push(event);
                if is_new_best {
                    events.push(Event::new(EventKind::BeatRecord));
                }
            }
        }
    }

    fn open(&mut self, descriptor: &'static SceneDescriptor) -> Result<(), Problem> {
        CATALOG.check(self.settings())?;
        let settings = migration::with_old_defaults(self.settings(), self.script_version);
        let mut game = OpenGame::new(descriptor, &settings, self.seed());
        game.replaced = match self.game().filter(|open| open.descriptor == descriptor) {
            // After two restarts in a row, the game to go back to is still the one that was played.
            Some(open) if !open.has_been_played() && open.replaced.is_some() => open.replaced,
            open => open.map(|open| open.serial),
        };
        let mut events = Events::default();
        game.scene.begin(&mut events);
        self.dispatch(events);
        self.show(game);
        Ok(())
    }

    fn show(&mut self, game: OpenGame) {
        self.suspend_open_game();
        self.suspended.forget_just_begun(game.descriptor);
        self.game = Some(game);
    }

    fn restart_with_seed(&mut self, seed: u32) -> Result<(), Problem> {
        let descriptor = self.descriptor().ok_or_else(steps::no_game)?;
        if let Some(game) = &mut self.game {
            game.note_restart(self.setup.seed(), self.setup.settings());
        }
        self.setup.set_seed(seed);
        let first_step = self.scene().and_then(|scene| scene.first_step(self.settings(), self.seed()));
        self.open(descriptor)?;
        first_step.map_or(Ok(()), |step| self.play(step))
    }

    fn suspend_open_game(&mut self) {
        if let Some(game) = self.game.take() {
            self.suspended.put(game);
        }
    }

    /// Opens a game with these settings, and a seed that has not been played in this scene yet.
    pub fn open_unplayed(
        &mut self,
        descriptor: &'static SceneDescriptor,
        choices: &[Setting],
    ) -> Result<(), Problem> {
        choices.iter().for_each(|setting| self.setup.set(setting));
        let open_seed = self
            .game()
            .filter(|game| game.descriptor == descriptor && game.has_been_played())
            .map(|game| game.seed);
        while self.suspended.has_played_seed(descriptor, self.seed()) || open_seed == Some(self.seed()) {
            self.setup.set_seed(self.seed().wrapping_add(1));
        }
        self.apply(Step::Open(descriptor))
    }

    /// Resumes the suspended game that has this serial number.
    pub fn continue_game(&mut self, serial: u64) -> Result<(), Problem> {
        // Suspend the open game first. Once the other is taken out, its scene could seem to have no suspended games.
        self.suspend_open_game();
        self.suspended.take(serial).map_or(Ok(()), |game| self.resume(game))
    }

    /// Resumes a game that was started elsewhere, with its own seed and settings.
    pub fn resume(&mut self, mut game: OpenGame) -> Result<(), Problem> {
        self.setup.override_with(game.seed, game.settings());
        game.reset_touched();
        self.show(game);
        self.poll_tasks()
    }

    pub fn game(&self) -> Option<&OpenGame> {
        self.game.as_ref()
    }

    pub fn into_game(self) -> Option<OpenGame> {
        self.game
    }

    /// Returns the open game if it belongs to this scene, or else the scene's latest suspended game.
    pub fn into_latest_game_of(mut self, descriptor: &SceneDescriptor) -> Option<OpenGame> {
        self.game
            .filter(|game| game.descriptor == descriptor)
            .or_else(|| self.suspended.take(self.suspended.newest(descriptor)?.serial))
    }

    pub fn suspended(&self) -> &SuspendedGames {
        &self.suspended
    }

    /// Offers a saved game for Continue.
    pub fn add_saved_game(&mut self, game: OpenGame) {
        self.suspended.put(game);
    }

    /// The open scene's descriptor. `None` in the menu.
    pub fn descriptor(&self) -> Option<&'static SceneDescriptor> {
        self.game().map(|game| game.descriptor)
    }

    pub fn scene(&self) -> Option<&dyn Scene> {
        Some(self.game.as_ref()?.scene.as_ref())
    }

    /// Mutable access is for gestures, which do not change the game.
    pub fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self.game.as_mut()?.scene.as_mut())
    }

    pub fn motion(&self) -> Motion {
        self.scene().map_or(Motion::Resting, Scene::motion)
    }

    /// The seed for the next game.
    pub fn seed(&self) -> u32 {
        self.setup.seed()
    }

    /// The settings for the next game.
    pub fn settings(&self) -> &Settings {
        self.setup.settings()
    }

    pub fn view_settings(&self) -> ViewSettings {
        view::SETTINGS.values(self.settings())
    }

    /// `None` in the menu.
    pub fn kind(&self) -> Option<SceneKind> {
        self.game().map(|game| game.descriptor.kind)
    }

    /// The player's own settings, without the overrides of a resumed game.
    pub fn players_settings(&self) -> Settings {
        self.setup.players_settings()
    }
}
