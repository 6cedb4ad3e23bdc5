//! The game so far, and the clicks that build a move.

use glam::DVec2;

use super::computer::Thoughts;
use super::puzzle::Solving;
use super::settings::{AlquerqueSettings, Computer};
use super::slide::Slide;
use super::steps::AlquerqueStep;
use super::{choices, panel, result};
use crate::framework::history::{Direction, History};
use crate::framework::text::{Problem, problem};
use crate::framework::{Action, EventKind, Events};
use crate::games::alquerque::rules::{Game, IllegalMove, MoveStatus, Outcome, Point, Position, Route, Side};

/// A game, and the move that led to it.
pub struct Turn {
    pub game: Game,
    pub last: Option<Route>,
}

pub struct Board {
    pub settings: AlquerqueSettings,
    pub seed: u32,
    pub history: History<Turn>,
    /// Who gave up after the last of those turns.
    pub resigned: Option<Side>,
    /// The selected piece, and the landing points of its chain so far.
    pub clicked: Option<Route>,
    /// Why the last click was refused.
    pub refusal: Option<IllegalMove>,
    pub slide: Option<Slide>,
    /// Ticks before the computer may move.
    pub patience: u32,
    pub thoughts: Thoughts,
    pub shows_assessment: bool,
    pub has_had_help: bool,
    pub puzzle: Option<Solving>,
    /// The length of a puzzle that has been asked for, until it is found.
    pub wanted_puzzle: Option<u32>,
    pub was_selected_before_press: bool,
    /// The next click is a drop, so the piece need not be shown on its way there.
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
            patience: 0,
            thoughts: Thoughts::default(),
            shows_assessment: false,
            has_had_help: position != Position::START,
            puzzle: None,
            wanted_puzzle: None,
            was_selected_before_press: false,
            is_dropping: false,
        }
    }

    /// Begins afresh from a position.
    pub fn arrange(&mut self, position: Position) {
        let settings = self.puzzle.as_ref().map_or(self.settings, |solving| solving.players_settings);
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

    /// Against the computer the person gives up, and otherwise the side to move.
    pub fn resign(&mut self, events: &mut Events) {
        self.history.forget_undone();
        self.resigned = Some(self.lone_player().unwrap_or(self.game().position.turn));
        self.forget_position();
        events.emit(EventKind::Moved);
    }

    /// Whether there is a move for the computer to think about.
    pub fn is_contested(&self) -> bool {
        self.settings.referee && self.outcome().is_none()
    }

    pub fn is_computers(&self, game: &Game) -> bool {
        self.settings.computer_plays(game.position.turn)
    }

    /// The side of a player who is alone against the computer.
    pub fn lone_player(&self) -> Option<Side> {
        match self.settings.computer {
            Computer::Plays(side) if self.settings.referee => Some(side.other()),
            _ => None,
        }
    }

    pub fn takes_clicks(&self) -> bool {
        self.outcome().is_none() && !self.is_computers(self.game()) && self.wanted_puzzle.is_none()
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

    /// Undo and redo stop where a person is to move, if one plays at all.
    pub fn is_stop(&self, turn: &Turn) -> bool {
        self.settings.computer == Computer::Both || !self.is_computers(&turn.game)
    }

    /// The pieces as they stand, in the middle of a chain too.
    pub fn shown_position(&self) -> Position {
        if let Some(refutation) = self.refutation() {
            return refutation.position;
        }
        self.clicked.map_or(self.game().position, |so_far| self.game().position.after(so_far.effect()))
    }

    /// Selects a piece, or takes the selected one to this point.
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

    /// Asks the referee about the points clicked so far, and plays them if they are a whole move.
    fn extend(&mut self, route: Route, events: &mut Events) -> Result<(), IllegalMove> {
        if !self.settings.referee {
            return Err(IllegalMove::NoPiece(route.start()));
        }
        let before = self.shown_position();
        match self.game().check_move(&route)? {
            MoveStatus::WholeMove => self.play(route, events),
            MoveStatus::Unfinished(_) => self.clicked = Some(route),
        }
        // The earlier hops have been seen already.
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
                if self.is_computers(self.game()) { EventKind::ComputerMoved } else { EventKind::Moved };
            events.emit_line(kind, format!("{} plays {route}.", before.turn));
            for point in route.jumped().iter() {
                events.emit(EventKind::Captured).at(point.place());
            }
        } else {
            events.emit(EventKind::Moved);
        }
        let game = self.game_after(self.game(), &route);
        // Looking back is no help, but playing on from there is.
        self.has_had_help |= !self.history.is_at_end();
        self.history.push(Turn { game, last: Some(route) });
        self.resigned = None;
        result::tell_any_score(self, events);
        self.forget_position();
        self.slide = Some(Slide::new(route, before));
    }

    pub fn go_to(&mut self, place: Option<usize>, events: &mut Events) {
        self.history.go_to(place);
        self.forget_position();
        events.emit(EventKind::Changed);
    }

    /// Puts the selected piece back, with any that it has jumped.
    pub fn cancel(&mut self) {
        (self.clicked, self.slide) = (None, None);
    }

    /// Drops all that belonged to the position that was left, which cancels any thinking about it.
    pub fn forget_position(&mut self) {
        self.cancel();
        self.thoughts = Thoughts::default();
    }

    /// Plays all of them, or none if one is illegal. In a puzzle it stops at a wrong one.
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

    /// What some written moves mean, one after another from a game.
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

    /// Advice, an undo, and another opponent in mid-game all make a win count for less.
    pub fn is_help(&self, action: &Action<AlquerqueStep>) -> bool {
        match action {
            Action::Own(AlquerqueStep::Hint | AlquerqueStep::PlayHint | AlquerqueStep::Assess) => true,
            Action::Undo(Direction::Back) => !self.is_mid_chain(),
            Action::Own(AlquerqueStep::Think) => !self.is_computers(self.game()),
            Action::Set(_) => !choices::is_beginning(self),
            _ => false,
        }
    }

    pub fn tell_prompt(&self, events: &mut Events) {
        let kind = match self.outcome().and_then(Outcome::winner) {
            None => EventKind::Told,
            Some(side) if self.settings.computer == Computer::Plays(side) => EventKind::Lost,
            Some(_) => EventKind::Won,
        };
        events.emit_line(kind, panel::prompt(self));
    }
}
