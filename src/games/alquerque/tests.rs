mod engine;
mod notation;
#[path = "../../../tests/support/plain_alquerque.rs"]
mod plain;
mod puzzle_scene;
mod puzzles;
mod rules;
mod scene;

use proptest::prelude::*;

use super::rules::*;

fn game(position: &str, rules: Rules) -> Game {
    Game::new(Position::parse(position).unwrap(), rules)
}

fn played(game: &Game, moves: &str) -> Game {
    let play = |game: Game, written| game.after(&game.find(&Route::parse(written).unwrap()).unwrap());
    moves.split_whitespace().fold(game.clone(), play)
}

/// A game with up to this many pieces a side.
fn any_game(most: usize) -> impl Strategy<Value = Game> {
    let points = Just(Points::ALL.iter().collect::<Vec<_>>()).prop_shuffle();
    (points, 1..=most, 1..=most, 0..2usize, any::<bool>()).prop_map(
        |(points, friendly, enemy, turn, is_classic)| {
            let set = |points: &[Point]| points.iter().copied().collect();
            let pieces = Pieces {
                friendly: set(&points[..friendly]),
                enemy: set(&points[friendly..friendly + enemy]),
            };
            Game::new(
                Position { turn: Side::BOTH[turn], pieces },
                if is_classic { Rules::Classic } else { Rules::Simple },
            )
        },
    )
}
