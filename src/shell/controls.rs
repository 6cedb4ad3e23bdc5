//! Every widget of a game's panel: the scene's own, and those that the shell adds to all.

use super::Shell;
use super::commands::Command;
use super::overlay::controls::set_fit;
use crate::arcade::OpenGame;
use crate::scenes::{Control, Kind, Look, MoveList, Panel, Request, Role, Step, Widget};
use crate::script::{self, Key};
use crate::text::Named;

pub struct Controls {
    pub rows: Vec<Vec<Widget<Command>>>,
    pub seed: Option<Widget<Command>>,
    /// The way back to an earlier game.
    pub offer: Option<Widget<Command>>,
    pub moves: Option<MoveList<Command>>,
    pub unseen: Vec<Widget<Command>>,
}

impl Controls {
    /// Takes the scene's controls out of its panel.
    pub fn gather(shell: &Shell, game: &OpenGame, panel: &mut Panel) -> Self {
        let one = |control| of_game(shell, control);
        let all = |controls: Vec<Control>| controls.into_iter().map(one).collect::<Vec<_>>();
        let mut rows: Vec<_> = panel.rows.drain(..).map(all).collect();
        rows.extend(shared_rows(shell, game));
        if game.listing.kind != Kind::Page {
            panel.unseen.push(Control::step("next-fit", "Next fit", set_fit(shell.fit().next())).key('f'));
        }
        Self {
            rows,
            seed: (game.listing.kind != Kind::Page).then(|| seed_field(game.seed)),
            // Restart, a changed setting and `play SCENE` all put a game aside.
            offer: shell.arcade.shelf().before(game).map(|earlier| {
                let label = if game.is_taken_up() {
                    "Back to another unfinished game"
                } else {
                    "Back to the unfinished game"
                };
                Widget::button("earlier-game", label, Command::Continue(earlier.serial)).key('b')
            }),
            moves: panel.moves.take().map(|list| MoveList {
                moves: all(list.moves),
                played: list.played,
                back: one(list.back),
                forward: one(list.forward),
            }),
            unseen: all(std::mem::take(&mut panel.unseen)),
        }
    }

    /// Those that have a key. Of two with the same key, the first that is enabled gets it.
    pub fn with_keys(&self) -> Vec<Widget<Command>> {
        let arrows = self.moves.iter().flat_map(|list| [&list.back, &list.forward]);
        let all = self.unseen.iter().chain(self.rows.iter().flatten()).chain(&self.offer).chain(arrows);
        all.filter(|widget| widget.key.is_some()).cloned().collect()
    }
}

/// The game itself says which of its buttons are enabled, so a button and a script cannot disagree.
fn of_game(shell: &Shell, control: Control) -> Widget<Command> {
    let is_allowed = match &control.role {
        Role::Button(Request::Steps(steps)) => steps.first().is_none_or(|step| shell.arcade.allows(step)),
        _ => true,
    };
    control.enabled_if(is_allowed).map(Command::Game)
}

fn shared_rows(shell: &Shell, game: &OpenGame) -> Vec<Vec<Widget<Command>>> {
    let step = |id: &'static str, label: &str, step| Control::step(id, label, step).map(Command::Game);
    let (kind, is_over, pace) = (game.listing.kind, game.scene.is_over(), &shell.pace);
    let restart = step("restart", "Restart", Step::Restart).key('r');
    let menu = step("menu", "Menu", Step::Menu).named_key(Key::Escape);
    if kind == Kind::Page {
        return vec![vec![restart, menu]];
    }

    let mut rows = Vec::new();
    if kind == Kind::Show {
        let pause = Widget::button("pause", if pace.is_paused { "Resume" } else { "Pause" }, Command::Pause);
        rows.push(vec![
            pause.key('p').look_if(Look::Lit, pace.is_paused).enabled_if(!is_over),
            Widget::button("speed", format!("Speed: ×{}", pace.speed), Command::Speed).key('s'),
        ]);
    }
    let new = step("new", "New game", Step::New).key('n').look_if(Look::Main, is_over || kind == Kind::Show);
    let label = if shell.overlay.is_some() { "Close" } else { "Overlay" };
    let overlay = Widget::button("overlay", label, Command::ToggleOverlay).key('o');
    let full_screen = Widget::button("full-screen", "Full screen", Command::FullScreen).named_key(Key::F11);
    rows.extend([vec![restart, new], vec![overlay], vec![menu, full_screen]]);
    rows
}

fn seed_field(seed: u32) -> Widget<Command> {
    Widget::field("Seed", seed, |text| {
        Ok(Request::Steps(vec![Step::Seed(script::seed(text)?), Step::Restart]))
    })
}
