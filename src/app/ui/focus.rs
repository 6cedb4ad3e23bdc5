//! Keyboard focus: keys go to a widget, or into the open field.

use super::editor::Editor;
use crate::framework::Id;

#[derive(Default)]
pub struct Focus {
    /// The widget that Enter presses. If that widget disappears, Enter does nothing.
    pub focused: Option<Id>,
    /// Whether the result card was already visible when the focus was last checked.
    pub has_seen_result: bool,
    pub editor: Option<Editor>,
}

impl Focus {
    pub fn open_field(&self) -> Option<Id> {
        self.editor.as_ref().map(|editor| editor.id)
    }

    pub fn editor_of(&self, id: Id) -> Option<&Editor> {
        self.editor.as_ref().filter(|editor| editor.id == id)
    }

    /// The field whose text was rejected. The notice is then shown under that field.
    pub fn refused_field(&self) -> Option<Id> {
        self.editor.as_ref().filter(|editor| editor.is_refused).map(|editor| editor.id)
    }
}
