//! The window divided between the stage and the panel.
//!
//! Lengths on the screen are in *units*, with y down: about a pixel each at 1280x720, and more in a
//! larger window.

use glam::{DVec2, dvec2};

use crate::framework::geometry::{ClampedFraction, Rect};
use crate::mapping::{Mapping, WindowSize};

/// In a window of fewer units across, the panel shrinks to a strip and leaves the room to the game.
const NARROW_BELOW: f64 = 700.0;
/// The fewest units that the panel and the stage need, side by side and one above the other.
const SMALLEST_WIDE: DVec2 = dvec2(610.0, 455.0);
const SMALLEST_TALL: DVec2 = dvec2(520.0, 680.0);
/// The units that a window has once it is large enough for them to grow.
const USUAL_WIDE: DVec2 = dvec2(1100.0, 720.0);
const USUAL_TALL: DVec2 = dvec2(640.0, 1000.0);
/// A window that is all but square still has its panel at the side.
const TALL_FROM: f64 = 1.05;
const MARGIN: ClampedFraction = ClampedFraction { fraction: 0.022, min: 0.0, max: 16.0 };
const PANEL_UNDER: ClampedFraction = ClampedFraction { fraction: 0.33, min: 250.0, max: 330.0 };
const PANEL_BESIDE: ClampedFraction = ClampedFraction { fraction: 0.3, min: 236.0, max: 330.0 };
/// So few units make type that can be read from the back of a room.
const LECTURE: DVec2 = dvec2(760.0, 570.0);
const STRIP: f64 = 150.0;
const MAX_PANEL: DVec2 = dvec2(760.0, 800.0);
/// What the stage may have beyond a square, before the panel takes the rest.
const SPARE_WIDTH: f64 = 90.0;

#[derive(Clone, Copy)]
pub struct Split {
    /// From units to the window.
    pub screen: Mapping,
    pub stage: Rect,
    pub panel: Rect,
    /// The least that shows round a game's viewport, which is room for its rail.
    pub frame: f64,
    pub is_tall: bool,
    pub is_narrow: bool,
    /// Past this, the window has no room for larger text.
    pub largest_text_size: f64,
}

impl Split {
    /// `needs_room` is for a panel that cannot do with a strip.
    pub fn new(size: WindowSize, scale: f64, text_size: f64, needs_room: bool) -> Self {
        let pixels = size.viewport().to_rect().size();
        let is_tall = pixels.y > TALL_FROM * pixels.x;
        let (smallest, usual) =
            if is_tall { (SMALLEST_TALL, USUAL_TALL) } else { (SMALLEST_WIDE, USUAL_WIDE) };
        // As large as the display asks or the window invites, but never too large to fit.
        let largest = (pixels / smallest).min_element();
        let usual_unit = scale.max((pixels / usual).min_element()).min(largest);
        let unit = (usual_unit * text_size).min(largest);
        let screen = Mapping::page(pixels / unit.max(0.01), size.viewport());

        let page = screen.ortho().to_rect();
        let is_narrow = !is_tall && !needs_room && page.width() < NARROW_BELOW;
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

    /// All of it is the stage.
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

    /// Past this, the panel would take so much of the width that a page's equations shrink.
    pub fn largest_text_size_of_page(&self) -> f64 {
        const MIN_WIDTH: f64 = 680.0;
        if self.is_tall {
            self.largest_text_size
        } else {
            (self.screen.ortho().to_rect().width() / MIN_WIDTH).max(1.0)
        }
    }

    /// The side of the screen that belongs to the panel, margins and all.
    pub fn panels_side(&self) -> Rect {
        self.sides().1
    }

    pub fn games_side(&self) -> Rect {
        self.sides().0
    }

    fn sides(&self) -> (Rect, Rect) {
        let page = self.screen.ortho().to_rect();
        let edge = self.stage.max.lerp(self.panel.min, 0.2);
        if self.is_tall { page.split_y(edge.y, 0.0) } else { page.split_x(edge.x, 0.0) }
    }
}
