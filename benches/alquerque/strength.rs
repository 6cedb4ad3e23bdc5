//! Matches between players. Everything is seeded, so only the times differ between runs.

use indicatif::ProgressIterator;
use ortho_arcade::internals::alquerque::endings::{self, Value};
use ortho_arcade::internals::alquerque::{
    Game, Limits, Pieces, Points, Position, Route, Rules, Side, analyze,
};
use ortho_arcade::internals::{Named, Random};

use crate::support::{median, quantile, timed};

#[derive(Clone, Copy)]
enum Player {
    Level(usize),
    Random,
    /// A model of a child: takes a piece when it can, and three times in four sees a threat.
    Beginner,
}

impl Player {
    fn choose(self, game: &Game, random: &mut Random) -> Route {
        let mut routes = game.routes();
        random.shuffle(&mut routes);
        match self {
            Self::Level(level) => analyze(game, &Limits::level(level), random.below(1 << 30) as u32).line[0],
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

#[derive(Default)]
struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    /// The first player's time for each move.
    times: Vec<f64>,
}

impl Tally {
    fn play(&mut self, mut game: Game, first_side: Side, [first, second]: [Player; 2], seed: u32) {
        let mut random = Random::new(seed);
        while game.outcome().is_none() {
            let is_first = game.position.turn == first_side;
            let (route, time) = timed(|| if is_first { first } else { second }.choose(&game, &mut random));
            self.times.extend(is_first.then_some(time));
            game = game.after(&route);
        }
        match game.outcome().unwrap().winner() {
            Some(side) if side == first_side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    fn report(&self, rules: Rules, name: &str) {
        let Self { wins, draws, losses, times } = self;
        let score = f64::from(2 * wins + draws) * 50.0 / f64::from(wins + draws + losses);
        println!(
            "{} {name}: +{wins} ={draws} -{losses}, {score:.1}%; a move takes {:.1} ms, and {:.1} at the 99th percentile",
            rules.name(),
            median(times),
            quantile(times, 0.99)
        );
    }
}

/// Fifty different positions with equal pieces and no capture due, some random moves from the start.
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
            && pieces.own.len() == pieces.enemy.len()
            && !pieces.can_jump()
            && !openings.contains(&opening)
        {
            openings.push(opening);
        }
    }
    openings
}

fn hundred_games(rules: Rules, players: [Player; 2], name: &str) {
    let mut tally = Tally::default();
    for (seed, opening) in (0..).zip(openings(rules).into_iter().progress()) {
        for side in Side::BOTH {
            tally.play(opening.clone(), side, players, seed);
        }
    }
    tally.report(rules, name);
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

/// Level 5 defends too, which in these endings is perfect defence.
pub fn won_endings(rules: Rules) {
    let (mut tally, mut random) = (Tally::default(), Random::new(2u32));
    let mut points: Vec<_> = Points::ALL.iter().collect();
    while tally.wins + tally.draws + tally.losses < 200 {
        random.shuffle(&mut points);
        let (own, enemy) = points[..4 + random.below(3)].split_at(2 + random.below(2));
        let pieces = Pieces { own: own.iter().copied().collect(), enemy: enemy.iter().copied().collect() };
        // At least five turns from the next capture, so that there is something to find.
        if matches!(endings::value(pieces, rules), Value::Win(5..)) {
            tally.play(
                Game::new(Position { turn: Side::Green, pieces }, rules),
                Side::Green,
                [Player::Level(5); 2],
                0,
            );
        }
    }
    tally.report(rules, "level 5 in won endings");
}
