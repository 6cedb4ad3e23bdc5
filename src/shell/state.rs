//! The `state` step's line of JSON. Its fields are a contract: add to them, but change none.

use serde::Serialize;
use serde_json::value::RawValue;

use super::Shell;
use super::layout::Layout;
use crate::text::Named;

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

pub fn json(shell: &Shell) -> String {
    let (layout, game) = (Layout::of(shell), shell.arcade.game());
    let buttons = layout.placed.iter().map(|placed| Button {
        label: &placed.widget.label,
        pixel: (layout.screen.to_mouse(placed.target(), shell.size).floor() + 0.5).into(),
    });
    let state = State {
        scene: game.map_or("menu", |game| game.listing.name),
        seed: game.map_or(shell.arcade.seed(), |game| game.seed),
        tick: game.map_or(0, |game| game.tick),
        window: [shell.size.width, shell.size.height],
        ortho: layout.stage.ortho().to_array(),
        viewport: layout.stage.viewport().to_array(),
        buttons: buttons.collect(),
        game: game.map(|game| game.scene.state()),
        overlay: shell.overlay().map(|overlay| {
            let trip = shell.pointers_trip();
            OverlayState {
                mistake: overlay.mistake.name(),
                pointer: trip.as_ref().map(|trip| trip.point.into()),
                pixel: trip.map(|trip| trip.pixel),
            }
        }),
    };
    serde_json::to_string(&state).expect("a state is plain data")
}
