//! The display and sound controls, which all games share.

use crate::app::ui::snapshot::Snapshot;
use crate::framework::script::Key;
use crate::framework::settings::Setting;
use crate::framework::settings::view::SETTINGS;
use crate::framework::text::{Named, capitalized};
use crate::framework::{Choice, Command, Step, Widget};
use crate::mapping::Fit;

const TEXT_SIZES: [f64; 7] = [0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0];

/// This is a step rather than a `Command::Choose`, because the fit is not remembered.
pub fn set_fit(fit: Fit) -> Step {
    Step::Set(SETTINGS.offered("view.fit", fit.name()))
}

pub fn fits(snapshot: &Snapshot) -> Choice {
    let chosen = snapshot.session.view_settings().fit;
    let values = Fit::all().map(|fit| (capitalized(fit.name()), set_fit(fit).into(), fit == chosen));
    Choice::new("Fit", "How the game fits the window", values)
}

/// The choices on the Options sheet.
pub fn choices(snapshot: &Snapshot) -> Vec<Choice> {
    let view = snapshot.session.view_settings();
    let size = |size: f64| (size.to_string(), Command::Choose(text_size(size)), size == view.text_size);
    let full_screen = Widget::button("full-screen", "Full screen", Command::FullScreen).key(Key::F11, "");
    vec![
        Choice::on_or_off("Sound", "", view.sound, |on| SETTINGS.offered("view.sound", on)),
        Choice::on_or_off("Effects", "Trails, ripples and confetti", view.effects, |on| {
            SETTINGS.offered("view.effects", on)
        }),
        Choice::new("Text size", "Limited by the window's size", text_sizes(snapshot).map(size)),
        fits(snapshot),
        Choice::of("Window", "", vec![full_screen]),
    ]
}

/// The keys that work in every scene, and in the menu.
pub fn keys(snapshot: &Snapshot) -> Vec<Widget> {
    let view = snapshot.session.view_settings();
    let larger = text_sizes(snapshot).find(|&size| size > view.text_size).unwrap_or(view.text_size);
    let smaller = text_sizes(snapshot).rfind(|&size| size < view.text_size).unwrap_or(view.text_size);
    let resize = |id: &'static str, size: f64| {
        Widget::button(id, format!("Text size {size}"), Command::Choose(text_size(size))).announced()
    };
    let sound = if view.sound { "Sound off" } else { "Sound on" };
    vec![
        Widget::shortcut(sound, SETTINGS.offered("view.sound", !view.sound)).key('m', "Sound on or off"),
        resize("larger", larger).key(Key::Ctrl('+'), "Larger or smaller text"),
        resize("larger-unshifted", larger).key(Key::Ctrl('='), ""),
        resize("smaller", smaller).key(Key::Ctrl('-'), "Larger or smaller text"),
        resize("usual-size", 1.0).key(Key::Ctrl('0'), "Normal text size"),
    ]
}

/// The text sizes that give different results in this window.
fn text_sizes(snapshot: &Snapshot) -> impl DoubleEndedIterator<Item = f64> {
    let too_large = TEXT_SIZES.iter().position(|&size| size >= snapshot.stage.split.largest_text_size - 0.1);
    TEXT_SIZES.into_iter().take(too_large.map_or(TEXT_SIZES.len(), |first| first + 1))
}

fn text_size(size: f64) -> Setting {
    SETTINGS.offered("view.text_size", size)
}
