//! The inspector's first view: the list of draw calls, and a slider that builds the picture up.

use super::frame::game_canvas;
use super::{Areas, button, draw_cells, explain, place_buttons, place_table_row, table_rows};
use crate::app::ui::inspector::Inspector;
use crate::app::ui::layout::{Layout, Slider, Stack};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{TILES, TextStyle, theme};
use crate::framework::script::{Arrow, Key};
use crate::framework::text::counted;
use crate::framework::{Id, InspectorChange};
use crate::renderer::batches::Batch;

pub fn place(layout: &mut Layout, snapshot: &Snapshot, inspector: &Inspector, areas: &Areas) {
    let calls = game_canvas(snapshot).batches.all;
    let (count, shown) = (calls.len(), inspector.shown_of(calls.len()));
    let intro = if inspector.shows_outlines {
        "The vertex shader turns each instance into one or two triangles. The fragment shader then runs for every pixel inside them."
    } else if calls[..shown].last().is_some_and(is_tile) {
        "Lighting the ground is slow, so it is drawn once into textures called tiles. Each frame only copies them."
    } else {
        "A draw call gives the GPU a small program, the shader, and a list of instances. An instance is a few numbers for one shape. Click a shape to see them."
    };
    explain(layout, areas.intro, intro.to_owned());

    let (caption, track) = areas.upper.split_y(areas.upper.height().min(56.0) / 2.0, 0.0);
    let text = format!("Showing {shown} of {}", counted(count as u64, "draw call"));
    layout.spoken.push(text.clone());
    layout.label(caption, text, TextStyle::new(17.0, theme::ACCENT).bold());
    let track = track.top(28.0).indented(10.0).split_right(10.0, 0.0).0;
    layout.slider = Some(Slider { track, last: count });
    layout.draw(move |pen, _| {
        let knob = track.at(shown as f64 / count.max(1) as f64, 0.5);
        pen.line(track.at(0.0, 0.5), track.at(1.0, 0.5), 5.0, theme::EDGE);
        pen.line(track.at(0.0, 0.5), knob, 5.0, theme::ACCENT);
        pen.disc(knob, 9.0, theme::TEXT);
    });

    // The ground's tiles share one row. Each row has the number of draw calls before it.
    let mut rows: Vec<(usize, &[Batch])> = Vec::new();
    for group in calls.chunk_by(|a, b| is_tile(a) && is_tile(b)) {
        rows.push((rows.last().map_or(0, |(before, last)| before + last.len()), group));
    }
    let current = rows.iter().rposition(|&(before, _)| before < shown);
    let (height, fitting) = table_rows(areas.lower, rows.len(), current.unwrap_or(0));
    let mut stack = Stack(areas.lower);
    let header = stack.take_top(height, 0.0);
    layout.draw(move |pen, _| {
        draw_cells(pen, header, &["Call", "Shader", "Instances"], TextStyle::new(13.0, theme::MUTED))
    });
    for index in fitting {
        let (before, group) = rows[index];
        let (first, last) = (before + 1, before + group.len());
        let cells = [
            if first == last { first.to_string() } else { format!("{first}–{last}") },
            group[0].key.kind.own_file().path.to_owned(),
            format!("{}{}", group[0].count, if first == last { "" } else { " each" }),
        ];
        let action = (Id("draw-call", index), InspectorChange::Show(last));
        place_table_row(
            layout,
            stack.take_top(height, 0.0),
            action,
            cells,
            current == Some(index),
            before >= shown,
        );
    }

    let show = |id: &'static str, label, count: usize, key: Key| {
        button(id, label, InspectorChange::Show(count))
            .key(key, "Fewer or more draw calls")
            .enabled_if(count != shown)
    };
    let (fewer, more) = (shown.saturating_sub(1), (shown + 1).min(count));
    let triangles = if inspector.shows_outlines { "Hide triangles" } else { "Show triangles" };
    place_buttons(
        layout,
        areas.buttons,
        vec![
            show("fewer-calls", "Back", fewer, Key::Arrow(Arrow::Left)),
            show("more-calls", "Next", more, Key::Arrow(Arrow::Right)),
            button("outlines", triangles, InspectorChange::ToggleOutlines).key('t', "Outline the triangles"),
        ],
    );
    for (id, count, key) in [
        ("call-up", fewer, Key::Arrow(Arrow::Up)),
        ("call-down", more, Key::Arrow(Arrow::Down)),
        ("no-calls", 0, Key::Home),
        ("all-calls", count, Key::End),
    ] {
        layout.keyed.push(show(id, "", count, key).key(key, ""));
    }
}

fn is_tile(call: &Batch) -> bool {
    call.key.kind == &TILES
}
