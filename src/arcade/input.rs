//! Turns the mouse and the keys into steps and commands.

use glam::DVec2;

use super::editor::Editor;
use super::{Arcade, Event};
use crate::scenes::{Button, Command, Pointer, Tone};
use crate::script::{Arrow, Key};
use crate::text::Problem;

impl Arcade {
    /// `None` when the mouse has left the window.
    pub fn move_mouse(&mut self, mouse: Option<DVec2>) {
        self.mouse = mouse;
        self.opening_mouse.take_if(|opening| Some(*opening) != mouse);
        self.pointer = self.picked();
        self.drag();
    }

    /// Moves the pointer to a point of the world, with no mouse behind it.
    pub(super) fn point_at(&mut self, point: DVec2) {
        if self.game.is_none() {
            return self.move_mouse(Some(self.layout().stage.to_mouse(point, self.size)));
        }
        self.mouse = None;
        self.pointer = Some(point).filter(|&point| self.view(0.0).world.contains(point));
        self.drag();
    }

    fn drag(&mut self) {
        // Whoever points at the game means Space for the game.
        self.focused.take_if(|_| self.pointer.is_some() && self.game.is_some());
        let result = self.pointer_event(Pointer::Move);
        self.explain(result);
    }

    pub(super) fn click(&mut self) -> Result<(), Problem> {
        self.press()?;
        self.release()
    }

    pub(super) fn press(&mut self) -> Result<(), Problem> {
        let under = self.mouse.and_then(|mouse| self.layout().button_at(mouse));
        self.notice = None;
        if self.editor.as_ref().is_some_and(|editor| Some(editor.button) != under) {
            // Clicking away keeps what was typed, and does nothing else in the world.
            self.commit_edit();
            self.editor = None;
            if under.is_none() {
                return Ok(());
            }
        }
        (self.pressed, self.focused) = (under, None);
        if under.is_some() { Ok(()) } else { self.pointer_event(Pointer::Press) }
    }

    pub(super) fn release(&mut self) -> Result<(), Problem> {
        self.opening_mouse = None;
        let Some(pressed) = self.pressed.take() else { return self.pointer_event(Pointer::Release) };
        if self.mouse.and_then(|mouse| self.layout().button_at(mouse)) == Some(pressed) {
            let was_in_menu = self.game.is_none();
            self.activate(pressed);
            if was_in_menu {
                (self.opening_mouse, self.pointer) = (self.mouse, None);
            }
        }
        Ok(())
    }

    pub(super) fn key(&mut self, key: Key) -> Result<(), Problem> {
        match key {
            Key::F3 => self.shows_figures ^= true,
            Key::F11 => self.emit(|| Event::FullScreen),
            Key::F12 => self.emit(|| Event::Screenshot),
            _ if self.editor.is_some() => self.type_key(key),
            _ => return self.command_key(key),
        }
        Ok(())
    }

    /// The key that a notch of the wheel stands for: over the list of moves, a step through them.
    pub fn wheel_key(&self, is_up: bool) -> Option<Key> {
        let layout = self.layout();
        let list =
            layout.panel.moves.as_ref().filter(|_| !self.is_typing() && layout.is_over_list(self.mouse))?;
        if is_up { list.back.key } else { list.forward.key }
    }

    /// Whether keys go to a field.
    pub fn is_typing(&self) -> bool {
        self.editor.is_some()
    }

    fn command_key(&mut self, key: Key) -> Result<(), Problem> {
        self.notice = None;
        let is_confirming = matches!(key, Key::Enter | Key::Char(' '));
        let shortcut = if is_confirming { Key::Char(' ') } else { key };
        let layout = self.layout();
        let has_shortcut = |button: &Button| button.is_enabled && button.key == Some(shortcut);
        match (key, self.focused) {
            (Key::Tab, _) => self.focused = layout.next_button(self.focused, true),
            (Key::ShiftTab, _) => self.focused = layout.next_button(self.focused, false),
            (Key::Arrow(arrow) | Key::ShiftArrow(arrow), _) if self.game.is_none() => {
                self.focused = layout.button_towards(self.focused, arrow);
            }
            (Key::Arrow(arrow), _) => self.arrow(arrow, false),
            (Key::ShiftArrow(arrow), _) => self.arrow(arrow, true),
            (Key::Escape, Some(_)) => self.focused = None,
            (_, Some(focused)) if is_confirming => self.activate(focused),
            _ => {
                let shown = layout.buttons.iter().map(|placed| &placed.button);
                if let Some(button) =
                    layout.panel.shortcuts.iter().chain(shown).find(|button| has_shortcut(button))
                {
                    // A second tap of Space, after it has brought the next hole, must not be a shot.
                    self.pointer.take_if(|_| is_confirming);
                    self.perform(button.command.clone());
                } else if is_confirming {
                    self.pointer_event(Pointer::Press)?;
                    self.pointer_event(Pointer::Release)?;
                }
            }
        }
        Ok(())
    }

    fn arrow(&mut self, arrow: Arrow, fine: bool) {
        self.focused = None;
        let step =
            self.game.as_ref().and_then(|game| game.scene.arrow(arrow.direction(), fine, self.view(0.0)));
        let result = step.map_or(Ok(()), |step| self.apply(step));
        self.explain(result);
    }

    fn activate(&mut self, index: usize) {
        match self
            .layout()
            .buttons
            .into_iter()
            .nth(index)
            .map(|placed| placed.button)
            .filter(|button| button.is_enabled)
        {
            Some(Button { command: Command::Edit(field), .. }) => {
                self.editor = Some(Editor::new(index, field))
            }
            Some(button) => self.perform(button.command),
            None => {}
        }
    }

    fn perform(&mut self, command: Command) {
        let result = self.command(command);
        self.explain(result);
    }

    fn type_key(&mut self, key: Key) {
        let Some(editor) = &mut self.editor else { return };
        let button = editor.button;
        match key {
            Key::Char(character) => editor.insert(character),
            Key::Backspace => editor.erase(),
            Key::Escape => (self.editor, self.notice) = (None, None),
            Key::Enter => {
                self.commit_edit();
            }
            Key::Tab | Key::ShiftTab if self.commit_edit() => {
                let layout = self.layout();
                self.focused = layout.next_button(Some(button), key == Key::Tab);
                if let Some(next) = self
                    .focused
                    .filter(|&next| matches!(layout.buttons[next].button.command, Command::Edit(_)))
                {
                    self.activate(next);
                }
            }
            _ => {}
        }
    }

    /// Returns whether the typed value was taken. If not, the field stays open and the panel says why.
    fn commit_edit(&mut self) -> bool {
        let Some(mut editor) = self.editor.take() else { return true };
        self.notice = None;
        let result =
            editor.command().and_then(|command| command.map_or(Ok(()), |command| self.command(command)));
        let is_taken = result.is_ok();
        if !is_taken {
            editor.refuse();
            self.editor = Some(editor);
        }
        self.explain(result);
        is_taken
    }

    /// What a player asks for and cannot have is explained in the panel, and is no error.
    fn explain(&mut self, result: Result<(), Problem>) {
        if let Err(problem) = result {
            self.notify(Tone::Bad.says(format!("{problem}.")));
        }
    }
}
