//! The layout of the lab's page.

use glam::DVec2;

use super::model::Model;
use crate::framework::View;
use crate::framework::geometry::Rect;
use crate::framework::rational::all_nearest;
use crate::lessons::diagram::Pane;
use crate::lessons::exact::ExactMapping;
use crate::mapping::Viewport;

const GAP: f64 = 8.0;
const MIN_SOLUTION_HEIGHT: f64 = 250.0;

pub struct LabPage {
    pub presets: Rect,
    pub world: Pane,
    pub window: Pane,
    /// The card under the views, and its row of buttons.
    pub solution: Rect,
    pub solution_controls: Rect,
    /// The area for the solution's text, at the current and at the default text size.
    pub solution_text: [Rect; 2],
}

/// Splits the page into the presets, the views, the solution's card, its buttons and its text.
fn split_page(area: Rect, is_presented: bool) -> [Rect; 5] {
    if is_presented {
        let (views, solution) = area.split_y(0.47 * area.height(), 6.0);
        return [Rect::default(), views, solution, Rect::default(), solution.shrunk(10.0)];
    }
    let row = if area.height() < 560.0 { 24.0 } else { 30.0 };
    let (presets, rest) = area.split_y(row, GAP);
    let views_height = (0.5 * rest.height()).max(rest.height() - 380.0).min(0.5 * rest.width() + 20.0);
    // With a large text size the views shrink, so that the worked solution does not have to.
    let views_height = views_height.min(rest.height() - MIN_SOLUTION_HEIGHT).max(0.3 * rest.height());
    let (views, solution) = rest.split_y(views_height, GAP);
    let (controls, text) = solution.shrunk(10.0).split_y(row, 8.0);
    [presets, views, solution, controls, text]
}

impl LabPage {
    /// `stage` is the intermediate mapping, while the matrix method is presented.
    pub fn new(model: &Model, view: View, is_presented: bool, stage: Option<&ExactMapping>) -> Self {
        let area = view.world;
        let [presets, views, solution, solution_controls, text] = split_page(area, is_presented);
        let (first, second) = if view.is_thumbnail {
            area.split_y((area.height() - GAP) / 2.0, GAP)
        } else {
            views.split_x((views.width() - GAP) / 2.0, GAP)
        };
        let [point, position] = [model.point(), model.position()]
            .map(|place| Rect::around(all_nearest(&place).into(), DVec2::ZERO));
        let (ortho, viewport) = (model.drawn().ortho(), model.drawn().viewport());
        let world = match &model.shapes {
            Some(_) => {
                let extent = Rect::bounding_box(model.points()).unwrap_or(ortho.to_rect());
                Pane::of_regions(first, area, ortho, extent)
            }
            None => Pane::of_world(first, area, ortho, model.figure, point),
        };
        let window = match stage.map(|stage| all_nearest(&stage.viewport)) {
            Some([u, v, w, h]) => Pane::of_window(
                second,
                area,
                Viewport::between([u, v], [u + w, v + h]),
                model.window,
                Rect::default(),
            ),
            None => Pane::of_window(
                second,
                area,
                viewport,
                model.window,
                if model.clipping.is_some() { viewport.to_rect() } else { position },
            ),
        };
        Self {
            presets,
            world,
            window,
            solution,
            solution_controls,
            solution_text: [text, split_page(view.default_page, is_presented)[4]],
        }
    }
}
