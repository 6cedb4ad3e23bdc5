use glam::DVec2;

use super::sunk_in;
use crate::games::golf::{Golf, Physics};
use crate::geometry::Rect;
use crate::renderer::Pen;
use crate::scenes::{Events, Panel, Records, ResultCard, Step};
use crate::text::counted;

/// The ways to shoot. A click always does.
#[derive(Clone, Copy)]
pub enum Aiming {
    Click,
    ClickOrPull(Physics),
    /// The arrows turn the aim and set the power, and a hint is a pull.
    PullOrKeys(Physics),
}

impl Aiming {
    /// Whether that is the main way.
    pub fn is_by_pull(self) -> bool {
        matches!(self, Self::PullOrKeys(_))
    }

    /// If the ball can be pulled back.
    pub fn physics(self) -> Option<Physics> {
        match self {
            Self::Click => None,
            Self::ClickOrPull(physics) | Self::PullOrKeys(physics) => Some(physics),
        }
    }
}

/// What one golf game has that the others have not.
pub trait Venue: Send {
    type Game: Golf + Clone;
    /// What the console says before the number of strokes.
    const STROKE_LINE: &str;

    /// All that lies under the ball.
    fn draw_ground(&self, game: &Self::Game, pen: &mut Pen);

    /// The same with less detail, for a hole that is larger than the view.
    fn draw_map(&self, _game: &Self::Game, _pen: &mut Pen) {}

    fn aiming(&self, _game: &Self::Game) -> Aiming {
        Aiming::Click
    }

    /// What a click would do.
    fn draw_aim(&self, game: &Self::Game, pen: &mut Pen, pointer: DVec2);

    fn follow_records(&mut self, _game: &Self::Game, _records: &Records) {}

    fn heading(&self, _game: &Self::Game) -> Option<String> {
        None
    }

    fn result_card(&self, game: &Self::Game) -> Option<ResultCard>;

    /// The buttons for the hint and for undo are added to it.
    fn panel(&self, game: &Self::Game) -> Panel;

    /// Whether the settings make it another game than the one that records are kept of.
    fn is_altered(&self) -> bool {
        false
    }

    /// For the records, as a hole ends.
    fn tell_scores(&self, game: &Self::Game, events: &mut Events);

    /// Whether each hole is a game of its own, whatever help the last one had.
    const HOLES_STAND_ALONE: bool = false;

    /// The player at the ball, where there are several to tell apart.
    fn golfer(&self, _game: &Self::Game) -> Option<usize> {
        None
    }

    fn summary(&self, game: &Self::Game) -> String {
        counted(game.lie().strokes, "stroke")
    }

    /// Whether this step would bring the next hole or turn now.
    fn goes_on(&self, _game: &Self::Game, _step: &Step) -> bool {
        false
    }

    /// The next hole or turn, if there is one.
    fn next(&self, _game: &Self::Game) -> Option<Self::Game> {
        None
    }

    /// The console's line as a hole begins.
    fn opening(&self, _game: &Self::Game) -> Option<String> {
        None
    }

    /// The console's line as the ball comes to rest.
    fn result(&self, game: &Self::Game) -> Option<String> {
        game.lie().sunk.then(|| sunk_in(game.lie()))
    }

    /// Returns the room that it leaves.
    fn draw_detail(&self, _game: &Self::Game, _pen: &mut Pen, room: Rect) -> Rect {
        room
    }

    /// The fields that this venue adds to the state.
    fn more_state(&self, _game: &Self::Game, _hints_shot: Option<DVec2>) -> serde_json::Value {
        serde_json::json!({})
    }

    fn is_over(&self, game: &Self::Game) -> bool {
        game.lie().sunk
    }
}
