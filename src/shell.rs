//! All that is on the screen round the games: the layout, the widgets, the menu and the overlay.
//!
//! A window or a script gives it [`Input`]. It turns some of that into steps for the arcade below
//! it, and keeps the rest, such as the pointer and the focus, to itself. It knows no window.

mod clipboard;
mod commands;
mod controls;
mod editor;
mod effects;
mod field;
mod icons;
mod input;
mod keys;
mod layout;
mod menu;
mod messages;
pub mod outline;
mod overlay;
mod paint;
mod panel;
mod script;
mod sheet;
mod signs;
mod split;
mod state;
#[cfg(test)]
mod tests;
mod typing;
mod view_controls;
mod wheel;
mod widgets;

use std::cell::RefCell;

use self::commands::Pace;
use self::effects::Effects;
pub use self::input::Input;
use self::input::Pointer;
use self::keys::Focus;
use self::messages::Messages;
use self::overlay::Overlay;
use self::script::Ending;
use self::sheet::Page;
use self::split::Split;
use crate::arcade::Arcade;
use crate::games::WORLD;
use crate::geometry::Rect;
use crate::mapping::{Fit, WindowSize};
use crate::scenes::{Fact, Kind, Listing, Motion, Step, View};
use crate::settings::Setting;
use crate::settings::view::{self, ViewSettings};
use crate::text::Problem;

pub const DEFAULT_SIZE: WindowSize = WindowSize::new(1280, 720);

/// What the player has asked for that only the program round the shell can do.
#[derive(Debug, PartialEq)]
pub enum Errand {
    FullScreen,
    LeaveFullScreen,
    Screenshot,
    Remember(Setting),
    Copy(String),
    /// To be answered with [`Shell::paste`].
    Paste,
}

pub struct Shell {
    pub arcade: Arcade,
    pub messages: Messages,
    pub effects: Effects,
    /// `None` while nobody runs them.
    errands: Option<Vec<Errand>>,
    size: WindowSize,
    scale: f64,
    pointer: Pointer,
    focus: Focus,
    pace: Pace,
    /// `None` while it is closed.
    overlay: Option<Overlay>,
    /// The page of the Options sheet, while that is open.
    sheet: Option<Page>,
    /// What was last copied.
    copied: String,
    /// The scene and serial number of the game that the fields above are about.
    showing: Option<(&'static Listing, u64)>,
    /// The scene whose button opened this one.
    came_from: Option<&'static Listing>,
    pictures: RefCell<menu::Pictures>,
}

impl Shell {
    pub fn new(arcade: Arcade) -> Self {
        let mut shell = Self {
            arcade,
            messages: Messages::default(),
            effects: Effects::default(),
            errands: None,
            size: DEFAULT_SIZE,
            scale: 1.0,
            pointer: Pointer::default(),
            focus: Focus::default(),
            pace: Pace::default(),
            overlay: None,
            sheet: None,
            copied: String::new(),
            showing: None,
            came_from: None,
            pictures: RefCell::default(),
        };
        shell.follow_arcade();
        shell
    }

    /// Keeps errands and facts from now on, for someone who will take them.
    pub fn keep_news(&mut self) {
        self.errands = Some(Vec::new());
        self.arcade.events = Some(Vec::new());
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        self.errands.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Starts the effects for what has happened since the last call, and returns its facts.
    pub fn take_facts(&mut self) -> Vec<Fact> {
        let events = self.arcade.events.as_mut().map(std::mem::take).unwrap_or_default();
        for event in &events {
            if self.view_settings().effects {
                self.effects.answer(event);
            }
            // The game has moved on by itself, and its own status matters again.
            if matches!(event.fact, Fact::ComputerMoved | Fact::Rolled | Fact::Sank) && !self.is_typing() {
                self.messages.notice = None;
            }
        }
        events.iter().map(|event| event.fact).collect()
    }

    /// Takes a step that comes from no gesture.
    pub fn apply(&mut self, step: Step) -> Result<(), Problem> {
        let stage = self.stage();
        if !matches!(step, Step::Wait(_)) {
            self.messages.notice = None;
        }
        let result = self.arcade.apply(step);
        self.follow_arcade();
        if self.stage() != stage {
            self.pick_again();
        }
        result
    }

    /// Shows the game and the overlay that a script ended with.
    pub fn go_on_from(&mut self, ending: Ending) -> Result<(), Problem> {
        let result = ending.game.map_or(Ok(()), |game| self.arcade.resume(game));
        if ending.overlay.is_some() {
            self.overlay = ending.overlay;
        }
        self.follow_arcade();
        result
    }

    /// Takes a window's first size, which is no resize.
    pub fn open_in_window(&mut self, size: WindowSize, scale: f64) {
        (self.size, self.scale) = (size, scale);
    }

    /// Drops what belonged to the last game, if another has come on show.
    fn follow_arcade(&mut self) {
        let showing = self.arcade.game().map(|game| (game.listing, game.serial));
        if showing == self.showing {
            return;
        }
        if showing.map(|(listing, _)| listing) != self.showing.map(|(listing, _)| listing) {
            self.focus.focused = None;
            self.pointer.in_world = None;
            self.pace = Pace::default();
            self.sheet = None;
            self.came_from = None;
            self.messages.warnings.clear();
        }
        if showing.is_none() {
            self.overlay = None;
        }
        self.showing = showing;
        self.pictures.get_mut().forget();
        self.effects = Effects::default();
        self.focus.editor = None;
        self.pointer.held = None;
        self.messages.notice = None;
        self.pace.is_paused = false;
        self.pick_again();
    }

    pub fn size(&self) -> WindowSize {
        self.size
    }

    pub fn motion(&self) -> Motion {
        // A view that glided on would pull the world from under a grip.
        if self.is_held() || self.is_gripping() { Motion::Resting } else { self.arcade.motion() }
    }

    /// A game that plays itself also waits while the sheet hides it.
    fn is_held(&self) -> bool {
        self.pace.is_paused || (self.sheet.is_some() && self.kind() == Some(Kind::Show))
    }

    /// How many times faster than usual ticks should pass.
    pub fn speed(&self) -> u32 {
        self.pace.speed
    }

    /// `None` in the menu.
    fn kind(&self) -> Option<Kind> {
        self.arcade.game().map(|game| game.listing.kind)
    }

    fn split(&self) -> Split {
        let needs_room = self.overlay.is_some() || self.kind() == Some(Kind::Page);
        Split::new(self.size, self.scale, self.view_settings().text_size, needs_room)
    }

    pub fn view_settings(&self) -> ViewSettings {
        view::SETTINGS.values(self.arcade.settings())
    }

    fn fit(&self) -> Fit {
        self.view_settings().fit
    }

    fn sight(&self) -> Rect {
        self.arcade.scene().map_or(WORLD, |scene| scene.sight())
    }

    /// Whether the game is seen from the other side.
    fn is_turned(&self) -> bool {
        self.arcade.scene().is_some_and(|scene| scene.is_turned())
    }

    fn view(&self, blend: f64) -> View {
        let world = match self.kind() {
            Some(Kind::Game | Kind::Show) => self.arcade.scene().map_or(WORLD, |scene| scene.world()),
            Some(Kind::Page) | None => self.stage().ortho().to_rect(),
        };
        let is_still = self.is_held() || !self.view_settings().effects;
        let window = self.stage().rect_of(self.size.viewport());
        let ortho = self.stage().ortho().to_rect();
        let seen = Rect::between(world.nearest(ortho.min), world.nearest(ortho.max));
        View {
            world,
            seen,
            window,
            pointer: self.pointer.in_world,
            drag: self.pointer.drag(),
            blend,
            is_still,
        }
    }

    fn ask_for(&mut self, errand: Errand) {
        if let Some(errands) = &mut self.errands {
            errands.push(errand);
        }
    }
}
