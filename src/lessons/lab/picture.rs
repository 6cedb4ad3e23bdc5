//! The lab's two views, with their handles and the probe.

use glam::{DVec2, dvec2};

use super::blank;
use super::gestures::{Handle, VIEWPORT_EDGE_SYMBOLS, probe_on_page, resize_handle};
use super::model::Model;
use super::page::LabPage;
use super::shape::opaque;
use crate::framework::draw::{Color, Pen, theme};
use crate::framework::geometry::Rect;
use crate::framework::rational::{Exact, Pair, all_nearest};
use crate::lessons::Space;
use crate::lessons::diagram::{self, Figure, Label, Pane, shapes};
use crate::lessons::exact::ExactMapping;
use crate::lessons::fitting::aspect_ratios;
use crate::lessons::solution::{Notation, ORTHO_SYMBOLS, Sketch};
use crate::lessons::typeset::color_of;
use crate::mapping::{Mapping, Ortho, Viewport};

/// The simulated window's pixel grid is drawn once a pixel is this many page units wide.
const MIN_GRID_PIXEL_SIZE: f64 = 5.0;

/// The state of the UI that affects the picture.
pub struct DrawState<'a> {
    /// The handle that is being dragged or is under the pointer.
    pub active: Option<Handle>,
    /// The symbols under the pointer, whether in the picture, the worked solution or a field.
    pub highlighted: &'a [&'static str],
    /// Whether the result is hidden, because the presenter has not reached the last line.
    pub hides_result: bool,
    /// How far the presenter has got with clipping a shape.
    pub sketch: Option<&'a Sketch>,
    pub stage: Option<&'a ExactMapping>,
}

pub fn draw(pen: &mut Pen, model: &Model, page: &LabPage, state: &DrawState) {
    let [of_world, of_viewport] = aspect_ratios(&model.mapping).map(|ratio| {
        ratio.map(|ratio| format!("aspect ratio {}", Notation::Screen.number(&ratio))).unwrap_or_default()
    });
    let figure = if model.shapes.is_some() {
        Figure::default().placed_for(model.drawn().ortho().to_rect())
    } else {
        model.figure
    };
    page.world.draw_card_of_world(pen, figure, &of_world, &model.mapping.ortho);
    draw_world(&mut pen.clipped_to(page.world.picture), model, &page.world, state);

    let title = format!("Window {} × {}", model.window.width, model.window.height);
    let mut call = format!("glViewport{}", Notation::Screen.list(&model.mapping.viewport));
    if state.stage.is_some() {
        call = format!("{} {call}", if model.space == Space::World { "On the way to" } else { "Undoing" });
    }
    page.window.draw_card(pen, [&title, &of_viewport, &call], theme::VIEWPORT);
    let pen = &mut pen.clipped_to(page.window.picture);
    diagram::draw_window(&mut page.window.pen(pen), model.window);
    match state.stage {
        Some(stage) => draw_stage(pen, model, &page.window, stage),
        None => draw_window(pen, model, page, state),
    }
}

fn draw_world(pen: &mut Pen, model: &Model, pane: &Pane, state: &DrawState) {
    let ortho = model.drawn().ortho();
    let on_page = |point: DVec2| pane.to_page(point);
    let (mut keep_clear, mut labels) = (Vec::new(), Vec::new());
    match &model.shapes {
        None => diagram::draw_world(&mut pane.pen(pen), model.figure, ortho),
        Some(all) => {
            keep_clear = shapes::draw_regions(pen, pane, ortho, &model.points().collect::<Vec<_>>());
            let color =
                if state.hides_result && state.sketch.is_none() { theme::TEXT } else { theme::DISABLED };
            // In a blank window the program's colours would hide the figure here too.
            let is_blank = blank::reason(model).is_some();
            for shape in all.iter() {
                let is_painted_over = !(is_blank || state.hides_result || shape.style.hidden.is_some())
                    && shape.color().is_some()
                    && shape.points.iter().all(|&point| ortho.contains(point.into()));
                if !is_painted_over {
                    shapes::draw(pen, &shape.points, on_page, 1.5, color);
                }
            }
            if let Some(color) = model.program.clear_color.filter(|_| !state.hides_result && !is_blank) {
                pen.fill(pane.rect_to_page(ortho.to_rect()), opaque(color));
            }
            for shape in all.iter().filter(|_| !state.hides_result) {
                let color = shape.color().filter(|_| !is_blank);
                for part in shape.visible_parts(ortho) {
                    draw_part(pen, &part, on_page, 3.0, color);
                }
            }
        }
    }
    let corners = draw_rectangle(pen, pane, model.mapping.ortho.clone(), ORTHO_SYMBOLS, state.highlighted);
    if let Some(shape) = model.shape() {
        let places: Vec<DVec2> = shape.iter().map(|vertex| probe_on_page(pane, vertex)).collect();
        let center = on_page(ortho.to_rect().center());
        for (vertex, &place) in shape.iter().zip(&places).take(shapes::MAX_LABELS) {
            labels.push(Label::beside(place, center, Notation::Screen.list(vertex), theme::PROBE));
        }
        if let Some(sketch) = state.sketch {
            labels.splice(
                ..0,
                shapes::draw_sketch(pen, pane, ortho, sketch, state.hides_result, &mut keep_clear),
            );
        }
        keep_clear.extend(places.iter().copied().map(diagram::around_dot));
        let labels = labels.into_iter().map(|label| label.avoiding(&places));
        diagram::draw_labels(
            pen,
            pane,
            &keep_clear,
            labels.chain(corners.into_iter().filter(|_| state.sketch.is_none())),
        );
        places.iter().for_each(|&place| diagram::dot(pen, place, 4.5, theme::PROBE));
    } else if state.hides_result && model.space != Space::World {
        diagram::draw_labels(pen, pane, &[], corners);
    } else {
        let is_highlighted = state.highlighted.iter().any(|symbol| ["x", "y"].contains(symbol));
        draw_probe(
            pen,
            pane,
            [&model.point(), &model.point()],
            model.figure.house(),
            is_highlighted,
            corners,
        );
    }
}

fn draw_window(pen: &mut Pen, model: &Model, page: &LabPage, state: &DrawState) {
    let (pane, window) = (&page.window, model.window.viewport().to_rect());
    if let Some(color) = model.program.clear_color {
        pen.fill(pane.rect_to_page(window), opaque(color));
    }
    for (index, view) in model.viewports().iter().enumerate() {
        let Ok(mapping) = view.mapping.nearest() else { continue };
        if model.shapes.is_none() {
            diagram::draw_through(&mut pane.pen(pen).clipped_to(window), model.figure, mapping);
        }
        let pen = &mut pen.clipped_to(pane.rect_to_page(window).shrunk(-1.0));
        for shape in view.shapes.iter().filter(|_| !state.hides_result) {
            let on_page = |point: DVec2| pane.to_page(mapping.to_window(point.into()).into());
            let pixel = pane.rect_to_page(Rect::new(0.0, 1.0, 0.0, 1.0)).width();
            let width = shape.color().map_or(2.0, |_| shape.style.width.unwrap_or(1.0) * pixel);
            for part in shape.visible_parts(mapping.ortho()) {
                draw_part(pen, &part, on_page, width.max(1.0), shape.color());
            }
        }
        if index != model.viewport_index {
            pen.border(pane.rect_to_page(mapping.viewport().to_rect()), 1.0, theme::VIEWPORT.faded(0.6));
        }
    }
    let hides_position = model.clipping.is_some() || (state.hides_result && model.space == Space::World);
    if pane.rect_to_page(Rect::new(0.0, 1.0, 0.0, 1.0)).width() >= MIN_GRID_PIXEL_SIZE {
        draw_pixels(&mut pane.pen(pen).clipped_to(window), model, hides_position);
    }
    draw_resize_handle(pen, resize_handle(model, page), state.active == Some(Handle::WindowCorner));
    let corners = draw_rectangle(pen, pane, model.mapping.edges(), VIEWPORT_EDGE_SYMBOLS, state.highlighted);
    if hides_position {
        return diagram::draw_labels(pen, pane, &[], corners);
    }
    let numbers = model.probe_in(if model.space == Space::Mouse { Space::Mouse } else { Space::Window });
    let is_highlighted =
        state.highlighted.iter().any(|symbol| ["xs", "ys", "mx", "my", "column", "row"].contains(symbol));
    let house = model.drawn().to_window(model.figure.house().into()).into();
    draw_probe(pen, pane, [&model.position(), &numbers], house, is_highlighted, corners);
}

/// Draws a part of a shape in the program's colour, or in the lab's own style if `color` is `None`.
fn draw_part(
    pen: &mut Pen,
    part: &[DVec2],
    on_page: impl Fn(DVec2) -> DVec2,
    width: f64,
    color: Option<Color>,
) {
    let Some(color) = color else { return shapes::draw(pen, part, on_page, width, theme::GOOD) };
    let places: Vec<DVec2> = part.iter().copied().map(on_page).collect();
    match places[..] {
        [point] => pen.rounded_rect(Rect::around(point, DVec2::splat(width)), 0.0, color),
        [from, to] => pen.line(from, to, width, color),
        ref polygon => {
            // Triangles leave no seams, and a fan of them is how drivers draw a polygon.
            let fan = (2..polygon.len()).flat_map(|index| [polygon[0], polygon[index - 1], polygon[index]]);
            pen.triangles(&fan.map(|vertex| (vertex, color)).collect::<Vec<_>>());
        }
    }
}

/// Draws the figure at an intermediate stage of the matrix method, with the window's two axes.
fn draw_stage(pen: &mut Pen, model: &Model, pane: &Pane, stage: &ExactMapping) {
    let (origin, all) = (pane.to_page(DVec2::ZERO), pane.picture);
    let ([left, right, bottom, top], [x_min, x_max, y_min, y_max]) =
        (all_nearest(&stage.edges()), all_nearest(&stage.ortho));
    // A viewport cannot have a negative size, so the clipping window is mirrored instead.
    let ([x_min, x_max], [y_min, y_max]) = (
        if left > right { [x_max, x_min] } else { [x_min, x_max] },
        if bottom > top { [y_max, y_min] } else { [y_min, y_max] },
    );
    let place = Viewport::between([left, bottom], [right, top]);
    if let Ok(ortho) = Ortho::new(x_min, x_max, y_min, y_max) {
        diagram::draw_through(&mut pane.pen(pen), model.figure, Mapping::new(ortho, place));
    }
    pen.line(origin.with_x(all.min.x), origin.with_x(all.max.x), 1.0, theme::TEXT.faded(0.6));
    pen.line(origin.with_y(all.min.y), origin.with_y(all.max.y), 1.0, theme::TEXT.faded(0.6));
    pen.border(pane.rect_to_page(place.to_rect()).shrunk(-1.0), 2.0, theme::TEXT);
    diagram::draw_labels(pen, pane, &[], Label::of_corners(pane, stage.edges(), theme::TEXT));
}

fn draw_pixels(pen: &mut Pen, model: &Model, hides_probe: bool) {
    diagram::grid(pen, DVec2::ONE, |_| Color::BLACK.faded(0.25));
    // A pixel that fills the view would only tint it.
    if let Some([column, row]) = model.pixel().filter(|_| !hides_probe)
        && pen.mapping().ortho().to_rect().size().min_element() > 3.0
    {
        let center = model.window.from_top_left([column, row].map(|whole| f64::from(whole) + 0.5));
        pen.rounded_rect(Rect::around(center.into(), DVec2::ONE), 0.0, theme::PROBE.faded(0.6));
    }
}

/// Draws a rectangle with its handles. `symbols` name its edges. Returns the labels for two of its corners.
fn draw_rectangle(
    pen: &mut Pen,
    pane: &Pane,
    bounds: [Exact; 4],
    symbols: [&'static str; 4],
    highlighted: &[&str],
) -> [Label; 2] {
    let ([x_min, x_max, y_min, y_max], color) =
        (all_nearest(&bounds), color_of(symbols[0]).unwrap_or(theme::TEXT));
    let [a, b, c, d] = [[x_min, y_min], [x_max, y_min], [x_max, y_max], [x_min, y_max]]
        .map(|corner| pane.to_page(corner.into()));
    pen.border(Rect::between(a, c).shrunk(-1.0), 2.0, color);
    for (symbol, (from, to)) in symbols.into_iter().zip([(a, d), (c, b), (b, a), (d, c)]) {
        if highlighted.contains(&symbol) {
            pen.line(from, to, 12.0, color.faded(0.3));
            pen.line(from, to, 4.5, color);
        }
        for handle in [from, from.midpoint(to)] {
            pen.rounded_rect(Rect::around(handle, DVec2::splat(8.0)), 2.0, color);
        }
    }
    Label::of_corners(pane, bounds, color)
}

/// Draws the probe at `place`, labelled with `numbers`, and those of the other labels that still fit.
fn draw_probe(
    pen: &mut Pen,
    pane: &Pane,
    [place, numbers]: [&Pair; 2],
    house: DVec2,
    is_active: bool,
    others: [Label; 2],
) {
    let center = probe_on_page(pane, place);
    let is_in_view = pane.picture.contains(pane.to_page(all_nearest(place).into()));
    let text = if is_in_view { Notation::Screen.list(numbers) } else { "Out of view".to_owned() };
    let own = Label::beside(center, pane.to_page(house), text, theme::PROBE);
    diagram::draw_labels(pen, pane, &[diagram::around_dot(center)], [own].into_iter().chain(others));
    diagram::dot(pen, center, if is_active { 9.5 } else { 6.0 }, theme::PROBE);
}

/// Draws the resize handle: a double-headed arrow.
fn draw_resize_handle(pen: &mut Pen, center: DVec2, is_active: bool) {
    pen.disc(center, if is_active { 11.0 } else { 9.0 }, theme::TEXT);
    for tip in [dvec2(4.0, -4.0), dvec2(-4.0, 4.0)] {
        for start in [DVec2::ZERO, tip.with_x(0.0), tip.with_y(0.0)] {
            pen.line(center + start, center + tip, 1.5, theme::WELL);
        }
    }
}
