//! Zoom and pan, which change the clipping rectangle and nothing else.

use std::ops::RangeInclusive;

use glam::DVec2;

use crate::mapping::Ortho;
use crate::text::{Problem, problem};

pub const ZOOMS: RangeInclusive<f64> = 0.5..=100.0;
/// How far the view may go from the middle of the world, along each axis.
const FURTHEST: f64 = 100_000.0;

/// It is kept apart from the fit, so that after a resize the same place is as much enlarged.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    pub zoom: f64,
    /// From the middle of what the game would show to the middle of the viewport. So it follows a
    /// game whose view moves.
    offset: DVec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, offset: DVec2::ZERO }
    }
}

impl Lens {
    /// What becomes of the clipping rectangle that the fit chose.
    pub fn apply_to(self, fitted: Ortho, center: DVec2) -> Ortho {
        if self == Self::default() {
            return fitted;
        }
        let zoomed = fitted.zoomed(self.zoom, center);
        zoomed.and_then(|zoomed| zoomed.moved(self.offset)).unwrap_or(fitted)
    }

    /// Zooms in by as much of a factor as the limits allow, while a point stays in place. That is
    /// counted as the offset is.
    pub fn zoom_by(&mut self, factor: f64, fixed: DVec2) -> Result<(), Problem> {
        let zoom = (self.zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.pan_by((fixed - self.offset) * (1.0 - self.zoom / zoom))?;
        self.zoom = zoom;
        Ok(())
    }

    pub fn pan_by(&mut self, shift: DVec2) -> Result<(), Problem> {
        let offset = self.offset + shift;
        if !offset.abs_diff_eq(DVec2::ZERO, FURTHEST) {
            return Err(problem!("the view must stay within {FURTHEST} units of the world's centre"));
        }
        self.offset = offset;
        Ok(())
    }
}
