//! The buttons that the arcade adds to every scene's own.

use super::{Arcade, OpenGame};
use crate::scenes::{Button, Command, Kind, Look, Panel, Tone, View};
use crate::script::{self, Action, Key, SceneId, Step};
use crate::settings::Setting;
use crate::text::Named;

impl Arcade {
    pub(super) fn panel(&self, game: &OpenGame, view: View) -> Panel {
        let (mut panel, kind) = (game.scene.panel(view), game.listing.kind);
        let is_over = game.scene.is_over();
        if kind == Kind::Show {
            panel.rows.push(vec![
                Button::new(if self.is_paused { "Resume" } else { "Pause" }, Command::Pause)
                    .key('p')
                    .look(Look::Lit, self.is_paused)
                    .enabled(!is_over),
                Button::new(format!("Speed: ×{}", self.speed), Command::Speed).key('s'),
            ]);
        }
        // Restart, a changed setting and `play SCENE` all put a game aside. One click brings it back.
        if self.unfinished(game.listing.id).is_some() && !game.is_under_way() && self.warnings.is_empty() {
            panel.offer =
                Some(Button::new("Back to the unfinished game", Command::Continue(game.listing.id)).key('b'));
        }
        // Warnings stand in place of the help.
        panel.wants_room &= self.warnings.is_empty();
        if self.is_paused {
            panel.status = Tone::Plain.says("Paused.");
        }
        let restart = Button::action("Restart", 'r', Action::Restart);
        let menu = Button::step("Menu", Step::Scene(SceneId::Menu)).named_key(Key::Escape);
        let full_screen = Button::new("Full screen", Command::FullScreen).named_key(Key::F11);
        if kind == Kind::Page {
            panel.rows.push(vec![restart, menu]);
            return panel;
        }
        let fit = self.settings.fit;
        panel.rows.extend([
            vec![
                restart,
                Button::action("New game", 'n', Action::New).look(Look::Main, is_over || kind == Kind::Show),
            ],
            vec![
                Button::action("Overlay", 'o', Action::Overlay).look(Look::Lit, self.shows_overlay),
                Button::step(
                    format!("Fit: {}", fit.name()),
                    Step::Set(Setting::offered("view.fit", fit.next().name())),
                )
                .key('f'),
            ],
            vec![menu, full_screen],
        ]);
        panel
    }
}

pub fn seed_field(seed: u32) -> Button {
    Button::field("Seed", seed, |text| {
        Ok(Command::Steps(vec![Step::Seed(script::seed(text)?), Step::Do(Action::Restart)]))
    })
}
