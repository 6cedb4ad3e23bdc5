use glam::DVec2;

use super::{GolfScene, KEYS, Venue, is_ace, picture, records, sunk_in};
use crate::draw::theme;
use crate::games::WORLD;
use crate::games::golf::mini::{Layout, Settings};
use crate::games::golf::{Golf, Putting};
use crate::renderer::Pen;
use crate::scenes::scenery::{bushes, rail, stripes};
use crate::scenes::step::HINT;
use crate::scenes::{Events, Kind, Listing, Panel, ResultCard, Scene, Tone};
use crate::settings::{Table, entries};
use crate::text::{Problem, problem, rounded_down};

pub const LISTING: Listing = Listing {
    name: "mini-golf",
    title: "Mini Golf",
    tagline: "One hole, one obstacle",
    how_to_play: "Sink the ball in as few shots as you can. The amber line shows how far it will roll before it stops or bounces.",
    kind: Kind::Game,
    settings: Some(&SETTINGS),
    actions: &[HINT],
    verbs: &[],
    keys: &KEYS,
    records: |all| records::line(all, LISTING.name, "strokes", |strokes| strokes.to_string()),
    open: |settings, seed| open(SETTINGS.values(settings), seed),
    showcase: || open(Settings::default(), 3),
};

const SETTINGS: Table<Settings> = Table {
    entries: entries! {
        "mini_golf.ball_radius" => ball_radius, "from 1 to 13.8", |radius| (1.0..=13.8).contains(&radius);
        "mini_golf.obstacle_min" => obstacle_min, "1 or more", |side| side >= 1.0;
        "mini_golf.obstacle_max" => obstacle_max, "1 or more", |side| side >= 1.0;
        "mini_golf.max_speed" => physics.max_speed, "over 0, up to 500", |speed| speed > 0.0 && speed <= 500.0;
        "mini_golf.speed_step" => physics.speed_step, "0.001 or more", |step| step >= 0.001;
    },
    special: &[],
    check,
};

fn check(settings: &Settings) -> Result<(), Problem> {
    let Settings { obstacle_min, obstacle_max, .. } = *settings;
    if obstacle_min > obstacle_max {
        Err(problem!(
            "mini_golf.obstacle_min ({obstacle_min}) must be at most mini_golf.obstacle_max ({obstacle_max})"
        ))
    } else if obstacle_max > settings.obstacle_limit() {
        Err(problem!(
            "mini_golf.obstacle_max ({obstacle_max}) must be at most {}, which is 500/3 less four times mini_golf.ball_radius, to leave a way round",
            rounded_down(settings.obstacle_limit())
        ))
    } else {
        Ok(())
    }
}

fn open(settings: Settings, seed: u32) -> Box<dyn Scene> {
    let layout = Layout::new(settings, seed);
    GolfScene::boxed(MiniVenue { settings, layout, seed }, layout.tee_off(settings.physics))
}

struct MiniVenue {
    settings: Settings,
    layout: Layout,
    seed: u32,
}

impl Venue for MiniVenue {
    type Game = Putting;
    const STROKE_LINE: &str = "Number of shots taken: ";

    fn draw_ground(&self, game: &Putting, pen: &mut Pen) {
        let Layout { green, obstacle, hole, .. } = self.layout;
        pen.fill(WORLD, theme::ROUGH);
        bushes(pen, self.seed, &[green, picture::HEADING]);
        stripes(pen, green, theme::FELT);
        rail(pen, &green.corners(), 11.0);
        picture::block(pen, obstacle.corners());
        picture::hole(pen, hole, theme::BLACK_HOLE);
        picture::flag(pen, game.lie());
    }

    fn draw_aim(&self, game: &Putting, pen: &mut Pen, pointer: DVec2) {
        picture::putting_aim(pen, game, pointer);
    }

    fn heading(&self, game: &Putting) -> Option<String> {
        Some(format!("{}{}", Self::STROKE_LINE, game.lie().strokes))
    }

    fn result_card(&self, game: &Putting) -> Option<ResultCard> {
        let lie = game.lie();
        let headline = if is_ace(lie) { "Hole in one!" } else { "In the hole!" };
        lie.sunk.then(|| {
            ResultCard::new(headline, sunk_in(lie), theme::GOOD).clear_of(self.layout.green.center())
        })
    }

    fn panel(&self, game: &Putting) -> Panel {
        let lie = game.lie();
        let status = match (lie.sunk, game.is_rolling()) {
            (true, _) => Tone::Good.says(sunk_in(lie)),
            (false, true) => Tone::Plain.says("A click is a shot, even while the ball rolls."),
            (false, false) => Tone::Plain.says("Aim and click. Further away hits harder."),
        };
        Panel { status, figures: vec![("Shots".to_owned(), lie.strokes.to_string())], ..Panel::default() }
    }

    fn is_altered(&self) -> bool {
        self.settings != Settings::default()
    }

    fn tell_scores(&self, game: &Putting, events: &mut Events) {
        records::tell_hole(LISTING.name, game.lie(), events);
    }

    fn more_state(&self, _game: &Putting, _: Option<DVec2>) -> serde_json::Value {
        serde_json::json!({ "green": self.layout.green, "obstacle": self.layout.obstacle })
    }
}
