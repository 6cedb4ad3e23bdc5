use glam::DVec2;

use super::{GolfScene, KEYS, Venue, is_ace, picture, records, sunk_in};
use crate::draw::theme;
use crate::games::WORLD;
use crate::games::golf::Golf;
use crate::games::golf::bumper::{BumperGolf, Miss, Settings};
use crate::renderer::Pen;
use crate::scenes::scenery::{stripes, unzoomed};
use crate::scenes::step::HINT;
use crate::scenes::{Control, Events, Kind, Listing, Panel, ResultCard, Scene, Step, Tone};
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
    keys: &KEYS,
    records: |all| records::line(all, LISTING.name, "strokes", |strokes| strokes.to_string()),
    open: |settings, seed| open(SETTINGS.values(settings), seed),
    showcase: || open(Settings::default(), 2),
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
    special: &[],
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

fn open(settings: Settings, seed: u32) -> Box<dyn Scene> {
    GolfScene::boxed(BumperVenue { settings }, BumperGolf::new(settings, seed))
}

struct BumperVenue {
    settings: Settings,
}

/// As the rules have it, any click brings the next hole.
fn new_hole() -> Control {
    Control::step("new-hole", "New hole", Step::Click(WORLD.center())).key(' ')
}

impl Venue for BumperVenue {
    type Game = BumperGolf;
    const STROKE_LINE: &str = "Strokes: ";
    const HOLES_STAND_ALONE: bool = true;

    fn draw_ground(&self, game: &BumperGolf, pen: &mut Pen) {
        stripes(pen, WORLD, theme::FELT);
        picture::hole(pen, game.lie().hole, theme::GREY_HOLE);
    }

    fn draw_aim(&self, game: &BumperGolf, pen: &mut Pen, pointer: DVec2) {
        pen.line(game.lie().ball.center, pointer, 2.0 * unzoomed(pen), theme::BALL);
    }

    fn result_card(&self, game: &BumperGolf) -> Option<ResultCard> {
        let lie = game.lie();
        let headline = if is_ace(lie) { "Hole in one!" } else { "In the hole!" };
        let card = ResultCard::new(headline, sunk_in(lie), theme::GOOD).clear_of(lie.hole.center);
        lie.sunk.then(|| ResultCard { action: new_hole(), ..card })
    }

    fn panel(&self, game: &BumperGolf) -> Panel {
        let lie = game.lie();
        let status = match (lie.sunk, game.is_rolling(), game.miss) {
            (true, ..) => Tone::Good.says(sunk_in(lie)),
            (_, true, _) => Tone::Plain.says("Wait for the ball to stop."),
            (.., Some(Miss::TooFast)) => {
                Tone::Bad.says("Too fast: it ran over the hole. Hit it more gently.")
            }
            (.., Some(Miss::OnTheLip)) => {
                Tone::Bad.says("On the lip: all of the ball must be over the hole.")
            }
            (.., None) => Tone::Plain.says("Aim and click. A longer line hits harder."),
        };
        let figures = vec![("Strokes".to_owned(), lie.strokes.to_string())];
        Panel { status, figures, unseen: vec![new_hole().enabled_if(lie.sunk)], ..Panel::default() }
    }

    fn is_altered(&self) -> bool {
        self.settings != Settings::default()
    }

    fn tell_scores(&self, game: &BumperGolf, events: &mut Events) {
        records::tell_hole(LISTING.name, game.lie(), events);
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
