use proptest::prelude::*;

use super::*;
use crate::games::Random;
use crate::geometry::Rect;
use crate::script;
use crate::testing::seeded;

/// Something that a player might do next, with the mouse or the keys.
fn whim(player: &Player, random: &mut Random) -> String {
    let layout = player.arcade.layout();
    let point = random.point_in(player.arcade.view(0.0).world.shrunk(-10.0));
    let on_board = (point / 100.0).floor() * 100.0 + 50.0;
    let keys = "h h u y space space left right up down shift+up tab enter esc , . c l w p o f 1 5 7"
        .split(' ')
        .collect::<Vec<_>>();
    match random.below(12) {
        0 | 1 => Step::Click(point).to_string(),
        2 | 3 => Step::Click(on_board).to_string(),
        4 => format!(
            "{};{}",
            Step::Point(if random.coin() { point } else { on_board }),
            if random.coin() { "press" } else { "release" }
        ),
        5 | 6 => format!("wait {}", random.below(300)),
        7 => Step::ClickPixel(
            layout
                .screen
                .to_mouse(layout.buttons[random.below(layout.buttons.len())].rect.center(), layout.window),
        )
        .to_string(),
        8 if player.state()["scene"] == "alquerque" => "set alquerque.level 2;do think".to_owned(),
        8 => Step::Size(WindowSize::new(480 + random.below(900) as u32, 360 + random.below(900) as u32))
            .to_string(),
        9 => Step::ClickPixel(random.point_in(Rect::new(0.0, 900.0, 0.0, 700.0))).to_string(),
        _ => format!("key {}", keys[random.below(keys.len())]),
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_recording_and_a_save_replay_to_the_same_game(scene in 0..LISTINGS.len(), is_classic: bool, seed: u32) {
        let rules = if is_classic { "classic" } else { "simple" };
        let mut player = playing(&format!("seed {seed};set alquerque.rules {rules};scene {}", LISTINGS[scene].id.name()));
        let (mut random, mut recording) = (Random::new(seed), Vec::new());
        for _ in 0..4 {
            for _ in 0..30 {
                let whim = whim(&player, &mut random);
                player.does(&whim);
            }
            for event in player.arcade.events.replace(Vec::new()).unwrap() {
                match event {
                    Event::Opened(steps) => recording.extend(steps),
                    Event::Played(step) => recording.push(step),
                    _ => {}
                }
            }
            let text = script::to_text(&recording);
            prop_assert!(!["pixel", "key", "size", "think"].iter().any(|word| text.contains(word)));
            prop_assert_eq!(playing(&text).game(), player.game(), "{}", text);
            if let Some(game) = player.arcade.game() {
                let mut continued = playing(&script::to_text(game.steps()));
                prop_assert_eq!(continued.game(), player.game());
                prop_assert_eq!(continued.does("do undo").game(), player.does("do undo").game());
            }
        }
    }
}
