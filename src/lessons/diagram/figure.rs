//! The sample figure: a house, a sun and a letter F. It has no symmetry, so mirroring is visible, and the
//! round sun makes stretching visible.

use glam::{DVec2, dvec2};

use crate::framework::draw::{Color, Pen, theme};
use crate::framework::geometry::Rect;
use crate::mapping::{Mapping, Ortho, Viewport};

/// The figure has its own coordinates. This rectangle of them is mapped to `Figure::place`.
const STAGE: Rect = Rect::new(100.0, 700.0, 100.0, 500.0);
/// The bounding box of the house, the sun and the letter.
const SUBJECT: Rect = Rect::new(150.0, 640.0, 160.0, 500.0);
const HOUSE: DVec2 = dvec2(435.0, 250.0);
const HORIZON: f64 = 160.0;
/// A clipping window with a more extreme aspect ratio, such as a graph's, is not shown to scale.
const MAX_ASPECT_RATIO: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Figure {
    /// The rectangle that `STAGE` covers in the world.
    pub place: Rect,
}

impl Default for Figure {
    fn default() -> Self {
        Self { place: STAGE }
    }
}

impl Figure {
    /// The figure stays if the clipping window shows it well, so a smaller window zooms in. Otherwise it moves there.
    pub fn placed_for(self, range: Rect) -> Self {
        let aspect_ratio = range.size().max_element() / range.size().min_element();
        if aspect_ratio > MAX_ASPECT_RATIO {
            return Self { place: range };
        }
        let subject =
            self.world_to_figure().rect_of(Viewport::between(SUBJECT.min.into(), SUBJECT.max.into()));
        let seen = (subject.max.min(range.max) - subject.min.max(range.min)) / subject.size();
        if self.is_to_scale()
            && seen.min_element() >= 0.4
            && (subject.size() / range.size()).max_element() >= 0.25
        {
            return self;
        }
        Self {
            place: Rect::around(range.center(), STAGE.size() * (range.size() / STAGE.size()).min_element()),
        }
    }

    /// The middle of the house, in world coordinates.
    pub fn house(self) -> DVec2 {
        self.place.min + (HOUSE - STAGE.min) * self.unit()
    }

    /// The size of one figure unit in world units, along x and y.
    pub fn unit(self) -> DVec2 {
        self.place.size() / STAGE.size()
    }

    pub fn is_to_scale(self) -> bool {
        self.unit().max_element() < 2.0 * self.unit().min_element()
    }

    /// The mapping from world coordinates to figure coordinates.
    fn world_to_figure(self) -> Mapping {
        Mapping::new(Ortho::showing(self.place), Viewport::between(STAGE.min.into(), STAGE.max.into()))
    }

    /// The pen must use world coordinates. The sky and the grass fill the whole view.
    pub fn draw(self, pen: &mut Pen) {
        let [x_min, x_max, y_min, y_max] = pen.mapping().ortho().to_array();
        let [[left, bottom], [right, top]] =
            [[x_min, y_min], [x_max, y_max]].map(|corner| self.world_to_figure().to_window(corner));
        let Ok(ortho) = Ortho::new(left, right, bottom, top) else { return };
        let pen = &mut pen.within(Mapping::new(ortho, pen.mapping().viewport()));
        let (grass, sky) = ortho.to_rect().split_y(HORIZON - ortho.to_rect().min.y, 0.0);
        pen.fill(sky, theme::SKY);
        pen.fill(grass, theme::FELT);
        draw_subject(pen);
    }
}

fn draw_subject(pen: &mut Pen) {
    let block = |pen: &mut Pen, [left, right, bottom, top]: [f64; 4], color: Color| {
        pen.rounded_rect(Rect::new(left, right, bottom, top), 0.0, color);
    };
    let sun = dvec2(575.0, 410.0);
    pen.disc(sun, 48.0, theme::ACCENT);
    for ray in 0..8 {
        let along = DVec2::from_angle(f64::from(ray) * std::f64::consts::FRAC_PI_4);
        pen.line(sun + along * 62.0, sun + along * 80.0, 8.0, theme::ACCENT);
    }

    for stroke in [[150.0, 180.0, 160.0, 430.0], [150.0, 290.0, 400.0, 430.0], [150.0, 255.0, 295.0, 325.0]] {
        block(pen, stroke, theme::CREAM);
    }

    block(pen, [470.0, 495.0, 280.0, 345.0], theme::WOOD_DARK);
    block(pen, [350.0, 520.0, 160.0, 270.0], theme::WOOD_LIGHT);
    block(pen, [370.0, 410.0, 160.0, 235.0], theme::WOOD_DARK);
    block(pen, [450.0, 495.0, 205.0, 245.0], theme::SKY);
    let roof = [dvec2(335.0, 270.0), dvec2(535.0, 270.0), dvec2(420.0, 345.0)];
    pen.polygon(&roof, theme::FLAG);
    pen.line_loop(&roof, 8.0, theme::FLAG);
}
