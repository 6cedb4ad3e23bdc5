//! Runs the command of a pressed widget.

use super::editor::Editor;
use super::focus::Focus;
use super::overlay::Overlay;
use super::playback::Playback;
use super::{SystemRequest, Ui};
use crate::app::scenes::{CATALOG, LESSON_GAME};
use crate::framework::settings::Setting;
use crate::framework::text::{Problem, problem};
use crate::framework::{
    Command, Gesture, Id, Look, OverlayChange, Role, SceneDescriptor, SceneKind, SheetPage, Step, Tone,
};

impl Ui {
    /// Presses a widget, if it exists and is enabled.
    pub(super) fn activate(&mut self, id: Id) {
        let layout = self.layout();
        let Some(widget) = layout.widget(id).filter(|widget| widget.is_enabled) else { return };
        match widget.role.clone() {
            Role::Field(field) => self.focus.editor = Some(Editor::new(id, field)),
            Role::Button(command) | Role::Card(command) => {
                // Pressing the option that is already selected must not restart the game.
                if widget.look != Look::Lit {
                    let result = self.run_command(command);
                    if widget.is_announced {
                        self.messages.notice = Some(Tone::Plain.says(format!("{}.", widget.label)));
                    }
                    self.messages.show_if_error(result);
                }
            }
        }
    }

    pub(super) fn run_command(&mut self, command: Command) -> Result<(), Problem> {
        let (was_in_menu, before) = (self.session.game().is_none(), self.shown_game);
        // The sheet stays open after a setting is chosen, but closes when another game is opened.
        let is_choice = matches!(command, Command::Choose(_) | Command::ChooseAndStartNew(_));
        match command {
            Command::Steps(steps) => {
                let here = before.map(|(descriptor, _)| descriptor);
                let opens_another =
                    steps.iter().any(|step| matches!(*step, Step::Open(other) if Some(other) != here));
                steps.into_iter().try_for_each(|step| self.apply(step))?;
                if opens_another {
                    self.opened_from = here;
                }
            }
            Command::Choose(setting) if setting.acts_at_once() => self.choose(setting)?,
            Command::Choose(setting) => {
                self.choose(setting)?;
                self.apply(Step::Restart)?;
            }
            Command::ChooseAndStartNew(setting) => {
                self.choose(setting)?;
                before.map_or(Ok(()), |(descriptor, _)| self.apply(Step::Open(descriptor)))?;
            }
            Command::Gesture(gesture @ Gesture::Copy(what)) => {
                self.gesture(gesture);
                self.messages.notice = Some(Tone::Good.says(format!("Copied the {what}.")));
            }
            Command::Gesture(gesture) => {
                self.focus = Focus::default();
                self.gesture(gesture);
                self.refresh_pick();
            }
            Command::Paste => self.ask_for_paste(),
            Command::Start(descriptor, choices) => self.start(descriptor, choices)?,
            Command::StartLesson => {
                self.start(LESSON_GAME, Vec::new())?;
                self.overlay = Some(Overlay::OPENED);
            }
            Command::Continue(serial) => {
                // At high speed, even a quick look would run enough ticks to count as watching the game.
                self.playback = Playback::default();
                self.session.continue_game(serial)?;
            }
            Command::Pause => self.playback.is_paused = !self.playback.is_paused,
            Command::Speed(speed) => self.playback.speed = speed,
            Command::Sheet(page) => self.show_sheet(page),
            Command::ToggleOverlay => self.toggle_overlay(),
            Command::ChangeOverlay(change) => self.change_overlay(change)?,
            Command::Inspect(change) => self.inspect(change)?,
            Command::FullScreen => self.outbox.ask(SystemRequest::FullScreen),
        }
        self.sync_with_session();
        if self.shown_game != before {
            // A game that plays itself starts paused, so that the player has time to read the panel.
            self.playback.is_paused =
                self.session.kind() == Some(SceneKind::Show) && (was_in_menu || is_choice);
            if !is_choice {
                self.show_sheet(None);
            }
        }
        Ok(())
    }

    pub(super) fn show_sheet(&mut self, page: Option<SheetPage>) {
        if self.sheet.is_some() != page.is_some() {
            self.focus = Focus::default();
            self.pointer.in_world = None;
        }
        self.sheet = page;
        self.refresh_pick();
    }

    pub(super) fn toggle_overlay(&mut self) {
        self.overlay = self.overlay.is_none().then_some(Overlay::OPENED);
        self.sync_with_overlay();
    }

    /// Applies a change to the overlay, and opens it first if it is closed.
    pub(super) fn change_overlay(&mut self, change: OverlayChange) -> Result<(), Problem> {
        if self.session.kind() == Some(SceneKind::Page) {
            return Err(problem!("this scene has no overlay: open a game first"));
        }
        let center = self.stage().framing.clipping_window.center();
        self.overlay.get_or_insert(Overlay::OPENED).change(change, center)?;
        self.sync_with_overlay();
        Ok(())
    }

    fn sync_with_overlay(&mut self) {
        // The overlay's panel replaces the game's fields.
        if self.stage().has_overlay() {
            self.focus.editor = None;
        }
        self.refresh_pick();
    }

    fn choose(&mut self, setting: Setting) -> Result<(), Problem> {
        CATALOG.check(&self.session.settings().with([&setting]))?;
        self.apply(Step::Set(setting.clone()))?;
        self.remember(setting);
        Ok(())
    }

    fn start(&mut self, descriptor: &'static SceneDescriptor, choices: Vec<Setting>) -> Result<(), Problem> {
        self.session.open_unplayed(descriptor, &choices)?;
        choices.into_iter().for_each(|setting| self.remember(setting));
        Ok(())
    }

    fn remember(&mut self, setting: Setting) {
        if setting.is_remembered() {
            self.outbox.ask(SystemRequest::Remember(setting));
        }
    }
}
