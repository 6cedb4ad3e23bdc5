//! The line of JSON that the `state` step prints. Scripts rely on it: add fields, but do not change any.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::inspector::Inspector;
use super::inspector::instance::Point;
use super::screen;
use super::snapshot::Snapshot;
use crate::framework::text::Named;
use crate::renderer::batches::Batch;

#[derive(Serialize)]
struct State<'a> {
    scene: &'static str,
    seed: u32,
    tick: u64,
    window: [u32; 2],
    ortho: [f64; 4],
    viewport: [f64; 4],
    buttons: Vec<Button<'a>>,
    game: Option<Box<RawValue>>,
    overlay: Option<OverlayState>,
    presenting: Option<usize>,
    inspector: Option<Value>,
}

#[derive(Serialize)]
struct OverlayState {
    mistake: &'static str,
    pointer: Option<[f64; 2]>,
    pixel: Option<[i64; 2]>,
}

#[derive(Serialize)]
struct Button<'a> {
    label: &'a str,
    pixel: [f64; 2],
}

pub fn json(snapshot: &Snapshot) -> String {
    let (layout, game) = (screen::layout(snapshot), snapshot.session.game());
    let buttons = layout.placed.iter().map(|placed| Button {
        label: &placed.widget.label,
        pixel: (layout.screen.to_mouse(placed.target(), snapshot.stage.window).floor() + 0.5).into(),
    });
    let state = State {
        scene: game.map_or("menu", |game| game.descriptor.name),
        seed: game.map_or(snapshot.session.seed(), |game| game.seed),
        tick: game.map_or(0, |game| game.tick),
        window: [snapshot.stage.window.width, snapshot.stage.window.height],
        ortho: snapshot.stage.drawn.ortho().to_array(),
        viewport: snapshot.stage.drawn.viewport().to_array(),
        buttons: buttons.collect(),
        game: game.map(|game| game.scene.state()),
        presenting: game.and_then(|game| game.scene.framing().presented_lines),
        inspector: snapshot.inspector().map(|inspector| inspector_state(snapshot, inspector)),
        overlay: snapshot.overlay.map(|overlay| {
            let trip = snapshot.pointer_round_trip();
            OverlayState {
                mistake: overlay.mistake.name(),
                pointer: trip.as_ref().map(|trip| trip.point.into()),
                pixel: trip.map(|trip| trip.pixel),
            }
        }),
    };
    serde_json::to_string(&state).expect("a state is plain data")
}

fn inspector_state(snapshot: &Snapshot, inspector: &Inspector) -> Value {
    let calls = screen::game_canvas(snapshot).batches.all;
    let call = |call: &Batch| json!({ "shader": call.key.kind.own_file().path, "instances": call.count });
    let point = |point: &Point| json!({ "world": point.world, "clip": point.clip, "window": point.window });
    let selected = snapshot.selected().map(|selected| {
        let points: Vec<Value> = selected.instance.points.iter().map(point).collect();
        json!({ "draw_call": selected.shape.call + 1, "points": points })
    });
    json!({ "draw_calls": calls.iter().map(call).collect::<Vec<_>>(), "shown": inspector.shown_of(calls.len()), "selected": selected })
}
