//! Where the keys go: to a widget, or into the field that is open.

use super::editor::Editor;
use crate::framework::Id;

#[derive(Default)]
pub struct Focus {
    /// The widget that Enter presses. Should it go away, Enter does nothing.
    pub focused: Option<Id>,
    pub editor: Option<Editor>,
}

impl Focus {
    pub fn open_field(&self) -> Option<Id> {
        self.editor.as_ref().map(|editor| editor.id)
    }

    pub fn editor_of(&self, id: Id) -> Option<&Editor> {
        self.editor.as_ref().filter(|editor| editor.id == id)
    }

    /// The field whose text was refused. The notice then stands under it.
    pub fn refused_field(&self) -> Option<Id> {
        self.editor.as_ref().filter(|editor| editor.is_refused).map(|editor| editor.id)
    }
}
