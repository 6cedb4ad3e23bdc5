//! The `state` step's line of JSON. Its fields are a contract: add to them, but change none.

use serde::Serialize;
use serde_json::value::RawValue;

use super::Arcade;
use crate::script::SceneId;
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
}

#[derive(Serialize)]
struct Button<'a> {
    label: &'a str,
    pixel: [f64; 2],
}

impl Arcade {
    pub(super) fn state(&self) -> String {
        let (layout, game) = (self.layout(), self.game.as_ref());
        let buttons = layout.buttons.iter().map(|placed| Button {
            label: &placed.button.label,
            pixel: (layout.screen.to_mouse(placed.rect.center(), self.size).floor() + 0.5).into(),
        });
        let state = State {
            scene: game.map_or(SceneId::Menu, |game| game.listing.id).name(),
            seed: game.map_or(self.seed, |game| game.seed),
            tick: game.map_or(0, |game| game.tick),
            window: [self.size.width, self.size.height],
            ortho: layout.stage.ortho().to_array(),
            viewport: layout.stage.viewport().to_array(),
            buttons: buttons.collect(),
            game: game.map(|game| game.scene.state()),
        };
        serde_json::to_string(&state).expect("a state is plain data")
    }
}
