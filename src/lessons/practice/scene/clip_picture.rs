//! The picture for a clipping question, which shows only the world.

use glam::DVec2;

use super::Practice;
use super::page::PracticePage;
use crate::framework::draw::{Pen, theme};
use crate::framework::geometry::Rect;
use crate::framework::marks::cross;
use crate::framework::rational::{Exact, nearest};
use crate::lessons::diagram::{self, Figure, Label, Pane, shapes};
use crate::lessons::solution::Notation;

pub fn draw(pen: &mut Pen, practice: &Practice, page: &PracticePage) {
    let task = practice.question.task();
    let Ok(ortho) = task.mapping.nearest().map(|mapping| mapping.ortho()) else { return };
    let endpoints = shapes::points(&task.segment());
    let extent = Rect::bounding_box(endpoints.clone()).unwrap_or_default();
    let pane = Pane::of_regions(page.world.union(page.window), page.all, ortho, extent);
    pane.draw_card_of_world(pen, Figure::default(), "", &task.mapping.ortho);
    let (pen, on_page) = (&mut pen.clipped_to(pane.picture), |point: DVec2| pane.to_page(point));
    let mut keep_clear = shapes::draw_regions(pen, &pane, ortho, &endpoints);
    pen.border(pane.rect_to_page(ortho.to_rect()).shrunk(-1.0), 2.0, theme::ORTHO);
    let (solution, center) = (practice.question.solution(), on_page(ortho.to_rect().center()));
    let sketch = solution.sketch_after(practice.lines()).filter(|_| practice.lines() < solution.line_count());
    shapes::draw(pen, &endpoints, on_page, 1.5, if sketch.is_some() { theme::DISABLED } else { theme::TEXT });
    let mut places: Vec<DVec2> = endpoints.iter().copied().map(on_page).collect();
    let label = |(end, &place): (&[Exact; 2], &DVec2)| {
        Label::beside(place, center, Notation::Screen.list(end), theme::PROBE)
    };
    let outline = places.clone();
    let mut labels: Vec<Label> = task.segment().iter().zip(&places).map(label).collect();
    if let Some(sketch) = sketch {
        labels.splice(..0, shapes::draw_sketch(pen, &pane, ortho, sketch, true, &mut keep_clear));
    }
    places.iter().for_each(|&place| diagram::dot(pen, place, 5.0, theme::PROBE));
    if let Some((given, is_right)) = practice.displayed_answer() {
        shapes::draw(pen, &shapes::clipped(&endpoints, ortho), on_page, 4.0, theme::GOOD);
        for end in given.chunks(2).filter(|_| !is_right) {
            let point = DVec2::new(nearest(&end[0]), nearest(&end[1])).clamp_length_max(1e5);
            let place = pane.picture.shrunk(9.0).nearest(on_page(if point.is_finite() {
                point
            } else {
                DVec2::ZERO
            }));
            cross(pen, place, 3.5, theme::BAD);
            places.push(place);
            labels.insert(0, Label::beside(place, center, "Your answer".to_owned(), theme::BAD));
        }
    }
    keep_clear.extend(places.into_iter().map(diagram::around_dot));
    diagram::draw_labels(
        pen,
        &pane,
        &keep_clear,
        labels.into_iter().map(|label| label.avoiding(&outline)).chain(Label::of_corners(
            &pane,
            task.mapping.ortho,
            theme::ORTHO,
        )),
    );
}
