//! Copying and pasting, for a field and for a scene.

use super::{Errand, Shell};
use crate::text::{Problem, problem, quoted};

const LARGEST_PASTE_KB: usize = 100;

impl Shell {
    /// With nothing to copy, the clipboard keeps what it has.
    pub(super) fn copy(&mut self, text: String) {
        if !text.is_empty() {
            self.copied = text.clone();
            self.ask_for(Errand::Copy(text));
        }
    }

    /// A script has no clipboard but its own.
    pub(super) fn ask_for_paste(&mut self) {
        if self.errands.is_some() {
            self.ask_for(Errand::Paste);
        } else {
            self.paste(Ok(self.copied.clone()));
        }
    }

    /// Takes what the clipboard held.
    pub fn paste(&mut self, text: Result<String, Problem>) {
        if let Err(problem) = text.and_then(|text| self.take_pasted(&text)) {
            self.refuse_input(problem);
        }
    }

    /// What the scene can read is for the scene, even while a field is open.
    fn take_pasted(&mut self, text: &str) -> Result<(), Problem> {
        if text.len() > LARGEST_PASTE_KB * 1000 {
            return Err(problem!("the clipboard holds more than the limit of {LARGEST_PASTE_KB} KB"));
        }
        let steps = self.arcade.scene().map_or(Ok(Vec::new()), |scene| scene.read_pasted(text))?;
        if !steps.is_empty() {
            steps.into_iter().try_for_each(|step| self.apply(step))?;
            self.show_sheet(None);
            self.focus.editor = None;
            Ok(())
        } else if self.is_typing() {
            // A spreadsheet's cell comes with the end of its line.
            self.insert(text.trim());
            Ok(())
        } else {
            Err(problem!("there is nothing in {} to paste here", quoted(text.trim())))
        }
    }
}
