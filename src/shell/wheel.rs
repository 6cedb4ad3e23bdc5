//! The wheel, the pinch and the right button. They zoom and pan while the overlay is open. Else the
//! wheel is the scene's, or steps through a list of moves.

use glam::DVec2;

use super::Shell;
use super::layout::Layout;
use super::overlay::Change;

const NOTCHES_TO_DOUBLE: f64 = 4.0;

impl Shell {
    pub(super) fn turn_wheel(&mut self, notches: f64) {
        if self.overlay().is_some() {
            self.zoom_at_mouse((notches / NOTCHES_TO_DOUBLE).exp2());
            return;
        }
        let turned = self.pointer.wheel + notches;
        self.pointer.wheel = turned.fract();
        for _ in 0..turned.abs() as u32 {
            match self.arcade.scene().and_then(|scene| scene.wheel(turned > 0.0, self.view(0.0))) {
                Some(step) if !self.is_typing() => self.take_step(step),
                _ => self.step_through_list(turned > 0.0),
            }
        }
    }

    fn step_through_list(&mut self, is_back: bool) {
        let layout = Layout::of(self);
        let on_screen = self.pointer.mouse.and_then(|mouse| layout.screen.pick(mouse, self.size));
        if let (Some(list), Some(on_screen)) = (&layout.places.list, on_screen)
            && list.rect.contains(on_screen)
            && !self.is_typing()
        {
            self.messages.notice = None;
            self.activate(if is_back { list.back } else { list.forward });
        }
    }

    pub(super) fn zoom_at_mouse(&mut self, factor: f64) {
        // A pinch may report NaN.
        if self.overlay().is_some() && factor > 0.0 {
            self.change_view(Change::Zoom { factor, fixed: self.center_of_zoom() });
        }
    }

    /// What shows under the mouse, or else the pointer if it shows, or else the middle of the view.
    pub(super) fn center_of_zoom(&self) -> DVec2 {
        let seen = self.stage().ortho().to_rect();
        let pointer = self.pointer.in_world.filter(|&point| seen.contains(point));
        self.under_mouse().or(pointer).unwrap_or(seen.center())
    }

    pub(super) fn grab_world(&mut self) {
        // It calls off any drag with the other button.
        (self.pointer.grabbed, self.pointer.held) = (self.under_mouse(), None);
    }

    /// Brings the grabbed point under the mouse again.
    pub(super) fn drag_world(&mut self) {
        if self.overlay().is_some()
            && let (Some(grabbed), Some(mouse)) = (self.pointer.grabbed, self.pointer.mouse)
            && let Some(under) = self.stage().under(mouse, self.size)
        {
            self.change_view(Change::Pan(grabbed - under));
        }
    }

    /// Pans a zoomed view after a pointer that the keys have moved out of it.
    pub(super) fn keep_in_sight(&mut self, point: DVec2) {
        let seen = self.stage().ortho().to_rect();
        if self.overlay().is_some() && !seen.contains(point) {
            let well_inside = seen.shrunk(0.1 * seen.size().min_element());
            self.change_view(Change::Pan(point - well_inside.nearest(point)));
        }
    }

    /// What really shows there, whatever a mistake does to clicks.
    fn under_mouse(&self) -> Option<DVec2> {
        self.stage().under(self.mouse_on_stage()?, self.size)
    }

    fn change_view(&mut self, change: Change) {
        let result = self.change_overlay(change);
        self.messages.show_any_refusal(result);
    }
}
