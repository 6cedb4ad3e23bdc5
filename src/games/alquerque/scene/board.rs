//! The board's state and history, and the clicks that build a move.

use glam::DVec2;

use super::computer::Searches;
use super::puzzle::PuzzleState;
use super::settings::{AlquerqueSettings, Computer};
use super::slide::Slide;
use super::steps::AlquerqueStep;
use super::{choices, panel, result};
use crate::framework::history::{Direction, History};
use crate::framework::text::{Problem, problem};
use crate::framework::{Action, EventKind, Events};
use crate::games::alquerque::rules::{Game, IllegalMove, MoveStatus, Outcome, Point, Position, Route, Side};

/// A game state and the move that led to it.
pub struct Turn {
    pub game: Game,
    pub last: Option<Route>,
}

pub struct Board {
    pub settings: AlquerqueSettings,
    pub seed: u32,
    pub history: History<Turn>,
    /// The side that resigned after the last turn in the history.
    pub resigned: Option<Side>,
    /// The selected piece, and the landing points of its chain so far.
    pub clicked: Option<Route>,
    /// Why the last click was refused.
    pub refusal: Option<IllegalMove>,
    pub slide: Option<Slide>,
    /// Ticks before the computer may move.
    pub computer_delay: u32,
    pub searches: Searches,
    pub shows_assessment: bool,
    pub has_had_help: bool,
    pub puzzle: Option<PuzzleState>,
    /// The length of the requested puzzle, while the search for it runs.
    pub requested_puzzle: Option<u32>,
    pub was_selected_before_press: bool,
    /// Whether the next click ends a drag. If so, the piece's slide to that point is skipped.
    pub is_dropping: bool,
}

impl Board {
    pub fn new(settings: AlquerqueSettings, seed: u32, position: Position) -> Self {
        Self {
            settings,
            seed,
            history: History::new(Turn { game: Game::new(position, settings.rules), last: None }),
            resigned: None,
            clicked: None,
            refusal: None,
            slide: None,
            computer_delay: 0,
            searches: Searches::default(),
            shows_assessment: false,
            has_had_help: position != Position::START,
            puzzle: None,
            requested_puzzle: None,
            was_selected_before_press: false,
            is_dropping: false,
        }
    }

    /// Resets the board to this position, with an empty history.
    pub fn set_position(&mut self, position: Position) {
        let settings = self.puzzle.as_ref().map_or(self.settings, |state| state.saved_settings);
        *self = Self { shows_assessment: self.shows_assessment, ..Self::new(settings, self.seed, position) };
    }

    pub fn game(&self) -> &Game {
        &self.history.now().game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let by_resigning =
            self.resigned.filter(|_| self.history.is_at_end()).map(|side| Outcome::Resigned(side.other()));
        if self.settings.referee { by_resigning.or_else(|| self.game().outcome()) } else { None }
    }

    /// Against the computer, the human resigns. Otherwise the side to move resigns.
    pub fn resign(&mut self, events: &mut Events) {
        self.history.clear_redo();
        self.resigned = Some(self.solo_player().unwrap_or(self.game().position.turn));
        self.clear_transient_state();
        events.emit(EventKind::Moved);
    }

    /// Whether the referee is on and the game is not over, so that there is a move to search for.
    pub fn is_in_play(&self) -> bool {
        self.settings.referee && self.outcome().is_none()
    }

    pub fn is_computers_turn(&self, game: &Game) -> bool {
        self.settings.computer_plays(game.position.turn)
    }

    /// The human's side in a game against the computer. Returns `None` in any other game.
    pub fn solo_player(&self) -> Option<Side> {
        match self.settings.computer {
            Computer::Plays(side) if self.settings.referee => Some(side.other()),
            _ => None,
        }
    }

    pub fn accepts_clicks(&self) -> bool {
        self.outcome().is_none() && !self.is_computers_turn(self.game()) && self.requested_puzzle.is_none()
    }

    pub fn selected(&self) -> Option<Point> {
        self.clicked.map(|route| route.end())
    }

    pub fn is_selected(&self, place: DVec2) -> bool {
        self.selected().is_some() && Point::near(place) == self.selected()
    }

    pub fn is_mid_chain(&self) -> bool {
        self.clicked.is_some_and(|route| route.hops().next().is_some())
    }

    /// Undo and redo stop at a human's turn, or at every turn if the computer plays both sides.
    pub fn is_undo_stop(&self, turn: &Turn) -> bool {
        self.settings.computer == Computer::Both || !self.is_computers_turn(&turn.game)
    }

    /// The position to draw, including an unfinished chain of jumps or a refutation.
    pub fn shown_position(&self) -> Position {
        if let Some(refutation) = self.refutation() {
            return refutation.position;
        }
        self.clicked.map_or(self.game().position, |so_far| self.game().position.after(so_far.effect()))
    }

    /// Selects a piece, or moves the selected piece to this point.
    pub fn click(&mut self, point: Point, events: &mut Events) -> Result<(), IllegalMove> {
        let (position, is_refereed) = (self.game().position, self.settings.referee);
        let may_move = position.owner(point).is_some_and(|side| side == position.turn || !is_refereed);
        let Some(so_far) = self.clicked else {
            if may_move {
                self.clicked = Some(Route::new(point));
                return Ok(());
            }
            return self.extend(Route::new(point), events);
        };
        if !is_refereed {
            self.play(so_far.to(point), events);
        } else if self.is_mid_chain() {
            self.extend(so_far.to(point), events)?;
        } else if so_far.start() == point {
            self.clicked = None;
        } else if may_move {
            self.clicked = Some(Route::new(point));
        } else {
            self.clicked = None;
            self.extend(so_far.to(point), events)?;
        }
        Ok(())
    }

    /// Validates the points clicked so far, and plays them if they form a complete move.
    fn extend(&mut self, route: Route, events: &mut Events) -> Result<(), IllegalMove> {
        if !self.settings.referee {
            return Err(IllegalMove::NoPiece(route.start()));
        }
        let before = self.shown_position();
        match self.game().check_move(&route)? {
            MoveStatus::WholeMove => self.play(route, events),
            MoveStatus::Unfinished(_) => self.clicked = Some(route),
        }
        // Only the last hop is animated, because the earlier ones were already shown.
        self.slide = route.hops().last().map(|(from, to)| Slide::new(Route::new(from).to(to), before));
        Ok(())
    }

    /// Plays a move that is known to be allowed.
    pub fn play(&mut self, route: Route, events: &mut Events) {
        let before = self.game().position;
        if self.refute_if_wrong(route, events) {
            return;
        }
        if self.settings.referee {
            let kind =
                if self.is_computers_turn(self.game()) { EventKind::ComputerMoved } else { EventKind::Moved };
            events.emit_line(kind, format!("{} plays {route}.", before.turn));
            for point in route.jumped().iter() {
                events.emit(EventKind::Captured).at(point.place());
            }
        } else {
            events.emit(EventKind::Moved);
        }
        let game = self.game_after(self.game(), &route);
        // Browsing the history does not count as help, but playing from an earlier position does.
        self.has_had_help |= !self.history.is_at_end();
        self.history.push(Turn { game, last: Some(route) });
        self.resigned = None;
        result::emit_score_if_won(self, events);
        self.clear_transient_state();
        self.slide = Some(Slide::new(route, before));
    }

    pub fn go_to(&mut self, place: Option<usize>, events: &mut Events) {
        self.history.go_to(place);
        self.clear_transient_state();
        events.emit(EventKind::Changed);
    }

    /// Deselects the piece, and restores it and any pieces that it has jumped.
    pub fn cancel(&mut self) {
        (self.clicked, self.slide) = (None, None);
    }

    /// Clears the selection and the animation, and cancels all searches of the previous position.
    pub fn clear_transient_state(&mut self) {
        self.cancel();
        self.searches = Searches::default();
    }

    /// Plays all the moves, or none if one is illegal. In a puzzle it stops at the first wrong move.
    pub fn play_written(&mut self, written: &[Route], events: &mut Events) -> Result<(), Problem> {
        let routes = self.legal_moves(self.game(), written)?;
        self.has_had_help |= routes.len() > 1;
        self.end_refutation();
        for route in routes {
            self.play(route, events);
            if self.refutation().is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Resolves written moves to legal routes, playing them in order from `game`.
    pub fn legal_moves(&self, game: &Game, written: &[Route]) -> Result<Vec<Route>, Problem> {
        let (mut game, mut routes) = (game.clone(), Vec::new());
        for each in written {
            let route = self.legal_move(&game, *each).map_err(|cause| match written.len() {
                1 => cause.at("illegal move"),
                _ => cause.at(format!("illegal move {each}, number {} in the list", routes.len() + 1)),
            })?;
            game = self.game_after(&game, &route);
            routes.push(route);
        }
        Ok(routes)
    }

    fn legal_move(&self, game: &Game, written: Route) -> Result<Route, Problem> {
        if self.settings.referee {
            return Ok(game.find(&written)?);
        }
        match written.points() {
            &[from, _] if game.position.owner(from).is_some() => Ok(written),
            _ => Err(problem!("in free play a move names a piece and one point")),
        }
    }

    fn game_after(&self, game: &Game, route: &Route) -> Game {
        if self.settings.referee {
            game.after(route)
        } else {
            Game::new(game.position.rearranged(route.start(), route.end()), game.rules)
        }
    }

    /// Hints, the assessment, undo and changing a setting in mid-game all mark the game as assisted.
    pub fn is_help(&self, action: &Action<AlquerqueStep>) -> bool {
        match action {
            Action::Own(AlquerqueStep::Hint | AlquerqueStep::PlayHint | AlquerqueStep::Assess) => true,
            Action::Undo(Direction::Back) => !self.is_mid_chain(),
            Action::Own(AlquerqueStep::Think) => !self.is_computers_turn(self.game()),
            Action::Set(_) => !choices::is_beginning(self),
            _ => false,
        }
    }

    pub fn emit_prompt(&self, events: &mut Events) {
        let kind = match self.outcome().and_then(Outcome::winner) {
            None => EventKind::Message,
            Some(side) if self.settings.computer == Computer::Plays(side) => EventKind::Lost,
            Some(_) => EventKind::Won,
        };
        events.emit_line(kind, panel::prompt(self));
    }
}
