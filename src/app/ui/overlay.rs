//! The overlay shows the mapping at work in any game, measures it, and lets it be bent and broken.
//!
//! This is what it does to the mapping. Closing it drops all of that.

use std::ops::RangeInclusive;

use glam::DVec2;

use crate::app::proof::Verdict;
use crate::framework::OverlayChange;
use crate::framework::mistake::Mistake;
use crate::framework::text::{Problem, problem};
use crate::mapping::{Mapping, Viewport};

pub const ZOOMS: RangeInclusive<f64> = 0.5..=100.0;
/// How far the view may go from the middle of the world, along each axis.
const FURTHEST: f64 = 100_000.0;

pub struct Overlay {
    /// It is kept apart from the fit, so that after a resize the same place is as much enlarged.
    pub zoom: f64,
    /// From the middle of what the game would show to the middle of the viewport. So it follows a
    /// game whose view moves.
    offset: DVec2,
    pub mistake: Mistake,
    /// The viewport before the first resize under this mistake.
    before_resize: Option<Viewport>,
    /// The latest, which may be about an earlier view.
    pub verdict: Option<Verdict>,
}

impl Overlay {
    pub const OPENED: Self =
        Self { zoom: 1.0, offset: DVec2::ZERO, mistake: Mistake::None, before_resize: None, verdict: None };

    /// `center` is the middle of what the game would show.
    pub fn change(&mut self, change: OverlayChange, center: DVec2) -> Result<(), Problem> {
        match change {
            OverlayChange::Zoom { factor, fixed } => {
                let zoom = (self.zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
                self.pan_by((fixed - center - self.offset) * (1.0 - self.zoom / zoom))?;
                self.zoom = zoom;
            }
            OverlayChange::Pan(shift) => self.pan_by(shift)?,
            OverlayChange::ResetView => (self.zoom, self.offset) = (1.0, DVec2::ZERO),
            OverlayChange::Mistake(mistake) => {
                if mistake != self.mistake {
                    (self.mistake, self.before_resize, self.verdict) = (mistake, None, None);
                }
            }
        }
        Ok(())
    }

    fn pan_by(&mut self, shift: DVec2) -> Result<(), Problem> {
        if !(self.offset + shift).abs_diff_eq(DVec2::ZERO, FURTHEST) {
            return Err(problem!("the view must stay within {FURTHEST} units of the world's centre"));
        }
        self.offset += shift;
        Ok(())
    }

    pub fn has_moved_view(&self) -> bool {
        self.zoom != 1.0 || self.offset != DVec2::ZERO
    }

    /// For a program that will forget to set its viewport again.
    pub fn note_resize(&mut self, from: Viewport) {
        self.before_resize.get_or_insert(from);
    }

    /// Zoom and pan change the clipping rectangle that the fit chose, and nothing else.
    pub fn zoomed(&self, fitted: Mapping, center: DVec2) -> Mapping {
        match fitted.ortho().zoomed(self.zoom, center).and_then(|zoomed| zoomed.moved(self.offset)) {
            Ok(ortho) if self.has_moved_view() => Mapping::new(ortho, fitted.viewport()),
            _ => fitted,
        }
    }

    /// As a program with this mistake would draw it.
    pub fn spoiled(&self, intended: Mapping) -> Mapping {
        Mapping::new(intended.ortho(), self.mistake.viewport(intended.viewport(), self.before_resize))
    }
}
