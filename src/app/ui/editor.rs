//! The text of the open field, and what each key does to it.

use std::ops::Range;

use crate::framework::history::{Direction, History};
use crate::framework::script::{Arrow, Key};
use crate::framework::text::{Problem, problem, quoted};
use crate::framework::{Command, Field, Id};

const MAX_LENGTH: usize = 200;

/// A field that is being edited. Positions in its text lie between characters, and count from 0.
pub struct Editor {
    pub id: Id,
    /// The undo history: the text after each change.
    history: History<Vec<char>>,
    pub caret: usize,
    /// The other end of the selection. With nothing selected, it is the caret.
    pub anchor: usize,
    pub is_refused: bool,
    field: Field,
}

/// What the UI must do after a key press.
pub enum KeyEffect {
    Edited(Result<(), Problem>),
    Copy(String),
    Paste,
    Cancel,
    Submit,
    Leave { is_forward: bool },
}

impl Editor {
    /// Opens a field with all its text selected.
    pub fn new(id: Id, field: Field) -> Self {
        let characters: Vec<char> = field.value.chars().collect();
        Self {
            id,
            caret: characters.len(),
            anchor: 0,
            history: History::new(characters),
            is_refused: false,
            field,
        }
    }

    pub fn handle_key(&mut self, key: Key) -> KeyEffect {
        let (before, after, selection) = (self.caret.saturating_sub(1), self.caret + 1, self.selection());
        match key {
            Key::Char(character) => return KeyEffect::Edited(self.insert(&character.to_string())),
            Key::Backspace => self.erase_to(before),
            Key::CtrlBackspace => self.erase_to(self.start_of_word()),
            Key::Delete => self.erase_to(after),
            Key::Arrow(Arrow::Left) => {
                self.move_to(if selection.is_empty() { before } else { selection.start })
            }
            Key::Arrow(Arrow::Right) => {
                self.move_to(if selection.is_empty() { after } else { selection.end })
            }
            Key::Home | Key::CtrlArrow(Arrow::Left) => self.move_to(0),
            Key::End | Key::CtrlArrow(Arrow::Right) => self.move_to(self.end()),
            Key::ShiftArrow(Arrow::Left) => self.select_to(before),
            Key::ShiftArrow(Arrow::Right) => self.select_to(after),
            Key::ShiftHome => self.select_to(0),
            Key::ShiftEnd => self.select_to(self.end()),
            Key::Ctrl('a') => self.select_all(),
            Key::Ctrl('c') => return KeyEffect::Copy(self.part(selection)),
            Key::Ctrl('x') => {
                let text = self.part(selection);
                self.erase_to(self.caret);
                return KeyEffect::Copy(text);
            }
            Key::Ctrl('z') if self.history.can_go(Direction::Back) => {
                self.step_through_history(Direction::Back)
            }
            Key::Ctrl('y') if !self.history.is_at_end() => self.step_through_history(Direction::Forward),
            Key::Ctrl('v') => return KeyEffect::Paste,
            Key::Escape => return KeyEffect::Cancel,
            Key::Enter => return KeyEffect::Submit,
            Key::Tab | Key::ShiftTab => return KeyEffect::Leave { is_forward: key == Key::Tab },
            _ => {}
        }
        KeyEffect::Edited(Ok(()))
    }

    pub fn end(&self) -> usize {
        self.history.now().len()
    }

    pub fn text(&self) -> String {
        self.part(0..self.end())
    }

    pub fn part(&self, positions: Range<usize>) -> String {
        self.history.now()[positions].iter().collect()
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret) = (0, self.end());
    }

    pub fn move_to(&mut self, position: usize) {
        self.select_to(position);
        self.anchor = self.caret;
    }

    pub fn select_to(&mut self, position: usize) {
        self.caret = position.min(self.end());
    }

    /// Replaces the selection. Text that is too long or contains control characters is rejected.
    pub fn insert(&mut self, text: &str) -> Result<(), Problem> {
        let (selection, length) = (self.selection(), text.chars().count());
        self.is_refused = true;
        if self.end() - selection.len() + length > MAX_LENGTH {
            return Err(problem!("a field holds at most {MAX_LENGTH} characters"));
        }
        if text.contains(char::is_control) {
            return Err(problem!("{} is more than one line or cell", quoted(text)));
        }
        self.replace_selection(text);
        Ok(())
    }

    /// Erases the selection. If it is empty, erases from the caret to `position`.
    fn erase_to(&mut self, position: usize) {
        if self.selection().is_empty() {
            self.select_to(position);
        }
        self.replace_selection("");
    }

    fn replace_selection(&mut self, text: &str) {
        let selection = self.selection();
        if !selection.is_empty() || !text.is_empty() {
            self.history.push(self.history.now().clone());
        }
        self.history.now_mut().splice(selection.clone(), text.chars());
        self.move_to(selection.start + text.chars().count());
        self.is_refused = false;
    }

    fn step_through_history(&mut self, direction: Direction) {
        self.history.go(direction);
        self.move_to(self.end());
        self.is_refused = false;
    }

    /// The start of the word or number before the caret.
    fn start_of_word(&self) -> usize {
        let is_gap = |character: char| " ,;=()".contains(character);
        self.part(0..self.caret).trim_end_matches(is_gap).trim_end_matches(|c| !is_gap(c)).chars().count()
    }

    pub fn refuse(&mut self) {
        self.select_all();
        self.is_refused = true;
    }

    /// The command parsed from the text, or `None` if the text is unchanged.
    pub fn command(&self) -> Option<Result<Command, Problem>> {
        (self.text() != self.field.value).then(|| (self.field.read)(self.text().trim()))
    }
}
