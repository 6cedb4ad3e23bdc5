//! The frame inspector shows how the GPU draws a game: its draw calls, one shape, and one pixel.
//!
//! It is a mode of the overlay, whose zoom and pan it shares. This file has its state. `measurement.rs` asks the
//! GPU about the selected pixel, `instance.rs` reads the selected shape, and `screen/inspector` draws the views.

pub mod instance;
pub mod measurement;

use glam::{DVec2, UVec2};

use self::measurement::{Measurement, Question, Selected};
use super::overlay::Overlay;
use super::stage::Stage;
use super::{Ui, screen};
use crate::framework::text::{Problem, problem};
use crate::framework::{InspectorChange, InspectorView, SceneKind};
use crate::mapping::Mapping;
use crate::renderer::gpu::Renderer;
use crate::renderer::gpu::probe::ShapeId;

#[derive(Default)]
pub struct Inspector {
    pub view: InspectorView,
    /// How many draw calls are shown. `None` means all.
    shown: Option<usize>,
    pub shows_outlines: bool,
    /// The selected place. It is a world point, so that it stays on its shape during a resize or a zoom.
    spot: Option<DVec2>,
    /// A shape that is selected in place of the topmost one. Its numbers hold only for the view that it was chosen in.
    chosen: Option<(ShapeId, Mapping)>,
    /// Which of the selected shape's points is followed.
    pub point: usize,
    /// The latest answer, which may belong to an earlier question.
    measured: Option<(Question, Result<Measurement, String>)>,
    was_overlay_open: bool,
}

impl Inspector {
    /// How many of a game's `count` draw calls are shown.
    pub fn shown_of(&self, count: usize) -> usize {
        self.shown.map_or(count, |shown| shown.min(count))
    }

    /// What the GPU must be asked, if a pixel in the window is selected.
    pub fn question(&self, stage: &Stage) -> Option<Question> {
        let pixel = stage.window.pixel(stage.drawn.to_window(self.spot?.into()))?;
        let chosen = self.chosen.filter(|&(_, mapping)| mapping == stage.drawn).map(|(shape, _)| shape);
        Some(Question {
            pixel: UVec2::from(pixel),
            chosen,
            shown: self.shown,
            mapping: stage.drawn,
            window: stage.window,
        })
    }

    pub fn needs_measuring(&self, stage: &Stage) -> bool {
        self.question(stage)
            .is_some_and(|question| self.measured.as_ref().is_none_or(|(asked, _)| *asked != question))
    }

    /// The latest measurement, or why it failed. It may be a few frames old, which is better than a flicker.
    pub fn measurement(&self, stage: &Stage) -> Option<&Result<Measurement, String>> {
        self.question(stage).and(self.measured.as_ref()).map(|(_, measurement)| measurement)
    }

    pub fn selected(&self, stage: &Stage) -> Option<&Selected> {
        self.measurement(stage)?.as_ref().ok()?.selected.as_ref()
    }

    fn select(&mut self, stage: &Stage, pixel: Option<DVec2>, shape: Option<ShapeId>) {
        if let Some(pixel) = pixel {
            self.spot = stage.drawn.under(pixel.floor() + 0.5, stage.window);
        }
        (self.chosen, self.point) = (shape.map(|shape| (shape, stage.drawn)), 0);
        if self.view == InspectorView::DrawCalls {
            self.view = InspectorView::Shape;
        }
    }
}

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
        let stage = self.stage();
        let Some(inspector) = self.inspector_mut() else { return Ok(()) };
        match change {
            InspectorChange::Open => {}
            InspectorChange::Close => self.close_inspector(),
            InspectorChange::View(view) => {
                inspector.view = view;
                // The other two views need a shape, so start with the one that is drawn last.
                if view != InspectorView::DrawCalls
                    && inspector.spot.is_none()
                    && let Some(last) = screen::shape_choices(&self.snapshot()).pop()
                {
                    return self.inspect(last.1);
                }
            }
            InspectorChange::Show(count) => inspector.shown = Some(count),
            InspectorChange::ToggleOutlines => inspector.shows_outlines = !inspector.shows_outlines,
            InspectorChange::Pixel(pixel) => inspector.select(&stage, Some(pixel), None),
            InspectorChange::Shape { call, instance, pixel } => {
                inspector.select(&stage, pixel, Some(ShapeId { call, instance }))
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
        let inspector = snapshot.inspector().filter(|inspector| inspector.needs_measuring(&snapshot.stage));
        let Some(question) = inspector.and_then(|inspector| inspector.question(&snapshot.stage)) else {
            return false;
        };
        let answer = Measurement::take(renderer, screen::game_canvas(&snapshot), question)
            .map_err(|error| error.to_string());
        if let Some(inspector) = self.inspector_mut() {
            inspector.measured = Some((question, answer));
        }
        true
    }

    /// Measures with the script's own GPU, if there is anything to measure.
    pub(super) fn measure_offscreen(&mut self) -> Result<(), Problem> {
        if self.snapshot().inspector().is_some_and(|inspector| inspector.needs_measuring(&self.stage())) {
            let mut lazy = std::mem::take(&mut self.offscreen);
            let result = lazy.get().map(|offscreen| self.measure(&mut offscreen.renderer));
            self.offscreen = lazy;
            result.map_err(|error| problem!("the inspector needs a GPU, but {error}"))?;
        }
        match self.snapshot().inspector().and_then(|inspector| inspector.measurement(&self.stage())) {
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
