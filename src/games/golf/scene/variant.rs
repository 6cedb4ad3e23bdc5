//! The interface between the shared golf scene and each of the three golf games.

use glam::DVec2;

use super::{picture, sunk_in};
use crate::framework::draw::{Ground, Pen, theme};
use crate::framework::geometry::Disc;
use crate::framework::text::counted;
use crate::framework::{Events, Panel, Records};
use crate::games::golf::rules::{Golf, Lie, Physics};

/// What the shared scene needs to know about a variant's current game.
pub struct GameInfo {
    /// The physics for a pulled shot, or `None` if the ball cannot be pulled back.
    pub pull_physics: Option<Physics>,
    /// Whether the mouse shoots only by a pull. If so, the arrows set the aim and power, and a hint shows a pull.
    pub is_pull_only: bool,
    /// The current player. It is `None` in a single-player game.
    pub golfer: Option<usize>,
    /// The console lines for the start of a hole and for the end of a turn.
    pub opening_line: Option<String>,
    pub result: Option<String>,
    pub summary: String,
    pub is_over: bool,
}

impl GameInfo {
    /// Describes a single-player, single-hole game that is played by clicking.
    pub fn plain(lie: Lie) -> Self {
        let (result, summary) = (lie.sunk.then(|| sunk_in(lie)), counted(lie.strokes, "stroke"));
        Self {
            pull_physics: None,
            is_pull_only: false,
            golfer: None,
            opening_line: None,
            result,
            summary,
            is_over: lie.sunk,
        }
    }
}

/// The behaviour that differs between the golf games.
pub trait Variant: Send {
    type Game: Golf + Clone;
    /// The console prints this before the number of strokes.
    const STROKES_PREFIX: &str = "Strokes: ";
    /// Whether a click begins the next hole.
    const CLICK_STARTS_NEXT: bool = false;
    /// See [`Framing::has_heading_strip`](crate::framework::Framing::has_heading_strip).
    const HAS_HEADING_STRIP: bool = false;

    fn info(&self, game: &Self::Game) -> GameInfo;

    fn ground(&self, game: &Self::Game) -> Ground;

    fn draw_cup(&self, lie: Lie, pen: &mut Pen) {
        picture::cup(pen, lie.hole, theme::BLACK_HOLE);
        picture::flag(pen, lie);
    }

    fn bumpers(&self, _game: &Self::Game) -> Vec<Disc> {
        Vec::new()
    }

    /// Draws a preview of the shot that a click would play.
    fn draw_aim(&self, game: &Self::Game, pen: &mut Pen, pointer: DVec2);

    /// The shared scene adds the hint and undo buttons to this panel.
    fn panel(&self, game: &Self::Game, records: &Records) -> Panel;

    /// Emits the scores for the records when a hole ends. It is called only if the hole was unassisted.
    fn emit_scores(&self, game: &Self::Game, events: &mut Events);

    /// Emits the round's score when a hole ends. It is called only if no hole so far was assisted.
    fn emit_round_score(&self, _game: &Self::Game, _events: &mut Events) {}

    /// Whether the next hole or turn can begin now.
    fn has_next(&self, _game: &Self::Game) -> bool {
        false
    }

    /// The next hole or turn, if there is one.
    fn next(&self, _game: &Self::Game) -> Option<Self::Game> {
        None
    }

    /// The fields that this variant adds to the JSON state.
    fn extra_state(&self, _game: &Self::Game, _hints_shot: Option<DVec2>) -> serde_json::Value {
        serde_json::json!({})
    }
}
