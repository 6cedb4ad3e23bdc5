use glam::DVec2;
use proptest::prelude::*;

use super::rules::Golf;

/// Shoots, and counts the ticks until the ball rests.
pub fn ticks_of_shot(game: &mut impl Golf, target: DVec2) -> u32 {
    game.shoot(target);
    let mut ticks = 0;
    while game.is_rolling() {
        game.tick();
        ticks += 1;
    }
    ticks
}

/// Whether following the hints sinks the ball within this many strokes.
pub fn hints_sink(mut game: impl Golf + Clone, strokes: u32) -> bool {
    for _ in 0..strokes {
        if !game.lie().sunk {
            assert!(crate::framework::geometry::WORLD.contains(game.hint()));
            game = game.after(game.hint());
        }
    }
    game.lie().sunk
}

pub fn any_click() -> impl Strategy<Value = DVec2> {
    [0.0..=500.0, 0.0..=500.0].prop_map(DVec2::from)
}
