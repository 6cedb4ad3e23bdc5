//! A look at the arcade and at every part of the shell, as they are at one moment.

use glam::DVec2;

use super::effects::Effects;
use super::focus::Focus;
use super::messages::Messages;
use super::overlay::Overlay;
use super::pace::Pace;
use super::pointer::Pointer;
use super::stage::Stage;
use crate::app::proof::Verdict;
use crate::app::session::Session;
use crate::framework::{SceneDescriptor, SceneKind, SheetPage, View};
use crate::lessons::round_trip::RoundTrip;

pub struct Snapshot<'a> {
    pub session: &'a Session,
    pub messages: &'a Messages,
    pub effects: &'a Effects,
    pub pointer: &'a Pointer,
    pub focus: &'a Focus,
    pub pace: &'a Pace,
    /// If it is open, and there is a game under it.
    pub overlay: Option<&'a Overlay>,
    pub sheet: Option<SheetPage>,
    pub came_from: Option<&'static SceneDescriptor>,
    pub stage: Stage,
}

impl Snapshot<'_> {
    /// A game that plays itself also waits while the sheet hides it.
    pub fn is_held(&self) -> bool {
        self.pace.is_paused || (self.sheet.is_some() && self.session.kind() == Some(SceneKind::Show))
    }

    /// Whether the mouse has hold of something in the scene.
    pub fn is_gripping(&self) -> bool {
        let (Some(scene), Some(drag)) = (self.session.scene(), self.pointer.drag()) else { return false };
        scene.framing().grip.is_some_and(|grip| grip.contains(drag.from))
    }

    /// At the last tick.
    pub fn view(&self) -> View {
        View {
            world: self.stage.world,
            window: self.stage.drawn.rect_of(self.stage.window.viewport()),
            map: self
                .map_place()
                .map(|place| self.stage.drawn.rect_of(self.stage.split.screen.viewport_of(place))),
            usual_page: self.stage.usual_page,
            pointed_widget: None,
            pointer: self.pointer.aim(),
            drag: self.pointer.drag(),
            blend: 0.0,
            is_still: self.is_held() || !self.session.view_settings().effects,
            is_copy: false,
        }
    }

    /// On the present view.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.overlay?.verdict.as_ref().filter(|verdict| verdict.probe_set == self.stage.probe_set())
    }

    /// The mouse, if it is on the scene's picture.
    pub fn mouse_on_stage(&self) -> Option<DVec2> {
        self.pointer.mouse.filter(|&mouse| self.stage.pick_in_sight(mouse).is_some())
    }

    /// The working for the pointer, if there is one.
    pub fn pointers_trip(&self) -> Option<RoundTrip> {
        let Stage { drawn, window, .. } = self.stage;
        match self.mouse_on_stage() {
            Some(mouse) => RoundTrip::from_mouse(drawn, window, mouse, self.overlay?.mistake),
            None => Some(RoundTrip::from_world(drawn, window, self.pointer.in_world?)),
        }
    }

    /// What shows under the mouse, or else the pointer if it shows, or else the middle of the view.
    pub fn center_of_zoom(&self) -> DVec2 {
        let seen = self.stage.drawn.ortho().to_rect();
        let under_mouse = self.pointer.mouse.and_then(|mouse| self.stage.pick_in_sight(mouse));
        let pointer = self.pointer.in_world.filter(|&point| seen.contains(point));
        under_mouse.map(|pick| pick.shown).or(pointer).unwrap_or(seen.center())
    }
}
