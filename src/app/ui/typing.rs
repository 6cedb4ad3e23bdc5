//! Routes what goes into an open field: keys, the mouse, and what is pasted.

use super::editor::KeyEffect;
use super::screen::place_in_field;
use super::{SystemRequest, Ui};
use crate::framework::script::Key;
use crate::framework::text::{Problem, problem, quoted};
use crate::framework::{Role, Step, Task, Tone};

/// A longer text is read on another thread, and only by a scene that has a reader for it.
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
        match editor.take_key(key) {
            KeyEffect::Edited(result) => self.messages.show_any_refusal(result),
            KeyEffect::Copy(text) => self.copy(text),
            KeyEffect::Paste => self.ask_for_paste(),
            KeyEffect::Cancel => (self.focus.editor, self.messages.notice) = (None, None),
            KeyEffect::HandIn => self.hand_in(),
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
        // A refusal is about the text as it was.
        if self.is_typing() && self.focus.refused_field().is_none() {
            self.messages.notice = None;
        }
    }

    /// Brings the caret to the mouse. A drag selects on its way, and a double click leaves all selected.
    pub(super) fn point_in_field(&mut self, is_dragging: bool) {
        let layout = self.layout();
        if let (Some(editor), Some(mouse)) = (&mut self.focus.editor, layout.mouse)
            && !self.pointer.is_double_clicking()
            && let Some(placed) = layout.find(editor.id)
        {
            let place = place_in_field(placed, editor, mouse.x);
            if is_dragging { editor.select_to(place) } else { editor.move_to(place) }
        }
    }

    /// For a Tab or a click elsewhere, which keep what was typed unless it takes Enter.
    pub(super) fn leave_field(&mut self) {
        if self.layout().panel.main_field() == self.focus.open_field() {
            (self.focus.editor, self.messages.notice) = (None, None);
        }
        self.hand_in();
    }

    /// Closes the field if what was typed is taken. If not, it stays open and says why.
    fn hand_in(&mut self) {
        let Some(mut editor) = self.focus.editor.take() else { return };
        self.messages.notice = None;
        let result = editor.command().map_or(Ok(()), |command| self.run_command(command?));
        if result.is_err() {
            editor.refuse();
            self.focus.editor = Some(editor);
        } else if self.layout().panel.main_field() == Some(editor.id) && editor.end() > 0 {
            // It still waits for the right answer, whose letters must not be taken for keys.
            self.activate(editor.id);
        }
        self.messages.show_any_refusal(result);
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

    /// Takes what the clipboard or a dropped text file held.
    pub fn paste(&mut self, text: Result<String, Problem>) {
        let result = text.and_then(|text| self.take_pasted(text));
        if let (Err(_), Some(editor)) = (&result, &mut self.focus.editor) {
            editor.is_refused = true;
        }
        self.messages.show_any_refusal(result);
    }

    /// Takes the steps of a long paste, if they are ready.
    pub fn collect_paste(&mut self) -> Result<(), Problem> {
        let result = self.long_paste.as_mut().and_then(|task| task.poll(&self.session.runner).cloned());
        let Some(steps) = result else { return Ok(()) };
        self.long_paste = None;
        match steps? {
            steps if steps.is_empty() => Err(problem!("there is nothing in that text to use here")),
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

    /// What the scene can read is for the scene, even while a field is open.
    fn take_pasted(&mut self, text: String) -> Result<(), Problem> {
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
            // A spreadsheet's cell comes with the end of its line.
            editor.insert(text.trim().trim_start_matches('\u{feff}'))
        } else {
            Err(problem!("there is nothing in {} to paste here", quoted(text.trim())))
        }
    }
}
