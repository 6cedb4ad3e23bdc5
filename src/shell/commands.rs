//! What pressing a widget does.

use super::editor::Editor;
use super::layout::Layout;
use super::overlay::Change;
use super::{Errand, Shell};
use crate::scenes::{CATALOG, Id, Listing, Request, Role, Step};
use crate::settings::Setting;
use crate::text::Problem;

const SPEEDS: [u32; 4] = [1, 2, 5, 20];

#[derive(Clone)]
pub enum Command {
    Game(Request),
    Start(&'static Listing),
    /// The game on the shelf with this serial number.
    Continue(u64),
    Pause,
    Speed,
    ToggleOverlay,
    ChangeOverlay(Change),
    FullScreen,
}

/// How a game that plays itself is watched.
pub struct Pace {
    pub is_paused: bool,
    pub speed: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { is_paused: false, speed: SPEEDS[0] }
    }
}

impl Shell {
    /// Presses a widget, if it is there and enabled.
    pub(super) fn activate(&mut self, id: Id) {
        let layout = Layout::of(self);
        let Some(widget) = layout.widget(id).filter(|widget| widget.is_enabled) else { return };
        match widget.role.clone() {
            Role::Field(field) => self.focus.editor = Some(Editor::new(id, field)),
            Role::Button(command) | Role::Card(command) => {
                let result = self.run_command(command);
                self.messages.show_any_refusal(result);
            }
        }
    }

    pub(super) fn run_command(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            Command::Game(Request::Steps(steps)) => {
                steps.into_iter().try_for_each(|step| self.apply(step))?
            }
            Command::Game(Request::Choose(setting)) => self.choose(setting)?,
            Command::Start(listing) => self.arcade.open_unplayed(listing)?,
            Command::Continue(serial) => {
                // At speed, a glance would count as watching.
                self.pace = Pace::default();
                self.arcade.continue_game(serial)?;
            }
            Command::Pause => self.pace.is_paused = !self.pace.is_paused,
            Command::Speed => {
                self.pace.speed =
                    SPEEDS.into_iter().find(|&speed| speed > self.pace.speed).unwrap_or(SPEEDS[0]);
            }
            Command::ToggleOverlay => self.toggle_overlay(),
            Command::ChangeOverlay(change) => self.change_overlay(change)?,
            Command::FullScreen => self.ask_for(Errand::FullScreen),
        }
        self.follow_arcade();
        Ok(())
    }

    fn choose(&mut self, setting: Setting) -> Result<(), Problem> {
        CATALOG.check(&self.arcade.settings().with([&setting]))?;
        self.apply(Step::Set(setting.clone()))?;
        if !setting.acts_at_once() {
            self.apply(Step::Restart)?;
        }
        self.ask_for(Errand::Remember(setting));
        Ok(())
    }
}
