//! The middle layer between scenes and whoever runs them, be it a window or a script.
//!
//! Every change is a [`Step`], and [`Arcade::apply`] makes it. The mouse and the keys only choose
//! steps. So replaying, recording and saving need no code in any game.

mod commands;
mod controls;
mod editor;
mod input;
mod layout;
mod menu;
mod open_game;
mod overlay;
mod paint;
mod state;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use glam::DVec2;

use self::editor::Editor;
pub use self::open_game::OpenGame;
use crate::mapping::WindowSize;
use crate::scenes::{Console, Kind, LISTINGS, Motion, Pointer, Status, Thinker};
use crate::script::{Action, SceneId, Step};
use crate::settings::{Setting, Settings};
use crate::text::{Lines, Problem, problem};

pub const DEFAULT_SIZE: WindowSize = WindowSize::new(1280, 720);
pub const LARGEST_SCRIPT_MB: u64 = 64;

/// What has happened that the program around the arcade may want to act on.
#[derive(Debug, PartialEq)]
pub enum Event {
    /// These steps open the scene that is now showing, and bring it to where it is.
    Opened(Vec<Step>),
    Played(Step),
    Chose(Setting),
    FullScreen,
    Screenshot,
}

pub struct Arcade {
    pub console: Console,
    pub thinker: Thinker,
    /// `None` while nobody collects them.
    pub events: Option<Vec<Event>>,
    /// The renderer's figures, shown on request.
    pub frame_figures: String,

    /// These two are for the games opened or restarted from now on.
    settings: Settings,
    seed: u32,
    /// `None` in the menu.
    game: Option<OpenGame>,
    /// The games that were left, for Continue.
    shelf: BTreeMap<SceneId, OpenGame>,
    /// The player's own seed and settings, which come back in the menu after a continued game.
    own: Option<(u32, Settings)>,
    /// So that the menu never starts the same game twice.
    opened: BTreeSet<(SceneId, u32)>,
    showcases: menu::Showcases,

    size: WindowSize,
    scale: f64,
    /// From the top left of the window.
    mouse: Option<DVec2>,
    /// Where the mouse was when it opened a game. A double click on a card must not be a shot.
    opening_mouse: Option<DVec2>,
    /// In the scene's world. The keys and scripts move it too.
    pointer: Option<DVec2>,
    /// Buttons, by their place in the layout.
    pressed: Option<usize>,
    focused: Option<usize>,
    editor: Option<Editor>,
    /// Shown in place of the scene's status until the player does something else.
    notice: Option<Status>,
    /// Trouble with the player's files, shown until the scene is left.
    pub warnings: Vec<Problem>,
    shows_overlay: bool,
    shows_figures: bool,
    is_paused: bool,
    speed: u32,
}

impl Arcade {
    /// An arcade that shows its menu.
    pub fn new(settings: Settings, seed: u32, console: Console) -> Self {
        Self {
            console,
            thinker: Thinker::Script,
            events: None,
            frame_figures: String::new(),
            settings,
            seed,
            game: None,
            shelf: BTreeMap::new(),
            own: None,
            opened: BTreeSet::new(),
            showcases: menu::Showcases::default(),
            size: DEFAULT_SIZE,
            scale: 1.0,
            mouse: None,
            opening_mouse: None,
            pointer: None,
            pressed: None,
            focused: None,
            editor: None,
            notice: None,
            warnings: Vec::new(),
            shows_overlay: false,
            shows_figures: false,
            is_paused: false,
            speed: 1,
        }
    }

    /// Applies a script, and stops early if the console can no longer be written to.
    pub fn run(&mut self, script: impl Read) -> Result<(), Problem> {
        let mut lines = Lines::new(script);
        while let Some((number, line)) = lines.next().filter(|_| !self.console.has_failed()) {
            if lines.bytes_read() > LARGEST_SCRIPT_MB * 1_000_000 {
                return Err(problem!("the script is larger than the limit of {LARGEST_SCRIPT_MB} MB"));
            }
            let applied = line.and_then(|line| Step::parse(&line)?.map_or(Ok(()), |step| self.apply(step)));
            applied.map_err(|problem| problem.at(format!("line {number}")))?;
        }
        Ok(())
    }

    /// The game that a script ends in, played silently and apart from any other.
    pub fn load(script: impl Read, settings: Settings) -> Result<OpenGame, Problem> {
        let mut arcade = Self::new(settings, 0, Console::silent());
        arcade.run(script)?;
        arcade
            .into_game()
            .ok_or_else(|| problem!("it ends in no game: it needs a line such as \"scene dice\""))
    }

    pub fn apply(&mut self, step: Step) -> Result<(), Problem> {
        match step {
            Step::Version => {}
            Step::Seed(seed) => self.seed = seed,
            Step::Set(setting) => self.set(setting)?,
            Step::Scene(id) => self.open(id)?,
            Step::Size(size) => self.resize(size, self.scale),
            Step::Scale(scale) => self.resize(self.size, scale),
            Step::Point(point) => self.point_at(point),
            Step::Press => self.press()?,
            Step::Release => self.release()?,
            Step::Click(point) => {
                self.point_at(point);
                self.click()?;
            }
            Step::ClickPixel(pixel) => {
                self.move_mouse(Some(pixel));
                self.click()?;
            }
            Step::Key(key) => self.key(key)?,
            Step::State => self.console.say(self.state()),
            Step::Do(Action::Restart) => self.restart(self.seed)?,
            Step::Do(Action::New) => self.restart(self.seed.wrapping_add(1))?,
            Step::Do(Action::Overlay) => self.shows_overlay ^= true,
            Step::Wait(ticks) if ticks == 0 || self.game.is_none() => {}
            of_the_game => self.play(of_the_game)?,
        }
        self.think()
    }

    /// Lets the scene start or collect its long work, and plays any move that comes of it.
    pub fn think(&mut self) -> Result<(), Problem> {
        while let Some(step) = self.game.as_mut().and_then(|game| game.scene.think(&self.thinker)) {
            self.play(step)?;
        }
        Ok(())
    }

    pub fn game_to_save(&self) -> Option<&OpenGame> {
        self.game.as_ref().filter(|game| self.is_worth_keeping(game))
    }

    #[cfg(test)]
    pub fn game(&self) -> Option<&OpenGame> {
        self.game.as_ref()
    }

    pub fn into_game(self) -> Option<OpenGame> {
        self.game
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn motion(&self) -> Motion {
        self.game.as_ref().filter(|_| !self.is_paused).map_or(Motion::Resting, |game| game.scene.motion())
    }

    /// How many times faster than usual ticks should pass.
    pub fn speed(&self) -> u32 {
        self.speed
    }

    pub fn notify(&mut self, notice: Status) {
        self.notice = Some(notice);
    }

    /// The first warning, and how many follow it.
    fn warning(&self) -> Option<String> {
        let more = if self.warnings.len() > 1 {
            format!(" The console has {} more.", self.warnings.len() - 1)
        } else {
            String::new()
        };
        self.warnings.first().map(|first| format!("Warning: {first}.{more}"))
    }

    /// Offers a game for Continue.
    pub fn shelve(&mut self, game: OpenGame) {
        self.opened.insert((game.listing.id, game.seed));
        self.shelf.insert(game.listing.id, game);
    }

    /// Goes on with a game that was played before, under its own seed and settings.
    pub fn resume(&mut self, game: OpenGame) {
        self.seed = game.seed;
        game.settings().for_each(|setting| self.settings.set(setting));
        self.show(Some(game));
    }

    pub fn resize(&mut self, size: WindowSize, scale: f64) {
        if (self.size, self.scale) != (size, scale) {
            (self.size, self.scale) = (size, scale);
            self.pick_again();
        }
    }

    /// For when the world has moved under a mouse that stands still.
    fn pick_again(&mut self) {
        if self.mouse.is_some() {
            self.pointer = self.picked();
        }
    }

    fn set(&mut self, setting: Setting) -> Result<(), Problem> {
        self.settings.set(&setting);
        self.own.iter_mut().for_each(|(_, settings)| settings.set(&setting));
        self.pick_again();
        match &self.game {
            Some(game) if setting.acts_at_once() && game.has(&setting) => self.play(Step::Set(setting)),
            _ => Ok(()),
        }
    }

    fn open(&mut self, id: SceneId) -> Result<(), Problem> {
        let listing = LISTINGS.into_iter().find(|listing| listing.id == id);
        if listing.is_some() {
            self.settings.check()?;
        } else if let Some(own) = self.own.take().filter(|(_, settings)| settings.check().is_ok()) {
            (self.seed, self.settings) = own;
        }
        let game =
            listing.map(|listing| OpenGame::new(listing, &self.settings, self.seed, &mut self.console));
        self.show(game.transpose()?);
        Ok(())
    }

    fn restart(&mut self, seed: u32) -> Result<(), Problem> {
        let id = self.game.as_ref().ok_or_else(no_game)?.listing.id;
        self.seed = seed;
        self.open(id)
    }

    /// Shows a game or the menu, and shelves the game that is left.
    fn show(&mut self, game: Option<OpenGame>) {
        let id = |game: &Option<OpenGame>| game.as_ref().map(|game| game.listing.id);
        if id(&game) != id(&self.game) {
            (self.focused, self.speed, self.pointer) = (None, 1, None);
            self.warnings.clear();
        }
        if let Some(mut left) =
            std::mem::replace(&mut self.game, game).filter(|left| self.is_worth_keeping(left))
        {
            left.scene.stop_thinking();
            self.shelve(left);
        }
        (self.pressed, self.editor, self.notice, self.is_paused) = (None, None, None, false);
        self.pick_again();
        if let Some(events) = &mut self.events {
            let menu = || vec![Step::Seed(self.seed), Step::Scene(SceneId::Menu)];
            events.push(Event::Opened(self.game.as_ref().map_or_else(menu, |game| game.steps().to_vec())));
        }
    }

    /// Hands a step to the open game.
    fn play(&mut self, step: Step) -> Result<(), Problem> {
        let game = self.game.as_mut().ok_or_else(no_game)?;
        if game.play(&step, &mut self.console)? {
            self.emit(|| Event::Played(step));
        }
        Ok(())
    }

    /// Tells the scene what the pointer did, and plays the step that this amounts to.
    fn pointer_event(&mut self, event: Pointer) -> Result<(), Problem> {
        let view = self.view(0.0);
        let step = self.game.as_mut().map_or(Ok(None), |game| game.scene.pointer(event, view))?;
        let Some(step) = step else { return Ok(()) };
        self.notice = None;
        self.play(step)
    }

    /// The game that Continue would bring back.
    fn unfinished(&self, id: SceneId) -> Option<&OpenGame> {
        self.shelf.get(&id).filter(|game| game.can_continue())
    }

    /// A game takes the place of an unfinished one only once it is really being played.
    fn is_worth_keeping(&self, game: &OpenGame) -> bool {
        game.is_under_way() || (game.scene.has_progress() && self.unfinished(game.listing.id).is_none())
    }

    fn is_page(&self) -> bool {
        self.game.as_ref().is_none_or(|game| game.listing.kind == Kind::Page)
    }

    fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }
}

fn no_game() -> Problem {
    problem!("no game is open: put a line such as \"scene dice\" before this one")
}
