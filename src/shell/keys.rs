//! What the keys do: they type in a field, move the focus or the pointer, or press a widget.

use super::commands::Command;
use super::editor::Editor;
use super::layout::Layout;
use super::{Errand, Shell};
use crate::scenes::{Id, Nudge, Role};
use crate::script::{Arrow, Key};

#[derive(Default)]
pub struct Focus {
    /// The widget that Enter presses. Should it go away, Enter does nothing.
    pub focused: Option<Id>,
    pub editor: Option<Editor>,
}

impl Shell {
    /// Whether keys go to a field.
    pub fn is_typing(&self) -> bool {
        self.focus.editor.is_some()
    }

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

    fn command_key(&mut self, key: Key) {
        self.messages.notice = None;
        let (layout, focused) = (Layout::of(self), self.focus.focused);
        match (key, focused) {
            (Key::Tab | Key::ShiftTab, _) => {
                self.focus.focused = layout.next_widget(focused, key == Key::Tab)
            }
            (Key::Arrow(arrow) | Key::ShiftArrow(arrow), _) => {
                if self.arcade.game().is_some() {
                    self.nudge(arrow, key == Key::ShiftArrow(arrow));
                } else {
                    self.focus.focused = layout.widget_towards(focused, arrow);
                }
            }
            (Key::Escape, Some(_)) => self.focus.focused = None,
            (Key::Enter | Key::Char(' '), Some(id)) => self.activate(id),
            (Key::Enter | Key::Char(' '), None) => self.confirm(&layout),
            _ => {
                if let Some(id) = layout.widget_with_key(key) {
                    self.activate(id);
                }
            }
        }
    }

    /// Presses the widget that has Space for its key, or else clicks where the pointer is.
    fn confirm(&mut self, layout: &Layout) {
        if let Some(id) = layout.widget_with_key(Key::Char(' ')) {
            // A second tap, after this one has brought the next hole, must not be a shot.
            self.pointer.in_world = None;
            self.activate(id);
        } else {
            self.press_in_world();
            self.release_in_world();
        }
    }

    fn nudge(&mut self, arrow: Arrow, is_fine: bool) {
        self.focus.focused = None;
        match self.arcade.scene().and_then(|scene| scene.arrow(arrow.direction(), is_fine, self.view(0.0))) {
            Some(Nudge::PointAt(point)) => self.point_at(point),
            Some(Nudge::Step(step)) => self.take_step(step),
            None => {}
        }
    }

    fn type_key(&mut self, key: Key) {
        let Some(editor) = &mut self.focus.editor else { return };
        let id = editor.id;
        match key {
            Key::Char(character) => editor.insert(character),
            Key::Backspace => editor.erase(),
            Key::Escape => (self.focus.editor, self.messages.notice) = (None, None),
            Key::Enter => self.commit_edit(),
            Key::Tab | Key::ShiftTab => {
                self.commit_edit();
                if !self.is_typing() {
                    self.go_on_from_field(id, key == Key::Tab);
                }
            }
            _ => {}
        }
    }

    /// Moves the focus, and goes on typing if that is in another field.
    fn go_on_from_field(&mut self, field: Id, is_forward: bool) {
        let layout = Layout::of(self);
        self.focus.focused = layout.next_widget(Some(field), is_forward);
        if let Some(next) = self.focus.focused.and_then(|id| layout.widget(id))
            && matches!(next.role, Role::Field(_))
        {
            self.activate(next.id);
        }
    }

    /// Closes the field if what was typed is taken. If not, it stays open and says why.
    pub(super) fn commit_edit(&mut self) {
        let Some(mut editor) = self.focus.editor.take() else { return };
        self.messages.notice = None;
        let result = match editor.request() {
            Some(request) => request.and_then(|request| self.run_command(Command::Game(request))),
            None => Ok(()),
        };
        if result.is_err() {
            editor.refuse();
            self.focus.editor = Some(editor);
        }
        self.messages.show_any_refusal(result);
    }
}
