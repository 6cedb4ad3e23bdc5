//! What the buttons do.

use super::{Arcade, Event};
use crate::scenes::Command;
use crate::script::{Action, Step};
use crate::text::Problem;

const SPEEDS: [u32; 4] = [1, 2, 5, 20];

impl Arcade {
    pub(super) fn command(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            Command::Steps(steps) => {
                for step in steps {
                    // A button's click is the game's alone, and leaves the pointer where it is.
                    if let Step::Click(_) = step { self.play(step)? } else { self.apply(step)? }
                }
            }
            Command::Choose(setting) => {
                let mut chosen = self.settings;
                chosen.set(&setting);
                chosen.check()?;
                self.apply(Step::Set(setting.clone()))?;
                if !setting.acts_at_once() {
                    self.apply(Step::Do(Action::Restart))?;
                }
                self.emit(|| Event::Chose(setting));
            }
            Command::Start(id) => {
                while self.opened.contains(&(id, self.seed)) {
                    self.seed = self.seed.wrapping_add(1);
                }
                self.open(id)?;
            }
            Command::Continue(id) => {
                if let Some(game) = self.shelf.remove(&id) {
                    self.own.get_or_insert((self.seed, self.settings));
                    self.resume(game);
                }
            }
            Command::Pause => self.is_paused ^= true,
            Command::Speed => self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(1),
            Command::FullScreen => self.emit(|| Event::FullScreen),
            // A field is opened by its button, since the editor must know where that is.
            Command::Edit(_) => {}
        }
        self.think()
    }
}
