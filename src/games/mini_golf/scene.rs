//! Mini Golf: one green, with one obstacle.

use glam::DVec2;

use super::rules::{MiniHole, MiniRules};
use crate::framework::draw::{Body, Form, Ground, Pen, theme};
use crate::framework::settings::{Table, entries};
use crate::framework::text::{Problem, problem, rounded_down};
use crate::framework::{Events, Panel, Part, Records, Scene, SceneDescriptor, SceneKind, Scoreboard, Tone};
use crate::games::golf::rules::{Golf, Putting};
use crate::games::golf::scene::land::Land;
use crate::games::golf::scene::steps::CLICK_SYNTAX;
use crate::games::golf::scene::{
    GameInfo, GolfScene, KEYS, Variant, draw_land, preview, records, sunk_card, sunk_in,
};

pub const DESCRIPTOR: SceneDescriptor = SceneDescriptor {
    name: "mini-golf",
    title: "Mini Golf",
    tagline: "One hole, one obstacle",
    how_to_play: "Sink the ball in as few shots as you can. The amber line shows how far it will roll before it stops or bounces.",
    kind: SceneKind::Game,
    settings: Some(&SETTINGS),
    syntax: CLICK_SYNTAX,
    gestures: &KEYS,
    records: |all| records::line(all, DESCRIPTOR.name, "strokes", |strokes| strokes.to_string()),
    goal: |all| Some(DESCRIPTOR.new_game_for(records::goal(all, DESCRIPTOR.name))),
    open: |settings, seed| open(SETTINGS.values(settings), seed),
    showcase: || open(MiniRules::default(), 3),
};

const SETTINGS: Table<MiniRules> = Table {
    entries: entries! {
        "mini_golf.ball_radius" => ball_radius, NextGame, "from 1 to 13.8", |radius| (1.0..=13.8).contains(&radius);
        "mini_golf.obstacle_min" => obstacle_min, NextGame, "1 or more", |side| side >= 1.0;
        "mini_golf.obstacle_max" => obstacle_max, NextGame, "1 or more", |side| side >= 1.0;
        "mini_golf.max_speed" => physics.max_speed, NextGame, "over 0, up to 500", |speed| speed > 0.0 && speed <= 500.0;
        "mini_golf.speed_step" => physics.speed_step, NextGame, "0.001 or more", |step| step >= 0.001;
    },
    check,
};

fn check(settings: &MiniRules) -> Result<(), Problem> {
    let MiniRules { obstacle_min, obstacle_max, .. } = *settings;
    if obstacle_min > obstacle_max {
        Err(problem!(
            "mini_golf.obstacle_min ({obstacle_min}) must be at most mini_golf.obstacle_max ({obstacle_max})"
        ))
    } else if obstacle_max > settings.obstacle_limit() {
        Err(problem!(
            "mini_golf.obstacle_max ({obstacle_max}) must be at most {}, which is 500/3 minus four times mini_golf.ball_radius, so that the ball can pass",
            rounded_down(settings.obstacle_limit())
        ))
    } else {
        Ok(())
    }
}

fn open(settings: MiniRules, seed: u32) -> Box<dyn Scene> {
    let layout = MiniHole::new(settings, seed);
    GolfScene::boxed(
        MiniVariant { layout },
        layout.tee_off(settings.physics),
        settings != MiniRules::default(),
    )
}

struct MiniVariant {
    layout: MiniHole,
}

impl Variant for MiniVariant {
    type Game = Putting;
    const STROKES_PREFIX: &str = "Number of shots taken: ";
    const HAS_HEADING_STRIP: bool = true;

    fn info(&self, game: &Putting) -> GameInfo {
        GameInfo::plain(game.lie())
    }

    fn ground(&self, _: &Putting) -> Ground {
        ground(self.layout)
    }

    fn draw_aim(&self, game: &Putting, pen: &mut Pen, pointer: DVec2) {
        preview::putting_aim(pen, game, pointer);
    }

    fn panel(&self, game: &Putting, all: &Records) -> Panel {
        let lie = game.lie();
        let status = match (lie.sunk, game.is_rolling()) {
            (true, _) => Tone::Good.says(sunk_in(lie)),
            (false, true) => Tone::Plain.says("You can shoot again while the ball rolls."),
            (false, false) => Tone::Plain.says("Aim and click. Click further away to hit harder."),
        };
        let heading = Tone::Plain.says(format!("{}{}", Self::STROKES_PREFIX, lie.strokes));
        let scoreboard = Scoreboard::of_figures(vec![("Shots".to_owned(), lie.strokes.to_string())]);
        let result = sunk_card(lie).map(|card| card.with_goal_text(records::goal(all, DESCRIPTOR.name)));
        Panel::new(status)
            .with([Part::Heading(heading), Part::Scoreboard(scoreboard)])
            .with(result.map(Part::Result))
    }

    fn emit_scores(&self, game: &Putting, events: &mut Events) {
        records::emit_hole_scores(DESCRIPTOR.name, game.lie(), events);
    }

    fn extra_state(&self, _game: &Putting, _: Option<DVec2>) -> serde_json::Value {
        serde_json::json!({ "green": self.layout.green, "obstacle": self.layout.obstacle })
    }
}

fn ground(MiniHole { green, obstacle, hole, .. }: MiniHole) -> Ground {
    Ground::new(format!("{green:?} {obstacle:?} {hole:?}"), move |pen| {
        draw_land(pen, &Land::plain(&[green.corners().to_vec()], &[], hole.center));
        pen.lit(Body::from_corners(obstacle.corners(), 9.0, theme::PLANKS), Form::Deck);
    })
}
