//! Translates winit's key events to the app's keys, for any keyboard layout.

use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::app::ui::Ui;
use crate::framework::script::{Arrow, Key};

/// The character that each physical key has in the US layout.
#[rustfmt::skip]
const US_LAYOUT: [(KeyCode, char); 40] = {
    use KeyCode::*;
    [
        (Digit1, '1'), (Digit2, '2'), (Digit3, '3'), (Digit4, '4'), (Digit5, '5'), (Digit6, '6'),
        (Digit7, '7'), (Digit8, '8'), (Digit9, '9'), (Digit0, '0'), (Minus, '-'), (Equal, '='),
        (KeyQ, 'q'), (KeyW, 'w'), (KeyE, 'e'), (KeyR, 'r'), (KeyT, 't'), (KeyY, 'y'), (KeyU, 'u'),
        (KeyI, 'i'), (KeyO, 'o'), (KeyP, 'p'),
        (KeyA, 'a'), (KeyS, 's'), (KeyD, 'd'), (KeyF, 'f'), (KeyG, 'g'), (KeyH, 'h'), (KeyJ, 'j'),
        (KeyK, 'k'), (KeyL, 'l'),
        (KeyZ, 'z'), (KeyX, 'x'), (KeyC, 'c'), (KeyV, 'v'), (KeyB, 'b'), (KeyN, 'n'), (KeyM, 'm'),
        (Comma, ','), (Period, '.'),
    ]
};

/// Returns the key that an event presses, if the app knows that key.
pub fn translate(event: &KeyEvent, modifiers: ModifiersState, ui: &Ui) -> Option<Key> {
    // Alt shortcuts are left to the desktop.
    if modifiers.alt_key() || !event.state.is_pressed() {
        return None;
    }
    let arrow = if is_shortcut(modifiers) {
        Key::CtrlArrow
    } else if modifiers.shift_key() {
        Key::ShiftArrow
    } else {
        Key::Arrow
    };
    let key = match event.logical_key.as_ref() {
        Logical::Character(text) => {
            let character = with_layout_fallback(text.chars().next()?, event.physical_key, modifiers, ui);
            character_key(character, modifiers, ui)
        }
        // These switch the keyboard's layout, or open a search.
        Logical::Named(NamedKey::Space | NamedKey::Enter) if is_shortcut(modifiers) => return None,
        Logical::Named(NamedKey::Space) => Key::Char(' '),
        Logical::Named(NamedKey::Enter) => Key::Enter,
        Logical::Named(NamedKey::Escape) => Key::Escape,
        Logical::Named(NamedKey::Tab) if modifiers.shift_key() => Key::ShiftTab,
        Logical::Named(NamedKey::Tab) => Key::Tab,
        Logical::Named(NamedKey::Insert) if modifiers.shift_key() => Key::Ctrl('v'),
        Logical::Named(NamedKey::Insert) if is_shortcut(modifiers) => Key::Ctrl('c'),
        Logical::Named(NamedKey::Backspace) if is_shortcut(modifiers) => Key::CtrlBackspace,
        Logical::Named(NamedKey::Backspace) => Key::Backspace,
        Logical::Named(NamedKey::Delete) => Key::Delete,
        Logical::Named(NamedKey::Home) if modifiers.shift_key() => Key::ShiftHome,
        Logical::Named(NamedKey::Home) => Key::Home,
        Logical::Named(NamedKey::End) if modifiers.shift_key() => Key::ShiftEnd,
        Logical::Named(NamedKey::End) => Key::End,
        Logical::Named(NamedKey::F1) => Key::F1,
        Logical::Named(NamedKey::ArrowLeft) => arrow(Arrow::Left),
        Logical::Named(NamedKey::ArrowRight) => arrow(Arrow::Right),
        Logical::Named(NamedKey::ArrowUp) => arrow(Arrow::Up),
        Logical::Named(NamedKey::ArrowDown) => arrow(Arrow::Down),
        Logical::Named(NamedKey::F3) => Key::F3,
        Logical::Named(NamedKey::F5) => Key::F5,
        Logical::Named(NamedKey::PageUp) => Key::PageUp,
        Logical::Named(NamedKey::PageDown) => Key::PageDown,
        Logical::Named(NamedKey::F11) => Key::F11,
        Logical::Named(NamedKey::F12) => Key::F12,
        _ => return None,
    };
    (!event.repeat || may_repeat(key, ui.is_typing())).then_some(key)
}

/// Whether a held key repeats. Holding Space must not play sixty shots, and F12 must not write sixty files.
fn may_repeat(key: Key, is_typing: bool) -> bool {
    match key {
        Key::Arrow(_) | Key::ShiftArrow(_) | Key::CtrlArrow(_) | Key::Tab | Key::ShiftTab => true,
        Key::Char(',' | '.' | '+' | '=' | '-') => true,
        Key::Char(_) | Key::Backspace | Key::CtrlBackspace | Key::Delete => is_typing,
        _ => false,
    }
}

/// Returns the typed character, or falls back to the US character of the same physical key. A Russian
/// layout has no Latin letters, and a French layout needs Shift for digits.
fn with_layout_fallback(
    character: char,
    physical_key: PhysicalKey,
    modifiers: ModifiersState,
    ui: &Ui,
) -> char {
    let Some(&(_, us_character)) = US_LAYOUT.iter().find(|&&(code, _)| physical_key == code) else {
        return character;
    };
    let key = if is_shortcut(modifiers) { Key::Ctrl(character) } else { Key::Char(character) };
    let is_text = ui.is_typing() && !is_shortcut(modifiers);
    let uses_us_layout = if us_character.is_ascii_digit() {
        !modifiers.shift_key() && !ui.has_widget_for(key) && (is_shortcut(modifiers) || !ui.awaits_answer())
    } else {
        !character.is_ascii()
    };
    if uses_us_layout && !is_text { us_character } else { character }
}

/// Whether Ctrl is held, or Cmd on a Mac.
fn is_shortcut(modifiers: ModifiersState) -> bool {
    modifiers.control_key() || modifiers.super_key()
}

fn character_key(character: char, modifiers: ModifiersState, ui: &Ui) -> Key {
    let character = character.to_ascii_lowercase();
    // The usual undo and redo shortcuts act as the panel's own keys, unless a text field is open.
    let panel_key_or_ctrl = |key, in_field| {
        if ui.has_widget_for(key) { key } else { Key::Ctrl(in_field) }
    };
    match (character, modifiers.shift_key()) {
        _ if !is_shortcut(modifiers) => Key::Char(character),
        // macOS reserves F11, so Ctrl+Cmd+F replaces it.
        ('f', _) if modifiers.control_key() && modifiers.super_key() => Key::F11,
        ('z', false) => panel_key_or_ctrl(Key::Char('u'), 'z'),
        ('z', true) | ('y', _) => panel_key_or_ctrl(Key::Char('y'), 'y'),
        _ => Key::Ctrl(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::session::{Console, Session};

    #[test]
    fn the_shortcuts_for_undo_and_redo_never_type_a_letter() {
        for (script, expected) in [
            ("scene practice", [Key::Ctrl('z'), Key::Ctrl('y')]),
            ("scene viewport-lab\nprobe 1 1\nprobe 2 2\ndo undo", [Key::Char('u'), Key::Char('y')]),
        ] {
            let mut ui = Ui::new(Session::new(Default::default(), 0, Console::silent()));
            ui.run(script.as_bytes()).unwrap();
            assert_eq!(['z', 'y'].map(|key| character_key(key, ModifiersState::CONTROL, &ui)), expected);
        }
    }
}
