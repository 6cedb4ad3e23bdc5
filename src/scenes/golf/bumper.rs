use glam::DVec2;

use super::{GolfScene, Venue, picture, sunk_in};
use crate::draw::{Pen, theme};
use crate::games::WORLD;
use crate::games::golf::Golf;
use crate::games::golf::bumper::BumperGolf;
use crate::scenes::scenery::{banner, stripes};
use crate::scenes::{Button, Kind, Listing, Look, Panel, Tone, foreign};
use crate::script::{SceneId, Step};
use crate::text::Problem;

pub const LISTING: Listing = Listing {
    id: SceneId::BumperGolf,
    title: "Bumper Golf",
    tagline: "Bank it in, gently",
    how_to_play: "Roll the ball into the grey hole, straight or off the sides. It must arrive slowly: a fast ball runs over the hole.",
    kind: Kind::Game,
    open: |settings, seed| GolfScene::boxed(BumperVenue, BumperGolf::new(settings.bumper_golf, seed)),
    showcase: || GolfScene::boxed(BumperVenue, BumperGolf::new(Default::default(), 2)),
};

struct BumperVenue;

impl Venue for BumperVenue {
    type Game = BumperGolf;
    const STROKE_LINE: &str = "Strokes: ";

    fn draw_ground(&self, game: &BumperGolf, pen: &mut Pen) {
        stripes(pen, WORLD, theme::FELT);
        picture::hole(pen, game.lie().hole, theme::GREY_HOLE);
    }

    fn draw_aim(&self, game: &BumperGolf, pen: &mut Pen, pointer: DVec2) {
        pen.line(game.lie().ball.center, pointer, 2.0, theme::BALL);
    }

    fn draw_signs(&self, game: &BumperGolf, pen: &mut Pen, is_settled: bool) {
        let lie = game.lie();
        if lie.sunk && is_settled {
            let away_from_hole = if lie.hole.center.y > 250.0 { 180.0 } else { 320.0 };
            let headline = if lie.strokes == 1 { "Hole in one!".to_owned() } else { sunk_in(lie) };
            banner(pen, away_from_hole, &headline, theme::GOOD, "Click for a new hole.");
        }
    }

    fn panel(&self, game: &BumperGolf, _aim: Option<DVec2>) -> Panel {
        let lie = game.lie();
        let status = match (lie.sunk, game.is_rolling()) {
            (true, _) => Tone::Good.says(format!("{} Click for a new hole.", sunk_in(lie))),
            (false, true) => Tone::Plain.says("Wait for the ball to stop."),
            (false, false) => Tone::Plain.says("Aim and click. A longer line hits harder."),
        };
        let new_hole = Button::step("New hole", Step::Click(WORLD.center()))
            .key(' ')
            .enabled(lie.sunk)
            .look(Look::Main, lie.sunk);
        let figures =
            vec![("Strokes", lie.strokes.to_string()), ("Speed", format!("{:.1}", game.velocity().length()))];
        Panel { status, figures, rows: vec![vec![new_hole]], ..Panel::default() }
    }

    fn follow(&self, game: &BumperGolf, step: &Step) -> Result<Option<BumperGolf>, Problem> {
        match step {
            Step::Click(_) => Ok(game.lie().sunk.then(|| game.next_hole())),
            other => Err(foreign(other)),
        }
    }

    /// There is always another hole.
    fn is_over(&self, _game: &BumperGolf) -> bool {
        false
    }
}
