//! Dice, which plays itself while the panel tells the odds.

mod picture;
mod pile;
mod settings;

use std::cell::RefCell;

use serde::Serialize;
use serde_json::value::RawValue;

use self::pile::Pile;
pub use self::settings::SETTINGS;
use self::settings::{DiceSettings, DieLook};
use super::thinking::Task;
use super::{
    Control, Events, Fact, Kind, Listing, Motion, Panel, Request, ResultCard, Scene, Signs, Step, Thinker,
    Tone, View, json,
};
use crate::draw::{Pen, theme};
use crate::games::WORLD;
use crate::games::dice::odds::{Forecast, OutOfReach};
use crate::games::dice::{BAR, Dice, Outcome, Roll, Streak};
use crate::geometry::{Disc, Rect};
use crate::settings::AnyTable;
use crate::text::{Problem, Shortest, counted, problem};

pub const LISTING: Listing = Listing {
    name: "dice",
    title: "Dice",
    tagline: "Ride your luck to the goal",
    how_to_play: "The die rolls itself, and each face multiplies your money. Reach the goal before you are under $1.",
    kind: Kind::Show,
    settings: Some(&SETTINGS),
    actions: &[],
    verbs: &[],
    open: |settings, seed| Box::new(DiceScene::new(SETTINGS.values(settings), seed)),
    showcase: || {
        let mut scene = DiceScene::new(DiceSettings::default(), 11);
        scene.advance(750, &mut Events::default()).expect("twelve rolls are within the limit");
        Box::new(scene)
    },
};

/// Settings can make a game all but endless, and every roll is kept.
const MOST_ROLLS: usize = 5_000_000;
const POP_TICKS: u64 = 14;

struct DiceScene {
    game: Dice,
    look: DieLook,
    tick: u64,
    /// Ticks left of the newest die's landing.
    popping: u64,
    pile: RefCell<Pile>,
    forecast: Option<Task<Result<Forecast, OutOfReach>>>,
    /// The chance of winning, and after how many rolls it was worked out.
    chance: Option<(usize, f64)>,
}

impl DiceScene {
    fn new(DiceSettings { rules, look }: DiceSettings, seed: u32) -> Self {
        Self {
            game: Dice::new(rules, seed),
            look,
            tick: 0,
            popping: 0,
            pile: RefCell::default(),
            forecast: None,
            chance: None,
        }
    }

    /// The tick of the next roll, if there is to be one.
    fn next_roll(&self) -> Option<u64> {
        let rolls = self.game.rolls().len();
        (self.game.outcome().is_none() && rolls < MOST_ROLLS).then(|| self.game.tick_of_roll(rolls + 1))
    }

    fn last_roll(&self) -> Option<String> {
        let (last, earlier) = self.game.rolls().split_last()?;
        let streak = earlier.last().map_or(Streak::None, |roll| Streak::after(roll.face));
        let again = if streak != Streak::None && streak == Streak::after(last.face) { " again" } else { "" };
        Some(format!(
            "Rolled {}{again}: ×{}.",
            last.face,
            Shortest(self.game.settings.multiplier(streak, last.face))
        ))
    }

    fn ending(&self) -> Option<(Outcome, String)> {
        let outcome = self.game.outcome()?;
        let rolls = counted(self.game.rolls().len() as u64, "roll");
        let words = match outcome {
            Outcome::Won => format!("You reached the goal in {rolls}."),
            Outcome::Lost => format!("You are broke after {rolls}."),
        };
        Some((outcome, words))
    }

    fn amount_field(label: &'static str, key: &'static str, amount: f64) -> Control {
        Control::field(label, Shortest(amount), move |text| {
            SETTINGS.parse(key, text.trim_start_matches('$')).map(Request::Choose)
        })
    }
}

fn dollars(amount: f64) -> String {
    format!("${amount:.2}")
}

impl Scene for DiceScene {
    fn begin(&self, events: &mut Events) {
        events.tell(Fact::Began, format!("Goal: {}", dollars(self.game.settings.goal)));
    }

    /// Nothing but time moves this game.
    fn allows(&self, _: &Step) -> bool {
        false
    }

    fn apply(&mut self, _: &Step, _: &mut Events) -> Result<(), Problem> {
        Ok(())
    }

    fn advance(&mut self, ticks: u32, events: &mut Events) -> Result<(), Problem> {
        self.tick += u64::from(ticks);
        self.popping = self.popping.saturating_sub(ticks.into());
        while let Some(due) = self.next_roll()
            && due <= self.tick
        {
            self.popping = (due + POP_TICKS).saturating_sub(self.tick);
            let face = self.game.roll();
            events.tell(Fact::Rolled, format!("Rolled {face}: {}", dollars(self.game.money())));
            if let Some((outcome, ending)) = self.ending() {
                events.tell(if outcome == Outcome::Won { Fact::Won } else { Fact::Lost }, ending);
            } else if self.game.rolls().len() == MOST_ROLLS {
                return Err(problem!(
                    "the game has reached the limit of {MOST_ROLLS} rolls: move the multipliers further from 1"
                ));
            }
        }
        Ok(())
    }

    fn motion(&self) -> Motion {
        if self.popping > 0 {
            return Motion::Moving;
        }
        self.next_roll()
            .map_or(Motion::Resting, |tick| Motion::Waiting(tick.saturating_sub(self.tick) as u32))
    }

    fn think(&mut self, thinker: &Thinker) -> Option<Step> {
        if thinker.is_picture() {
            self.popping = 0;
        }
        let (rules, rolls) = (self.game.settings, self.game.rolls().len());
        if thinker.is_watched() && self.chance.is_none_or(|(after, _)| after != rolls) {
            let start = || Task::new(move |cancelled| Forecast::unless_cancelled(rules, &cancelled));
            if let Some(Ok(forecast)) = self.forecast.get_or_insert_with(start).poll(thinker) {
                self.chance = Some((rolls, forecast.win_from(self.game.money(), self.game.streak())));
            }
        }
        None
    }

    fn stop_thinking(&mut self) {
        self.forecast = None;
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        picture::draw(self, pen, 1.0 - (self.popping as f64 - view.blend) / POP_TICKS as f64);
    }

    fn draw_ghost(&self, pen: &mut Pen, _: View) {
        picture::draw_ghost(self, pen);
    }

    fn signs(&self) -> Signs {
        let is_last_die_high = self.game.rolls().last().is_some_and(|roll| roll.center.y > WORLD.center().y);
        let height = if is_last_die_high { 0.34 } else { 0.66 };
        let card = |(outcome, ending)| match outcome {
            Outcome::Won => ResultCard::new("You win!", ending, theme::GOOD, height),
            Outcome::Lost => ResultCard::new("Broke", ending, theme::BAD, height),
        };
        self.ending().map(card).into()
    }

    fn panel(&self, _: View) -> Panel {
        let goal = self.game.settings.goal;
        let last_roll = self.last_roll().unwrap_or_else(|| format!("The goal is {}.", dollars(goal)));
        let status = match self.ending() {
            Some((Outcome::Won, ending)) => Tone::Good.says(format!("{last_roll} {ending}")),
            Some((Outcome::Lost, ending)) => Tone::Bad.says(format!("{last_roll} {ending}")),
            None => Tone::Plain.says(last_roll),
        };
        let chance = match (self.chance, self.forecast.as_ref().and_then(Task::result)) {
            (Some((_, chance)), _) => format!("{:.1}%", 100.0 * chance),
            (None, Some(Err(OutOfReach))) => "unknown".to_owned(),
            (None, _) => "…".to_owned(),
        };
        Panel {
            status,
            figures: vec![
                ("Money", dollars(self.game.money())),
                ("Best", dollars(self.game.best())),
                ("Chance to win", chance),
            ],
            rows: vec![vec![
                Self::amount_field("Start $", "dice.start", self.game.settings.start),
                Self::amount_field("Goal $", "dice.goal", goal),
            ]],
            wants_room: true,
            ..Panel::default()
        }
    }

    fn draw_detail(&self, pen: &mut Pen, room: Rect) {
        picture::draw_detail(&self.game, pen, room);
    }

    fn state(&self) -> Box<RawValue> {
        #[derive(Serialize)]
        struct State<'a> {
            money: f64,
            best: f64,
            goal: f64,
            bar: Rect,
            #[serde(serialize_with = "dice")]
            rolls: &'a Dice,
            outcome: Option<Outcome>,
        }
        #[derive(Serialize)]
        struct Die {
            #[serde(flatten)]
            disc: Disc,
            face: u8,
        }
        // One at a time, since there may be millions.
        fn dice<S: serde::Serializer>(game: &Dice, serializer: S) -> Result<S::Ok, S::Error> {
            let die = |&Roll { center, face, .. }| Die {
                disc: Disc { center, radius: game.settings.die_radius },
                face,
            };
            serializer.collect_seq(game.rolls().iter().map(die))
        }
        let game = &self.game;
        json(&State {
            money: game.money(),
            best: game.best(),
            goal: game.settings.goal,
            bar: BAR,
            rolls: game,
            outcome: game.outcome(),
        })
    }

    fn has_progress(&self) -> bool {
        self.tick > 0
    }

    fn is_over(&self) -> bool {
        self.next_roll().is_none()
    }
}
