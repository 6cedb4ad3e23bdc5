use crate::scenes::{Field, Id, Request};
use crate::text::Problem;

const LONGEST: usize = 24;

/// A field that is being typed in.
pub struct Editor {
    pub id: Id,
    pub text: String,
    /// While all of the text is selected, typing replaces it.
    pub is_selected: bool,
    pub is_refused: bool,
    field: Field,
}

impl Editor {
    pub fn new(id: Id, field: Field) -> Self {
        Self { id, text: field.value.clone(), is_selected: true, is_refused: false, field }
    }

    pub fn insert(&mut self, character: char) {
        self.drop_selection();
        if self.text.len() < LONGEST {
            self.text.push(character);
        }
    }

    pub fn erase(&mut self) {
        self.drop_selection();
        self.text.pop();
    }

    pub fn refuse(&mut self) {
        (self.is_selected, self.is_refused) = (true, true);
    }

    /// What the text asks for, or `None` if it is unchanged.
    pub fn request(&self) -> Option<Result<Request, Problem>> {
        (self.text != self.field.value).then(|| (self.field.read)(&self.text))
    }

    fn drop_selection(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        self.is_refused = false;
    }
}
