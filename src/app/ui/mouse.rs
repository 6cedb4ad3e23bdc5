//! Handles the mouse. A press either hits a widget, or is mapped to a world point and becomes a click. The
//! wheel zooms and the right button pans while the overlay is open.

use glam::DVec2;

use super::Ui;
use super::pointer::{Held, Release};
use crate::framework::{Gesture, Id, InspectorChange, OverlayChange, SceneKind};
use crate::renderer::window::Mouse;

const NOTCHES_TO_DOUBLE: f64 = 4.0;

impl Ui {
    pub(super) fn use_mouse(&mut self, mouse: Mouse) {
        match mouse {
            Mouse::At(position) => self.move_mouse(position),
            Mouse::Press => self.press(),
            Mouse::Release => self.release(),
            Mouse::RightPress => {
                let pick = self.pointer.mouse.and_then(|mouse| self.stage().pick_visible(mouse));
                // Pressing the right button cancels any drag with the left button.
                (self.pointer.grabbed, self.pointer.held) = (pick.map(|pick| pick.shown), None);
            }
            Mouse::RightRelease => self.pointer.grabbed = None,
            Mouse::Cancel => (self.pointer.held, self.pointer.grabbed) = (None, None),
            Mouse::Wheel(notches) => self.turn_wheel(notches),
            Mouse::Pinch(factor) => self.zoom_at_mouse(factor),
        }
    }

    fn move_mouse(&mut self, mouse: Option<DVec2>) {
        self.pointer.move_mouse(mouse, self.scale);
        let pick = |ui: &Self| mouse.and_then(|mouse| ui.stage().pick(mouse));
        if self.pointer.held == Some(Held::Text) {
            self.point_in_field(true);
        } else if self.pointer.held == Some(Held::Slider) {
            self.point_in_inspector();
        }
        if let (Some(grabbed), Some(pick)) = (self.pointer.grabbed, pick(self)) {
            self.move_view(OverlayChange::Pan(grabbed - pick.shown));
        }
        self.pointer.in_world = self.picked();
        self.on_pointer_moved(pick(self).map(|pick| pick.clicked));
    }

    /// The point of the world that a click would reach.
    fn picked(&self) -> Option<DVec2> {
        let stage = self.stage();
        let point = stage.pick_visible(self.pointer.mouse?)?.clicked;
        let is_on_minimap =
            self.snapshot().minimap_rect().is_some_and(|map| map.contains(stage.on_screen(point)));
        // A click on the grip does nothing, so a double click is harmless there.
        let is_in_reach = stage.framing.is_on_grip(point)
            || (stage.world.contains(point) && !self.pointer.is_double_clicking());
        (is_in_reach && self.sheet.is_none() && !is_on_minimap).then_some(point)
    }

    /// Updates the pointer's world position after the view has moved under a stationary mouse.
    pub(super) fn refresh_pick(&mut self) {
        if self.pointer.mouse.is_some() {
            self.pointer.in_world = self.picked();
        }
    }

    pub(super) fn point_at(&mut self, point: DVec2) {
        if self.session.game().is_none() {
            self.move_mouse(Some(self.stage().drawn.to_mouse(point, self.size)));
        } else {
            self.pointer.move_mouse(None, self.scale);
            let stage = self.stage();
            let is_in_reach = stage.world.contains(point) || stage.framing.is_on_grip(point);
            self.pointer.in_world = is_in_reach.then_some(point);
            self.on_pointer_moved(Some(point));
        }
    }

    /// `unclipped` is the pointer's position, even if that is outside the world.
    fn on_pointer_moved(&mut self, unclipped: Option<DVec2>) {
        // A player who points at the game expects Space to act on the game, not on a widget.
        if self.session.game().is_some() && self.pointer.in_world.is_some() {
            self.focus.focused = None;
        }
        if let Some(point) =
            if self.session.kind() == Some(SceneKind::Page) { self.pointer.in_world } else { unclipped }
        {
            self.pointer.drag_to(point);
        }
    }

    fn hovered(&self) -> Option<Id> {
        // With no mouse there is no need to lay anything out.
        self.pointer.mouse?;
        self.layout().hovered()
    }

    fn press(&mut self) {
        let hovered = self.hovered();
        self.begin_action();
        if let Some(field) = self.focus.open_field() {
            if Some(field) == hovered {
                self.pointer.held = Some(Held::Text);
                return self.point_in_field(false);
            }
            // A click outside the field only closes it, and does not reach the world.
            self.leave_field();
            self.focus.editor = None;
            if hovered.is_none() {
                return;
            }
        }
        self.focus.focused = None;
        match hovered {
            Some(id) => self.pointer.held = Some(Held::Widget(id)),
            None if self.sheet.is_none() && self.is_inspecting() => self.point_in_inspector(),
            None if self.sheet.is_none() => {
                self.refresh_pick();
                self.press_in_world(true);
            }
            None if self.layout().is_mouse_beside_sheet() => self.show_sheet(None),
            None => {}
        }
    }

    /// Moves the inspector's slider, or selects the pixel under the mouse.
    fn point_in_inspector(&mut self) {
        let layout = self.layout();
        let (Some(mouse), Some(point)) = (self.pointer.mouse, layout.mouse) else { return };
        let is_held = self.pointer.held == Some(Held::Slider);
        let change = if let Some(slider) =
            layout.slider.filter(|slider| is_held || slider.track.shrunk(-10.0).contains(point))
        {
            self.pointer.held = Some(Held::Slider);
            InspectorChange::Show(slider.value_at(point))
        } else if !is_held
            && self.stage().pick_visible(mouse).is_some()
            && !layout.card.is_some_and(|card| card.contains(point))
        {
            InspectorChange::Pixel(mouse)
        } else {
            return;
        };
        let result = self.inspect(change);
        self.messages.show_if_error(result);
    }

    fn release(&mut self) {
        self.pointer.forget_release();
        let Some(Held::Widget(id)) = self.pointer.held else { return self.release_in_world() };
        self.pointer.held = None;
        if self.hovered() == Some(id) {
            self.activate(id);
            if self.hovered() != Some(id) || self.is_typing() {
                self.pointer.note_release(Release::ChangedUi);
                self.pointer.in_world = None;
            }
        }
    }

    fn turn_wheel(&mut self, notches: f64) {
        if self.stage().has_overlay() {
            return self.zoom_at_mouse((notches / NOTCHES_TO_DOUBLE).exp2());
        }
        let notches = self.pointer.turn_wheel(notches);
        for _ in 0..notches.unsigned_abs() {
            if !self.is_typing()
                && !self.gesture(Gesture::Wheel { is_upward: notches > 0 })
                && let Some(step_through_list) = self.layout().widget_for_wheel(notches > 0)
            {
                self.messages.notice = None;
                self.activate(step_through_list);
            }
        }
    }

    fn zoom_at_mouse(&mut self, factor: f64) {
        // A pinch may report NaN.
        if factor > 0.0 {
            self.move_view(OverlayChange::Zoom { factor, fixed: self.snapshot().center_of_zoom() });
        }
    }

    /// Zooms or pans the view. It does nothing while the overlay is closed.
    pub(super) fn move_view(&mut self, change: OverlayChange) {
        if self.stage().has_overlay() {
            let result = self.change_overlay(change);
            self.messages.show_if_error(result);
        }
    }
}
