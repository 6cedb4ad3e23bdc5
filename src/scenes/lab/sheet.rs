//! Where things lie on the lab's page, and which part of the world and the window each view shows.

use glam::DVec2;

use super::model::{Model, SHORTEST_RANGE};
use crate::draw::page_mapping;
use crate::geometry::Rect;
use crate::mapping::exact::all_nearest;
use crate::mapping::{Fit, Mapping, Ortho, Viewport};

const GAP: f64 = 8.0;

/// A view of the subject, which takes in the backdrop and the probe if the subject stays a useful size.
fn frame(subject: Rect, backdrop: Rect, probe: DVec2) -> Rect {
    let extent = |rect: Rect| rect.size().max_element();
    let mut view = subject;
    for other in [backdrop, Rect::between(probe, probe)] {
        if extent(view.union(other)) < 6.0 * extent(subject) {
            view = view.union(other);
        }
    }
    view.shrunk(-0.14 * extent(view))
}

/// One of the two views. It is a mapping too, from what it shows onto the page.
pub struct Pane {
    pub card: Rect,
    pub heading: Rect,
    pub picture: Rect,
    /// Its viewport is in a stand-in for the window: the page, with y up.
    mapping: Mapping,
    page: Mapping,
}

impl Pane {
    /// `shown` is counted in `unit`, whose two sides get the same length on the page.
    fn new(card: Rect, shown: Rect, unit: DVec2, page: Mapping) -> Self {
        let (heading, picture) = card.shrunk(6.0).split_y((0.16 * card.height()).clamp(32.0, 50.0), 2.0);
        let viewport = page.viewport_of(picture);
        let widened = Fit::Expand.mapping(Ortho::showing(shown), viewport).ortho().to_rect();
        let ortho = Ortho::showing(Rect::between(widened.min * unit, widened.max * unit));
        Self { card, heading, picture, mapping: Mapping::new(ortho, viewport), page }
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
    pub presets: Rect,
    pub world: Pane,
    pub window: Pane,
    /// The card under the views, its row of buttons, and the room for its words.
    pub working: Rect,
    pub working_controls: Rect,
    pub working_words: Rect,
}

impl Sheet {
    pub fn new(model: &Model, area: Rect, has_views_alone: bool) -> Self {
        let row = if area.height() < 560.0 { 24.0 } else { 30.0 };
        let (presets, rest) = area.split_y(row, GAP);
        let views_height = (0.55 * rest.height()).max(rest.height() - 340.0).min(0.5 * rest.width() + 20.0);
        let (views, working) = rest.split_y(views_height, GAP);
        let (working_controls, working_words) = working.shrunk(8.0).split_y(row, 4.0);
        let (first, second) = if has_views_alone {
            area.split_y((area.height() - GAP) / 2.0, GAP)
        } else {
            views.split_x((views.width() - GAP) / 2.0, GAP)
        };
        let page = page_mapping(area.size(), Viewport::between([0.0, 0.0], area.size().into()));
        let (world, window) = (world_pane(model, first, page), window_pane(model, second, page));
        Self { presets, world, window, working, working_controls, working_words }
    }
}

fn world_pane(model: &Model, card: Rect, page: Mapping) -> Pane {
    let unit = if model.figure.is_to_scale() { DVec2::ONE } else { model.figure.unit() };
    let in_units = |rect: Rect| Rect::between(rect.min / unit, rect.max / unit);
    let probe = DVec2::from(all_nearest(&model.point())) / unit;
    let shown = frame(in_units(model.drawn().ortho().to_rect()), in_units(model.figure.place), probe);
    Pane::new(card, shown, unit, page)
}

fn window_pane(model: &Model, card: Rect, page: Mapping) -> Pane {
    let (viewport, window) = (model.drawn().viewport().to_rect(), model.window.viewport().to_rect());
    let subject = if viewport.size().max_element() > SHORTEST_RANGE { viewport } else { window };
    Pane::new(card, frame(subject, window, all_nearest(&model.position()).into()), DVec2::ONE, page)
}
