//! Routes what a screen reader asks of the outline's items.

use super::Shell;
use super::accessibility_tree::{SPOT, Wish};
use crate::framework::script::Key;
use crate::framework::{Id, Role, Step};

impl Shell {
    pub fn act_for_reader(&mut self, id: Id, wish: Wish) {
        self.forget_last_answer();
        let passages = self.arcade.scene().map(|scene| scene.passages()).unwrap_or_default();
        if let (SPOT, Some(disc)) = (id.0, passages.iter().filter_map(|passage| passage.spot).nth(id.1)) {
            self.point_at(disc.center);
            if matches!(wish, Wish::Press) {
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
        if !self.is_typing() && (is_field || matches!(wish, Wish::Press)) {
            self.activate(id);
        }
        if let (Wish::Enter(text), Some(editor)) = (wish, &mut self.focus.editor) {
            editor.select_all();
            match editor.insert(&text) {
                Ok(()) => self.type_key(Key::Enter),
                refusal => self.messages.show_any_refusal(refusal),
            }
        }
    }
}
