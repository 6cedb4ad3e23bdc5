//! Bumper Golf: one hole after another, on an empty table.

use glam::DVec2;

use super::rules::{BumperGolf, BumperRules, Miss};
use crate::framework::draw::{Ground, Pen, TableTop, theme};
use crate::framework::geometry::WORLD;
use crate::framework::marks::unzoomed;
use crate::framework::settings::{Table, entries};
use crate::framework::text::{Problem, problem, rounded_down};
use crate::framework::{
    Events, Panel, Part, Records, ResultCard, Scene, SceneDescriptor, SceneKind, Scoreboard, Step, Tone,
    Widget,
};
use crate::games::golf::rules::{Golf, Lie};
use crate::games::golf::scene::steps::CLICK_SYNTAX;
use crate::games::golf::scene::{GameInfo, GolfScene, KEYS, Variant, picture, records, sunk_card, sunk_in};

pub const DESCRIPTOR: SceneDescriptor = SceneDescriptor {
    name: "bumper-golf",
    title: "Bumper Golf",
    tagline: "Sink the ball gently",
    how_to_play: "Roll the ball into the grey hole, directly or off the walls. It must arrive slowly, or it will roll over the hole.",
    kind: SceneKind::Game,
    settings: Some(&SETTINGS),
    syntax: CLICK_SYNTAX,
    gestures: &KEYS,
    records: |all| records::line(all, DESCRIPTOR.name, "strokes", |strokes| strokes.to_string()),
    goal: |all| Some(DESCRIPTOR.new_game_for(records::goal(all, DESCRIPTOR.name))),
    open: |settings, seed| open(SETTINGS.values(settings), seed),
    showcase: || open(BumperRules::default(), 2),
};

const SETTINGS: Table<BumperRules> = Table {
    entries: entries! {
        "bumper_golf.ball_radius" => ball_radius, NextGame, "from 0.01 to 83.3", |radius| (0.01..=83.3).contains(&radius);
        "bumper_golf.hole_scale" => hole_scale, NextGame, "over 1", |scale| scale > 1.0;
        "bumper_golf.shot_scale" => shot_scale, NextGame, "from 0.01 to 1", |scale| (0.01..=1.0).contains(&scale);
        "bumper_golf.friction" => friction, NextGame, "over 0, up to 0.999", |friction| friction > 0.0 && friction <= 0.999;
        "bumper_golf.sink_speed" => sink_speed, NextGame, "0.01 or more", |speed| speed >= 0.01;
        "bumper_golf.min_speed" => min_speed, NextGame, "0.01 or more", |speed| speed >= 0.01;
    },
    check,
};

fn check(settings: &BumperRules) -> Result<(), Problem> {
    if settings.hole_scale > settings.hole_scale_limit() {
        return Err(problem!(
            "the hole does not fit beside the ball: with bumper_golf.ball_radius {}, bumper_golf.hole_scale ({}) must be at most {}",
            settings.ball_radius,
            settings.hole_scale,
            rounded_down(settings.hole_scale_limit())
        ));
    }
    Ok(())
}

fn open(settings: BumperRules, seed: u32) -> Box<dyn Scene> {
    GolfScene::boxed(BumperVariant, BumperGolf::new(settings, seed), settings != BumperRules::default())
}

struct BumperVariant;

/// Once the ball is sunk, any click starts the next hole, so this button sends a click.
fn new_hole() -> Widget {
    Widget::button("new-hole", "New hole", Step::Click(WORLD.center())).key(' ', "")
}

impl Variant for BumperVariant {
    type Game = BumperGolf;
    const CLICK_STARTS_NEXT: bool = true;

    /// The game never ends, because there is always another hole.
    fn info(&self, game: &BumperGolf) -> GameInfo {
        GameInfo { is_over: false, ..GameInfo::plain(game.lie()) }
    }

    fn ground(&self, _: &BumperGolf) -> Ground {
        Ground::new(DESCRIPTOR.name, |pen| {
            pen.table(WORLD.width(), TableTop::Cloth { color: theme::FELT, rail: theme::WOOD })
        })
    }

    fn draw_cup(&self, lie: Lie, pen: &mut Pen) {
        picture::cup(pen, lie.hole, theme::GREY_HOLE);
    }

    fn draw_aim(&self, game: &BumperGolf, pen: &mut Pen, pointer: DVec2) {
        pen.line(game.lie().ball.center, pointer, 2.0 * unzoomed(pen), theme::BALL);
    }

    fn panel(&self, game: &BumperGolf, all: &Records) -> Panel {
        let lie = game.lie();
        let status = match (lie.sunk, game.is_rolling(), game.miss) {
            (true, ..) => Tone::Good.says(sunk_in(lie)),
            (_, true, _) => Tone::Plain.says("Wait for the ball to stop."),
            (.., Some(Miss::TooFast)) => {
                Tone::Bad.says("Too fast: the ball rolled over the hole. Hit it more gently.")
            }
            (.., Some(Miss::OnTheLip)) => Tone::Bad.says("Almost: the whole ball must be over the hole."),
            (.., None) => Tone::Plain.says("Aim and click. A longer line hits harder."),
        };
        let figures = vec![("Strokes".to_owned(), lie.strokes.to_string())];
        let result = sunk_card(lie).map(|card| ResultCard {
            action: new_hole(),
            ..card.with_goal_text(records::goal(all, DESCRIPTOR.name))
        });
        Panel::new(status)
            .with([
                Part::Scoreboard(Scoreboard::of_figures(figures)),
                Part::Shortcut(new_hole().enabled_if(lie.sunk)),
            ])
            .with(result.map(Part::Result))
    }

    fn emit_scores(&self, game: &BumperGolf, events: &mut Events) {
        records::emit_hole_scores(DESCRIPTOR.name, game.lie(), events);
    }

    fn has_next(&self, game: &BumperGolf) -> bool {
        game.lie().sunk
    }

    fn next(&self, game: &BumperGolf) -> Option<BumperGolf> {
        Some(game.next_hole())
    }
}
