//! Divides the window between the stage and the panel.
//!
//! Lengths on the screen are in *units*, with y down: about a pixel each at 1280x720, and more in a
//! larger window.

use glam::{DVec2, dvec2};

use crate::framework::geometry::{ClampedFraction, Rect};
use crate::mapping::{Mapping, WindowSize};

/// Below this window width, the panel shrinks to a strip to leave more space for the game.
const NARROW_BELOW: f64 = 700.0;
/// The minimum window size in units, with the panel beside the stage (wide) or under it (tall).
const MIN_WIDE: DVec2 = dvec2(610.0, 455.0);
const MIN_TALL: DVec2 = dvec2(520.0, 680.0);
/// The size in units of a large window. Beyond this, each unit grows instead.
const USUAL_WIDE: DVec2 = dvec2(1100.0, 720.0);
const USUAL_TALL: DVec2 = dvec2(640.0, 1000.0);
/// The height-to-width ratio above which the panel goes under the stage. A nearly square window is wide.
const TALL_FROM: f64 = 1.05;
const MARGIN: ClampedFraction = ClampedFraction { fraction: 0.022, min: 0.0, max: 16.0 };
const PANEL_UNDER: ClampedFraction = ClampedFraction { fraction: 0.33, min: 250.0, max: 330.0 };
const PANEL_BESIDE: ClampedFraction = ClampedFraction { fraction: 0.3, min: 236.0, max: 330.0 };
/// The size in units when presenting. Few units make the text large enough for a lecture room.
const LECTURE: DVec2 = dvec2(760.0, 570.0);
const STRIP: f64 = 150.0;
const MAX_PANEL: DVec2 = dvec2(760.0, 800.0);
/// How much wider than a square the stage may be before the panel takes the extra width.
const SPARE_WIDTH: f64 = 90.0;

#[derive(Clone, Copy)]
pub struct Split {
    /// Maps screen units to the window.
    pub screen: Mapping,
    pub stage: Rect,
    pub panel: Rect,
    /// The minimum margin around a game's viewport, where its rail is drawn.
    pub frame: f64,
    pub is_tall: bool,
    pub is_narrow: bool,
    /// The largest text size that fits in the window.
    pub largest_text_size: f64,
}

impl Split {
    /// With `needs_full_panel`, the panel never shrinks to a strip.
    pub fn new(size: WindowSize, scale: f64, text_size: f64, needs_full_panel: bool) -> Self {
        let pixels = size.viewport().to_rect().size();
        let is_tall = pixels.y > TALL_FROM * pixels.x;
        let (smallest, usual) = if is_tall { (MIN_TALL, USUAL_TALL) } else { (MIN_WIDE, USUAL_WIDE) };
        // The unit follows the display scale or the window size, whichever is larger, but the UI must fit.
        let largest = (pixels / smallest).min_element();
        let usual_unit = scale.max((pixels / usual).min_element()).min(largest);
        let unit = (usual_unit * text_size).min(largest);
        let screen = Mapping::page(pixels / unit.max(0.01), size.viewport());

        let page = screen.ortho().to_rect();
        let is_narrow = !is_tall && !needs_full_panel && page.width() < NARROW_BELOW;
        let margin = MARGIN.of(page.size().min_element());
        let page = page.shrunk(margin);
        let (stage, panel) = if is_tall {
            page.split_bottom(PANEL_UNDER.of(page.height()), margin)
        } else {
            let usual = PANEL_BESIDE
                .of(page.width())
                .max(page.width() - page.height() - SPARE_WIDTH)
                .min(PANEL_BESIDE.max);
            page.split_right(if is_narrow { STRIP } else { usual }, margin)
        };
        let panel = Rect::around(panel.center(), panel.size().min(MAX_PANEL));
        Self {
            screen,
            stage,
            panel,
            frame: if is_narrow { 8.0 } else { 13.0 },
            is_tall,
            is_narrow,
            largest_text_size: largest / usual_unit,
        }
    }

    /// The stage fills the window, and there is no panel.
    pub fn for_lecture(size: WindowSize) -> Self {
        let pixels = size.viewport().to_rect().size();
        let screen = Mapping::page(pixels / (pixels / LECTURE).min_element().max(0.01), size.viewport());
        let page = screen.ortho().to_rect();
        Self {
            screen,
            stage: page.shrunk(6.0),
            panel: Rect::around(page.max, DVec2::ZERO),
            ..Self::new(size, 1.0, 1.0, true)
        }
    }

    /// At a larger text size, the panel would take so much width that a page's equations would shrink.
    pub fn largest_text_size_of_page(&self) -> f64 {
        const MIN_WIDTH: f64 = 680.0;
        if self.is_tall {
            self.largest_text_size
        } else {
            (self.screen.ortho().to_rect().width() / MIN_WIDTH).max(1.0)
        }
    }

    /// The panel's side of the screen, including its margins.
    pub fn panel_side(&self) -> Rect {
        self.sides().1
    }

    pub fn game_side(&self) -> Rect {
        self.sides().0
    }

    fn sides(&self) -> (Rect, Rect) {
        let page = self.screen.ortho().to_rect();
        let edge = self.stage.max.lerp(self.panel.min, 0.2);
        if self.is_tall { page.split_y(edge.y, 0.0) } else { page.split_x(edge.x, 0.0) }
    }
}
