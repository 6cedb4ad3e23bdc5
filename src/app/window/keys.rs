//! winit's key events as the shell's keys, on any layout of keyboard.

use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::app::ui::Ui;
use crate::framework::script::{Arrow, Key};

/// The keys that a US keyboard has in these places.
#[rustfmt::skip]
const PLACES: [(KeyCode, char); 40] = {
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

/// The key that an event presses, if it is one that the shell knows.
pub fn translate(event: &KeyEvent, modifiers: ModifiersState, ui: &Ui) -> Option<Key> {
    // Alt belongs to the desktop.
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
            let character = meant(text.chars().next()?, event.physical_key, modifiers, ui);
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

/// Holding Space must not play sixty shots, nor F12 write sixty files.
fn may_repeat(key: Key, is_typing: bool) -> bool {
    match key {
        Key::Arrow(_) | Key::ShiftArrow(_) | Key::CtrlArrow(_) | Key::Tab | Key::ShiftTab => true,
        Key::Char(',' | '.' | '+' | '=' | '-') => true,
        Key::Char(_) | Key::Backspace | Key::CtrlBackspace | Key::Delete => is_typing,
        _ => false,
    }
}

/// The character itself, or else the one that its place stands for: a Russian keyboard has no Latin
/// letters, and a French one has its digits only with Shift.
fn meant(character: char, place: PhysicalKey, modifiers: ModifiersState, ui: &Ui) -> char {
    let Some(&(_, usual)) = PLACES.iter().find(|&&(code, _)| place == code) else { return character };
    let key = if is_shortcut(modifiers) { Key::Ctrl(character) } else { Key::Char(character) };
    let is_text = ui.is_typing() && !is_shortcut(modifiers);
    let counts_by_place = if usual.is_ascii_digit() {
        !modifiers.shift_key() && !ui.has_widget_for(key) && (is_shortcut(modifiers) || !ui.awaits_answer())
    } else {
        !character.is_ascii()
    };
    if counts_by_place && !is_text { usual } else { character }
}

/// With Ctrl, or on a Mac with Cmd.
fn is_shortcut(modifiers: ModifiersState) -> bool {
    modifiers.control_key() || modifiers.super_key()
}

fn character_key(character: char, modifiers: ModifiersState, ui: &Ui) -> Key {
    let character = character.to_ascii_lowercase();
    // The usual shortcuts for undo and redo stand for the panel's own keys, unless a field is open.
    let of_panel = |key, in_field| {
        if ui.has_widget_for(key) { key } else { Key::Ctrl(in_field) }
    };
    match (character, modifiers.shift_key()) {
        _ if !is_shortcut(modifiers) => Key::Char(character),
        // macOS keeps F11 for itself.
        ('f', _) if modifiers.control_key() && modifiers.super_key() => Key::F11,
        ('z', false) => of_panel(Key::Char('u'), 'z'),
        ('z', true) | ('y', _) => of_panel(Key::Char('y'), 'y'),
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
