//! Zoom and pan, which change the clipping rectangle and nothing else.

use std::ops::RangeInclusive;

use glam::DVec2;

use crate::games::WORLD;
use crate::mapping::Ortho;
use crate::text::{Problem, problem};

pub const ZOOMS: RangeInclusive<f64> = 0.5..=100.0;
/// How far the view may go from the middle of the world, along each axis.
const FURTHEST: f64 = 100_000.0;

/// It is kept apart from the fit, so that after a resize the same place is as much enlarged.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    pub zoom: f64,
    /// The world point in the middle of the viewport.
    pub center: DVec2,
}

impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, center: WORLD.center() }
    }
}

impl Lens {
    /// What becomes of the clipping rectangle that the fit chose.
    pub fn apply_to(self, fitted: Ortho) -> Ortho {
        if self == Self::default() {
            return fitted;
        }
        let zoomed = fitted.zoomed(self.zoom, WORLD.center());
        zoomed.and_then(|zoomed| zoomed.moved(self.center - WORLD.center())).unwrap_or(fitted)
    }

    /// Zooms in by as much of a factor as the limits allow, while a world point stays in place.
    pub fn zoom_by(&mut self, factor: f64, fixed: DVec2) -> Result<(), Problem> {
        let zoom = (self.zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.pan_by((fixed - self.center) * (1.0 - self.zoom / zoom))?;
        self.zoom = zoom;
        Ok(())
    }

    pub fn pan_by(&mut self, offset: DVec2) -> Result<(), Problem> {
        let center = self.center + offset;
        if !center.abs_diff_eq(WORLD.center(), FURTHEST) {
            return Err(problem!("the view must stay within {FURTHEST} units of the world's centre"));
        }
        self.center = center;
        Ok(())
    }
}
