//! The widgets that the shell adds to every scene's own.

pub mod overlay;
pub mod view;

use super::snapshot::Snapshot;
use crate::app::session::OpenGame;
use crate::framework::script::Key;
use crate::framework::text::Named;
use crate::framework::{Command, Icon, Panel, Part, Role, SceneKind, SheetPage, Step, Tone, Widget};

/// The open game's, complete.
pub fn panel(now: &Snapshot, game: &OpenGame) -> Panel {
    let mut panel = game.scene.panel(now.view(), &now.session.book.records);
    panel.parts.push(Part::Tools(tools(now, game)));
    let earlier = now.session.suspended().before(game).map(|earlier| earlier.serial);
    let back = Widget::button("earlier-game", "Earlier game", Command::Continue(earlier.unwrap_or_default()));
    panel.parts.push(Part::Shortcut(back.key('b', "Back to an earlier game").enabled_if(earlier.is_some())));
    if game.descriptor.kind != SceneKind::Page {
        let fit = now.session.view_settings().fit.next();
        let next_fit = Widget::button("next-fit", format!("Fit: {}", fit.name()), view::set_fit(fit));
        panel.parts.extend([new_game(), next_fit.key('f', "The next fit").announced()].map(Part::Shortcut));
    }
    if game.descriptor.kind == SceneKind::Show && !game.scene.progress().is_over {
        now.pace.add_controls(&mut panel);
    }
    if now.pace.is_paused && !panel.is_beginning() {
        panel.status = Tone::Plain.says("Paused.");
    }
    // The game itself says which buttons are enabled, so a button and a script cannot disagree.
    for widget in panel.widgets() {
        if let Role::Button(Command::Steps(steps)) = &widget.role {
            widget.is_enabled &= steps.first().is_none_or(|step| now.session.allows(step));
        }
    }
    panel
}

pub fn new_game() -> Widget {
    Widget::button("new", "New game", Step::New).key('n', "New game, with the next seed")
}

pub fn options_button() -> Widget {
    Widget::button("options", "Options", Command::Sheet(Some(SheetPage::Settings))).key(Key::F1, "Options")
}

fn tools(now: &Snapshot, game: &OpenGame) -> Vec<Widget> {
    let mut tools =
        vec![Widget::button("restart", "Restart", Step::Restart).key('r', "Restart").icon(Icon::Restart)];
    if game.descriptor.kind != SceneKind::Page {
        let label = if now.overlay.is_some() { "Close" } else { "Overlay" };
        tools.push(
            Widget::button("overlay", label, Command::ToggleOverlay)
                .key('o', "The overlay")
                .icon(Icon::Overlay),
        );
    }
    tools.push(options_button().icon(Icon::Options));
    let way_out = match now.came_from.and_then(|descriptor| now.session.suspended().last_left(descriptor)) {
        Some(left) => Widget::button("back-to-scene", left.descriptor.title, Command::Continue(left.serial))
            .icon(Icon::Back),
        None => Widget::button("menu", "Menu", Step::Menu).icon(Icon::Menu),
    };
    tools.push(way_out.key(Key::Escape, ""));
    tools
}
