use glam::DVec2;

use super::{GolfScene, Venue, picture, sunk_in};
use crate::draw::{Pen, theme};
use crate::games::WORLD;
use crate::games::golf::Golf;
use crate::games::golf::bumper::{BumperGolf, Settings};
use crate::scenes::scenery::{stripes, unzoomed};
use crate::scenes::step::HINT;
use crate::scenes::{Control, Kind, Listing, Look, Panel, ResultCard, Step, Tone};
use crate::settings::{Table, entries};
use crate::text::{Problem, problem, rounded_down};

pub const LISTING: Listing = Listing {
    name: "bumper-golf",
    title: "Bumper Golf",
    tagline: "Bank it in, gently",
    how_to_play: "Roll the ball into the grey hole, straight or off the sides. It must arrive slowly: a fast ball runs over the hole.",
    kind: Kind::Game,
    settings: Some(&SETTINGS),
    actions: &[HINT],
    verbs: &[],
    open: |settings, seed| GolfScene::boxed(BumperVenue, BumperGolf::new(SETTINGS.values(settings), seed)),
    showcase: || GolfScene::boxed(BumperVenue, BumperGolf::new(Settings::default(), 2)),
};

const SETTINGS: Table<Settings> = Table {
    entries: entries! {
        "bumper_golf.ball_radius" => ball_radius, "from 0.01 to 83.3", |radius| (0.01..=83.3).contains(&radius);
        "bumper_golf.hole_scale" => hole_scale, "over 1", |scale| scale > 1.0;
        "bumper_golf.shot_scale" => shot_scale, "from 0.01 to 1", |scale| (0.01..=1.0).contains(&scale);
        "bumper_golf.friction" => friction, "over 0, up to 0.999", |friction| friction > 0.0 && friction <= 0.999;
        "bumper_golf.sink_speed" => sink_speed, "0.01 or more", |speed| speed >= 0.01;
        "bumper_golf.min_speed" => min_speed, "0.01 or more", |speed| speed >= 0.01;
    },
    acting_at_once: &[],
    check,
};

fn check(settings: &Settings) -> Result<(), Problem> {
    if settings.hole_scale > settings.hole_scale_limit() {
        return Err(problem!(
            "the hole has no room beside the ball: with bumper_golf.ball_radius {}, bumper_golf.hole_scale ({}) must be at most {}",
            settings.ball_radius,
            settings.hole_scale,
            rounded_down(settings.hole_scale_limit())
        ));
    }
    Ok(())
}

struct BumperVenue;

impl Venue for BumperVenue {
    type Game = BumperGolf;
    const STROKE_LINE: &str = "Strokes: ";

    fn draw_ground(&self, game: &BumperGolf, pen: &mut Pen) {
        stripes(pen, WORLD, theme::FELT);
        picture::hole(pen, game.lie().hole, theme::GREY_HOLE);
    }

    fn draw_aim(&self, game: &BumperGolf, pen: &mut Pen, pointer: DVec2) {
        pen.line(game.lie().ball.center, pointer, 2.0 * unzoomed(pen), theme::BALL);
    }

    fn result_card(&self, game: &BumperGolf) -> Option<ResultCard> {
        let lie = game.lie();
        let away_from_hole = if lie.hole.center.y > WORLD.center().y { 0.36 } else { 0.64 };
        let headline = if lie.strokes == 1 { "Hole in one!".to_owned() } else { sunk_in(lie) };
        lie.sunk.then(|| ResultCard::new(headline, "Click for a new hole.", theme::GOOD, away_from_hole))
    }

    fn panel(&self, game: &BumperGolf, _aim: Option<DVec2>) -> Panel {
        let lie = game.lie();
        let status = match (lie.sunk, game.is_rolling()) {
            (true, _) => Tone::Good.says(format!("{} Click for a new hole.", sunk_in(lie))),
            (false, true) => Tone::Plain.says("Wait for the ball to stop."),
            (false, false) => Tone::Plain.says("Aim and click. A longer line hits harder."),
        };
        let new_hole = Control::step("new-hole", "New hole", Step::Click(WORLD.center()))
            .key(' ')
            .enabled_if(lie.sunk)
            .look_if(Look::Main, lie.sunk);
        let figures =
            vec![("Strokes", lie.strokes.to_string()), ("Speed", format!("{:.1}", game.velocity().length()))];
        Panel { status, figures, rows: vec![vec![new_hole]], ..Panel::default() }
    }

    fn goes_on(&self, game: &BumperGolf, step: &Step) -> bool {
        matches!(step, Step::Click(_)) && game.lie().sunk
    }

    fn next(&self, game: &BumperGolf) -> Option<BumperGolf> {
        Some(game.next_hole())
    }

    /// There is always another hole.
    fn is_over(&self, _game: &BumperGolf) -> bool {
        false
    }
}
