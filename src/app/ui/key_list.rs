//! The list of keyboard shortcuts, built from the widgets that have one.

use super::controls;
use super::layout::Layout;
use super::snapshot::Snapshot;
use crate::framework::{Command, InspectorChange, KeyLine, Role, SheetPage, Widget};

/// The keys that the UI handles itself.
const GLOBAL_KEYS: [KeyLine; 6] = [
    ("Tab", "Move between buttons"),
    ("Enter or Space", "Press a button"),
    ("Esc", "Close, or go to the menu"),
    (if cfg!(target_os = "macos") { "Ctrl+Cmd+F" } else { "F11" }, "Full screen"),
    ("F12", "Save a screenshot"),
    ("F3", "Show frame statistics"),
];
const MENU_KEYS: [KeyLine; 1] = [("Arrows", "Move between cards")];

/// Returns two columns. Each has a title, and lines that pair keys with their description.
pub fn columns(snapshot: &Snapshot, layout: &Layout) -> [(&'static str, Vec<(String, &'static str)>); 2] {
    let view_keys = controls::view::keys(snapshot);
    let (general, own): (Vec<&Widget>, _) = layout.keyed.iter().partition(|widget| {
        view_keys.iter().any(|other| other.id == widget.id)
            || matches!(
                widget.role,
                Role::Button(
                    Command::Sheet(Some(SheetPage::Settings))
                        | Command::ToggleOverlay
                        | Command::ChangeOverlay(_)
                        | Command::Inspect(InspectorChange::Open)
                )
            )
    });
    let (title, gestures) = snapshot
        .session
        .game()
        .map_or(("The menu", &MENU_KEYS[..]), |game| (game.descriptor.title, game.descriptor.gestures));
    [(title, lines(gestures, &own)), ("General", lines(&GLOBAL_KEYS, &general))]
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

/// Joins key names as `Z and Y`, or as `1 to 7` if there are more than two.
fn joined(mut caps: Vec<String>) -> String {
    if caps.len() <= 2 {
        return caps.join(" and ").replace(" and Ctrl+", " and ");
    }
    caps.sort();
    format!("{} to {}", caps[0], caps[caps.len() - 1])
}
