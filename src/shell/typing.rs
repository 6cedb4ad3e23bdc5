//! What the keys and the mouse do in an open field.

use super::commands::Command;
use super::layout::Layout;
use super::{Shell, field};
use crate::scenes::{Id, Role};
use crate::script::{Arrow, Key};
use crate::text::Problem;

impl Shell {
    /// Whether keys go to a field.
    pub fn is_typing(&self) -> bool {
        self.focus.editor.is_some()
    }

    /// If so, the notice stands under the field.
    pub(super) fn is_refused_at_field(&self) -> bool {
        self.focus.editor.as_ref().is_some_and(|editor| editor.is_refused)
    }

    pub(super) fn type_key(&mut self, key: Key) {
        let Some(editor) = &mut self.focus.editor else { return };
        let (id, before, after, end) =
            (editor.id, editor.caret.saturating_sub(1), editor.caret + 1, editor.end());
        match key {
            Key::Char(character) => self.insert(&character.to_string()),
            Key::Backspace => editor.erase_to(before),
            Key::Delete => editor.erase_to(after),
            Key::Arrow(Arrow::Left) => editor.move_left(),
            Key::Arrow(Arrow::Right) => editor.move_right(),
            Key::Home | Key::CtrlArrow(Arrow::Left) => editor.move_to(0),
            Key::End | Key::CtrlArrow(Arrow::Right) => editor.move_to(end),
            Key::ShiftArrow(Arrow::Left) => editor.select_to(before),
            Key::ShiftArrow(Arrow::Right) => editor.select_to(after),
            Key::ShiftHome => editor.select_to(0),
            Key::ShiftEnd => editor.select_to(end),
            Key::Ctrl('a') => editor.select_all(),
            Key::Ctrl('c') => {
                let text = editor.part(editor.selection());
                self.copy(text);
            }
            Key::Ctrl('x') => {
                let text = editor.part(editor.selection());
                editor.erase_to(editor.caret);
                self.copy(text);
            }
            Key::Ctrl('v') => self.ask_for_paste(),
            Key::Escape => (self.focus.editor, self.messages.notice) = (None, None),
            Key::Enter => self.commit_edit(),
            Key::Tab | Key::ShiftTab => {
                self.leave_field();
                if !self.is_typing() {
                    self.go_on_from_field(id, key == Key::Tab);
                }
            }
            _ => {}
        }
        // A refusal is about the text as it was.
        if self.focus.editor.as_ref().is_some_and(|editor| !editor.is_refused) {
            self.messages.notice = None;
        }
    }

    pub(super) fn insert(&mut self, text: &str) {
        let Some(editor) = &mut self.focus.editor else { return };
        match editor.insert(text) {
            Ok(()) => self.messages.notice = None,
            Err(problem) => self.refuse_input(problem),
        }
    }

    pub(super) fn refuse_input(&mut self, problem: Problem) {
        if let Some(editor) = &mut self.focus.editor {
            editor.is_refused = true;
        }
        self.messages.show_any_refusal(Err(problem));
    }

    /// Brings the caret to the mouse. A drag selects on its way.
    pub(super) fn point_in_field(&mut self, is_dragging: bool) {
        let layout = Layout::of(self);
        let mouse = self.pointer.mouse.and_then(|mouse| layout.screen.under(mouse, self.size));
        let (Some(editor), Some(mouse)) = (&mut self.focus.editor, mouse) else { return };
        let Some(placed) = layout.find(editor.id) else { return };
        let place = field::place_nearest(placed, editor, mouse.x);
        if is_dragging { editor.select_to(place) } else { editor.move_to(place) }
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

    /// For a Tab or a click elsewhere, which keep what was typed unless it takes Enter.
    pub(super) fn leave_field(&mut self) {
        if Layout::of(self).panel.main_field == self.focus.editor.as_ref().map(|editor| editor.id) {
            (self.focus.editor, self.messages.notice) = (None, None);
        }
        self.commit_edit();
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
