//! The widgets that the UI adds to those of every scene.

pub mod overlay;
pub mod view;

use super::snapshot::Snapshot;
use crate::app::session::OpenGame;
use crate::framework::script::Key;
use crate::framework::text::Named;
use crate::framework::{
    Command, Icon, InspectorChange, Panel, Part, Role, SceneKind, SheetPage, Step, Tone, Widget, parts,
};

/// The open game's panel, with the shared widgets added.
pub fn panel(snapshot: &Snapshot, game: &OpenGame) -> Panel {
    let mut panel = game.scene.panel(snapshot.view(), &snapshot.session.book.records);
    let noun = parts!(&panel.parts, Part::Noun(noun) => *noun).next();
    panel.parts.push(Part::Tools(tools(snapshot, game, noun)));
    // This is the top row, so that no other button moves when it goes away.
    panel.parts.splice(..0, back_button(snapshot, game, noun).map(|button| Part::Row(vec![button])));
    // Esc closes the overlay before it does anything else, so this shortcut comes first.
    let close_overlay = Widget::button("close-overlay", "Close", Command::ToggleOverlay).key(Key::Escape, "");
    panel.parts.insert(0, Part::Shortcut(close_overlay.enabled_if(snapshot.overlay.is_some())));
    let earlier = snapshot.session.suspended().before(game).map(|earlier| earlier.serial);
    let back = Widget::button("earlier-game", "Earlier game", Command::Continue(earlier.unwrap_or_default()));
    panel.parts.push(Part::Shortcut(back.key('b', "Continue an earlier game").enabled_if(earlier.is_some())));
    if game.descriptor.kind != SceneKind::Page {
        let fit = snapshot.session.view_settings().fit.next();
        let next_fit = Widget::button("next-fit", format!("Fit: {}", fit.name()), view::set_fit(fit));
        let inspect = Widget::button("inspect", "Inspect", Command::Inspect(InspectorChange::Open));
        panel.parts.push(Part::Shortcut(inspect.key('i', "Inspect the frame")));
        panel
            .parts
            .extend([new_game(), next_fit.key('f', "Change the fit mode").announced()].map(Part::Shortcut));
    }
    if game.descriptor.kind == SceneKind::Show && !game.scene.progress().is_over {
        snapshot.playback.add_controls(&mut panel);
    }
    if snapshot.playback.is_paused && !panel.is_beginning() {
        panel.status = Tone::Plain.says("Paused.");
    }
    // The game decides which buttons are enabled, so buttons and scripts follow the same rules.
    for widget in panel.widgets() {
        if let Role::Button(Command::Steps(steps)) = &widget.role {
            widget.is_enabled &= steps.first().is_none_or(|step| snapshot.session.allows(step));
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

/// Offers the unfinished game that this one replaced, until the player acts in this one.
fn back_button(snapshot: &Snapshot, game: &OpenGame, noun: Option<&str>) -> Option<Widget> {
    let replaced = snapshot.session.suspended().newest(game.descriptor)?;
    let label = match game.descriptor.kind {
        SceneKind::Page => "Back to your earlier work".to_owned(),
        SceneKind::Game | SceneKind::Show => format!("Back to the previous {}", noun.unwrap_or("game")),
    };
    (game.replaced == Some(replaced.serial) && !game.has_been_played())
        .then(|| Widget::button("replaced-game", label, Command::Continue(replaced.serial)))
}

fn tools(snapshot: &Snapshot, game: &OpenGame, noun: Option<&str>) -> Vec<Widget> {
    let restart = noun.map_or("Restart".to_owned(), |noun| format!("Restart {noun}"));
    let mut tools =
        vec![Widget::button("restart", restart, Step::Restart).key('r', "Restart").icon(Icon::Restart)];
    if game.descriptor.kind != SceneKind::Page {
        let label = if snapshot.overlay.is_some() { "Close" } else { "Equations" };
        tools.push(
            Widget::button("overlay", label, Command::ToggleOverlay)
                .key('o', "Show the equations")
                .icon(Icon::Overlay),
        );
    }
    tools.push(options_button().icon(Icon::Options));
    let exit = match snapshot
        .opened_from
        .and_then(|descriptor| snapshot.session.suspended().last_left(descriptor))
    {
        Some(left) => Widget::button("back-to-scene", left.descriptor.title, Command::Continue(left.serial))
            .icon(Icon::Back),
        None => Widget::button("menu", "Menu", Step::Menu).icon(Icon::Menu),
    };
    tools.push(exit.key(Key::Escape, ""));
    tools
}
