use glam::DVec2;

use super::{GolfScene, Venue, picture, sunk_in};
use crate::draw::{Pen, theme};
use crate::games::WORLD;
use crate::games::golf::mini::{Layout, Settings};
use crate::games::golf::{Golf, Putting};
use crate::scenes::scenery::{banner, bushes, rail, stripes};
use crate::scenes::{Kind, Listing, Panel, Scene, Tone};
use crate::script::SceneId;

pub const LISTING: Listing = Listing {
    id: SceneId::MiniGolf,
    title: "Mini Golf",
    tagline: "One hole, one obstacle",
    how_to_play: "Sink the ball in as few shots as you can. The amber line shows how far it will roll before it stops or bounces.",
    kind: Kind::Game,
    open: |settings, seed| open(settings.mini_golf, seed),
    showcase: || open(Settings::default(), 3),
};

fn open(settings: Settings, seed: u32) -> Box<dyn Scene> {
    let layout = Layout::new(settings, seed);
    GolfScene::boxed(MiniVenue { layout, seed }, layout.tee_off(settings.physics))
}

struct MiniVenue {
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
        // Under the ball, which can roll this far up.
        picture::heading(pen, &format!("{}{}", Self::STROKE_LINE, game.lie().strokes));
    }

    fn draw_aim(&self, game: &Putting, pen: &mut Pen, pointer: DVec2) {
        picture::putting_aim(pen, game, pointer);
    }

    fn draw_signs(&self, game: &Putting, pen: &mut Pen, is_settled: bool) {
        let lie = game.lie();
        if lie.sunk && is_settled {
            banner(
                pen,
                100.0,
                if lie.strokes == 1 { "Hole in one!" } else { "In the hole!" },
                theme::GOOD,
                &sunk_in(lie),
            );
        }
    }

    fn panel(&self, game: &Putting, aim: Option<DVec2>) -> Panel {
        let lie = game.lie();
        let status = match (lie.sunk, game.is_rolling()) {
            (true, _) => Tone::Good.says(format!("{} New game lays out another hole.", sunk_in(lie))),
            (false, true) => Tone::Plain.says("A click is a shot, even while the ball rolls."),
            (false, false) => Tone::Plain.says(picture::HOW_TO_AIM),
        };
        Panel {
            status,
            figures: vec![("Shots", lie.strokes.to_string()), ("Power", picture::power(game, aim))],
            ..Panel::default()
        }
    }

    fn more_state(&self, _game: &Putting) -> serde_json::Value {
        serde_json::json!({ "green": self.layout.green, "obstacle": self.layout.obstacle })
    }
}
