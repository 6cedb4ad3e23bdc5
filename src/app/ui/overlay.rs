//! The overlay shows the mapping in any game and measures it. The player can zoom, pan and add mistakes.
//!
//! This module holds the overlay's changes to the mapping. Closing the overlay discards them.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::inspector::Inspector;
use crate::app::proof::Verdict;
use crate::framework::OverlayChange;
use crate::framework::mistake::Mistake;
use crate::framework::text::{Problem, problem};
use crate::mapping::{Mapping, Viewport};

pub const ZOOM_RANGE: RangeInclusive<f64> = 0.5..=100.0;
/// How far the view may pan from the centre of the world, along each axis.
const MAX_PAN: f64 = 100_000.0;

pub struct Overlay {
    /// The zoom is separate from the fit, so that a resize keeps the same centre and magnification.
    pub zoom: f64,
    /// The pan, relative to the centre of the game's own view, so that it follows a game that scrolls.
    offset: DVec2,
    pub mistake: Mistake,
    /// The viewport before the first resize under this mistake.
    before_resize: Option<Viewport>,
    /// The latest verdict, which may belong to an earlier view.
    pub verdict: Option<Verdict>,
    /// While this is open, it is shown in place of the overlay's panel and marks.
    pub inspector: Option<Inspector>,
}

impl Overlay {
    pub const OPENED: Self = Self {
        zoom: 1.0,
        offset: DVec2::ZERO,
        mistake: Mistake::None,
        before_resize: None,
        verdict: None,
        inspector: None,
    };

    /// `center` is the centre of the game's own view.
    pub fn change(&mut self, change: OverlayChange, center: DVec2) -> Result<(), Problem> {
        match change {
            OverlayChange::Zoom { factor, fixed } => {
                let zoom = (self.zoom * factor).clamp(*ZOOM_RANGE.start(), *ZOOM_RANGE.end());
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
        if !(self.offset + shift).abs_diff_eq(DVec2::ZERO, MAX_PAN) {
            return Err(problem!("the view must stay within {MAX_PAN} units of the world's centre"));
        }
        self.offset += shift;
        Ok(())
    }

    pub fn has_moved_view(&self) -> bool {
        self.zoom != 1.0 || self.offset != DVec2::ZERO
    }

    /// Records the old viewport, to simulate a program that forgets to update it after a resize.
    pub fn note_resize(&mut self, from: Viewport) {
        self.before_resize.get_or_insert(from);
    }

    /// Zoom and pan change only the clipping window that the fit chose. The viewport stays the same.
    pub fn zoomed(&self, fitted: Mapping, center: DVec2) -> Mapping {
        match fitted.ortho().zoomed(self.zoom, center).and_then(|zoomed| zoomed.moved(self.offset)) {
            Ok(ortho) if self.has_moved_view() => Mapping::new(ortho, fitted.viewport()),
            _ => fitted,
        }
    }

    /// The mapping that a program with this mistake would draw with.
    pub fn with_mistake(&self, intended: Mapping) -> Mapping {
        Mapping::new(intended.ortho(), self.mistake.viewport(intended.viewport(), self.before_resize))
    }
}
