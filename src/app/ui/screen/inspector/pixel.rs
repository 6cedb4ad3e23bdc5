//! The inspector's third view: a magnifier, the shapes that colour one pixel, and the fragment shader.

use glam::dvec2;

use super::{Areas, button, draw_cells, explain, measured, place_buttons, place_table_row, table_rows};
use crate::app::ui::inspector::measurement::{Hit, Measurement, Selected};
use crate::app::ui::layout::{Layout, Stack};
use crate::framework::draw::{Color, Pen, TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::{Id, InspectorChange};

const BLENDING: &str =
    "Alpha is coverage × opacity. New colour = alpha × shape's colour + (1 − alpha) × old colour.";
const LINE_SPACING: f64 = 1.25;

fn percent(alpha: u8) -> String {
    // Only a full pixel is 100%, and only an empty one is 0%.
    let rounded = (f64::from(alpha) / 2.55).round();
    format!("{}", if alpha == 0 || alpha == 255 { rounded } else { rounded.clamp(1.0, 99.0) })
}

pub fn place(layout: &mut Layout, measurement: &Measurement, selected: &Selected, areas: &Areas) {
    let (pixel, hits) = (measurement.pixel, &measurement.hits);
    let current = hits.iter().position(|hit| hit.shape == selected.shape);
    let alpha = percent(current.map_or(0, |index| hits[index].alpha));
    let has_soft_edge = selected.edge_pixel.is_some() && !selected.instance.is_in_pixels;
    let method =
        if has_soft_edge { " From the distance to the edge, it finds how much is covered." } else { "" };
    let (column, row) = (pixel.x, pixel.y);
    explain(
        layout,
        areas.intro,
        format!(
            "The fragment shader runs for each pixel in the shape's triangles.{method} \
         In column {column}, row {row} from the top, the alpha is {alpha}%."
        ),
    );
    layout.spoken.push(BLENDING.to_owned());
    layout.paragraph(areas.upper, BLENDING, TextStyle::new(14.0, theme::MUTED));

    let (height, fitting) = table_rows(areas.lower, hits.len(), current.unwrap_or(0));
    let mut stack = Stack(areas.lower);
    let header = stack.take_top(height, 0.0).split_right(height, 2.0).0;
    layout.draw(move |pen, _| {
        draw_cells(pen, header, &["Alpha", "Shape", "Colour after"], TextStyle::new(13.0, theme::MUTED))
    });
    for index in fitting {
        let Hit { shape, kind, alpha, color_after } = hits[index];
        let [red, green, blue, _] = color_after.0;
        let cells = [
            percent(alpha) + "%",
            kind.own_file().path.to_owned(),
            format!("#{red:02x}{green:02x}{blue:02x}"),
        ];
        let (row, swatch) = stack.take_top(height, 0.0).split_right(height, 2.0);
        place_table_row(
            layout,
            row,
            (Id("hit", index), InspectorChange::Shape(shape, None)),
            cells,
            current == Some(index),
            false,
        );
        layout.draw(move |pen, _| {
            pen.rounded_rect(swatch.shrunk(2.0), 3.0, color_after);
            pen.rounded_border(swatch.shrunk(2.0), 3.0, 1.0, theme::EDGE);
        });
    }

    let (left, code) = areas.card.split_x((0.42 * areas.card.width()).min(areas.card.height() - 36.0), 14.0);
    let (magnifier, caption) = left.split_y(left.width(), 2.0);
    let shadow =
        if selected.instance.kind.own_file().path.starts_with("lit/") { ", with its shadow" } else { "" };
    let edge = if selected.edge.is_some() {
        " Pink is its true edge."
    } else if selected.edge_pixel.is_some() {
        " E goes to its edge."
    } else {
        ""
    };
    layout.paragraph(
        caption.top(48.0),
        format!("The shape's alpha in %{shadow}.{edge}"),
        TextStyle::new(13.0, theme::MUTED),
    );
    layout.spoken.extend(selected.alphas.chunks(measurement.colors.size.width as usize).map(|row| {
        format!("A row of alphas: {}", row.iter().map(|&alpha| percent(alpha)).collect::<Vec<_>>().join(", "))
    }));
    layout.spoken.extend(selected.instance.functions.first().cloned());
    layout.draw(move |pen, snapshot| {
        let Some((measurement, selected)) = measured(snapshot) else { return };
        draw_magnifier(pen, magnifier, measurement, selected);
        draw_code(pen, code, &selected.instance.functions);
    });

    let to_edge = InspectorChange::Shape(selected.shape, selected.edge_pixel.map(|pixel| pixel.as_dvec2()));
    let to_edge =
        button("find-edge", "Find a half-covered pixel", to_edge).key('e', "Go to the shape's edge");
    place_buttons(layout, areas.buttons, vec![to_edge.enabled_if(selected.edge_pixel.is_some())]);
}

fn draw_magnifier(pen: &mut Pen, area: Rect, measurement: &Measurement, selected: &Selected) {
    let size = measurement.colors.size;
    for image in [&measurement.colors].into_iter().chain(&selected.edge) {
        pen.image(image, area.at(0.0, 1.0), area.at(1.0, 0.0));
    }
    let cell_size = area.size() / dvec2(size.width.into(), size.height.into());
    let cell_at = |column: u32, row: u32| {
        Rect::around(area.min + cell_size * (dvec2(column.into(), row.into()) + 0.5), cell_size)
    };
    for ((index, &alpha), [red, green, blue, _]) in
        (0..).zip(&selected.alphas).zip(&measurement.colors.pixels)
    {
        let cell = cell_at(index % size.width, index / size.width);
        pen.border(cell, 0.5, Color::BLACK.faded(0.45));
        let is_light = 3 * u32::from(*red) + 6 * u32::from(*green) + u32::from(*blue) > 1400;
        let style = TextStyle::new(0.4 * cell_size.x, if is_light { theme::INK } else { theme::TEXT });
        pen.text(cell.center(), &percent(alpha), style.bold().centered());
    }
    let chosen = measurement.pixel - measurement.first_pixel;
    pen.border(cell_at(chosen.x, chosen.y).shrunk(-2.0), 3.0, theme::ACCENT);
}

/// Draws the first function, and as many more as fit.
fn draw_code(pen: &mut Pen, area: Rect, functions: &[String]) {
    let lines_of = |function: &String, style: TextStyle| -> Vec<(f64, String, bool)> {
        let mut lines = Vec::new();
        for line in function.lines() {
            let indent =
                (0.3 * style.size * (line.len() - line.trim_start().len()) as f64).min(area.width() / 3.0);
            // A line that is too long goes on further right.
            let parts = style.wrap(line.trim(), area.width() - indent - 2.0 * style.size);
            for (index, part) in parts.into_iter().enumerate() {
                lines.push((
                    indent + if index > 0 { 2.0 * style.size } else { 0.0 },
                    part,
                    line.trim().starts_with("//"),
                ));
            }
        }
        lines
    };
    let fitting = |size: f64| (area.height() / (LINE_SPACING * size)) as usize;
    let Some(first) = functions.first() else { return };
    let fits = |&size: &f64| lines_of(first, TextStyle::new(size, theme::TEXT)).len() <= fitting(size);
    let size = [14.0, 13.0, 12.0, 11.0].into_iter().find(fits).unwrap_or(10.0);
    let mut lines = Vec::new();
    for function in functions {
        let more = lines_of(function, TextStyle::new(size, theme::TEXT));
        if lines.is_empty() || lines.len() + more.len() <= fitting(size) {
            lines.extend(more);
        }
    }
    for (row, (indent, text, is_comment)) in lines.iter().take(fitting(size)).enumerate() {
        let at = area.min + dvec2(*indent, LINE_SPACING * size * (row as f64 + 0.5));
        pen.text(
            at,
            text,
            TextStyle::new(
                size,
                if *is_comment {
                    theme::MUTED
                } else if text.starts_with("fn ") {
                    theme::ACCENT
                } else {
                    theme::TEXT
                },
            ),
        );
    }
}
