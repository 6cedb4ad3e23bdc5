//! Handles mouse and keyboard actions in the world. The scene gets the first chance to interpret each one.

use super::Ui;
use super::pointer::{Held, Release};
use crate::framework::{Gesture, OverlayChange, Reply, Step};

impl Ui {
    /// A press becomes a click, unless the scene handles it, or it starts a drag on the scene's grip.
    pub(super) fn press_in_world(&mut self, can_drag: bool) {
        self.pointer.held = None;
        let Some(point) =
            self.pointer.in_world.filter(|_| self.session.game().is_some() && !self.is_inspecting())
        else {
            return;
        };
        let is_on_grip = can_drag && self.stage().framing.is_on_grip(point);
        self.pointer.held = Some(Held::World { at: point, dragged_to: point, is_on_grip });
        if !self.gesture(Gesture::Press(point)) && !is_on_grip {
            self.take_step(Step::Click(point));
        }
    }

    pub(super) fn release_in_world(&mut self) {
        if self.snapshot().is_gripping() {
            self.pointer.note_release(Release::EndedDrag);
        }
        self.gesture(Gesture::Release);
        self.pointer.held = None;
    }

    /// Sends a gesture to the scene, and acts on the reply. Returns whether the scene replied.
    pub(super) fn gesture(&mut self, gesture: Gesture) -> bool {
        if self.is_inspecting() {
            return false;
        }
        let view = self.snapshot().view();
        let Some(reply) = self.session.scene_mut().and_then(|scene| scene.handle_gesture(gesture, view))
        else {
            return false;
        };
        match reply {
            Reply::Step(step) => self.take_step(step),
            Reply::PointAt(point) => {
                self.point_at(point);
                // A zoomed view follows a pointer that the keys have moved out of it.
                let seen = self.stage().drawn.ortho().to_rect();
                if !seen.contains(point) {
                    let well_inside = seen.shrunk(0.1 * seen.size().min_element());
                    self.move_view(OverlayChange::Pan(point - well_inside.nearest(point)));
                }
            }
            Reply::Aimed => (self.pointer.mouse, self.pointer.in_world) = (None, None),
            Reply::Held => {}
            Reply::Copy(text) => self.copy(text),
        }
        true
    }

    /// Starts a new player action, which clears any notice or rejection left by the previous one.
    pub(super) fn begin_action(&mut self) {
        self.messages.notice = None;
        self.gesture(Gesture::Begin);
    }

    /// Applies the step that a gesture produced. If it is rejected, the player sees a notice.
    pub(super) fn take_step(&mut self, step: Step) {
        let result = self.apply(step);
        self.messages.show_if_error(result);
    }
}
