//! The user interface around the games: the layout, the widgets, the menu and the overlay.
//!
//! A window or a script sends [`Input`] to [`Ui`], which passes it to the session as steps, or to a component
//! such as the pointer, the open field or the overlay. The components do not know about each other. Code that
//! lays out, draws or describes the screen gets a read-only [`Snapshot`] of them all.

// Components.
pub mod accessibility_actions;
pub mod accessibility_tree;
mod editor;
mod effects;
mod focus;
pub mod hud_placement;
mod inspector;
mod lazy_offscreen;
mod messages;
mod outbox;
mod overlay;
mod playback;
mod pointer;

// Layout and drawing.
mod controls;
mod key_list;
mod layout;
mod screen;
mod snapshot;
mod stage;
mod state;

// Input handling.
mod commands;
mod gestures;
mod inspecting;
mod keys;
mod mouse;
mod script;
mod typing;

#[cfg(test)]
pub mod tests;

use std::cell::RefCell;

use glam::DVec2;

use self::effects::Effects;
use self::focus::Focus;
use self::layout::Layout;
pub use self::lazy_offscreen::LazyOffscreen;
use self::messages::Messages;
use self::outbox::Outbox;
pub use self::outbox::SystemRequest;
use self::overlay::Overlay;
use self::playback::Playback;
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

/// An event from an input device or the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Mouse(Mouse),
    /// Moves the pointer to a world point, without using the mouse.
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
    pub offscreen: LazyOffscreen,
    size: WindowSize,
    scale: f64,
    pointer: Pointer,
    focus: Focus,
    playback: Playback,
    /// The overlay and the sheet are `None` while they are closed.
    overlay: Option<Overlay>,
    sheet: Option<SheetPage>,
    /// The scene and serial number of the game that the fields above belong to.
    shown_game: Option<(&'static SceneDescriptor, u64)>,
    /// The scene whose button opened this one.
    opened_from: Option<&'static SceneDescriptor>,
    /// The background task that parses a long paste, while it runs.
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
            offscreen: LazyOffscreen::default(),
            size: DEFAULT_SIZE,
            scale: 1.0,
            pointer: Pointer::default(),
            focus: Focus::default(),
            playback: Playback::default(),
            overlay: None,
            sheet: None,
            shown_game: None,
            opened_from: None,
            long_paste: None,
            pictures: RefCell::default(),
        };
        ui.sync_with_session();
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
            self.forget_measurement();
        } else if self.is_inspecting() {
            return Ok(());
        }
        let result = self.session.apply(step);
        self.sync_with_session();
        self.give_focus_to_new_result();
        if self.stage().drawn != before {
            self.refresh_pick();
        }
        result
    }

    /// Plays the results of background tasks, such as the computer's move. They wait while the inspector is open.
    pub fn poll_tasks(&mut self) -> Result<(), Problem> {
        if self.is_inspecting() { Ok(()) } else { self.session.poll_tasks() }
    }

    /// Whether the input comes from a window rather than a script.
    fn is_in_window(&self) -> bool {
        self.session.runner.is_live()
    }

    /// Starts collecting events for [`take_events`](Self::take_events).
    pub fn collect_events(&mut self) {
        self.session.events = Some(Vec::new());
    }

    /// Starts the effects for the events since the last call, and returns their kinds.
    pub fn take_events(&mut self) -> Vec<EventKind> {
        let events = self.session.events.as_mut().map(std::mem::take).unwrap_or_default();
        for event in &events {
            if self.session.view_settings().effects {
                self.effects.start_for(event);
            }
            // The game has advanced by itself, so its status replaces the notice.
            if matches!(event.kind, EventKind::ComputerMoved | EventKind::Rolled | EventKind::Sank)
                && !self.is_typing()
            {
                self.messages.notice = None;
            }
        }
        events.iter().map(|event| event.kind).collect()
    }

    /// Whether to load another save of this scene. Old saves load only when the list or the B key nears them.
    pub fn wants_older_game(&self, descriptor: &SceneDescriptor) -> bool {
        let suspended = self.session.suspended();
        let open = self.session.game().filter(|game| game.descriptor == descriptor);
        let pages = match (open, self.sheet) {
            (Some(_), Some(SheetPage::EarlierGames(page))) => page + 2,
            _ => 1,
        };
        suspended.games_of(descriptor).nth(pages * RECENT_GAMES - 1).is_none()
            || open.is_some_and(|open| open.has_been_played() && suspended.older_than(open).is_none())
    }

    /// Sets the window's initial size, which does not count as a resize.
    pub fn open_in_window(&mut self, size: WindowSize, scale: f64) {
        (self.size, self.scale) = (size, scale);
    }

    fn resize(&mut self, size: WindowSize, scale: f64) {
        if (self.size, self.scale) != (size, scale) {
            let viewport = self.stage().game_viewport;
            if let Some(overlay) = &mut self.overlay {
                overlay.note_resize(viewport);
            }
            (self.size, self.scale) = (size, scale);
            self.refresh_pick();
        }
    }

    /// Resets the state that belongs to the previous game, if the open game has changed.
    fn sync_with_session(&mut self) {
        let shown_game = self.session.game().map(|game| (game.descriptor, game.serial));
        if shown_game == self.shown_game {
            return;
        }
        if shown_game.map(|(descriptor, _)| descriptor) != self.shown_game.map(|(descriptor, _)| descriptor) {
            self.focus.focused = None;
            self.pointer.in_world = None;
            self.playback = Playback::default();
            self.sheet = None;
            self.opened_from = None;
            self.messages.warnings.clear();
        }
        self.close_inspector();
        if shown_game.is_none() {
            self.overlay = None;
        }
        self.shown_game = shown_game;
        self.long_paste = None;
        self.pictures.get_mut().ground_cache.clear();
        self.effects = Effects::default();
        self.focus.editor = None;
        self.pointer.held = None;
        self.messages.notice = None;
        self.playback.is_paused = false;
        self.refresh_pick();
    }

    fn stage(&self) -> Stage {
        Stage::new(self.size, self.scale, &self.session, self.overlay.as_ref())
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let Self { session, messages, effects, pointer, focus, playback, sheet, opened_from, .. } = self;
        let stage = self.stage();
        let overlay = self.overlay.as_ref().filter(|_| stage.has_overlay());
        Snapshot {
            session,
            messages,
            effects,
            pointer,
            focus,
            playback,
            overlay,
            sheet: *sheet,
            opened_from: *opened_from,
            stage,
        }
    }

    fn layout(&self) -> Layout {
        screen::layout(&self.snapshot())
    }

    /// `blend` is the interpolation factor between the last tick and the next, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, blend: f64) {
        let pictures = &mut self.pictures.borrow_mut();
        // In a window, later frames refine the cached ground. Any other image must be exact at once.
        if !self.is_in_window() {
            pictures.ground_cache.clear();
        }
        screen::frame(canvas, &self.snapshot(), pictures, blend);
    }

    /// Whether another frame is needed to refine the last one, even if nothing changes.
    pub fn needs_refinement(&self) -> bool {
        self.pictures.borrow().ground_cache.needs_refinement
    }

    pub fn size(&self) -> WindowSize {
        self.size
    }

    pub fn motion(&self) -> Motion {
        let snapshot = self.snapshot();
        // If the view kept scrolling during a drag, the world would move under the mouse.
        if snapshot.is_time_stopped() || snapshot.is_gripping() {
            Motion::Resting
        } else {
            self.session.motion()
        }
    }

    /// How many times faster than usual ticks should pass.
    pub fn speed(&self) -> u32 {
        self.playback.speed
    }

    /// The probes that the overlay still needs to have measured.
    pub fn pending_probes(&self) -> Option<ProbeSet> {
        let snapshot = self.snapshot();
        (snapshot.overlay.is_some() && !self.is_inspecting() && snapshot.verdict().is_none())
            .then(|| snapshot.stage.probe_set())
    }

    /// Checks the frame that was read back for the pending probes. Returns the verdict as a line of text.
    pub fn judge(&mut self, frame: Result<Image, GpuError>) -> String {
        let verdict = self.stage().judge(frame);
        let line = verdict.line();
        if let Some(overlay) = &mut self.overlay {
            overlay.verdict = Some(verdict);
        }
        line
    }
}
