//! Where things lie on the lab's page, and which part of the world and the window each view shows.

use glam::DVec2;

use super::{Lab, WINDOW, figure};
use crate::draw::page_mapping;
use crate::geometry::Rect;
use crate::mapping::{Fit, Mapping, Ortho, Viewport};

pub const TITLE_HEIGHT: f64 = 26.0;
const GAP: f64 = 10.0;

/// What the two views take in.
#[derive(Clone, Copy)]
pub struct Framing {
    pub world: Rect,
    pub window: Rect,
}

impl Framing {
    pub fn of(lab: &Lab) -> Self {
        let (viewport, window) = (lab.mapping.viewport().to_rect(), WINDOW.viewport().to_rect());
        let has_extent = viewport.size().max_element() > super::SHORTEST_RANGE;
        Self {
            world: frame(lab.mapping.ortho().to_rect(), figure::HOME, lab.probe),
            window: frame(if has_extent { viewport } else { window }, window, lab.mapped()),
        }
    }
}

/// A view of the subject, which takes in the backdrop and the probe if the subject stays a useful size.
fn frame(subject: Rect, backdrop: Rect, probe: DVec2) -> Rect {
    let extent = |rect: Rect| rect.size().max_element();
    let with = |view: Rect, other: Rect| {
        Some(view.union(other)).filter(|&both| extent(both) < 6.0 * extent(subject))
    };
    let view = with(subject, backdrop).unwrap_or(subject.shrunk(-0.4 * extent(subject)));
    let view = with(view, Rect::between(probe, probe)).unwrap_or(view);
    view.shrunk(-0.09 * extent(view))
}

/// One of the two views. It is a mapping too, from what it shows onto the page.
pub struct Pane {
    pub card: Rect,
    pub picture: Rect,
    /// Its viewport is in a stand-in for the window: the page, with y up.
    mapping: Mapping,
    page: Mapping,
}

impl Pane {
    fn new(card: Rect, shown: Rect, page: Mapping) -> Self {
        let picture = card.shrunk(6.0).split_y(TITLE_HEIGHT, 0.0).1;
        let viewport = page.viewport_of(picture);
        // Widen what is shown to the picture's shape, so that all of it fits and nothing is stretched.
        let fitted = Fit::Letterbox.mapping(Ortho::showing(shown), viewport);
        let widened = Some(fitted.rect_of(viewport)).filter(|rect| rect.size().min_element() > 0.0);
        Self {
            card,
            picture,
            mapping: Mapping::new(Ortho::showing(widened.unwrap_or(shown)), viewport),
            page,
        }
    }

    pub fn ortho(&self) -> Ortho {
        self.mapping.ortho()
    }

    pub fn to_page(&self, point: DVec2) -> DVec2 {
        self.mapping.same_place_in(point, &self.page)
    }

    pub fn rect_to_page(&self, rect: Rect) -> Rect {
        Rect::between(self.to_page(rect.min), self.to_page(rect.max))
    }

    pub fn under(&self, place: DVec2) -> DVec2 {
        self.page.same_place_in(place, &self.mapping)
    }
}

pub struct Sheet {
    pub world: Pane,
    pub window: Pane,
    pub working: Rect,
    pub framing: Framing,
}

impl Sheet {
    pub fn new(lab: &Lab, area: Rect) -> Self {
        let working_height = if lab.is_card { 0.0 } else { (0.46 * area.height()).clamp(215.0, 320.0) };
        let (views, working) = area.split_y(area.height() - working_height, 0.0);
        let views = views.split_y(views.height() - GAP.min(working_height), 0.0).0;
        let (first, second) = if views.height() > 0.85 * views.width() {
            views.split_y((views.height() - GAP) / 2.0, GAP)
        } else {
            views.split_x((views.width() - GAP) / 2.0, GAP)
        };
        let (page, framing) =
            (page_mapping(area.size(), Viewport::between([0.0, 0.0], area.size().into())), lab.framing());
        Self {
            world: Pane::new(first, framing.world, page),
            window: Pane::new(second, framing.window, page),
            working,
            framing,
        }
    }
}
