//! Where things lie on the lab's page.

use glam::DVec2;

use super::model::Model;
use crate::geometry::Rect;
use crate::mapping::exact::all_nearest;
use crate::scenes::diagram::Pane;

const GAP: f64 = 8.0;

pub struct LabPage {
    pub presets: Rect,
    pub world: Pane,
    pub window: Pane,
    /// The card under the views, its row of buttons, and the room for its words.
    pub working: Rect,
    pub working_controls: Rect,
    pub working_words: Rect,
}

impl LabPage {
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
        let [point, position] = [model.point(), model.position()]
            .map(|place| Rect::around(all_nearest(&place).into(), DVec2::ZERO));
        let world = Pane::of_world(first, area, model.drawn().ortho(), model.figure, point);
        let window = Pane::of_window(second, area, model.drawn().viewport(), model.window, position);
        Self { presets, world, window, working, working_controls, working_words }
    }
}
