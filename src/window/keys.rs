use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, ModifiersState, NamedKey};

use crate::script::{Arrow, Key};

/// The key that an event presses, if it is one that the shell knows.
pub fn translate(event: &KeyEvent, modifiers: ModifiersState, is_typing: bool) -> Option<Key> {
    let arrow = if is_shortcut(modifiers) {
        Key::CtrlArrow
    } else if modifiers.shift_key() {
        Key::ShiftArrow
    } else {
        Key::Arrow
    };
    let key = match event.logical_key.as_ref() {
        Logical::Character(text) => character_key(text.chars().next()?, modifiers, is_typing)?,
        Logical::Named(NamedKey::Space) => Key::Char(' '),
        Logical::Named(NamedKey::Enter) => Key::Enter,
        Logical::Named(NamedKey::Escape) => Key::Escape,
        Logical::Named(NamedKey::Tab) if modifiers.shift_key() => Key::ShiftTab,
        Logical::Named(NamedKey::Tab) => Key::Tab,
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
        Logical::Named(NamedKey::F11) => Key::F11,
        Logical::Named(NamedKey::F12) => Key::F12,
        _ => return None,
    };
    // Holding Space must not play sixty shots.
    let may_repeat = is_typing
        || matches!(
            key,
            Key::Arrow(_)
                | Key::ShiftArrow(_)
                | Key::CtrlArrow(_)
                | Key::Tab
                | Key::ShiftTab
                | Key::Char(',' | '.' | '+' | '=' | '-')
        );
    (event.state.is_pressed() && (may_repeat || !event.repeat)).then_some(key)
}

/// With Ctrl, or on a Mac with Cmd.
fn is_shortcut(modifiers: ModifiersState) -> bool {
    modifiers.control_key() || modifiers.super_key()
}

fn character_key(character: char, modifiers: ModifiersState, is_typing: bool) -> Option<Key> {
    let character = character.to_ascii_lowercase();
    if modifiers.alt_key() {
        return None;
    }
    if !is_shortcut(modifiers) {
        return Some(Key::Char(character));
    }
    // The usual shortcuts for undo and redo stand for the panel's own keys.
    Some(match (character, modifiers.shift_key(), is_typing) {
        ('z', false, false) => Key::Char('u'),
        ('z', true, false) | ('y', _, false) => Key::Char('y'),
        _ => Key::Ctrl(character),
    })
}
