//! All that is on the screen round the games: the layout, the widgets, the menu and the overlay.
//!
//! A window or a script gives it [`Input`]. [`Ui`] routes that to the arcade as steps, or to the
//! part whose business it is, such as the pointer, the open field or the overlay. No part knows
//! another. Whatever lays out, draws or describes the screen gets a [`Snapshot`] of them all, and can
//! change nothing.

// The parts.
pub mod accessibility_actions;
pub mod accessibility_tree;
mod editor;
mod effects;
mod focus;
pub mod hud_placement;
mod messages;
mod outbox;
mod overlay;
mod pace;
mod pointer;

// What is on the screen.
mod controls;
mod key_list;
mod layout;
mod screen;
mod snapshot;
mod stage;
mod state;

// The routes.
mod commands;
mod gestures;
mod keys;
mod mouse;
mod script;
mod typing;

#[cfg(test)]
mod tests;

use std::cell::RefCell;

use glam::DVec2;

use self::effects::Effects;
use self::focus::Focus;
use self::layout::Layout;
use self::messages::Messages;
use self::outbox::Outbox;
pub use self::outbox::SystemRequest;
use self::overlay::Overlay;
use self::pace::Pace;
use self::pointer::Pointer;
use self::screen::Pictures;
use self::snapshot::Snapshot;
use self::stage::Stage;
pub use self::typing::MAX_PASTE_MB;
use super::proof::ProbeSet;
use super::session::{RECENT_GAMES, Session};
use super::steps;
use crate::framework::script::Key;
use crate::framework::text::Problem;
use crate::framework::{EventKind, Motion, SceneDescriptor, SheetPage, Step, Task};
use crate::mapping::WindowSize;
use crate::renderer::gpu::GpuError;
use crate::renderer::window::Mouse;
use crate::renderer::{Canvas, Image};

pub const DEFAULT_SIZE: WindowSize = WindowSize::new(1280, 720);

/// What a device did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Mouse(Mouse),
    /// At a point of the world, with no mouse behind it.
    PointAt(DVec2),
    Key(Key),
    /// Whether Shift is down.
    Shift(bool),
    Size(WindowSize),
    /// The display's scale factor.
    Scale(f64),
}

pub struct Ui {
    pub session: Session,
    pub messages: Messages,
    pub effects: Effects,
    pub outbox: Outbox,
    size: WindowSize,
    scale: f64,
    pointer: Pointer,
    focus: Focus,
    pace: Pace,
    /// These two are `None` while they are closed.
    overlay: Option<Overlay>,
    sheet: Option<SheetPage>,
    /// The scene and serial number of the game that the fields above are about.
    showing: Option<(&'static SceneDescriptor, u64)>,
    /// The scene whose button opened this one.
    came_from: Option<&'static SceneDescriptor>,
    /// The reading of a long paste, while it goes on.
    long_paste: Option<Task<Result<Vec<Step>, Problem>>>,
    pictures: RefCell<Pictures>,
}

impl Ui {
    pub fn new(session: Session) -> Self {
        let mut ui = Self {
            session,
            messages: Messages::default(),
            effects: Effects::default(),
            outbox: Outbox::default(),
            size: DEFAULT_SIZE,
            scale: 1.0,
            pointer: Pointer::default(),
            focus: Focus::default(),
            pace: Pace::default(),
            overlay: None,
            sheet: None,
            showing: None,
            came_from: None,
            long_paste: None,
            pictures: RefCell::default(),
        };
        ui.follow_session();
        ui
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Mouse(mouse) => self.use_mouse(mouse),
            Input::PointAt(point) => self.point_at(point),
            Input::Key(key) => self.press_key(key),
            Input::Shift(is_down) => self.pointer.is_shift_down = is_down,
            Input::Size(size) => self.resize(size, self.scale),
            Input::Scale(scale) => self.resize(self.size, scale),
        }
    }

    pub fn apply(&mut self, step: Step) -> Result<(), Problem> {
        steps::check_can_be_saved(&step, self.session.descriptor())?;
        let before = self.stage().drawn;
        if !matches!(step, Step::Wait(_)) {
            self.messages.notice = None;
        }
        let result = self.session.apply(step);
        self.follow_session();
        if self.stage().drawn != before {
            self.pick_again();
        }
        result
    }

    /// Whether a window drives it, and not a script.
    fn is_in_window(&self) -> bool {
        self.session.runner.is_live()
    }

    /// From now on, events are kept for [`take_events`](Self::take_events).
    pub fn keep_events(&mut self) {
        self.session.events = Some(Vec::new());
    }

    /// Starts the effects for what has happened since the last call, and returns its facts.
    pub fn take_events(&mut self) -> Vec<EventKind> {
        let events = self.session.events.as_mut().map(std::mem::take).unwrap_or_default();
        for event in &events {
            if self.session.view_settings().effects {
                self.effects.answer(event);
            }
            // The game has moved on by itself, and its own status matters again.
            if matches!(event.kind, EventKind::ComputerMoved | EventKind::Rolled | EventKind::Sank)
                && !self.is_typing()
            {
                self.messages.notice = None;
            }
        }
        events.iter().map(|event| event.kind).collect()
    }

    /// Whether another save of this scene should be loaded. Old ones wait until the list or B comes near them.
    pub fn wants_older_game(&self, descriptor: &SceneDescriptor) -> bool {
        let suspended = self.session.suspended();
        let open = self.session.game().filter(|game| game.descriptor == descriptor);
        let pages = match (open, self.sheet) {
            (Some(_), Some(SheetPage::EarlierGames(page))) => page + 2,
            _ => 1,
        };
        suspended.games_of(descriptor).nth(pages * RECENT_GAMES - 1).is_none()
            || open.is_some_and(|open| open.is_taken_up() && suspended.older_than(open).is_none())
    }

    /// Takes a window's first size, which is no resize.
    pub fn open_in_window(&mut self, size: WindowSize, scale: f64) {
        (self.size, self.scale) = (size, scale);
    }

    fn resize(&mut self, size: WindowSize, scale: f64) {
        if (self.size, self.scale) != (size, scale) {
            let viewport = self.stage().games_viewport;
            if let Some(overlay) = &mut self.overlay {
                overlay.note_resize(viewport);
            }
            (self.size, self.scale) = (size, scale);
            self.pick_again();
        }
    }

    /// Drops what belonged to the last game, if another has come on show.
    fn follow_session(&mut self) {
        let showing = self.session.game().map(|game| (game.descriptor, game.serial));
        if showing == self.showing {
            return;
        }
        if showing.map(|(descriptor, _)| descriptor) != self.showing.map(|(descriptor, _)| descriptor) {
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
        self.long_paste = None;
        self.pictures.get_mut().grounds.forget();
        self.effects = Effects::default();
        self.focus.editor = None;
        self.pointer.held = None;
        self.messages.notice = None;
        self.pace.is_paused = false;
        self.pick_again();
    }

    fn stage(&self) -> Stage {
        Stage::new(self.size, self.scale, &self.session, self.overlay.as_ref())
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let Self { session, messages, effects, pointer, focus, pace, sheet, came_from, .. } = self;
        let stage = self.stage();
        let overlay = self.overlay.as_ref().filter(|_| stage.has_overlay());
        Snapshot {
            session,
            messages,
            effects,
            pointer,
            focus,
            pace,
            overlay,
            sheet: *sheet,
            came_from: *came_from,
            stage,
        }
    }

    fn layout(&self) -> Layout {
        screen::layout(&self.snapshot())
    }

    /// `blend` is how far time is on its way to the next tick, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, blend: f64) {
        let pictures = &mut self.pictures.borrow_mut();
        // In a window, later frames improve on this one. Any other picture must be exact.
        if !self.is_in_window() {
            pictures.grounds.forget();
        }
        screen::frame(canvas, &self.snapshot(), pictures, blend);
    }

    /// Whether the last frame is to be improved on, even if nothing changes.
    pub fn is_settling(&self) -> bool {
        self.pictures.borrow().grounds.are_settling
    }

    pub fn size(&self) -> WindowSize {
        self.size
    }

    pub fn motion(&self) -> Motion {
        let now = self.snapshot();
        // A view that glided on would pull the world from under a grip.
        if now.is_held() || now.is_gripping() { Motion::Resting } else { self.session.motion() }
    }

    /// How many times faster than usual ticks should pass.
    pub fn speed(&self) -> u32 {
        self.pace.speed
    }

    /// What the overlay is waiting to have measured.
    pub fn pending_probes(&self) -> Option<ProbeSet> {
        let now = self.snapshot();
        (now.overlay.is_some() && now.verdict().is_none()).then(|| now.stage.probe_set())
    }

    /// Takes the frame that was read back for the open trial. Returns the verdict as a line.
    pub fn judge(&mut self, frame: Result<Image, GpuError>) -> String {
        let verdict = self.stage().judge(frame);
        let line = verdict.line();
        if let Some(overlay) = &mut self.overlay {
            overlay.verdict = Some(verdict);
        }
        line
    }
}
