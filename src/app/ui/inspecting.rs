//! Opens and closes the inspector, applies its commands, and has its pixel measured.

use super::inspector::Inspector;
use super::inspector::measurement::Measurement;
use super::overlay::Overlay;
use super::{Ui, screen};
use crate::framework::text::{Problem, problem};
use crate::framework::{InspectorChange, InspectorView, SceneKind};
use crate::renderer::gpu::Renderer;

impl Ui {
    pub(super) fn is_inspecting(&self) -> bool {
        self.overlay.as_ref().is_some_and(|overlay| overlay.inspector.is_some())
    }

    fn inspector_mut(&mut self) -> Option<&mut Inspector> {
        self.overlay.as_mut()?.inspector.as_mut()
    }

    /// Applies a change to the inspector, and opens it first if it is closed.
    pub(super) fn inspect(&mut self, change: InspectorChange) -> Result<(), Problem> {
        if !matches!(change, InspectorChange::Close) && !self.is_inspecting() {
            self.open_inspector()?;
        }
        let (stage, call_count) = (self.stage(), screen::game_canvas(&self.snapshot()).batches.all.len());
        let Some(inspector) = self.inspector_mut() else { return Ok(()) };
        match change {
            InspectorChange::Open => {}
            InspectorChange::Close => self.close_inspector(),
            InspectorChange::View(view) => {
                inspector.view = view;
                // The other two views need a shape, so start with the one that is drawn last.
                if view != InspectorView::DrawCalls
                    && inspector.selected_point.is_none()
                    && let Some(last) = screen::shape_choices(&self.snapshot()).pop()
                {
                    return self.inspect(last.1);
                }
            }
            // The number of tiles changes with the view, and "all" must then still mean all.
            InspectorChange::Show(count) => inspector.shown = Some(count).filter(|&count| count < call_count),
            InspectorChange::ToggleOutlines => inspector.shows_outlines = !inspector.shows_outlines,
            InspectorChange::Pixel(pixel) => inspector.select(stage.drawn, stage.window, Some(pixel), None),
            InspectorChange::Shape(shape, pixel) => {
                inspector.select(stage.drawn, stage.window, pixel, Some(shape))
            }
            InspectorChange::NextPoint => inspector.point += 1,
        }
        Ok(())
    }

    fn open_inspector(&mut self) -> Result<(), Problem> {
        if !matches!(self.session.kind(), Some(SceneKind::Game | SceneKind::Show)) {
            return Err(problem!("this scene has no inspector: open a game first"));
        }
        let inspector = Inspector { was_overlay_open: self.overlay.is_some(), ..Inspector::default() };
        self.overlay.get_or_insert(Overlay::OPENED).inspector = Some(inspector);
        (self.pointer.held, self.focus) = Default::default();
        Ok(())
    }

    pub(super) fn close_inspector(&mut self) {
        let closed = self.overlay.as_mut().and_then(|overlay| overlay.inspector.take());
        if closed.is_some_and(|closed| !closed.was_overlay_open) {
            self.overlay = None;
        }
        self.refresh_pick();
    }

    /// Measures the selected pixel, unless that has been done. Returns whether there is something new to show.
    pub fn measure(&mut self, renderer: &mut Renderer) -> bool {
        let snapshot = self.snapshot();
        let Some(query) = snapshot.pending_query() else { return false };
        let answer = Measurement::take(renderer, screen::game_canvas(&snapshot), query)
            .map_err(|error| error.to_string());
        if let Some(inspector) = self.inspector_mut() {
            inspector.measured = Some((query, answer));
        }
        true
    }

    /// Measures with the script's own GPU, if there is anything to measure.
    pub(super) fn measure_offscreen(&mut self) -> Result<(), Problem> {
        if self.snapshot().pending_query().is_some() {
            let mut lazy = std::mem::take(&mut self.offscreen);
            let result = lazy.get().map(|offscreen| self.measure(&mut offscreen.renderer));
            self.offscreen = lazy;
            result
                .map_err(|error| Problem(error.to_string()).at("the inspector cannot measure the pixel"))?;
        }
        match self.snapshot().measurement() {
            Some(Err(cause)) => Err(Problem(cause.clone())),
            _ => Ok(()),
        }
    }

    /// Call this when the picture changes although the view does not.
    pub fn forget_measurement(&mut self) {
        if let Some(inspector) = self.inspector_mut() {
            inspector.measured = None;
        }
    }
}
