//! The Dice scene. The game plays itself, and the panel shows the odds.

mod detail;
mod die;
mod panel;
mod picture;
mod pile;
mod settings;

use std::cell::RefCell;

use serde::Serialize;
use serde_json::value::RawValue;

use self::pile::Pile;
pub use self::settings::SETTINGS;
use self::settings::{DiceSettings, DieLook};
use super::rules::odds::{Forecast, TooSlowToCompute};
use super::rules::{self, BAR, Dice, Outcome, Roll};
use crate::framework::draw::{Ground, Pen};
use crate::framework::geometry::{Disc, Rect, WORLD};
use crate::framework::tasks::Task;
use crate::framework::text::{Problem, Shortest, counted, problem};
use crate::framework::{
    AccessibleLabel, EventKind, Events, Layer, Motion, Panel, Progress, Records, Scene, SceneDescriptor,
    SceneKind, Status, Step, Syntax, TaskRunner, Tone, View, json,
};

pub const DESCRIPTOR: SceneDescriptor = SceneDescriptor {
    name: "dice",
    title: "Dice",
    tagline: "A game of luck",
    how_to_play: "The die rolls automatically, and each face multiplies your money. Reach the goal before you drop below $1.",
    kind: SceneKind::Show,
    settings: Some(&SETTINGS),
    syntax: Syntax::NONE,
    gestures: &[],
    records: panel::records_line,
    goal: |records| Some(DESCRIPTOR.new_game_for(panel::goal(records))),
    open: |settings, seed| Box::new(DiceScene::new(SETTINGS.values(settings), seed)),
    showcase: || {
        let mut scene = DiceScene::new(DiceSettings::default(), 11);
        scene.advance(750, &mut Events::default()).expect("twelve rolls are within the limit");
        Box::new(scene)
    },
};

/// The limit bounds memory use: some settings make a game almost endless, and every roll is stored.
const MAX_ROLLS: usize = 5_000_000;
const LANDING_TICKS: u64 = 14;
/// The record names. Each score is the number of rolls that the game took.
const WON: &str = "dice.won";
const LOST: &str = "dice.lost";

struct DiceScene {
    game: Dice,
    seed: u32,
    look: DieLook,
    tick: u64,
    /// Ticks left in the newest die's landing animation.
    landing_ticks_left: u64,
    pile: RefCell<Pile>,
    forecast: Option<Task<Result<Forecast, TooSlowToCompute>>>,
    /// The number of rolls when the chance of winning was last computed, and that chance.
    chance: Option<(usize, f64)>,
}

impl DiceScene {
    fn new(DiceSettings { rules, look }: DiceSettings, seed: u32) -> Self {
        Self {
            game: Dice::new(rules, seed),
            seed,
            look,
            tick: 0,
            landing_ticks_left: 0,
            pile: RefCell::default(),
            forecast: None,
            chance: None,
        }
    }

    /// The tick of the next roll, or `None` if the game is over.
    fn next_roll(&self) -> Option<u64> {
        let rolls = self.game.rolls().len();
        (self.game.outcome().is_none() && rolls < MAX_ROLLS).then(|| self.game.tick_of_roll(rolls + 1))
    }

    /// All rolls except the newest.
    fn older_rolls(&self) -> &[Roll] {
        self.game.rolls().split_last().map_or(&[], |(_, older)| older)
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

    fn emit_result(&self, events: &mut Events) {
        let Some((outcome, ending)) = self.ending() else { return };
        events.emit_line(if outcome == Outcome::Won { EventKind::Won } else { EventKind::Lost }, ending);
        if self.progress().is_assisted {
            return;
        }
        let rolls = self.game.rolls().len() as i32;
        if outcome == Outcome::Won {
            events.score(WON, rolls).once_for(self.seed).compare_with_best(in_rolls);
        } else {
            events.score(LOST, rolls).once_for(self.seed);
        }
    }
}

fn in_rolls(count: i32) -> String {
    counted(count as u32, "roll")
}

/// Formats a multiplier, such as `×1.5`, with the tone of a gain or a loss.
fn payout(factor: f64) -> Status {
    let tone = match factor {
        ..1.0 => Tone::Bad,
        1.0 => Tone::Plain,
        _ => Tone::Good,
    };
    tone.says(format!("×{}", Shortest(factor)))
}

fn dollars(amount: f64) -> String {
    format!("${amount:.2}")
}

impl Scene for DiceScene {
    fn begin(&self, events: &mut Events) {
        events.emit_line(EventKind::Message, format!("Goal: {}", dollars(self.game.settings.goal)));
    }

    /// The game takes no input. It advances only with time.
    fn allows(&self, _: &Step) -> bool {
        false
    }

    fn apply(&mut self, _: &Step, _: &mut Events) -> Result<(), Problem> {
        Ok(())
    }

    fn advance(&mut self, ticks: u32, events: &mut Events) -> Result<(), Problem> {
        self.tick += u64::from(ticks);
        self.landing_ticks_left = self.landing_ticks_left.saturating_sub(ticks.into());
        while let Some(due) = self.next_roll()
            && due <= self.tick
        {
            self.landing_ticks_left = (due + LANDING_TICKS).saturating_sub(self.tick);
            let streak = self.game.streak();
            let face = self.game.roll();
            let center = self.game.rolls().last().map_or(WORLD.center(), |roll| roll.center);
            let rolled =
                events.emit_line(EventKind::Rolled, format!("Rolled {face}: {}", dollars(self.game.money())));
            rolled
                .at(picture::payout_position(center, self.game.settings.die_radius))
                .showing(payout(self.game.settings.multiplier(streak, face)));
            self.emit_result(events);
            if self.game.outcome().is_none() && self.game.rolls().len() == MAX_ROLLS {
                return Err(problem!(
                    "the game has reached the limit of {MAX_ROLLS} rolls: move the multipliers further from 1"
                ));
            }
        }
        Ok(())
    }

    fn motion(&self) -> Motion {
        if self.landing_ticks_left > 0 {
            return Motion::Moving;
        }
        self.next_roll()
            .map_or(Motion::Resting, |tick| Motion::Waiting(tick.saturating_sub(self.tick) as u32))
    }

    fn poll_tasks(&mut self, runner: &TaskRunner, _: &Records) -> Option<Step> {
        if matches!(runner, TaskRunner::Picture) {
            self.landing_ticks_left = 0;
        }
        let (rules, rolls) = (self.game.settings, self.game.rolls().len());
        if runner.is_displayed() && self.chance.is_none_or(|(after, _)| after != rolls) {
            let start = || Task::new(move |cancelled| Forecast::unless_cancelled(rules, &cancelled));
            if let Some(Ok(forecast)) = self.forecast.get_or_insert_with(start).poll(runner) {
                self.chance = Some((rolls, forecast.win_from(self.game.money(), self.game.streak())));
            }
        }
        None
    }

    fn cancel_tasks(&mut self) {
        self.forecast = None;
    }

    fn ground(&self) -> Option<Ground> {
        let radius = self.game.settings.die_radius;
        Some(self.pile.borrow_mut().ground(self.seed, self.older_rolls(), radius, self.look))
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        let left_to_land = if view.is_still { 0.0 } else { self.landing_ticks_left as f64 - view.blend };
        picture::draw(self, pen, 1.0 - left_to_land / LANDING_TICKS as f64);
    }

    fn landmarks(&self) -> Vec<Disc> {
        let radius = self.game.settings.die_radius;
        self.game.rolls().last().map(|roll| Disc { center: roll.center, radius }).into_iter().collect()
    }

    fn accessible_labels(&self) -> Vec<AccessibleLabel> {
        // The status line does not include the money, and may not change when a face repeats.
        let warning = panel::warning(self).map(|warning| warning.text).unwrap_or_default();
        let announcement = AccessibleLabel::live(format!("{}. {warning}", self.summary()).trim_end());
        [announcement]
            .into_iter()
            .chain(detail::payout_labels(&self.game).map(AccessibleLabel::plain))
            .collect()
    }

    fn panel(&self, _: View, records: &Records) -> Panel {
        panel::describe(self, records)
    }

    fn draw_layer(&self, pen: &mut Pen, _: View, layer: Layer) {
        if let Layer::Panel(area) = layer {
            detail::draw(self, pen, area);
        }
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
        // The rolls are serialised one at a time, because there may be millions.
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

    fn summary(&self) -> String {
        format!("{} after {}", dollars(self.game.money()), in_rolls(self.game.rolls().len() as i32))
    }

    fn progress(&self) -> Progress {
        // The pace and the size of the dice do not change the odds.
        let defaults = rules::DiceRules::default();
        let (rolls_per_second, die_radius) = (defaults.rolls_per_second, defaults.die_radius);
        let is_assisted = defaults != rules::DiceRules { rolls_per_second, die_radius, ..self.game.settings };
        Progress { is_begun: self.tick > 0, is_over: self.next_roll().is_none(), is_assisted }
    }
}
