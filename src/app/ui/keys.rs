//! Handles the keyboard. A key types text, moves the focus or the pointer, or presses a widget.

use super::layout::Layout;
use super::{SystemRequest, Ui};
use crate::framework::Gesture;
use crate::framework::script::Key;

impl Ui {
    pub(super) fn press_key(&mut self, key: Key) {
        match key {
            Key::F3 => self.messages.shows_frame_stats = !self.messages.shows_frame_stats,
            Key::F11 => self.outbox.ask(SystemRequest::FullScreen),
            Key::F12 => self.outbox.ask(SystemRequest::Screenshot),
            Key::F5 if self.is_typing() => {
                self.leave_field();
                if !self.is_typing() {
                    self.command_key(key);
                }
            }
            _ if self.is_typing() => self.type_key(key),
            _ => self.command_key(key),
        }
    }

    /// Whether this key would press a widget.
    pub fn has_widget_for(&self, key: Key) -> bool {
        !self.is_typing() && self.layout().widget_with_key(key).is_some()
    }

    /// Whether a letter that is not a shortcut would start typing an answer.
    pub fn awaits_answer(&self) -> bool {
        self.layout().panel.main_field().is_some()
    }

    fn command_key(&mut self, key: Key) {
        self.begin_action();
        let (layout, focused) = (self.layout(), self.focus.focused);
        self.focus.has_seen_result = layout.card.is_some();
        let is_gripping = self.snapshot().is_gripping();
        match (key, focused) {
            (Key::Escape, _) if is_gripping => self.pointer.held = None,
            (Key::Enter | Key::Char(' '), _) if is_gripping => {}
            (Key::Tab | Key::ShiftTab, _) => {
                self.focus.focused = layout.next_widget(focused, key == Key::Tab)
            }
            (Key::Arrow(_) | Key::ShiftArrow(_), _) if self.is_inspecting() && self.sheet.is_none() => {
                layout.widget_with_key(key).into_iter().for_each(|id| self.activate(id));
            }
            (Key::Arrow(arrow) | Key::ShiftArrow(arrow), _) => {
                if self.session.game().is_some() && self.sheet.is_none() {
                    self.focus.focused = None;
                    let direction =
                        if self.stage().framing.is_turned { -arrow.direction() } else { arrow.direction() };
                    self.gesture(Gesture::Arrow { direction, is_fine: key == Key::ShiftArrow(arrow) });
                } else {
                    self.focus.focused = layout.widget_towards(focused, arrow);
                }
            }
            (Key::Escape, Some(_)) if self.sheet.is_none() => self.focus.focused = None,
            (Key::Escape, None) if self.sheet.is_none() && self.session.game().is_none() => {
                self.outbox.ask(SystemRequest::LeaveFullScreen)
            }
            (Key::Enter | Key::Char(' '), Some(id)) => self.activate(id),
            (Key::Enter | Key::Char(' '), None) => self.confirm(&layout),
            _ => {
                if let Some(id) = layout.widget_with_key(key) {
                    self.activate(id);
                } else if let (Key::Char(_), Some(field), None) = (key, layout.panel.main_field(), self.sheet)
                    && layout
                        .keyed
                        .iter()
                        .all(|widget| widget.key != Some(key) || !widget.is_shown_when_disabled)
                {
                    self.activate(field);
                    self.type_key(key);
                }
            }
        }
    }

    /// A result card takes the focus when it appears, so that Space and Enter press its highlighted button.
    pub(super) fn give_focus_to_new_result(&mut self) {
        if self.focus.focused.is_some() && self.sheet.is_none() {
            let has_result = self.layout().card.is_some();
            if has_result && !self.focus.has_seen_result {
                self.focus.focused = None;
            }
            self.focus.has_seen_result = has_result;
        }
    }

    /// Presses the widget whose shortcut is Space. If there is none, clicks at the pointer.
    fn confirm(&mut self, layout: &Layout) {
        if self.sheet.is_some() {
            return;
        }
        if let Some(id) = layout.widget_with_key(Key::Char(' ')) {
            // This press may open the next hole. A second press must not then become a shot.
            self.pointer.in_world = None;
            self.activate(id);
        } else {
            self.press_in_world(false);
            self.release_in_world();
        }
    }
}
