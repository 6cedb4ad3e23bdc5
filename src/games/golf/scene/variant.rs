//! A venue is one golf game, as the scene that all three share sees it.

use glam::DVec2;

use super::{picture, sunk_in};
use crate::framework::draw::{Ground, Pen, theme};
use crate::framework::geometry::Disc;
use crate::framework::text::counted;
use crate::framework::{Events, Panel, Records};
use crate::games::golf::rules::{Golf, Lie, Physics};

/// How a venue's game stands.
pub struct Report {
    /// If the ball can be pulled back. A click always shoots.
    pub pull: Option<Physics>,
    /// Whether that is the main way. The arrows then turn the aim and set the power, and a hint is a pull.
    pub is_by_pull: bool,
    /// The player at the ball, where there are several to tell apart.
    pub golfer: Option<usize>,
    /// The console's lines as a hole begins, and as the ball comes to rest.
    pub opening: Option<String>,
    pub result: Option<String>,
    pub summary: String,
    pub is_over: bool,
}

impl Report {
    /// For one player, one hole, and shots by clicking.
    pub fn plain(lie: Lie) -> Self {
        let (result, summary) = (lie.sunk.then(|| sunk_in(lie)), counted(lie.strokes, "stroke"));
        Self {
            pull: None,
            is_by_pull: false,
            golfer: None,
            opening: None,
            result,
            summary,
            is_over: lie.sunk,
        }
    }
}

/// What one golf game has that the others have not.
pub trait Variant: Send {
    type Game: Golf + Clone;
    /// What the console says before the number of strokes.
    const STROKE_LINE: &str = "Strokes: ";
    /// Whether a click begins the next hole.
    const CLICK_GOES_ON: bool = false;

    fn report(&self, game: &Self::Game) -> Report;

    fn ground(&self, game: &Self::Game) -> Ground;

    fn draw_cup(&self, lie: Lie, pen: &mut Pen) {
        picture::cup(pen, lie.hole, theme::BLACK_HOLE);
        picture::flag(pen, lie);
    }

    fn bumpers(&self, _game: &Self::Game) -> Vec<Disc> {
        Vec::new()
    }

    /// What a click would do.
    fn draw_aim(&self, game: &Self::Game, pen: &mut Pen, pointer: DVec2);

    /// The buttons for the hint and for undo are added to it.
    fn panel(&self, game: &Self::Game, records: &Records) -> Panel;

    /// For the records, as a hole ends.
    fn tell_scores(&self, game: &Self::Game, events: &mut Events);

    /// The same, if no hole so far has had help.
    fn tell_score_of_round(&self, _game: &Self::Game, _events: &mut Events) {}

    /// Whether the next hole or turn can begin now.
    fn has_next(&self, _game: &Self::Game) -> bool {
        false
    }

    /// The next hole or turn, if there is one.
    fn next(&self, _game: &Self::Game) -> Option<Self::Game> {
        None
    }

    /// The fields that this venue adds to the state.
    fn more_state(&self, _game: &Self::Game, _hints_shot: Option<DVec2>) -> serde_json::Value {
        serde_json::json!({})
    }
}
