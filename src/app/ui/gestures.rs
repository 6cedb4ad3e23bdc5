//! Routes what is done in the world, with the mouse or the keys. The scene is asked first what it makes of it.

use super::Ui;
use super::pointer::{Held, Release};
use crate::framework::{Gesture, OverlayChange, Reply, Step};

impl Ui {
    /// A press is a click, unless the scene holds it, or has a grip there for a device that can drag.
    pub(super) fn press_in_world(&mut self, can_drag: bool) {
        self.pointer.held = None;
        let Some(point) = self.pointer.in_world.filter(|_| self.session.game().is_some()) else { return };
        self.pointer.held = Some(Held::World { at: point, dragged_to: point });
        let is_gripped = can_drag && self.snapshot().is_gripping();
        if !self.gesture(Gesture::Press(point)) && !is_gripped {
            self.take_step(Step::Click(point));
        }
    }

    pub(super) fn release_in_world(&mut self) {
        if self.snapshot().is_gripping() {
            self.pointer.note_release(Release::Pulling);
        }
        self.gesture(Gesture::Release);
        self.pointer.held = None;
    }

    /// Offers the scene a gesture, and acts on its reply. Returns whether it had one.
    pub(super) fn gesture(&mut self, gesture: Gesture) -> bool {
        let view = self.snapshot().view();
        let Some(reply) = self.session.scene_mut().and_then(|scene| scene.answer(gesture, view)) else {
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

    /// No notice or refusal outlives the next act.
    pub(super) fn forget_last_answer(&mut self) {
        self.messages.notice = None;
        self.gesture(Gesture::Begin);
    }

    /// For the step that a gesture has come to. A refusal is then a notice, and no error.
    pub(super) fn take_step(&mut self, step: Step) {
        let result = self.apply(step);
        self.messages.show_any_refusal(result);
    }
}
