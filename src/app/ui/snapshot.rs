//! A read-only view of the session and of every UI component at one moment.

use glam::DVec2;

use super::effects::Effects;
use super::focus::Focus;
use super::inspector::Inspector;
use super::inspector::measurement::{Measurement, PixelQuery, Selected};
use super::messages::Messages;
use super::overlay::Overlay;
use super::playback::Playback;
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
    pub playback: &'a Playback,
    /// This is `Some` if the overlay is open over a game.
    pub overlay: Option<&'a Overlay>,
    pub sheet: Option<SheetPage>,
    pub opened_from: Option<&'static SceneDescriptor>,
    pub stage: Stage,
}

impl<'a> Snapshot<'a> {
    pub fn inspector(&self) -> Option<&'a Inspector> {
        self.overlay?.inspector.as_ref()
    }

    pub fn query(&self) -> Option<PixelQuery> {
        self.inspector()?.query(self.stage.drawn, self.stage.window)
    }

    /// The inspector's query, unless the GPU has answered it.
    pub fn pending_query(&self) -> Option<PixelQuery> {
        let answered = self.inspector()?.measured.as_ref().map(|&(query, _)| query);
        self.query().filter(|&query| Some(query) != answered)
    }

    /// The latest measurement, or why it failed. It may be a few frames old, which is better than a flicker.
    pub fn measurement(&self) -> Option<&'a Result<Measurement, String>> {
        self.query().and(self.inspector()?.measured.as_ref()).map(|(_, measurement)| measurement)
    }

    pub fn selected(&self) -> Option<&'a Selected> {
        self.measurement()?.as_ref().ok()?.selected.as_ref()
    }

    /// Whether time is stopped. A game that plays itself also stops while a sheet hides it.
    pub fn is_time_stopped(&self) -> bool {
        self.playback.is_paused
            || self.inspector().is_some()
            || (self.sheet.is_some() && self.session.kind() == Some(SceneKind::Show))
    }

    /// Whether the mouse is dragging the scene's grip (its drag handle).
    pub fn is_gripping(&self) -> bool {
        self.stage.framing.grip.is_some() && self.pointer.drag().is_some_and(|drag| drag.is_on_grip)
    }

    /// The view at the last tick, with no interpolation.
    pub fn view(&self) -> View {
        View {
            world: self.stage.world,
            window: self.stage.drawn.rect_of(self.stage.window.viewport()),
            map: self
                .minimap_rect()
                .map(|place| self.stage.drawn.rect_of(self.stage.split.screen.viewport_of(place))),
            default_page: self.stage.default_page,
            hovered_widget: None,
            pointer: self.pointer.aim(),
            drag: self.pointer.drag(),
            blend: 0.0,
            is_still: self.is_time_stopped() || !self.session.view_settings().effects,
            is_thumbnail: false,
        }
    }

    /// The overlay's verdict, if it was measured on the current view.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.overlay?.verdict.as_ref().filter(|verdict| verdict.probe_set == self.stage.probe_set())
    }

    /// The mouse position, if it is over the visible scene.
    pub fn mouse_on_stage(&self) -> Option<DVec2> {
        self.pointer.mouse.filter(|&mouse| self.stage.pick_visible(mouse).is_some())
    }

    /// The worked solution for the pointer's position, if there is a pointer.
    pub fn pointer_round_trip(&self) -> Option<RoundTrip> {
        let Stage { drawn, window, .. } = self.stage;
        match self.mouse_on_stage() {
            Some(mouse) => RoundTrip::from_mouse(drawn, window, mouse, self.overlay?.mistake),
            None => Some(RoundTrip::from_world(drawn, window, self.pointer.in_world?)),
        }
    }

    /// The zoom's fixed point: the point under the mouse, else the inspected point or the pointer if visible,
    /// else the view's centre.
    pub fn center_of_zoom(&self) -> DVec2 {
        let seen = self.stage.drawn.ortho().to_rect();
        let under_mouse = self.pointer.mouse.and_then(|mouse| self.stage.pick_visible(mouse));
        let inspected = self.inspector().and_then(|inspector| inspector.selected_point);
        let pointer = inspected.or(self.pointer.in_world).filter(|&point| seen.contains(point));
        under_mouse.map(|pick| pick.shown).or(pointer).unwrap_or(seen.center())
    }
}
