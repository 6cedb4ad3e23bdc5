//! The lab's two views, and the working under them.

use glam::{DVec2, dvec2};

use super::drag::{self, Drag, Handle};
use super::sheet::{Pane, Sheet, TITLE_HEIGHT};
use super::{Lab, WINDOW, figure};
use crate::draw::{Color, Pen, TextStyle, theme};
use crate::geometry::Rect;
use crate::lessons::working::{Notation, Stage, Working};
use crate::mapping::Mapping;
use crate::scenes::View;
use crate::scenes::scenery::tag;

pub fn draw(lab: &Lab, pen: &mut Pen, view: View) {
    let sheet = Sheet::new(lab, view.world);
    let hovered = view.pointer.and_then(|pointer| Drag::begin(lab, &sheet, pointer));
    let active = lab.drag.as_ref().or(hovered.as_ref());
    let handle = |is_in_world| active.filter(|drag| drag.is_in_world == is_in_world).map(|drag| drag.handle);

    card(pen, &sheet.world, "World", &call("glOrtho2D", lab.mapping.ortho().to_array()), theme::ORTHO);
    draw_world(lab, &mut pen.within(Mapping::new(sheet.world.ortho(), pen.viewport_of(sheet.world.picture))));
    let [x_min, x_max, y_min, y_max] = lab.mapping.ortho().to_array();
    let corners = [pair([x_min, y_min]), pair([x_max, y_max])];
    markings(
        pen,
        &sheet.world,
        drag::edges(&lab.mapping, true),
        corners,
        theme::ORTHO,
        lab.probe,
        handle(true),
    );

    let title = format!("Window {} × {}", WINDOW.width, WINDOW.height);
    card(pen, &sheet.window, &title, &call("glViewport", lab.mapping.viewport().to_array()), theme::VIEWPORT);
    draw_window(
        lab,
        &mut pen.within(Mapping::new(sheet.window.ortho(), pen.viewport_of(sheet.window.picture))),
    );
    let edges @ [left, right, bottom, top] = drag::edges(&lab.mapping, false);
    markings(
        pen,
        &sheet.window,
        edges,
        [pair([left, bottom]), pair([right, top])],
        theme::VIEWPORT,
        lab.mapped(),
        handle(false),
    );

    if !lab.is_card {
        draw_working(lab, pen, sheet.working);
    }
}

fn list(numbers: &[f64]) -> String {
    numbers.iter().map(|&number| Notation::Screen.number(number)).collect::<Vec<_>>().join(", ")
}

fn pair(numbers: [f64; 2]) -> String {
    format!("({})", list(&numbers))
}

fn call(function: &str, arguments: [f64; 4]) -> String {
    format!("{function}({})", list(&arguments))
}

fn card(pen: &mut Pen, pane: &Pane, title: &str, call: &str, color: Color) {
    pen.rect(pane.card, 10.0, theme::CARD);
    pen.fill(pane.picture, theme::WELL);
    let line = Rect::new(
        pane.picture.min.x + 4.0,
        pane.picture.max.x - 4.0,
        pane.picture.min.y - TITLE_HEIGHT,
        pane.picture.min.y - 4.0,
    );
    let (title_style, call_style) =
        (TextStyle::new(14.0, theme::TEXT).bold(), TextStyle::new(13.0, color).right());
    if title_style.width(title) + call_style.width(call) + 12.0 < line.width() {
        pen.label(line, title, title_style);
        pen.label(line, call, call_style);
    } else {
        let (upper, lower) = line.moved(dvec2(0.0, -1.0)).split_y(line.height() / 2.0, 3.0);
        pen.label(upper, title, TextStyle::new(11.0, theme::TEXT).bold().centered());
        pen.label(lower, call, TextStyle::new(11.0, color).centered());
    }
}

/// The whole figure, dimmed where it is clipped.
fn draw_world(lab: &Lab, pen: &mut Pen) {
    let (all, pixel) = (pen.visible(), pen.pixel());
    figure::draw(pen, all);
    let (clipped, veil) = (lab.mapping.ortho().to_rect(), theme::WELL.faded(0.65));
    let (left, right) = (
        Rect { max: all.max.with_x(clipped.min.x), ..all },
        Rect { min: all.min.with_x(clipped.max.x), ..all },
    );
    let [below, above] = [[all.min.y, clipped.min.y], [clipped.max.y, all.max.y]]
        .map(|[low, high]| Rect::new(clipped.min.x, clipped.max.x, low, high));
    for outside in [left, right, below, above] {
        // The clip has hard edges, so the four parts meet with no seam.
        pen.clipped_to(outside).rect(all.shrunk(-pixel), 0.0, veil);
    }
    for (start, end) in
        [(dvec2(all.min.x, 0.0), dvec2(all.max.x, 0.0)), (dvec2(0.0, all.min.y), dvec2(0.0, all.max.y))]
    {
        pen.line(start, end, pixel, theme::DISABLED);
    }
}

/// The figure through the mapping under study, as the model window would show it.
fn draw_window(lab: &Lab, pen: &mut Pen) {
    let (window, viewport) = (WINDOW.viewport().to_rect(), lab.mapping.viewport().to_rect());
    let studied = Mapping::new(lab.mapping.ortho(), pen.viewport_of(viewport));
    pen.fill(window, theme::BUTTON);
    figure::draw(&mut pen.clipped_to(window).within(studied), lab.mapping.ortho().to_rect());
    pen.outline(window.shrunk(-1.5 * pen.pixel()), 0.0, 1.5 * pen.pixel(), theme::MUTED);
}

/// A rectangle with its handles and two labelled corners, and the probe.
fn markings(
    pen: &mut Pen,
    pane: &Pane,
    edges: [f64; 4],
    labels: [String; 2],
    color: Color,
    probe: DVec2,
    active: Option<Handle>,
) {
    let pen = &mut pen.clipped_to(pane.picture);
    let [x_min, x_max, y_min, y_max] = edges;
    let rect = pane.rect_to_page(Rect::between(dvec2(x_min, y_min), dvec2(x_max, y_max)));
    pen.outline(
        rect.shrunk(-1.0),
        0.0,
        if active == Some(Handle::Edges([true; 4])) { 3.0 } else { 2.0 },
        color,
    );

    let across = [(x_min, [true, false]), (x_min.midpoint(x_max), [false, false]), (x_max, [false, true])];
    let up = [(y_min, [true, false]), (y_min.midpoint(y_max), [false, false]), (y_max, [false, true])];
    for ((x, [left, right]), (y, [bottom, top])) in across.into_iter().flat_map(|x| up.map(|y| (x, y))) {
        let moves = [left, right, bottom, top];
        if moves.contains(&true) {
            let size = if active == Some(Handle::Edges(moves)) { 13.0 } else { 8.0 };
            pen.rect(Rect::around(pane.to_page(dvec2(x, y)), DVec2::splat(size)), 2.0, color);
        }
    }
    for (label, corner) in labels.iter().zip([dvec2(x_min, y_min), dvec2(x_max, y_max)]) {
        let place = pane.to_page(corner);
        let outward = if place.y > rect.center().y { 15.0 } else { -15.0 };
        tag(pen, place + dvec2(0.0, outward), label, 11.0, color);
    }

    let probe = pane.to_page(probe);
    let radius = if active == Some(Handle::Probe) { 8.0 } else { 6.0 };
    pen.disc(probe, radius + 2.0, theme::WELL);
    pen.disc(probe, radius, theme::PROBE);
    pen.disc(probe, 1.5, theme::WELL);
}

fn draw_working(lab: &Lab, pen: &mut Pen, room: Rect) {
    pen.rect(room, 10.0, theme::CARD);
    let working = Working::from_world(&lab.mapping, lab.probe.into(), Notation::Screen);
    let lines = |stage: Stage| {
        (stage.title, stage.equations.map(|equation| (equation.in_symbols(), equation.in_numbers())))
    };
    let given = [("x", lab.probe.x), ("y", lab.probe.y)]
        .map(|(name, value)| (String::new(), format!("{name} = {}", list(&[value]))));
    let mut rows = vec![
        ("World", given),
        lines(working.share()),
        lines(working.ndc()),
        lines(working.window_from_ndc()),
        lines(working.window()),
    ];
    let unlit = |reason: &str| ("Pixel", [reason, ""].map(|text| (String::new(), text.to_owned())));
    rows.push(if !lab.mapping.ortho().contains(lab.probe.into()) {
        unlit("none: the point is clipped")
    } else if !lab.mapping.viewport().contains(lab.mapped().into()) {
        unlit("none: the top and right edges belong to the next pixel")
    } else {
        working.pixel(WINDOW).map_or_else(|| unlit("none: outside the window"), lines)
    });

    let is_wide = room.width() > 720.0;
    let (formula_style, numbers_style) = (
        TextStyle::new(12.0, theme::MUTED),
        TextStyle::new(if room.width() > 450.0 { 14.5 } else { 12.5 }, theme::TEXT).counter(),
    );
    for (index, (row, (title, sides))) in room.shrunk(8.0).rows(rows.len(), 0.0).zip(rows).enumerate() {
        if index > 0 {
            pen.line(row.min, row.at(1.0, 0.0), 1.0, theme::EDGE.faded(0.6));
        }
        let (name, cells) = row.shrunk(2.0).split_x((0.22 * row.width()).min(125.0), 8.0);
        pen.paragraph(name.moved(dvec2(4.0, 0.0)), title, TextStyle::new(12.5, theme::PROBE));
        let cells: Vec<Rect> =
            if is_wide { cells.columns(2, 14.0).collect() } else { cells.rows(2, 0.0).collect() };
        for (cell, (formula, numbers)) in cells.into_iter().zip(sides) {
            if cell.height() >= 32.0 && !formula.is_empty() {
                let (upper, lower) =
                    Rect::around(cell.center(), dvec2(cell.width(), cell.height().min(40.0)))
                        .split_y(cell.height().min(40.0) * 0.45, 0.0);
                pen.label(upper, &formula, formula_style);
                pen.label(lower, &numbers, numbers_style);
            } else {
                pen.label(cell, &numbers, numbers_style);
            }
        }
    }
}
