//! The overlay shows the mapping at work in any game, measures it, and lets it be bent and broken.
//!
//! This file holds what it does to the mapping. Closing it drops all of that.

pub mod controls;
mod lens;
pub mod panel;
pub mod stage;

use glam::DVec2;

use self::lens::Lens;
use super::Shell;
use crate::games::WORLD;
use crate::lessons::mistake::Mistake;
use crate::lessons::round_trip::RoundTrip;
use crate::mapping::{Mapping, Ortho, Viewport};
use crate::proof::{Trial, Verdict};
use crate::renderer::Image;
use crate::renderer::gpu::GpuError;
use crate::scenes::{Kind, Scene};
use crate::text::{Problem, problem};

#[derive(Default)]
pub struct Overlay {
    pub lens: Lens,
    pub mistake: Mistake,
    /// The viewport before the first resize under this mistake.
    before_resize: Option<Viewport>,
    /// The latest, which may be about an earlier view.
    verdict: Option<Verdict>,
}

/// What a key, a button, a gesture or a script asks of the overlay.
#[derive(Clone, Copy)]
pub enum Change {
    Zoom { factor: f64, fixed: DVec2 },
    Pan(DVec2),
    ResetView,
    Mistake(Mistake),
}

impl Shell {
    /// The overlay, if it is open and there is a game under it.
    pub(super) fn overlay(&self) -> Option<&Overlay> {
        match self.kind()? {
            Kind::Game | Kind::Show => self.overlay.as_ref(),
            Kind::Page => None,
        }
    }

    pub(super) fn toggle_overlay(&mut self) {
        self.overlay = if self.overlay.is_some() { None } else { Some(Overlay::default()) };
        self.follow_overlay();
    }

    /// Opens the overlay, if need be.
    pub(super) fn change_overlay(&mut self, change: Change) -> Result<(), Problem> {
        if self.kind() == Some(Kind::Page) {
            return Err(problem!("this scene has no overlay: open a game first"));
        }
        let center = self.sight().center();
        let overlay = self.overlay.get_or_insert_default();
        match change {
            Change::Zoom { factor, fixed } => overlay.lens.zoom_by(factor, fixed - center)?,
            Change::Pan(offset) => overlay.lens.pan_by(offset)?,
            Change::ResetView => overlay.lens = Lens::default(),
            Change::Mistake(mistake) => {
                if mistake != overlay.mistake {
                    (overlay.mistake, overlay.before_resize, overlay.verdict) = (mistake, None, None);
                }
            }
        }
        self.follow_overlay();
        Ok(())
    }

    fn follow_overlay(&mut self) {
        // Its panel takes the place of the game's fields.
        if self.overlay().is_some() {
            self.focus.editor = None;
        }
        self.pick_again();
    }

    /// For a program that will forget to set its viewport again.
    pub(super) fn remember_viewport(&mut self) {
        let viewport =
            self.split().stage_mapping(Some(Kind::Game), self.fit(), Ortho::showing(self.sight())).viewport();
        if let Some(overlay) = &mut self.overlay {
            overlay.before_resize.get_or_insert(viewport);
        }
    }

    /// The mapping that this window, fit and zoom call for.
    pub(super) fn intended_stage(&self) -> Mapping {
        let world = self.arcade.scene().map_or(Ortho::showing(WORLD), Scene::ortho);
        let fitted = self.split().stage_mapping(self.kind(), self.fit(), world);
        match self.overlay() {
            Some(overlay) => {
                Mapping::new(overlay.lens.apply_to(fitted.ortho(), self.sight().center()), fitted.viewport())
            }
            None => fitted,
        }
    }

    /// From the scene's world to the window, as it is really drawn.
    pub(super) fn stage(&self) -> Mapping {
        let intended = self.intended_stage();
        let Some(overlay) = self.overlay() else { return intended };
        Mapping::new(intended.ortho(), overlay.mistake.viewport(intended.viewport(), overlay.before_resize))
    }

    /// The working for the pointer, if there is one.
    pub(super) fn pointers_trip(&self) -> Option<RoundTrip> {
        match self.mouse_on_stage() {
            Some(mouse) => RoundTrip::from_mouse(self.stage(), self.size, mouse, self.overlay()?.mistake),
            None => Some(RoundTrip::from_world(self.stage(), self.size, self.pointer.in_world?)),
        }
    }

    fn trial(&self) -> Trial {
        Trial { window: self.size, intended: self.intended_stage(), drawn: self.stage() }
    }

    /// The verdict on the present view.
    fn verdict(&self) -> Option<&Verdict> {
        self.overlay()?.verdict.as_ref().filter(|verdict| verdict.trial == self.trial())
    }

    pub(super) fn verdict_line(&self) -> Option<String> {
        self.verdict().map(Verdict::line)
    }

    /// What the overlay is waiting to have measured.
    pub fn open_trial(&self) -> Option<Trial> {
        let is_open = self.overlay().is_some() && self.verdict().is_none();
        is_open.then(|| self.trial())
    }

    /// Takes the frame that was read back for the open trial. Returns the verdict as a line.
    pub fn judge(&mut self, frame: Result<Image, GpuError>) -> String {
        let verdict = match frame {
            Ok(frame) => self.trial().judge(&frame, |mouse| self.pick(mouse)),
            Err(error) => Verdict { trial: self.trial(), marks: Err(error.to_string()) },
        };
        let line = verdict.line();
        if let Some(overlay) = &mut self.overlay {
            overlay.verdict = Some(verdict);
        }
        line
    }
}
