//! Handles a screen reader's actions on the items of the accessibility tree.

use super::Ui;
use super::accessibility_tree::{AccessibilityAction, SPOT};
use crate::framework::script::Key;
use crate::framework::{Id, Role, Step};

impl Ui {
    pub fn handle_accessibility_action(&mut self, id: Id, action: AccessibilityAction) {
        self.begin_action();
        let labels = self.session.scene().map(|scene| scene.accessible_labels()).unwrap_or_default();
        if let (SPOT, Some(disc)) = (id.0, labels.iter().filter_map(|label| label.spot).nth(id.1)) {
            self.point_at(disc.center);
            if matches!(action, AccessibilityAction::Press) {
                self.take_step(Step::Click(disc.center));
            }
            return;
        }
        if self.focus.open_field().is_some_and(|field| field != id) {
            self.leave_field();
            self.focus.editor = None;
        }
        self.focus.focused = Some(id);
        let is_field = self.layout().widget(id).is_some_and(|widget| matches!(widget.role, Role::Field(_)));
        if !self.is_typing() && (is_field || matches!(action, AccessibilityAction::Press)) {
            self.activate(id);
        }
        if let (AccessibilityAction::Enter(text), Some(editor)) = (action, &mut self.focus.editor) {
            editor.select_all();
            match editor.insert(&text) {
                Ok(()) => self.type_key(Key::Enter),
                refusal => self.messages.show_if_error(refusal),
            }
        }
    }
}
