use std::ops::Range;

use crate::scenes::{Field, Id, Request};
use crate::text::{Problem, problem, quoted};

const LONGEST: usize = 60;

/// A field that is being typed in. Places in its text lie between characters, and count from 0.
pub struct Editor {
    pub id: Id,
    characters: Vec<char>,
    pub caret: usize,
    /// The other end of the selection. With nothing selected, it is the caret.
    pub anchor: usize,
    pub is_refused: bool,
    field: Field,
}

impl Editor {
    /// With all of it selected.
    pub fn new(id: Id, field: Field) -> Self {
        let characters: Vec<char> = field.value.chars().collect();
        Self { id, caret: characters.len(), anchor: 0, characters, is_refused: false, field }
    }

    pub fn end(&self) -> usize {
        self.characters.len()
    }

    pub fn text(&self) -> String {
        self.part(0..self.end())
    }

    pub fn part(&self, places: Range<usize>) -> String {
        self.characters[places].iter().collect()
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.end());
    }

    pub fn move_to(&mut self, place: usize) {
        self.select_to(place);
        self.anchor = self.caret;
    }

    pub fn select_to(&mut self, place: usize) {
        self.caret = place.min(self.end());
    }

    /// By one character, or to that side of the selection.
    pub fn move_left(&mut self) {
        let selection = self.selection();
        self.move_to(if selection.is_empty() { self.caret.saturating_sub(1) } else { selection.start });
    }

    pub fn move_right(&mut self) {
        let selection = self.selection();
        self.move_to(if selection.is_empty() { self.caret + 1 } else { selection.end });
    }

    /// Puts a text in place of the selection. One that does not fit changes nothing.
    pub fn insert(&mut self, text: &str) -> Result<(), Problem> {
        let (selection, length) = (self.selection(), text.chars().count());
        if self.end() - selection.len() + length > LONGEST {
            return Err(problem!("a field holds {LONGEST} characters at most"));
        }
        if text.contains(char::is_control) {
            return Err(problem!("{} is more than one line or cell", quoted(text)));
        }
        self.erase_to(self.caret);
        self.characters.splice(self.caret..self.caret, text.chars());
        self.move_to(self.caret + length);
        Ok(())
    }

    /// Erases the selection, or with none all between the caret and a place.
    pub fn erase_to(&mut self, place: usize) {
        if self.selection().is_empty() {
            self.select_to(place);
        }
        let selection = self.selection();
        self.characters.drain(selection.clone());
        self.move_to(selection.start);
        self.is_refused = false;
    }

    pub fn refuse(&mut self) {
        self.select_all();
        self.is_refused = true;
    }

    /// What the text asks for, or `None` if it is unchanged.
    pub fn request(&self) -> Option<Result<Request, Problem>> {
        (self.text() != self.field.value).then(|| (self.field.read)(self.text().trim()))
    }
}
