//! The lab's two views.

use glam::{DVec2, dvec2};

use super::gestures::{Edges, Handle, window_grip};
use super::model::Model;
use super::sheet::{Pane, Sheet};
use crate::draw::{Color, Pen, TextStyle, theme};
use crate::geometry::Rect;
use crate::lessons::Space;
use crate::lessons::fitting::aspect_ratios;
use crate::lessons::working::Notation;
use crate::mapping::Mapping;
use crate::mapping::exact::{Exact, Pair, all_nearest};
use crate::scenes::scenery::{tag, tag_plate};

/// The model window's pixels show once they are so many of the page's units wide.
const LEAST_PIXEL: f64 = 5.0;
const MOST_LINES: usize = 150;
const TAG_SIZE: f64 = 12.0;

/// `active` is what the pointer holds, or would.
pub fn draw(pen: &mut Pen, model: &Model, sheet: &Sheet, active: Option<Handle>) {
    let [of_world, of_viewport] = aspect_ratios(&model.mapping);
    let (world, window) = (&sheet.world, &sheet.window);
    let call = |name: &str, arguments: &[Exact; 4]| format!("{name}{}", Notation::Screen.list(arguments));

    let title = if model.figure.is_to_scale() { "World" } else { "World, not to scale" };
    card(pen, world, title, &call("glOrtho2D", &model.mapping.ortho), of_world, theme::ORTHO);
    draw_world(model, &mut pen.within(Mapping::new(world.ortho(), pen.viewport_of(world.picture))));
    let edges = if let Some(Handle::Ortho(edges)) = active { Some(edges) } else { None };
    let pen_in_world = &mut pen.clipped_to(world.picture);
    let labels = rectangle(pen_in_world, world, model.mapping.ortho.clone(), theme::ORTHO, edges);
    let point = model.point();
    probe(pen_in_world, world, &point, &point, active == Some(Handle::WorldPoint), labels);

    let title = format!("Window {} × {}", model.window.width, model.window.height);
    card(pen, window, &title, &call("glViewport", &model.mapping.viewport), of_viewport, theme::VIEWPORT);
    let has_pixels = window.rect_to_page(Rect::new(0.0, 1.0, 0.0, 1.0)).width() >= LEAST_PIXEL;
    draw_window(
        model,
        &mut pen.within(Mapping::new(window.ortho(), pen.viewport_of(window.picture))),
        has_pixels,
    );
    let pen = &mut pen.clipped_to(window.picture);
    grip(pen, window_grip(model, sheet), active == Some(Handle::WindowCorner));
    let edges = if let Some(Handle::Viewport(edges)) = active { Some(edges) } else { None };
    let [u, v, w, h] = model.mapping.viewport.clone();
    let labels = rectangle(pen, window, [u.clone(), u + w, v.clone(), v + h], theme::VIEWPORT, edges);
    let numbers = model.probe_in(if model.space == Space::Mouse { Space::Mouse } else { Space::Window });
    probe(pen, window, &model.position(), &numbers, active == Some(Handle::WindowPosition), labels);
}

fn card(pen: &mut Pen, pane: &Pane, title: &str, call: &str, aspect_ratio: Option<Exact>, color: Color) {
    pen.rect(pane.card, 10.0, theme::CARD);
    pen.fill(pane.picture, theme::WELL);
    let (upper, lower) = pane.heading.shrunk(2.0).split_y(0.42 * pane.heading.height(), 0.0);
    let (name, ratio) = upper.split_x(0.5 * upper.width(), 4.0);
    pen.label(name, title, TextStyle::new(0.8 * upper.height(), theme::TEXT).bold());
    if let Some(aspect_ratio) = aspect_ratio {
        let text = format!("aspect ratio {}", Notation::Screen.number(&aspect_ratio));
        pen.label(ratio, &text, TextStyle::new(0.74 * upper.height(), color).right());
    }
    pen.label(lower, call, TextStyle::new(0.8 * lower.height(), color).bold());
}

/// The figure, dimmed where it is clipped.
fn draw_world(model: &Model, pen: &mut Pen) {
    let (all, clipped) = (pen.visible(), model.drawn().ortho().to_rect());
    model.figure.draw(pen);
    world_grid(model, pen);
    let left = Rect { max: all.max.with_x(clipped.min.x), ..all };
    let right = Rect { min: all.min.with_x(clipped.max.x), ..all };
    let below = Rect::new(clipped.min.x, clipped.max.x, all.min.y, clipped.min.y);
    let above = Rect::new(clipped.min.x, clipped.max.x, clipped.max.y, all.max.y);
    for outside in [left, right, below, above] {
        // The clip has hard edges, so the four parts meet with no seam.
        pen.clipped_to(outside).rect(all.shrunk(-0.1 * all.height()), 0.0, theme::WELL.faded(0.65));
    }
}

/// The figure through the mapping under study, as the model window would show it.
fn draw_window(model: &Model, pen: &mut Pen, has_pixels: bool) {
    let (window, mapping) = (model.window.viewport().to_rect(), model.drawn());
    let studied = Mapping::new(mapping.ortho(), pen.viewport_of(mapping.viewport().to_rect()));
    pen.outline(window.shrunk(-1.5 * pen.pixel()), 0.0, 1.5 * pen.pixel(), theme::MUTED);
    pen.fill(window, theme::BUTTON);
    let pen = &mut pen.clipped_to(window);
    model.figure.draw(&mut pen.within(studied));
    world_grid(model, &mut pen.within(studied));
    if has_pixels {
        grid(pen, DVec2::ONE, |_| Color::BLACK.faded(0.25));
        if let Some([column, row]) = model.pixel() {
            let center = model.window.from_top_left([column, row].map(|whole| f64::from(whole) + 0.5));
            pen.rect(Rect::around(center.into(), DVec2::ONE), 0.0, theme::PROBE.faded(0.6));
        }
    }
}

/// Its lines depend on the clipping rectangle alone, so both views have the same. The axes are brighter.
fn world_grid(model: &Model, pen: &mut Pen) {
    let size = model.drawn().ortho().to_rect().size();
    let size = if model.figure.is_to_scale() { DVec2::splat(size.max_element()) } else { size };
    let spacing = size.map(|length| {
        let power = 10f64.powf((length / 4.0).log10().floor());
        [5.0, 2.0].into_iter().find(|times| times * power <= length / 4.0).unwrap_or(1.0) * power
    });
    grid(pen, spacing, |line| theme::TEXT.faded(if line == 0.0 { 0.6 } else { 0.2 }));
}

/// Lines one pixel wide, at every multiple of the spacing.
fn grid(pen: &mut Pen, spacing: DVec2, color: impl Fn(f64) -> Color) {
    let (all, pixel) = (pen.mapping().ortho().to_rect(), pen.mapping().pixel_size());
    for axis in 0..2 {
        let first = (all.min[axis] / spacing[axis]).ceil();
        let lines = (0..MOST_LINES).map(|index| (first + index as f64) * spacing[axis]);
        for line in lines.take_while(|&line| line <= all.max[axis]) {
            let (mut start, mut end) = (all.min, all.max);
            (start[axis], end[axis]) = (line - pixel[axis] / 2.0, line + pixel[axis] / 2.0);
            pen.rect(Rect::between(start, end), 0.0, color(line));
        }
    }
}

/// A label, with its place on the page and its colour.
type Label = (String, DVec2, Color);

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
    pen.outline(rect.shrunk(-1.0), 0.0, if active == Some([true; 4]) { 3.0 } else { 2.0 }, color);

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
    let [left, right, bottom, top] = bounds;
    [[left, bottom], [right, top]].map(|corner| {
        let (text, place) = (Notation::Screen.list(&corner), pane.to_page(all_nearest(&corner).into()));
        // It runs inward, which leaves the window's grip free.
        let inward = (rect.center() - place).signum();
        let half_width = TextStyle::new(TAG_SIZE, color).width(&text) / 2.0;
        (text, place + inward * dvec2(half_width + 6.0, -17.0), color)
    })
}

/// With its numbers, and whichever other labels those leave room for.
fn probe(pen: &mut Pen, pane: &Pane, place: &Pair, numbers: &Pair, is_active: bool, others: [Label; 2]) {
    let center = pane.to_page(all_nearest(place).into());
    let own = (Notation::Screen.list(numbers), center + dvec2(0.0, 22.0), theme::PROBE);
    let mut taken = vec![Rect::around(center, DVec2::splat(12.0))];
    for (text, place, color) in [own].into_iter().chain(others) {
        let plate = tag_plate(pen.visible(), place, &text, TAG_SIZE);
        let fits = 2.2 * plate.width() < pane.picture.width() && pane.picture.shrunk(-30.0).contains(place);
        if fits && !taken.iter().any(|other| other.overlaps(plate)) {
            tag(pen, place, &text, TAG_SIZE, color);
            taken.push(plate);
        }
    }
    let radius = if is_active { 8.0 } else { 6.0 };
    pen.disc(center, radius + 2.0, theme::WELL);
    pen.disc(center, radius, theme::PROBE);
    pen.disc(center, 1.5, theme::WELL);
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
