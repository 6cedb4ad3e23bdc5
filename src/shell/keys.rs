//! What the keys do: they move the focus or the pointer, or press a widget.

use super::editor::Editor;
use super::layout::Layout;
use super::{Errand, Shell};
use crate::scenes::{Id, Nudge};
use crate::script::{Arrow, Key};

#[derive(Default)]
pub struct Focus {
    /// The widget that Enter presses. Should it go away, Enter does nothing.
    pub focused: Option<Id>,
    pub editor: Option<Editor>,
}

impl Shell {
    pub(super) fn press_key(&mut self, key: Key) {
        match key {
            Key::F3 => self.messages.shows_frame_figures = !self.messages.shows_frame_figures,
            Key::F11 => self.ask_for(Errand::FullScreen),
            Key::F12 => self.ask_for(Errand::Screenshot),
            other => {
                if self.is_typing() {
                    self.type_key(other);
                } else {
                    self.command_key(other);
                }
            }
        }
    }

    /// Whether a widget has this key, or it would begin an answer.
    pub fn has_use_for(&self, key: Key) -> bool {
        let layout = Layout::of(self);
        layout.widget_with_key(key).is_some()
            || (layout.panel.main_field.is_some() && matches!(key, Key::Char(_)))
    }

    fn command_key(&mut self, key: Key) {
        self.forget_last_answer();
        let (layout, focused) = (Layout::of(self), self.focus.focused);
        let is_gripping = self.is_gripping();
        match (key, focused) {
            (Key::Escape, _) if is_gripping => self.pointer.held = None,
            (Key::Enter | Key::Char(' '), _) if is_gripping => {}
            (Key::Tab | Key::ShiftTab, _) => {
                self.focus.focused = layout.next_widget(focused, key == Key::Tab)
            }
            (Key::Arrow(arrow) | Key::ShiftArrow(arrow), _) => {
                if self.arcade.game().is_some() && self.sheet.is_none() {
                    self.nudge(arrow, key == Key::ShiftArrow(arrow));
                } else {
                    self.focus.focused = layout.widget_towards(focused, arrow);
                }
            }
            (Key::Escape, Some(_)) if self.sheet.is_none() => self.focus.focused = None,
            (Key::Escape, None) if self.sheet.is_none() && self.arcade.game().is_none() => {
                self.ask_for(Errand::LeaveFullScreen)
            }
            (Key::Enter | Key::Char(' '), Some(id)) => self.activate(id),
            (Key::Enter | Key::Char(' '), None) => self.confirm(&layout),
            _ => {
                if let Some(id) = layout.widget_with_key(key) {
                    self.activate(id);
                } else if let (Key::Char(_), Some(field), None) = (key, layout.panel.main_field, self.sheet)
                    && layout.keyed.iter().all(|widget| widget.key != Some(key))
                {
                    self.activate(field);
                    self.type_key(key);
                }
            }
        }
    }

    /// Presses the widget that has Space for its key, or else clicks where the pointer is.
    fn confirm(&mut self, layout: &Layout) {
        if self.sheet.is_some() {
            return;
        }
        if let Some(id) = layout.widget_with_key(Key::Char(' ')) {
            // A second tap, after this one has brought the next hole, must not be a shot.
            self.pointer.in_world = None;
            self.activate(id);
        } else {
            self.press_in_world(false);
            self.release_in_world();
        }
    }

    fn nudge(&mut self, arrow: Arrow, is_fine: bool) {
        self.focus.focused = None;
        let direction = if self.is_turned() { -arrow.direction() } else { arrow.direction() };
        let view = self.view(0.0);
        match self.arcade.scene_mut().and_then(|scene| scene.arrow(direction, is_fine, view)) {
            Some(Nudge::Aimed) => (self.pointer.mouse, self.pointer.in_world) = (None, None),
            Some(Nudge::PointAt(point)) => {
                self.point_at(point);
                self.keep_in_sight(point);
            }
            Some(Nudge::Step(step)) => self.take_step(step),
            None => {}
        }
    }
}
