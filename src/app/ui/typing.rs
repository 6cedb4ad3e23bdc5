//! Handles input to an open field: keys, the mouse and pasted text.

use super::editor::KeyEffect;
use super::screen::caret_position_at;
use super::{SystemRequest, Ui};
use crate::framework::script::Key;
use crate::framework::text::{Problem, problem, quoted};
use crate::framework::{Role, Step, Task, Tone};

/// A longer text is parsed on another thread, and only if the scene has a `read_text` function.
const SHORT_PASTE_KB: usize = 100;
pub const MAX_PASTE_MB: u64 = 64;

impl Ui {
    /// Whether keys go to a field.
    pub fn is_typing(&self) -> bool {
        self.focus.editor.is_some()
    }

    pub(super) fn type_key(&mut self, key: Key) {
        let Some(editor) = &mut self.focus.editor else { return };
        let id = editor.id;
        match editor.handle_key(key) {
            KeyEffect::Edited(result) => self.messages.show_if_error(result),
            KeyEffect::Copy(text) => self.copy(text),
            KeyEffect::Paste => self.ask_for_paste(),
            KeyEffect::Cancel => (self.focus.editor, self.messages.notice) = (None, None),
            KeyEffect::Submit => self.submit(),
            KeyEffect::Leave { is_forward } => {
                self.leave_field();
                if !self.is_typing() {
                    let layout = self.layout();
                    self.focus.focused = layout.next_widget(Some(id), is_forward);
                    let next = self.focus.focused.and_then(|id| layout.widget(id));
                    if let Some(field) = next.filter(|widget| matches!(widget.role, Role::Field(_))) {
                        self.activate(field.id);
                    }
                }
            }
        }
        // The error was about the old text, so an edit clears it.
        if self.is_typing() && self.focus.refused_field().is_none() {
            self.messages.notice = None;
        }
    }

    /// Moves the caret to the mouse. A drag extends the selection, and a double click keeps all text selected.
    pub(super) fn point_in_field(&mut self, is_dragging: bool) {
        let layout = self.layout();
        if let (Some(editor), Some(mouse)) = (&mut self.focus.editor, layout.mouse)
            && !self.pointer.is_double_clicking()
            && let Some(placed) = layout.find(editor.id)
        {
            let place = caret_position_at(placed, editor, mouse.x);
            if is_dragging { editor.select_to(place) } else { editor.move_to(place) }
        }
    }

    /// Handles Tab or a click elsewhere. This submits the text, except in the main field, which needs Enter.
    pub(super) fn leave_field(&mut self) {
        if self.layout().panel.main_field() == self.focus.open_field() {
            (self.focus.editor, self.messages.notice) = (None, None);
        }
        self.submit();
    }

    /// Closes the field if its text is accepted. Otherwise the field stays open and shows the error.
    fn submit(&mut self) {
        let Some(mut editor) = self.focus.editor.take() else { return };
        self.messages.notice = None;
        let result = editor.command().map_or(Ok(()), |command| self.run_command(command?));
        if result.is_err() {
            editor.refuse();
            self.focus.editor = Some(editor);
        } else if self.layout().panel.main_field() == Some(editor.id) && editor.end() > 0 {
            // The answer was wrong. Reopen the field, so that the next letters do not act as shortcuts.
            self.activate(editor.id);
        }
        self.messages.show_if_error(result);
    }

    pub(super) fn copy(&mut self, text: String) {
        match self.is_in_window() {
            // With nothing to copy, the clipboard keeps what it has.
            _ if text.is_empty() => {}
            true => self.outbox.ask(SystemRequest::Copy(text)),
            false => self.outbox.copied = text,
        }
    }

    pub(super) fn ask_for_paste(&mut self) {
        if self.is_in_window() {
            self.outbox.ask(SystemRequest::Paste);
        } else {
            self.paste(Ok(self.outbox.copied.clone()));
        }
    }

    /// Handles text from the clipboard or from a dropped file.
    pub fn paste(&mut self, text: Result<String, Problem>) {
        let result = text.and_then(|text| self.handle_pasted(text));
        if let (Err(_), Some(editor)) = (&result, &mut self.focus.editor) {
            editor.is_refused = true;
        }
        self.messages.show_if_error(result);
    }

    /// Applies the steps of a long paste, if they are ready.
    pub fn collect_paste(&mut self) -> Result<(), Problem> {
        let result = self.long_paste.as_mut().and_then(|task| task.poll(&self.session.runner).cloned());
        let Some(steps) = result else { return Ok(()) };
        self.long_paste = None;
        match steps? {
            steps if steps.is_empty() => Err(problem!("this scene cannot use that text")),
            steps => self.apply_pasted(steps),
        }
    }

    fn apply_pasted(&mut self, steps: Vec<Step>) -> Result<(), Problem> {
        steps.into_iter().try_for_each(|step| self.apply(step))?;
        self.show_sheet(None);
        self.focus.editor = None;
        Ok(())
    }

    fn start_long_paste(&mut self, text: String) -> Result<(), Problem> {
        let Some(read) = self.session.descriptor().and_then(|scene| scene.syntax.read_text) else {
            return Err(problem!("the clipboard holds more than the limit of {SHORT_PASTE_KB} KB"));
        };
        if text.len() as u64 > MAX_PASTE_MB * 1_000_000 {
            return Err(problem!("the clipboard holds more than the limit of {MAX_PASTE_MB} MB"));
        }
        self.long_paste = Some(Task::new(move |_| read(&text)));
        self.messages.notice = Some(Tone::Plain.says("Reading the text…"));
        self.collect_paste()
    }

    /// Text that the scene can parse goes to the scene, even while a field is open.
    fn handle_pasted(&mut self, text: String) -> Result<(), Problem> {
        self.long_paste = None;
        if text.len() > SHORT_PASTE_KB * 1000 {
            return self.start_long_paste(text);
        }
        let steps = match self.session.game().map(|game| (game, game.descriptor.syntax.read_text)) {
            Some((_, Some(read))) => read(&text)?,
            Some((game, None)) => game.scene.read_pasted(&text)?,
            None => Vec::new(),
        };
        if !steps.is_empty() {
            self.apply_pasted(steps)
        } else if let Some(editor) = &mut self.focus.editor {
            self.messages.notice = None;
            // A cell copied from a spreadsheet ends with a newline.
            editor.insert(text.trim().trim_start_matches('\u{feff}'))
        } else {
            Err(problem!("there is nothing in {} to paste here", quoted(text.trim())))
        }
    }
}
