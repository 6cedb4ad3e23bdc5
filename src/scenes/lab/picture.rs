//! The lab's two views, with their handles and the probe.

use glam::{DVec2, dvec2};

use super::gestures::{Edges, Handle, probe_on_page, window_grip};
use super::model::Model;
use super::page::LabPage;
use crate::draw::{Color, Pen, theme};
use crate::geometry::Rect;
use crate::lessons::Space;
use crate::lessons::fitting::aspect_ratios;
use crate::lessons::working::Notation;
use crate::mapping::exact::{Exact, Pair, all_nearest};
use crate::scenes::diagram::{self, Label, Pane};

/// The model window's pixels show once they are so many of the page's units wide.
const LEAST_PIXEL: f64 = 5.0;

/// `active` is what the pointer holds, or would.
pub fn draw(pen: &mut Pen, model: &Model, page: &LabPage, active: Option<Handle>) {
    let [of_world, of_viewport] = aspect_ratios(&model.mapping).map(|ratio| {
        ratio.map(|ratio| format!("aspect ratio {}", Notation::Screen.number(&ratio))).unwrap_or_default()
    });
    let (world, window) = (&page.world, &page.window);
    let call = |name: &str, arguments: &[Exact; 4]| format!("{name}{}", Notation::Screen.list(arguments));

    let title = diagram::title_of_world(model.figure);
    world.draw_card(pen, [title, &of_world, &call("glOrtho2D", &model.mapping.ortho)], theme::ORTHO);
    diagram::draw_world(&mut world.pen(pen), model.figure, model.drawn().ortho());
    let edges = if let Some(Handle::Ortho(edges)) = active { Some(edges) } else { None };
    let pen_in_world = &mut pen.clipped_to(world.picture);
    let labels = rectangle(pen_in_world, world, model.mapping.ortho.clone(), theme::ORTHO, edges);
    let point = model.point();
    probe(pen_in_world, world, &point, &point, active == Some(Handle::WorldPoint), labels);

    let title = format!("Window {} × {}", model.window.width, model.window.height);
    window.draw_card(
        pen,
        [&title, &of_viewport, &call("glViewport", &model.mapping.viewport)],
        theme::VIEWPORT,
    );
    diagram::draw_window(&mut window.pen(pen), model.window, model.figure, Some(model.drawn()));
    if window.rect_to_page(Rect::new(0.0, 1.0, 0.0, 1.0)).width() >= LEAST_PIXEL {
        draw_pixels(&mut window.pen(pen).clipped_to(model.window.viewport().to_rect()), model);
    }
    let pen = &mut pen.clipped_to(window.picture);
    grip(pen, window_grip(model, page), active == Some(Handle::WindowCorner));
    let edges = if let Some(Handle::Viewport(edges)) = active { Some(edges) } else { None };
    let [u, v, w, h] = model.mapping.viewport.clone();
    let labels = rectangle(pen, window, [u.clone(), u + w, v.clone(), v + h], theme::VIEWPORT, edges);
    let numbers = model.probe_in(if model.space == Space::Mouse { Space::Mouse } else { Space::Window });
    probe(pen, window, &model.position(), &numbers, active == Some(Handle::WindowPosition), labels);
}

fn draw_pixels(pen: &mut Pen, model: &Model) {
    diagram::grid(pen, DVec2::ONE, |_| Color::BLACK.faded(0.25));
    // A pixel that fills the view would only tint it.
    if let Some([column, row]) = model.pixel()
        && pen.mapping().ortho().to_rect().size().min_element() > 3.0
    {
        let center = model.window.from_top_left([column, row].map(|whole| f64::from(whole) + 0.5));
        pen.rect(Rect::around(center.into(), DVec2::ONE), 0.0, theme::PROBE.faded(0.6));
    }
}

/// With its handles. Returns the labels of two corners.
fn rectangle(
    pen: &mut Pen,
    pane: &Pane,
    bounds: [Exact; 4],
    color: Color,
    active: Option<Edges>,
) -> [Label; 2] {
    let [x_min, x_max, y_min, y_max] = all_nearest(&bounds);
    let rect = pane.rect_to_page(Rect::between(dvec2(x_min, y_min), dvec2(x_max, y_max)));
    pen.frame(rect.shrunk(-1.0), if active == Some([true; 4]) { 3.0 } else { 2.0 }, color);

    let across = [(x_min, [true, false]), (x_min.midpoint(x_max), [false, false]), (x_max, [false, true])];
    let up = [(y_min, [true, false]), (y_min.midpoint(y_max), [false, false]), (y_max, [false, true])];
    for (x, [left, right]) in across {
        for (y, [bottom, top]) in up {
            let edges = [left, right, bottom, top];
            if edges.contains(&true) {
                let size = if active == Some(edges) { 13.0 } else { 8.0 };
                pen.rect(Rect::around(pane.to_page(dvec2(x, y)), DVec2::splat(size)), 2.0, color);
            }
        }
    }
    Label::of_corners(pane, bounds, color)
}

/// With its numbers, and whichever other labels those leave room for.
fn probe(pen: &mut Pen, pane: &Pane, place: &Pair, numbers: &Pair, is_active: bool, others: [Label; 2]) {
    let center = probe_on_page(pane, place);
    let is_in_sight = pane.picture.contains(pane.to_page(all_nearest(place).into()));
    let text = if is_in_sight { Notation::Screen.list(numbers) } else { "Far off".to_owned() };
    let own = Label::under(center, text, theme::PROBE);
    diagram::draw_labels(pen, pane, &[center], [own].into_iter().chain(others));
    diagram::dot(pen, center, if is_active { 8.0 } else { 6.0 }, theme::PROBE);
}

/// An arrow with two heads, as for resizing any window.
fn grip(pen: &mut Pen, center: DVec2, is_active: bool) {
    pen.disc(center, if is_active { 11.0 } else { 9.0 }, theme::TEXT);
    for way in [dvec2(4.0, -4.0), dvec2(-4.0, 4.0)] {
        for start in [DVec2::ZERO, way.with_x(0.0), way.with_y(0.0)] {
            pen.line(center + start, center + way, 1.5, theme::WELL);
        }
    }
}
