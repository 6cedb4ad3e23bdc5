//! Dice, which plays itself while the panel tells the odds.

mod picture;
mod pile;

use std::cell::RefCell;

use serde::Serialize;
use serde_json::value::RawValue;

use self::pile::Pile;
use super::thinking::Task;
use super::{
    Button, Command, Console, Kind, Listing, Motion, Panel, Pointer, Scene, Thinker, Tone, View, foreign,
    json,
};
use crate::draw::Pen;
use crate::games::dice::odds::{Forecast, OutOfReach};
use crate::games::dice::{BAR, Dice, Outcome, Roll, Streak};
use crate::geometry::{Disc, Rect};
use crate::script::{Action, SceneId, Step};
use crate::settings::{DieLook, Setting, Settings};
use crate::text::{Problem, Shortest, counted, problem};

pub const LISTING: Listing = Listing {
    id: SceneId::Dice,
    title: "Dice",
    tagline: "Ride your luck to the goal",
    how_to_play: "The die rolls itself, and each face multiplies your money. Reach the goal before you are under $1.",
    kind: Kind::Show,
    open: |settings, seed| Box::new(DiceScene::new(settings, seed)),
    showcase: || {
        let mut scene = DiceScene::new(&Settings::default(), 11);
        scene.advance(750, &mut Console::silent()).expect("twelve rolls are within the limit");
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
    forecast: Task<Result<Forecast, OutOfReach>>,
    /// The chance of winning, and after how many rolls it was worked out.
    chance: Option<(usize, f64)>,
}

impl DiceScene {
    fn new(settings: &Settings, seed: u32) -> Self {
        let rules = settings.dice;
        let forecast = Task::new(move |_| Forecast::new(rules));
        Self {
            game: Dice::new(rules, seed),
            look: settings.die,
            tick: 0,
            popping: 0,
            pile: RefCell::default(),
            forecast,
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

    fn ending(&self) -> Option<String> {
        let rolls = counted(self.game.rolls().len() as u64, "roll");
        self.game.outcome().map(|outcome| match outcome {
            Outcome::Won => format!("You reached the goal in {rolls}."),
            Outcome::Lost => format!("You are broke after {rolls}."),
        })
    }

    fn amount_field(label: &str, key: &'static str, amount: f64) -> Button {
        Button::field(label, Shortest(amount), move |text| {
            Setting::parse(key, text.trim_start_matches('$')).map(Command::Choose)
        })
    }
}

fn dollars(amount: f64) -> String {
    format!("${amount:.2}")
}

impl Scene for DiceScene {
    fn apply(&mut self, step: &Step, console: &mut Console) -> Result<(), Problem> {
        match step {
            Step::Scene(_) => console.say(format_args!("Goal: {}", dollars(self.game.settings.goal))),
            Step::Do(Action::Undo | Action::Redo) => {}
            other => return Err(foreign(other)),
        }
        Ok(())
    }

    fn advance(&mut self, ticks: u32, console: &mut Console) -> Result<(), Problem> {
        self.tick += u64::from(ticks);
        self.popping = self.popping.saturating_sub(ticks.into());
        while let Some(due) = self.next_roll().filter(|&due| due <= self.tick && !console.has_failed()) {
            self.popping = (due + POP_TICKS).saturating_sub(self.tick);
            let face = self.game.roll();
            console.say(format_args!("Rolled {face}: {}", dollars(self.game.money())));
            if let Some(ending) = self.ending() {
                console.say(ending);
            } else if self.game.rolls().len() == MOST_ROLLS {
                return Err(problem!(
                    "the game has reached the limit of {MOST_ROLLS} rolls: move the multipliers further from 1"
                ));
            }
        }
        Ok(())
    }

    fn motion(&self) -> Motion {
        match self.next_roll() {
            _ if self.popping > 0 => Motion::Moving,
            Some(tick) => Motion::Waiting(tick.saturating_sub(self.tick) as u32),
            None => Motion::Resting,
        }
    }

    fn pointer(&mut self, _: Pointer, _: View) -> Result<Option<Step>, Problem> {
        Ok(None)
    }

    fn think(&mut self, thinker: &Thinker) -> Option<Step> {
        if thinker.is_picture() {
            self.popping = 0;
        }
        let rolls = self.game.rolls().len();
        if thinker.is_watched()
            && self.chance.is_none_or(|(after, _)| after != rolls)
            && let Some(Ok(forecast)) = self.forecast.poll(thinker)
        {
            self.chance = Some((rolls, forecast.win_from(self.game.money(), self.game.streak())));
        }
        None
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        picture::draw(self, pen, 1.0 - (self.popping as f64 - view.blend) / POP_TICKS as f64);
    }

    fn panel(&self, _: View) -> Panel {
        let goal = self.game.settings.goal;
        let last_roll = self.last_roll().unwrap_or_else(|| format!("The goal is {}.", dollars(goal)));
        let status = match self.game.outcome().zip(self.ending()) {
            Some((Outcome::Won, ending)) => Tone::Good.says(format!("{last_roll} {ending}")),
            Some((Outcome::Lost, ending)) => Tone::Bad.says(format!("{last_roll} {ending}")),
            None => Tone::Plain.says(last_roll),
        };
        let chance = match (self.chance, self.forecast.result()) {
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
