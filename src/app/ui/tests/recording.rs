use proptest::prelude::*;

use super::*;
use crate::app::session::Bookmark;
use crate::app::storage::Recording;
use crate::framework::geometry::Rect;
use crate::framework::random::Random;
use crate::framework::script::spaced;
use crate::framework::step::to_text;
use crate::testing::seeded;

/// Something that a player might do next, with the mouse or the keys.
fn random_action(player: &Player, random: &mut Random) -> String {
    let layout = player.layout();
    let point = random.point_in(player.ui.snapshot().view().world.shrunk(-10.0));
    let on_board = (point / 100.0).floor() * 100.0 + 50.0;
    let keys = "h h u y space space left right up down shift+up tab enter esc , . c l w p o f b r 1 5 7"
        .split(' ')
        .collect::<Vec<_>>();
    let line = |word: &str, point: glam::DVec2| format!("{word} {}", spaced(&point.to_array()));
    match random.below(12) {
        0 | 1 => line("click", point),
        2 | 3 => line("click", on_board),
        4 => {
            line("point", if random.coin() { point } else { on_board })
                + if random.coin() { ";press" } else { ";release" }
        }
        5 | 6 => format!("wait {}", random.below(300)),
        7 => {
            let widget = layout.placed[random.below(layout.placed.len())].rect;
            line("click-pixel", layout.screen.to_mouse(widget.center(), player.ui.size))
        }
        8 if player.state()["scene"] == "alquerque" => "set alquerque.level 2;do think".to_owned(),
        8 => format!("size {}x{}", 480 + random.below(900), 360 + random.below(900)),
        9 => line("click-pixel", random.point_in(Rect::new(0.0, 900.0, 0.0, 700.0))),
        _ => format!("key {}", keys[random.below(keys.len())]),
    }
}

/// Replays a script in a session with no UI, and wraps the result in a `Player`.
fn replayed(script: &str) -> Player {
    Player { ui: Ui::new(Session::replay(script.as_bytes()).unwrap()), printed: Printed::default() }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_recording_and_a_save_replay_to_the_same_game(scene in 0..SCENES.len(), is_classic: bool, seed: u32) {
        let rules = if is_classic { "classic" } else { "simple" };
        let mut player = playing(&format!("seed {seed};set alquerque.rules {rules};scene {}", SCENES[scene].name));
        let file = tempfile::NamedTempFile::new().unwrap();
        let (mut random, mut recording) = (Random::new(seed), Recording::new(file.path()).unwrap());
        for _ in 0..4 {
            for _ in 0..30 {
                let random_action = random_action(&player, &mut random);
                recording.write_new_steps(&player.does(&random_action).ui.session).unwrap();
            }
            let text = std::fs::read_to_string(file.path()).unwrap();
            prop_assert!(!text.contains("think"));
            prop_assert_eq!(replayed(&text).game(), player.game(), "{}", text);
            if let Some(game) = player.ui.session.game() {
                let mut continued = replayed(&to_text(&game.steps_since(&Bookmark::default())));
                prop_assert_eq!(continued.game(), player.game());
                prop_assert_eq!(continued.does("do undo").game(), player.does("do undo").game());
            }
        }
    }
}
