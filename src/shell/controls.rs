//! Every widget of a game's panel: the scene's own, and those that the shell adds to all.

use super::Shell;
use super::commands::{Command, SPEEDS};
use super::sheet::Page;
use super::view_controls::set_fit;
use crate::arcade::OpenGame;
use crate::geometry::Rect;
use crate::scenes::{Choice, Control, Goal, Icon, Kind, Look, MoveList, Panel, Request, Role, Step, Widget};
use crate::script::Key;
use crate::text::Named;

pub struct Controls {
    pub setup: Vec<Choice<Command>>,
    pub options: Vec<Choice<Command>>,
    pub rows: Vec<Vec<Widget<Command>>>,
    pub on_page: Vec<(Rect, Vec<Widget<Command>>)>,
    /// The last row, which is alike in every game.
    pub tools: Vec<Widget<Command>>,
    pub moves: Option<MoveList<Command>>,
    pub goals: Vec<Goal<Command>>,
    pub unseen: Vec<Widget<Command>>,
}

impl Controls {
    /// Takes the scene's controls out of its panel.
    pub fn gather(shell: &Shell, game: &OpenGame, panel: &mut Panel) -> Self {
        let one = |control| of_game(shell, control);
        let all = |controls: Vec<Control>| controls.into_iter().map(one).collect::<Vec<_>>();
        let choice = |Choice { title, note, widgets }| Choice { title, note, widgets: all(widgets) };
        let mut controls = Self {
            setup: panel.setup.drain(..).map(choice).collect(),
            options: panel.options.drain(..).map(choice).collect(),
            rows: panel.rows.drain(..).map(all).collect(),
            on_page: panel.on_page.drain(..).map(|(place, row)| (place, all(row))).collect(),
            tools: tools(shell, game),
            moves: panel.moves.take().map(|list| MoveList {
                moves: all(list.moves),
                played: list.played,
                back: one(list.back),
                forward: one(list.forward),
            }),
            goals: panel
                .goals
                .drain(..)
                .map(|Goal { button, progress }| Goal { button: one(button), progress })
                .collect(),
            unseen: all(std::mem::take(&mut panel.unseen)),
        };
        if let Some(earlier) = shell.arcade.shelf().before(game) {
            controls.unseen.push(
                Widget::button("earlier-game", "Earlier game", Command::Continue(earlier.serial)).key('b'),
            );
        }
        if game.listing.kind != Kind::Page {
            let fit = shell.fit().next();
            let next_fit = Control::step("next-fit", format!("Fit: {}", fit.name()), set_fit(fit));
            controls.unseen.extend([new_game(), one(next_fit.key('f').announced())]);
        }
        if game.listing.kind == Kind::Show && !game.scene.is_over() {
            controls.add_pace(shell, panel.start_label);
        }
        controls
    }

    fn add_pace(&mut self, shell: &Shell, start_label: &str) {
        let (is_paused, speed) = (shell.pace.is_paused, shell.pace.speed);
        let pause = Widget::button("pause", if is_paused { start_label } else { "Pause" }, Command::Pause);
        self.rows.push(vec![pause.key(' ').look_if(Look::Main, is_paused)]);

        let next = SPEEDS.into_iter().find(|&faster| faster > speed).unwrap_or(SPEEDS[0]);
        self.unseen.extend([
            Widget::button("pause-by-letter", "Pause", Command::Pause).key('p'),
            Widget::button("next-speed", format!("Speed ×{next}"), Command::Speed(next)).key('s').announced(),
        ]);
        let speeds = SPEEDS.map(|each| (format!("×{each}"), Command::Speed(each), each == speed));
        self.options.push(Choice::new("Speed", "", speeds));
    }

    /// Those that have a key. Of two with the same key, the first that is enabled gets it.
    pub fn with_keys(&self) -> Vec<Widget<Command>> {
        let arrows = self.moves.iter().flat_map(|list| [&list.back, &list.forward]);
        let rows = self.rows.iter().chain(self.on_page.iter().map(|(_, row)| row));
        let all = self.unseen.iter().chain(rows.flatten()).chain(&self.tools).chain(arrows);
        all.filter(|widget| widget.key.is_some()).cloned().collect()
    }
}

/// The game itself says which of its buttons are enabled, so a button and a script cannot disagree.
pub fn of_game(shell: &Shell, control: Control) -> Widget<Command> {
    let is_allowed = match &control.role {
        Role::Button(Request::Steps(steps)) => steps.first().is_none_or(|step| shell.arcade.allows(step)),
        _ => true,
    };
    control.enabled_if(is_allowed).map(Command::Game)
}

pub fn new_game() -> Widget<Command> {
    Control::step("new", "New game", Step::New).key('n').map(Command::Game)
}

pub fn options_button() -> Widget<Command> {
    Widget::button("options", "Options", Command::Sheet(Some(Page::Settings))).named_key(Key::F1)
}

fn tools(shell: &Shell, game: &OpenGame) -> Vec<Widget<Command>> {
    let step = |id: &'static str, label: &str, step| Control::step(id, label, step).map(Command::Game);
    let mut tools = vec![step("restart", "Restart", Step::Restart).key('r').icon(Icon::Restart)];
    if game.listing.kind != Kind::Page {
        let label = if shell.overlay.is_some() { "Close" } else { "Overlay" };
        tools.push(Widget::button("overlay", label, Command::ToggleOverlay).key('o').icon(Icon::Overlay));
    }
    tools.push(options_button().icon(Icon::Options));
    let way_out = match shell.came_from.and_then(|listing| shell.arcade.shelf().newest(listing)) {
        Some(left) => Widget::button("back-to-scene", left.listing.title, Command::Continue(left.serial))
            .icon(Icon::Back),
        None => step("menu", "Menu", Step::Menu).icon(Icon::Menu),
    };
    tools.push(way_out.named_key(Key::Escape));
    tools
}
