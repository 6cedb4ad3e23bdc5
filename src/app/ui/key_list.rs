//! The list of keys, made from the widgets that have them.

use super::controls;
use super::layout::Layout;
use super::snapshot::Snapshot;
use crate::framework::{Command, KeyLine, Role, Widget};

/// Those that the shell itself answers.
const OF_SHELL: [KeyLine; 6] = [
    ("Tab", "Go from button to button"),
    ("Enter or Space", "Press a button"),
    ("Esc", "Close, or go to the menu"),
    (if cfg!(target_os = "macos") { "Ctrl+Cmd+F" } else { "F11" }, "Full screen"),
    ("F12", "Save a screenshot"),
    ("F3", "What the last frame cost"),
];
const OF_MENU: [KeyLine; 1] = [("Arrows", "Go from card to card")];

/// Two columns. Each has a title, and lines of some keys and what they do.
pub fn columns(now: &Snapshot, layout: &Layout) -> [(&'static str, Vec<(String, &'static str)>); 2] {
    let of_view = controls::view::keys(now);
    let (general, own): (Vec<&Widget>, _) = layout.keyed.iter().partition(|widget| {
        of_view.iter().any(|other| other.id == widget.id)
            || matches!(
                widget.role,
                Role::Button(Command::Sheet(_) | Command::ToggleOverlay | Command::ChangeOverlay(_))
            )
    });
    let (title, gestures) = now
        .session
        .game()
        .map_or(("The menu", &OF_MENU[..]), |game| (game.descriptor.title, game.descriptor.gestures));
    [(title, lines(gestures, &own)), ("Everywhere", lines(&OF_SHELL, &general))]
}

fn lines(first: &[KeyLine], widgets: &[&Widget]) -> Vec<(String, &'static str)> {
    let mut lines: Vec<_> = first.iter().map(|&(keys, help)| (keys.to_owned(), help)).collect();
    for help in widgets.iter().map(|widget| widget.key_help) {
        if !help.is_empty() && lines.iter().all(|line| line.1 != help) {
            let alike = widgets.iter().filter(|widget| widget.key_help == help);
            let mut caps: Vec<String> = alike.filter_map(|widget| Some(widget.key?.cap())).collect();
            caps.dedup();
            lines.push((joined(caps), help));
        }
    }
    lines
}

/// `Z and Y`, or for a row of keys `1 to 7`.
fn joined(mut caps: Vec<String>) -> String {
    if caps.len() <= 2 {
        return caps.join(" and ").replace(" and Ctrl+", " and ");
    }
    caps.sort();
    format!("{} to {}", caps[0], caps[caps.len() - 1])
}
