//! What the mouse does. A press is either on a widget, or goes through the mapping into the world,
//! where it is a click.

use glam::DVec2;

use super::Shell;
use super::layout::Layout;
use crate::mapping::WindowSize;
use crate::renderer::window::Mouse;
use crate::scenes::{Drag, Id, Kind, Step};
use crate::script::Key;

/// How many points a mouse or a finger may move between the two halves of a double click.
const DOUBLE_CLICK_SLACK: f64 = 6.0;

/// What a device did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Mouse(Mouse),
    /// At a point of the world, with no mouse behind it.
    PointAt(DVec2),
    Key(Key),
    /// Whether Shift is down.
    Shift(bool),
    Size(WindowSize),
    /// The display's scale factor.
    Scale(f64),
}

#[derive(Default)]
pub struct Pointer {
    /// In pixels from the top left of the window.
    pub mouse: Option<DVec2>,
    /// The keys and scripts move this too.
    pub in_world: Option<DVec2>,
    pub held: Option<Held>,
    is_shift_down: bool,
    /// The world point that the right button drags.
    pub grabbed: Option<DVec2>,
    /// The part of a notch that the wheel has turned since the last whole one.
    pub wheel: f64,
    /// Where the mouse was when it opened a field, or pressed a widget that then went away.
    /// A double click must not be a shot.
    opening_mouse: Option<DVec2>,
}

/// What the button went down on.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Widget(Id),
    /// The text of the open field.
    Text,
    World {
        at: DVec2,
        dragged_to: DVec2,
        was_selected: bool,
    },
}

impl Pointer {
    pub fn drag(&self) -> Option<Drag> {
        let Some(Held::World { at, dragged_to, .. }) = self.held else { return None };
        Some(Drag { from: at, to: dragged_to, is_with_shift: self.is_shift_down })
    }

    pub fn hovered(&self, layout: &Layout) -> Option<Id> {
        let on_screen = layout.screen.pick(self.mouse?, layout.window)?;
        let topmost = layout.placed.iter().rfind(|placed| placed.rect.contains(on_screen))?;
        Some(topmost.widget.id)
    }
}

impl Shell {
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Mouse(mouse) => self.use_mouse(mouse),
            Input::PointAt(point) => self.point_at(point),
            Input::Key(key) => self.press_key(key),
            Input::Shift(is_down) => self.pointer.is_shift_down = is_down,
            Input::Size(size) => self.resize(size, self.scale),
            Input::Scale(scale) => self.resize(self.size, scale),
        }
    }

    pub(super) fn use_mouse(&mut self, mouse: Mouse) {
        match mouse {
            Mouse::At(position) => self.move_mouse(position),
            Mouse::Press => self.press(),
            Mouse::Release => self.release(),
            Mouse::RightPress => self.grab_world(),
            Mouse::RightRelease => self.pointer.grabbed = None,
            Mouse::LetGo => (self.pointer.held, self.pointer.grabbed) = (None, None),
            Mouse::Wheel(notches) => self.turn_wheel(notches),
            Mouse::Pinch(factor) => self.zoom_at_mouse(factor),
        }
    }

    fn move_mouse(&mut self, mouse: Option<DVec2>) {
        self.pointer.mouse = mouse;
        let has_left = |(from, to): (DVec2, DVec2)| from.distance(to) > DOUBLE_CLICK_SLACK * self.scale;
        if self.pointer.opening_mouse.zip(mouse).is_some_and(has_left) {
            self.pointer.opening_mouse = None;
        }
        if self.pointer.held == Some(Held::Text) && self.pointer.opening_mouse.is_none() {
            self.point_in_field(true);
        }
        self.drag_world();
        self.pointer.in_world = self.picked();
        self.follow_pointer(mouse.and_then(|mouse| self.way_back(mouse)));
    }

    /// The point of the world that shows under the mouse.
    fn picked(&self) -> Option<DVec2> {
        if self.pointer.opening_mouse.is_some() || self.sheet.is_some() {
            return None;
        }
        self.pick(self.mouse_on_stage()?).filter(|&point| self.view(0.0).world.contains(point))
    }

    /// The way from the mouse to the world, for every click and for the proof.
    pub(super) fn pick(&self, mouse: DVec2) -> Option<DVec2> {
        self.stage().pick(mouse, self.size)?;
        self.way_back(mouse)
    }

    /// The same, whether the mouse is in the viewport or not.
    fn way_back(&self, mouse: DVec2) -> Option<DVec2> {
        let mistake = self.overlay().map(|overlay| overlay.mistake).unwrap_or_default();
        if mistake.spoils_clicks() {
            mistake.way_back(self.stage(), mouse, self.size)
        } else {
            self.stage().under(mouse, self.size)
        }
    }

    /// The mouse, if it is on the scene's picture. After a mistake, the panel may hide part of that.
    pub(super) fn mouse_on_stage(&self) -> Option<DVec2> {
        let (mouse, split) = (self.pointer.mouse?, self.split());
        self.stage().pick(mouse, self.size)?;
        let is_on_panel = split.panels_side().contains(split.screen.under(mouse, self.size)?);
        if is_on_panel && self.overlay().is_some() { None } else { Some(mouse) }
    }

    /// For when the world has moved under a mouse that stands still.
    pub(super) fn pick_again(&mut self) {
        if self.pointer.mouse.is_some() {
            self.pointer.in_world = self.picked();
        }
    }

    pub(super) fn point_at(&mut self, point: DVec2) {
        if self.arcade.game().is_none() {
            self.move_mouse(Some(self.stage().to_mouse(point, self.size)));
        } else {
            self.pointer.mouse = None;
            self.pointer.in_world = self.view(0.0).world.contains(point).then_some(point);
            self.follow_pointer(Some(point));
        }
    }

    /// `anywhere` is the pointer, even if it is outside the world.
    fn follow_pointer(&mut self, anywhere: Option<DVec2>) {
        // Whoever points at the game means Space for the game.
        if self.arcade.game().is_some() && self.pointer.in_world.is_some() {
            self.focus.focused = None;
        }
        let point = if self.kind() == Some(Kind::Page) { self.pointer.in_world } else { anywhere };
        if let (Some(Held::World { dragged_to, .. }), Some(point)) = (&mut self.pointer.held, point) {
            *dragged_to = point;
        }
    }

    /// Whether the mouse has hold of something in the scene.
    pub(super) fn is_gripping(&self) -> bool {
        let (Some(scene), Some(drag)) = (self.arcade.scene(), self.pointer.drag()) else { return false };
        scene.has_grip_at(drag.from, self.view(0.0))
    }

    /// No notice or refusal outlives the next act.
    pub(super) fn forget_last_answer(&mut self) {
        self.messages.notice = None;
        if let Some(scene) = self.arcade.scene_mut() {
            scene.forget_refusal();
        }
    }

    fn hovered(&self) -> Option<Id> {
        // With no mouse there is no need to lay anything out.
        self.pointer.mouse?;
        self.pointer.hovered(&Layout::of(self))
    }

    fn press(&mut self) {
        let hovered = self.hovered();
        self.forget_last_answer();
        if let Some(editor) = &self.focus.editor {
            if Some(editor.id) == hovered {
                self.pointer.held = Some(Held::Text);
                // A double click leaves all of it selected.
                if self.pointer.opening_mouse.is_none() {
                    self.point_in_field(false);
                }
                return;
            }
            // Clicking away does nothing else in the world.
            self.leave_field();
            self.focus.editor = None;
            if hovered.is_none() {
                return;
            }
        }
        self.focus.focused = None;
        match hovered {
            Some(id) => self.pointer.held = Some(Held::Widget(id)),
            None if self.sheet.is_some() => self.press_beside_widgets_on_sheet(),
            None => self.press_in_world(true),
        }
    }

    /// A press outside the sheet closes it.
    fn press_beside_widgets_on_sheet(&mut self) {
        let layout = Layout::of(self);
        let on_screen = self.pointer.mouse.and_then(|mouse| layout.screen.under(mouse, self.size));
        if let (Some(sheet), Some(on_screen)) = (&layout.places.sheet, on_screen)
            && !sheet.all.contains(on_screen)
        {
            self.show_sheet(None);
        }
    }

    fn release(&mut self) {
        self.pointer.opening_mouse = None;
        let Some(Held::Widget(id)) = self.pointer.held else { return self.release_in_world() };
        self.pointer.held = None;
        if self.hovered() == Some(id) {
            self.activate(id);
            if self.hovered() != Some(id) || self.is_typing() {
                (self.pointer.opening_mouse, self.pointer.in_world) = (self.pointer.mouse, None);
            }
        }
    }

    /// A press is a click, except on a piece that is selected already: that may be about to be dragged.
    /// Nor is it where the scene has a grip, for a device that can drag.
    pub(super) fn press_in_world(&mut self, can_drag: bool) {
        self.pointer.held = None;
        let (Some(scene), Some(point)) = (self.arcade.scene(), self.pointer.in_world) else { return };
        let was_selected = scene.is_selected(point);
        let is_gripped = can_drag && scene.has_grip_at(point, self.view(0.0));
        self.pointer.held = Some(Held::World { at: point, dragged_to: point, was_selected });
        if !was_selected && !is_gripped {
            self.take_step(Step::Click(point));
        }
    }

    /// Letting go of the selected piece is a second click: where it is dropped, or on itself.
    pub(super) fn release_in_world(&mut self) {
        if let Some(step) = self.arcade.scene().and_then(|scene| scene.dragged(self.view(0.0))) {
            self.take_step(step);
        }
        let Some(Held::World { at, was_selected, .. }) = self.pointer.held.take() else { return };
        let (Some(scene), Some(point)) = (self.arcade.scene(), self.pointer.in_world) else { return };
        let is_dropped = !scene.is_selected(point);
        if scene.is_selected(at) && (is_dropped || was_selected) && self.arcade.allows(&Step::Click(point)) {
            self.take_step(Step::Click(point));
            if is_dropped && let Some(scene) = self.arcade.scene_mut() {
                scene.skip_slide();
            }
        }
    }

    /// Hands the arcade the step that a gesture has come to.
    pub(super) fn take_step(&mut self, step: Step) {
        self.messages.notice = None;
        let result = self.arcade.apply(step);
        self.messages.show_any_refusal(result);
    }

    fn resize(&mut self, size: WindowSize, scale: f64) {
        if (self.size, self.scale) != (size, scale) {
            self.remember_viewport();
            (self.size, self.scale) = (size, scale);
            self.pick_again();
        }
    }
}
