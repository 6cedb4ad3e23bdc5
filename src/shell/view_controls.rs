//! The controls for how things look and sound, which belong to no game.

use super::Shell;
use super::commands::Command;
use crate::mapping::Fit;
use crate::scenes::{Choice, Control, Request, Step, Widget};
use crate::script::Key;
use crate::settings::Setting;
use crate::settings::view::SETTINGS;
use crate::text::{Named, capitalized};

const TEXT_SIZES: [f64; 7] = [0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0];

/// A step and no choice, since the fit is not remembered.
pub fn set_fit(fit: Fit) -> Step {
    Step::Set(SETTINGS.offered("view.fit", fit.name()))
}

pub fn fits(shell: &Shell) -> Choice<Command> {
    let set = |fit| Command::Game(Request::Steps(vec![set_fit(fit)]));
    let values = Fit::all().map(|fit| (capitalized(fit.name()), set(fit), fit == shell.fit()));
    Choice::new("Fit", "How the square world meets the window", values)
}

/// For the Options sheet.
pub fn choices(shell: &Shell) -> Vec<Choice<Command>> {
    let view = shell.view_settings();
    let choose = |setting: Setting| Command::Game(Request::Choose(setting));
    let switch = |title, note, key, is_on: bool| {
        let value =
            |(label, on): (&str, bool)| (label.to_owned(), choose(SETTINGS.offered(key, on)), on == is_on);
        Choice::new(title, note, [("On", true), ("Off", false)].map(value))
    };
    let sizes = text_sizes(shell)
        .into_iter()
        .map(|size| (size.to_string(), choose(text_size(size)), size == view.text_size));
    let full_screen = Widget::button("full-screen", "Full screen", Command::FullScreen).named_key(Key::F11);
    vec![
        switch("Sound", "", "view.sound", view.sound),
        switch("Effects", "Trails, ripples and confetti", "view.effects", view.effects),
        Choice::new("Text size", "As far as the window has room", sizes),
        fits(shell),
        Choice { title: "Window", note: String::new(), widgets: vec![full_screen] },
    ]
}

/// The keys that work in every scene, and in the menu.
pub fn keys(shell: &Shell) -> Vec<Widget<Command>> {
    let view = shell.view_settings();
    let larger = text_sizes(shell).into_iter().find(|&size| size > view.text_size).unwrap_or(view.text_size);
    let smaller =
        text_sizes(shell).into_iter().rfind(|&size| size < view.text_size).unwrap_or(view.text_size);
    let resize = |(id, key, size): (&'static str, char, f64)| {
        Control::button(id, format!("Text size {size}"), Request::Choose(text_size(size)))
            .named_key(Key::Ctrl(key))
    };
    let sizes = [
        ("larger", '+', larger),
        ("larger-unshifted", '=', larger),
        ("smaller", '-', smaller),
        ("usual-size", '0', 1.0),
    ];
    let label = if view.sound { "Sound off" } else { "Sound on" };
    let mute = Control::shortcut('m', label, SETTINGS.offered("view.sound", !view.sound));
    sizes
        .into_iter()
        .map(resize)
        .chain([mute])
        .map(|control| control.announced().map(Command::Game))
        .collect()
}

/// Those that differ in this window.
fn text_sizes(shell: &Shell) -> Vec<f64> {
    let too_large = TEXT_SIZES.iter().position(|&size| size >= shell.split().largest_text_size - 0.1);
    TEXT_SIZES[..too_large.map_or(TEXT_SIZES.len(), |first| first + 1)].to_vec()
}

fn text_size(size: f64) -> Setting {
    SETTINGS.offered("view.text_size", size)
}
