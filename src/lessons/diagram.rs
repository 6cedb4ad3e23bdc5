//! The two views that the lab and Practice share: the world with its clipping window, and a simulated window
//! with its viewport.

mod figure;
mod pane;
pub mod shapes;

use glam::{DVec2, dvec2};

pub use self::figure::Figure;
pub use self::pane::{MIN_EXTENT, Pane};
use super::solution::Notation;
use crate::framework::draw::{Color, Pen, TextStyle, theme};
use crate::framework::geometry::{Rect, sides};
use crate::framework::marks::Tags;
use crate::framework::rational::{Exact, all_nearest};
use crate::mapping::{Mapping, Ortho, WindowSize};

const MAX_LINES: usize = 150;
const TAG_SIZE: f64 = 12.0;

/// Draws the figure, dimmed outside the clipping window.
pub fn draw_world(pen: &mut Pen, figure: Figure, ortho: Ortho) {
    draw_figure(pen, figure, ortho);
    pen.fill_outside(ortho.to_rect(), theme::WELL.faded(0.65));
}

fn draw_figure(pen: &mut Pen, figure: Figure, ortho: Ortho) {
    figure.draw(pen);
    world_grid(pen, figure, ortho);
}

pub fn draw_window(pen: &mut Pen, window: WindowSize) {
    let window = window.viewport().to_rect();
    pen.border(window.shrunk(-1.5 * pen.pixel()), 1.5 * pen.pixel(), theme::MUTED);
    pen.fill(window, theme::BUTTON);
}

/// Draws the figure through a mapping. The pen must use the simulated window's coordinates.
pub fn draw_through(pen: &mut Pen, figure: Figure, mapping: Mapping) {
    let on_page = Mapping::new(mapping.ortho(), pen.viewport_of(mapping.viewport().to_rect()));
    draw_figure(&mut pen.within(on_page), figure, mapping.ortho());
}

/// The spacing depends only on the clipping window, so both views have the same grid. The axes are brighter.
fn world_grid(pen: &mut Pen, figure: Figure, ortho: Ortho) {
    let size = ortho.to_rect().size();
    let size = if figure.is_to_scale() { DVec2::splat(size.max_element()) } else { size };
    let spacing = size.map(|length| {
        let power = 10f64.powf((length / 4.0).log10().floor());
        [5.0, 2.0].into_iter().find(|times| times * power <= length / 4.0).unwrap_or(1.0) * power
    });
    grid(pen, spacing, |line| theme::TEXT.faded(if line == 0.0 { 0.6 } else { 0.2 }));
}

/// Draws lines one pixel wide at every multiple of the spacing.
pub fn grid(pen: &mut Pen, spacing: DVec2, color: impl Fn(f64) -> Color) {
    let (all, pixel) = (pen.mapping().ortho().to_rect(), pen.mapping().pixel_size());
    for axis in 0..2 {
        let first = (all.min[axis] / spacing[axis]).ceil();
        let lines = (0..MAX_LINES).map(|index| (first + index as f64) * spacing[axis]);
        for line in lines.take_while(|&line| line <= all.max[axis]) {
            let (mut start, mut end) = (all.min, all.max);
            (start[axis], end[axis]) = (line - pixel[axis] / 2.0, line + pixel[axis] / 2.0);
            pen.rounded_rect(Rect::between(start, end), 0.0, color(line));
        }
    }
}

/// Marks the point being mapped. The pen must use page coordinates.
pub fn dot(pen: &mut Pen, center: DVec2, radius: f64, color: Color) {
    pen.disc(center, radius + 2.0, theme::WELL);
    pen.disc(center, radius, color);
    pen.disc(center, 1.5, theme::WELL);
}

pub struct Label {
    text: String,
    /// Candidate positions on the page, in order of preference.
    places: Vec<DVec2>,
    color: Color,
}

impl Label {
    /// The label goes next to the point, on the side that is away from `subject` if that is free.
    pub fn beside(point: DVec2, subject: DVec2, text: String, color: Color) -> Self {
        let aside = TextStyle::new(TAG_SIZE, color).width(&text) / 2.0 + 14.0;
        let directions = [
            [0.0, 1.0],
            [0.0, -1.0],
            [1.0, 0.0],
            [-1.0, 0.0],
            [1.0, 0.8],
            [-1.0, 0.8],
            [1.0, -0.8],
            [-1.0, -0.8],
        ];
        let mut offsets = directions.map(|direction| DVec2::from(direction) * dvec2(aside, 20.0));
        offsets.sort_by_key(|offset| offset.dot(subject - point) > 0.0);
        Self { text, places: offsets.map(|offset| point + offset).into(), color }
    }

    /// Prefers the positions where the label does not cover the outline through these vertices.
    pub fn avoiding(mut self, vertices: &[DVec2]) -> Self {
        let size = dvec2(TextStyle::new(TAG_SIZE, self.color).width(&self.text) + TAG_SIZE, 1.6 * TAG_SIZE);
        self.places.sort_by_key(|&place| {
            let label = Ortho::showing(Rect::around(place, size));
            sides(vertices).any(|(from, to)| label.clip_segment([from.into(), to.into()]).is_some())
        });
        self
    }

    /// Labels the first corner of a rectangle and the opposite corner.
    pub fn of_corners(pane: &Pane, [left, right, bottom, top]: [Exact; 4], color: Color) -> [Self; 2] {
        let corners = [[left, bottom], [right, top]];
        let places = corners.each_ref().map(|corner| pane.to_page(all_nearest(corner).into()));
        [0, 1].map(|index| {
            let text = Notation::Screen.list(&corners[index]);
            // The label extends inward, so it does not cover the window's resize handle.
            let inward = (places[1 - index] - places[index]).signum();
            let half_width = TextStyle::new(TAG_SIZE, color).width(&text) / 2.0;
            Self { text, places: vec![places[index] + inward * dvec2(half_width + 6.0, -17.0)], color }
        })
    }
}

/// The area around a point that labels should leave visible.
pub fn around_dot(point: DVec2) -> Rect {
    Rect::around(point, DVec2::splat(12.0))
}

/// Draws each label that fits without covering an earlier label or any of `keep_clear`.
pub fn draw_labels(pen: &mut Pen, pane: &Pane, keep_clear: &[Rect], labels: impl IntoIterator<Item = Label>) {
    let mut tags = Tags::new(TAG_SIZE);
    keep_clear.iter().for_each(|&rect| tags.reserve_rect(rect));
    for Label { text, mut places, color } in labels {
        let width = TextStyle::new(TAG_SIZE, color).even_digits().width(&text) + TAG_SIZE;
        places.retain(|&place| {
            2.2 * width < pane.picture.width() && pane.picture.shrunk(-30.0).contains(place)
        });
        tags.draw(pen, pen.visible(), places, &text, color);
    }
}
