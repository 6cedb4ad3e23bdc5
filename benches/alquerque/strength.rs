//! Matches between players. Everything is seeded, so only the times differ between runs.

use indicatif::ProgressBar;
use ortho_arcade::internals::alquerque::endings::{self, Goal, Value};
use ortho_arcade::internals::alquerque::{
    Game, Limits, Pieces, Points, Position, Route, Rules, Side, analyze,
};
use ortho_arcade::internals::{Named, Random};
use rayon::prelude::*;

use crate::support::{median, quantile, timed};

#[derive(Clone, Copy)]
enum Player {
    Level(usize),
    Random,
    /// A model of a child, who always captures if possible and sees a threat three times in four.
    Beginner,
}

impl Player {
    fn choose(self, game: &Game, random: &mut Random) -> Route {
        let mut routes = game.routes();
        random.shuffle(&mut routes);
        match self {
            Self::Level(level) => {
                analyze(game, &Limits::level(level, game), random.below(1 << 30) as u32).line[0]
            }
            Self::Random => routes[0],
            Self::Beginner => {
                let is_careful = random.below(4) > 0;
                let flaws = |route: &Route| {
                    (route.jumped().is_empty(), is_careful && game.after(route).position.pieces.can_jump())
                };
                routes.into_iter().min_by_key(flaws).unwrap()
            }
        }
    }
}

/// One game of a match.
struct Pairing {
    start: Game,
    /// The side of the player who is being measured.
    side: Side,
    seed: u32,
}

/// How a game went for the player who is being measured.
struct Played {
    /// 2 for a win, 1 for a draw.
    half_points: usize,
    move_times: Vec<f64>,
}

impl Pairing {
    fn play(&self, [measured, opponent]: [Player; 2]) -> Played {
        let (mut game, mut random) = (self.start.clone(), Random::new(self.seed));
        let mut move_times = Vec::new();
        while game.outcome().is_none() {
            let is_measured = game.position.turn == self.side;
            let mover = if is_measured { measured } else { opponent };
            let (route, time) = timed(|| mover.choose(&game, &mut random));
            move_times.extend(is_measured.then_some(time));
            game = game.after(&route);
        }
        let winner = game.outcome().unwrap().winner();
        Played { half_points: winner.map_or(1, |side| 2 * usize::from(side == self.side)), move_times }
    }
}

/// Plays on every core, and prints the result.
fn play_match(name: &str, pairings: &[Pairing], players: [Player; 2]) {
    let progress = ProgressBar::new(pairings.len() as u64);
    let played = pairings.par_iter().with_max_len(1).map(|pairing| pairing.play(players));
    let games: Vec<Played> = played.inspect(|_| progress.inc(1)).collect();
    progress.finish_and_clear();
    let [losses, draws, wins] =
        [0, 1, 2].map(|half_points| games.iter().filter(|game| game.half_points == half_points).count());
    let times: Vec<f64> = games.into_iter().flat_map(|game| game.move_times).collect();
    println!(
        "{} {name}: +{wins} ={draws} -{losses}, {:.1}%; a move takes {:.1} ms, and {:.1} at the 99th percentile",
        pairings[0].start.rules.name(),
        (2 * wins + draws) as f64 * 50.0 / pairings.len() as f64,
        median(&times),
        quantile(&times, 0.99)
    );
}

/// Fifty different positions with equal material and no capture available, a few random moves from the start.
fn openings(rules: Rules) -> Vec<Game> {
    let mut random = Random::new(1u32);
    let mut openings = Vec::new();
    while openings.len() < 50 {
        let mut game = Game::new(Position::START, rules);
        for _ in 0..4 + random.below(8) {
            if game.outcome().is_none() {
                game = game.after(&Player::Random.choose(&game, &mut random));
            }
        }
        let pieces = game.position.pieces;
        let opening = Game::new(game.position, rules);
        if game.outcome().is_none()
            && pieces.friendly.len() == pieces.enemy.len()
            && !pieces.can_jump()
            && !openings.contains(&opening)
        {
            openings.push(opening);
        }
    }
    openings
}

fn hundred_games(rules: Rules, players: [Player; 2], name: &str) {
    let with_either_side =
        |(seed, start): (u32, Game)| Side::BOTH.map(|side| Pairing { start: start.clone(), side, seed });
    let pairings: Vec<Pairing> = (0..).zip(openings(rules)).flat_map(with_either_side).collect();
    play_match(name, &pairings, players);
}

pub fn against_level_below(rules: Rules, level: usize) {
    hundred_games(
        rules,
        [Player::Level(level), Player::Level(level - 1)],
        &format!("level {level} against {}", level - 1),
    );
}

pub fn against_beginner(rules: Rules) {
    hundred_games(rules, [Player::Level(1), Player::Beginner], "level 1 against a beginner");
}

pub fn against_random(rules: Rules) {
    hundred_games(rules, [Player::Level(5), Player::Random], "level 5 against a random mover");
}

/// Level 5 also defends, which is perfect defence in these endgames.
pub fn won_endings(rules: Rules) {
    let (mut pairings, mut random) = (Vec::new(), Random::new(2u32));
    let mut points: Vec<_> = Points::ALL.iter().collect();
    while pairings.len() < 200 {
        random.shuffle(&mut points);
        let (friendly, enemy) = points[..4 + random.below(3)].split_at(2 + random.below(2));
        let pieces =
            Pieces { friendly: friendly.iter().copied().collect(), enemy: enemy.iter().copied().collect() };
        // The next capture is at least five plies away, so that the win is not trivial.
        if matches!(endings::value(pieces, rules, Goal::Capture), Value::Win(5..)) {
            let start = Game::new(Position { turn: Side::Green, pieces }, rules);
            pairings.push(Pairing { start, side: Side::Green, seed: 0 });
        }
    }
    play_match("level 5 in won endings", &pairings, [Player::Level(5); 2]);
}
